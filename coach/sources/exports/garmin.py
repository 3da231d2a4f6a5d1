"""Garmin Connect's `Activities.csv`, which states neither its time zone nor its units."""

from collections import Counter
from dataclasses import dataclass, replace

from coach.records.activity import Measures, Origin
from coach.records.units import M_PER_FOOT, M_PER_MILE, km_per_unit
from coach.sources.exports.cells import number
from coach.sources.exports.dates import moment, month_comes_first
from coach.sources.exports.distance import IN_METRES, assumed_unit_remark, distance_m
from coach.sources.exports.durations import TimeColumn, Timed, seconds_near
from coach.sources.exports.listing import (
    Listing,
    Locale,
    Row,
    RowError,
    checked_duration,
    credible,
    read_rows,
)
from coach.sources.exports.table import Cells, Columns, Table, is_given
from coach.sources.sports import sport_named

KM_M = 1000.0
UNIT_TOLERANCE = 0.2


def read_garmin(table: Table, columns: Columns, locale: Locale, *, english: bool) -> Listing:
    layout = _Layout(
        columns,
        locale,
        month_first=month_comes_first(table.column(columns["date"][0]), english=english),
        unit_m=KM_M * km_per_unit(locale.units),
        times=TimeColumn(()),
    )
    layout = replace(layout, times=TimeColumn(layout.timed(cells) for _, cells in table.rows))
    unit_m = _unit_from_strides(table, layout)
    listing = read_rows(table.rows, replace(layout, unit_m=unit_m or layout.unit_m).row, table.problems, [])
    if not unit_m and any(
        row.measures.distance_m and row.measures.sport not in IN_METRES for row in listing.rows
    ):
        listing.remarks.append(assumed_unit_remark(locale.units))
    return replace(listing, rows=_with_distinct_ids(listing.rows))


@dataclass(frozen=True)
class _Layout:
    columns: Columns
    locale: Locale
    month_first: bool
    unit_m: float
    times: TimeColumn

    def row(self, cells: Cells) -> Row:
        kind = sport_named(self.text(cells, "type"))
        when = moment(self.text(cells, "date"), self.locale.zone, month_first=self.month_first)
        duration_s = self.duration_s(cells)
        ascent = self.number(cells, "ascent")
        measures = Measures(
            **kind.fields,
            start=when.start,
            own_offset=True,
            duration_s=duration_s,
            elapsed_s=seconds_near(self.text(cells, "elapsed"), duration_s) or None,
            name=self.text(cells, "title") or None,
            **credible(
                distance_m=distance_m(self.text(cells, "distance"), kind, duration_s, self.unit_m),
                ascent_m=ascent * M_PER_FOOT if ascent and self.unit_m == M_PER_MILE else ascent,
                avg_hr=self.number(cells, "avg_hr"),
                max_hr=self.number(cells, "max_hr"),
                avg_cadence=self.number(cells, "cadence"),
                avg_power_w=self.number(cells, "avg_power"),
                weighted_power_w=self.number(cells, "weighted_power"),
            ),
        )
        # The list has no ids. Seconds are left out because spreadsheets drop them.
        return Row(Origin(source="garmin_export", id=f"{when.start:%Y-%m-%dT%H:%M}"), measures, when.has_time)

    def duration_s(self, cells: Cells) -> float:
        return checked_duration(
            self.times.seconds(self.timed(cells, f)) for f in ("time", "moving", "elapsed")
        )

    def timed(self, cells: Cells, field: str = "time") -> Timed:
        kind = sport_named(self.text(cells, "type"))
        return Timed(self.text(cells, field), kind, self.text(cells, "distance"), self.unit_m)

    def text(self, cells: Cells, field: str) -> str:
        return next((cells[place] for place in self.columns[field] if is_given(cells[place])), "")

    def number(self, cells: Cells, field: str) -> float | None:
        return next(filter(None, (number(cells[place]) for place in self.columns[field])), None)


def _unit_from_strides(table: Table, layout: _Layout) -> float | None:
    """Stride length is in metres either way, so stride x cadence x time gives the distance in metres."""
    ratios = []
    for _, cells in table.rows:
        if sport_named(layout.text(cells, "type")).sport in ("running", "walking"):
            try:
                stride_m, cadence, distance = (
                    layout.number(cells, f) for f in ("stride", "cadence", "distance")
                )
                if stride_m and cadence and distance:
                    ratios.append(stride_m * cadence * layout.duration_s(cells) / 60 / distance)
            except RowError:
                continue
    votes = {
        unit: sum(abs(ratio / unit - 1) < UNIT_TOLERANCE for ratio in ratios) for unit in (KM_M, M_PER_MILE)
    }
    # Track runs are listed in metres, and a paused watch fits neither unit: such rows have no vote.
    return next((unit_m for unit_m, count in votes.items() if count > sum(votes.values()) / 2), None)


def _with_distinct_ids(rows: list[Row]) -> list[Row]:
    """Number the rows that start in one minute, earliest first, so every export gives the same ids."""
    seen: Counter[str] = Counter()
    numbered = list(rows)
    for place, row in sorted(
        enumerate(rows), key=lambda item: (item[1].measures.start, item[1].measures.duration_s)
    ):
        seen[row.origin.id] += 1
        if seen[row.origin.id] > 1:
            numbered[place] = replace(
                row, origin=row.origin.replace(id=f"{row.origin.id}/{seen[row.origin.id]}")
            )
    return numbered
