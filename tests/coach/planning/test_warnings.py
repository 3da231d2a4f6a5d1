"""What a plan says of the work that it has no room for."""

from datetime import timedelta

import pytest

from coach.planning.generator import generate_plan
from coach.records.profile import Constraints
from tests.athletes import MONDAY, situation_of
from tests.coach.planning.test_yardsticks import fast_marathon, first_marathon, fondo


def warnings(profile, weeks=18):
    goal = profile.goal.replace(date=MONDAY + timedelta(weeks=weeks, days=-1))
    return " ".join(generate_plan(situation_of(profile.replace(goal=goal))).warnings)


@pytest.mark.parametrize(
    ("athlete", "words"), [(first_marathon, "calls for about 3 h 20 min"), (fast_marathon, "km at goal pace")]
)
def test_a_short_marathon_plan_names_what_it_misses(athlete, words):
    assert words in warnings(athlete(0), 13 if athlete is fast_marathon else 15)
    assert words not in warnings(athlete(0))


def test_a_rider_on_three_days_hears_what_a_fourth_would_give():
    three_days = Constraints(rest_days=("monday", "wednesday", "friday", "sunday"))

    said = warnings(fondo(0).replace(constraints=three_days))

    assert "3 days open to riding holds a usual week to 3 rides (1 hard)" in said
    assert "4 rides (2 hard)" in said
    assert "open to riding" not in warnings(fondo(0))
