"""Finds a table's header among titles and notes, and what its columns hold, by name and by value."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from typing import Any

from coach.language.sports import known_sport, sport_in
from coach.records.base import UnreadableFileError
from coach.records.text import key_of
from coach.sources.exports.cells import SECONDS_IN, clock_text_of, is_flag, length_in, number_or_none
from coach.sources.exports.columns import (
    FIELD_OF_UNIT,
    PACES,
    TIMES,
    Column,
    columns_of,
    has_word,
    names,
    words,
)
from coach.sources.exports.dates import is_date, time_of_day, week_date, weekday_named, written_date
from coach.sources.exports.layouts import Layout, known_layout
from coach.sources.exports.listing import shown
from coach.sources.exports.table import MAX_COLUMNS, Cells, Line, Sheet, is_given

LINES_BEFORE_HEADER = 30
SAMPLE_ROWS = 100
HEADERS_TRIED = 4
FIGURES = ("distance", *TIMES, "text")
DAY_LETTERS = {"mtwtfss": 0, "smtwtfs": 6, "mtuwthfsasu": 0, "mtwthfsasu": 0, "motuwethfrsasu": 0}
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
HINTED = ("rowing", "swimming", "cycling", "running")
EARLIEST_USUAL_HOUR = 4
# Under this, "hr" is hours.
FEWEST_BEATS = 25


@dataclass(frozen=True)
class Header:
    cells: Cells
    first: int
    end: int
    """It takes up `lines[first:end]`, which is nothing in a table with no header."""

    @property
    def names_a_date(self) -> bool:
        return any(column.field in ("date", "stamp", "day") for column in columns_of(self.cells))

    @property
    def score(self) -> int:
        columns = columns_of(self.cells)
        return sum(2 + bool(c.unit) + bool(c.role) + bool(c.group) for c in columns if c.field)


def possible_headers(lines: list[Line]) -> list[Header]:
    """The likeliest first. Two rows are one header where one groups the other, or gives its units."""
    top = [cells for _, cells in lines[:LINES_BEFORE_HEADER]]
    found = []
    for place, cells in enumerate(top):
        if any(cells[MAX_COLUMNS:]):
            break
        if sum(map(bool, cells)) < 2:
            continue
        if not any(map(is_date, cells)):
            found.append(Header(_names(cells), place, place + 1))
            below = top[place + 1][:MAX_COLUMNS] if place + 1 < len(top) else []
            if below and not re.search(r"\d", re.sub(r"[15]00|10", "", "".join(below))):
                found.append(Header(_joined(_names(cells), below), place, place + 2))
        elif not found:
            later = possible_headers(lines[place + 1 : LINES_BEFORE_HEADER])
            moved = (Header(each.cells, each.first + place + 1, each.end + place + 1) for each in later)
            return [Header([""] * len(cells), place, place), *moved]
        elif any(header.names_a_date for header in found[-2:]):
            break
    found.sort(key=lambda h: (-h.score, h.end - h.first, 0 if h.score else -h.first))
    return found[:HEADERS_TRIED]


def side_by_side(sheet: Sheet) -> list[Sheet]:
    """The sheet in strips, where its header repeats across the page."""
    for header in possible_headers(sheet.lines)[:1]:
        dates = [column for column in columns_of(header.cells) if column.field == "date"]
        starts = [column.place - dates[0].place for column in dates if column.name == dates[0].name]
        first = next((place for place, cell in enumerate(header.cells) if cell), 0)
        if len(starts) > 1 and len({header.cells[start + first] for start in starts}) == 1:
            spans = pairwise([*(start + first for start in starts), MAX_COLUMNS])
            strips = (
                [(label, cells[a:b]) for label, cells in sheet.lines if any(cells[a:b])] for a, b in spans
            )
            return [replace(sheet, lines=lines) for lines in strips]
    return [sheet]


def _names(cells: Cells) -> Cells:
    found = [re.sub(r"<[^<>]*>|\.\d$", "", cell[:200]) for cell in cells[:MAX_COLUMNS]]
    for place in range(len(found) - 6):
        if (first := DAY_LETTERS.get("".join(found[place : place + 7]).lower())) is not None:
            found[place : place + 7] = [WEEKDAYS[(first + n) % 7] for n in range(7)]
    return found


def _joined(upper: Cells, lower: Cells) -> Cells:
    """A merged cell is saved in its first column, and stands over those after it."""
    joined, over = [], Column("")
    for above, below in zip_longest(columns_of(upper), columns_of(lower), fillvalue=Column("")):
        is_under = (over.role or over.group) and below.field not in ("notes", "date")
        reaches = below.role or below.group or is_under
        over = above if above.name or not reaches else over
        joined.append(f"{over.name} {below.name}".strip() if below.name or above.name else "")
    return joined


def layout_under(header: Header, lines: list[Line]) -> Layout | None:
    """None unless it has dates, and times or distances."""
    rows = [cells for _, cells in lines[header.end :]]
    if known := known_layout(header.cells, rows):
        return known
    sample = rows[:: len(rows) // SAMPLE_ROWS + 1] if len(rows) > 10 * SAMPLE_ROWS else rows[:SAMPLE_ROWS]
    padded = [row + [""] * (len(header.cells) - len(row)) for row in sample]
    return _Finder(columns_of(header.cells), padded).layout()


def seems_a_list(lines: list[Line]) -> bool:
    """Whether many of its first rows have a date and a sport or a duration, whatever else they lack."""
    rows = [cells[:MAX_COLUMNS] for _, cells in lines[:LINES_BEFORE_HEADER]]
    if rows and any(has_word(cell, "planned", "other") for cell in rows[0][:4]):
        return False
    fitting = sum(
        any(map(is_date, row)) and any(known_sport(cell[:60]) or _is_clock(cell) for cell in row)
        for row in rows
    )
    return fitting > 0 and fitting >= (len(rows) - 1) / 2


def _is_clock(cell: str) -> bool:
    return bool(re.fullmatch(r"\d+(:\d\d){1,2}([.,]\d+)?", clock_text_of(cell)))


class _Finder:
    def __init__(self, columns: list[Column], sample: list[Cells]) -> None:
        self.columns, self.sample = columns, sample
        # With no header, or one in a language that I do not know, there are only the values to go by.
        self.is_foreign = not self.of("date", "stamp", "day", "week", "start", *TIMES)

    def layout(self) -> Layout | None:
        self._drop_labels()
        self._find_dates()
        self._find_actuals()
        self._find_figures()
        self._find_groups()
        self._find_plans()
        self._find_parts()
        self._find_sport()
        self._find_start()
        read = [c for c in self.columns if c.field and c.role != "planned"]
        fields = {column.field for column in read}
        by_weekday = len({weekday_named(column.group) for column in read} - {None}) > 1
        if by_weekday and not fields & {"date", "week"}:
            raise UnreadableFileError("Its weeks have no dates. Add a column with each week's first day.")
        if not fields & {"date", "day", "week"} or not fields & {*FIGURES, "end"}:
            return None
        if not (fields & {"date", "day"} or by_weekday):
            raise UnreadableFileError(
                "It has a row for each week, but no days. I need a row or a cell for each session."
            )
        if len({cell for column in self.of("athlete") for cell in self.values(column)}) > 1:
            raise UnreadableFileError(
                "It holds several people's sessions. Keep only your own rows, and send it again."
            )
        if "sport" not in fields and any(key_of(column.name) == "steps" for column in self.columns):
            raise UnreadableFileError(
                "It seems to hold each day's steps. If its rows are sessions, add a Sport column."
            )
        unused = [c.name for c in self.columns if c not in read and c.name and self.mostly(c, _has_digit)]
        read.sort(key=lambda column: (column.role != "actual", column.rank))
        self._refuse_twins(read)
        said = " ".join(c.name for c in self.columns if not c.group and "/" not in c.name[:2])
        hints = [sport for sport in HINTED if has_word(said, sport)]
        return Layout(tuple(read), unused=tuple(unused), hints=tuple(hints))

    def of(self, *fields: str | None) -> list[Column]:
        return [column for column in self.columns if column.field in fields and column.role != "planned"]

    def values(self, column: Column) -> list[str]:
        return [cell for row in self.sample if is_given(cell := row[column.place]) and cell != column.name]

    def mostly(self, column: Column, test: Callable[[str], object]) -> bool:
        values = self.values(column)
        return 2 * sum(bool(test(cell)) for cell in values) > len(values)

    def holding(self, test: Callable[[str], object], *fields: str | None) -> list[Column]:
        """The columns of those fields whose values mostly pass. None is for those that may be anything."""
        found = (c for field in fields for c in self.of(field) if field or not has_word(c.name, "other"))
        return [column for column in found if self.mostly(column, test)]

    def set(self, column: Column, field: str | None, **changes: Any) -> None:
        self.columns[column.place] = replace(column, field=field, **changes)

    def drop(self, field: str, unless: Callable[[str], object]) -> None:
        for column in {*self.of(field)} - {*self.holding(unless, field)}:
            self.set(column, None)

    def _drop_labels(self) -> None:
        """`Total km` beyond a gap heads a box of totals beside the table."""
        for gap, column in pairwise(self.columns):
            follows = any(each.field in FIGURES for each in self.columns[: gap.place])
            if follows and not (gap.name or self.values(gap)) and has_word(column.name, "total"):
                del self.columns[gap.place :]
                return

    def _find_dates(self) -> None:
        self.drop("week", unless=lambda cell: is_date(week_date(cell)))
        for column in self.of("date"):
            self.set(column, "date", group="")
        for column in (each for each in self.holding(is_date, None) if each.role):
            self.set(column, "stamp" if "logged" in column.name.lower() else "date")
        if not any(self.mostly(column, written_date) for column in self.of("date")):
            dated = self.holding(is_date, "day", "start", "time", None)
            dated = [c for c in dated if not (self.of("stamp") and self.mostly(c, time_of_day))]
            for column in self.of("date") if dated else ():
                self.set(column, "day")
            # A form's own dates have times, and a week's date repeats. Two alike are refused as twins.
            merit = {c: (not self.mostly(c, time_of_day), len(set(self.values(c)))) for c in dated}
            for column in [c for c in dated if merit[c] == max(merit.values())][: 1 if self.of("end") else 2]:
                self.set(column, "date", group="", unit=None)
        for column in self.of("stamp"):
            self.drop("start", unless=lambda cell: not is_date(cell))
            self.set(column, "date", role="", rank=2 * Column.rank + column.place)
        for column in self.holding(lambda cell: weekday_named(cell) is not None, None):
            self.set(column, "day")
        if not self.of("date", "week"):
            self.drop("day", unless=lambda cell: written_date(cell) or cell.isdecimal())

    def _find_actuals(self) -> None:
        """`Done` or `Actual` alone is a tick, or holds what the planned column beside it does."""
        for column in self.of(None):
            if column.role and key_of(column.name) in words("actual"):
                planned = [
                    c for c in self.columns[: column.place] if c.role == "planned" and c.field in FIGURES
                ]
                if self.mostly(column, lambda cell: is_flag(cell) or not _has_digit(cell)):
                    self.set(column, "done")
                elif planned and self.mostly(column, lambda cell: not re.search("[a-z]", cell)):
                    self.set(column, planned[-1].field, unit=planned[-1].unit)
                else:
                    self.set(column, "text")

    def _find_figures(self) -> None:
        for column in self.of("tempo"):
            self.set(column, "pace" if self.of(*TIMES) or column.unit in PACES else "time")
        groups = [column.group for column in self.columns if column.group]
        is_one_sport = len({sport_in(group) or group for group in groups}) == 1
        for column in self.of("text"):
            is_worded = not self.mostly(column, _has_digit)
            if is_worded and groups.count(column.group) > 1:
                self.set(column, "name")
            elif is_one_sport and self.of("distance") and (is_worded or column.group != "xt"):
                # A lone `Bike` or `Run` beside the figures names the machine, or numbers the rows.
                self.set(column, None, group="")
        self._find_by_value("distance", "distance", lambda cell: length_in(cell)[1])
        self._find_by_value("time", "duration", _is_clock)
        if self.is_foreign and self.of(*TIMES) and not self.of("distance"):
            numbers = self.holding(number_or_none, None)
            if len(numbers) > 1:
                raise UnreadableFileError(
                    "I cannot tell which column is the distance. Give it a header such as Distance (km)."
                )
            for column in numbers:
                self.set(column, "distance")
        if not self.of(*FIGURES, "end"):
            for column in sorted(self.holding(_has_digit, "name", "sport", "notes"), key=lambda c: c.place)[
                :1
            ]:
                self.set(column, "text")

    def _find_groups(self) -> None:
        """A `Time` after each sport's distance is that sport's. `Run type` in a log of runs is any row's."""
        groups = {column.group for column in self.of(*FIGURES)}
        repeated = Counter(column.name for column in self.of(*FIGURES, "pace", "avg_hr"))
        group = ""
        for column in self.columns:
            group = column.group or group
            if column.group not in groups or repeated[column.name] > 1:
                self.set(column, column.field, group=group if repeated[column.name] > 1 else "")

    def _find_plans(self) -> None:
        """With `Distance` before `Actual distance`, the figures up to the actual ones are a plan."""
        actual = [column for column in self.of(*FIGURES) if column.role == "actual"]
        others = [column for column in self.of(*FIGURES) if not column.role]
        if any((c.field in TIMES, c.group) == (a.field in TIMES, a.group) for c in others for a in actual):
            for column in others:
                if column.place < actual[0].place or any(column.field == each.field for each in actual):
                    self.set(column, column.field, role="planned")

    def _find_parts(self) -> None:
        """Hours, minutes and seconds in a column each are one time, unless each has the whole of it."""
        for hours, minutes in pairwise(self.columns):
            are_small = self.mostly(hours, lambda cell: (number_or_none(cell) or 0) < FEWEST_BEATS)
            if (
                are_small
                and key_of(hours.name) in ("h", "hr")
                and key_of(minutes.name) in ("m", "min", "mins")
            ):
                self.set(hours, "duration", unit="hours")
                self.set(minutes, "duration", unit="minutes")
        parts = [c for unit in SECONDS_IN for c in self.of("duration") if c.unit == unit and not c.group]
        numbers = [[number_or_none(row[c.place]) or 0 for c in parts] for row in self.sample]
        whole = sum(any(row) and row[0] % 1 == 0 and max(row[1:], default=60) < 60 for row in numbers)
        if len({column.unit for column in parts}) == len(parts) > 1 and 2 * whole > sum(map(any, numbers)):
            for column in parts:
                self.set(column, "duration", role="part")

    def _find_by_value(self, field: str, wanted: str, test: Callable[[str], object]) -> None:
        """By the unit in its name, by its cells, or by a word. Several that fit are refused as twins."""
        figures = self.holding(_has_digit, None)
        fitting = [c for c in figures if c.unit != "m" and FIELD_OF_UNIT.get(c.unit or "") == wanted]
        fitting += [c for c in self.holding(test, None) if not c.unit]
        worded = [c for c in fitting or figures if has_word(c.name, wanted)]
        if not self.of(*(TIMES if field in TIMES else [field])):
            for column in fitting if len(fitting) == 1 else worded:
                self.set(column, field)

    def _find_sport(self) -> None:
        """Of `Type` and `Activity`, or among columns of other names, the one that holds sports."""
        holding = [*self.holding(sport_in, "sport"), *self.holding(known_sport, None, "name")]
        holding += filter(self._has_signs, self.holding(bool, "sport", None, "name"))
        for column in [c for c in holding if c.field == "sport" or not c.group][:1]:
            for other in self.of("sport"):
                self.set(other, "name")
            self.set(column, "sport", unit="sign" if self._has_signs(column) else None)
        if not self.of("sport", "name"):
            for column in self.holding(lambda cell: sport_in(cell[:60]) or has_word(cell, "workout"), None)[
                :1
            ]:
                self.set(column, "name")

    def _has_signs(self, column: Column) -> bool:
        """`R` alone may be rest or a recovery run; beside `S` or `B` it is a run."""
        found = {cell[0].upper() for cell in self.values(column) if not cell[1:2].isalnum()}
        known = found & names()["signs"].keys()
        return not "".join(known).isascii() or ("R" in found and len(known) > max(1, len(found) / 2))

    def _find_start(self) -> None:
        """`Time` is the time of day if it plainly is, or if it may be and another column has the duration."""
        for column in self.of("time"):
            cells = [cell.lower() for cell in self.values(column) if _has_digit(cell)]
            clocks = [clock for cell in cells if re.search("[:hm]", cell) and (clock := time_of_day(cell))]
            usual = sum(clock.hour >= EARLIEST_USUAL_HOUR for clock in clocks) > len(clocks) / 2
            # Nobody writes a duration as 07:00 or 6:30 PM.
            plainly = any(re.fullmatch(r"0[5-9]:\d\d|\d\d?:\d\d ?[ap]m", cell) for cell in cells)
            plainly &= len(cells) > 1 and all(clock.minute % 5 == 0 for clock in clocks)
            has_another = self.of("duration", "moving", "elapsed") or self._belies_pace(column)
            if usual and len(clocks) == len(cells) and (plainly or has_another):
                self.set(column, "start")

    def _belies_pace(self, column: Column) -> bool:
        """Whether it is in no steady proportion to pace times distance."""
        ratios = []
        for pace, distance in zip(self.of("pace"), self.of("distance"), strict=False):
            for row in self.sample:
                minutes = [number_or_none(row[each.place].split(":")[0]) for each in (column, pace)]
                if minutes[0] and minutes[1] and (far := number_or_none(length_in(row[distance.place])[0])):
                    ratios.append(minutes[0] / minutes[1] / far)
        return 2 * sum(0.9 < ratio < 1.35 for ratio in ratios) < len(ratios)

    def _refuse_twins(self, read: list[Column]) -> None:
        seen: dict[object, Column] = {}
        for column in read:
            if column.field in ("date", *FIGURES) and self.values(column):
                first = seen.setdefault(replace(column, name="", place=0), column)
                if self.values(first) != self.values(column):
                    raise UnreadableFileError(
                        f"I cannot tell whether to read the column {shown(first.name)} or the later "
                        f"{shown(column.name)}. Call one of them Planned or delete it, and send it again."
                    )


def _has_digit(cell: str) -> bool:
    return bool(re.search(r"\d", cell))
