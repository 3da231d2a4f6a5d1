"""Swim sets, as swimmers write them."""

import pytest

from coach.language.swim_sets import read_swim
from coach.planning.workouts.own_swims import own_swim
from coach.records.base import CoachError
from coach.records.profile import Profile
from coach.records.swim_text import swim_steps_text
from tests.athletes import MONDAY, situation_of

SWIMMER = Profile(css=110)


def read(text, profile=SWIMMER):
    return own_swim(read_swim(text, profile.pool), situation_of(profile), "w", MONDAY, as_it_stands=True)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("10x100 on 2:00", ["10 x 100 m steady, 1:53-1:56/100 m, on 2:00"]),
        ("swim 8x100 @ css, 15s rest", ["8 x 100 m at threshold, 1:50/100 m, 15 s rest"]),
        ("6x100 at 1:45 pace with 20 sec rest", ["6 x 100 m fast, 1:45/100 m, 20 s rest"]),
        ("400 wu; 8 x 50 kick r20", ["400 m easy warm-up", "8 x 50 m kick, 20 s rest"]),
        (
            "MS: 8x50 on :65\nCD: 200 back",
            ["8 x 50 m aerobic, 1:58-2:02/100 m, on 1:05", "200 m backstroke easy cool-down"],
        ),
        (
            "4x200 yd threshold, 30s rest",
            ["In a 25 yd pool:", "4 x 200 yd at threshold, 1:41/100 yd, 30 s rest"],
        ),
        ("1,500 continuous", ["1,500 m aerobic, 1:58-2:02/100 m (continuous)"]),
        (
            "3x(200, 100) 20s rest",
            [
                "3 rounds of:",
                "• 200 m aerobic, 1:58-2:02/100 m",
                "• 100 m aerobic, 1:58-2:02/100 m · then 20 s rest",
            ],
        ),
        (
            "10 min easy then 4x2 lengths fast, 1 min rest",
            ["10 min easy, effort 2-3 of 10", "4 x 50 m fast, 1:45-1:47/100 m, 1 min rest"],
        ),
    ],
)
def test_a_set_is_stored_as_it_was_meant(text, lines):
    assert swim_steps_text(read(text)[0]).splitlines() == lines


@pytest.mark.parametrize(
    ("text", "swim_s", "rest_s"),
    [
        ("10x100 easy on 2:30", 128, 22),
        ("10x100 easy on 2:10", 120, 10),
        ("10x100 @ 1:35 on 1:45", 95, 10),
        ("10x100 in 1:35 on 1:45", 95, 10),
        ("10x100 on 1:45 hold 1:42", 102, 3),
        ("10x100 css+5 on 2:15", 115, 20),
        ("5x200 holding 3:30 on 4:00", 210, 30),
        ("5x200 at 1:45 on 4:00", 210, 30),
        ("10x50 at 0:55 on 1:15", 55, 20),
        ("4x400 at 7:40, 45s rest", 460, 45),
        ("3x400 @ CSS + 4s, 30s rest", 456, 30),
        ("10x100 @ 1:52, 20s rest", 112, 20),
        ("10x100 hard +15", 110, 15),
        ("10x100 css + 15s rest", 110, 15),
    ],
)
def test_a_repeat_takes_the_time_of_its_own_pace(text, swim_s, rest_s):
    (repeat,) = read(text)[0].steps
    assert [step.duration_s for step in repeat.steps] == [swim_s, rest_s]


def test_an_offset_from_an_unknown_css_shows_no_pace():
    assert not any(step.pace_s_per_km for step in read("3x400 css+4, 30s rest", Profile())[0].flat_steps)


def test_a_ladders_rest_comes_after_every_rung():
    steps = read("100, 200, 300, 200, 100 with 20s rest")[0].steps
    assert [step.duration_s for step in steps[1::2]] == [20] * 5


def test_what_was_assumed_is_said():
    workout, assumed = read("8x25 fast", Profile(pool_length_m=50))

    assert workout.distance_km == 0.4
    assert assumed == ["I gave repeats with no rest 20 s.", "I rounded to whole lengths of your 50 m pool."]


def test_a_send_off_out_of_reach_is_kept_with_a_warning_and_no_false_pace():
    workout, assumed = read("12x100 on 1:30")

    assert workout.duration_min == 18
    assert not any(step.pace_s_per_km for step in workout.flat_steps)
    assert "leaves almost no rest" in assumed[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("300 easy, 5x100 banana", '"5x100 banana"'),
        ("10x100 on 0:20", "that fast"),
        ("10x100 at 1:55 on 1:45", "leaves no rest"),
        ("10x100 css +15", "could not read"),
        ("10x100, 15", "could not read"),
        ("100x100", "from 1 to 60"),
        ("50x1000", "more than I plan"),
        ("30s rest", "no swimming"),
        ("4x0", "could not read"),
        ("100, " * 300, "too long"),
    ],
    ids=range(10),
)
def test_a_set_that_cannot_be_right_is_refused_with_the_cause(text, cause):
    with pytest.raises(CoachError, match=cause):
        read(text)
