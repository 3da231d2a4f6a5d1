"""Spikes are judged against what the athlete is used to, and against what the plan asked."""

from datetime import timedelta

import pytest

from coach.athlete.health import is_as_planned, readiness_of, record_wellness
from coach.athlete.schedule import schedule_of
from coach.athlete.weeks import signals_of
from coach.ops.report import analyse
from coach.planning.season.refinement import Signals, refine
from coach.records.health import Wellness
from coach.training.progress.habit_findings import overload
from tests.chat import Chat, activity
from tests.coach.planning.season.followers import cuts_on_load
from tests.coach.planning.season.habits import USUAL_WEEK, day_number, half_marathoner
from tests.coach.planning.season.simulator import MONDAY, Season, usual_weeks

TRIP = {"first": day_number(1), "last": day_number(14)}


def follow(chat, first, last):
    """Each workout as written, scored far higher than the plan expects, as heart rate may."""
    workouts = chat.athlete.transact(schedule_of).written.workouts
    due = [each for each in workouts if day_number(first) <= each.date <= day_number(last)]
    chat.add(*(activity(f"{w.date}T08:00Z", w.duration_min, rpe=8 if w.hard else 6.5) for w in due))
    chat.go_to(f"{day_number(last)}T19:00:00Z")


def as_planned(chat):
    return chat.athlete.transact(lambda context: is_as_planned(context, context.today))


@pytest.fixture
def follower(tmp_path):
    chat = Chat(tmp_path, now=f"{MONDAY}T06:00:00Z").with_profile()
    chat.add(*usual_weeks(USUAL_WEEK, rpe=2))
    chat.send("/plan new")
    follow(chat, 0, 6)
    return chat


def test_an_ordinary_week_after_a_light_month_is_no_spike(chat):
    chat.with_profile().add(*usual_weeks(dict.fromkeys(range(5), 70), 16, MONDAY - timedelta(weeks=4)))
    chat.add(
        *usual_weeks({2: 45}, 3, MONDAY - timedelta(weeks=1)), *usual_weeks({0: 60, 1: 60, 3: 60, 5: 80}, 1)
    )
    chat.wait(days=-1)
    status = chat.cli("status", "--json").json
    assert status["acwr"] > 1.8
    assert status["spike_ratio"] < 1.3
    assert status["readiness"]["limited_by"] is None
    assert "(after a light month)" in chat.send("/status")


def test_the_plans_own_load_cuts_nothing(follower):
    signals = follower.athlete.transact(lambda context: signals_of(context, schedule_of(context)))
    assert signals.load_ratio > 1.5
    assert follower.athlete.transact(readiness_of).score >= 65
    assert "(as planned)" in follower.send("/status")
    assert overload(follower.athlete.transact(analyse)) is None
    for command in ("/tomorrow", "/nextweek"):
        follower.send(command)
        assert "Decline" not in follower.labels


def test_low_form_cuts_next_week_only_if_the_plan_did_not_ask_for_it(follower):
    schedule = follower.athlete.transact(schedule_of)

    def reasons(**fields):
        refined = refine(
            schedule.written, day_number(7), Signals(4, 4, form=-30, **fields), schedule.situation
        )
        return [each.code for each in refined.reasons]

    assert reasons(as_planned=True) == []
    assert "week_overreached" in reasons()


def test_a_follower_who_feels_bad_is_still_held_back(follower):
    tired = Wellness(date=day_number(6), sleep=1, energy=1, soreness=5)
    follower.athlete.transact(lambda context: record_wellness(context, [tired]))
    assert follower.athlete.transact(readiness_of).band == "easy_only"


def test_an_extra_session_is_not_the_plans_and_form_does_not_argue(follower):
    follower.send("/log run 100min rpe 6")
    assert follower.athlete.transact(readiness_of).limited_by == "load_ratio"
    assert "in balance" not in follower.send("/status")


def test_a_planned_week_is_not_excused_when_the_weeks_before_it_were_missed(tmp_path):
    chat = half_marathoner(tmp_path)
    chat.send("/plan new")
    follow(chat, 21, 27)
    assert not as_planned(chat)


def test_the_real_runner_is_not_told_to_rest(tmp_path, samples):
    chat = Chat(tmp_path, now="2025-09-22T07:00:00+02:00")
    race = {"distance_km": 10, "time_s": 2730, "date": "2025-08-24"}
    chat.with_profile(max_hr=190, recent_race=race, goal={"type": "half_marathon", "date": "2025-12-14"})
    assert chat.cli("import", samples / "history" / "activities.csv").code == 0
    status = chat.cli("status", "--json").json
    assert status["acwr"] > 1.5
    assert status["readiness"]["score"] >= 50


@pytest.mark.slow
def test_after_a_trip_only_a_real_spike_asks_for_rest(tmp_path):
    season = Season(half_marathoner(tmp_path, constraints={"away": [TRIP]})).start().live(33)
    season.at(day_number(33), 7)
    assert season.read(readiness_of).band in ("as_planned", "primed")
    assert not cuts_on_load(season)
    season.chat.send("/log run 150min yesterday rpe 7")
    assert season.read(readiness_of).band == "rest"
