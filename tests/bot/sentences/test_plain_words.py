"""What people type in place of a command or a button, with no model."""

import pytest

from coach.language import vocabulary


@pytest.fixture
def runner(chat):
    """On a day with a run."""
    chat.with_profile().tap("new_plan")
    chat.go_to(f"{chat.cli('plan', 'show', '--json').json['weeks'][0]['workouts'][0]['date']}T08:00:00+01:00")
    return chat


def todays(chat):
    return chat.cli("today", "--json").json["workouts"]


def test_not_running_skips_the_run_but_another_sport_does_not(runner):
    assert "no such workout" in runner.send("not riding today")
    assert "no such workout" in runner.send("/skip climbing today")
    assert todays(runner)
    runner.send("not running today")
    assert todays(runner) == []


def test_a_workout_is_cut_to_the_time_there_is(runner):
    assert "That is enough" in runner.send("only have 3 hours today")
    assert "does not fit" in runner.send("only have 5 min today")
    assert "You cut it to 20 min" in runner.send("only have 20 min today")
    halved = runner.send("halve the long run")
    assert "You cut it to" in halved and "had only" not in halved
    assert todays(runner)[0]["duration_min"] == 20


def test_an_eased_workout_is_cut_and_skipped_as_it_was_shown(runner):
    runner.send("done")
    runner.wait(weeks=2)
    shown = todays(runner)[0]["duration_min"]
    assert "easing back in" in runner.send("/today")
    wanted = int(shown) - 4
    assert f"{shown:.0f} min →" in runner.send(f"only have {wanted} min today")
    now = todays(runner)[0]["duration_min"]
    assert wanted - 5 <= now <= wanted
    assert f"{now:.0f} min → rest" in runner.send("/skip today")


def test_starting_over_can_be_cancelled(runner):
    runner.send("/start over")
    runner.send("Someone")
    assert "stays as it was" in runner.send("cancel")
    assert "Welcome back, Runner" in runner.send("/start")


@pytest.mark.parametrize(("answer", "rpe"), [("5", 5), ("it was really hard", 8), ("7/10", 7), ("easy", 4)])
def test_done_and_its_effort_can_be_typed(runner, answer, rpe):
    assert "How did it feel?" in runner.send("done")
    assert f"Effort {rpe}/10" in runner.send(answer)
    runner.send("9")
    assert [each["rpe"] for each in runner.cli("activities", "--json").json] == [rpe]
    assert "no workout left" in runner.send("done")


@pytest.mark.parametrize("text", ["ran 5k in 30 min, knee is a bit sore", "/log run 30min knee a bit sore"])
def test_a_question_about_a_niggle_is_the_only_one_and_stays_open(runner, text):
    assert runner.send(text).count("?") == 1
    assert "knee injury" in runner.send("yes")


def test_a_check_in_takes_other_words_for_its_answers(runner):
    for text in ("/checkin", "slept badly", "poor"):
        runner.send(text)
    assert "sleep: poor, energy: low, soreness: very" in runner.send("very sore")


def test_help_explains_a_word_and_says_when_it_knows_none(runner):
    assert "An hour at threshold is 100" in runner.send("/help TSS")
    assert "no command" in runner.send("/help banana")


def test_pausing_says_how_to_resume(runner):
    assert "until you say resume" in runner.send("stop")
    assert "Paused: no" in runner.send("resume")


@pytest.mark.parametrize(("text", "minutes"), [("1 hr 5 felt awful", 65), ("1h5", 65), ("1h 3 times", 60)])
def test_a_lone_digit_after_hours_is_minutes_unless_it_counts_something(text, minutes):
    assert vocabulary.find_duration(text).value == minutes * 60


def test_onboarding_carries_on_after_a_command_and_through_typos(chat):
    for text in ("/start", "Sam", "miles"):
        chat.send(text)
    assert "How old are you?" in chat.send("/today")
    for text in ("34", "f", "180"):
        chat.send(text)
    assert "Sports: running" in chat.send("runing")
    assert "Experience: beginner" in chat.send("begginer")
    assert "max heart rate" in [chat.send(each) for each in ("10", "30 min", "none")][-1]
    assert "I'll estimate it" in chat.send("no")
    assert "hours a week" in chat.send("general fitness")
    assert "total for a whole week" in chat.send("90 min weekdays, 4h weekends")
