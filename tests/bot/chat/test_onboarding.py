import random
from datetime import date, timedelta

import pytest

from bot.chat.onboarding import flow
from coach.ops.onboarding import current_draft
from coach.records.activity import StreamSummary
from tests.chat import Chat, activity

RUNNER = (
    "/start", "Sam", "miles", "I'm 29 and 160 lb", "female", "running", "beginner", "12", "40 min",
    "5k 28:00", "don't know", "10k on 11 April", "3-4", "Mon and Fri", "3", "45, 90", "none", "Sunday",
    "Denver", "no",
)  # fmt: skip
RIDER = ("/start", "Ana", "km", "34", "skip", "70", "cycling", "advanced")


def say(chat, *messages):
    return [chat.send(message) for message in messages][-1]


def skip_to_the_review(chat):
    for _ in range(30):
        if "Here is what I have" in (reply := chat.send("skip")):
            return reply
    raise AssertionError(reply)


def profile(chat):
    return chat.cli("profile", "show", "--json").json


def test_a_runner_in_miles_ends_with_a_profile_a_plan_and_todays_card(chat):
    review = say(chat, *RUNNER)
    assert "Weekly distance: 12 mi" in review
    assert "Max HR: 191 bpm (estimate, +/- 10)" in review
    ending = chat.press("Looks right")
    assert "FIT, TCX or GPX" in ending
    assert "Monday 4 January" in chat.replies[-1].text
    saved = profile(chat)
    assert (saved["current_weekly_run_km"], saved["weight_kg"], saved["estimated"]) == (
        19.3,
        72.6,
        ["max_hr"],
    )
    assert chat.cli("plan", "show", "--json").json["weeks"][-1]["workouts"][-1]["date"] == "2027-04-11"


def test_only_what_applies_is_asked(chat):
    asked = " ".join(chat.send(message) for message in (*RIDER, *["skip"] * 8))
    assert "FTP" in asked
    assert "runs a week" not in asked
    assert "recent race" not in asked


@pytest.mark.parametrize(("best_20min_w", "ftp"), [(None, 245), (300, 285)])
def test_an_unknown_ftp_comes_from_recent_rides_or_else_from_weight(chat, best_20min_w, ftp):
    chat.add(
        activity(
            "2026-12-20T10:00+01:00", sport="cycling", streams=StreamSummary(best_20min_power_w=best_20min_w)
        )
    )
    say(chat, *RIDER)
    chat.press("Don't know")
    assert f"FTP: {ftp} W (estimate)" in skip_to_the_review(chat)


def test_a_rider_with_no_power_meter_gets_no_ftp(chat):
    say(chat, *RIDER)
    chat.press("No power meter")
    assert "FTP" not in skip_to_the_review(chat)


def test_back_goes_through_the_earlier_questions(chat):
    assert "How old" in say(chat, "/start", "Sam", "km", "43", "female", "back", "back")
    assert "weigh" in chat.send("34")
    assert "Age: 34" in skip_to_the_review(chat)


def test_a_minor_is_refused_kindly_and_nothing_of_theirs_is_kept(chat):
    assert "only coach adults" in say(chat, "/start", "Robin", "km", "16")
    assert all("adults" in chat.send(attempt) for attempt in ("skip", "back", "/start", "yes"))
    assert not any(b"Robin" in path.read_bytes() for path in chat.athlete.folder.root.rglob("*.yaml"))
    assert "call you" in chat.send("36")


def test_it_resumes_after_a_restart_and_after_a_command(chat):
    say(chat, "/start", "Sam", "km")
    restarted = Chat(chat.settings.data)
    assert "/today" in restarted.send("/help")
    assert "Part 1 of 4 · How old" in restarted.send("/start")
    assert "gender" in restarted.send("34")


def test_old_buttons_change_nothing(chat):
    say(chat, *RUNNER)
    assert "nothing changed" in chat.press("Km")
    chat.send("yes")
    before = profile(chat)
    assert "already set up" in chat.press("Looks right")
    assert "already set up" in chat.press("Male")
    assert profile(chat) == before
    assert before["units"] == "imperial"


def test_the_review_takes_corrections_in_words_and_by_buttons(chat):
    assert "Weight: 155 lb" in say(chat, *RUNNER, "weight 155")
    for label in ("Change something", "Fitness", "Max HR"):
        chat.press(label)
    assert "Max HR: 195 bpm\n" in chat.send("195")


def test_answers_that_leave_no_plan_cannot_be_confirmed(chat):
    assert "no day to run" in say(chat, *RUNNER, "runs 0")
    assert "Looks right" not in chat.labels
    assert "no day to run" in chat.send("yes")
    assert "all set" in say(chat, "runs 3", "yes")


