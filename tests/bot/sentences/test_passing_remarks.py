"""A remark that only looks like a request changes neither the log nor the plan."""

import pytest


def test_a_trip_with_more_to_it_is_asked_about(chat):
    chat.with_profile().send("I'm away on Thursday, back late")
    assert "Away Thu 7 Jan" in chat.labels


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


@pytest.mark.parametrize(
    "text",
    [
        "ran 8k in 45 min, my knee hurts",
        "knee hurts but I ran 8k in 45 min",
        "Knee hurts. Ran 8k in 45 min, should I rest?",
    ],
)
def test_a_run_and_an_injury_in_one_message_are_both_taken(chat, text):
    reply = chat.with_profile().send(text)
    assert reply.count("knee injury") == 1
    assert "Logged: Running" in reply


def test_asking_to_move_a_run_moves_it(chat):
    chat.with_profile().send("/plan new")
    chat.wait(days=1)
    assert chat.cli("today", "--json").json["workouts"]
    chat.send("move my run to Wednesday")
    assert chat.cli("today", "--json").json["workouts"] == []
