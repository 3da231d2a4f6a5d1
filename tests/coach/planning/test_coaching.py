"""Whole plans for recognisable athletes."""

from datetime import timedelta

import pytest

from coach.athlete.schedule import schedule_of
from coach.planning.generator import generate_plan
from coach.planning.profile_checks import day_warnings, planning_errors
from coach.planning.workouts.edits import retargeted
from coach.records.base import CoachError
from coach.records.calendar import WEEKDAYS
from coach.records.profile import Commitment, Constraints, DateRange, Goal, Profile, TuneUpRace
from coach.records.wording import sentence
from coach.records.workout import revision_of
from tests.athletes import MONDAY, done, situation_of, steady_weeks


def day(offset):
    return MONDAY + timedelta(days=offset)


def goal(kind, weeks, **more):
    return Goal(type=kind, date=day(7 * weeks - 1), **more)


def runner(target, **fields):
    usual = {
        "age": 35,
        "hours_per_week": 8,
        "vdot": 48,
        "current_weekly_run_km": 45,
        "current_longest_run_min": 90,
    }
    return Profile(**usual | fields, goal=target)


def plan_for(profile, **more):
    return generate_plan(situation_of(profile, **more))


def minutes(week, sport=None):
    return sum(w.duration_min for w in week.workouts if w.kind != "race" and sport in (None, w.sport))


def longest(plan, sport="running"):
    return max(w.duration_min for w in plan.workouts if w.kind != "race" and w.sport == sport)


def efforts(workout):
    return {step.effort for step in workout.flat_steps}


def test_a_first_5k_goes_from_run_walk_to_running_the_distance():
    plan = plan_for(Profile(experience="beginner", current_weekly_run_km=0, goal=goal("5k", 16)))

    assert all(w.kind == "run_walk" and w.duration_min <= 30 for w in plan.weeks[0].workouts)
    assert any(efforts(w) == {"easy"} and w.duration_min >= 35 for w in plan.workouts)
    assert not any(w.hard for week in plan.weeks[:7] for w in week.workouts)


def test_a_fit_cyclist_is_a_new_runner():
    profile = Profile(primary_sport="cycling", experience="advanced", hours_per_week=10, goal=goal("10k", 12))

    plan = plan_for(profile, sessions=steady_weeks(MONDAY, {1: 120, 3: 120, 5: 240}, sport="cycling"))

    assert {w.kind for w in plan.weeks[0].workouts if w.sport == "running"} == {"run_walk"}


def test_a_marathon_plan_reaches_full_long_runs_with_race_pace_and_tapers_80_60_40():
    plan = plan_for(runner(goal("marathon", 18, target_time_s=11700), vdot=49, current_weekly_run_km=60))

    peak = max(map(minutes, plan.weeks))
    assert 160 <= longest(plan) <= 180
    assert sum(w.kind == "long" and "marathon" in efforts(w) for w in plan.workouts) >= 3
    assert [minutes(week) / peak for week in plan.weeks[-3:]] == pytest.approx([0.8, 0.6, 0.4], abs=0.03)
    assert [week.phase for week in plan.weeks] == ["base"] * 4 + ["build"] * 8 + ["peak"] * 3 + ["taper"] * 3
    assert [warning[:23] for warning in plan.warnings] == ["A tune-up half marathon"]


@pytest.mark.parametrize(
    ("kind", "long_min"), [("5k", 75), ("10k", 85), ("half_marathon", 110), ("marathon", 150)]
)
def test_sixteen_weeks_grow_and_never_repeat_a_loading_weeks_quality_session(kind, long_min):
    plan = plan_for(runner(goal(kind, 16)))

    loading = [week for week in plan.weeks if not week.recovery and week.phase != "taper"]
    sessions = [w.steps for week in loading for w in week.workouts if w.hard and w.kind != "time_trial"]
    assert len(set(sessions)) == len(sessions) >= 10
    assert minutes(loading[-1]) >= 1.2 * minutes(loading[0])
    assert longest(plan) >= long_min


def test_a_climber_on_two_runs_keeps_the_climbing_days_free_and_still_gets_threshold_and_long_runs():
    climbing = Commitment(sport="climbing", days=("monday", "wednesday", "saturday"))
    limits = Constraints(max_run_days_per_week=2)
    profile = runner(
        goal("half_marathon", 14), current_weekly_run_km=22, constraints=limits, other_sports=(climbing,)
    )

    plan = plan_for(profile)

    assert not {w.date.weekday() for w in plan.workouts} & {0, 2, 5}
    for week in plan.weeks[5:12]:
        assert (sum(w.hard for w in week.workouts), week.workouts[-1].kind) == (1, "long")
    assert "threshold" in {w.kind for w in plan.workouts}
    assert longest(plan) >= 110


