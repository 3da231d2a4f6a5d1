"""The weeks after a long trip, whose empty days inflate the load ratio."""

from datetime import timedelta

import pytest

from coach.athlete.health import readiness_of
from coach.records.wording import SENTENCES
from tests.coach.planning.season.habits import half_marathoner
from tests.coach.planning.season.simulator import MONDAY, Season

TRIP = {"first": MONDAY + timedelta(days=1), "last": MONDAY + timedelta(days=14)}
DAYS = 33


@pytest.fixture
def returning(tmp_path):
    """In the third week back, on the morning of a run."""
    season = Season(half_marathoner(tmp_path, constraints={"away": [TRIP]})).start().live(DAYS)
    season.at(MONDAY + timedelta(days=DAYS), 7)
    return season


@pytest.mark.slow
def test_a_follower_is_not_told_to_rest_by_the_card_or_by_readiness(returning):
    card = returning.chat.send("/today")

    assert returning.read(readiness_of).band == "easy_only"
    assert SENTENCES["low_after_trip"] in card
    assert not returning.raised("low_readiness")
    assert "Decline" not in returning.chat.labels


@pytest.mark.slow
def test_a_real_spike_after_a_trip_still_asks_for_rest(returning):
    returning.chat.send("/log run 150min yesterday rpe 7")

    assert SENTENCES["low_after_trip"] not in returning.chat.send("/today")
    assert returning.read(readiness_of).band == "rest"
    assert "Done" not in returning.chat.labels
