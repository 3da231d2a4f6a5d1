"""A table's entries as rows to store, with a note of how they were read."""

import re
from datetime import UTC, datetime
from itertools import pairwise
from statistics import median

from coach.records.activity import Measures, Origin
from coach.records.base import UnreadableFileError
from coach.records.imports import ListQuestion
from coach.records.sports import ON_FOOT
from coach.records.units import M_PER_FOOT, M_PER_MILE, count_text, distance_unit
from coach.sources.exports.cells import clock_s, is_true, number_or_none
from coach.sources.exports.columns import Column
from coach.sources.exports.days import Days
from coach.sources.exports.entries import Entries, Entry
from coach.sources.exports.figures import OTHER_KMH, USUAL_KMH, Figures, UnclearTimeError, middle_speeds
from coach.sources.exports.listing import (
    Listing,
    Locale,
    Row,
    UnclearError,
    checked_duration,
    credible,
    read_rows,
    shown,
)
from coach.sources.exports.outliers import outliers
from coach.sources.exports.sports import Sports

PACES = {
    "km": ("4:30", "5:00", "5:30", "6:00", "6:30", "7:30"),
    "mi": ("7:00", "8:00", "9:00", "10:00", "11:00", "12:00"),
}
TOLD = {name: f"{name}s" for name in ("date", "sport", "distance", "pace")} | {"text": "sessions"}
TOLD |= dict.fromkeys(("duration", "time", "moving"), "times")
COLUMNS_SHOWN = 7
LONGEST_WEEKLY_RUN_M = 25_000


