"""A remark that only looks like a request changes neither the log nor the plan."""

import pytest

from bot.sentences.commands import command_for


@pytest.mark.parametrize(
    "text",
    [
        "away from my desk today",
        "away game on Saturday",
        "travelling tomorrow but I can still run",
        "on holiday from 10 to 15 Jan, I'll keep training",
        "skipping breakfast today",
        "skip the warm up today",
        "skip today's strides",
        "skip today?",
        "skip tomorrow if it rains",
        "move dinner from Tuesday to Thursday",
        "shift work on Thursday",
        "ran errands for 2 hours",
        "rode the bus for 40 min",
        "finished work 30 min early, going for a run",
        "revert to km",
        "ran a marathon in 3:30 last April",
        "the race is now sold out",
    ],
)
def test_a_remark_stands_for_no_command(text):
    assert command_for(text) is None


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("skip today's run", "/skip today's run"),
        ("could you skip Friday?", "/skip Friday"),
        ("skip climbing on Saturday", "/skip climbing on Saturday"),
        ("move my long run to Saturday", "/move my long run to Saturday"),
        ("I'm away from 3 March to 9 March", "/away from 3 March to 9 March"),
        ("ran with a friend for 40 min", "/log ran with a friend for 40 min"),
        ("did a lovely hilly run, 40 min", "/log did a lovely hilly run, 40 min"),
        ("undo the last change", "/undo"),
    ],
)
def test_the_request_that_it_resembles_still_works(text, line):
    assert command_for(text) == line


def test_a_trip_with_more_to_it_is_asked_about(chat):
    assert "Shall I plan no training" in chat.with_profile().send("I'm away on Thursday, back late")


def test_a_figure_in_a_remark_neither_corrects_nor_completes_a_session(chat):
    chat.with_profile().send("ran 8k in 45 min")
    before = chat.cli("activities", "--json").json
    for opening, remark in [
        ("thanks", "wait 40 min"),
        ("thanks", "actually I have 40 min"),
        ("/log edit", "only have 40 min today"),
        ("/log edit", "10k race on Sunday"),
        ("/log edit", "what about 10k"),
        ("/log run", "I slept 6 hours"),
        ("/log run", "call me in 10 min"),
    ]:
        chat.send(opening)
        chat.send(remark)
        assert chat.cli("activities", "--json").json == before, remark


@pytest.mark.parametrize(("topic", "remark"), [("age", "I have 30 min today"), ("hours", "ran for 2 hours")])
def test_a_remark_on_training_does_not_answer_an_open_profile_question(chat, topic, remark):
    before = chat.with_profile().cli("profile", "show", "--json").json
    chat.tap(f"profile_ask {topic}")
    chat.send(remark)
    assert chat.cli("profile", "show", "--json").json == before


def test_a_corrected_heart_rate_shows_in_the_receipt(chat):
    chat.with_profile().send("ran 8k in 45 min")
    assert "150 bpm" in chat.send("hr 150")
