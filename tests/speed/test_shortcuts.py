"""The quick ways must give what the slow ways give."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from coach.athlete.history import history_of
from coach.store.cache import Recent, in_passing
from coach.store.yaml_plain import NotPlainError, parse_plain
from coach.store.yaml_text import YamlError, _dump_any, _Loader, dump_yaml, parse_yaml
from tests.chat import activity

AWKWARD = [
    "",
    "~",
    "null",
    "No",
    "TRUE",
    "07:00",
    "010",
    "-0",
    "+3",
    "1.",
    "1.5e+3",
    "1e3",
    ".inf",
    "<<",
    "=",
]
AWKWARD += ["2027-01-04", "1_000", "0x1F", "٣", "9" * 19, "a: b", "'12'", '"true"', " x", "x\ny"]
WORDS = st.sampled_from(AWKWARD) | st.text(max_size=8)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**17), 10**17) | st.floats(-1e20, 1e20) | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)
PIECES = [
    *AWKWARD,
    ": ",
    "\n",
    "\n  ",
    "- ",
    "[",
    "]",
    "{",
    "}",
    ", ",
    "&a ",
    "*a",
    "!!str ",
    "! ",
    "? ",
    "|",
]


@given(VALUES)
def test_what_is_written_is_read_back_by_the_quick_reader(value):
    assert parse_plain(dump_yaml({"value": value})) == {"value": value}


@given(VALUES | st.lists(WORDS, min_size=30).map(" ".join))
def test_the_quick_writer_gives_the_bytes_that_pyyaml_would(value):
    assert dump_yaml({"value": value}) == _dump_any({"value": value})


@given(st.lists(st.sampled_from([*PIECES, "---\n", " # note"]), max_size=8).map("".join))
def test_any_text_is_read_or_refused_as_pyyaml_would(text):
    try:
        expected = yaml.load(text, Loader=_Loader)
    except yaml.YAMLError:
        with pytest.raises(YamlError):
            parse_yaml(text)
    else:
        assert repr(parse_yaml(text)) == repr(expected)


def test_anchors_and_merges_in_a_hand_edit_still_work():
    text = "usual: &usual {minutes: 40}\nlong:\n  <<: *usual\n  hills: true"
    with pytest.raises(NotPlainError):
        parse_plain(text)
    assert parse_yaml(text)["long"] == {"minutes": 40, "hills": True}


def test_the_kept_history_follows_a_write_and_its_undoing(chat):
    def counts(context):
        savepoint, seen = context.files.savepoint(), [len(history_of(context).sessions)]
        context.activities.save(activity("2027-01-03T09:00+01:00"), zone=context.profile.zone)
        seen.append(len(history_of(context).sessions))
        context.files.roll_back_to(savepoint)
        return [*seen, len(history_of(context).sessions)]

    assert chat.with_profile().athlete.transact(counts) == [0, 1, 0]


def test_memory_keeps_what_was_used_last_within_its_room():
    recent = Recent(room=10)
    for key, size in [("a", 4), ("b", 4), ("a", 5), ("c", 4)]:
        recent.keep(key, key.upper(), size)
    assert [recent.get(key) for key in "abc"] == ["A", None, "C"]
    recent.keep("d", "D", 99)
    assert [recent.get(key) for key in "acd"] == [None, None, "D"]


def test_what_is_loaded_in_passing_is_dropped_and_what_was_there_stays():
    recent = Recent(room=10)
    recent.keep("active", 1, 4)
    for pushed in "abc":
        with in_passing():
            recent.keep(pushed, 2, 4)
            recent.keep("active", 3, 4)
            assert recent.get(pushed) == 2
    recent.keep("later", 4, 4)
    assert [recent.get(key) for key in ("active", "a", "b", "c", "later")] == [3, None, None, None, 4]
