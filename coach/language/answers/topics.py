"""The topics of `coach/library/language/topics.yaml`, and how an answer to one is read."""

import re
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import Any, Literal

from pydantic import Field

from coach import library
from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes, changed, own_words, value_of, within
from coach.language.answers.week import hours_in, minutes_in
from coach.language.triathlons import triathlon_in
from coach.language.unsure import UnsureError, stray_numbers, typed
from coach.records.base import CoachError, Record
from coach.records.profile import Profile
from coach.records.profile_text import label_of, value_text

LONGEST_ANSWER = 1000
FREE_TEXT = ("background", "injuries", "event_name")
_LEAD_IN = r"\s*(?:(?:no|actually|oops|sorry|please|change|set|edit|fix|update|correct|my|the)\b[\s,]*){0,5}?"
_LINK = r"(?![a-z_])\s*(?:[:=]|(?:is|are|to|should be|was)\b)?"


class Topic(Record):
    name: str
    group: Literal["you", "fitness", "goal", "limits", "settings"]
    fields: tuple[str, ...]
    names: tuple[str, ...] = ()
    required: bool = False
    any_numbers: bool = Field(False, description="Whether a number that has no role may pass.")
    reader: str | None = None
    measure: Literal["number", "hours", "minutes", "days"] | None = None
    unit: str = ""
    choices: dict[Any, tuple[str, ...]] = Field(default_factory=dict)
    hint: str = ""

    def changes(self, answer: Answer) -> Changes:
        """What the answer means. Raises CoachError with what would be understood."""
        text = answer.text
        if len(text) > LONGEST_ANSWER or not text.strip():
            raise CoachError(f"I need an answer of 1 to {LONGEST_ANSWER:,} characters.")
        if answer.is_nothing and not self.required:
            return {
                name: 0 if name.startswith("current_") else value_of(Profile(), name) for name in self.fields
            }
        answer = replace(answer, choices=self.choices, hint=self.hint)
        changes = self._read(answer)
        names_legs = self.name == "races" and triathlon_in(text)
        if self.any_numbers or self.name in FREE_TEXT or names_legs:
            return changes
        if strays := stray_numbers(text, changes, lambda words: self._read(answer.about(words))):
            raise self._unsure(answer, changes, typed(text, strays))
        return changes

    def _unsure(self, answer: Answer, changes: Changes, strays: str) -> UnsureError:
        """The reading is offered in the card's own words, if those read back as they should."""
        year = answer.today.year
        value, offer = value_text(self.name, changed(answer.profile, changes, year)) or "none", None
        with suppress(CoachError):
            again = changed(answer.profile, self._read(answer.about(value)), year)
            offer = value if value_text(self.name, again) == value else None
        why = f'I read that as "{label_of(self.name)}: {value}", but could not place "{strays}".'
        return UnsureError(why if offer else f"{why} Say it again without that.", offer)

    def _read(self, answer: Answer) -> Changes:
        field = self.fields[0]
        if self.reader:
            module, _, function = self.reader.partition(".")
            return dict(getattr(import_module(f"{__package__}.{module}"), function)(answer))
        if self.measure == "days":
            if days := vocabulary.find_weekdays("daily" if answer.says("^all$") else answer.text):
                return {field: days}
            raise CoachError(self.hint)
        if self.measure:
            timed, label = {"hours": hours_in, "minutes": minutes_in}.get(self.measure), label_of(self.name)
            given = timed(answer.text) if timed else answer.bare_number()
            amount = within(
                given, field, label if label.isupper() else label[0].lower() + label[1:], self.unit
            )
            return {field: amount if self.measure == "hours" or field == "vdot" else round(amount)}
        return {field: answer.choice() if self.choices else own_words(answer.text)}


TOPICS = {
    name: Topic(name=name, group=group, **details)
    for group, topics in library.read("language", "topics").items()
    for name, details in topics.items()
}
_BY_NAME = {
    re.sub("[ _]", "", name): topic
    for topic in reversed(TOPICS.values())
    for name in (topic.name, topic.fields[0].rpartition(".")[2], *topic.names)
}


def topic_named(text: str) -> tuple[Topic, str] | None:
    """For `ftp 260` or `change my weight to 72`: the topic, and the words after its name."""
    names = "|".join(r"[\s_-]?".join(name) for name in sorted(_BY_NAME, key=len, reverse=True))
    match = re.match(rf"(?ai){_LEAD_IN}({names}){_LINK}", text)
    return match and (_BY_NAME[re.sub(r"[\s_-]", "", match[1].lower())], text[match.end() :].strip())
