"""Garmin Connect's `Activities.csv`, which states neither its time zone nor its units."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from coach.language.sports import sport_named
from coach.records.activity import Measures, Origin
from coach.records.text import key_of, keys_of
from coach.records.units import M_PER_FOOT, M_PER_MILE, km_per_unit
from coach.sources.exports.cells import (
    IN_METRES,
    TimeColumn,
    Timed,
    assumed_unit_remark,
    distance_m,
    is_flag,
    number,
    seconds_near,
)
from coach.sources.exports.dates import moment, month_comes_first
from coach.sources.exports.listing import (
    Listing,
    Locale,
    Row,
    RowError,
    checked_duration,
    credible,
    read_rows,
)
from coach.sources.exports.table import Cells, Columns, Header, Table, is_given

KM_M = 1000.0
UNIT_TOLERANCE = 0.2

NAMES = {
    "type": """activity type, aktivitätstyp, type d'activité, tipo de actividad, tipo di attività,
        tipo de atividade, activiteittype, activiteitstype, aktivitetstype, aktivitetstyp""",
    "date": "date, datum, fecha, data, dato",
    "title": "title, titel, titre, título, titolo, namn, tittel",
    "distance": "distance, distanz, distancia, distanza, afstand, distans, avstand, distanse",
    "time": "time, total time, zeit, gesamtzeit, durée, temps, tiempo, tempo, tijd, tid",
    "moving": """moving time, zeit in bewegung, temps de déplacement, tiempo en movimiento,
        tempo in movimento, tempo em movimento, tijd bewogen, beweegtijd, tid i bevægelse, färdtid,
        tid i bevegelse""",
    "elapsed": """elapsed time, verstrichene zeit, temps écoulé, tiempo transcurrido, tempo trascorso,
        tempo decorrido, verstreken tijd, tidsforbrug, total tid, medgått tid""",
    "ascent": """total ascent, elev gain, anstieg gesamt, positiver höhenunterschied, ascension totale,
        gain d'altitude, ascenso total, ascesa totale, subida total, totale stijging, samlet stigning,
        total stigning""",
}

_AVERAGE = (
    r"^ø|avg|average|durchschn|moy|medi[ao]|^med|^gem|gennemsnit|^gns|gjennomsn|snitt|sredni|prumern|keski"
    r"|средн|平均"
)
_MAXIMUM = r"max|maks|макс|最大"
_HEART = r"hr$|heartrate|puls|herzfreq|hf$|cardia|^fc|hartslag|hs$|tetno|tepov|syke|чсс|пульс|心拍|心率"
# A header is a measure when it has a word of each pattern.
WORDS = {
    "avg_hr": (_AVERAGE, _HEART),
    "max_hr": (_MAXIMUM, _HEART),
    "cadence": (_AVERAGE, r"[ck]ad[ae]n|schrittfreq|trittfreq"),
    "stride": (
        _AVERAGE,
        r"stridelength|schrittlange|foulee|zancada|lunghezza|passada|[ps]\w+lengte|tlængde|steglangd",
    ),
    "avg_power": (
        _AVERAGE,
        r"^(?!.*(20|max|maks)).*(power|leistung|puissance|poten[cz]|vermogen|effekt|kraft)",
    ),
    "weighted_power": (r"normalizedpower|np$",),
}
REQUIRED = ("type", "date", "time")
PLACES = {"type": 0, "date": 1, "title": 3, "distance": 4, "time": 6}
FAVOURITE_PLACE = 2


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


def garmin_columns(header: Header) -> Columns | None:
    keys = [key_of(cell) for cell in header.cells]
    columns = {
        field: [place for place, key in enumerate(keys) if key in keys_of(names)]
        for field, names in NAMES.items()
    }
    for field, patterns in WORDS.items():
        columns[field] = [p for p, key in enumerate(keys) if all(re.search(words, key) for words in patterns)]
    if _has_the_layout(header):
        columns |= {field: [place] for field, place in PLACES.items()}
    return columns if all(columns[field] for field in REQUIRED) else None


def _has_the_layout(header: Header) -> bool:
    if len(header.cells) <= max(PLACES.values()) or is_flag(header.cells[FAVOURITE_PLACE]):
        return False
    return any(
        is_flag(row[FAVOURITE_PLACE])
        and ":" in row[PLACES["date"]]
        and ":" in row[PLACES["time"]]
        and row[PLACES["distance"]].replace(",", "").replace(".", "").isdigit()
        for row in header.sample
    )
