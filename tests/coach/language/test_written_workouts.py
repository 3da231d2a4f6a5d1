import random
import re
from datetime import date

import pytest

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

# Lengths are in metres or seconds. `r` marks a recovery, and a target follows `@`.
RUNS = """
2k easy, 6x1k @ 4:10 w/ 90s jog, 2k easy => 2000m easy, 6(1000m @250, r90s), 2000m easy
WU 15', 5x(3' @ 10k pace / 90" jog), CD 10' => 900s easy, 5(180s @10, r90s), 600s easy
12 x 400m in 88-90s off 60s => 12(400m @220-225, r60s)
6x800m @ 3:20 (90s) => 6(800m @250, r90s)
8x800 off 90 (3:15) => 8(800m @243.75, r90s)
6x400 @ 1:28 / 400 jog => 6(400m @220, r400m)
6 x 1 km @ 4'10 r=1'30 => 6(1000m @250, r90s)
6x1k 4:10 r90 => 6(1000m @250, r90s)
5 x 1000m at threshold (2:00) => 5(1000m threshold, r120s)
2 laps easy, 5x2 laps at 96s per lap, 1 lap jog => 800m easy, 5(800m @240, r400m)
2x(3x400 @ 5k, 45s rest) 3 min between sets => 2(400m @5, r45s), 400m @5, r180s, 3(400m @5, r45s)
400-800-400 @ 5k pace with 200m jog recoveries => 400m @5, r200m, 800m @5, r200m, 400m @5
2-3-2 min hard with equal jog recovery => 120s interval, r120s, 180s interval, r180s, 120s interval
3k-2k-1k @ HM, 10k, 5k pace, 3 min rec => 3000m @21.098, r180s, 2000m @10, r180s, 1000m @5
2E + 4x1T w/ 1 min rests + 2E => 3219m easy, 4(1609m threshold, r60s), 3219m easy
5 x 1k I w/ 3 min jg + 4 x 200 R w/ 200 jg => 5(1000m interval, r180s), 4(200m repetition, r200m)
16 miles with last 6 at MP => 16093m easy, 9656m marathon
18 km: 6 easy, 10 @ MP, 2 easy => 6000m easy, 10000m marathon, 2000m easy
Mona fartlek: 2x90s, 4x60s with equal float => 2(90s interval, r90s), 4(60s repetition, r60s)
Yasso 800s: 10x800 in 3:20 with 3:20 jog => 10(800m @250, r200s)
15 min Z2, 4x5 min Z4 / 2 min Z1 => 900s easy, 4(300s threshold, r120s)
6 x 3min @ 90-95% max HR, 2min jog => 6(180s @0.9-0.95, r120s)
8x(2 min run, 1 min walk) => 8(120s easy, r60s)
12x400m (85-88s) 200m jog => 12(400m @212.5-220, r200m)
5 x 5 mins w/ 1 min rec @ 4.30/km => 5(300s @270, r60s)
8-6-4 min at T, 2 min jog => 480s threshold, r120s, 360s threshold, r120s, 240s threshold
4-3-2 min, 1 min jog => 240s interval, r60s, 180s interval, r60s, 120s interval
1000, 800, 600, 400 jog => 1000m interval, r400m, 800m interval, r400m, 600m interval
8 x 90 sec @ 3:50/km, 90 sec @ 6:00/km => 8(90s @230, r90s @360)
10k as 1k on / 1k off => 5(1000m interval, r1000m)
800m x 6 @ 10K pace, rest 2 min => 6(800m @10, r120s)
Ten 400s at 90 seconds with a lap jog => 10(400m @225, r400m)
30 min fartlek, 2 min hard 1 min easy => 10(120s interval, 60s easy)
"""
RIDES = """
3x12 min @ 90% with 5 min easy => 3(720s @0.9, r300s)
10m 50%, 3x 10m 90% 5m 55%, 10m 50% => 600s @0.5, 3(600s @0.9, r300s @0.55), 600s @0.5
5x5min @ 280W / 3min @ 150W => 5(300s @280, r180s @150)
20min @ 250, 10min @ 150 => 1200s @250, 600s @150
2x6 min over-unders (2 min 95%, 1 min 105%), 6 min easy between => \
2(120s @0.95, 60s @1.05), r360s, 2(120s @0.95, 60s @1.05)
8x 40/20s @ 130% => 8(40s @1.3, r20s)
4x10 min @ 85% 55-60rpm, 5 min spin => 4(600s @0.85, r300s)
5 min each at 60%, 70%, 80% => 300s @0.6, 300s @0.7, 300s @0.8
4h endurance, last hour at tempo => 10800s easy, 3600s tempo
"""
CASES = [
    (paced, *line.split(" => "))
    for paced, text in ((True, RUNS), (False, RIDES))
    for line in text.strip().splitlines()
]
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
