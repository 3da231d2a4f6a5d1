"""Whole seasons, day by day, through the chat."""

from datetime import timedelta

import pytest

from coach.planning.limits import run_limit_min
from tests.coach.planning.season import habits
from tests.coach.planning.season.followers import DAYS, follower, result_of
from tests.coach.planning.season.habits import RACE_DAY, day_number, half_marathoner
from tests.coach.planning.season.simulator import MONDAY, Season, usual_weeks

# Seed 29 does CrossFit on the two days before the race.
FOLLOWERS = (*range(8), 29)
CLIMBER = {
    "primary_sport": "climbing",
    "conflict_policy": "primary_sport_wins",
    "other_sports": [{"sport": "climbing", "days": ["monday", "wednesday", "friday"], "duration_min": 120}],
}


def jumps(season, times_the_limit):
    """The days whose run, as finally advised, was that far over what the 30 days before allow."""
    history, found = season.history, []
    for day, workouts in season.advised.items():
        before = history.between(day - timedelta(days=30), day - timedelta(days=1), "running")
        limit = run_limit_min(max((each.duration_min for each in before), default=0))
        found += [
            day for each in workouts if each.kind != "race" and each.duration_min > times_the_limit * limit
        ]
    return found


def advised_between(season, first, last):
    return [each for day, workouts in season.advised.items() if first <= day <= last for each in workouts]


def test_a_short_season_runs_from_a_cold_start_to_the_next_goal(tmp_path):
    chat = half_marathoner(tmp_path, history=False, goal={"type": "10k", "date": day_number(41)})
    season = Season(chat).start().live(42)
    assert not any(each.hard for each in advised_between(season, MONDAY, day_number(6)))
    assert len(season.said("your baseline is established")) == 1
    assert len(season.said("Your week ·")) == 6
    assert len(season.suggestion_days) <= 2
    assert [day for day, _ in season.said("train for next?")] == [day_number(41)]


@pytest.mark.slow
def test_followers_are_left_alone_get_fitter_and_race_fresh(tmp_path):
    results = [result_of(follower(tmp_path, seed).live(DAYS)) for seed in FOLLOWERS]
    assert all(each.suggestion_days < 0.05 * DAYS for each in results)
    assert not any(each.cuts_on_load for each in results)
    allowed = [each for each in results if each.limits_allow]
    assert sum(each.fitter for each in allowed) >= 0.95 * len(allowed) > 3
    assert sum(each.form_on_race_day > 0 for each in results) >= 0.95 * len(FOLLOWERS)


@pytest.mark.slow
def test_someone_who_skips_gets_lighter_weeks_and_no_jump(tmp_path):
    season = habits.LongRunSkipper(half_marathoner(tmp_path)).start().live(DAYS)
    refinements = season.raised("weekly_refinement")
    assert sum("10% less" in each.cause.reason for each in refinements) >= 4
    assert any(each.options[-1].plan_id for each in refinements)
    edits = [edit for each in refinements for edit in each.options[0].edits]
    assert all(edit.after.duration_min <= edit.before.duration_min for edit in edits)
    assert jumps(season, 1.1) == []


@pytest.mark.slow
def test_someone_who_skips_and_never_answers_is_warned_of_every_jump(tmp_path):
    season = habits.LongRunSkipper(half_marathoner(tmp_path), answers=False).start().live(DAYS)
    days = jumps(season, 1.1)
    assert days
    assert all("big jump" in season.cards[day] for day in days)
    assert not season.said("Plan changed")


@pytest.mark.slow
def test_someone_who_overdoes_it_is_held_back(tmp_path):
    season = habits.Overdoer(half_marathoner(tmp_path)).start().live(DAYS)
    assert season.triggers["acwr_elevated"]
    assert season.triggers["hard_session_cap"]
    assert season.said("more time than planned")
    assert season.said("Harder than the easy effort")
    sunday = season.said("overreached: 15% less")[0][0]
    assert not any(
        each.hard for each in advised_between(season, sunday + timedelta(1), sunday + timedelta(7))
    )


@pytest.mark.slow
def test_a_fever_stops_training_until_recovery_and_the_return_is_gentle(tmp_path):
    season = habits.Feverish(half_marathoner(tmp_path)).start()
    written = {each.date: each.duration_min for each in season.plan.workouts}
    season.live(DAYS)
    ill, back = season.FALLS_ILL, season.RECOVERS
    assert advised_between(season, ill, back - timedelta(days=1)) == []
    assert "Have you recovered?" in season.cards[back]
    returning = advised_between(season, back, back + timedelta(days=6))
    assert returning[0].duration_min <= 0.55 * written[returning[0].date]
    assert all(not each.hard and each.duration_min <= 0.8 * written[each.date] for each in returning)
    assert jumps(season, 1.1) == []
    assert season.history.metrics_on(RACE_DAY).form > 0


@pytest.mark.slow
def test_climbing_raises_no_alarm_but_a_long_hike_moves_or_eases_the_next_run(tmp_path):
    chat = half_marathoner(tmp_path, **CLIMBER)
    chat.add(*usual_weeks({0: 120, 2: 120, 4: 120}, sport="climbing", rpe=6))
    season = habits.Climber(chat).start().live(DAYS)
    assert min(season.suggestion_days) == season.LONG_HIKE
    assert len(season.suggestion_days) < 0.05 * DAYS
    assert "hiking" in season.raised("high_lower_body")[0].cause.reason
    assert [day for day, _ in season.said("To race fresh on Sunday, skip climbing")] == [
        RACE_DAY - timedelta(days=2)
    ]
    assert season.said("barely loaded your legs")
    assert season.said("Other sports: 3 climbing sessions, 6 h")


@pytest.mark.slow
def test_a_goal_changed_midway_on_a_thursday_takes_over_on_monday(tmp_path):
    season = habits.GoalChanger(half_marathoner(tmp_path)).start()
    old = season.plan
    season.live(DAYS)
    day, sunday = season.CHANGES_ON, season.CHANGES_ON + timedelta(days=3)
    assert {each.id for each in advised_between(season, day, sunday)} <= {each.id for each in old.workouts}
    assert (season.plan.goal.type, season.plan.starts) == ("10k", sunday + timedelta(days=1))
    assert "Race day: 10k" in season.cards[RACE_DAY]
    assert jumps(season, 1.1) == []
    assert season.history.metrics_on(RACE_DAY).form > 0


@pytest.mark.slow
def test_following_the_plan_back_from_a_trip_or_through_long_rides_raises_no_alarm(tmp_path):
    assert not follower(tmp_path, 2000).live(70).triggers["acwr_elevated"]
    assert not follower(tmp_path, 2058).live(56).triggers["high_lower_body"]
