"""Dates and times as exports and spreadsheets write them, in many languages."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache

from coach.records.text import key_of, plain
from coach.sources.exports.listing import RowError, shown

# How each month's name begins in English, German, French, Spanish, Italian, Portuguese, Dutch,
# Danish, Norwegian, Swedish and Russian.
MONTH_STEMS = (
    "jan ene gen янв", "feb fev фев", "mar mrz mrt maa мар", "apr avr abr апр",
    "may mai mag mei maj мая маи", "jun juin giu июн", "jul juil lug июл", "aug aou ago авг",
    "sep set сен", "oct okt ott out окт", "nov ноя", "dec dez dic des дек",
)  # fmt: skip
YEARS = range(1970, 2100)
SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
LONGEST_DATE = 80
LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "sv", "da")
LEAP_YEAR = 2024

_TIME = re.compile(
    r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?\s?m\b\.?)?"
    r"\s*(?:z\b|utc|gmt)?(?:([-+])([01]\d):?([0-5]\d))?"
)
_DOTTED_TIME = re.compile(r"(?<=\s)(\d\d?)\.(\d\d)\.(\d\d)$")
_SERIAL = re.compile(r"[2-7]\d{4}([.,]\d+)?")
_UNIX = re.compile(r"(1\d{9})(\d{3}|\.\d+)?")


@dataclass(frozen=True)
class Written:
    """A date as it is written. `numbers` lack the month if that is a word, and may lack the year."""

    numbers: tuple[str, ...]
    month: int | None = None
    weekday: int | None = None
    clock: time | None = None
    zone: tzinfo | None = None

    @property
    def has_year(self) -> bool:
        return len(self.numbers) + bool(self.month) == 3

    def day(self, order: str, year: int = LEAP_YEAR) -> date | None:
        """None if there is no such day. `order` is `dmy`, `mdy` or `ymd`, for numbers that show none."""
        order = "ymd" if len(self.numbers[0]) == 4 else order
        letters = [
            each for each in order if (each != "m" or not self.month) and (each != "y" or self.has_year)
        ]
        parts = dict(zip(letters, self.numbers, strict=True))
        if digits := parts.get("y"):
            year = int(digits) + (0 if len(digits) != 2 else 2000 if int(digits) < 70 else 1900)
        try:
            return date(year, self.month or int(parts["m"]), int(parts["d"])) if year in YEARS else None
        except ValueError:
            return None


def written_date(cell: str) -> Written | None:
    try:
        return _parse(plain(cell[:LONGEST_DATE]).lstrip("'"))
    except (ValueError, OverflowError):
        return None


def is_date(cell: str) -> bool:
    """Whether it can only be a date, unlike `5.1`, `45000` or `Effort (1-10)`."""
    found = written_date(cell)
    if found is None or re.fullmatch(r"\d+([.,]\d+)?", cell) or not (found.day("dmy") or found.day("mdy")):
        return False
    is_bare = len(found.numbers) == 2 and not found.month and found.weekday is None
    return not (is_bare and re.search(r"[a-z]{3}|\d ?x", cell.lower()))


def week_date(cell: str) -> str:
    """The date that a week goes by. Of a range such as `14-20 Dec 2026`, it is the end that says more."""
    ends = re.split(r" - | ?– ?| to " if cell.count("-") > 1 else r" ?[-–] ?| to ", cell[:LONGEST_DATE])
    dates = [end for end in ends if is_date(end)]
    return max(dates, key=lambda end: bool(re.search(r"\d{4}", end))) if len(ends) == 2 and dates else cell


def time_of_day(cell: str) -> time | None:
    text = re.sub(r"^(\d\d?)[.h](\d\d)\b", r"\1:\2", plain(cell[:LONGEST_DATE]))
    text = re.sub(r"^(\d\d?) ?([ap]m)", r"\1:00 \2", text)
    found = written_date(f"2000-01-01 {text}") or written_date(cell)
    return found.clock if found else None


def not_a_date(cell: str) -> RowError:
    return RowError(f"{shown(cell)} is not a date that I can read" if cell else "it has no date")


def weekday_named(word: str) -> int | None:
    """0 for Monday."""
    return _calendar_names("days").get(key_of(word[:LONGEST_DATE]))


def month_named(word: str) -> int | None:
    return _calendar_names("months").get(key_of(word[:LONGEST_DATE]))


@cache
def _calendar_names(kind: str) -> dict[str, int]:
    from babel import Locale

    found = {"sept": 9} if kind == "months" else {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
    for language in LANGUAGES:
        for width in ("wide", "abbreviated"):
            for number, name in getattr(Locale(language), kind)["format"][width].items():
                found.setdefault(key_of(name), number)
    return found


def _parse(text: str) -> Written | None:
    if unix := _UNIX.fullmatch(text):
        text = datetime.fromtimestamp(int(unix[1]), UTC).isoformat(" ")
    elif _SERIAL.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 86_400)
        instant = datetime.combine(SPREADSHEET_DAY_ZERO, time()) + timedelta(seconds=seconds)
        text = str(instant.date() if text.isdecimal() else instant)
    text = re.sub(r"^((?:19|20)\d\d)(\d\d)(\d\d)$", r"\1-\2-\3", text)
    clock = _TIME.search(text) or _TIME.search(text := _DOTTED_TIME.sub(r"\1:\2:\3", text))
    rest = f"{text[: clock.start()]} {text[clock.end() :]}" if clock else text
    numbers, names = re.findall(r"\d+", rest), re.findall(r"[^\W\d]{2,}", rest)
    # The last, since a weekday before it may look like a month: "mardi", "martes".
    month = next((name for name in reversed(names) if _month(name) and len(numbers) < 3), "")
    if len(numbers) + bool(month) not in (2, 3) or max(map(len, numbers)) > 4 or len(names) > 4:
        return None
    weekday = next((n for name in names if name != month and (n := weekday_named(name)) is not None), None)
    found = Written(tuple(numbers), _month(month), weekday)
    return _at(found, clock, rest) if clock else found


def _at(found: Written, clock: re.Match[str], rest: str) -> Written:
    hour = int(clock[1])
    half = clock[4] or (
        "p" if re.search("下午|午後", rest) else "a" if re.search("上午|午前", rest) else None
    )
    if half and hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    zone = UTC if re.search("z|utc|gmt", clock[0]) else None
    if clock[5]:
        offset = timedelta(hours=int(clock[6]), minutes=int(clock[7]))
        zone = timezone(offset if clock[5] == "+" else -offset)
    return replace(found, clock=time(hour, int(clock[2]), int(clock[3] or 0)), zone=zone)


def _month(word: str) -> int | None:
    return next((n for n, stems in enumerate(MONTH_STEMS, 1) if word.startswith(tuple(stems.split()))), None)
