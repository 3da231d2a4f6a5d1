"""The sessions in a table's rows, still as text, without rest days, totals, headings and plans."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import isclose

from coach.language.sports import known_sport, sport_in, sport_mentions
from coach.records.text import key_of
from coach.sources.exports.cells import RACE_KM, clock_text_of, figures_in, length_in, number_or_none
from coach.sources.exports.columns import (
    FIELD_OF_UNIT,
    LENGTHS,
    TIMES,
    Column,
    column_named,
    has_word,
    names,
    unit_named,
    words,
    words_in,
)
from coach.sources.exports.dates import is_date, month_named, weekday_named
from coach.sources.exports.header import FIGURES
from coach.sources.exports.layouts import Layout
from coach.sources.exports.listing import MAX_ROWS, RowError, TooManyRowsError
from coach.sources.exports.table import Cells, Line, is_given

OF_ONE_SESSION = (*FIGURES, "pace", "speed", "avg_hr", "max_hr", "ascent", "start", "end", "rpe")
OF_THE_DATE = ("date", "day", "week", "month", "year")
LONGEST_TOTAL_WORDS = 4
MOST_ROWS_IN_A_TOTAL = 62
SECONDS_NOT_MINUTES = 1000
# For the words that mark a total or a plan.
CELLS_SEARCHED = 30
TICKS = "✓✔✅☑"
Summed = tuple[str, float, float]
"""A row's sport if it names one, and its distance and time in whatever units they have."""


@dataclass(frozen=True)
class Heading:
    """What a sheet's name, its title or a row between the sessions says of those below it."""

    year: int | None = None
    month: int | None = None
    sport: str = ""
    unit: str | None = None

    def under(self, text: str) -> "Heading":
        parts = words_in(text)
        years = {int(word) for word in parts if re.fullmatch(r"(19[7-9]|20\d)\d", word)}
        months = {month for word in parts if (month := month_named(word))}
        sports = {kind.sport for kind, _, _ in sport_mentions(" ".join(parts))}
        # In "10 mile plan" the unit is the race's.
        units = {
            unit_named(b) for a, b in pairwise(["", *parts]) if b[1:] and not re.fullmatch(r"\d{1,3}", a)
        }
        units &= {*LENGTHS, "minutes", "hours"}
        return Heading(
            min(years) if years else self.year,
            months.pop() if len(months) == 1 else self.month,
            sports.pop() if len(sports) == 1 else "" if sports else self.sport,
            units.pop() if len(units) == 1 else self.unit,
        )


@dataclass
class Entry:
    """One session. `units` has those that the columns' names give."""

    label: str
    cells: dict[str, str]
    units: dict[str, str | None]
    heading: Heading
    weekday: int | None = None
    """In a row that holds a week."""
    has_date: bool = True
    """False if it has that of the row above, or none."""

    def __getitem__(self, name: str) -> str:
        return self.cells.get(name, "")


