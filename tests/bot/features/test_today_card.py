import re
from datetime import timedelta

import pytest

from coach.ops.plan import advised_plan
from coach.records.units import duration_text
from tests.coach.planning.adaptation.scenes import FRI, MONDAY, SUN, THU, TUE, did, go, on, pending, with_plan

WEEK = timedelta(weeks=1)


def test_the_card_gives_the_place_the_steps_the_reason_and_five_buttons(chat):
    card = go(with_plan(chat), TUE).send("/today")
    assert card.startswith("Tuesday 5 January · Build, week 1 of 3\n")
    assert re.search(r"· 45 min · about \d km", card)
    assert re.search(r"at \d:\d\d-\d:\d\d/km", card)
    assert "Why: " in card
    assert "Readiness" in card
    assert chat.labels == ["Done", "Move", "Easier", "Change", "Skip", "Send to watch"]
    assert len(card.splitlines()) <= 14


@pytest.mark.parametrize(
    ("profile", "first_step"),
    [
        ({"units": "imperial"}, r"40 min easy, \d+:\d\d-\d+:\d\d/mi$"),
        ({"intensity_metric": "hr"}, r"40 min easy, up to 149 bpm$"),
        ({"intensity_metric": "rpe"}, r"40 min easy, effort 3-4 of 10 \(.*/km\)$"),
        ({"recent_race": None, "max_hr": None}, r"40 min easy, up to about \d+ bpm \(effort 3-4 of 10\)$"),
    ],
)
def test_targets_follow_the_athletes_units_and_metric(chat, profile, first_step):
    assert re.search(first_step, with_plan(chat, **profile).send("/today thursday"), re.MULTILINE)


def test_a_rest_day_names_the_next_workout_and_a_commitment_is_no_rest_day(chat):
    with_plan(chat, other_sports=[{"sport": "climbing", "days": ["wednesday"], "duration_min": 90}])
    assert re.search(r"Rest day.*Next, tomorrow: .*45 min", chat.send("/today"), re.DOTALL)
    climbing = chat.send("/today wednesday")
    assert "Climbing, 1 h 30 min" in climbing
    assert "Rest day" not in climbing


def test_a_done_workout_is_ticked_off_and_leaves_nothing_to_do(chat):
    go(with_plan(chat), TUE).add(did(TUE, 50, rpe=7))
    assert re.search(r"✓ .*50 min \(planned 45 min\)", chat.send("/today"))
    assert "Done" not in chat.labels
    assert chat.cli("today", "--json").json["workouts"] == []


def test_with_no_plan_one_tap_makes_one(chat):
    assert "no plan yet" in chat.with_profile().send("/today")
    assert "Your new plan · Half marathon, Sunday 11 April" in chat.press("Make my plan")


def test_the_days_before_the_plan_race_day_and_after_each_have_their_card(chat):
    chat.with_profile(goal={"type": "10k", "date": "2027-02-14"}).cli("plan", "new")
    assert "starts on Monday 4 January" in go(chat, MONDAY - WEEK).send("/today")
    assert "Race day" in go(chat, "2027-02-14").send("/today")
    assert "Easier" not in chat.labels
    after = go(chat, "2027-02-15").send("/today")
    assert "easy until Thursday 18 February" in after
    assert after.count("?") == 1


def test_the_outline_counts_a_race_apart_from_its_weeks_training(chat):
    last_week = chat.with_profile().cli("plan", "new", "--json").json["weeks"][-1]
    minutes = sum(each["duration_min"] for each in last_week["workouts"] if each["kind"] != "race")
    assert re.search(rf"5 Apr: {duration_text(minutes)} · \d+ km · plus Race", chat.send("/plan"))


def test_the_json_has_the_promised_keys(chat):
    today = go(with_plan(chat), TUE).cli("today", "--json").json
    assert today.keys() >= {"date", "workouts", "reasons", "suggestions"}
    promised = {
        "date",
        "sport",
        "kind",
        "hard",
        "duration_min",
        "easy_min",
        "distance_km",
        "load",
        "status",
        "steps",
    }
    assert today["workouts"][0].keys() >= promised
    shown = chat.cli("plan", "show", "--json").json
    assert shown.keys() >= {"goal", "warnings", "weeks"}
    assert shown["weeks"][0]["workouts"][0] == today["workouts"][0]


