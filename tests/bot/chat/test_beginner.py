"""Someone who has never run, types loosely and misses days."""

import re

import pytest

from bot.chat import pushes
from coach.athlete.schedule import schedule_of
from coach.planning.workouts.edits import shortened_to

OPENING = ("/start", "jess", "km", "29", "f", "12 stone")
TO_THE_DAYS = (*OPENING, "none really i walk the dog", "nope", "no", "5k", "no idea", "2 or 3")


def say(chat, *messages):
    return [chat.send(message) for message in messages][-1]


@pytest.fixture
def beginner(chat):
    chat.with_profile(
        experience="beginner",
        current_weekly_run_km=0,
        current_longest_run_min=None,
        recent_race=None,
        max_hr=None,
        goal={"type": "5k"},
        hours_per_week=2.5,
        constraints={"max_run_days_per_week": 3},
    )
    assert chat.cli("plan", "new").code == 0
    return chat


def spell_min(workout):
    return max(step.duration_s for step in workout.flat_steps if step.effort != "walk") / 60


def live(chat, weeks, runs_a_week):
    """The longest spell of running that each week showed."""
    spells = []
    for _ in range(weeks):
        shown = []
        for _ in range(7):
            for workout in schedule_of(chat.athlete.read_only()).advised.workouts_on(chat.clock.now().date()):
                shown.append(spell_min(workout))
                if len(shown) <= runs_a_week:
                    chat.send("/today")
                    chat.press("Done")
            chat.wait(days=1)
        spells.append(max(shown))
    return spells


def test_loose_answers_reach_a_plan_with_no_question_asked_twice(chat):
    replies = [
        chat.send(each) for each in (*TO_THE_DAYS, "any is fine", "3", "like half an hour", "leeds", "no")
    ]
    assert len({reply.splitlines()[-1] for reply in replies}) == len(replies)
    assert not re.search("max heart rate|parkrun|walking", " ".join(replies))
    ending = chat.send("yep")
    assert "you need no watch" in ending
    assert "TCX" not in ending
    assert "Run-walk" in chat.send("/week")


@pytest.mark.parametrize(
    ("question", "answer"), [("whats parkrun", "free, timed 5 km"), ("why do you need that?", "say skip")]
)
def test_a_question_back_is_answered_and_not_stored(chat, question, answer):
    reply = say(chat, "/start", question)
    assert answer in reply
    assert reply.endswith("What should I call you?")


@pytest.mark.parametrize("answer", ["nothing", "none", "never ran", "0", "just walking", "i dont do any"])
def test_no_sport_yet_means_running(chat, answer):
    assert "Sports: running\n" in say(chat, *OPENING, answer)


def test_a_couple_of_hours_is_two(chat):
    assert "up to 2 h" in say(chat, *TO_THE_DAYS[:-1], "a couple of hours")


def test_a_man_is_not_asked_about_pregnancy(chat):
    review = say(chat, *TO_THE_DAYS, "none", "3", "30", "leeds", "no", "gender male")
    assert "Tell me if you have a heart condition, take beta blockers, or have a stress fracture" in review


def test_too_little_time_is_said_once_with_its_cause(chat):
    answers = ("13 march", "1", "none", "3", "30", "leeds", "no", "yes")
    notes = re.findall("Note: (.*)", say(chat, *TO_THE_DAYS[:-2], *answers))
    assert len(notes) == 2
    assert "expect to run and walk" in notes[0]
    assert "limit of 1 h a week" in notes[1]


def test_a_no_to_a_health_question_returns_to_the_opening_question(chat):
    assert "/start" not in say(chat, *OPENING, "i cant remember")
    assert "Which sports" in chat.send("no")


def test_the_spells_grow_each_week_for_two_runs_of_three(beginner):
    assert live(beginner, 4, runs_a_week=2) == [1, 2, 3, 5]


def test_missed_weeks_hold_the_spells_back(beginner):
    assert live(beginner, 1, runs_a_week=3) + live(beginner, 2, runs_a_week=0) == [1, 2, 2]
    assert live(beginner, 2, runs_a_week=3) == [2, 3]
    card = beginner.send("/tomorrow")
    assert "two runs at this step" in card
    assert "Changed from" not in card