def test_a_gran_fondo_at_55_recovers_every_third_week_and_reaches_three_quarters_of_the_event():
    event = goal("cycling_event", 16, distance_km=140)
    profile = Profile(
        age=55, hours_per_week=8, primary_sport="cycling", ftp=220, current_weekly_ride_hours=5, goal=event
    )

    plan = plan_for(profile)

    kinds = list(dict.fromkeys(w.kind for w in plan.workouts if w.hard))
    assert kinds[:3] == ["ftp_test", "tempo", "sweet_spot"]
    assert longest(plan, "cycling") == pytest.approx(0.75 * plan.workouts[-1].duration_min, abs=10)
    assert sum(week.recovery for week in plan.weeks) == 4


@pytest.mark.parametrize(
    ("priority", "share", "hard_runs"), [("primary", 0.7, 2), ("equal", 0.5, 1), ("secondary", 0.3, 1)]
)
def test_running_priority_divides_the_time_and_the_hard_days(priority, share, hard_runs):
    profile = runner(goal("10k", 14), running_priority=priority, current_weekly_ride_hours=4)

    peak = [week for week in plan_for(profile).weeks if week.phase == "peak"][-1]

    assert minutes(peak, "running") / minutes(peak) == pytest.approx(share, abs=0.07)
    assert sum(w.hard and w.sport == "running" for w in peak.workouts) == hard_runs


def test_a_tune_up_race_replaces_the_long_run_and_has_easy_days_around_it():
    plan = plan_for(runner(goal("half_marathon", 14), races=(TuneUpRace(date=day(62), distance_km=10),)))

    assert "long" not in [w.kind for w in plan.week_of(day(62)).workouts]
    assert [w.kind for w in plan.workouts if w.hard and -2 <= (w.date - day(62)).days <= 3] == ["race"]


def test_a_cold_start_begins_just_under_what_was_reported_and_all_easy():
    plan = plan_for(runner(goal("10k", 12)))

    assert plan.cold_start
    assert sum(w.distance_km for w in plan.weeks[0].workouts) == pytest.approx(42.5, abs=2)
    assert all(w.easy_min == w.duration_min for w in plan.weeks[0].workouts)


def test_history_outweighs_what_was_reported():
    plan = plan_for(runner(goal("10k", 12)), sessions=steady_weeks(MONDAY, {1: 40, 3: 40, 6: 60}))

    assert (plan.cold_start, minutes(plan.weeks[0])) == (False, 140)


def test_one_full_week_after_a_light_month_starts_easy_from_the_months_mean():
    sessions = [*steady_weeks(day(-7), {2: 45}), *steady_weeks(MONDAY, dict.fromkeys((0, 1, 3, 5, 6), 45), 1)]

    first = plan_for(runner(goal("half_marathon", 12)), sessions=sessions).weeks[0]

    assert minutes(first) == (3 * 45 + 225) / 4
    assert not any(w.hard for w in first.workouts)


def test_after_a_long_break_the_plan_restarts_gently_and_says_why():
    plan = plan_for(runner(goal("10k", 12)), sessions=steady_weeks(day(-60), {1: 60, 3: 60, 6: 100}))

    assert minutes(plan.weeks[0]) <= 90
    assert any("no running in the last" in warning for warning in plan.warnings)


def test_a_midweek_start_counts_the_days_already_run():
    sessions = [*steady_weeks(MONDAY, {1: 40, 3: 40, 6: 60}), done(day(0), 50), done(day(2), 50)]

    first = plan_for(runner(goal("10k", 12)), today=day(3), sessions=sessions).weeks[0]

    assert len(first.workouts) == 1
    assert minutes(first) <= 60


def test_training_comes_back_in_steps_after_two_weeks_away():
    limits = Constraints(away=(DateRange(first=day(21), last=day(34)),))

    weeks = plan_for(runner(Goal(type="10k"), constraints=limits)).weeks

    assert [minutes(week) for week in weeks[3:5]] == [0, 0]
    assert minutes(weeks[5]) < 0.65 * minutes(weeks[2]) < minutes(weeks[8])


