import random
import re
from datetime import date
from pathlib import Path

import pytest
import yaml

from coach.athlete.own_workouts import written_workout
from coach.language.workouts.reader import read_workout
from coach.language.workouts.tokens import UnreadableWorkoutError
from coach.language.workouts.wishes import day_and_workout
from coach.records.base import CoachError
from coach.records.profile import Profile
from coach.records.step_text import steps_text
from coach.records.written import Rounds
from tests.athletes import situation_of
from tests.chat import RUNNER

TABLE = yaml.safe_load(Path(__file__).with_name("written_workouts.yaml").read_bytes())
CASES = [(sport == "runs", *case) for sport, cases in TABLE.items() for case in cases.items()]
SITUATION = situation_of(Profile.model_validate(RUNNER | {"ftp": 250}))


def brief(part):
    if isinstance(part, Rounds):
        return f"{part.times}({', '.join(map(brief, part.pieces))})"
    length = f"{part.metres}m" if part.metres else f"{part.seconds}s"
    aim = part.aim and "@" + "-".join(f"{each:g}" for each in dict.fromkeys((part.aim.low, part.aim.high)))
    if part.role == "recovery":
        return f"r{length} {aim or ''}".strip()
    return f"{length} {aim or part.effort}"


def shown(text, sport="running"):
    wanted = written_workout(text, sport, SITUATION, SITUATION.today, "w")
    return steps_text(wanted.workout, SITUATION.profile).splitlines(), " ".join(wanted.assumed)


@pytest.mark.parametrize(("paced", "text", "meant"), CASES)
def test_it_reads_the_notations_of_clubs_and_coaches(paced, text, meant):
    assert ", ".join(map(brief, read_workout(text, paced=paced, s_per_km=285).parts)) == meant


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("6x1k at banana pace", "banana pace"),
        ("3x(400, 200", "("),
        ("5x3 min @ 300W", "300w"),
        ("99x400", "99 x"),
        ("10 min easy, 20 burpees, 10 min easy", "20 burpees"),
        ("4x400, 4x200, 90/60/45s rest", "90/60/45s"),
        ("10 min pickup at 40 min", "the length of the whole workout"),
        ("Yasso 800s", "yassos"),
        ("2 x 1k (4:10 to 0), 2 min jog", "out of anyone's range"),
        ("2 x 20 min at 70.3 pace", "triathlon pace"),
        ("20 min E1, 2 x 25 min E3", "name the effort"),
        ("10 x 400 in sets of 4", "do not come out even"),
    ],
)
def test_what_cannot_be_read_is_named(text, part):
    with pytest.raises(UnreadableWorkoutError, match=re.escape(part)):
        read_workout(text, paced=True, s_per_km=285)


def test_what_was_left_open_is_filled_in_and_said():
    steps, assumed = shown("4x8 min threshold")
    assert [each.split(",")[0] for each in steps] == [
        "15 min easy",
        "4 x 8 min at threshold (4:44-4:52/km)",
        "10 min easy",
    ]
    assert assumed == "No recovery was given, so I chose one. I added a warm-up and a cool-down."
    assert len(shown("4x8 min threshold, 2 min jog, no warm-up")[0]) == 1


def test_a_progression_that_starts_gently_gets_no_warm_up():
    assert shown("4 mi @ 8:45, 3 mi @ 8:15, 2 mi @ 7:45")[0][0].startswith("4 mi")
    assert shown("2 mi @ 7:45, 1 mi @ 7:15")[0][0].startswith("15 min easy")


def test_a_send_off_that_leaves_only_seconds_draws_a_warning():
    assert "only seconds of rest" in shown("10 x 400 on 2:00")[1]
    assert "only seconds of rest" not in shown("10 x 400 on 2:30")[1]


def test_an_offset_may_be_in_words():
    for word, sign in (("minus", "-"), ("plus", "+")):
        assert shown(f"6 x 1 mile at MP {word} 10 sec, 400 jog") == shown(
            f"6 x 1 mile at MP {sign}10s, 400 jog"
        )


@pytest.mark.parametrize("miles", [2, 5, 10, 20])
def test_a_race_in_miles_keeps_its_name(miles):
    assert f"at {miles} mile pace" in shown(f"3 x 2k @ {miles} mile pace, 2' rec")[0][1]


def test_a_pair_of_zones_is_work_and_recovery():
    assert shown("10 x 30/30 (Z5/Z1)")[0][1].endswith("zone 5, 30 s zone 1 between")


