import io
from datetime import UTC, datetime
from xml.etree import ElementTree

import fitparse
import pytest
from garmin_fit_sdk import Decoder, Stream
from icalendar import Calendar

from coach.outputs.fit_workout import fit_workout
from coach.records.workout import Repeat, Step, Workout
from tests.coach.planning.adaptation.scenes import MONDAY, TUE, go, with_plan

NOW = datetime(2027, 1, 4, 7, tzinfo=UTC)
CYCLIST = {"primary_sport": "cycling", "ftp": 250, "goal": {"type": "ftp"}, "constraints": {}}
CYCLIST |= {"current_weekly_run_km": None, "current_weekly_ride_hours": 5}
FAST = Step(
    effort="interval",
    duration_s=100,
    distance_m=400,
    intensity=1.1,
    pace_s_per_km={"low": 240, "high": 250},
    hr={"low": 170, "high": 180},
)
JOG = Step(role="recovery", effort="recovery", duration_s=90, intensity=0.6, cue="jog")
WARM_UP = Step(role="warmup", effort="easy", duration_s=900, intensity=0.7, power_w={"low": 140, "high": 180})
SIX_BY_400 = Workout(
    id="w",
    date=MONDAY,
    sport="running",
    kind="intervals",
    title="Répétitions très très très rapides à côté",
    purpose="Speed.",
    steps=[WARM_UP, Repeat(times=6, steps=[FAST, JOG])],
)


def by_fitparse(content):
    return [step.get_values() for step in fitparse.FitFile(io.BytesIO(content)).get_messages("workout_step")]


def by_garmin_sdk(content):
    assert Decoder(Stream.from_byte_array(bytearray(content))).check_integrity()
    messages, errors = Decoder(Stream.from_byte_array(bytearray(content))).read()
    assert not errors
    assert messages["workout_mesgs"][0]["num_valid_steps"] == len(messages["workout_step_mesgs"])
    assert all("target_type" in step for step in messages["workout_step_mesgs"])
    return messages["workout_step_mesgs"]


def seconds_of(steps):
    """The length of a FIT workout whose steps all end on time."""
    lengths = []
    for step in steps:
        again = step.get("repeat_steps")
        lengths.append(
            sum(lengths[step["duration_step"] :]) * (again - 1) if again else step["duration_time"]
        )
    return sum(lengths)


@pytest.mark.parametrize("read", [by_fitparse, by_garmin_sdk])
def test_distance_repeats_and_ranges_survive_in_a_fit_workout(read):
    warm_up, fast, jog, repeat = read(fit_workout(SIX_BY_400, "pace", NOW))
    assert (warm_up["duration_time"], warm_up["intensity"]) == (900, "warmup")
    assert (warm_up["custom_target_power_low"], warm_up["custom_target_power_high"]) == (1140, 1180)
    assert fast["duration_distance"] == 400
    assert (fast["custom_target_speed_low"], fast["custom_target_speed_high"]) == (4.0, 4.167)
    assert (jog["duration_time"], jog["target_type"]) == (90, "open")
    assert (repeat["duration_step"], repeat["repeat_steps"], repeat["target_type"]) == (1, 6, "open")


def test_an_athlete_who_trains_by_heart_rate_gets_it_on_the_watch():
    fast = by_garmin_sdk(fit_workout(SIX_BY_400, "hr", NOW))[1]
    assert (fast["custom_target_heart_rate_low"], fast["custom_target_heart_rate_high"]) == (270, 280)


def exported(chat, file_format, tmp_path):
    workouts = [each for week in chat.cli("plan", "new", "--json").json["weeks"] for each in week["workouts"]]
    assert chat.cli("plan", "export", "--format", file_format, "--output", tmp_path / "out").code == 0
    return workouts, [path.read_bytes() for path in sorted((tmp_path / "out").iterdir())]


def test_every_ride_of_a_plan_keeps_its_length_as_fit(chat, tmp_path):
    workouts, files = exported(chat.with_profile(**CYCLIST), "fit", tmp_path)
    lengths = [seconds_of(by_garmin_sdk(content)) / 60 for content in files]
    assert lengths == pytest.approx([each["duration_min"] for each in workouts], abs=0.1)


def test_fit_workouts_are_dated_when_they_are_made_and_no_two_alike(chat, tmp_path):
    _, files = exported(chat.with_profile(), "fit", tmp_path)
    ids = [Decoder(Stream.from_byte_array(bytearray(each))).read()[0]["file_id_mesgs"][0] for each in files]
    assert all(0 <= (chat.clock.now() - each["time_created"]).total_seconds() < 600 for each in ids)
    for part in ("time_created", "serial_number"):
        assert len({each[part] for each in ids}) == len(files)


def test_every_ride_of_a_plan_keeps_its_length_as_zwo(chat, tmp_path):
    workouts, files = exported(chat.with_profile(**CYCLIST), "zwo", tmp_path)
    for workout, content in zip(workouts, files, strict=True):
        blocks = [block.attrib for block in ElementTree.fromstring(content).find("workout")]
        seconds = sum(
            int(
                block.get("Duration")
                or int(block["Repeat"]) * (int(block["OnDuration"]) + int(block["OffDuration"]))
            )
            for block in blocks
        )
        assert seconds / 60 == pytest.approx(workout["duration_min"], abs=0.1)
        assert all(0.3 < float(block.get("Power", 1)) < 1.6 for block in blocks)


def test_the_calendar_has_an_event_on_each_workouts_day(chat, tmp_path):
    workouts, [content] = exported(chat.with_profile(), "ics", tmp_path)
    events = Calendar.from_ical(content).walk("VEVENT")
    assert [str(event["DTSTART"].dt) for event in events] == [each["date"] for each in workouts]
    assert "/km" in events[0]["DESCRIPTION"]


def test_zwo_for_a_runner_says_what_to_choose(chat):
    outcome = with_plan(chat).cli("plan", "export", "--format", "zwo")
    assert (outcome.code, "Choose fit or ics" in outcome.err) == (1, True)


def test_the_card_sends_the_file_and_says_how_to_load_it(chat):
    go(with_plan(chat), TUE).send("/today")
    assert "cable" in chat.press("Send to watch")
    [attachment] = chat.replies[0].attachments
    assert attachment.name == "2027-01-05_running_threshold.fit"


def test_no_file_is_sent_for_a_day_of_forced_rest(chat):
    go(with_plan(chat), TUE).send("I have a fever")
    assert "no workout" in chat.send("/workout")
