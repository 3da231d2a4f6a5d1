"""Rest, then easy days, after any race or outsized effort."""

from datetime import timedelta

import pytest

from bot.chat import pushes
from coach.athlete.schedule import schedule_of
from coach.athlete.weeks import review_week
from tests.chat import activity
from tests.coach.planning.adaptation.scenes import (
    FRI,
    MONDAY,
    SAT,
    SUN,
    THU,
    TUE,
    did,
    go,
    on,
    plan_of,
    with_plan,
)
from tests.coach.sources.exports import garmin_csv, garmin_row, strava_csv, strava_row

EVE = MONDAY - timedelta(days=1)
SATURDAY_BEFORE = MONDAY - timedelta(days=2)


def days_on(number):
    return MONDAY + timedelta(days=number)


def earned(chat):
    """Each recovery, as its days of rest and its days in all."""
    found = chat.athlete.transact(schedule_of).recoveries
    return [((each.rest_until - each.ended).days, each.days) for each in found]


def marathon_in_a_list(chat):
    row = strava_row(date="Jan 2, 2027, 9:00:00 AM", name="City Marathon", seconds=13_200, metres="42400")
    return chat.upload("activities.csv", strava_csv(row))


def unnamed_marathon(chat):
    row = garmin_row(date="2027-01-02 09:00:00", distance="42.40", time="03:40:00")
    return chat.upload("Activities.csv", garmin_csv(row))


def typed_marathon(chat):
    chat.send("/log run 42.2k 3h40 saturday")
    return chat.press("Yes, log it")


@pytest.mark.parametrize("arrives", [marathon_in_a_list, unnamed_marathon, typed_marathon])
def test_an_unplanned_marathon_is_laid_over_the_plan_unasked(chat, arrives):
    text = arrives(with_plan(chat))
    assert "rest until Wednesday 6 January, then easy until Saturday 16 January" in text
    assert "Accept" not in chat.labels
    assert on(chat, TUE) == []
    assert (on(chat, THU), on(chat, days_on(8))) == ([("easy", 20)], [("easy", 35)])
    assert (on(chat, days_on(13)), on(chat, days_on(15))) == ([("long", 70)], [("threshold", 45)])
    assert "rest until Wednesday" in go(chat, TUE).send("/today")


def test_deleting_it_restores_the_plan(chat):
    typed_marathon(with_plan(chat))
    chat.press("Undo")
    assert on(chat, TUE) == [("threshold", 45)]


def test_an_ultra_is_counted_from_its_finish_and_its_rest_is_no_lapse(chat):
    with_plan(chat, weeks=5).add(activity("2027-01-02T05:00:00+01:00", 30 * 60, distance_m=161_000))
    assert earned(chat) == [(7, 25)]
    assert not any(each.is_open for each in plan_of(chat).weeks[0].workouts)
    assert not any(each.hard for each in plan_of(chat).workouts if each.is_open and each.date < days_on(25))
    assert go(chat, SUN, "19:00").athlete.transact(review_week).missed == ()
    card = go(chat, days_on(8)).send("/today")
    assert "recovering after your big run" in card
    assert "without logging" not in card


@pytest.mark.parametrize(
    ("sessions", "days"),
    [
        ([did(SATURDAY_BEFORE, 22, race=True, distance_m=5000)], (1, 2)),
        ([did(SATURDAY_BEFORE, 104, race=True, distance_m=21_100), did(SATURDAY_BEFORE, 15)], (2, 8)),
        ([did(SATURDAY_BEFORE, 104, distance_m=21_100)], (2, 8)),
        ([did(SATURDAY_BEFORE, 180)], (3, 11)),
        ([did(SATURDAY_BEFORE, 90, distance_m=15_000), did(SATURDAY_BEFORE, 90, distance_m=15_000)], (3, 10)),
        ([did(SATURDAY_BEFORE, 50, "cycling", race=True)], (1, 2)),
        ([did(SATURDAY_BEFORE, 360, "cycling")], (1, 4)),
        ([did(SATURDAY_BEFORE, 840, "cycling")], (3, 10)),
    ],
)
def test_the_days_grow_with_the_effort(chat, sessions, days):
    with_plan(chat).add(*sessions)
    assert earned(chat) == [days]


@pytest.mark.parametrize(("words", "days"), [("race", [(1, 4)]), ("at race pace", []), ("easy", [])])
def test_a_typed_log_says_whether_it_was_a_race(chat, words, days):
    with_plan(chat).send(f"/log run 10k 47 min {words}")
    assert earned(chat) == days


@pytest.mark.parametrize(
    "session",
    [
        did(SATURDAY_BEFORE, 100),
        did(SATURDAY_BEFORE, 60, rpe=9),
        did(SATURDAY_BEFORE, 150, "cycling"),
        did(SATURDAY_BEFORE, 300, "cycling", ebike=True),
        did(SATURDAY_BEFORE, 400, "hiking"),
    ],
)
def test_a_merely_long_or_hard_day_earns_none(chat, session):
    with_plan(chat).add(session)
    assert earned(chat) == []


@pytest.mark.parametrize("day", [SAT, SUN])
def test_a_planned_long_run_earns_none_even_after_unlogged_weeks(chat, day):
    with_plan(chat, {1: ("easy", 40), 6: ("long", 150)})
    go(chat, SUN, "18:00").add(did(day, 165, rpe=8 if day == SUN else 4))
    assert earned(chat) == []


def test_what_an_athlete_does_every_week_earns_none(chat):
    weekly = [did(EVE - timedelta(weeks=back), 270, distance_m=44_000) for back in range(12)]
    with_plan(chat, history=False).add(*weekly)
    assert earned(chat) == []


def test_a_tune_up_race_gets_its_rest_but_is_not_cut_twice(chat):
    chat.with_profile(races=[{"date": days_on(20), "distance_km": 21.1}]).send("/plan new")
    before = {each.date: each.duration_min for each in plan_of(chat).workouts}
    go(chat, days_on(20), "14:00").add(
        *(did(day, minutes) for day, minutes in before.items() if day <= days_on(20))
    )
    after = [each for each in plan_of(chat).workouts if days_on(20) < each.date <= days_on(28)]
    assert earned(chat) == [(2, 8)]
    assert [each.is_open for each in after] == [each.date > days_on(22) for each in after]
    assert all(each.duration_min == before[each.date] and not each.hard for each in after)


def test_it_is_announced_once_and_outlasts_a_new_plan(chat):
    typed_marathon(with_plan(chat))
    assert "Your plan already shows it" not in go(chat, TUE).run(pushes.morning)
    chat.cli("plan", "new")
    assert not any(each.hard for each in plan_of(chat).workouts if each.is_open and each.date <= days_on(12))


def test_nothing_is_moved_onto_its_rest_days(chat):
    typed_marathon(with_plan(chat))
    assert "must stay free" in chat.send("/move friday to wednesday")
    assert on(chat, FRI) == [("easy", 20)]