@dataclass
class Entries:
    layout: Layout
    found: list[Entry] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    left_out: int = 0

    def add(self, header: Cells, lines: list[Line], heading: Heading, *, is_text: bool) -> None:
        """Take in the rows under a header. Only in text can a stray separator shift a row's cells."""
        widths = Counter(len(cells) for _, cells in lines)
        # Some programs drop every row's empty last cells; only where they do not is a short row damaged.
        is_even = widths[len(header)] >= max(0.9 * (len(lines) - 1), 1)
        ticks = [cells[c.place] for c in self.layout.of("done") for _, cells in lines if c.place < len(cells)]
        ticked = any(map(_is_tick, ticks))
        dates: dict[str, str] = {}
        last: Cells = []
        own = [column for column in self.layout.columns if not column.group]
        # Words to the right of the table, such as a box of totals, are not about its rows.
        read = {column.place for column in self.layout.columns}
        end = min(max(read) + 1, CELLS_SEARCHED)
        for label, written in lines:
            try:
                cells = self._fitted(written, len(header), is_text=is_text, is_even=is_even)
                if cells[:2] == header[:2] and any(header[:2]):
                    continue
                if not self.layout.export:
                    cells = last = [
                        above if _is_ditto(cell) else cell
                        for cell, above in zip(cells, [*last, *cells], strict=False)
                    ]
                row = _entry(label, cells, own, heading)
                if self.layout.source != "table" or (self.layout.export and _has_figures(row)):
                    self.found.append(row)
                elif not self.layout.export and _is_heading(cells):
                    heading, dates = self._under(heading, "".join(cells)), {}
                elif (
                    self.layout.export
                    or _is_total(row, cells[:end])
                    or _is_not_done(row, cells[:end], ticked)
                ):
                    self.left_out += 1
                else:
                    rest = [cell for place, cell in enumerate(cells[:CELLS_SEARCHED]) if place not in read]
                    row.cells["other"] = ", ".join(rest)
                    self._add_sessions(_split(row, cells, self.layout.columns), dates)
                dates |= {name: row[name] for name in OF_THE_DATE if row[name] and not _is_heading(cells)}
            except RowError as error:
                self.problems.append(f"{label}: {error}")
            if len(self.found) > MAX_ROWS:
                raise TooManyRowsError

    def _fitted(self, cells: Cells, width: int, *, is_text: bool, is_even: bool) -> Cells:
        ends_in_notes = any(column.place == width - 1 for column in self.layout.of("notes"))
        if len(cells) > width and is_text and ends_in_notes and cells[width - 1][:1].isalpha():
            return [*cells[: width - 1], ", ".join(filter(None, cells[width - 1 :]))]
        is_long = any(cells[width:]) or (len(cells) > width and is_even)
        if is_text and (is_long or (len(cells) < width and is_even and self.layout.export)):
            raise RowError(f"it has {len(cells)} cells where the header has {width}")
        return cells + [""] * (width - len(cells))

    def _add_sessions(self, entries: list[Entry], above: dict[str, str]) -> None:
        self.left_out += not entries
        for entry in entries:
            try:
                self.found += [_dated(session, above) for session in _spelled_out(entry)]
            except RowError as error:
                self.problems.append(f"{entry.label}: {error}")

    def _under(self, heading: Heading, text: str) -> Heading:
        """Between the rows, "Ski trip" or "20 miles to go" is a note, and says nothing of those below."""
        found = heading.under(text)
        names_a_sport = known_sport(text[:60]) and not self.layout.of("sport")
        return replace(found, unit=heading.unit, sport=found.sport if names_a_sport else heading.sport)

    def drop_sums(self) -> None:
        """A total sums the rows above it or, if it has no date, those below."""
        rows = list(_without_sums([(entry, _summed(entry)) for entry in self.found], dated_too=True))
        kept = [entry for entry, _ in _without_sums(rows[::-1], dated_too=False)][::-1]
        self.found, self.left_out = kept, self.left_out + len(self.found) - len(kept)


def _without_sums(rows: list[tuple[Entry, Summed]], *, dated_too: bool) -> Iterator[tuple[Entry, Summed]]:
    """5, 5 and 10 km at a round pace may be chance, so what looks like a session needs more evidence."""
    above: deque[Summed] = deque(maxlen=MOST_ROWS_IN_A_TOTAL)
    day = ""
    for row, (sport, far, long) in rows:
        is_worded = bool(sport) or has_word(f"{row['sport']} {row['name']}", "workout")
        # At one pace throughout, times add up whenever distances do.
        is_telling = far and long and above and not isclose(far * above[0][2], long * above[0][1])
        is_sure = (is_telling and long > SECONDS_NOT_MINUTES and long % 60) or (far and _names_a_period(row))
        is_chance = not is_sure and (row["date"] != day if row.has_date else is_worded and not is_telling)
        may_be = not row.has_date or (dated_too and (is_sure or (is_telling and not is_worded)))
        # A runner's total leaves out the other sports.
        groups = (above, (each for each in above if (each[0] or "running") == (sport or "running")))
        if not (may_be and any(_is_sum(far, long, group, 2 + is_chance) for group in groups)):
            above.appendleft((sport, far, long))
            day = row["date"]
            yield row, above[0]


