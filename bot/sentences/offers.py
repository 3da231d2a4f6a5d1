"""The likeliest actions for a message that no template matches, as buttons. Nothing here acts."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import shorten

from bot.core.actions import MAX_ACTION_BYTES
from bot.core.reply import Button
from bot.core.turn import Turn
from bot.sentences.commands import SLOT
from bot.sentences.intents import intents, respelled, stops
from bot.sentences.slots import filling
from coach.language.classifier import Classifier
from coach.language.log_text import LONGEST_TEXT
from coach.language.vocabulary.dates import MONTH
from coach.language.vocabulary.weekdays import WEEKDAY_STEM
from coach.records.text import folded

MOST_BUTTONS = 3
PASSED_ON = 0.5
# An action that is this much less likely than the likeliest is not worth a button.
LEAST_SHARE = 0.05
LONGEST_LABEL = 64
# Which day or figure a sentence names says little about its intent.
PLACEHOLDERS = (
    (rf"\b{WEEKDAY_STEM}(?=s?\b)", "xday"),
    (rf"\b{MONTH}", "xmonth"),
    (r"\d+", " 0 "),
    (r"(.)\1\1+", r"\1"),
)


def likeliest(text: str) -> dict[str, float]:
    """The chance of each intent that the words do not rule out, the likeliest first."""
    text = text[:LONGEST_TEXT]
    words = respelled(text)
    return {name: chance for name, chance in CLASSIFIER.probabilities(text).items() if _suits(name, words)}


def _suits(name: str, text: str) -> bool:
    intent = intents()[name]
    return bool(re.search(intent.needs, text.lower())) and not any(
        stops(each, text) for each in intent.not_for
    )


def buttons_for(chances: Mapping[str, float], turn: Turn, text: str) -> list[Button]:
    """The buttons of the likeliest intents. Each passes some of its chance to those that go with it."""
    weights = defaultdict[str, float](float)
    for name, chance in chances.items():
        intent = intents()[name]
        for place, each in enumerate([name] * bool(intent.buttons) + list(intent.also)):
            weights[each] += chance * PASSED_ON**place
    least = max(chances.values()) * LEAST_SHARE
    offered: dict[str, Button] = {}
    for name, weight in sorted(weights.items(), key=lambda pair: -pair[1]):
        if weight >= least and len(offered) < MOST_BUTTONS and (button := own_button(name, turn, text)):
            offered.setdefault(button.action, button)
    return list(offered.values())


def own_button(name: str, turn: Turn, text: str) -> Button | None:
    """The intent's first button whose slots can all be filled."""
    text = respelled(text[:LONGEST_TEXT])
    for label, line in intents()[name].buttons.items() if _suits(name, text) else ():
        slots = set(SLOT.findall(label + line))
        values = {slot: value for slot in slots if (value := filling(slot, turn, text))}
        if len(values) == len(slots):
            action = line.format_map({slot: value.sent for slot, value in values.items()}).strip()
            shown = label.format_map({slot: value.shown for slot, value in values.items()})
            if len(action.encode()) <= MAX_ACTION_BYTES:
                return Button(shorten(shown, LONGEST_LABEL, placeholder="…"), action)
    return None


def _examples() -> Iterator[tuple[str, str]]:
    for name, intent in intents().items():
        yield from ((each.strip(), name) for each in re.split(r"[|\n]", intent.examples) if each.strip())


def _generalised(text: str) -> str:
    text = folded(respelled(text))
    for pattern, placeholder in PLACEHOLDERS:
        text = re.sub(pattern, placeholder, text)
    return text


CLASSIFIER = Classifier(_examples, prepare=_generalised, saved=Path(__file__).with_name("weights.npz"))

if __name__ == "__main__":
    CLASSIFIER.save()
