from datetime import date, timedelta

import pytest

from bot.features.review.follow_up import offer_new
from coach.athlete.health import record_wellness
from coach.planning.adaptation.triggers import leg_limits
from coach.records.health import Wellness
from coach.records.profile import Profile
from coach.training.history import History
from tests.coach.planning.adaptation.scenes import (
    MONDAY,
    SAT,
    SUN,
    THU,
    TUE,
    USUAL_WEEK,
    WED,
    did,
    go,
    log,
    on,
    pending,
    plan_of,
    with_plan,
)

DAY = timedelta(days=1)
LEG_HEAVY = {"hiking": {"systemic": 0.1, "legs": 1.0}}


def raised(chat):
    chat.send("/today")
    return [(each.cause.trigger, [option.kind for option in each.options]) for each in pending(chat)]


def after_a_long_hike(chat, minutes=130, **profile):
    with_plan(chat, multipliers=LEG_HEAVY, **profile).add(did(MONDAY, minutes, "hiking"))
    return go(chat, TUE)


def feeling(chat, day, rating):
    checkin = Wellness(date=day, sleep=rating, energy=rating, soreness=6 - rating)
    chat.athlete.transact(lambda context: record_wellness(context, [checkin]))
    return go(chat, day)


def with_swims(chat, minutes, day):
    with_plan(chat).add(*(did(day - ago * DAY, minutes, "swimming") for ago in range(1, 6)))
    return go(chat, day)


def test_a_raised_load_ratio_shortens_quality_by_a_fifth(chat):
    assert raised(with_swims(chat, 65, TUE)) == [("acwr_elevated", ["downgrade"])]
    assert 1.3 < pending(chat)[0].cause.value <= 1.5
    assert on(chat, TUE) == [("threshold", 45)]
    chat.press("Accept")
    assert on(chat, TUE) == [("threshold", 35)]
    assert raised(chat) == []


def test_a_spike_turns_quality_easy_and_easy_to_rest(chat):
    assert raised(with_swims(chat, 95, TUE)) == [("acwr_elevated", ["downgrade"])]
    chat.press("Accept")
    assert on(chat, TUE) == [("easy", 45)]
    assert raised(chat) == []
    chat.add(did(TUE), did(WED, 95, "swimming"), did(THU, 120, "swimming"))
    assert raised(go(chat, THU)) == [("acwr_elevated", ["skip"])]


def test_low_readiness_turns_quality_easy_and_is_withdrawn_when_it_lifts(chat):
    assert raised(feeling(with_plan(chat), TUE, 1)) == [("low_readiness", ["downgrade"])]
    assert raised(feeling(chat, TUE, 4)) == []


def test_a_flags_cap_on_readiness_raises_nothing(chat):
    with_plan(chat).send("my knee hurts")
    assert raised(go(chat, TUE)) == []


@pytest.mark.parametrize(
    ("policy", "kinds"),
    [
        ("primary_sport_wins", ["move"]),
        ("running_goal_wins", ["keep"]),
        ("ask_each_time", ["move", "downgrade", "keep"]),
    ],
)
def test_heavy_legs_from_another_sport_follow_the_conflict_policy(chat, policy, kinds):
    assert raised(after_a_long_hike(chat, conflict_policy=policy)) == [("high_lower_body", kinds)]
    chat.press("Accept" if len(kinds) == 1 else "Move it")
    assert on(chat, TUE if kinds == ["keep"] else WED) == [("threshold", 45)]
    assert (log(chat)[0].cause.policy, log(chat)[0].by) == (policy, "coach")


def test_with_nowhere_to_move_a_long_run_is_a_fifth_shorter(chat):
    with_plan(chat, multipliers=LEG_HEAVY, conflict_policy="primary_sport_wins")
    chat.add(did(TUE, rpe=7), did(THU, 40), did(SAT, 130, "hiking"))
    assert raised(go(chat, SUN)) == [("high_lower_body", ["downgrade"])]
    chat.press("Accept")
    assert on(chat, SUN) == [("long", 55)]


def test_safety_comes_before_keeping_the_run(chat):
    with_plan(chat, conflict_policy="running_goal_wins").add(did(MONDAY, 30, "crossfit", rpe=9))
    assert raised(go(chat, TUE)) == [("hard_session_cap", ["move"])]
    assert pending(chat)[0].cause.policy == "safety"


def test_new_data_raises_it_once_and_a_declined_one_needs_new_evidence(chat):
    go(after_a_long_hike(chat), MONDAY, "20:00")
    assert "Monday's hiking" in chat.run(offer_new)
    assert chat.run(offer_new) == ""
    chat.press("Decline")
    assert raised(go(chat, TUE)) == []
    assert raised(feeling(chat, TUE, 1)) == [("low_readiness", ["downgrade"])]


def test_last_nights_suggestion_is_shown_with_this_mornings_figures(chat):
    with_plan(chat).add(*(did(MONDAY - ago * DAY, 95, "swimming") for ago in range(7)))
    chat.run(offer_new)
    last_night = pending(chat)[0].cause.value
    raised(go(chat, TUE))
    (this_morning,) = pending(chat)
    assert this_morning.cause.value == chat.cli("status", "--json").json["acwr"] != last_night


def test_a_cyclist_with_a_median_of_fifty_has_a_limit_of_ninety():
    profile = Profile(primary_sport="cycling", multipliers={"cycling": {"legs": 0.5}})
    rides = [did(MONDAY - ago * DAY, 60, "cycling", rpe=7) for ago in range(1, 29, 2)]
    rides = [ride.replace(duration_s=3600 / 0.95**2) for ride in rides]
    assert leg_limits(MONDAY, History(rides, profile, MONDAY), profile)[0] == pytest.approx(90)
    assert leg_limits(MONDAY, History(rides[:3], profile, MONDAY), profile) == pytest.approx((78, 66))


@pytest.mark.slow
def test_an_athlete_who_follows_the_plan_is_almost_never_interrupted(chat):
    chat.with_profile().cli("plan", "new")
    interrupted, day = 0, MONDAY
    while day < date(2027, 4, 11):
        interrupted += bool(raised(go(chat, day)))
        for workout in plan_of(chat).workouts_on(day):
            assert workout.status == "scheduled"
            chat.add(did(day, workout.duration_min, rpe=7 if workout.hard else 4))
        day += DAY
    assert interrupted <= 2


@pytest.mark.parametrize(("first", "is_raised"), [(MONDAY - 2 * DAY, False), (MONDAY, True)])
def test_hard_sessions_are_counted_from_monday_to_sunday(chat, first, is_raised):
    week = {4: USUAL_WEEK[1]}
    with_plan(chat, week, constraints={"max_hard_sessions": 2})
    chat.add(did(first, 30, "crossfit", rpe=9), did(first + DAY, 30, "crossfit", rpe=9))
    triggers = [trigger for trigger, _ in raised(go(chat, MONDAY + 4 * DAY))]
    assert ("hard_session_cap" in triggers) == is_raised
