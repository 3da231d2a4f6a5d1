"""Questions, second thoughts and news, typed with no model."""

import pytest

from tests.chat import activity

CLIMBING = {"sport": "climbing", "days": ["monday", "wednesday"], "duration_min": 120, "hard": True}


def logged(chat, *keys):
    return [tuple(each[key] for key in keys) for each in chat.cli("activities", "--json").json]


def test_questions_about_the_log_are_answered_from_it(chat):
    chat.with_profile().add(
        activity("2026-12-20T08:00Z", 90, distance_m=15_000),
        activity("2027-01-02T08:00Z", 30, distance_m=5000),
        activity("2027-01-03T08:00Z", 120, "climbing"),
    )
    assert "Run: 2 sessions, 2 h, 20 km" in chat.send("how many km have i run")
    assert "Run: 1 session, 30 min, 5 km" in chat.send("How far did I run this month?")
    assert "Climbing: 1 session" in chat.send("how often did I climb in January")
    assert "Climbing, 2 h" in chat.send("what did i do yesterday")
    assert "Longest first:\nSun 20 Dec 2026" in chat.send("whats my longest run")


def test_a_session_is_put_right_in_the_next_breath_but_not_later(chat):
    chat.with_profile().send("ran for half an hour")
    chat.send("5.2 km")
    chat.send("oops it was 35 mins")
    chat.send("5")
    chat.send("rpe 3")
    assert "Is that a session" in chat.send("8k in 45 min")
    chat.wait(hours=2)
    chat.send("actually 50 min")
    assert logged(chat, "duration_s", "distance_m", "rpe") == [(2100, 5200, 3)]


def test_the_day_and_the_sport_are_put_right_too(chat):
    for text in ("ran 3k in 30 min", "that was yesterday", "no it was a walk", "avg hr 110", "no ride today"):
        chat.with_profile().send(text)
    assert logged(chat, "date", "sport", "avg_hr") == [("2027-01-03", "walking", 110)]


def test_a_bad_day_gets_the_ways_out_and_changes_nothing_by_itself(chat):
    chat.with_profile().tap("new_plan")
    assert "Long run" in chat.send("when is my next long run")
    chat.go_to(f"{chat.cli('plan', 'show', '--json').json['weeks'][0]['workouts'][0]['date']}T08:00:00+01:00")
    chat.send("dont feel like it")
    assert chat.labels == ["Move today", "Skip today", "Make today easier"]
    chat.send("done")
    chat.send("5.5 km in 33:10")
    assert logged(chat, "duration_s", "distance_m") == [(1990, 5500)]
    assert "for good?" in chat.send("undo")


def test_a_race_ahead_is_offered_as_the_goal_or_a_tune_up(chat):
    chat.with_profile().tap("new_plan")
    chat.send("i have a 10k on march 7")
    assert "Other races: 10k" in chat.press("A tune-up")
    assert "Goal: 10k on Sunday 7 March" in chat.press("New goal: 10k on Sun 7 Mar")


def test_delete_that_asks_first(chat):
    chat.with_profile().send("lifted for an hour")
    assert "for good?" in chat.send("delete that")
    chat.send("ya")
    assert logged(chat, "id") == []


def test_a_report_with_no_figures_is_asked_for_them(chat):
    chat.with_profile()
    for text in ("I ran yesterday but forgot to log it", "yes", "6k", "35 min"):
        chat.send(text)
    assert logged(chat, "date", "duration_s", "distance_m") == [("2027-01-03", 2100, 6000)]


def test_figures_alone_are_a_run_for_someone_who_only_runs(chat):
    chat.with_profile(units="imperial").send("2 miles 24:30")
    assert "Running on Mon 4 Jan · 2 mi" in chat.press("Log it: 2 mi")
    assert "2 mi · 26 min" in chat.send("i ran 2m in 26m")
    assert "4 mi · 38 min" in chat.send("ran 4 @ 9:30")
    assert "Notes" not in chat.send("/log trail run 5.5 mi 1:05 900ft")
    assert "run 5 mi" in chat.send("/log")


def test_two_days_in_one_sentence_are_not_logged_as_one(chat):
    assert "two sessions" in chat.with_profile().send("climbed 5h on saturday and 4h on sunday")
    assert "Logged" in chat.send("ran 8k in 45 min today, 2 min faster than yesterday")