def test_training_that_was_not_logged_earns_its_stage_once_it_is_told(beginner):
    live(beginner, 1, runs_a_week=1)
    beginner.wait(days=8)
    assert "x 1 min run" in beginner.send("/today")
    assert "x 3 min run" in beginner.press("I kept training")


def test_a_shorter_run_walk_never_has_a_longer_spell(beginner):
    for workout in schedule_of(beginner.athlete.read_only()).written.workouts:
        for minutes in range(10, int(workout.duration_min), 2):
            shorter = shortened_to(workout, minutes)
            assert shorter.duration_min == minutes
            assert 0 < spell_min(shorter) <= spell_min(workout)


@pytest.mark.parametrize(("run", "is_named"), [("ran 6k in 48 min", True), ("ran 3k in 27 min", False)])
def test_a_run_far_beyond_the_run_walks_is_named(beginner, run, is_named):
    assert ("far beyond" in beginner.send(run)) == is_named


@pytest.mark.parametrize(
    ("answer", "is_flagged"), [("yeah a bit", True), ("kinda", True), ("not really", False)]
)
def test_a_sore_shin_gets_one_question_and_a_loose_answer_counts(beginner, answer, is_flagged):
    beginner.wait(days=1)
    reply = beginner.send("done but my shin is sore")
    assert "Logged" in reply
    assert reply.count("?") == 1
    assert ("Flagged" if is_flagged else "nothing changes") in beginner.send(answer)


def test_a_rest_day_with_an_injury_does_not_read_as_a_workout(beginner):
    beginner.send("/injured shin")
    beginner.wait(days=2)
    assert "fine.\nIf you do train: Easy only" in beginner.send("/today")


def test_a_race_on_monday_is_all_of_its_week(beginner):
    beginner.with_profile(goal={"type": "5k", "date": "2027-03-15"}).cli("plan", "new")
    assert "15 Mar: Race day" in beginner.send("/plan")


def test_the_weekly_review_leaves_out_figures_too_small_to_read(beginner):
    live(beginner, 2, runs_a_week=3)
    beginner.wait(hours=-13)
    review = beginner.run(pushes.week_review)
    assert "You did 3 of 3" in review
    assert "Form" not in review


def test_a_run_walk_goes_by_feel_unless_heart_rate_is_asked_for(beginner):
    live(beginner, 1, runs_a_week=3)
    assert "2 min run, slow enough to talk, effort 3-4 of 10," in beginner.send("/tomorrow")
    beginner.send("/settings targets heart rate")
    assert "bpm" in beginner.send("/tomorrow")


def test_so_sore_is_one_remark(beginner):
    assert beginner.send("legs r so sore").count("?") == 1


def test_bare_away_lists_a_training_trip_and_can_cancel_it(chat):
    chat.with_profile().cli("plan", "new")
    chat.send("/away thursday to sunday easy only 30 min")
    if "Accept" in chat.labels:
        chat.press("Accept")
    assert "to Sunday 10 January, but training: easy only, at most 30 min." in chat.send("/away")
    chat.press("Cancel my days away")
    assert "You are away" not in chat.send("/away")


def test_a_plan_that_rolls_on_after_sparse_training_keeps_the_spells_reached(beginner):
    beginner.with_profile(**beginner.athlete.read_only().profile.model_dump() | {"goal": {}})
    assert beginner.cli("plan", "new").code == 0
    weeks = len(schedule_of(beginner.athlete.read_only()).written.weeks)

    *before, first, _ = live(beginner, weeks + 2, runs_a_week=1)

    assert before[-1] >= 5
    assert 5 <= first <= before[-1]


def test_a_run_walk_is_not_offered_as_a_vdot(beginner):
    beginner.send("/goal tune-up 5k on 9 January")
    beginner.send("yes")
    beginner.go_to("2027-01-09T12:00+01:00")

    said = beginner.send("/log run 5k 36min parkrun race rpe 8")

    assert "5" in beginner.send("/last")
    assert "VDOT" not in said + beginner.send("/debrief")