def _is_sum(far: float, long: float, rows: Iterable[Summed], fewest: int) -> bool:
    distance = time = 0.0
    for count, (_, its_distance, its_time) in enumerate(rows if far or long else (), 1):
        distance, time = distance + its_distance, time + its_time
        if count >= fewest and (not far or isclose(distance, far)) and long in (0, time, 60 * time):
            return True
        if distance > far > 0:
            break
    return False


def _split(row: Entry, cells: Cells, columns: tuple[Column, ...]) -> list[Entry]:
    """The row's sessions: its own, and one for each group of columns that has figures."""
    groups = {
        group: _entry(row.label, cells, [c for c in columns if c.group == group], row.heading)
        for group in dict.fromkeys(c.group for c in columns if c.group and c.field in FIGURES)
    }
    filled = {group: entry for group, entry in groups.items() if _has_figures(entry)}
    for ticked in (g for g in groups.keys() - filled if sport_in(g) and _is_tick(groups[g]["text"])):
        row.cells["sport"] = min(row["sport"] or ticked, ticked)
    is_week = any(weekday_named(group) is not None for group in groups)
    totals = [
        c for c in columns if not c.group and c.field in FIGURES and (is_week or has_word(c.name, "total"))
    ]
    if groups and totals:
        # A total gives the groups their unit, and a lone session what it lacks.
        lone = next(iter(filled.values())) if len(filled) == 1 and not is_week else None
        summed = {c.field for c in totals if lone is None or lone[c.field or ""] or lone["text"]}
        kept = {name: cell for name, cell in row.cells.items() if name not in summed}
        row = replace(row, cells=kept, heading=replace(row.heading, unit=totals[0].unit or row.heading.unit))
    figures = row.cells.keys() & {*FIGURES}
    is_its_own = all(group == "xt" or figures & each.cells.keys() for group, each in filled.items())
    sessions = [row] if _has_figures(row) and is_its_own else []
    are_several = is_week or len(sessions) + len(filled) > 1
    shared = {name: cell for name, cell in row.cells.items() if not (are_several and name in OF_ONE_SESSION)}
    for group, entry in filled.items():
        named = entry["sport"] or (row["sport"] if len(groups) == 1 else "")
        sport = (entry["name"] or entry["text"] or group) if group == "xt" else sport_in(group) and group
        merged = shared | entry.cells | ({"sport": sport} if sport and not sport_in(named) else {})
        sessions.append(Entry(row.label, merged, row.units | entry.units, row.heading, weekday_named(group)))
    return sessions


def _entry(label: str, cells: Cells, columns: list[Column], heading: Heading) -> Entry:
    entry = Entry(label, {}, {}, heading)
    for column in columns:
        cell, name = cells[column.place], column.field or ""
        if not is_given(cell):
            continue
        if name in ("notes", "pool") and entry[name]:
            entry.cells[name] += f"\n{cell}"
        elif column.role == "part" and not cell.isalpha():
            entry.cells[name] = f"{entry[name]} {cell} {column.unit}".strip()
        elif column.unit == "sign" and not cell[1:2].isalnum():
            entry.cells[name] = names()["signs"].get(cell[0].upper(), cell)
        elif name == "lengths":
            entry.cells |= {name: cell, "pool": f"{column.name} {entry['pool']}"}
        elif name not in entry.cells:
            entry.cells[name], entry.units[name] = cell, column.unit
    return entry


def _is_figure(cell: str) -> bool:
    """Neither a word such as "rest", nor zero. A spreadsheet's error stands where a figure should."""
    return bool(re.search(r"[^\D0]|^#", cell)) or key_of(cell) in RACE_KM


def _has_figures(entry: Entry) -> bool:
    return any(_is_figure(entry[name]) for name in (*FIGURES, "end", "amount"))


def _summed(entry: Entry) -> Summed:
    parts = clock_text_of(next(filter(None, map(entry.__getitem__, TIMES)), "")).split(":")[:3]
    time = sum((number_or_none(part, ".") or 0) * 60**power for power, part in enumerate(reversed(parts)))
    kind = sport_in((entry["sport"] or entry["name"])[:60])
    return kind.sport if kind else "", number_or_none(length_in(entry["distance"])[0], ".") or 0, time


