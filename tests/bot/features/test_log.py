import random
from datetime import date

import pytest

from coach.athlete.health import active_flags
from coach.language.log_text import read_account
from coach.ops.log import log_activity
from coach.records.base import CoachError
from tests.chat import activity


@pytest.fixture
def runner(chat):
    return chat.with_profile()


def logged(chat):
    return chat.athlete.transact(lambda context: context.activities.all())


def figures(one):
    km = one.distance_m and round(one.distance_m / 1000, 1)
    return one.sport, km, round(one.duration_s / 60), one.start.day, one.rpe


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("run 8k 45min easy", ("running", 8, 45, 4, None)),
        ("climbing 2h yesterday rpe 6", ("climbing", None, 120, 3, 6)),
        ("rnu 5 miles 42:10 hr 150", ("running", 8, 42, 4, None)),
        ("RUN8,5km45min", ("running", 8.5, 45, 4, None)),
        ("run 10k at 5:30/km in the sun", ("running", 10, 55, 4, None)),
        ("run 6x400m 50min 7/10", ("running", None, 50, 4, 7)),
        ("run 1h at marathon pace", ("running", None, 60, 4, None)),
        ("half marathon 1:45 saturday", ("running", 21.1, 105, 2, None)),
        ("bike 1 hr 45 50km", ("cycling", 50, 105, 4, None)),
        ("trail run 800m up 21k 2:30", ("running", 21, 150, 4, None)),
        ("swim 1500m 35", ("swimming", 1.5, 35, 4, None)),
        ("did 10k hilly 58 min", ("running", 10, 58, 4, None)),
        ("did 10k instead, 53 min", ("running", 10, 53, 4, None)),
        ("did 8k today, 42 min", ("running", 8, 42, 4, None)),
        ("did 8k in 45 min then yoga", ("running", 8, 45, 4, None)),
        ("ran 8 miles at 8:30 pace", ("running", 12.9, 68, 4, None)),
        ("ran 45 min at 5:00/km", ("running", 9, 45, 4, None)),
        ("10.2km 56:14 avg hr 149", ("running", 10.2, 56, 4, None)),
        ("ran 8k in 45 min, legs heavy from yesterday", ("running", 8, 45, 4, None)),
        ("instead of my run 40 min on the bike", ("cycling", None, 40, 4, None)),
    ],
)
def test_a_session_is_logged_however_it_is_typed(runner, words, expected):
    assert "Logged" in runner.send(f"/log {words}")
    assert [figures(one) for one in logged(runner)] == [expected]


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("ran 6x800 in 3:05 each", "How long"),
        ("ran 5x1k in 4:10", "How long"),
        ("ran 5k 30 min ago", "How long"),
        ("ran 10k with 40 min at tempo", "How long"),
        ("ran 8k, have to be at work in 30 min", "How long"),
        ("ran 5k in 25 min and 3k in 18", "no place"),
        ("ran 10k in 50 min at 6:30/km", "no place"),
        ("did thursday's run, 8k in 45 min", "no place"),
        ("ran 8k in 45 min, forgot to tell you yesterday", "no place"),
        ("did the run but stopped for 10 min", "no place"),
        ("did my run and 10 min of stretching", "no place"),
        ("ran 10k in 33 min", "much faster"),
        ("ran 5k in 70 min", "much slower"),
        ("ran 5 hours", "much longer"),
        ("did 40k in 80 min", "Which sport"),
        ("did 10k rollerblading 40 min", "the sport, or"),
    ],
)
def test_a_partial_or_implausible_reading_is_asked_about(runner, words, question):
    assert question in runner.send(f"/log {words}")
    assert logged(runner) == ()


def test_a_doubted_reading_is_shown_and_logged_after_a_yes(runner):
    assert "Running on Mon 4 Jan · 10 km · 33 min" in runner.send("ran 10k in 33 min")
    runner.send("yes")
    assert [figures(one) for one in logged(runner)] == [("running", 10, 33, 4, None)]


def test_an_unknown_sport_needs_one_yes(runner):
    runner.send("/log hurling 1h")
    assert logged(runner) == ()
    runner.send("yes")
    runner.send("/log hurling 30 min yesterday")
    assert [(one.sport, one.notes) for one in logged(runner)] == [("hurling", None)] * 2


def test_someone_who_runs_and_rides_is_asked_which(chat):
    assert "Which sport" in chat.with_profile(sports=["running", "cycling"]).send("did 15k in 70 min")


def test_a_fast_parkrun_is_a_race_that_brings_new_paces_and_a_jogged_one_is_not(runner):
    runner.tap("new_plan")
    runner.send("ran parkrun in 29:30 on saturday")
    runner.wait(days=1)
    assert "paces" in runner.send("ran parkrun in 21:12, new pb")
    assert [one.race for one in logged(runner)] == [False, True]


def test_the_half_on_race_day_is_the_goal_race(runner):
    runner.tap("new_plan")
    runner.go_to("2027-04-11T13:00:00+02:00")
    assert "the day you trained for" in runner.send("finished the half in 1:38:42")
    assert [(one.sport, one.duration_s, one.race) for one in logged(runner)] == [("running", 5922, True)]


