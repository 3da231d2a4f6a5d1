"""Plans for trail races: the rules, the figures of docs/coaching/trail.md, and a whole season."""

import random
from datetime import timedelta
from itertools import pairwise

import pytest

from coach.planning.generator import generate_plan
from coach.planning.rules import check_plan
from coach.planning.workouts import edits
from coach.records.calendar import WEEKDAYS
from coach.records.profile import Constraints, Goal, Profile, RaceResult, SessionLimits
from tests.athletes import MONDAY, situation_of, steady_weeks
from tests.chat import Chat
from tests.coach.planning.literal import Facts, daily_metrics
from tests.coach.planning.season.simulator import Season, usual_weeks

# The longest run, and the weeks, weekly km, longest run and hours of someone ready to train for it.
RACES = {
    12: (90, 120, 12, 25, 70, 6),
    25: (150, 180, 16, 40, 100, 7),
    50: (210, 270, 20, 50, 110, 10),
    80: (270, 300, 24, 65, 140, 12),
    100: (300, 330, 26, 70, 160, 13),
    161: (300, 330, 28, 85, 180, 15),
}


def trail_runner(km=50, ascent_m=2000, weeks=20, today=MONDAY, **fields):
    goal = Goal(type="trail", distance_km=km, ascent_m=ascent_m, date=today + timedelta(weeks=weeks, days=-2))
    usual = {
        "age": 41,
        "hours_per_week": 9,
        "current_weekly_run_km": 50,
        "current_longest_run_min": 110,
        "recent_race": RaceResult(distance_km=21.0975, time_s=6300),
        "constraints": Constraints(min_run_days_per_week=5, max_run_days_per_week=5),
    }
    return Profile(goal=goal, **usual | fields)


