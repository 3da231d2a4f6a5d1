"""A tool's result may repeat its arguments, which would turn a model's invention into evidence."""

import re
from collections.abc import Iterator

from bot.agent.verifier.evidence import Evidence
from bot.agent.verifier.figures import unfounded_figures
from coach.language.answers.topics import FREE_TEXT
from coach.records.base import Record

# What is stored as the athlete's own must come from the conversation. A sum may use the data too.
STORED = {
    "update_profile": {"value"},
    "change_goal": {"changes"},
    "log_activity": {"avg_hr"},
    "edit_activity": {"avg_hr"},
}
CALCULATED = {"work_out_pace": {"time", "pace", "speed"}, "calculate": {"first", "second"}}
# Free text that is stored, shown on a card, and later read as fact.
NOTES = {"note_memory": "text", "log_activity": "notes", "edit_activity": "notes"}
# Days, months and counts are often said in words.
LARGEST_SAID_IN_WORDS = 31
_FIGURE = re.compile(r"\d+(?::\d\d)+|\d+")
_YEAR = re.compile(r"20\d\d")


def invented_figure(tool: str, arguments: Record, evidence: Evidence) -> str | None:
    """The first figure in the arguments that nobody gave the model."""
    if unfounded := unfounded_figures(_words(arguments.model_dump(exclude={"reason"})), evidence):
        return unfounded[0]
    checked = arguments.model_dump(include=STORED.get(tool) or CALCULATED.get(tool) or set())
    said = {part.lstrip("0") for part in re.findall(r"\d+", evidence.conversation)} | {""}
    in_the_data = _FIGURE.findall(evidence.from_the_app) if tool in CALCULATED else []
    for figure in _FIGURE.findall(_words(checked)):
        was_said = all(part.lstrip("0") in said for part in figure.split(":"))
        is_small = len(figure) <= 2 and int(figure) <= LARGEST_SAID_IN_WORDS
        if not (was_said or is_small or figure in in_the_data or _YEAR.fullmatch(figure)):
            return str(figure)
    return None


def own_notes(tool: str, arguments: Record, message: str) -> str:
    """The free text in the arguments that the model worded itself, which needs verifying."""
    given = arguments.model_dump()
    edits = (each for each in (given, *given.get("changes", ())) if each.get("field") in FREE_TEXT)
    notes = [given[NOTES[tool]]] if tool in NOTES else [each["value"] for each in edits]
    return "\n".join(note for note in notes if note and is_models_own(note, message))


def is_models_own(note: str, message: str) -> bool:
    words = note.casefold().strip(". ")
    return words not in ("none", "skip") and words not in message.casefold()


def _words(value: object) -> str:
    return "\n".join(_values(value))


def _values(value: object) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _values(each)
    elif value is not None:
        yield str(value)