def test_a_bare_distance_is_in_the_athletes_own_units(chat):
    assert "5 mi" in chat.with_profile(units="imperial").send("/log run 5 in 45min")
    assert figures(logged(chat)[0])[1] == 8


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("run 10k 20min", "too fast"),
        ("run 8k 45h", "too slow"),
        ("run 0k 30min", "more than zero"),
        ("run -5k 30min", "negative"),
        ("run 5k 30min rpe 14", "1, very easy, to 10"),
        ("run 5k 30min tomorrow", "has not come yet"),
        ("ran 5k and biked 20k in 90 min", "two sessions"),
    ],
)
def test_what_cannot_be_true_is_refused_with_its_cause(runner, words, cause):
    assert cause in runner.send(f"/log {words}")
    assert logged(runner) == ()


def test_a_missing_duration_is_asked_for_and_the_notes_flag_only_once(runner):
    assert "How long" in runner.send("/log run 5k knee hurts")
    runner.press("You misread me")
    runner.press("30 min")
    assert "Nothing is waiting" in runner.press("30 min")
    assert [figures(one) for one in logged(runner)] == [("running", 5, 30, 4, None)]
    assert runner.athlete.transact(active_flags) == ()


def test_an_answer_after_midnight_keeps_the_day_of_the_session(runner):
    runner.go_to("2027-01-04T23:58:00+01:00")
    runner.send("/log run 5k")
    runner.wait(minutes=5)
    runner.send("28")
    assert figures(logged(runner)[0]) == ("running", 5, 28, 4, None)


def test_the_question_about_duration_traps_nobody(runner):
    runner.send("/log run 5k")
    assert "not logged" in runner.send("how am I doing?")
    assert logged(runner) == ()


def test_undo_removes_the_entry(runner):
    runner.send("/log run 8k 45min")
    runner.press("Undo")
    assert logged(runner) == ()


def test_edit_and_delete_mean_the_session_just_logged(runner):
    runner.send("/log run 8k 45min")
    runner.send("/log yoga 30min yesterday")
    runner.send("/log edit 40 min")
    assert [figures(one)[2] for one in logged(runner)] == [40, 45]
    runner.send("/log delete")
    assert len(logged(runner)) == 2
    runner.send("yes")
    assert [one.sport for one in logged(runner)] == ["running"]


def test_corrections_to_a_recorded_activity_are_marked_as_the_athletes(runner):
    runner.add(activity("2027-01-03T09:00:00+01:00", surface="trail"))
    runner.send("/log edit yesterday run rpe 8 9k notes: windy")
    runner.send("/log edit date saturday")
    (run,) = logged(runner)
    assert (figures(run), run.surface, run.notes) == (("running", 9, 45, 2, 8), "trail", "windy")
    assert set(run.corrected) == {"rpe", "distance_m", "notes", "start"}


def test_a_workout_marked_done_twice_is_stored_once(runner):
    for _ in range(2):
        runner.call(log_activity, sport="running", duration_min=40, workout_id="w1")
    assert [(one.source, one.workout_id) for one in logged(runner)] == [("card", "w1")]


PIECES_TEXT = (
    "run|ride|swim|yoga|8k|0k|5 miles|45min|1h30|99:99|1:02:03|5:30/km|rpe|rpe 6|7/10|hr 999|-3|1e9|nan"
    "|9999999999km"
    "|yesterday|31 feb|03/04|99999 days ago|notes:|edit|delete|in|at|,|:|½|٣|²|İ|🏃|\n|500m up|6x400m|half|3"
)
PIECES = PIECES_TEXT.split("|")


def scrambles(count):
    dice = random.Random(7)
    for _ in range(count):
        yield dice.choice([" ", " ", ""]).join(dice.choices(PIECES, k=dice.randint(1, 6)))


def test_scrambled_words_are_read_or_refused_clearly():
    durations = []
    for text in scrambles(1500):
        try:
            durations.append(read_account(text, date(2027, 1, 4), "metric").duration_min)
        except CoachError as refusal:
            assert str(refusal)
    assert any(durations)


def test_scrambled_commands_get_a_reply_and_store_nothing_implausible(runner):
    for text in scrambles(80):
        assert runner.send(f"/log run {text}")
    assert logged(runner)
    assert all(60 <= one.duration_s <= 86_400 and one.start <= runner.clock.now() for one in logged(runner))


def test_pain_in_a_session_logged_weeks_late_holds_nobody_back(runner):
    assert "Logged" in runner.send("/log run 5k 30min 12 Dec knee hurt")
    assert runner.athlete.transact(active_flags) == ()


def test_the_edit_button_takes_notes_about_pain_and_lets_other_talk_pass(runner):
    runner.send("/log run 8k 45min")
    runner.press("Edit")
    assert runner.send("thanks") == "You're welcome."
    runner.press("Edit")
    assert "knee injury" in runner.send("notes: knee hurts")
    assert logged(runner)[0].notes == "knee hurts"


@pytest.mark.parametrize(
    "words",
    [
        "Yesterday 4k in 24 min in the morning and 6k in 33 min in the evening",
        "/log 4k in 24 min before work and 6k in 33 min after work yesterday",
    ],
)
def test_a_day_named_once_is_the_day_of_both_halves_of_a_double(runner, words):
    runner.send(words)

    assert sorted((each.start.day, each.distance_m) for each in logged(runner)) == [(3, 4000), (3, 6000)]
