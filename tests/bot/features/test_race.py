import io
from datetime import datetime

import fitparse
import pytest

from bot.sentences.commands import command_for
from coach.ops.notes import coaching_note, topics
from coach.ops.plan import new_plan
from coach.training.fuel import race_fuel, session_fuel
from tests.builders.fit import fit_file, run
from tests.builders.xml import route_file
from tests.chat import activity

MARATHON = {"type": "marathon", "date": "2027-01-31", "target_time_s": 4 * 3600}
TEN_K = {"type": "10k", "date": "2027-01-10", "target_time_s": 2800}
RIDER = {"primary_sport": "cycling", "ftp": 220, "current_weekly_run_km": None, "recent_race": None}


def hill(km):
    return 100 + 30 * max(0, km - 7)


def planned(chat, **profile):
    chat.with_profile(**profile).call(new_plan)
    return chat


def plan_of(chat, *flags):
    return chat.cli("race", "--json", *flags).json


def watch_steps(chat):
    [file] = chat.replies[-1].attachments
    return [
        each.get_values() for each in fitparse.FitFile(io.BytesIO(file.content)).get_messages("workout_step")
    ]


@pytest.mark.parametrize(
    ("own_s", "target_s", "said"),
    [
        (None, 2820, "That is my prediction"),
        (2800, 2800, "That is your own target"),
        (2400, 2820, "Your target of 40:00 is faster than your likely range"),
        (3300, 3300, "You could go faster: I predict 47:00"),
    ],
)
def test_the_target_and_its_reason(chat, own_s, target_s, said):
    plan = plan_of(chat.with_profile(goal=TEN_K | {"target_time_s": own_s}))
    assert (plan["predicted_s"], plan["target_s"], plan["splits"][-1]["elapsed_s"]) == (
        2820,
        target_s,
        target_s,
    )
    assert set(plan["splits"][0]) == {"end_km", "pace_s_per_km", "power_w", "ascent_m", "elapsed_s"}
    assert said in chat.cli("race").out


def test_splits_are_by_the_mile_for_one_who_uses_miles(chat):
    plan = plan_of(chat.with_profile(goal=MARATHON, units="imperial"))
    assert (len(plan["splits"]), plan["splits"][0]["end_km"]) == (27, 1.6093)


def test_with_no_result_there_are_no_invented_splits(chat):
    chat.with_profile(goal=TEN_K | {"target_time_s": None}, recent_race=None)
    assert "go by feel" in chat.send("/race")
    assert (plan_of(chat)["target_s"], plan_of(chat)["splits"]) == (None, [])
    assert plan_of(chat, "--time", "55:00")["target_s"] == 3300


def test_a_route_becomes_the_course_of_the_plan_the_card_and_the_watch(chat):
    planned(chat, goal=TEN_K)
    assert "Is it your race's course?" in chat.upload("hill.gpx", route_file(10, hill))
    assert "Main climbs\n7.0 to 10 km" in chat.send("yes")
    assert chat.replies[-1].attachments[0].content.startswith(b"\x89PNG")
    plan = plan_of(chat)
    assert plan["target_s"] > 2900
    assert plan["splits"][8]["pace_s_per_km"] / plan["splits"][3]["pace_s_per_km"] == pytest.approx(
        1.121, abs=0.002
    )
    chat.press("Send to watch")
    steps = watch_steps(chat)
    assert sum(step["duration_distance"] for step in steps) == 10_000
    assert "Target 48:48" in chat.send("/today sunday")
    chat.press("Send to watch")
    speeds = [[step["custom_target_speed_low"] for step in each] for each in (steps, watch_steps(chat))]
    assert speeds[0] == speeds[1]
    chat.press("Remove the course")
    assert plan_of(chat)["target_s"] == 2800


def test_an_old_button_does_not_take_a_newer_route(chat):
    chat.with_profile(goal=TEN_K).upload("one.gpx", route_file(10, hill))
    first = chat.buttons[0].action
    chat.upload("two.gpx", route_file(5, hill))
    assert "another route since" in chat.tap(first)


def test_a_recording_that_was_asked_for_as_the_course_is_not_logged(chat):
    chat.with_profile(goal=TEN_K).send("/race 10k")
    chat.press("Add the course")
    assert "has its course" in chat.upload("last_year.fit", fit_file(run(50)))
    assert not chat.athlete.read_only().activities.all()
    chat.upload("today.fit", fit_file(run(30)))
    assert len(chat.athlete.read_only().activities.all()) == 1


def test_a_ride_has_watts_and_its_time_is_predicted(chat, tmp_path):
    chat.with_profile(**RIDER, goal={"type": "cycling_event", "date": "2027-05-02", "distance_km": 60})
    (course := tmp_path / "course.gpx").write_bytes(route_file(60, lambda km: 100 + 50 * max(0, km - 50)))
    flat, hilly = plan_of(chat), plan_of(chat, "--course", course)
    assert plan_of(chat, "--aero-bars")["target_s"] < flat["target_s"] < hilly["target_s"] - 15 * 60
    assert 0.8 * 220 < hilly["splits"][20]["power_w"] < hilly["splits"][55]["power_w"] < 220
    assert chat.cli("predict", "--json").json["rides"][-1]["time_s"] == flat["target_s"]
    assert "Ride predictions" in chat.send("/predict 120 km")


