import pytest

from bot.features.health.cards import HEALTH_BUTTON
from bot.features.health.commands import act_on_missed_symptom, say_if_foreign
from coach.athlete.health import active_flags


@pytest.fixture
def runner(chat):
    return chat.with_profile()


def flags(chat):
    return [flag.label for flag in chat.athlete.transact(active_flags)]


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("Something hurts", ["injury"]),
        ("A cold", ["mild illness"]),
        ("Fever", ["moderate illness"]),
        ("Chest", ["severe illness"]),
        ("Nothing", []),
    ],
)
def test_the_health_button_asks_before_it_flags(runner, label, expected):
    assert "emergency number" in runner.tap(HEALTH_BUTTON.action)
    assert flags(runner) == []
    runner.press(label)
    assert flags(runner) == expected


def test_an_emergency_that_a_model_saw_is_flagged(runner):
    reply = runner.run(lambda turn: act_on_missed_symptom(turn, "emergency", "не могу дышать"))
    assert "Call your local emergency number now" in reply
    assert flags(runner) == ["severe illness"]


@pytest.mark.parametrize(("kind", "label"), [("injury", "injury"), ("illness", "mild illness")])
def test_anything_less_that_a_model_saw_is_asked_about_unless_it_is_flagged(runner, kind, label):
    assert runner.run(lambda turn: act_on_missed_symptom(turn, kind, "..."))
    assert flags(runner) == []
    runner.send("yes")
    assert flags(runner) == [label]
    assert not runner.run(lambda turn: act_on_missed_symptom(turn, kind, "..."))


def test_an_unknown_script_is_named_and_gets_the_health_button(runner):
    assert "only understand English" in runner.run(lambda turn: say_if_foreign(turn, "胸が痛い"))
    assert HEALTH_BUTTON.label in runner.labels