def test_a_cadence_carries_its_unit_down_a_list():
    assert "100 rpm" in shown("5 min @ 90rpm, 4 @ 100, 3 @ 110", "cycling")[0][1]


def test_chatter_changes_no_step_and_is_named():
    steps, assumed = shown("Hi all! Deek's 6 x 400, 200 jog (newbies do 4). Don't start too fast")
    assert steps == shown("6 x 400, 200 jog")[0]
    assert """I did not use: "hi all", "deek's", "newbies do 4", "don't start too fast".""" in assumed


@pytest.mark.parametrize(
    "text", ["5 min tempo, 3 min, 5 min tempo", "6x400 r60, 10 min pootle", "8 x 1 min jog"]
)
def test_a_time_that_could_be_easy_is_not_made_hard(text):
    parts = read_workout(text, paced=True, s_per_km=285).parts
    doubtful = parts[0].pieces[0] if len(parts) == 1 else parts[1]
    assert doubtful.effort in ("easy", "recovery")


@pytest.mark.parametrize(
    "goal", [{}, {"goal": {"type": "marathon", "date": "2027-05-02", "target_time_s": 5 * 3600}}]
)
def test_an_offset_starts_from_the_pace_that_the_plain_name_gives(goal):
    situation = situation_of(Profile.model_validate(RUNNER | goal))
    for name in ("MP", "HMP", "10k pace"):
        text = f"1 km @ {name}, 1 km @ {name}+30s, no warm-up"
        plain, slower = written_workout(text, "running", situation, situation.today, "w").workout.steps
        assert slower.pace_s_per_km.middle - plain.pace_s_per_km.middle == pytest.approx(30, abs=1)


def test_targets_are_shown_as_written_and_as_they_come_out():
    assert (
        shown("3x12 min @ 90% with 5 min easy", "cycling")[0][1]
        == "3 x 12 min at 90% of FTP (220-230 W), 5 min easy between"
    )
    assert (
        shown("5x2k at 10k pace + 10s, 2' jog")[0][1]
        == "5 x 2 km at 10k pace +10 s (4:48-4:56/km), 2 min jog between"
    )
    assert shown("2x(4x400 @ 90s, 45s rest) 3 min between sets")[0][1:4] == [
        "4 x 400 m at 3:45/km (in 1:30), 45 s rest between",
        "3 min very easy",
        "4 x 400 m at 3:45/km (in 1:30), 45 s rest between",
    ]


@pytest.mark.parametrize(
    ("words", "day", "workout"),
    [
        ("friday 10k", 8, "10k"),
        ("tuesday 12 x 400", 5, "12 x 400"),
        ("10 x 30/30 tomorrow", 5, "10 x 30/30"),
        ("14 jan 6x1k", 14, "6x1k"),
        ("can you make thursday's run 8 miles please", 7, "run 8 miles"),
    ],
)
def test_a_workouts_figures_are_no_date(words, day, workout):
    assert day_and_workout(words, date(2027, 1, 4)) == (date(2027, 1, day), workout)


@pytest.mark.parametrize("count", [300, pytest.param(5000, marks=pytest.mark.slow)])
def test_any_jumble_of_its_words_gives_steps_or_a_clear_error(count):
    rng, read = random.Random(1), 0
    texts = [re.findall(r"\d+|[a-zA-Z]+|\S|\s", text) for _, text, _ in CASES]
    for _ in range(count):
        words = list(rng.choice(texts))
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(len(words) + 1)
            words[place : place + rng.randint(0, 3)] = rng.sample(
                [*rng.choice(texts), "0"], rng.randint(0, 2)
            )
        try:
            read += bool(shown("".join(words), rng.choice(["running", "cycling"]))[0])
        except CoachError:
            continue
    assert read > count / 10


def read(text, paced=True):
    return ", ".join(map(brief, read_workout(text, paced=paced, s_per_km=285 if paced else 120).parts))


@pytest.mark.parametrize(
    "text",
    [
        "1600-1200-800 (98, 96, 94), 400 jog",
        "1600-1200-800 (1:38, 1:36, 1:34), 400 jog",
        "1600, 1200, 800 in 98/96/94, 400 jog",
        "1600-1200-800 @ 98, 96, 94 per lap, 400 jog",
        "1600 (98), 1200 (96), 800 (94), 400 jog between",
        "1600-1200-800 (392, 288, 188), 400 jog",
    ],
)
def test_splits_for_each_repeat_are_paces_and_no_recoveries(text):
    assert read(text) == "1600m @245, r400m, 1200m @240, r400m, 800m @235"


