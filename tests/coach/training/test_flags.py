from datetime import timedelta
from functools import partial

import pytest

from bot.chat import screening
from bot.core import dispatch
from bot.core.message import Message
from coach.athlete.health import active_flags, restriction_on
from coach.athlete.intake.notes import read_activity_notes
from coach.athlete.memories import care_needed, remembered
from coach.ops import health, operations
from coach.ops.health import override_flags
from coach.records.base import CoachError
from coach.store.documents import HEALTH
from tests.chat import ADDRESS, activity


@pytest.fixture
def runner(chat):
    return chat.with_profile()


def flags(chat):
    return [flag.label for flag in chat.athlete.transact(active_flags)]


def restriction(chat, days_ahead=0):
    return chat.athlete.transact(lambda c: restriction_on(c, c.today + timedelta(days=days_ahead)))


def override(chat):
    return chat.call(override_flags, day=restriction(chat).day)


def test_an_injury_means_rest_that_day_then_easy_days_then_a_gentle_return(runner):
    assert "Rest today" in runner.send("my left knee hurts")
    assert [restriction(runner, days).level for days in range(4)] == [
        "rest",
        "easy_only",
        "easy_only",
        "none",
    ]
    assert restriction(runner).readiness_cap == 25
    assert [restriction(runner, days).returning for days in (2, 3, 4, 5)] == [False, True, True, False]


def test_a_cold_ends_by_itself_after_48_hours(runner):
    runner.send("I have a cold")
    runner.wait(hours=47)
    assert (restriction(runner).level, restriction(runner).readiness_cap) == ("rest", 20)
    runner.wait(hours=2)
    assert flags(runner) == []


def test_a_fever_holds_until_recovery_is_confirmed(runner):
    runner.send("temp is 39.1")
    assert not restriction(runner).ask_before_resuming
    runner.wait(days=10)
    assert restriction(runner).ask_before_resuming
    assert "free of fever" in runner.send("I feel better")
    assert flags(runner) == ["moderate illness"]
    runner.send("yes")
    assert flags(runner) == []
    assert restriction(runner).comeback.days_off == 10


@pytest.mark.parametrize("text", ["I have a fever", "chest pain on the run"])
def test_a_fever_or_worse_cannot_be_overridden(runner, text):
    runner.send(text)
    with pytest.raises(CoachError, match="cannot be overridden"):
        override(runner)


def test_severe_symptoms_advise_medical_care_and_outrank_a_later_injury(runner):
    assert "medical care" in runner.send("I fainted")
    assert "medical care" in runner.send("and my knee hurts")
    assert restriction(runner, 30).see_a_doctor


def test_a_misreading_leaves_no_flag_no_memory_and_no_gentle_return(runner):
    runner.send("my knee hurts")
    runner.press("You misread me")
    assert (flags(runner), runner.athlete.transact(remembered)) == ([], ())
    assert restriction(runner).comeback is None
    assert "already gone" in runner.press("You misread me")


def test_taking_back_a_second_report_keeps_the_first(runner):
    runner.send("I have a fever")
    runner.wait(days=1)
    runner.send("flu")
    runner.press("You misread me")
    assert flags(runner) == ["moderate illness"]


def test_recovering_from_one_thing_does_not_clear_another(runner):
    runner.send("I have a fever and my knee hurts")
    runner.send("my knee is better")
    runner.press("I've recovered")
    assert flags(runner) == ["moderate illness"]


def test_an_old_recovered_button_does_not_clear_newer_symptoms(runner):
    runner.send("/sick")
    runner.send("feeling better")
    runner.send("my chest is tight")
    runner.press("I've recovered")
    assert flags(runner) == ["severe illness"]


def test_recovered_with_a_symptom_in_the_same_breath_clears_nothing(runner):
    runner.send("/sick fever")
    assert "cleared nothing" in runner.send("/recovered but my chest hurts")
    assert flags(runner) == ["severe illness", "moderate illness"]


def test_soreness_makes_a_note_and_a_question_and_only_a_yes_makes_a_flag(runner):
    runner.send("right calf is a bit tight")
    assert flags(runner) == []
    runner.press("It hurts")
    assert flags(runner) == ["right calf injury"]


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("got a blister", "foot"),
        ("saddle sores again", "saddle area"),
        ("left big toenail is black", "left toe"),
    ],
)
def test_skin_and_nail_trouble_is_treated_like_soreness(runner, words, place):
    runner.send(words)
    assert flags(runner) == []
    [memory] = runner.athlete.transact(remembered)
    assert (memory.type, memory.text) == ("context", f"Skin or nail trouble: {place}")
    runner.press("It hurts")
    assert flags(runner) == [f"{place} injury"]


@pytest.mark.parametrize(
    ("words", "minded"),
    [
        ("got a blister on my heel", ()),
        ("I had a blister on my foot last year", ()),
        ("got a blister on my heel, and my calf is tight", ("calf",)),
        ("got a blister on my foot. My foot is sore too", ("foot",)),
    ],
)
def test_a_blister_asks_for_no_care_on_hills(runner, words, minded):
    runner.send(words)
    assert runner.athlete.transact(care_needed).hills == minded


