"""The command that a message stands for, when a template matches all of it."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import islice

from bot.core.registry import register
from bot.core.turn import Turn
from bot.sentences.intents import REPLY, intents, respelled, stops, words
from bot.sentences.slots import filling
from coach.language.grammar import Grammar, Match
from coach.language.spoken import in_figures

SLOT = re.compile(r"\{(\w+)\}")
# "Ran 8k in 45 min, is that good?" still reports a run.
AFTERTHOUGHT = re.compile(r"(?i)[,.;!]\s+(?:is|was|what|how|should|can)\b[^,.;!\d]{0,80}\?\W*$")
# Commands take days as they were typed, so only a slot from the athlete's data needs the true date.
ANY_DAY = date(2028, 1, 1)
# The ways in which `{words}` can fit multiply with the figures in a message.
MOST_FIGURES, MOST_MATCHES = 12, 40


@dataclass(frozen=True)
class Understood:
    intent: str
    line: str
    """A command, an action's text, or `REPLY`."""


def understand(text: str, turn: Turn | None = None) -> Understood | None:
    """Without a turn, the sentences that need the athlete's data do not match."""
    text = respelled(text)
    found = _match(text, turn)
    return found if found or (typed := in_figures(text)) == text else _match(typed, turn)


def _match(text: str, turn: Turn | None) -> Understood | None:
    if len(re.findall(r"\d[\d:.,]*", text)) > MOST_FIGURES:
        return None
    for match in islice(_grammar().matches(text, turn.context.today if turn else ANY_DAY), MOST_MATCHES):
        name, line = match.name.split(" ", 1)
        is_guarded = any(stops(guard, text) for guard in intents()[name].unless)
        if not is_guarded and (filled := _filled(line, match, text, turn)):
            return Understood(name, filled)
    statement = AFTERTHOUGHT.sub("", text)
    found = _match(statement, turn) if statement != text else None
    return found if found and found.intent == "log" else None


def command_for(text: str) -> str | None:
    found = understand(text)
    return found.line if found and found.line != REPLY else None


def _filled(line: str, match: Match, text: str, turn: Turn | None) -> str | None:
    values = {"text": text.strip()} | {name: slot.text for name, slot in match.slots.items()}
    for name in SLOT.findall(line):
        if name not in values:
            if not (found := turn and filling(name, turn, text)):
                return None
            values[name] = found.sent
    return line.format_map(values).strip()


@cache
def _grammar() -> Grammar:
    groups = [
        (f"{name} {line}", templates)
        for name, intent in intents().items()
        for line, templates in intent.sentences.items()
    ]
    # A template that spells out every word goes before one that takes any.
    groups.sort(key=lambda group: "{words" in group[1])
    rules = dict(words().rules)
    for intent in intents().values():
        for name, rule in intent.rules.items():
            register(rules, "rules", name, rule)
    return Grammar({name: each.splitlines() for name, each in groups}, rules, words().skip_words)
