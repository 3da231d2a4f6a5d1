"""What a column's name says: its field, its unit, and whose figures it holds."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from coach.language.sports import sport_in
from coach.records.text import key_of, keys_of, plain
from coach.sources.exports.dates import weekday_named

LONGEST_NAME = 80
LENGTHS = ("km", "mi", "m", "yd")
SPANS = ("hours", "minutes", "seconds", "h:mm", "mm:ss", "h:mm:ss")
PACES = ("/km", "/mi", "/100m", "/100yd", "/500m")
SPEEDS = ("km/h", "mph", "m/s")
TIMES = ("duration", "time", "moving", "elapsed")
UNITS_OF = {
    "distance": LENGTHS,
    "pace": (*PACES, "mm:ss", "minutes"),
    "speed": SPEEDS,
    "ascent": ("m", "ft"),
    "tempo": (*PACES, *SPANS),
    "start": ("h:mm", "h:mm:ss"),
    "end": ("h:mm", "h:mm:ss"),
    **dict.fromkeys(TIMES, SPANS),
}
# What a column with a unit and no other name holds.
FIELD_OF_UNIT = {
    unit: field
    for field, units in (("distance", LENGTHS), ("duration", SPANS), ("pace", PACES), ("speed", SPEEDS))
    for unit in units
}
_PER = r"(?:\bmin\w{0,5} ?)?(?:/|\b(?:per|pro|par|por)\b) ?"
COMPOUND_UNITS = {
    "km/h": r"\b(km ?/? ?[hut]r?|kph)\b",
    "mph": r"\b(mph|mi ?/ ?h)\b",
    "m/s": r"\bm ?/ ?s\b",
    "/km": rf"{_PER}(k|km|kilomet\w+)\b|\bmin km\b",
    "/mi": rf"{_PER}(mi|mile)\b|\bmin (mi|mile)\b",
    "/100yd": rf"{_PER}100 ?y\w*",
    "/100m": rf"{_PER}100 ?m?\b",
    "/500m": rf"{_PER}500 ?m?\b",
    "h:mm:ss": r"\bhh?[:. ]mm?[:. ]ss?\b|\bhms\b",
    "h:mm": r"\b(hh?|hrs?|std)[:. ](mm?|mins?)\b",
    "mm:ss": r"\b(mm?|mins?)[:. ](ss?|se[ck]s?)\b",
}
DATE_FORMAT = r"\b[dmyjta]{1,4}([./-][dmyjta]{1,4}){2}\b"


@dataclass(frozen=True)
class Column:
    name: str
    field: str | None = None
    unit: str | None = None
    group: str = ""
    """Whose figures it has, where a row holds several sessions: a sport, a weekday or a part of the day."""
    role: str = ""
    """`planned`, `actual`, or `part` for the hours, minutes or seconds of one time."""
    rank: int = 1000
    place: int = 0


@cache
def names() -> dict[str, Any]:
    loaded: dict[str, Any] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)
    return loaded


@cache
def words(kind: str) -> frozenset[str]:
    return frozenset(keys_of(names()["words"][kind]))


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain(text[: 3 * LONGEST_NAME]))


def has_word(text: str, *kinds: str) -> bool:
    return any(not words(kind).isdisjoint(words_in(text)) for kind in kinds)


def unit_named(word: str) -> str | None:
    return _lookup("units").get(word, (None, 0))[0]


def without_compound_unit(text: str) -> tuple[str, str | None]:
    """The plain text without a unit such as `min/km` or `h:mm`, and that unit."""
    for unit, pattern in COMPOUND_UNITS.items():
        if re.search(pattern, text):
            return re.sub(pattern, " ", text), unit
    return text, None


def columns_of(cells: list[str]) -> list[Column]:
    return [replace(column_named(cell[:LONGEST_NAME]), place=place) for place, cell in enumerate(cells)]


@lru_cache(maxsize=2048)
def column_named(name: str) -> Column:
    text = plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)).replace("_", " ")
    text = re.sub(r"\b(cross|x)[- ]?train\w*|^other\b", "xt", re.sub(DATE_FORMAT, " ", text))
    text, unit = without_compound_unit(text)
    rest = words_in(text)
    role = next((kind for kind in ("planned", "actual") if has_word(text, kind)), "")
    rest = [word for word in rest if not (role and word in words(role))]
    column = _listed(Column(name, unit=unit, role=role), rest)
    group = next((word for word in rest if _is_group(word)), "")
    if group and not column.field:
        others = [word for word in rest if word != group]
        grouped = _listed(replace(column, group=group), others)
        if grouped.field or set(others) <= words("filler"):
            return replace(grouped, field=grouped.field or "text")
    if column.field or (has_word(text, "other") and not re.search("max", text)):
        return column
    key = "".join(word for word in rest if word not in ("bpm", "w"))
    fits = (field for field, parts in names()["patterns"].items() if all(re.search(p, key) for p in parts))
    return replace(column, field=next(fits, None))


def _listed(column: Column, parts: list[str]) -> Column:
    """The column, if its words are a listed name with or without a unit and fillers."""
    unit_words = [word for word in parts if unit_named(word)]
    unit = column.unit or (unit_named(unit_words[-1]) if unit_words else None)
    bare = [word for word in parts if word not in unit_words]
    for kept, its_unit in ((parts, column.unit), (bare, unit)):
        for each in (kept, [word for word in kept if word not in words("filler")]):
            field, rank = _lookup("fields").get("".join(each), (None, 0))
            if field and (its_unit is None or its_unit in UNITS_OF.get(field, ())):
                return replace(
                    column, field=field, unit=unit if unit in UNITS_OF.get(field, ()) else None, rank=rank
                )
    only_a_unit = set(bare) <= words("filler") and len(unit_words) <= 1
    return replace(column, field=FIELD_OF_UNIT.get(unit or "") if only_a_unit else None, unit=unit)


def _is_group(word: str) -> bool:
    return word in words("part_of_day") or weekday_named(word) is not None or sport_in(word) is not None


@cache
def _lookup(table: str) -> dict[str, tuple[str, int]]:
    """By the key of a name: what it names, and its place in the list."""
    listed = names()[table].items()
    return {key: (entry, rank) for entry, text in listed for rank, key in enumerate(keys_of(text)) if key}


def keys_in(cells: list[str]) -> list[str]:
    return [key_of(cell[:LONGEST_NAME]) for cell in cells]