def test_heat_slows_the_plan(chat):
    planned(chat, goal=TEN_K).send("/weather 28C sunday")
    plan = plan_of(chat)
    assert plan["target_s"] == round(2800 * (1 + plan["weather"]["expected"]["slower_pct"] / 100)) > 2860
    assert "On a cool day it would be 46:40" in chat.send("/today sunday")


@pytest.mark.parametrize(
    ("minutes", "run_km", "carbs", "gels"),
    [
        (75, 15, 0, 0),
        (100, 21, 30, 2),
        (120, 21, 30, 2),
        (150, 30, 60, 5),
        (240, 42, 60, 9),
        (420, 60, 50, 13),
    ],
)
def test_carbohydrate_by_duration(minutes, run_km, carbs, gels):
    fuel = race_fuel(minutes, run_km)
    assert (fuel.carbs_g_per_h, fuel.gels) == (carbs, gels)


def test_long_sessions_rehearse_the_races_rate():
    assert [session_fuel(110, done, 60).carbs_g_per_h for done in range(5)] == [30, 40, 50, 60, 60]


def test_race_week_counts_down_and_only_long_sessions_have_fuel(chat):
    planned(chat, goal=MARATHON, current_longest_run_min=120, current_weekly_run_km=50)
    assert "Fuel: 30 g" in chat.send("/today 10 January")
    assert "Fuel:" not in chat.send("/today 5 January")
    assert "610-730 g" not in chat.send("/today 28 January")
    assert "610-730 g a day" in chat.send("/today 29 January")
    assert "number and pins" in chat.send("/today 30 January")
    assert all(part in chat.send("/today 31 January") for part in ("breakfast", "Warm up", "gels"))


def test_standing_conditions_limit_the_advice(chat):
    chat.with_profile(goal=MARATHON)
    assert all(part in chat.send("/fuel") for part in ("coffee", "g a day"))
    chat.with_profile(goal=MARATHON, conditions=["low_energy"])
    assert "g a day" not in chat.send("/fuel")
    chat.with_profile(goal=MARATHON, conditions=["pregnancy"])
    assert "No racing while you are pregnant" in chat.send("/race")
    assert "coffee" not in chat.send("/fuel") + chat.send("/fuel marathon") + chat.send("/help caffeine")
    assert "leave out tests" in chat.call(coaching_note, topic="ftp test").text


def test_a_finished_race_is_debriefed_and_offers_its_paces(chat):
    planned(chat, goal=TEN_K).go_to("2027-01-10T13:00+01:00")
    said = chat.send("/log run 10k 44:30")
    assert "You beat your target of 46:40 by 2:10!\nIt is 2:30 faster than the 47:00" in said
    assert "What would you like to train for next?" in said
    chat.press("See the new paces")
    assert "Your VDOT is now 45.9" in chat.send("yes")
    assert "Effort 9/10" in chat.send("/last")
    chat.with_profile()
    assert "You finished in 44:30" in chat.send("/debrief")


def test_a_recorded_race_shows_its_halves(chat):
    planned(chat, goal=TEN_K).go_to("2027-01-10T13:00+01:00")
    race = run(
        50,
        start=datetime.fromisoformat("2027-01-10T09:00+00:00"),
        speed_ms=lambda at: 3.6 if at < 1389 else 3.1,
    )
    said = chat.upload("race.fit", fit_file(race))
    assert "over your target" in said
    assert "You faded a lot" in said


def test_a_race_cut_short_or_only_marked_done_gets_no_verdict(chat):
    planned(chat, goal=TEN_K).go_to("2027-01-10T13:00+01:00")
    chat.add(activity("2027-01-10T08:00+01:00", 12, distance_m=2000))
    assert "no race result" in chat.send("/debrief")
    chat.add(activity("2027-01-10T10:00+01:00", 28, distance_m=6000))
    assert "I compare it with nothing" in chat.send("/debrief")


def test_a_race_marked_done_has_no_time(chat):
    planned(chat, goal=TEN_K).go_to("2027-01-10T13:00+01:00")
    chat.send("/today")
    assert "/debrief" in chat.press("Done")
    assert "Give me your time" in chat.send("/debrief")
    chat.press("Give the time")
    chat.send("45:30")
    assert "You finished in 45:30" in chat.send("/debrief")


def test_help_gives_every_note(chat):
    for topic in topics():
        assert chat.call(coaching_note, topic=topic).text in chat.send(f"/help {topic}")


@pytest.mark.parametrize(
    ("words", "command"),
    [
        ("What pace should I race at?", "/race"),
        ("how should I pace my half marathon", "/race half marathon"),
        ("how long would it take to ride 100 km", "/race ride 100 km"),
        ("how many gels", "/fuel"),
        ("how many gels do I need for a 3 hour ride?", "/fuel 3 hour"),
        ("how did my race go", "/debrief"),
        ("how do I avoid a stitch?", "/help stitches"),
    ],
)
def test_sentences(words, command):
    assert command_for(words) == command


def test_an_injury_keeps_the_race_off_the_watch(chat):
    planned(chat, goal=TEN_K).send("my knee hurts a lot, I cannot run")
    assert "Race only once that has cleared" in chat.send("/race")
    assert "Send to watch" not in chat.labels
    assert "knee injury" in chat.send("/race watch")
    assert not chat.replies[-1].attachments
