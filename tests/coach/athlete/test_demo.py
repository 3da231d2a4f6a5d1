import io
import tempfile

import pytest

from bot.features.review.clarifications import ask_next
from coach.athlete.demo import create_sample_athlete
from coach.athlete.schedule import current_plan
from coach.ops.status import status
from coach.records.base import CoachError
from tests.chat import Chat


@pytest.mark.parametrize("day", ["2027-01-04", "2027-03-31", "2027-07-04"])
def test_the_sample_athlete_is_fit_to_train_and_following_a_plan(tmp_path, day):
    chat = Chat(tmp_path, now=f"{day}T12:00:00Z")
    chat.athlete.transact(create_sample_athlete)
    result, plan = chat.call(status), chat.athlete.transact(current_plan)
    assert result.data.days_of_history > 150
    assert result.readiness.score >= 65
    assert result.bands.acwr in ("low", "normal")
    assert sum(workout.status == "completed" for workout in plan.workouts) >= 15
    assert plan.workouts[-1].kind == "race"
    assert chat.run(ask_next) == ""


def test_the_sample_never_overwrites_an_athlete(chat):
    with pytest.raises(CoachError, match="already has data"):
        chat.with_profile().athlete.transact(create_sample_athlete)


def test_the_demo_opens_on_a_card_and_keeps_nothing(chat, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr("sys.stdin", io.StringIO("/status\n"))
    outcome = chat.cli("demo")
    assert outcome.code == 0
    assert "week 6 of 14" in outcome.out
    assert "Fitness" in outcome.out
    assert list(tmp_path.iterdir()) == []


def test_a_workout_that_is_planned_and_not_done_adds_no_fatigue(chat):
    chat.athlete.transact(create_sample_athlete)
    hard = next(one for one in chat.athlete.transact(current_plan).workouts if one.is_open and one.hard)
    chat.go_to(f"{hard.date}T12:00:00Z")
    planned = chat.call(status)
    for path in (chat.athlete.folder.root / "plans").rglob("*.yaml"):
        path.unlink()
    assert chat.athlete.transact(current_plan) is None
    assert chat.call(status) == planned
