"""Ordinary mishaps, sent to the coach as an athlete would send them."""

import math
import shutil
import struct
from datetime import timedelta

import pytest

from tests.builders.fit import START, Session, fit_file, ride, run, stamp
from tests.builders.xml import gpx_file
from tests.chat import Chat
from tests.coach.sources.exports import stored, strava_csv, strava_row

ATHLETE = {"gender": "male", "weight_kg": 70, "max_hr": 190, "resting_hr": 50, "ftp": 250, "vdot": 44.1}


@pytest.fixture
def coach(tmp_path):
    return Chat(tmp_path).with_profile(**ATHLETE)


def until(second, before, after):
    return lambda at: before if at < second else after


def during(first, end, value, otherwise):
    return lambda at: value if first <= at < end else otherwise


def listed(coach):
    return coach.cli("activities", "--json").json[-1]


def records(coach):
    found = coach.cli("records", "--json").json
    times = {best["name"]: best["time"] for best in found["runs"]}
    return times | {best["duration_s"]: best["power_w"] for best in found["power"]}


def row(type, hours, km):
    return strava_csv(
        strava_row(type=type, name="Day out", seconds=round(hours * 3600), km=km, metres=km * 1000)
    )


def easy_run(minutes=40, **changes):
    return run(minutes, **{"speed_ms": 2.9, "cadence": 84} | changes)


def run_and_drive():
    speed = lambda at: 2.9 if at < 2400 else 0 if at % 180 < 60 else 12  # noqa: E731
    return fit_file(easy_run(57, speed_ms=speed, hr=until(2400, 140, 85), cadence=until(2400, 84, 0)))


def left_on():
    channels = {"speed_ms": until(3600, 7.5, 0), "cadence": until(3600, 85, 0)}
    return fit_file(ride(600, hr=None, power_w=None, every_s=10, **channels))


def ski_day():
    def height(at):
        return 1000 + min(max(at % 2100 - 600, 0) / 900, (2100 - at % 2100) / 600) * 460

    speed = lambda at: 0 if at % 2100 < 600 else 3 if at % 2100 < 1500 else 7  # noqa: E731
    return gpx_file(Session("AlpineSki", 350, speed_ms=speed, altitude_m=height, every_s=10))


def ftp_test():
    def watts(at):
        return 140 if not 600 <= at < 1800 else 0 if 50 <= at % 100 < 58 else 263

    return fit_file(
        ride(35, power_w=watts, cadence=88, hr=during(600, 1800, 172, 135), sub_sport="indoor_cycling")
    )


def locked(days_ago=0):
    channels = {"hr": until(600, 140, 178), "cadence": until(600, 84, 89)}
    return fit_file(easy_run(start=START - timedelta(days=days_ago), **channels))