def test_the_week_shows_done_against_missed_and_any_week_opens(chat):
    go(with_plan(chat), FRI).add(did(TUE, rpe=7))
    week = chat.send("/week")
    assert re.search(r"Tue 5: ✓.*Thu 7: ✗.*Fri 8 \(today\): Easy run", week, re.DOTALL)
    assert "Planned: 3 h 15 min" in week
    assert "Done: 45 min" in week
    chat.send("/plan")
    assert chat.press("Wk 3") == chat.send("/week 3")
    assert "weeks 1 to 3" in chat.send("/week 9")


def test_a_calf_history_comes_up_with_hills_and_not_before(chat):
    with_plan(chat, week={1: ("hills", 45), 3: ("easy", 40)}, injury_history="calf strain last autumn")
    assert "calf" in chat.send("/tomorrow")
    assert "calf" not in chat.send("/today thursday")


def test_a_fever_empties_the_days_until_recovery_and_the_return_is_gentle(chat):
    go(with_plan(chat), TUE).send("I have a fever")
    assert chat.cli("today", "--json").json["workouts"] == []
    assert "No training until" in chat.send("/today")
    assert "Train anyway" not in chat.labels
    assert "Rest (was Easy run" in chat.send("/week")
    assert "must stay free" in chat.send("/move tuesday to wednesday")
    assert "Have you recovered?" in go(chat, FRI, "09:00").send("/today")
    go(chat, MONDAY + WEEK).send("/recovered")
    assert on(chat, TUE + WEEK) == [("easy", 20)]
    assert "easing back in" in chat.send("/tomorrow")
    assert on(chat, SUN + WEEK)[0][1] < 70


def test_an_injury_means_rest_then_easy_and_an_override_brings_the_workout_back(chat):
    with_plan(chat).send("my knee hurts")
    assert "Easy only" in go(chat, TUE).send("/today")
    assert on(chat, TUE) == [("easy", 20)]
    chat.press("Train anyway")
    chat.send("yes")
    assert on(chat, TUE) == [("threshold", 45)]


def test_a_gap_in_the_log_is_taken_for_time_off_until_the_athlete_says_otherwise(chat):
    card = go(with_plan(chat), TUE + WEEK).send("/today")
    assert on(chat, TUE + WEEK) == [("easy", 20)]
    assert "newest data is 9 days old" in card
    assert card.count("?") == 1
    chat.press("I kept training")
    assert on(chat, TUE + WEEK) == [("threshold", 45)]


def test_after_a_week_away_comes_half_then_three_quarters_then_the_plan(chat):
    with_plan(chat).send("/away monday to sunday")
    assert [on(chat, day) for day in (TUE, THU)] == [[], []]
    assert [on(chat, day + WEEK) for day in (TUE, SUN)] == [[("easy", 20)], [("long", 50)]]
    assert on(chat, THU + 2 * WEEK) == [("easy", 40)]


def test_a_spike_with_very_low_readiness_is_rest_at_once(chat):
    with_plan(chat).add(*(did(MONDAY - timedelta(days=ago), 180, "cycling", rpe=7) for ago in range(4)))
    go(chat, TUE).send("/today")
    assert on(chat, TUE) == []
    assert pending(chat) == ()
    chat.press("Train anyway")
    chat.send("yes")
    assert on(chat, TUE) == [("threshold", 45)]


@pytest.mark.parametrize(
    ("change", "note"),
    [
        ({"goal": {"type": "10k"}}, "goal has changed"),
        ({"constraints": {"rest_days": ["tuesday"]}}, "outside the limits"),
    ],
)
def test_a_plan_that_no_longer_fits_the_profile_says_so(chat, change, note):
    go(with_plan(chat), TUE).with_profile(**{"goal": {"type": "general_fitness"}} | change)
    assert note in chat.send("/today")
    assert "Make a new plan" in chat.labels


def test_a_month_off_brings_the_offer_of_a_new_plan(chat):
    assert "a new plan will suit you" in go(with_plan(chat, weeks=8), TUE + 5 * WEEK).send("/today")


def test_a_crowded_card_keeps_the_main_buttons_and_more_brings_the_rest(chat):
    chat.with_profile(sports=["running", "cycling"], constraints={"doubles": True}).send("/plan new")
    day = next(each for each in chat.call(advised_plan).workouts if each.sport == "running").date
    chat.go_to(f"{day}T08:00+01:00")
    chat.send("/add today ride 30 min")

    chat.send("/today")
    assert sorted(chat.labels) == [f"{a} {b}" for a in ("Done", "More", "Skip") for b in ("ride", "run")]
    chat.press("More run")
    assert chat.labels[1:] == ["Move run", "Easier run", "Change run", "Skip run", "Send run to watch"]
    chat.press("Done run")
    assert "is done or has changed" in chat.press("More run")
