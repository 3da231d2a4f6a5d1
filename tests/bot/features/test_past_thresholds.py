"""A threshold that is given for a past period."""

from datetime import date

import pytest

from coach.athlete.history import history_of
from coach.ops.profile import ProfileEdit, update_profile
from tests.chat import activity

DAYS = [date(2026, 11, 20), date(2026, 12, 1), date(2026, 12, 15), date(2026, 12, 16), date(2027, 1, 3)]


@pytest.fixture
def rider(chat):
    """Has had an FTP of 250 since October, and rode an hour at 220 W on each of the days."""
    chat.go_to("2026-10-01T09:00:00+02:00")
    chat.with_profile(primary_sport="cycling", ftp=250, lthr=168, resting_hr=50).send("/today")
    chat.go_to("2027-01-04T09:00:00+01:00")
    chat.add(*(activity(f"{day}T10:00:00+01:00", 60, "cycling", weighted_power_w=220) for day in DAYS))
    return chat


def history(chat):
    return chat.athlete.transact(history_of)


def loads(chat):
    return [round(session.load) for session in history(chat).sessions]


@pytest.mark.parametrize(
    ("words", "expected", "today"),
    [
        ("from 1 December", [77, 100, 100, 100, 100], 220),
        ("W since 2026-12-01", [77, 100, 100, 100, 100], 220),
        ("from December", [77, 100, 100, 100, 100], 220),
        ("from 1 December to 15 December", [77, 100, 100, 77, 77], 250),
        ("from 1-15 Dec", [77, 100, 100, 77, 77], 250),
        ("between 1 Dec and 15 Dec", [77, 100, 100, 77, 77], 250),
        ("in December", [77, 100, 100, 100, 77], 250),
        ("last month", [77, 100, 100, 100, 77], 250),
        ("until 15 December", [100, 100, 100, 77, 77], 250),
        ("before December", [100, 77, 77, 77, 77], 250),
        ("from today", [77] * 5, 220),
    ],
)
def test_that_period_is_rescored_and_undo_takes_it_back(rider, words, expected, today):
    assert "did not use" not in rider.send(f"/profile ftp 220 {words}")
    assert (loads(rider), history(rider).thresholds.ftp) == (expected, today)
    rider.press("Undo")
    assert (loads(rider), history(rider).thresholds.ftp) == ([77] * 5, 250)


def test_it_ends_where_a_later_value_was_given(rider):
    rider.send("/profile ftp 275 from 16 December")
    text = rider.send("/profile ftp 220 from 1 December")
    assert "to 15 December 2026: 220 W. New load for 2 activities in that time. Today's stays 275 W" in text
    assert loads(rider) == [77, 100, 100, 64, 64]


def test_an_ftp_given_today_stays_todays_and_still_scores_the_days_before_the_period(chat):
    chat.with_profile(ftp=250)
    chat.add(*(activity(f"{day}T10:00:00+01:00", 60, "cycling", weighted_power_w=220) for day in DAYS))
    chat.send("/profile ftp 220 from 1 December")
    assert (loads(chat), history(chat).thresholds.ftp) == ([77, 100, 100, 100, 100], 250)


@pytest.mark.parametrize(
    ("words", "field", "value"),
    [
        ("threshold hr 160", "lthr", 160),
        ("weight 64 kg", "weight_kg", 64),
        ("vdot 38", "vdot", 38),
        ("max hr 195", "max_hr", 195),
        ("resting hr 58", "resting_hr", 58),
    ],
)
def test_the_other_thresholds_on_the_command_line(rider, words, field, value):
    def values():
        return [getattr(history(rider).thresholds_on(day), field) for day in DAYS]

    old = values()[0]
    assert rider.cli("profile", "set", *words.split(), "from 1 to 15 December").code == 0
    assert values() == [old, value, value, old, old]


def test_a_max_hr_with_no_date_still_corrects_all_the_past(rider):
    rider.send("/profile max hr 195")
    assert history(rider).thresholds_on(DAYS[0]).max_hr == 195


def test_a_model_can_name_a_period_too(rider):
    rider.athlete.transact(lambda c: update_profile(c, ProfileEdit(field="ftp", value="220 in November")))
    assert loads(rider) == [100, 77, 77, 77, 77]


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        ("ftp 220 from tomorrow", "has not come yet"),
        ("ftp 220 from 10 January", "has not come yet"),
        ("ftp 220 from last summer", "cannot tell which days"),
        ("ftp 220 from 03/04", "3 April or 4 March"),
        ("ftp 2200 in December", "from 50 to 600"),
        ("threshold hr 200 in December", "must be below"),
    ],
)
def test_what_cannot_be_dated_changes_nothing(rider, words, refusal):
    assert refusal in rider.send(f"/profile {words}")
    assert (loads(rider), history(rider).thresholds.ftp) == ([77] * 5, 250)


def test_undo_leaves_a_period_that_has_changed_again(rider):
    rider.send("/profile ftp 220 in December")
    undo = rider.buttons[-1].action
    rider.send("/profile ftp 275 in November")
    assert "changed again since" in rider.tap(undo)


def test_a_remark_is_asked_about_with_its_period(rider):
    assert "FTP: 220 in November" in rider.send("my ftp was 220 in November")
    rider.send("yes")
    assert loads(rider) == [100, 77, 77, 77, 77]
