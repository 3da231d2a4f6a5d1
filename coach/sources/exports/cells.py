"""Numbers and durations as exports and spreadsheets write them."""

import re
from collections.abc import Iterable

from coach.sources.exports.listing import RowError
from coach.sources.exports.table import is_given
from coach.sources.words import key_of, keys_of, one_line, plain

TRUE = frozenset(keys_of("true, wahr, vrai, verdadero, vero, verdadeiro, waar, sand, sant, yes, 1, 1.0"))
FALSE = frozenset(keys_of("false, falsch, faux, falso, onwaar, falsk, falskt, no, 0, 0.0"))

_NUMBER = re.compile(r"[-+]?(\d[\d.,]{0,30}|[.,]\d{1,30})([eE][-+]?\d{1,2})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d{1,4}):(\d\d?(?:[.,]\d{1,9})?)\s*([ap]m)?", re.IGNORECASE)


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark used by the numbers that leave no doubt: `12,5` does, and `1,250` does not."""
    marks = [match[1] for cell in cells if (match := re.search(r"\d([.,])(\d\d?|\d{4,})$", cell))]
    return max(".,", key=marks.count) if marks else None


def number(cell: str, decimal: str | None = None) -> float | None:
    """`1,250` is a thousand and more, unless `decimal` says that its mark is the decimal one."""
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


def shown(cell: str) -> str:
    return f'"{one_line(cell)[:40]}"'
