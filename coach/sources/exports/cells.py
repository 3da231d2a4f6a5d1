"""Numbers, distances and durations as exports and spreadsheets write them."""

import re
from collections.abc import Iterable

from coach.records.text import key_of, keys_of, plain
from coach.records.units import full_clock_text
from coach.sources.exports.columns import LENGTHS, unit_named, without_compound_unit
from coach.sources.exports.listing import RowError, shown
from coach.sources.exports.table import is_given

TRUE = frozenset(keys_of("true, wahr, vrai, verdadero, vero, verdadeiro, waar, sand, sant, yes, 1, 1.0"))
FALSE = frozenset(keys_of("false, falsch, faux, falso, onwaar, falsk, falskt, no, 0, 0.0"))

_NUMBER = re.compile(r"[-+]?(\d[\d.,]{0,30}|[.,]\d{1,30})([eE][-+]?\d{1,2})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d{1,4}):(\d\d?(?:[.,]\d{1,9})?)\s*([ap]m)?", re.IGNORECASE)

_FIGURE = r"\d[\d.,]{0,30}"
_WITH_WORD = re.compile(rf"({_FIGURE}) ?([^\W\d_]+|''|['\"]|)\.?")
RACE_KM = {"marathon": "42.195", "half": "21.0975", "halfmarathon": "21.0975"}
SECONDS_IN = {"hours": 3600.0, "minutes": 60.0, "seconds": 1.0}
LONGEST_CELL = 200


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark used by the numbers that leave no doubt: `12,5` does, and `1,250` does not."""
    marks = [match[1] for cell in cells if (match := re.search(r"\d([.,])(\d\d?|\d{4,})$", cell))]
    return max(".,", key=marks.count) if marks else None


def number(cell: str, decimal: str | None = None) -> float | None:
    """The number in a cell.

    `1,250` is a thousand and more, unless `decimal` says that its mark is the decimal one.
    """
    if not is_given(cell):
        return None
    digits = re.sub(r"[\s'’]", "", plain(cell)).replace("−", "-")
    grouped = _GROUPED.fullmatch(digits)
    if grouped and (grouped[2] or grouped[1] != decimal):
        return float(digits.replace(grouped[1], ""))
    mark = max(".,", key=digits.rfind)
    whole, _, fraction = digits.rpartition(mark) if mark in digits else (digits, "", "")
    well_grouped = not re.search(r"[.,]", whole) or (mark not in whole and _GROUPED.fullmatch(whole))
    if not _NUMBER.fullmatch(digits) or not well_grouped:
        raise RowError(f"{shown(cell)} is not a number")
    return float(re.sub(r"[.,]", "", whole) + (f".{fraction}" if fraction else ""))


def number_or_none(cell: str, decimal: str | None = None) -> float | None:
    """For looking over a column; the row's own reading reports a bad cell."""
    try:
        return number(cell, decimal)
    except RowError:
        return None


def clock_s(cell: str, *, hours_first: bool = False) -> float | None:
    """`1:02:03.4`; `45:10` is minutes and seconds, or with `hours_first` hours and minutes."""
    if not is_given(cell):
        return None
    match = _CLOCK.fullmatch(plain(cell))
    if match is None:
        raise RowError(f"{shown(cell)} is not a duration like 00:45:10")
    seconds = int(match[2]) * 60 + float(match[3].replace(",", "."))
    if match[1] is None:
        return seconds * 60 if hours_first else seconds
    hours = int(match[1])
    if match[4]:
        # A spreadsheet takes a duration for a time of day.
        hours = hours % 12 + (12 if match[4].lower() == "pm" else 0)
    return hours * 3600 + seconds


def is_true(cell: str) -> bool:
    return key_of(cell) in TRUE


def is_flag(cell: str) -> bool:
    return key_of(cell) in TRUE | FALSE


def tidy(cell: str) -> str:
    """Plain, with one kind of quote, and without the mark for "about"."""
    text = plain(cell[:LONGEST_CELL]).replace("′′", '"').translate(str.maketrans("’′”", "''\""))
    return re.sub(r"^(~|ca\.?|approx\.?|about|') ?", "", text).strip()


def length_in(cell: str) -> tuple[str, str | None]:
    """A distance as its figure and its own unit, if it has one."""
    text = tidy(cell)
    if key_of(text) in RACE_KM:
        return RACE_KM[key_of(text)], "km"
    match = re.fullmatch(r"(.*\d) ?([^\W\d_]+)\.?", text)
    unit = match and unit_named(match[2])
    return (match[1], unit) if match and unit in LENGTHS else (text, None)


def clock_text_of(cell: str) -> str:
    """A duration in words or signs, such as `1h05` or `45'30"`, as a clock. Other cells come back plain."""
    text = re.sub(r"^(\d\d?)\.(\d\d)\.(\d\d)$", r"\1:\2:\3", tidy(cell))
    if days := re.fullmatch(r"(\d\d?) days?,? (\d\d?)(:.*)", text):
        return f"{24 * int(days[1]) + int(days[2])}{days[3]}"
    if ":" in text:
        return re.sub(r"(?<=\d) ?(h|hrs?|std|mins?)\.?$", "", text)
    parts = _WITH_WORD.findall(text)
    if not parts or not parts[0][1] or _WITH_WORD.sub("", text).strip() not in ("", "pt", "and"):
        return text
    total, size = 0.0, 0.0
    for figure, word in parts:
        unit = {"m": "minutes", "'": "minutes", '"': "seconds", "''": "seconds"}.get(word) or unit_named(word)
        size = SECONDS_IN.get(unit or "", 0) if word else size / 60
        value = number_or_none(figure.rstrip(","), ".")
        if size < 1 or value is None:
            return text
        total += value * size
    return full_clock_text(round(total))


def figures_in(text: str) -> dict[str, str]:
    """The fields of a session that is written in one cell, such as `Run 8 km, 45:00`.

    A figure with no unit is the `amount`, unless a time beside it shows that it is the distance.
    """
    rest, found = tidy(text), {}
    rest, per = without_compound_unit(rest)
    patterns = {
        "pace": r"@ ?(\d\d?:\d\d)" if not per else r"(\d\d?:\d\d)(?!.*\d:\d)",
        "duration": r"(\d+(?::\d\d){1,2}|(?:\d[\d.,]* ?(?:hours?|hrs?|h|minutes?|mins?|'|secs?)(?![a-z]) ?)+"
        r"(?:\d\d(?:m\b|s\b|\"|(?![\d.,:]| ?[a-z])))?)",
        "distance": rf"({_FIGURE} ?(?:kms?|k|miles?|mi|m|yards?|yds?)\b)",
        "amount": r"(?<![\w.,])(\d+(?:[.,]\d+)?)\b",
    }
    for field, pattern in patterns.items():
        if match := re.search(pattern, rest):
            found[field] = match[1].strip() + (per or "" if field == "pace" else "")
            rest = f"{rest[: match.start()]} {rest[match.end() :]}"
    if re.search(r"(?<![a-z])\d|\d ?[x×] ?\d", rest) or {"amount", "distance"} <= found.keys():
        raise RowError(f"{shown(text)} is not one distance and time. Write it like 8 km 45:00")
    if "amount" in found and len(found) > 1:
        found["distance"] = found.pop("amount")
    return found