def test_extras_are_behind_one_offer(chat):
    review = say(chat, *RUNNER[:-1], "yes", "55:00", "skip", "shin splints in 2019", "done")
    assert "in 55:00" in review
    assert "Injuries: shin splints in 2019" in review


def test_a_health_notice_is_not_taken_for_an_answer(chat):
    say(chat, "/start", "chest pain")
    assert "call you" in chat.send("/start")


def test_starting_over_keeps_the_profile_until_the_end_and_skipping_ends_it(chat):
    say(chat.with_profile(), "/start over", "Other")
    chat.run(flow.skip)
    assert "Welcome back, Runner" in chat.send("/start")


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 16))])
def test_careless_answers_never_trap_anyone(chat, seed):
    chance = random.Random(seed)
    pool = [
        *RUNNER,
        *RIDER,
        "back",
        "skip",
        "",
        "?",
        "0",
        "-1",
        "x" * 5000,
        "yes",
        "climbing and running",
        "/profile",
    ]
    for _ in range(60):
        pressed = chat.buttons and chance.random() < 0.3
        setup = [button for button in chat.buttons if button.action.startswith("setup")]
        assert chat.press(chance.choice(setup).label) if pressed and setup else chat.send(chance.choice(pool))
    assert sum(path.stat().st_size for path in (chat.athlete.folder.root / "chat").glob("*.yaml")) < 50_000
    for message in ("/start", "40", "/profile runs 3", *["skip"] * 35):
        chat.send(message)
    assert chat.cli("plan", "show", "--json").json["weeks"]


@pytest.mark.parametrize("time", ["sub 1:45", "under 1:45", "in 1:45"])
def test_a_time_to_beat_given_out_of_turn_is_a_goal_and_no_result(chat, time):
    say(chat, "/start", "Sam", "km", f"half marathon on 11 April {time}")
    skip_to_the_review(chat)
    chat.press("Looks right")
    saved = profile(chat)
    assert saved["recent_race"] is None
    assert (saved["goal"]["date"], saved["goal"]["target_time_s"]) == ("2027-04-11", 6300)


@pytest.mark.parametrize(
    "result",
    [
        "I ran a 10k in under 50 min",
        "10k on 15 November in 50:00",
        "10k on 11 April 2026 in 50:00",
        "ran 10k on 11 April in 50:00",
        "10k in 50:00 on Sunday",
        "10k in 50:00 on Tuesday",
    ],
)
def test_a_time_that_was_run_stays_a_result_when_given_out_of_turn(chat, result):
    say(chat, "/start", "Sam", "km", result)
    skip_to_the_review(chat)
    chat.press("Looks right")
    assert profile(chat)["recent_race"]["time_s"] == 3000


TO_THE_WEEKLY_DISTANCE = RUNNER[:7]


@pytest.mark.parametrize("skipped", [0, 3])
def test_a_goal_given_to_another_question_is_the_goal_and_that_question_stays(chat, skipped):
    asked = say(chat, *TO_THE_WEEKLY_DISTANCE, *["skip"] * skipped).splitlines()[-1].partition(" · ")[2]
    reply = chat.send("half marathon dec 14th, sub 1:40")
    assert "Goal: half marathon on Tuesday 14 December 2027, in 1:40:00" in reply
    assert reply.endswith(asked)


def test_a_race_with_no_distance_is_asked_about_and_keeps_its_day_and_time(chat):
    assert "How far" in say(chat, *RUNNER[:11], "Boston April 19, sub 2:55")
    assert "marathon on Monday 19 April 2027, in 2:55:00" in chat.press("Marathon")


def test_a_partial_reading_is_kept_only_after_a_yes(chat):
    assert 'could not place "50"' in say(chat, *RUNNER[:10], "190 max 50 resting")
    assert chat.athlete.transact(current_draft).profile.max_hr is None
    assert "Max HR: 190 bpm" in chat.press("Yes")


def test_an_unknown_sport_needs_a_yes(chat):
    assert 'I don\'t know "sepak"' in say(chat, *RUNNER[:5], "running and sepak")
    assert "Sports: running, sepak" in chat.send("yes")


@pytest.mark.parametrize(("weeks", "is_asked"), [(4, False), (1, True)])
def test_weekly_distance_is_not_asked_for_once_an_import_shows_it(chat, weeks, is_asked):
    for each in ("/start", "Sam", "km", "34", "f", "60kg", "running", "intermediate"):
        question = chat.send(each).splitlines()[-1]
    days = [date(2027, 1, 3) - timedelta(days=back) for back in range(7 * weeks) if back % 7 in (0, 2, 4)]
    table = "Date,Sport,Distance (km),Duration\n" + "".join(f"{day},Run,10,0:55:00\n" for day in days)

    assert (question in chat.upload("log.csv", table.encode())) == is_asked
    profile = current_draft(chat.athlete.read_only()).profile
    assert profile.current_weekly_run_km == (None if is_asked else pytest.approx(30))
