"""Buttons stay in a chat for ever, so each must act only on what it was shown for."""

import pytest

from tests.agent.scenes import planned


@pytest.fixture
def runner(tmp_path):
    return planned(tmp_path / "data")


def flags(chat):
    return [(flag["kind"], flag["severity"]) for flag in chat.cli("status", "--json").json["flags"]]


def action_of(chat, label):
    return next(button.action for button in reversed(chat.buttons) if button.label.startswith(label))


def test_the_recovered_button_of_an_old_card_leaves_a_later_fever_standing(runner):
    runner.send("/injured left knee")
    runner.send("/today")
    about_the_knee = action_of(runner, "I've recovered")
    runner.wait(hours=5)
    runner.send("/sick fever")
    runner.tap(about_the_knee)
    assert flags(runner) == [("illness", "moderate")]


def test_a_recovered_button_that_names_no_flag_asks_first(runner):
    runner.send("/sick fever")
    assert "free of fever" in runner.tap("recovered")
    assert flags(runner) == [("illness", "moderate")]


@pytest.mark.parametrize("typed", [False, True])
def test_recovering_from_chest_pain_by_the_card_takes_a_doctors_check(runner, typed):
    runner.send("/sick chest pain")
    runner.wait(days=4)
    runner.send("/today")
    assert "Has a doctor checked" in (runner.send("yes") if typed else runner.press("I've recovered"))
    assert flags(runner) == [("illness", "severe")]
    runner.send("yes")
    assert flags(runner) == []


def test_a_yes_to_training_on_a_knee_does_not_override_a_later_cold(runner):
    runner.send("/injured left knee")
    runner.tap("override 2027-01-04")
    about_the_knee = action_of(runner, "Yes, train today")
    runner.wait(hours=1)
    runner.send("/sick")
    assert "Training while ill" in runner.tap(about_the_knee)
    assert "Your call" in runner.press("Yes, train today")


def test_no_button_stands_in_for_the_phrase_of_a_hard_reset(runner):
    runner.send("/reset hard")
    runner.tap("erase_everything confirm hard reset")
    assert runner.cli("profile", "show", "--json").json["name"] == "Runner"


def test_an_old_button_asks_again_before_it_replaces_the_plan(runner):
    runner.send("/plan new")
    runner.wait(days=1)
    assert "Replace your plan" in runner.press("Replace it")
    assert "Your new plan" in runner.press("Replace it")


@pytest.mark.parametrize("label", ["Undo", "Delete"])
def test_an_old_button_asks_again_before_it_deletes_a_session(runner, label):
    runner.send("/log yoga 30 min")
    runner.send("/log delete")
    runner.wait(days=1)
    assert "for good?" in runner.press(label)
    assert "Deleted: Yoga" in runner.press("Delete")
