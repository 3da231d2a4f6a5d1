"""Sentences that need the plan or the log to be read, and the figures on their buttons."""

import shutil

import pytest

from tests.chat import Chat

NOW = "2027-01-04T19:00:00+01:00"


@pytest.fixture(scope="module")
def planned(tmp_path_factory):
    data = tmp_path_factory.mktemp("planned") / "data"
    days = {"min_run_days_per_week": 3, "max_run_days_per_week": 3}
    chat = Chat(data, now=NOW)
    chat.with_profile(constraints=days | {"rest_days": ["monday", "wednesday", "friday", "saturday"]})
    chat.tap("new_plan")
    for line in ("/change tuesday hills 45 min", "/change thursday easy 40 min", "/change sunday 60 min"):
        if "Plan changed" not in chat.send(line) and "Do it anyway" in chat.labels:
            chat.press("Do it anyway")
    return data


@pytest.fixture
def runner(planned, tmp_path):
    """On Monday 4 January, with hills on Tuesday, 40 min on Thursday and an hour's long run on Sunday."""
    return Chat(shutil.copytree(planned, tmp_path / "data"), now=NOW)


def logged(chat):
    found = chat.cli("activities", "--json").json
    return [(each["date"], each["sport"], each["distance_m"], each["duration_s"]) for each in found]


@pytest.mark.parametrize(
    ("text", "sessions"),
    [
        ("5k this morning 27:30", [("2027-01-04", "running", 5000, 1650)]),
        ("45 mins of weights yesterday", [("2027-01-03", "strength", None, 2700)]),
        ("Distance 10.02 km Time 54:48 Pace 5:28 HR 152", [("2027-01-04", "running", 10020, 3288)]),
        ("ran 5k in 29 min on new year's day", [("2027-01-01", "running", 5000, 1740)]),
        (
            "ran 5k in 29 min on sat and swam 30 min on sun",
            [("2027-01-02", "running", 5000, 1740), ("2027-01-03", "swimming", None, 1800)],
        ),
    ],
)
def test_a_report_whose_figures_all_have_a_role_is_logged(runner, text, sessions):
    runner.send(text)
    assert logged(runner) == sessions


def test_what_only_looks_like_a_report_is_not_logged(runner):
    for text in (
        "today 8k @ 5:30",
        "no 5k in 27 min this morning",
        "should be 10k in 55 min today",
        "commute was 40 min this morning",
        "5k in 25 min now",
        "dad 5k in 31 min yesterday",
    ):
        runner.send(text)
    assert logged(runner) == []


def test_one_tap_logs_two_sessions_once(runner):
    runner.send("sat 5k in 29 min, sun 6k in 35 min")
    action = runner.buttons[0].action
    runner.tap(action)
    runner.tap(action)
    assert [each[0] for each in logged(runner)] == ["2027-01-02", "2027-01-03"]


def test_a_button_has_the_figure_and_the_day_that_were_meant(runner):
    for text, label in {
        "last Tuesday's run never synced: 9 km, 50 minutes": "Log it: run, 9 km, 50 min, Tue 29 Dec",
        "meant to do 10 but only managed 6k, 35 min": "Log it: 6 km, 35 min",
        "got round 10k in 53 this morning despite the wind": "Log it: 10 km, 53 min",
        "track, 6x800 in 3:15 with 400 jog, 12k total in 61 min": "Log it: run, 12 km, 1 h 1 min",
        "6.4km 36m12s": "Log it: 6.4 km, 36:12",
        "7 is too early for the ping, make it 9": "Daily message at 09:00",
        "make my reminder quarter to seven": "Daily message at 06:45",
        "any chance of metric units": "Use km",
        "maybe 10 min less on thursday": "Cut Thu 7 Jan to 30 min",
        "only have 30 min thursday, need something shorter": "Cut Thu 7 Jan to 30 min",
        "call me Jo": "Call me Jo",
        "club 10k yesterday, 51:07 gun time": "Log it: 10 km, 51:07, Sun 3 Jan",
        "two runs today: 5k in 28 before work and 7k in 40 tonight": (
            "Log it: run, 5 km, 28 min + run, 7 km, 40 min"
        ),
        "3k warm up, 4k tempo, 2k cool down, 48 min total": "Log it: 9 km, 48 min",
        "back at it, 6km 33.20": "Log it: 6 km, 33:20",
        "run commute 7k 39:10 in the rain": "Log it: run, 7 km, 39:10",
        "move the long run to the monday": "Move Sun 10 Jan to Mon 11 Jan",
        "move sunday to the following friday": "Move Sun 10 Jan to Fri 15 Jan",
        "scrap the marathon, i want to do a 10k on 7 march in 50 min": "New goal: 10k in 50 min on Sun 7 Mar",
        "rhr 62 this morning, resting hr is usually lower": "Check in: sleep, energy, soreness",
    }.items():
        runner.send(text)
        assert label in runner.labels, text