def test_the_easy_weeks_back_from_a_trip_are_recovery_weeks_and_every_other_build_week_has_quality():
    limits = Constraints(away=(DateRange(first=day(49), last=day(62)),))

    weeks = plan_for(runner(goal("half_marathon", 18), constraints=limits)).weeks

    assert [week.recovery for week in weeks[6:12]] == [False, True, True, True, True, False]
    loading = [week for week in weeks if week.phase in ("build", "peak") and not week.recovery]
    assert all(any(w.hard for w in week.workouts) for week in loading)


@pytest.mark.parametrize("weeks", range(14, 21))
def test_an_older_athlete_trains_two_weeks_before_the_first_recovery_and_never_rests_every_other_week(weeks):
    plan = plan_for(runner(goal("10k", weeks), age=55))

    rhythm = "".join("r" if week.recovery else "L" for week in plan.weeks)
    assert rhythm.startswith("LLr")
    assert "rLrLr" not in rhythm


def test_an_older_athlete_does_not_rest_every_other_week_after_a_trip():
    limits = Constraints(away=(DateRange(first=day(28), last=day(41)),))

    weeks = plan_for(runner(goal("half_marathon", 16), age=66, constraints=limits)).weeks

    assert "".join("r" if week.recovery else "L" for week in weeks[4:14]) == "rrrrrLLrLL"


def test_no_date_gives_twelve_weeks_and_a_far_date_gives_base_until_24_weeks_out():
    assert len(plan_for(runner(Goal())).weeks) == 12
    assert {week.phase for week in plan_for(runner(goal("marathon", 40))).weeks[:16]} == {"base"}


def test_a_goal_that_has_passed_gives_a_fitness_plan_and_says_so():
    plan = plan_for(runner(Goal(type="10k", date=day(-3))))

    assert plan.goal.type == "general_fitness"
    assert "1 January, has passed" in plan.warnings[0]


def test_a_calf_history_keeps_hills_out_of_the_plan(chat):
    profile = runner(goal("10k", 16))

    assert "hills" in {w.kind for w in plan_for(profile).workouts}
    assert "hills" not in {w.kind for w in plan_for(profile, avoid_hills=True).workouts}
    for history, has_hills in (("Left calf strain", False), ("No calf trouble", True)):
        weeks = (
            chat.with_profile(injury_history=history, goal=goal("10k", 20).model_dump())
            .cli("plan", "new", "--json")
            .json["weeks"]
        )
        assert any(w["kind"] == "hills" for week in weeks for w in week["workouts"]) == has_hills


@pytest.mark.parametrize(
    ("profile", "words"),
    [
        (runner(goal("10k", 3)), "20 days away"),
        (runner(goal("marathon", 12)), "usually needs 16"),
        (runner(goal("marathon", 18), constraints=Constraints(max_run_days_per_week=2)), "on 2 runs a week"),
        (runner(goal("half_marathon", 12), hours_per_week=2, units="imperial"), "calls for about 9.9 mi"),
        (runner(goal("10k", 12, target_time_s=2100)), "35:00 is 18% faster"),
        (runner(goal("10k", 12), sports=("running", "cycling", "swimming")), "make a triathlon your"),
    ],
)
def test_a_goal_out_of_reach_is_named_with_numbers(profile, words):
    assert any(words in warning for warning in plan_for(profile).warnings)


@pytest.mark.parametrize(
    ("limits", "words"),
    [
        (Constraints(min_run_days_per_week=4, max_run_days_per_week=3), "below fewest"),
        (Constraints(unavailable_run_days=WEEKDAYS), "no day to run"),
    ],
)
def test_impossible_limits_are_errors(limits, words):
    profile = runner(goal("10k", 12), constraints=limits)

    assert words in sentence(planning_errors(profile, MONDAY)[0])
    with pytest.raises(CoachError, match=words):
        plan_for(profile)


def test_a_past_goal_date_is_an_error_only_when_it_is_being_set():
    profile = runner(Goal(type="10k", date=day(-1)))

    assert "in the past" in sentence(planning_errors(profile, MONDAY)[0])
    assert planning_errors(profile, MONDAY, goal_is_new=False) == []


def test_too_few_free_days_and_only_consecutive_ones_are_warnings():
    limits = Constraints(rest_days=WEEKDAYS[1:6], min_run_days_per_week=3)

    profile = runner(goal("10k", 12), constraints=limits)

    assert planning_errors(profile, MONDAY) == []
    too_few, in_a_row = map(sentence, day_warnings(profile))
    assert "2 days free" in too_few
    assert "consecutive" in in_a_row