class Sessions:
    def __init__(self, entries: Entries, locale: Locale) -> None:
        self._entries, self._layout, self._locale = entries, entries.layout, locale
        if not entries.layout.export:
            entries.drop_sums()
        self._days = Days(entries.found, self._layout, locale)
        self._dated = found = [entry for entry in entries.found if self._days.has_date(entry)]
        self._sports = Sports(found, self._layout, locale)
        self._figures = Figures(found, self._layout, locale, self._sports.name_of)
        self._sports.settle(self._figures)
        self._figures.settle_unit()
        self._figures.check_speeds()
        self._usual_kmh: dict[str, float] | None = None
        self._unclear_times: list[str] = []

    def listing(self) -> Listing:
        labelled = ((entry.label, entry) for entry in self._entries.found)
        listing = read_rows(
            labelled, self._row, self._entries.problems, None if self._layout.export else outliers
        )
        answers = {"Hours and minutes": "h:mm", "Minutes and seconds": "mm:ss"}
        texts = (f"{text} I have left such rows out for now." for text in self._unclear_times[:1])
        questions = [ListQuestion(topic="times", text=text, answers=answers) for text in texts]
        notes = [*self._columns_read(), *self._days.notes, *self._figures.notes, *self._sports.notes]
        if estimated := sum(row.measures.estimated for row in listing.rows):
            notes.append(f"I estimated the time of {count_text(estimated, 'session')} with only a distance.")
        if left_out := self._entries.left_out:
            notes.append(f"I left out {count_text(left_out, 'row')} with nothing done or with totals.")
        _refuse_weekly_totals(listing.rows if not self._layout.of("sport", "name") else [])
        remarks = [" ".join(dict.fromkeys(notes))] if notes else []
        return Listing(listing.rows, listing.problems, remarks, [*questions, *self._sports.questions])

    def _row(self, entry: Entry) -> Row | None:
        start, has_time = self._days.start(entry)
        try:
            seconds, metres = self._figures.of(entry)
        except UnclearTimeError as error:
            self._unclear_times.append(str(error))
            return None
        kind = self._sports.kind_of(entry, 3.6 * metres / seconds if seconds and metres else None)
        estimated = seconds is None and self._layout.source == "table"
        if estimated and metres:
            seconds = round(3.6 * metres / self._usual_speed(kind.sport))
        duration_s = checked_duration([seconds])
        measures = Measures(
            **kind.fields,
            start=start,
            own_offset=start.tzinfo is not UTC or self._layout.source == "garmin_export",
            duration_s=duration_s,
            estimated=estimated,
            elapsed_s=self._figures.elapsed_s(entry, duration_s),
            name=entry["name"] or entry["route"] or None,
            notes=entry["notes"] or None,
            race=is_true(entry["race"]),
            **credible(distance_m=metres, **self._readings(entry, kind.sport)),
        )
        key = self._id(entry, start, measures, has_time=has_time, sport=self._sports.key_of(entry, kind))
        file_name = entry["file"] if entry["file"].strip("#") != "error" else ""
        has_files = bool(self._layout.of("file")) or self._layout.source == "strava_export"
        origin, is_a_guess = Origin(source=self._layout.source, id=key), self._sports.is_unknown(entry)
        return Row(origin, measures, has_time, file_name if has_files else None, is_a_guess)

    def _readings(self, entry: Entry, sport: str) -> dict[str, float | None]:
        def value(name: str) -> float | None:
            cell = re.sub(r"(?<=\d) ?(bpm|[rs]pm|w|m|ft|/ ?10)$", "", entry[name][:40].lower())
            return number_or_none(cell, self._figures.decimal)

        ascent, cadence, weighted_w = value("ascent"), value("cadence"), value("weighted_power")
        own_unit = re.search("(m|ft)$", entry["ascent"][:40])
        usual = entry.units.get("ascent") or ("ft" if self._figures.unit_of(entry) == "mi" else "m")
        unit = own_unit[1] if own_unit else usual
        # Strava counts the steps of one foot.
        one_foot = self._layout.source == "strava_export" and sport in ON_FOOT
        return {
            "ascent_m": ascent * M_PER_FOOT if ascent and unit == "ft" else ascent,
            "avg_cadence": cadence * 2 if cadence and one_foot else cadence,
            "avg_power_w": value("avg_power") or (value("estimated_power") if weighted_w else None),
            "weighted_power_w": weighted_w,
            **{name: value(name) for name in ("avg_hr", "max_hr", "relative_effort", "rpe")},
        }

    def _id(self, entry: Entry, start: datetime, measures: Measures, *, has_time: bool, sport: str) -> str:
        if self._layout.source == "strava_export":
            # A spreadsheet rounds long ids to `1.85E+10`, which many rows would share.
            value = None if "e" in entry["id"].lower() else number_or_none(entry["id"])
            return f"{value:.0f}" if value else f"{start:%Y-%m-%dT%H:%M:%S}/{measures.duration_s:.0f}"
        # Seconds are left out because spreadsheets drop them.
        if self._layout.source == "garmin_export":
            return f"{start:%Y-%m-%dT%H:%M}"
        return f"{start:%Y-%m-%dT%H:%M} {sport}" if has_time else f"{start:%Y-%m-%d} {sport}"

    def _usual_speed(self, sport: str) -> float:
        """For a session with no time: that of the others in its sport. Failing that, a runner is asked."""
        if self._usual_kmh is None:
            self._usual_kmh = middle_speeds(
                (self._sports.name_of(e), self._figures.kmh(e)) for e in self._dated
            )
        if sport in self._usual_kmh or sport != "running":
            return self._usual_kmh.get(sport) or USUAL_KMH.get(sport, OTHER_KMH)
        if pace := self._locale.answers.get("pace"):
            clock, _, unit = pace.partition("/")
            return 3.6 * (M_PER_MILE if unit == "mi" else 1000) / (clock_s(clock) or 1)
        unit = distance_unit(self._locale.units)
        answers = {f"{each}/{unit}": f"{each}/{unit}" for each in PACES[unit]}
        raise UnclearError(
            "pace", "Its runs have no times, so I will estimate them. What was your usual pace?", answers
        )

    def _columns_read(self) -> list[str]:
        if export := self._layout.export:
            return [f"I read it as an export from {export}."] if self._layout.source == "table" else []
        told: dict[str, list[Column]] = {}
        for column in sorted(self._layout.of(*TOLD), key=lambda column: column.place):
            told.setdefault(TOLD[column.field or ""], []).append(column)
        parts = [
            f"{what} from {_listed([c.name or f'column {c.place + 1}' for c in columns])}"
            for what, columns in told.items()
        ]
        unused = [f"I did not use {_listed(list(self._layout.unused))}."] if self._layout.unused else []
        return [f"I read {'; '.join(parts)}.", *unused]


def _refuse_weekly_totals(rows: list[Row]) -> None:
    starts = [row.measures.start for row in rows if row.measures.sport == "running" and row.measures.start]
    is_weekly = len(starts) > 2 and all(abs(after - before).days == 7 for before, after in pairwise(starts))
    if is_weekly and median(row.measures.distance_m or 0 for row in rows) > LONGEST_WEEKLY_RUN_M:
        raise UnreadableFileError(
            "Its rows seem to be weeks' totals. If they are single runs, add a Sport column."
        )


def _listed(names: list[str]) -> str:
    return ", ".join(map(shown, names[:COLUMNS_SHOWN])) + (" and more" if names[COLUMNS_SHOWN:] else "")