MISHAPS = {
    "a watch left on": (left_on, "idle", 48, {}),
    "a row of 9 km in 26 h": (lambda: row("Run", 26, 9), "too_long", 54, {}),
    "a row of yoga for 9 h": (lambda: row("Yoga", 9, 0), "too_long", 10.6, {}),
    "a row of a ride left on": (lambda: row("Ride", 12, 46), "too_long", 96, {}),
    "a drive home": (run_and_drive, "carried", 45, {"5 km": "28:44"}),
    "a slow ride saved as a run": (lambda: fit_file(run(speed_ms=4.6, hr=105)), "ride", 12, {"10 km": None}),
    "a fast ride saved as a run": (lambda: fit_file(run(speed_ms=8.2, hr=105)), "ride", 12, {"400 m": None}),
    "a row of a ride saved as a run": (lambda: row("Run", 0.5, 10), "ride", 24, {"10 km": None}),
    "a wandering GPS": (
        lambda: gpx_file(easy_run(speed_ms=during(1000, 1300, 7.6, 2.9), every_s=5)),
        "distance",
        45,
        {"1 km": "5:45"},
    ),
    "a stuck power meter": (
        lambda: fit_file(ride(power_w=during(1800, 1820, 2000, 175), cadence=88)),
        "power_burst",
        49,
        {5: 175},
    ),
    "a power meter that dies": (
        lambda: fit_file(ride(180, power_w=until(900, 200, 0), cadence=88, hr=150, every_s=3)),
        "power_missing",
        186,
        {300: 200},
    ),
    "dropouts in a test": (ftp_test, "power_missing", 50, {1200: 263}),
    "an e-bike's motor": (
        lambda: fit_file(Session("e_biking", 60, speed_ms=7, hr=105, power_w=330, cadence=70)),
        "power_too_high",
        26,
        {1200: None},
    ),
    "an e-bike saved as a bike": (
        lambda: fit_file(ride(hr=105, power_w=330)),
        "power_too_high",
        18,
        {1200: None},
    ),
    "a heart rate on the steps": (locked, "heart_rate", 45, {}),
    "a heart rate on the steps throughout": (
        lambda: fit_file(easy_run(hr=176, cadence=88)),
        "heart_rate",
        45,
        {},
    ),
    "a day on the lifts": (ski_day, "lifts", 77, {}),
    "a row of a day on the lifts": (lambda: row("Alpine Ski", 7, 45), "lifts", 99, {}),
    "a noisy altimeter": (
        lambda: fit_file(easy_run(altitude_m=lambda at: 100 + 4 * math.sin(at / 16))),
        "altitude",
        45,
        {},
    ),
}


@pytest.mark.parametrize("name", MISHAPS)
def test_the_plausible_part_counts_and_the_card_says_so(coach, name):
    make, kind, load, bests = MISHAPS[name]
    coach.upload("upload", make())
    assert {"Keep it as recorded", "It was a run"} & set(coach.labels)
    found = listed(coach)
    assert [doubt["kind"] for doubt in found["left_out"]] == [kind]
    assert found["load"] == pytest.approx(load, rel=0.04)
    if bests:
        shown = records(coach)
        assert {key: shown.get(key) for key in bests} == bests


@pytest.mark.parametrize(
    "content",
    [
        row("Run", 30, 161),
        row("Nordic Ski", 5, 50),
        row("Ski", 2, 24),
        row("Hike", 11, 14),
        row("Ride", 26, 600),
    ],
)
def test_a_true_long_day_counts_whole(coach, content):
    coach.upload("activities.csv", content)
    assert listed(coach)["left_out"] == []
    assert listed(coach)["duration_s"] == stored(coach)[0].duration_s


def test_two_runs_with_a_locked_heart_rate_are_easy_and_offer_no_new_max(tmp_path):
    coach = Chat(tmp_path).with_profile(**ATHLETE | {"max_hr": 175})
    said = coach.upload("a.fit", locked(3)) + coach.upload("b.fit", locked())
    assert "max HR" not in said
    assert not listed(coach)["hard"]


def test_keeping_a_recording_counts_it_whole_until_that_is_taken_back(coach):
    assert "I left out 17 min that looks like a vehicle" in coach.upload("run.fit", run_and_drive())
    assert stored(coach)[0].duration_s == 57 * 60
    coach.press("Keep it as recorded")
    coach.upload("activities.csv", strava_csv(strava_row(seconds=57 * 60, km="15.1", metres="15100")))
    assert (listed(coach)["duration_s"], listed(coach)["left_out"]) == (57 * 60, [])
    assert records(coach)["5 km"] != "28:44"
    coach.press("Leave it out after all")
    assert records(coach)["5 km"] == "28:44"
    assert "no doubts" in coach.send("/doubts")


def test_a_ride_saved_as_a_run_is_asked_about_and_either_answer_holds(coach):
    assert coach.upload("a.fit", fit_file(run(speed_ms=4.6, hr=105))).endswith("Was this a ride?")
    coach.press("It was a run")
    assert listed(coach)["sport"] == "running"
    coach.press("It was a ride")
    assert (listed(coach)["sport"], listed(coach)["left_out"]) == ("cycling", [])


