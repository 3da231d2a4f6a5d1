"""A calendar that takes one export after another shows what a fresh one would."""

import pytest

from tests.chat import Chat
from tests.coach.planning.adaptation.scenes import TUE, go, with_plan
from tests.fakes.calendar import FakeCalendar


def export(chat):
    chat.send("/workout calendar")
    return chat.replies[0].attachments[0].content


def rebuild(chat, **profile):
    assert chat.with_profile(**profile).cli("plan", "new").code == 0


@pytest.fixture
def calendar(chat):
    return FakeCalendar().take(export(with_plan(chat)))


@pytest.mark.parametrize(
    "profile",
    [
        {},
        {"goal": {"type": "10k", "date": "2027-03-07"}},
        {"constraints": {"rest_days": ["tuesday", "sunday"]}},
        {"units": "imperial"},
    ],
)
def test_a_rebuilt_plan_replaces_the_events_of_the_last(chat, calendar, profile):
    rebuild(chat, **profile)
    content = export(chat)
    assert calendar.take(content).shown == FakeCalendar().take(content).shown


def test_a_skipped_workout_is_cancelled_and_comes_back_on_undo(chat, calendar):
    before = calendar.shown
    chat.send("/skip 2027-01-07")
    export(chat)  # A file that is never opened must not lose the cancellation.
    assert calendar.take(export(chat)).shown == [each for each in before if each[0] != "2027-01-07"] != before
    chat.send("/undo")
    assert calendar.take(export(chat)).shown == before


def test_a_workout_that_was_moved_leaves_its_old_day_even_once_that_is_past(chat, calendar):
    go(chat, TUE).send("/move 2027-01-05 2027-01-06")
    chat.wait(days=1)
    days = [day for day, *_ in calendar.take(export(chat)).shown]
    assert "2027-01-05" not in days and "2027-01-06" in days


def test_the_past_of_an_earlier_plan_stays(chat, calendar):
    past = [each for each in calendar.shown if each[0] < "2027-01-18"]
    chat.wait(days=14)
    rebuild(chat)
    content = export(chat)
    assert past and calendar.take(content).shown == past + FakeCalendar().take(content).shown


def test_an_event_that_has_not_changed_keeps_its_sequence_number(chat, calendar):
    chat.wait(hours=1)
    assert {event["SEQUENCE"] for event in calendar.take(export(chat)).events.values()} == {0}


def test_two_athletes_can_share_a_calendar(chat, calendar):
    before = len(calendar.shown)
    assert len(calendar.take(export(with_plan(Chat(chat.settings.data, athlete_id="b")))).shown) == 2 * before
