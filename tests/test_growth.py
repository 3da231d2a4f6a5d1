"""Cost grows no faster than the input. Work is counted, and never timed."""

import random

import pytest

from bot.sentences import commands
from coach.athlete.changes import latest_changes
from coach.athlete.memories import remembered
from coach.language.symptoms import lexicon
from coach.language.symptoms.cues import read_cues
from coach.language.vocabulary import date_ranges
from coach.store import journal
from coach.store.documents import OLDER_CHANGES
from tests.bot.agent.scenes import planned, workouts


def characters_searched(monkeypatch, text):
    lengths, compiled = [], lexicon.pattern

    class Counting:
        def __init__(self, *given, **options):
            self.pattern = compiled(*given, **options)

        def search(self, text):
            lengths.append(len(text))
            return self.pattern.search(text)

        def finditer(self, text):
            lengths.append(len(text))
            return self.pattern.finditer(text)

    with monkeypatch.context() as patch:
        patch.setattr(lexicon, "pattern", Counting)
        lexicon.has.cache_clear()
        read_cues(text)
    return sum(lengths)


@pytest.mark.parametrize("words", ["no not never pain", "my knee chest hurts if", "fever cough or had"])
def test_screening_a_run_on_text_takes_work_in_proportion_to_its_length(monkeypatch, words):
    text = " ".join(random.Random(1).choices(words.split(), k=3000))
    short, long = (characters_searched(monkeypatch, text[:length]) for length in (1000, 4000))
    assert 0 < long < 6 * short


@pytest.mark.parametrize("before", range(25, 75, 3))
def test_a_symptom_is_found_wherever_it_stands_in_a_run_on_text(before):
    text = "lovely " * before + "i have a sharp pain in my chest " + "lovely " * 50
    assert [flag.severity for flag in read_cues(text).flags] == ["severe"]


def test_the_search_for_a_range_of_days_reads_a_long_text_no_more_often(monkeypatch, chat):
    reads, find_date = [], date_ranges.find_date
    monkeypatch.setattr(date_ranges, "find_date", lambda *given: reads.append(1) or find_date(*given))
    counts = []
    for length in (100, 1000):
        reads.clear()
        chat.with_profile().send("/away " + "this and " * length)
        counts.append(len(reads))
    assert 0 < counts[0] == counts[1]


def test_a_sentence_full_of_figures_is_matched_in_no_more_ways(monkeypatch):
    tried, counts = [], []
    monkeypatch.setattr(commands, "stops", lambda guard, text: tried.append(1) or True)
    for figures in (20, 50):
        tried.clear()
        commands.understand("ran with " + "half " * figures)
        counts.append(len(tried))
    assert 0 < counts[0] == counts[1]


def test_a_message_over_the_limit_is_screened_to_its_end_and_not_acted_on(tmp_path):
    chat = planned(tmp_path / "data")
    reply = chat.send("/away tomorrow " + "It was a lovely day. " * 600 + "Then I fainted.")
    assert "10,000 characters" in reply
    assert [flag["severity"] for flag in chat.cli("status", "--json").json["flags"]] == ["severe"]
    assert chat.athlete.read_only().profile.constraints.away == ()


def test_one_message_leaves_a_bounded_number_of_memories(chat):
    chat.with_profile().send(" ".join(f"Remember that I own shoe number {number}." for number in range(60)))
    assert len(chat.athlete.transact(remembered)) == 20


def skip_and_undo(chat, times):
    for _ in range(times):
        assert "Plan changed" in chat.send("/skip tuesday")
        assert "Undone" in chat.send("/undo")


@pytest.mark.parametrize("pairs", [10, pytest.param(40, marks=pytest.mark.slow)])
def test_skipping_and_undoing_over_and_over_writes_no_more_each_time(tmp_path, monkeypatch, pairs):
    chat, written, commit = planned(tmp_path / "data"), [], journal.commit

    def counting(root, writes):
        written[-1] += sum(len(content or b"") for content in writes.values())
        commit(root, writes)

    monkeypatch.setattr(journal, "commit", counting)
    for _ in range(3):
        written.append(0)
        skip_and_undo(chat, pairs)
    assert written[2] < 1.1 * written[1]

    files = chat.athlete.read_only().files
    names = [name.removesuffix(".yaml") for name in files.names("plans/older_changes")]
    older = [each for name in names for each in files.read(OLDER_CHANGES.named(name)).changes]
    numbers = sorted(int(each.id[1:]) for each in (*older, *chat.athlete.transact(latest_changes)))
    assert numbers == list(range(1, 6 * pairs + 1))


def test_a_change_that_stands_can_be_undone_after_many_that_do_not(tmp_path):
    chat = planned(tmp_path / "data")
    before = workouts(chat)
    chat.send("/away 18 January to 20 January")
    skip_and_undo(chat, 12)
    assert "Undone" in chat.send("/undo")
    assert workouts(chat) == before