def test_a_first_5k_lengthens_unbroken_running_gradually_and_tapers_without_hard_runs():
    plan = plan_for(Profile(age=35, experience="beginner", current_weekly_run_km=0, goal=goal("5k", 12)))
    longest_min = 0
    for workout in plan.workouts[:-1]:
        unbroken_min = max(step.duration_s / 60 for step in workout.flat_steps if step.effort != "walk")
        assert unbroken_min <= longest_min + 8
        assert not workout.hard
        longest_min = max(longest_min, unbroken_min)
    assert longest_min >= 25


def test_regular_riding_that_the_plan_leaves_out_is_named():
    rides = steady_weeks(MONDAY, {1: 90, 5: 120}, sport="cycling")
    plan = plan_for(runner(goal("10k", 12)), sessions=rides)
    assert any("riding 3 h 30 min a week" in warning for warning in plan.warnings)


def test_one_overdone_run_does_not_end_run_walk():
    runs = [done(day(-back), length) for back, length in ((15, 20), (12, 25), (9, 30), (6, 60))]
    beginner = Profile(experience="beginner", current_weekly_run_km=0, goal=goal("5k", 12))
    assert all("walk" in efforts(w) for w in plan_for(beginner, sessions=runs).weeks[0].workouts)


def test_repeats_go_by_distance_where_pace_is_known_and_keep_their_length_at_a_new_pace():
    profile = runner(goal("5k", 12))
    by_distance = [
        w for w in plan_for(profile).workouts if w.kind not in ("race", "time_trial") and distances(w)
    ]
    assert len({frozenset(distances(w)) for w in by_distance}) >= 4
    for workout in by_distance:
        slower = retargeted(workout, situation_of(profile.replace(vdot=45)))
        assert workout.duration_min == slower.duration_min == round(workout.duration_min)
        assert revision_of(slower) == revision_of(workout)
        for step in (*workout.flat_steps, *slower.flat_steps):
            if step.distance_m:
                assert step.duration_s == pytest.approx(
                    step.pace_s_per_km.middle * step.distance_m / 1000, abs=1
                )
    unpaced = plan_for(profile.replace(vdot=None)).workouts
    assert {w.kind for w in unpaced if distances(w)} == {"race", "time_trial"}


def distances(workout):
    return {step.distance_m for step in workout.flat_steps if step.distance_m}


def test_someone_past_what_the_goal_needs_keeps_their_volume_or_is_told_why_not():
    profile = runner(goal("10k", 14), current_weekly_run_km=65, hours_per_week=12)
    free = plan_for(profile)
    assert sum(map(minutes, free.weeks[-6:-2])) / 4 > 65 * 5.5
    assert not any("lose some" in warning for warning in free.warnings)
    held = plan_for(profile.replace(constraints=Constraints(max_run_days_per_week=3)))
    assert any("lose some running fitness" in each and "at most 3 runs" in each for each in held.warnings)


def test_a_known_trip_is_the_recovery_and_its_return_is_planned_once(chat):
    away = [{"first": day(28), "last": day(41)}]
    chat.with_profile(constraints={"away": away, "max_run_days_per_week": 4})
    assert "14 days away from 1 February will take about 28% off your Fitness" in chat.send("/plan new")
    schedule = chat.athlete.transact(schedule_of)
    before, *trip, back = schedule.written.weeks[3:7]
    assert [week.recovery for week in (before, *trip, back)] == [False, True, True, True]
    assert schedule.advised == schedule.written
    assert not any(workout.hard for workout in back.workouts)
    assert max(w.duration_min for w in back.workouts) <= max(w.duration_min for w in before.workouts) / 2
    chat.send("/away 15 February to 16 February")
    assert "Changed from" in chat.send("/today 21 February")


def test_an_ftp_test_stays_short_in_a_big_week():
    profile = Profile(hours_per_week=14, ftp=250, current_weekly_ride_hours=12, goal=goal("ftp", 16))
    tests = [w.duration_min for w in plan_for(profile).workouts if w.kind == "ftp_test"]
    assert len(tests) >= 2
    assert max(tests) <= 75


def test_a_plan_with_no_room_to_grow_says_so():
    warnings = plan_for(Profile(hours_per_week=1, vdot=40, goal=goal("10k", 14))).warnings
    assert any("rather than raising it" in each and "limits: 1 h a week" in each for each in warnings)
