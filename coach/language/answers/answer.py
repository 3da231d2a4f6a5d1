"""An answer, the changes that it means, and the checks that readers share."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import reduce
from typing import Any
from unicodedata import category

from coach.language import vocabulary
from coach.language.conditions import with_noted_conditions
from coach.language.vocabulary.found import pattern
from coach.records.base import CoachError, bounds_of
from coach.records.profile import Profile
from coach.records.units import km_per_unit

Changes = dict[str, Any]
"""New values by field; a nested field is `constraints.rest_days`."""

LONGEST_TEXT = 500
NOTHING = pattern(
    r"\W*(?:no(?:ne|pe|thing)?|nah|n/?a|clear|remove|reset|default|never|not (?:yet|really)"
    r"|i have none|(?:i )?(?:haven['’]?t\b\D*|(?:don['’]?t|do not) have (?:one|any|an? \w+(?: \w+)?))"
    r"|(?:no|none|never)\b[a-z\s,'’]{0,20}\b(?:limits?|dates?|races?|raced|days|days off|target"
    r"|time|injuries|meter|yet)"
    r"|just (?:to )?finish\w*)(?:\W+(?:all good|all fine|thanks|really|at all))?\W*"
)


@dataclass(frozen=True)
class Answer:
    text: str
    profile: Profile
    now: datetime

    @property
    def today(self) -> date:
        return self.now.astimezone(self.profile.zone).date()

    @property
    def is_nothing(self) -> bool:
        return bool(NOTHING.fullmatch(self.text))

    def about(self, text: str) -> "Answer":
        return replace(self, text=text)

    def says(self, words: str) -> bool:
        return bool(pattern(rf"(?<![a-z])(?:{words})(?![a-z])").search(self.text))

    def choice(self, options: Mapping[Any, str], hint: str) -> Any:
        """The first option whose words were said."""
        for option, words in options.items():
            if self.says(words):
                return option
        raise CoachError(hint)

    def number(self, field: str, label: str, unit: str = "") -> float:
        """The number given, or the middle of a range, within the field's bounds."""
        found = vocabulary.find_number_range(self.text)
        negative = self.text.lstrip().startswith("-")
        return within(sum(found.value) / 2 if found and not negative else None, field, label, unit)

    def distance_km(self) -> float | None:
        """The distance given, or the middle of a range; a bare number is in the athlete's units."""
        distance, numbers = vocabulary.find_distance(self.text), vocabulary.find_number_range(self.text)
        if not numbers:
            return distance.value if distance else None
        low, high = numbers.value
        if not distance:
            return (low + high) / 2 * km_per_unit(self.profile.units)
        is_range = low < high and numbers.start < distance.start < numbers.end
        return distance.value * (low + high) / 2 / high if is_range else distance.value


def within(value: float | None, field: str, label: str, unit: str = "", per_unit: float = 1) -> float:
    """The value, if the field allows it. The refusal gives the range in `unit`."""
    low, high = bounds_of(Profile, field.split("."))
    if value is not None and (low or 0) <= value <= (value if high is None else high):
        return value
    least = f"{(low or 0) / per_unit:.0f}"
    span = f"of at least {least}" if high is None else f"from {least} to {high / per_unit:.0f}"
    raise CoachError(f"For {label} I need a number {span} {unit}".strip() + ".")


def value_of(profile: Profile, field: str) -> Any:
    return reduce(getattr, field.split("."), profile)


def changed(profile: Profile, changes: Changes, year: int) -> Profile:
    """The profile with these changes. A value that is given stops being an estimate."""
    fields = profile.model_dump()
    fields["estimated"] = [name for name in profile.estimated if name not in changes]
    for field, value in changes.items():
        parent, _, name = field.rpartition(".")
        (fields[parent] if parent else fields)[name] = value
    return with_noted_conditions(Profile.model_validate(fields), year)


def typed_line(text: str) -> str:
    """Without control characters. The joiners that some scripts and emoji need are kept."""
    return " ".join("".join(" " if category(letter) in ("Cc", "Cs") else letter for letter in text).split())


def own_words(text: str) -> str:
    words = typed_line(text)
    if len(words) > LONGEST_TEXT:
        raise CoachError(f"That is more than I can keep here. Say it in under {LONGEST_TEXT} characters.")
    return words
