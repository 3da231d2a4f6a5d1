import pytest

from coach.athlete.memories import care_needed, remembered
from coach.language.facts import facts_in
from coach.language.symptoms.cues import read_cues
from coach.ops.memories import note_memory, undo_memory
from coach.store.documents import MEMORIES
from tests.chat import Chat


@pytest.fixture
def runner(chat):
    return chat.with_profile()


def memories(chat):
    return chat.athlete.transact(remembered)


def stored_texts(chat):
    return [memory.text for memory in chat.athlete.transact(lambda c: c.files.read(MEMORIES)).memories]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I prefer morning runs", ("preference", "time of day", "high")),
        ("I think I prefer tempo runs to intervals", ("preference", "intensity", "medium")),
        ("I work night shifts", ("context", "job", "high")),
        ("We just had a baby", ("context", "family", "high")),
        ("I had shin splints last year", ("injury_history", "shin", "high")),
        ("Intervals always wipe me out", ("training_response", "intensity", "high")),
        ("I tend to go out too fast", ("insight", None, "high")),
        ("Remember that my gym closes at 8", ("context", None, "high")),
    ],
)
def test_lasting_facts_are_noted_with_a_receipt(runner, text, expected):
    assert "I'll remember" in runner.send(text)
    assert [(one.type, one.subject, one.confidence) for one in memories(runner)] == [expected]


@pytest.mark.parametrize(
    "text",
    ["I love it", "I like pizza", "do I prefer mornings?", "I work late today", "my son hurt his knee"],
)
def test_passing_remarks_are_not_remembered(runner, text):
    runner.send(text)
    assert memories(runner) == ()


def test_the_same_words_update_one_entry_and_three_times_make_it_certain(runner):
    for text, confidence in (("sore calf", "medium"), ("Sore calf!", "medium"), ("calf is sore", "high")):
        runner.send(text)
        assert [memory.confidence for memory in memories(runner)] == [confidence]


def test_a_newer_fact_supersedes_and_the_older_is_archived_for_90_days(runner):
    runner.send("I prefer morning runs")
    runner.send("I prefer evening runs")
    assert [memory.text for memory in memories(runner)] == ["I prefer evening runs"]
    for days, archived in ((90, True), (1, False)):
        runner.wait(days=days)
        runner.send("I hate hills")
        assert ("I prefer morning runs" in stored_texts(runner)) is archived


def test_forgetting_erases_older_versions_too_and_is_harmless_twice(runner):
    runner.send("I prefer morning runs")
    runner.send("I prefer evening runs")
    runner.send("/memory")
    runner.press("Forget 1")
    assert stored_texts(runner) == []
    runner.send("I hate hills")
    assert "no longer remember" in runner.press("Forget 1")
    assert stored_texts(runner) == ["I hate hills"]


def test_undoing_a_models_note_restores_what_it_replaced(runner):
    runner.send("I prefer morning runs")
    noted = runner.call(note_memory, actor="model", type="preference", text="Likes to run in the evening")
    assert [memory.source for memory in memories(runner)] == ["model"]
    runner.call(undo_memory, memory_id=noted.id)
    assert [memory.text for memory in memories(runner)] == ["I prefer morning runs"]


def test_a_long_list_comes_in_pages(runner):
    for number in range(9):
        runner.call(note_memory, type="context", text=f"Fact {number}")
    assert "Fact 0" not in runner.send("/memory")
    assert "9. Fact 0" in runner.press("More")


def test_a_sore_achilles_still_calls_for_care_on_hills_after_60_turns_and_a_restart(runner):
    runner.send("my Achilles is a bit sore")
    for _ in range(60):
        runner.send("thanks")
    restarted = Chat(runner.settings.data, now="2027-02-01T08:00:00+01:00")
    assert restarted.athlete.transact(care_needed).hills == ("achilles",)


def test_the_profiles_injury_history_calls_for_care_too(chat):
    chat.with_profile(injury_history="Hamstring tear in 2022, no knee trouble")
    care = chat.athlete.transact(care_needed)
    assert (care.hills, care.speed) == ((), ("hamstring",))


@pytest.mark.parametrize(
    ("text", "types"),
    [
        ("hate hills", ["preference"]),
        ("I'd rather run in the evening", ["preference"]),
        ("I prefer morning runs, what's on today?", ["preference"]),
        ("I can't run on Mondays", ["context"]),
        ("got two kids under 3", ["context"]),
        ("I take insulin", ["context"]),
        ("high mileage doesn't work for me", ["training_response"]),
        ("I can't run on Monday", []),
        ("I had the kids all afternoon", []),
        ("I hate to ask but can we move the run", []),
    ],
)
def test_a_lasting_fact_is_told_from_a_passing_remark(text, types):
    assert [fact.type for fact in facts_in(text, read_cues(text))] == types


@pytest.mark.parametrize(
    ("text", "warned"),
    [("im 3 months postpartum", True), ("my wife is pregnant", False)],
)
def test_a_condition_that_plans_ignore_is_remembered_with_a_word_about_a_doctor(chat, text, warned):
    reply = chat.with_profile().send(text)
    assert "I'll remember" in reply
    assert ("doctor" in reply) == warned