def test_an_estimated_time_is_asked_for(coach):
    assert coach.upload("activities.csv", row("Run", 26, 9)).endswith("How long was it?")
    coach.press("Give the time")
    coach.send("52 min")
    assert (listed(coach)["duration_s"], listed(coach)["left_out"]) == (52 * 60, [])


def test_a_bulk_import_gives_one_line_and_doubts_goes_through_them(coach):
    rows = [strava_row(id=day, date=f"Dec {day}, 2026, 8:00:00 AM", seconds=30_000) for day in range(20, 25)]
    said = coach.upload("activities.csv", strava_csv(*rows))
    assert said.count("5 recordings have parts that cannot be right") == 1
    assert "left running" not in said
    assert "5 recordings" in coach.send("/status")
    assert "Thursday 24 December" in coach.send("/doubts")
    coach.press("That's right")
    assert "Wednesday 23 December" in coach.press("Next doubt")


def test_an_activity_stored_before_the_checks_is_judged_and_its_files_are_not_touched(coach):
    coach.upload("run.fit", run_and_drive())
    coach.upload("earlier.fit", fit_file(easy_run(start=START - timedelta(days=2))))
    coach.add(*(each.replace(streams=each.streams.replace(sound=None)) for each in stored(coach)))
    shutil.rmtree(coach.athlete.folder.root / "cache")
    before = stored(coach)
    assert [each["load"] for each in coach.cli("activities", "--json").json] == pytest.approx(
        [45, 45], rel=0.02
    )
    assert stored(coach) == before


def test_a_typed_run_far_beyond_the_athlete_sets_no_record_until_it_is_kept(coach):
    coach.send("/log run 10k 31min")
    assert "sets no record" in coach.press("Yes, log it")
    assert "10 km" not in records(coach)
    coach.press("Keep it as recorded")
    assert records(coach)["10 km"] == "31:00"


def test_a_session_of_over_a_day_is_logged_after_a_question(coach):
    assert "Is that right?" in coach.send("/log run 161k 30h")
    assert stored(coach) == ()
    coach.press("Yes, log it")
    assert (listed(coach)["duration_s"], listed(coach)["distance_m"]) == (30 * 3600, 161_000)
    assert "run out" in coach.press("Yes, log it")
    assert len(stored(coach)) == 1


@pytest.mark.parametrize("edit", ["40 min", "40 min 7k"])
def test_a_shorter_time_trims_the_streams_and_keeps_the_true_bests(coach, edit):
    coach.upload("run.fit", run_and_drive())
    coach.press("Keep it as recorded")
    coach.send(f"/log edit {edit}")
    found = listed(coach)
    assert (found["load"], found["distance_m"]) == pytest.approx((45, 6960), rel=0.02)
    assert records(coach)["5 km"] == "28:44"


def flipped(content, at, bit):
    return content[:at] + bytes([content[at] ^ 1 << bit]) + content[at + 1 :]


def test_a_file_that_fails_its_checksum_is_read_says_so_and_sets_no_record(coach):
    content = fit_file(ride(power_w=201))
    said = coach.upload(
        "ride.fit", flipped(content, content.index(struct.pack("<HH", 8000, 201), 9000) + 3, 1)
    )
    assert "checksum is wrong" in said
    assert listed(coach)["load"] == pytest.approx(64.6, rel=0.02)
    assert records(coach) == {}


def test_a_flipped_bit_in_the_start_leaves_the_date_of_the_samples(coach):
    content = fit_file(easy_run())
    coach.upload("run.fit", flipped(content, content.rindex(struct.pack("<I", stamp(START))) + 3, 5))
    assert stored(coach)[0].start == START


def test_no_future_date_is_stored_unasked(coach):
    assert "Which day was it?" in coach.upload("run.fit", fit_file(easy_run(start=START.replace(year=2045))))
    assert "has not come yet" in coach.upload("a.csv", strava_csv(strava_row(date="Jan 3, 2045, 8:00:00 AM")))
    assert stored(coach) == ()
    coach.press("Yesterday")
    assert stored(coach)[0].start.date() == START.date()
