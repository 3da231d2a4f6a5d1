import pytest

from bot.chat import pushes
from coach.athlete.metric_files import SESSIONS
from tests.coach.planning.adaptation.scenes import SUN, TUE, WED, did, go, on, with_plan


@pytest.mark.parametrize("push", [pushes.morning, pushes.nudge, pushes.week_review])
def test_someone_still_being_onboarded_is_left_alone(chat, push):
    chat.send("/start")
    assert chat.run(push) == ""


def test_the_morning_push_is_the_card(chat):
    go(with_plan(chat), TUE)
    assert chat.run(pushes.morning) == chat.send("/today")


def test_the_nudge_asks_about_a_workout_with_no_activity(chat):
    assert "45 min. Did you do it?" in go(with_plan(chat), TUE, "20:00").run(pushes.nudge)
    assert chat.labels == ["Done", "Move", "Skip"]
    assert "Logged" in chat.send("yes")
    assert chat.run(pushes.nudge) == ""


def test_no_to_the_nudge_skips_the_workout(chat):
    go(with_plan(chat), TUE, "20:00").run(pushes.nudge)
    chat.send("no")
    assert on(chat, TUE) == []


def test_no_nudge_on_a_rest_day_after_a_run_or_when_ill(chat):
    assert go(with_plan(chat), WED, "20:00").run(pushes.nudge) == ""
    chat.add(did(TUE, 10))
    assert go(chat, TUE, "20:00").run(pushes.nudge) == ""
    go(chat, SUN).send("I have a fever")
    assert go(chat, SUN, "20:00").run(pushes.nudge) == ""


def test_corrections_and_deletions_reach_the_metric_files(chat):
    chat.with_profile().send("/log run 45min rpe 4")
    path = chat.athlete.folder.root / SESSIONS
    logged = path.read_text()
    chat.send("/log edit 60min")
    assert path.read_text() != logged
    chat.send("/log delete")
    chat.send("yes")
    assert not path.exists()