def test_round_figures_that_could_be_splits_or_rests_must_be_named():
    with pytest.raises(UnreadableWorkoutError, match=r"write \(90/90/90 rest\) or \(90/90/90 splits\)"):
        read("1600-1200-800 (90, 90, 90)")
    assert (
        read("1600-1200-800 (90/90/90 rest)") == "1600m threshold, r90s, 1200m threshold, r90s, 800m interval"
    )
    assert read("1600-1200-800 (90/90/90 splits)").count("@225") == 3
    assert (
        read("1600-1200-800 (120, 90, 60)") == "1600m threshold, r120s, 1200m threshold, r90s, 800m interval"
    )
    assert read("4x1200 (98), 400 jog") == "4(1200m @245, r400m)"


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("30s uphill, 60s uphill, 90s uphill, jog down between", 1),
        ("30s uphill, 60s uphill, 90s uphill, jog down", 1),
        ("30-60-90s uphill, jog down between", 1),
        ("3 x (30s uphill, 60s uphill, 90s uphill), jog down between", 3),
    ],
)
def test_every_climb_of_a_ladder_is_hard_and_has_its_way_down(text, times):
    ladder = "30s repetition, r45s, 60s repetition, r90s, 90s interval"
    assert read(text) == ", r135s, ".join([ladder] * times)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("5 x 3 min Z4/Z1", "5(180s threshold, r180s)"),
        ("5 x 3 min zone 4 / zone 1", "5(180s threshold, r180s)"),
        ("5 x 3 min Z4/Z1, 2 min recovery", "5(180s threshold, r120s)"),
        ("5 x 3 min Z4/2 min Z1", "5(180s threshold, r120s)"),
        ("5 x 3/2 min Z4/Z1", "5(180s threshold, r120s)"),
        ("5 x 3 min hard/easy", "5(180s interval, r180s)"),
        ("15 x 1 min on/off", "15(60s repetition, r60s)"),
        ("6 x 2 min hard, 2 min steady", "6(120s interval, 120s tempo)"),
        ("3h Z2-Z3", "10800s easy"),
    ],
)
def test_two_efforts_each_get_their_own_time(text, meant):
    assert read(text) == read(text, paced=False) == meant


def test_what_follows_other_work_is_no_part_of_it():
    assert read("10 min easy, 20 min tempo, jog back") == "600s easy, 1200s tempo, 600s easy"
    assert read("6 x 20s strides, 3 min tempo") == "6(20s strides, r45s), 180s tempo"


def test_a_ride_in_repeats_at_a_speed_is_a_session_of_efforts():
    steps, assumed = shown("4 x 8 min at 38 km/h, 4 min easy", "cycling")
    assert steps[1] == "4 x 8 min at threshold (238-255 W), about 38.0 km/h, 4 min easy between"
    assert "I chose one to suit the length" in assumed


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1h at 28 km/h", "1 h easy, about 28.0 km/h, 150-180 W"),
        ("40k easy at 34 km/h", "40 km easy, about 34.0 km/h, 150-180 W"),
        ("40k tempo in 1:10", "40 km at tempo (200-218 W), about 34.3 km/h"),
    ],
)
def test_one_stretch_at_a_speed_has_the_effort_that_is_named_or_usual(text, line):
    assert shown(text, "cycling")[0] == [line]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("40k at 38 km/h", '"38.0 km/h": a speed does not say how hard'),
        ("10 miles in 24 min", '"40.2 km/h": a speed does not say how hard'),
        ("2 x 60 min at 32 km/h", "a speed does not say how hard"),
        ("4 x 8 min at 38 km/h 280W", "without the speed"),
        ("40 min Z4/Z1", '"z4/z1": give each of the two its own length'),
    ],
)
def test_a_ride_whose_effort_is_open_is_not_counted_as_endurance(text, cause):
    with pytest.raises(UnreadableWorkoutError, match=cause):
        shown(text, "cycling")


@pytest.mark.parametrize("target", ["@ 5k pace", "at R pace", "in 96", "tempo"])
def test_a_repeat_at_its_own_pace_and_its_recovery_make_up_the_send_off(target):
    text = f"10 x 400 {target} on 2:30, no warm-up"
    assert written_workout(text, "running", SITUATION, SITUATION.today, "w").workout.duration_min == 25
