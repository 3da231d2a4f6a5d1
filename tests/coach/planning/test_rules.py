"""The checker, on small hand-made plans that each break one rule."""

from datetime import timedelta

import pytest

from coach.planning.rules import check_plan, violations_added
from coach.planning.workouts.builders import named_workout
from coach.records.plan import Plan, Week
from coach.records.profile import Commitment, Constraints, DateRange, Goal, Profile, SessionLimits
from coach.records.wording import sentence
from tests.athletes import MONDAY, done, situation_of, steady_weeks

USUAL = {1: 50, 3: 50, 6: 70}


def day(offset):
    return MONDAY + timedelta(days=offset)


def athlete(sessions=None, today=MONDAY, limits=None, **fields):
    profile = Profile(**{"age": 30, "hours_per_week": 10} | fields, constraints=Constraints(**limits or {}))
    return situation_of(profile, today, steady_weeks(MONDAY, USUAL) if sessions is None else sessions)


def workout(offset, minutes, kind="easy", sport="running"):
    built = named_workout(
        athlete(), f"{sport}{offset}{kind}", day(offset), sport, kind.replace("race", "tempo"), minutes
    )
    return built.replace(kind=kind)


def plan_of(*workouts, weeks="L", goal=None):
    """`weeks` has a letter for each: Loading, Recovery or Taper."""
    return Plan(
        id="p",
        goal=goal or Goal(),
        starts=MONDAY,
        weeks=tuple(
            Week(
                start=day(7 * index),
                phase="taper" if letter == "T" else "base",
                recovery=letter == "R",
                workouts=tuple(w for w in workouts if (w.date - MONDAY).days // 7 == index),
            )
            for index, letter in enumerate(weeks)
        ),
    )


def usual_week(first=0):
    return [workout(first + 1, 50), workout(first + 3, 50), workout(first + 6, 70, "long")]


def rules_broken(plan, situation):
    return {violation.rule for violation in check_plan(plan, situation)}


def test_a_week_like_the_last_ones_breaks_nothing():
    assert check_plan(plan_of(*usual_week()), athlete()) == []


@pytest.mark.parametrize(
    ("rule", "limits"),
    [
        (1, {"rest_days": ("sunday",)}),
        (1, {"unavailable_run_days": ("tuesday",)}),
        (1, {"away": (DateRange(first=day(2), last=day(4)),)}),
        (2, {"max_session_min": SessionLimits(weekday=45)}),
        (2, {"max_session_min": SessionLimits(weekend=60)}),
        (2, {"max_run_days_per_week": 2}),
        (2, {"min_run_days_per_week": 4}),
        (4, {"max_long_run_min": 60}),
    ],
)
def test_each_of_the_athletes_limits_is_enforced(rule, limits):
    assert rules_broken(plan_of(*usual_week()), athlete(limits=limits)) == {rule}


def test_a_violation_gives_its_rule_date_size_and_a_sentence():
    [violation] = check_plan(plan_of(*usual_week()), athlete(limits={"max_session_min": {"weekend": 60}}))

    assert (violation.rule, violation.date, violation.size) == (2, day(6), 10)
    assert sentence(violation.reason) == "1 h 10 min on Sunday 10 January is over your limit of 1 h."


def test_two_workouts_in_a_day_need_doubles():
    plan = plan_of(*usual_week(), workout(1, 30, sport="cycling"))

    assert rules_broken(plan, athlete()) == {1}
    assert rules_broken(plan, athlete(limits={"doubles": True})) == set()


def test_a_week_may_not_exceed_the_hours():
    assert rules_broken(plan_of(*usual_week()), athlete(hours_per_week=2.5)) == {2}


@pytest.mark.parametrize("offsets", [(1, 2), (6, 7), (0, 2, 4)])
def test_hard_days_may_not_touch_or_number_three_in_a_calendar_week(offsets):
    rides = [workout(offset, 45, "threshold", "cycling") for offset in offsets]

    assert rules_broken(plan_of(*rides, weeks="LL"), athlete()) == {3}


def test_hard_commitments_and_hard_days_already_done_count():
    plan = plan_of(workout(0, 45, "threshold"))
    crossfit = (Commitment(sport="crossfit", days=("tuesday",), hard=True),)
    yesterday = [*steady_weeks(MONDAY, USUAL), done(day(-1), 60, "climbing", hard=True)]

    assert rules_broken(plan, athlete()) == set()
    assert rules_broken(plan, athlete(other_sports=crossfit)) == {3}
    assert rules_broken(plan, athlete(yesterday)) == {3}


def test_the_long_run_keeps_to_a_share_that_depends_on_the_goal():
    runs = [workout(1, 40), workout(3, 40), workout(6, 75, "long")]

    assert rules_broken(plan_of(*runs), athlete()) == {4}
    assert rules_broken(plan_of(*runs, goal=Goal(type="half_marathon")), athlete()) == set()


@pytest.mark.parametrize(
    ("established", "highest", "most"), [(100, 100, 130), (300, 300, 345), (400, 300, 375), (360, 300, 360)]
)
def test_a_week_grows_by_15_percent_or_30_minutes_and_by_a_quarter_on_the_way_back(
    established, highest, most
):
    def weeks(until, total):
        return steady_weeks(until, dict.fromkeys(range(5), total / 5), 6)

    def running(total):
        return plan_of(*(workout(offset, (total + offset) // 7) for offset in range(7)))

    situation = athlete([*weeks(day(-42), established), *weeks(MONDAY, highest)])

    assert rules_broken(running(most), situation) == set()
    assert rules_broken(running(most + 1), situation) == {5}


@pytest.mark.parametrize(
    ("earlier", "lately", "kind", "most"),
    [
        (70, 70, "long", 85),
        (170, 170, "long", 187),
        (120, 70, "long", 90),
        (88, 70, "long", 88),
        (30, 30, "run_walk", 40),
    ],
)
def test_a_run_grows_by_a_tenth_or_15_minutes_and_by_20_on_the_way_back(earlier, lately, kind, most):
    history = [*steady_weeks(day(-42), {5: earlier}, 4), *steady_weeks(MONDAY, {5: lately}, 6)]
    situation = athlete(history, goal=Goal(type="marathon"))

    assert rules_broken(plan_of(workout(6, most, kind)), situation) == set()
    assert rules_broken(plan_of(workout(6, most + 1, kind)), situation) == {6}


@pytest.mark.parametrize(
    ("goal", "own", "most"), [("half_marathon", None, 150), ("marathon", None, 210), ("marathon", 240, 240)]
)
def test_the_long_run_has_its_goals_ceiling_unless_the_athlete_sets_one(goal, own, most):
    situation = athlete(
        steady_weeks(MONDAY, {6: 240}), goal=Goal(type=goal), limits={"max_long_run_min": own}
    )

    assert rules_broken(plan_of(workout(6, most, "long")), situation) == set()
    assert rules_broken(plan_of(workout(6, most + 1, "long")), situation) == {4}


@pytest.mark.parametrize(("km", "broken"), [(35, set()), (35.5, {4})])
def test_a_marathoners_long_run_stops_at_35_km(km, broken):
    situation = athlete(steady_weeks(MONDAY, {6: 170}), goal=Goal(type="marathon"))

    assert rules_broken(plan_of(workout(6, 170, "long").replace(distance_km=km)), situation) == broken


def test_with_no_history_growth_is_judged_against_what_was_reported():
    plan = plan_of(*usual_week())

    assert rules_broken(plan, athlete([])) == {5, 6}
    assert rules_broken(plan, athlete([], current_weekly_run_km=30, current_longest_run_min=70)) == set()
    assert rules_broken(plan_of(workout(1, 30), workout(3, 30), workout(5, 30)), athlete([])) == set()


def test_past_days_count_as_they_were_done_not_as_they_were_planned():
    plan = plan_of(workout(6, 85, "long"), workout(13, 100, "long"), weeks="LL")
    history = steady_weeks(MONDAY, USUAL)

    assert rules_broken(plan, athlete([*history, done(day(6), 85)], today=day(7))) == set()
    assert rules_broken(plan, athlete(history, today=day(7))) == {6}


def test_recovery_comes_after_three_loading_weeks_or_two_from_45():
    assert rules_broken(plan_of(weeks="LLLL"), athlete()) == {7}
    assert rules_broken(plan_of(weeks="LLLR"), athlete()) == set()
    assert rules_broken(plan_of(weeks="LLLR"), athlete(age=45)) == {7}


def test_run_walk_needs_recovery_only_every_fifth_week():
    run_walk = workout(1, 20, "run_walk")

    assert rules_broken(plan_of(run_walk, weeks="LLLLR"), athlete(age=52)) == set()
    assert rules_broken(plan_of(run_walk, weeks="LLLLL"), athlete(age=52)) == {7}


def test_a_recovery_week_must_be_lighter():
    assert rules_broken(plan_of(*usual_week(), *usual_week(7), weeks="LR"), athlete()) == {7}


def test_the_taper_must_be_lighter_and_end_in_the_race():
    goal, race = Goal(type="10k", date=day(20)), workout(20, 200, "race")

    assert rules_broken(plan_of(*usual_week(), race, weeks="LTT", goal=goal), athlete()) == set()
    assert rules_broken(plan_of(*usual_week(), *usual_week(7), race, weeks="LTT", goal=goal), athlete()) == {
        8
    }
    assert rules_broken(plan_of(*usual_week(), weeks="LTT", goal=goal), athlete()) == {8}


def test_three_quarters_of_running_must_be_easy():
    runs = [workout(1, 45, "threshold"), workout(3, 45, "threshold"), workout(6, 45)]

    assert rules_broken(plan_of(*runs), athlete()) == {9}


def test_riding_may_not_raise_fitness_too_fast():
    rides = [workout(offset, 200, sport="cycling") for offset in (1, 3, 5, 6)]

    assert rules_broken(plan_of(*rides), athlete(hours_per_week=20)) == {9}


def test_doing_less_is_allowed_even_when_it_leaves_a_rule_broken():
    before = plan_of(*usual_week())
    after = plan_of(workout(1, 20), workout(6, 70, "long"))
    situation = athlete(limits={"min_run_days_per_week": 3})

    assert rules_broken(after, situation) == {2, 4}
    assert violations_added(before, after, situation) == []


def test_a_change_answers_only_for_what_it_adds_or_worsens():
    situation, before = athlete(), plan_of(workout(6, 100, "long"))

    assert violations_added(before, plan_of(workout(6, 90, "long")), situation) == []
    assert [v.rule for v in violations_added(before, plan_of(workout(6, 110, "long")), situation)] == [6]


def test_two_hours_on_a_rest_day_is_refused_with_the_rule_named():
    situation = athlete(limits={"rest_days": ("sunday",)})

    first, *_ = violations_added(plan_of(), plan_of(workout(6, 120)), situation)

    assert (first.rule, sentence(first.reason)) == (1, "Sunday 10 January is a rest day.")


def test_three_hard_days_may_fall_in_seven_days_that_span_two_weeks():
    rides = [workout(offset, 45, "threshold", "cycling") for offset in (3, 6, 8)]

    assert rules_broken(plan_of(*rides, weeks="LL"), athlete()) == set()
