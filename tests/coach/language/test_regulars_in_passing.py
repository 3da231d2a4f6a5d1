"""A regular session named inside the answer to another question."""

from datetime import UTC, datetime

import pytest

from coach.language.answers.answer import Answer
from coach.language.answers.reading import read_message
from coach.records.profile import Profile


@pytest.mark.parametrize(
    ("asked", "text", "days"),
    [
        ("hours", "6 hours, track on Tuesdays", ["tuesday"]),
        ("runs", "4, including track on Tuesdays", ["tuesday"]),
        ("days_off", "Monday, and I do track on Tuesdays", ["tuesday"]),
        ("weekly_distance", "40k a week incl. parkrun on saturdays", ["saturday"]),
        ("sports", "running, track on Tuesdays and Thursdays", ["tuesday", "thursday"]),
        ("goal", "parkrun on Saturday", []),
        ("recent_race", "parkrun on saturday 24:30", []),
    ],
)
def test_both_answers_are_taken(asked, text, days):
    reading = read_message(Answer(text, Profile(), datetime(2027, 1, 4, tzinfo=UTC)), asked)

    assert asked in reading.settled
    assert [each.day for each in reading.profile.regulars] == days
    assert "tuesday" not in reading.profile.constraints.rest_days
