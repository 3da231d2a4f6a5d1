"""An answer, the changes that it means, and the checks that readers share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import reduce
from typing import Any
from unicodedata import category

from coach.language import vocabulary
from coach.language.conditions import with_noted_conditions
from coach.language.vocabulary.found import Found, pattern
from coach.records.base import CoachError, bounds_of
from coach.records.calendar import WEEKDAYS
from coach.records.profile import Profile
from coach.records.text import words_of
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
    choices: Mapping[Any, Sequence[str]] = field(default_factory=dict)
    """The words for each value of the topic, if it has such."""
    hint: str = ""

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

    def choice(self) -> Any:
        """The one value whose words were said, and not denied."""
        meanings = {word: value for value, words in self.choices.items() for word in words}
        words = "|".join(sorted(meanings, key=len, reverse=True))
        said = pattern(rf"\b(?:({words})|not (?:an? )?(?:{words}))\b").findall(" ".join(words_of(self.text)))
        if len(values := {meanings[word] for word in said if word}) != 1:
            raise CoachError(self.hint)
        return values.pop()

    def bare_number(self) -> float | None:
        """The first number, or the middle of a range, unless it is part of a measure or a date."""
        text, found = self.text, vocabulary.find_number_range(self.text)
        measures = [*vocabulary.find_distances(text), *vocabulary.find_durations(text)]
        others = [*measures, vocabulary.find_weight(text), vocabulary.find_date(text, self.today, "past")]
        if not found or any(each and each.start < found.end and found.start < each.end for each in others):
            return None
        return None if text.lstrip().startswith("-") else sum(found.value) / 2

    def distance_km(self) -> float | None:
        """A bare number is in the athlete's units."""
        bare = self.bare_number()
        in_units = None if bare is None else bare * km_per_unit(self.profile.units)
        return middle_of(self.text, vocabulary.find_distance(self.text)) or in_units


def middle_of(text: str, measure: Found[float] | None) -> float | None:
    """The measure's value, or the middle if it ends a range such as `6-8 hours`."""
    numbers = vocabulary.find_number_range(text)
    if measure and numbers and numbers.value[1] and numbers.start < measure.start < numbers.end:
        return measure.value * sum(numbers.value) / 2 / numbers.value[1]
    return measure.value if measure else None


def times_a_week(text: str) -> float:
    """How often the measure beside it is done: `3 x 5k`, `1h twice a week`, `30 min a day`."""
    if often := pattern(r"\b([1-7])(?:\s*(?:-|to|or)\s*([1-7]))?\s*(?:x|×|times|days|runs|rides)").search(
        text
    ):
        return (int(often[1]) + int(often[2] or often[1])) / 2
    is_daily = pattern(r"(?:\ba|per|each|every|/)\s*day\b|daily").search(text)
    return len(WEEKDAYS) if is_daily else 2 if "twice" in text.lower() else 1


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
    for path, value in changes.items():
        parent, _, name = path.rpartition(".")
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