@pytest.mark.parametrize(
    ("units", "typed", "shown"),
    [
        ("imperial", "1650 yards", "1,650 yd"),
        ("imperial", "750m", "750 m"),
        ("imperial", "1 mile", "1,760 yd"),
        ("metric", "1.5k", "1,500 m"),
    ],
)
def test_a_swim_is_shown_in_yards_or_metres(chat, units, typed, shown):
    assert chat.with_profile(units=units).send(f"/log swim {typed} 35 min").count(shown) == 2
    assert f"Swim, 35 min, {shown}" in chat.send("/today")


def test_a_yes_takes_the_days_away_and_coming_back_ends_them(chat):
    chat.with_profile().tap("new_plan")
    chat.send("in vegas jan 5-6")
    assert "Away from Tuesday 5 January to Wednesday 6 January" in chat.send("yes")
    chat.wait(days=1)
    chat.send("im back")
    assert "No more days away" in chat.press("Cancel my days away")


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("i cant do thursdays anymore", "Days off: Thu, Fri"),
        ("I want to run 3 times a week", "Runs a week: 3"),
        ("can i run 5 days a week", "Runs a week: 5"),
        ("I can do 12 hours a week now", "Hours a week: up to 12 h"),
        ("my LTHR is 162", "162 bpm"),
        ("ramp test today: best minute 320", "FTP: 240 W (estimate)"),
        ("I now climb Tue and Thu", "climbing Tue, Thu (2 h, hard)"),
        ("I stopped climbing", "Other sports: none"),
    ],
)
def test_news_about_the_athlete_changes_the_profile_after_a_yes(chat, text, change):
    chat.with_profile(other_sports=[CLIMBING], constraints={"rest_days": ["friday"]})
    assert change in chat.send(text)
    assert change not in chat.send("/profile")
    assert change in chat.press("Change it")


def test_a_fixed_day_of_another_sport_is_logged_with_one_tap_and_only_once(chat):
    chat.with_profile(other_sports=[CLIMBING]).tap("new_plan")
    assert "Logged: Climbing, 2 h" in chat.press("Log climbing")
    assert "already logged" in chat.press("Log climbing")
    assert logged(chat, "sport", "duration_s", "date") == [("climbing", 7200, "2027-01-04")]


def test_an_old_activity_shows_its_year_and_is_not_asked_about(chat):
    chat.with_profile().add(activity("2013-08-16T08:00Z"))
    review = chat.send("/last")
    assert "Friday 16 August 2013" in review
    assert "?" not in review


def test_the_card_and_the_status_give_the_same_advice(chat):
    chat.with_profile().add(*(activity(f"2026-12-{day:02}T08:00Z") for day in range(1, 31, 2)))
    chat.tap("new_plan")
    chat.go_to(f"{chat.cli('plan', 'show', '--json').json['weeks'][0]['workouts'][0]['date']}T08:00:00+01:00")
    advice = next(line for line in chat.send("/today").splitlines() if line.startswith("Readiness"))
    assert "primed: train as planned" in advice
    assert advice in chat.send("/status")


def test_the_intensity_split_says_when_it_leaves_other_sports_out(chat):
    chat.with_profile().add(activity("2027-01-02T08:00Z"), activity("2027-01-03T08:00Z", 120, "climbing"))
    assert "Intensity of runs and rides: " in chat.send("/status")


@pytest.mark.parametrize("estimated", [[], ["ftp"]])
def test_the_card_says_when_its_watts_rest_on_an_estimate(chat, estimated):
    rider = {"sports": ["cycling"], "primary_sport": "cycling", "goal": {"type": "ftp"}, "ftp": 220}
    chat.with_profile(**rider, current_weekly_run_km=None, estimated=estimated).tap("new_plan")
    card = chat.send("when is my next ride")
    assert " W" in card
    assert ("estimated FTP" in card) == bool(estimated)


def test_signing_up_for_a_ride_proposes_it_as_the_goal(chat):
    chat.with_profile(sports=["cycling", "running"], ftp=240, units="imperial")
    answer = chat.send("signed up for a 100 mile gravel race on June 5")
    assert "cycling event of 100 mi on Saturday 5 June" in answer


def test_rest_does_not_lead_to_a_reset(chat):
    chat.with_profile().send("rest sounds tempting")
    assert "Skip a workout" in chat.labels
    assert not any(button.action.startswith("/reset") for button in chat.buttons)
