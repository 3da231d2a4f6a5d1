"""The text of an action is kept for ever, in chats and in stored questions."""

from datetime import date

import pytest

from bot.core.actions import NO_LONGER_WORKS
from bot.core.dispatch import parse_action

DAY = date(2027, 1, 7)
SENT = {
    "move w1 abc123": {"workout_id": "w1", "revision": "abc123"},
    "move w1 abc123 2027-01-07! @0a1b2c": {"to": DAY, "anyway": True, "stamp": "0a1b2c"},
    "move_typed w1 abc123 on friday!": {"text": "on friday!"},
    "move_sport 2027-01-04 abc123 2027-01-07": {"to": DAY, "anyway": False},
    "accept s4 abc123": {"option": None},
    "accept s4 abc123 2": {"option": 2},
    "undo c2 abc123 anyway": {"anyway": True},
    "checkin 2027-01-07 4 3": {"day": DAY, "ratings": (4, 3), "typed": False},
    "checkin 2027-01-07 typed:": {"ratings": (), "typed": True},
    "checkin 2027-01-07 4 typed: 3": {"ratings": (4,), "text": "3"},
    "answer q1 typed: all out": {"choice": "typed:", "text": "all out"},
    "goal_when half marathon |": {"goal": "half marathon", "when": ""},
    "goal_when half marathon | 11 April | sub 2": {"goal": "half marathon", "when": "11 April | sub 2"},
    "disconnect garmin #a1b2c3": {"erase": False, "ticket": "#a1b2c3"},
    "disconnect strava erase #a1b2c3": {"erase": True, "ticket": "#a1b2c3"},
    "override_sure 2027-01-07 f1 f2": {"day": DAY, "flag_ids": ("f1", "f2")},
    "flag injury left knee": {"kind": "injury", "detail": "left knee"},
    "flag injury": {"detail": ""},
    "log_change a1 notes: windy\nand wet": {"activity_id": "a1", "text": "notes: windy\nand wet"},
    "log_more @0a1b2c": {"answer": "", "stamp": "0a1b2c"},
    "more_memories 0": {"first": 0},
    "unlink telegram -100": {"channel": "telegram", "chat_id": "-100"},
    "come_back": {"trips_digest": ""},
    "recovered": {"flag_ids": ()},
    "new_plan": {"ticket": ""},
}


@pytest.mark.parametrize(("text", "fields"), SENT.items())
def test_a_text_that_was_sent_is_read_and_written_back_the_same(text, fields):
    action = parse_action(text)
    assert {name: getattr(action, name) for name in fields} == fields
    assert str(action) == text


@pytest.mark.parametrize(
    "text",
    [
        "nonsense",
        "accept",
        "accept s4 abc123 two",
        "skip w1 abc123 more",
        "move w1 abc123 2027-02-30",
        "away_from soon",
        "checkin 2027-01-04 6",
        "checkin 2027-01-04 1 2 3 4",
        "felt a1",
        "doubt a1 maybe",
        "goal_ask colour",
        "profile_set colour red",
        "disconnect myspace",
    ],
)
def test_a_malformed_one_is_said_to_work_no_longer(chat, text):
    assert chat.with_profile().tap(text) == NO_LONGER_WORKS