def _is_heading(cells: Cells) -> bool:
    """Words or a year, alone at the start of a row."""
    text, *others = [cell for cell in cells if cell]
    is_a_day = is_date(text) or weekday_named(text) is not None or re.fullmatch(r"(?!20\d\d$)[\d.,:]+", text)
    return not others and text in cells[:2] and not is_a_day


def _is_total(row: Entry, cells: Cells) -> bool:
    """A total says so, or has a month or a week's number and no date."""
    is_dated = is_date(row["date"])
    for cell in [row["sport"]] if is_dated and sport_in(row["sport"]) else cells:
        parts = words_in(cell)
        rest = [word for word in parts if word not in words("total")]
        says_so = len(rest) < len(parts) <= LONGEST_TOTAL_WORDS and all(map(_is_period, rest))
        if says_so and (not is_dated or cell == row["sport"] or key_of(cell) not in ("average", "avg")):
            return True
    first = next(iter(words_in(row["date"])), "")
    is_a_label = column_named(first).field == "week" or month_named(first) or first in words("total")
    is_a_week = not (row["date"] or row["day"]) and _names_a_period(row)
    return not is_dated and bool(is_a_label or is_a_week)


def _names_a_period(row: Entry) -> bool:
    return any(
        column_named(word).field in ("week", "month") for word in words_in(row["sport"] or row["name"])
    )


def _is_period(word: str) -> bool:
    return word.isdecimal() or bool(month_named(word)) or word in words("other") or word == "grand"


def _is_ditto(cell: str) -> bool:
    return cell.lower() in words("ditto") or cell in ('"', "''", "〃", "”")


def _is_tick(cell: str) -> bool:
    return key_of(cell) in words("done") or (bool(cell) and cell[0] in TICKS)


def _is_not_done(row: Entry, cells: Cells, ticked: bool) -> bool:
    tick = row["done"]
    openings = (key_of(re.split(" [-–(]", cell[:40])[0]) for cell in cells if cell[:1].isalpha())
    says_so = not words("not_done").isdisjoint(openings)
    return says_so or key_of(tick) in words("no") or tick[:1] in tuple("✗✘❌☐") or (ticked and not tick)


def _spelled_out(entry: Entry) -> Iterator[Entry]:
    """With the figures that its text holds, and without words in place of figures."""
    cells = {name: cell for name, cell in entry.cells.items() if name not in FIGURES or _is_figure(cell)}
    if unit := unit_named(key_of(entry["distance_unit"])):
        entry.units["distance"] = unit
    if entry["lengths"].isdecimal() and (pool := re.search(r"(\d\d) ?([my])", entry["pool"].lower())):
        cells.setdefault("distance", f"{int(entry['lengths'][:5]) * int(pool[1])} {pool[2]}")
    parts = re.split(r"[+;\n]", cells.pop("text", ""))
    if not all(sport_in(part) or not re.search("[a-z]{4}", part.replace("mile", "")) for part in parts):
        parts = [" ".join(parts)]
    for text in parts:
        found = figures_in(text) if text else {}
        if "amount" in found and cells.keys() & {*TIMES}:
            found["distance"] = found.pop("amount")
        is_worded = any(word.isalpha() and not unit_named(word) for word in words_in(text))
        named = {"name": text.strip()} if is_worded and "name" not in cells else {}
        unit = entry.units.get("text") or entry.heading.unit
        if "amount" in found and unit:
            found[FIELD_OF_UNIT[unit]] = found.pop("amount")
            entry = replace(entry, units=entry.units | {FIELD_OF_UNIT[unit]: unit})
        session = replace(entry, cells=found | cells | named)
        if _has_figures(session):
            yield session


def _dated(entry: Entry, above: dict[str, str]) -> Entry:
    """A day's second session may leave the date blank. So may a total, which names no sport, and a plan."""
    has_date = bool(entry["date"] or entry["day"]) or entry.weekday is not None
    is_named = (entry["sport"] or entry["name"]) and not any(map(is_date, entry["other"].split(", ")))
    inherits = not (entry["date"] or entry["day"]) and (is_named or entry.weekday is not None)
    inherited = {name: above[name] for name in OF_THE_DATE[0 if inherits else 2 :] if name in above}
    return replace(entry, cells=inherited | entry.cells, has_date=has_date)
