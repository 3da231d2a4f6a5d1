from datetime import date

import pytest

from coach.language.grammar import Grammar

TUESDAY = date(2027, 1, 12)
GRAMMAR = Grammar(
    {
        "move": ["move {day}[s <workout>] to {day:to}"],
        "off": ["cant do {day}"],
        "did": ["did {distance} [{sport}] (in {duration}|{pace})"],
        "away": ["away [from] {days}"],
        "skip": ["skip the {workout}"],
        "name": ["call me {words:name}"],
    },
    rules={"workout": "(run|ride)"},
    skip_words=["please"],
)


def values(text):
    match = GRAMMAR.match(text, TUESDAY)
    return match and (match.name, {name: slot.value for name, slot in match.slots.items()})


def test_slots_hold_the_vocabularys_values():
    days = {"day": date(2027, 1, 13), "to": date(2027, 1, 15)}
    assert values("Please move tomorrow’s run to Fri!") == ("move", days)
    assert values("did 8,5 km in 45:30") == ("did", {"distance": 8.5, "duration": 2730})
    assert values("did 8k trail run at 5:30/km")[1]["pace"].seconds == 330
    assert values("away from 20-22 Jan")[1]["days"].last == date(2027, 1, 22)
    assert values("skip the ride") == ("skip", {"workout": "ride"})
    assert values("call me Sam Lee") == ("name", {"name": "sam lee"})


@pytest.mark.parametrize(
    "text",
    [
        "don't move today to friday",
        "move today to friday if it rains",
        "cant do thursdays",
        "away 31 feb",
        "",
    ],
)
def test_only_the_whole_sentence_matches(text):
    assert values(text) is None
