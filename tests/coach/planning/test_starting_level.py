"""Where a plan starts, and how it holds steady from one weekday to the next and under small edits."""

from datetime import timedelta

import pytest

from coach.planning.generator import generate_plan
from coach.planning.rules import check_plan
from coach.records.profile import Constraints, DateRange, Goal, Profile, TuneUpRace
from tests.athletes import MONDAY, done, situation_of, steady_weeks

WEEK = {0: 50, 1: 55, 3: 55, 4: 50, 6: 90}
HALF = Profile(
    age=35, hours_per_week=8, vdot=45, goal=Goal(type="half_marathon", date=MONDAY + timedelta(111))
)


def day(offset):
    return MONDAY + timedelta(days=offset)


def history(*shares):
    """Twelve weeks of 300 min, but for these shares of it in the last ones."""
    shares = [1] * (12 - len(shares)) + list(shares)
    return [
        done(day(7 * (index - 12) + weekday), share * length)
        for index, share in enumerate(shares)
        for weekday, length in WEEK.items()
        if share
    ]


def minutes(week):
    return sum(workout.duration_min for workout in week.workouts if workout.kind != "race")


def followed(plan, until, before=()):
    past = [w for w in plan.workouts if w.date < until]
    return [*before, *(done(w.date, w.duration_min, hard=w.hard) for w in past)]


@pytest.mark.parametrize(
    ("shares", "first_week"),
    [
        ((), 300),
        ((1, 0.8, 1, 1), 285),
        ((0, 0, 0), 150),
        ((0.2, 0.2, 0.2, 0.2), 150),
        ((0, 0.1, 0.1, 0.8), 195),
        ((0.1,) * 5, 100),
        ((0,) * 8, 100),
        ((0.25,) * 10, 75),
    ],
)
def test_the_first_week_follows_the_established_week_and_the_dip_since(shares, first_week):
    situation = situation_of(HALF, sessions=history(*shares))

    plan = generate_plan(situation)

    assert minutes(plan.weeks[0]) == first_week
    assert check_plan(plan, situation) == []


@pytest.mark.parametrize("shares", [(), (0, 0.1, 0.1, 0.8), (0.3, 0.3), (0.2,) * 4])
def test_the_peak_is_the_same_whichever_weekday_the_plan_is_made(shares):
    plans = [generate_plan(situation_of(HALF, day(offset), history(*shares))) for offset in range(7)]

    peaks = [max(map(minutes, plan.weeks)) for plan in plans]
    assert max(peaks) <= 1.05 * min(peaks)


@pytest.mark.parametrize("weekly_km", [22, 30, 45, 70])
def test_a_midweek_start_has_no_longer_a_long_run_than_a_whole_first_week(weekly_km):
    profile = HALF.replace(current_weekly_run_km=weekly_km)
    weeks = [generate_plan(situation_of(profile, day(offset))).weeks[0] for offset in range(7)]

    longest = [max(workout.duration_min for workout in week.workouts) for week in weeks]
    assert max(longest) == longest[0]


@pytest.mark.parametrize(
    ("changes", "was_injured", "most"),
    [({}, False, 1.1), ({}, True, 1.08), ({"experience": "beginner"}, False, 1.08)],
)
def test_weeks_grow_by_a_tenth_at_most_and_less_for_a_beginner_or_after_injury(changes, was_injured, most):
    profile = HALF.replace(goal=Goal(type="marathon", date=day(97)), current_weekly_run_km=35, **changes)

    weeks = list(map(minutes, generate_plan(situation_of(profile, was_injured=was_injured)).weeks))

    steps = [(weeks[index], max(weeks[:index])) for index in range(1, len(weeks))]
    assert all(week <= most * highest + 5 for week, highest in steps)
    assert any(week >= (most - 0.02) * highest for week, highest in steps)


def test_an_injury_slows_the_growth_of_a_plan_made_in_chat(chat):
    def sixth_week(**fields):
        chat.with_profile(goal={"type": "marathon", "date": "2027-04-11"}, hours_per_week=9, **fields)
        weeks = chat.cli("plan", "new", "--json").json["weeks"]
        return max(sum(w["duration_min"] for w in week["workouts"]) for week in weeks[:7])

    assert sixth_week(injury_history="Achilles tendinopathy last spring") < sixth_week()


@pytest.mark.parametrize("before", [(), steady_weeks(MONDAY, WEEK)], ids=["reported", "history"])
@pytest.mark.parametrize("offset", [7, 30, 49, 63])
@pytest.mark.parametrize(
    "edit",
    [
        {"races": (TuneUpRace(date=day(76), distance_km=10),)},
        {"constraints": Constraints(rest_days=("wednesday",))},
        {"constraints": Constraints(doubles=True)},
    ],
    ids=["tune-up", "day off", "doubles"],
)
def test_a_small_edit_keeps_the_plans_level_and_phases(before, offset, edit):
    profile = HALF.replace(current_weekly_run_km=45, current_longest_run_min=90)
    old = generate_plan(situation_of(profile, sessions=before))
    situation = situation_of(profile.replace(**edit), day(offset), followed(old, day(offset), before))

    new = generate_plan(situation, previous=old)

    kept = old.weeks[-len(new.weeks) :]
    assert [(w.phase, w.recovery) for w in new.weeks] == [(w.phase, w.recovery) for w in kept]
    assert minutes(new.weeks[1]) == pytest.approx(minutes(kept[1]), rel=0.05) or edit.get("races")
    assert max(map(minutes, new.weeks)) == pytest.approx(max(map(minutes, kept)), rel=0.05)
    assert check_plan(new, situation) == []


@pytest.mark.parametrize("offset", range(14, 56, 7))
def test_a_trip_added_later_never_stretches_the_block_under_way(offset):
    before = steady_weeks(MONDAY, WEEK)
    old = generate_plan(situation_of(HALF, sessions=before))
    away = HALF.replace(constraints=Constraints(away=(DateRange(first=day(63), last=day(69)),)))

    new = generate_plan(situation_of(away, day(offset), followed(old, day(offset), before)), previous=old)

    weeks = [*old.weeks[: offset // 7], *new.weeks]
    assert "LLLL" not in "".join("r" if week.recovery or week.phase == "taper" else "L" for week in weeks)


def test_someone_who_has_not_followed_the_plan_starts_afresh():
    before = steady_weeks(MONDAY, WEEK)
    old = generate_plan(situation_of(HALF, sessions=before))

    new = generate_plan(situation_of(HALF, day(56), followed(old, day(35), before)), previous=old)

    assert (new.began, new.weeks[0].phase) == (day(56), "base")
    assert minutes(new.weeks[0]) <= 0.55 * max(map(minutes, old.weeks[:5]))


@pytest.mark.parametrize("condition", ["pregnancy", "low_energy"])
def test_a_condition_that_holds_volume_keeps_the_week_and_the_long_run_where_they_are(condition):
    plan = generate_plan(situation_of(HALF.replace(conditions=(condition,)), sessions=history()))

    assert max(map(minutes, plan.weeks)) <= 300
    assert max(w.duration_min for w in plan.workouts if w.kind != "race") <= 90
    assert not any("/profile" in warning for warning in plan.warnings)