def seeded(seed):
    """Even seeds have the time and the background for their race; odd ones may have anything."""
    rng, km = random.Random(seed), list(RACES)[seed // 2 % len(RACES)]
    _, _, weeks, weekly_km, longest, hours = RACES[km]
    today = MONDAY + timedelta(days=rng.choice([0, 1, 7, 8]))
    fields = {
        "age": rng.randint(22, 62),
        "experience": rng.choice(["beginner", "intermediate", "intermediate", "advanced"]),
        "hours_per_week": hours + rng.randint(0, 3),
        "current_weekly_run_km": weekly_km * rng.uniform(1, 1.3),
        "current_longest_run_min": longest * rng.uniform(1, 1.15),
        "recent_race": RaceResult(distance_km=10, time_s=60 * rng.randint(40, 58)),
        "strength_per_week": rng.randint(0, 2),
        "climbs_on": rng.choice(["hills", "hills", "hills", "treadmill", "stairs"]),
        "constraints": Constraints(
            max_run_days_per_week=rng.randint(5, 6), rest_days=[rng.choice(WEEKDAYS[:5])]
        ),
    }
    ascent_m, sessions, weeks = km * rng.randint(20, 60), [], weeks + rng.randint(0, 4)
    if seed % 2:
        today, weeks = today + timedelta(days=rng.randrange(7)), rng.randint(2, 34)
        ascent_m = rng.choice([None, 0, ascent_m, min(15000, 150 * km)])
        fields |= {
            "hours_per_week": rng.randint(3, 16),
            "current_weekly_run_km": rng.choice([None, 0, 15, 40, 100]),
            "current_longest_run_min": rng.choice([None, 45, 120]),
            "recent_race": rng.choice([None, fields["recent_race"]]),
            "sports": rng.choice([(), (), ("running", "cycling")]),
            "constraints": Constraints(
                max_run_days_per_week=rng.choice([None, 2, 3, 4, 7]),
                rest_days=rng.sample(WEEKDAYS, rng.randint(0, 2)),
                long_run_day=rng.choice([None, *WEEKDAYS]),
                max_session_min=SessionLimits(
                    weekday=rng.choice([None, 60]), weekend=rng.choice([None, 150])
                ),
            ),
        }
        sessions = steady_weeks(today, {1: 50, 3: 60, 5: 110}) if rng.random() < 0.3 else []
    profile = trail_runner(km, ascent_m, weeks, today, **fields)
    return situation_of(profile, today, sessions, avoid_hills=seed % 2 and rng.random() < 0.15)


def runs_of(plan):
    return [each for each in plan.workouts if each.sport == "running" and each.kind != "race"]


def back_to_backs(plan):
    pairs = [pair for pair in pairwise(runs_of(plan)) if (pair[1].date - pair[0].date).days == 1]
    return [pair for pair in pairs if {each.kind for each in pair} == {"long", "back_to_back"}]


def check(seed):
    situation = seeded(seed)
    plan, profile = generate_plan(situation), situation.profile
    goal, runs, warnings = plan.goal, runs_of(plan), " ".join(plan.warnings)
    least, most = RACES[goal.distance_km][:2]
    longest, weekends = max(each.duration_min for each in runs), back_to_backs(plan)
    assert check_plan(plan, situation) == []
    assert not any(step.pace_s_per_km for each in runs for step in each.flat_steps)
    assert longest <= most
    assert len(weekends) == sum(each.kind == "back_to_back" for each in runs) <= 4
    for pair in weekends:
        shorter, longer = sorted(each.duration_min for each in pair)
        assert 0.4 <= shorter / longer <= 0.67 and (goal.date - pair[0].date).days <= 70
    wants_weekends = profile.experience != "beginner" and goal.distance_km > 12
    assert wants_weekends or not weekends
    assert not (situation.avoid_hills and any(each.ascent_m for each in runs))
    if seed % 2:
        if len(plan.weeks) > 4:
            assert longest >= least or "Your longest run reaches" in warnings
            assert len(weekends) >= 2 or not wants_weekends or "back-to-back" in warnings
        return
    assert longest >= least
    assert len(weekends) >= 2 * wants_weekends
    last_longest = max(each.date for each in runs if each.duration_min == longest)
    assert (goal.date - last_longest).days in (range(18, 26) if goal.distance_km >= 50 else range(11, 19))
    specific = [week for week in plan.weeks if week.phase in ("build", "peak")]
    assert all(any(each.ascent_m for each in week.workouts) for week in specific)
    if profile.climbs_on == "hills":
        steepest = max((each.ascent_m or 0) / each.distance_km for each in runs if each.kind == "long")
        assert 0.85 <= steepest / goal.climb_m_per_km <= 1.05
        assert "descents" in {each.kind for each in runs}
    else:
        assert all(profile.climbs_on[:5] in each.purpose for each in runs if each.ascent_m)
    assert any(step.effort == "hike" for each in runs for step in each.flat_steps)
    assert daily_metrics(Facts(plan, situation))[goal.date].form > 0


@pytest.mark.parametrize("seeds", [range(14), pytest.param(range(14, 400), marks=pytest.mark.slow)])
def test_trail_plans_keep_every_rule_and_meet_their_figures_or_warn(seeds):
    failed = {}
    for seed in seeds:
        try:
            check(seed)
        except AssertionError as fault:
            failed[seed] = str(fault)[:200]
    assert failed == {}


def test_climb_follows_a_change_of_length_and_survives_new_paces():
    situation = situation_of(trail_runner())
    plan = generate_plan(situation)
    long, race = max(runs_of(plan), key=lambda each: each.duration_min), plan.workouts[-1]
    assert edits.shortened_to(long, long.duration_min / 2).ascent_m == pytest.approx(
        long.ascent_m / 2, abs=10
    )
    faster = situation_of(trail_runner(vdot=52))
    assert edits.retargeted(long, faster).ascent_m == long.ascent_m
    assert edits.retargeted(race, faster).duration_min < race.duration_min
    assert edits.retargeted(race, faster).ascent_m == race.ascent_m == 2000


def season_of(folder, weeks=20):
    chat = Chat(folder, now=f"{MONDAY}T06:00:00+00:00")
    chat.with_profile(**trail_runner(weeks=weeks, strength_per_week=2).model_dump())
    chat.add(*usual_weeks({1: 55, 2: 45, 3: 55, 5: 110, 6: 35}))
    return Season(chat).start()


@pytest.mark.slow
def test_a_trail_runner_who_lifts_is_fitter_before_the_taper_and_fresh_on_the_day(tmp_path):
    season = season_of(tmp_path).live(139)
    history, done = season.history, [each for day in season.advised.values() for each in day]
    taper = next(week.start for week in season.plan.weeks if week.phase == "taper")
    before, peak = (history.metrics_on(day - timedelta(days=1)).fitness for day in (MONDAY, taper))
    assert peak > 1.2 * before
    assert history.metrics_on(season.profile.goal.date).form > 0
    assert max(each.duration_min for each in done if each.kind == "long") >= 210
    assert sum(each.kind == "back_to_back" for each in done) >= 2
    assert sum(each.is_strength for each in done) >= 25
    assert len(season.suggestion_days) < 7


def test_a_chosen_weekly_distance_allows_for_the_climb():
    constraints = Constraints(max_run_days_per_week=5, peak_weekly_run_km=60)
    plan = generate_plan(situation_of(trail_runner(constraints=constraints)))
    assert plan.peak_run_km == pytest.approx(60, abs=4)