def test_sick_and_injured_hold_training_before_their_question_is_answered(runner):
    runner.send("/injured")
    assert flags(runner) == ["injury"]
    runner.send("left shin")
    assert flags(runner) == ["left shin injury"]
    runner.send("/sick")
    runner.press("Fever")
    assert flags(runner)[0] == "moderate illness"


def test_injured_with_the_chest_is_severe(runner):
    runner.send("/injured chest")
    assert flags(runner) == ["severe illness"]


def test_an_override_needs_a_warning_lasts_one_day_and_is_logged(runner):
    runner.send("/plan new")
    runner.wait(days=1)
    runner.send("/injured knee")
    runner.send("/today")
    assert "days off into weeks" in runner.press("Train anyway")
    assert restriction(runner).level == "rest"
    runner.press("Yes, train")
    assert (restriction(runner).level, restriction(runner).overridden) == ("none", True)
    assert restriction(runner, 1).level == "easy_only"
    assert len(runner.athlete.transact(lambda c: c.files.read(HEALTH)).overrides) == 1


def test_an_override_does_not_cover_a_later_flag(runner):
    runner.send("/injured knee")
    override(runner)
    runner.send("I have a cold")
    assert restriction(runner).level == "rest"


def test_repeated_overrides_become_a_memory(runner):
    runner.send("/injured knee")
    override(runner)
    assert "train through" not in runner.send("/memory")
    runner.wait(days=1)
    override(runner)
    assert "train through" in runner.send("/memory")


def test_the_words_of_a_command_are_screened_even_when_the_command_fails(runner):
    runner.send("/log run 10k 5min and I have a fever")
    assert flags(runner) == ["moderate illness"]


def test_a_message_screened_twice_has_one_effect(runner):
    message = Message(id="1", address=ADDRESS, text="sore achilles")
    assert runner.run(lambda turn: screening.screen(turn, message))
    assert not runner.run(lambda turn: screening.screen(turn, message))
    assert runner.athlete.transact(remembered)[0].times_seen == 1


def test_during_onboarding_an_injury_is_history_unless_it_is_ongoing(chat):
    chat.send("/start")
    chat.send("shin splints and a sprained ankle")
    assert flags(chat) == []
    assert {memory.subject for memory in chat.athlete.transact(remembered)} == {"shin", "ankle"}
    chat.send("my knee hurts at the moment")
    assert flags(chat) == ["knee injury"]


@pytest.mark.parametrize(
    ("days_ago", "notes", "expected"),
    [
        (1, "knee hurts", ["knee injury"]),
        (4, "knee hurts", []),
        (4, "had a fever", []),
        (4, "chest pain", ["severe illness"]),
        (30, "chest pain", []),
    ],
)
def test_a_flag_from_a_note_dates_from_its_activity(runner, days_ago, notes, expected):
    run = activity(runner.clock.now() - timedelta(days=days_ago), notes=notes)
    first, again = (runner.athlete.transact(lambda c: read_activity_notes(c, run)) for _ in range(2))
    assert [flag.raised_at for flag in first] == [run.start] * len(expected)
    assert (flags(runner), again) == (expected, ())


def test_a_model_may_raise_a_flag_but_not_clear_or_override_one(runner):
    runner.call(health.raise_flag, actor="model", kind="injury", body_part="Left Hamstring")
    assert flags(runner) == ["left hamstring injury"]
    tools = {tool.name for surface in ("model", "mcp") for tool in operations(surface)}
    assert "raise_flag" in tools
    assert not tools & {"clear_flags", "withdraw_flags", "override_flags", "forget_memory"}


def test_an_overload_day_is_rest_until_overridden_after_a_strong_warning(runner):
    now = runner.clock.now()
    runner.add(*(activity(now - timedelta(days=ago), 30, rpe=4) for ago in range(8, 50, 2)))
    runner.add(*(activity(now - timedelta(days=ago), 150, rpe=8) for ago in range(1, 4)))
    assert "strongly advise" in runner.run(lambda turn: dispatch.run(turn, "override 2027-01-04"))
    overloaded = partial(restriction_on, day=now.date(), overloaded=True)
    assert runner.athlete.transact(overloaded).level == "rest"
    runner.send("yes")
    assert runner.athlete.transact(overloaded).overridden


def test_a_misreading_later_the_same_day_leaves_real_symptoms_flagged(runner):
    runner.send("I have chest pain")
    runner.send("I passed out")
    runner.press("You misread me")
    assert flags(runner) == ["severe illness"]


def test_recovered_clears_an_injury_that_was_reported_with_and_without_its_place(runner):
    runner.send("my calf hurts")
    runner.send("I'm injured")
    runner.send("/recovered")
    assert flags(runner) == []


@pytest.mark.parametrize("seconds", [-30, -3 * 3600])
def test_a_flag_and_its_clearing_hold_when_the_clock_steps_back(chat, seconds):
    chat.with_profile().send("I have a fever")
    chat.wait(seconds=seconds)
    assert [flag["severity"] for flag in chat.cli("status", "--json").json["flags"]] == ["moderate"]
    chat.send("/recovered")
    chat.wait(seconds=seconds)
    assert chat.cli("status", "--json").json["flags"] == []
