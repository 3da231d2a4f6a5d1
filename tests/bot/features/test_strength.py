"""A lifter's plan, from asking for it to logging it."""

from datetime import date

import pytest

from coach.athlete.schedule import require_plan, schedule_of
from coach.planning.rules import check_plan
from tests.chat import activity


def lifter(chat, **changes):
    chat.with_profile(**{"strength_per_week": 2, "strength_equipment": "gym"} | changes)
    chat.cli("plan", "new")
    return chat


def plan_of(chat):
    return chat.athlete.transact(require_plan)


def lifts_of(chat):
    return [each for each in plan_of(chat).workouts if each.is_strength]


def go_to_first_lift(chat):
    first = lifts_of(chat)[0]
    chat.go_to(f"{first.date}T08:00+01:00")
    return first


@pytest.mark.parametrize(
    ("words", "count", "equipment"),
    [
        ("add strength twice a week", 2, "none"),
        ("can you add one strength session a week to my plan", 1, "none"),
        ("I want weight training 2x per week at the gym", 2, "gym"),
        ("/profile strength twice a week at home with dumbbells", 2, "gym"),
        ("/profile strength 1, no equipment", 1, "none"),
    ],
)
def test_strength_is_asked_for_in_words(chat, words, count, equipment):
    chat.with_profile().send(words)

    profile = chat.athlete.transact(lambda context: context.profile)
    assert (profile.strength_per_week, profile.strength_equipment) == (count, equipment)


def test_more_than_twice_a_week_is_refused_with_the_reason(chat):
    assert "once or twice a week" in chat.with_profile().send("/profile strength 4 times a week")


def test_it_comes_on_top_of_the_same_running_and_goes_again(chat):
    chat.with_profile().cli("plan", "new")

    def runs():
        return [(each.date, each.steps) for each in plan_of(chat).workouts if not each.is_strength]

    def hours():
        return next(line for line in chat.send("/week").splitlines() if "Planned" in line)

    before = runs(), hours()
    chat.send("add strength twice a week")
    chat.press("Yes, new plan")

    assert (runs(), hours()) == (before[0], f"{before[1]}, plus strength")
    assert len(lifts_of(chat)) > 15
    chat.send("no more strength sessions")
    chat.press("Yes, new plan")
    assert lifts_of(chat) == []


def test_three_gentle_weeks_lead_to_heavier_sets_and_the_last_week_is_clear(chat):
    lifts, plan = lifts_of(lifter(chat)), plan_of(chat)

    def first_lift(workout):
        exercise = workout.steps[1].steps[0].exercise
        return exercise.name, workout.steps[1].times, exercise.reps, exercise.most_reps

    doses = list(dict.fromkeys(map(first_lift, lifts)))
    assert doses[:2] == [("Goblet squat", 2, 10, 12), ("Back squat", 3, 6, 8)]
    assert {first_lift(each) for each in lifts if each.date < date(2027, 1, 25)} == {doses[0]}
    assert (plan.goal.date - lifts[-1].date).days > 7
    for week in (week for week in plan.weeks if week.phase == "peak"):
        assert sum(each.is_strength for each in week.workouts) == 1


def test_the_card_gives_sets_reps_and_how_and_done_logs_it(chat):
    go_to_first_lift(lifter(chat))

    card = chat.send("/today")

    assert "• Goblet squat: 2 x 10-12, 1 min rest. Hold a weight at your chest" in card
    assert "• Plank: 2 x 30 s" in card
    chat.press(next(label for label in chat.labels if label in ("Done", "Done strength")))
    assert lifts_of(chat)[0].status == "completed"


def test_a_gym_session_a_day_late_completes_it_and_is_no_hard_day(chat):
    go_to_first_lift(lifter(chat))
    chat.wait(days=1)

    chat.send("/log gym 50 min rpe 8")

    assert lifts_of(chat)[0].status == "completed"
    assert "hard" not in chat.send("/suggestions")


def test_moving_a_key_run_takes_strength_out_of_its_way(chat):
    plan = plan_of(lifter(chat, constraints={"max_run_days_per_week": 3}))
    lift = next(e for e in lifts_of(chat) if any(each.hard for each in plan.workouts_on(e.date)))
    chat.go_to(f"{lift.date}T08:00+01:00")

    receipt = chat.send("/move today's run to tomorrow")

    assert "Strength" in receipt
    assert next(each for each in lifts_of(chat) if each.id == lift.id).date != lift.date
    schedule = chat.athlete.transact(schedule_of)
    assert not [each for each in check_plan(schedule.written, schedule.situation) if each.rule == 10]


def test_moving_strength_to_the_eve_of_a_key_run_warns_and_swaps_nothing(chat):
    first = go_to_first_lift(lifter(chat))
    long = next(each for each in plan_of(chat).workouts if each.kind == "long")

    warning = chat.send(f"/move strength {first.date} to {date.fromordinal(long.date.toordinal() - 1)}")

    assert "would tire your legs for Long run" in warning


def test_an_injury_takes_strength_off_and_a_heart_condition_makes_it_light(chat):
    go_to_first_lift(lifter(chat))

    chat.send("/profile conditions heart condition")
    assert {each.title for each in lifts_of(chat)} == {"Light strength"}
    chat.send("my knee hurts a bit")
    assert lifts_of(chat)[0].status == "skipped"


def test_lifting_is_not_begun_just_before_a_race(chat):
    lifter(chat, goal={"type": "10k", "date": "2027-01-24"})

    assert lifts_of(chat) == []
    assert any("too close to your goal to take up strength" in each for each in plan_of(chat).warnings)


def test_words_reach_the_run_or_the_strength_session_of_a_shared_day(chat):
    plan = plan_of(lifter(chat))
    lift = next(each for each in lifts_of(chat) if len(plan.workouts_on(each.date)) == 2)
    chat.go_to(f"{lift.date}T08:00+01:00")

    chat.send("I only have 30 minutes")
    chat.send("skip the gym")

    run, strength = plan_of(chat).workouts_on(lift.date)
    assert (run.duration_min, run.is_open, strength.status) == (30, True, "skipped")


def test_a_new_plan_does_not_send_a_lifter_back_to_the_basics(chat):
    for lift in lifts_of(lifter(chat))[:6]:
        chat.add(activity(f"{lift.date}T18:00+01:00", 25, "strength"))
    chat.go_to("2027-01-25T08:00+01:00")

    chat.cli("plan", "new")

    assert "foundation" not in {each.kind for each in lifts_of(chat) if each.date >= chat.clock.now().date()}
