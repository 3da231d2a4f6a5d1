"""Stored YAML: what is written reads back, and any other text is read or refused with its line."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coach.store.yaml_text import YamlError, dump_yaml, parse_yaml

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


@given(VALUES)
def test_what_is_written_is_read_back(value):
    assert parse_yaml(dump_yaml({"value": value})) == {"value": value}


@pytest.mark.parametrize("text", ["47:00", "07:00", "no", "on", "010", "1_000", "0x1F", "2027-01-04", "="])
def test_what_yaml_would_misread_stays_text(text):
    assert parse_yaml(f"value: {text}") == {"value": text}


def test_anchors_and_merges_in_a_hand_edit_work():
    text = "usual: &usual {minutes: 40}\nlong:\n  <<: *usual\n  hills: true"
    assert parse_yaml(text)["long"] == {"minutes": 40, "hills": True}


@pytest.mark.parametrize(
    "text",
    [
        "a: !!python/name:os.getcwd",
        "a: " + "[" * 100_000 + "]" * 100_000,
        "a: *b",
        "a: 1\n---\nb: 2",
        "[a]: b",
    ],
    ids=["Python object", "deep nesting", "unknown alias", "two documents", "list as a key"],
)
def test_hostile_or_odd_yaml_is_refused_with_its_line(text):
    with pytest.raises(YamlError, match=r"^line \d"):
        parse_yaml(text)