def test_no_button_offers_what_the_words_rule_out(runner):
    for text, unwanted in {
        "my husband ran 15k in 70 min yesterday": "Log",
        "if I ran 5k in 21:30 what would my half be?": "Log",
        "the club is doing 12k at 5:30 pace on Wednesday": "Log",
        "8k in 45 min the other day": "Log it",
        "almost went out for a 5k but it was raining": "Log",
        "6h sleep and resting hr was 60 this morning": ("Log", "Change it"),
        "mv sat run to fri": "Move today",
        "work trip tomorrow and wednesday, no time to train": "Move Tue 5 Jan to",
        "I want to aim for 1:42 in the half": "Set my swim",
        "slept 4 hours, baby was up": "Check in: slept well",
        "I'll do 10k in an hour on Saturday": "Do it anyway",
    }.items():
        runner.send(text)
        assert not any(label.startswith(unwanted) for label in runner.labels), text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("bin the hills this week", "Tue 5 Jan: Hill repeats, 45 min → rest"),
        ("how many hill reps am I doing", "Tuesday 5 January"),
        ("what are strides", "Strides are"),
        ("knock 15 mins off Thursday", "→ Easy run, 25 min"),
        ("add 1km to the long run", "Sun 10 Jan: Long run, 1 h → Long run, 1 h "),
        ("/change sunday 10k in an hour", "10 km at 6:00/km"),
        ("/change sunday 10k in under 1h05", "10 km at 6:30/km"),
        ("what happens if I take 2 weeks off", "half as long"),
        ("can i run every day", "keep a day between runs"),
        ("is walking ok", "Walking is fine"),
        ("should i eat first", "For an easy hour"),
        ("splits for 1:50", "Target 1:50:00"),
        ("new target: sub 2", "in 2:00:00"),
        ("halve the long run", "run, 30 min"),
        ("no hard stuff this week", "Tue 5 Jan: Hill repeats, 45 min → Easy run"),
        ("what pace is 10 km in 48 minutes", "4:48/km"),
        ("how long is 10 miles at 8:00/mi", "1:20:00"),
        ("compare last week with the one before", "21 to 27 Dec 2026"),
        ("can I have the plan in my calendar", "add your plan to a calendar"),
    ],
)
def test_a_plain_request_is_answered_at_once(runner, text, answer):
    assert answer in runner.send(text)


def test_a_week_loses_its_intensity_first_and_then_time(runner):
    assert "Sun 10 Jan" not in runner.send("make this week easier")
    assert "Sun 10 Jan" in runner.send("make this week easier")


def test_two_days_are_skipped_at_once(runner):
    answer = runner.send("cancel tuesday and thursday")
    assert "Tue 5 Jan: Hill repeats, 45 min → rest" in answer
    assert "Thu 7 Jan: Easy run, 40 min → rest" in answer


def test_a_yes_presses_the_only_button_offered(runner):
    runner.send("bring the easy run forward to friday")
    assert "Friday 8 January is a rest day" in runner.send("yes")


def test_knackered_rates_only_a_session_that_was_just_logged(runner):
    runner.send("ran 5k in 30 min")
    runner.go_to("2027-01-05T08:00:00+01:00")
    assert "Effort" not in runner.send("knackered")
    runner.send("ran 6k in 35 min")
    assert "Effort 8/10" in runner.send("knackered")


def test_a_goal_in_everyday_words_has_none_left_over(runner):
    assert "did not use" not in runner.send("signed up for a full marathon on 25 April, let's train for it")
