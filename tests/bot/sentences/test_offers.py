"""What no template matches gets buttons, and changes nothing."""

from pathlib import Path

import pytest

from bot.core import dispatch
from bot.core.registry import commands
from bot.sentences.commands import SLOT
from bot.sentences.intents import REPLY, intents, words
from bot.sentences.offers import CLASSIFIER, likeliest
from tests.chat import Chat, activity

HURT = "I'm hurt or unwell"


@pytest.fixture
def runner(tmp_path):
    """On Tuesday 12 January, with runs on Tuesday, Thursday, Saturday and Sunday."""
    chat = Chat(tmp_path / "data")
    days = {"min_run_days_per_week": 4, "rest_days": ["monday", "wednesday", "friday"]}
    chat.with_profile(constraints=days | {"max_run_days_per_week": 4}).tap("new_plan")
    chat.go_to("2027-01-12T18:00:00+01:00")
    chat.add(activity("2027-01-10T09:00:00+01:00"))
    return chat


def data_of(chat):
    files = (path for path in chat.settings.data.rglob("*.yaml") if "chat" not in path.parts)
    return {path: path.read_bytes() for path in files}


OFFERS = {
    "Morning! Got 7.2k in before work, 39 mins": "Log it: 7.2 km, 39 min",
    "hill reps done!!": "Mark today's workout done",
    "gonna have to skip thursday": "Skip Thu 14 Jan",
    "can't run saturday, can I do it Friday?": "Move Sat 16 Jan to Fri 15 Jan",
    "could it be friday rather than thursday": "Move Thu 14 Jan to Fri 15 Jan",
    "id like to do the long run friday this week": "Move Sun 17 Jan to Fri 15 Jan",
    "got half an hour max, what should i do": "Cut today to 30 min",
    "I'm in Lisbon from the 22nd to the 26th": "Away Fri 22 Jan to Tue 26 Jan",
    "I'm away with work 25th-28th": "Away Mon 25 Jan to Thu 28 Jan",
    "that was horrible": "Rate the run of Sun 10 Jan hard (7)",
    "only got like 5 hours last night": "Check in: slept badly",
    "doing a 10k race on feb 14": "A tune-up: 10k on Sun 14 Feb",
    "qwfp zxcv": HURT,
}


def test_the_likeliest_actions_are_offered_with_their_days_and_amounts(runner):
    runner.send("/today")
    before = data_of(runner)
    for text, label in OFFERS.items():
        runner.send(text)
        assert label in runner.labels, text
        assert runner.labels[-1] == HURT
        assert len(runner.labels) <= 4
    assert data_of(runner) == before


def test_nine_in_ten_unseen_messages_get_their_intent_or_its_button():
    lines = Path(__file__).with_name("messages.txt").read_text(encoding="utf-8").splitlines()
    pairs = [line.split("\t") for line in lines if not line.startswith("#")]
    missed = [
        text
        for name, text in pairs
        if not any(name in (each, *intents()[each].also) for each in list(likeliest(text))[:2])
    ]
    assert len(missed) <= len(pairs) / 10, missed


@pytest.mark.slow
def test_the_saved_weights_are_those_of_the_examples():
    assert CLASSIFIER.saved_model(), "run: make weights"


@pytest.mark.parametrize("who", ["my coach", "my training partner", "a guy at my club", "someone"])
def test_another_persons_run_is_not_offered_for_the_log(runner, who):
    runner.send(f"{who} ran 10k in 33 minutes")
    assert not any(label.startswith("Log it") for label in runner.labels)
    runner.send("my coach and I ran 10k in 50 minutes")
    assert "Log it: run, 10 km, 50 min" in runner.labels


def test_a_button_keeps_its_day_when_it_is_tapped_later(runner):
    runner.send("hill reps done!!")
    runner.wait(days=2)
    runner.press("Mark today's workout done")
    assert runner.cli("activities", "--json").json[-1]["date"] == "2027-01-12"


def test_not_being_able_to_train_offers_the_ways_out(runner):
    runner.send("cant do thursday")
    assert runner.labels == ["Move Thu 14 Jan", "Skip Thu 14 Jan", "Make Thu 14 Jan easier"]
    assert "Thu" in runner.press("Skip")


@pytest.mark.parametrize(("answer", "rpe"), [("yeah was fine", 5), ("omg so hard", 8), ("a solid 6", 6)])
def test_loose_words_rate_the_session_just_logged(runner, answer, rpe):
    runner.send("done")
    assert f"Effort {rpe}/10" in runner.send(answer)


def test_words_about_an_unlogged_workout_do_not_rate_yesterdays_session(runner):
    runner.add(activity("2027-01-11T18:00:00+01:00"))
    runner.send("that was hard")
    assert [each.rpe for each in runner.athlete.read_only().activities.all()] == [None, None]


def test_a_request_beside_a_symptom_is_still_taken_and_a_symptom_alone_gets_no_buttons(runner):
    assert "Is it one" not in runner.send("I have a cold")
    assert "Plan changed" in runner.send("I have a cold, skip sunday")


@pytest.mark.parametrize("name", intents())
def test_every_intent_names_real_commands_actions_guards_and_intents(name):
    intent = intents()[name]
    for line in {*intent.sentences, *intent.buttons.values()} - {REPLY}:
        first = line.split()[0]
        assert SLOT.fullmatch(first) or first[1:] in commands() or dispatch._handler_of(first), line
    assert set(intent.also) <= set(intents())
    assert {*intent.unless, *intent.not_for} <= set(words().guards)
    assert intent.reply or REPLY not in intent.sentences
