"""Strava's `activities.csv`, in every layout since 2018."""

from dataclasses import dataclass, replace
from datetime import UTC
from statistics import median

from coach.language.sports import sport_named
from coach.records.activity import Measures, Origin
from coach.records.sports import ON_FOOT
from coach.records.text import key_of, keys_of
from coach.records.units import M_PER_MILE, km_per_unit
from coach.sources.exports.cells import (
    IN_METRES,
    TimeColumn,
    Timed,
    assumed_unit_remark,
    decimal_mark,
    distance_m,
    is_true,
    number,
    number_or_none,
    seconds_near,
)
from coach.sources.exports.dates import moment, month_comes_first
from coach.sources.exports.listing import Listing, Locale, Row, checked_duration, credible, read_rows
from coach.sources.exports.table import Cells, Columns, Header, Table, is_given

RAW_NUMBERS = ("elapsed", "moving", "ascent", "cadence", "max_hr", "avg_hr", "avg_power", "weighted_power")
# Nobody covers this many kilometres or miles in a second, so a column that says so is in metres.
METRES_FROM_UNITS_PER_S = 0.1

NAMES = {
    "id": """activity id, id, aktivitäts-id, id de l'activité, id de actividad, id de la actividad,
        id attività, id da atividade, activiteits-id, aktivitets-id""",
    "date": """activity date, date, aktivitätsdatum, date de l'activité, fecha de la actividad,
        data dell'attività, data attività, data da atividade, datum van activiteit, aktivitetsdato""",
    "name": """activity name, name, name der aktivität, aktivitätsname, nom de l'activité,
        nombre de la actividad, nome attività, nome dell'attività, nome da atividade, naam activiteit""",
    "type": """activity type, type, aktivitätsart, aktivitätstyp, type d'activité, tipo de actividad,
        tipo attività, tipo di attività, tipo de atividade, activiteitstype, aktivitetstype, aktivitetstyp""",
    "description": """activity description, description, aktivitätsbeschreibung, description de l'activité,
        descripción de la actividad, descrizione dell'attività, descrição da atividade,
        beschrijving van activiteit""",
    "private_note": """activity private note, hinweis zur privaten aktivität, note privée sur les activités,
        nota privada de la actividad, nota privata sull'attività, nota privada da atividade,
        privénotitie activiteit""",
    "elapsed": """elapsed time, verstrichene zeit, temps écoulé, tiempo transcurrido, tempo complessivo,
        tempo trascorso, tempo decorrido, verstreken tijd""",
    "moving": """moving time, bewegungszeit, durée de déplacement, temps de déplacement, tiempo en movimiento,
        tempo in movimento, tempo de movimentação, tempo em movimento, beweegtijd""",
    "distance": "distance, distanz, distancia, distanza, afstand, distans",
    "file": """filename, dateiname, nom du fichier, nombre del archivo, nombre de archivo, nome del file,
        nome file, nome do arquivo, nome do ficheiro, bestandsnaam""",
    "ascent": """elevation gain, höhenzunahme, dénivelé positif, desnivel positivo, dislivello positivo,
        ganho de elevação, hoogteverschil, totale stijging""",
    "cadence": """average cadence, durchschnittliche trittfrequenz, cadence moyenne, cadencia media,
        cadenza media, gemiddelde cadans""",
    "max_hr": """max heart rate, max. herzfrequenz, fréquence cardiaque max., ritmo cardiaco máx.,
        frecuencia cardiaca máx., frequenza cardiaca max, frequência cardíaca máxima, max. hartslag""",
    "avg_hr": """average heart rate, durchschnittliche herzfrequenz, fréquence cardiaque moyenne,
        ritmo cardiaco promedio, frecuencia cardiaca media, frequenza cardiaca media,
        frequência cardíaca média, gemiddelde hartslag""",
    "avg_power": """average watts, durchschnittliche watt, puissance moyenne, vatios promedio, watt medi,
        média de watts, gemiddeld wattage""",
    "weighted_power": """weighted average power, gewichtete durchschnittliche leistung,
        puissance moyenne pondérée, potencia media ponderada, potenza media ponderata,
        gewogen gemiddeld vermogen""",
    "relative_effort": """relative effort, relative leistung, effort relatif, mesure d'effort,
        esfuerzo relativo, sforzo relativo, esforço relativo, vergelijkbare poging""",
    "rpe": """perceived exertion, gefühlte anstrengung, effort ressenti, esfuerzo percibido, sforzo percepito,
        esforço percebido, ervaren inspanning""",
    "race": "competition, wettkampf, wettbewerb, competición, competizione, competição, competitie",
}
REQUIRED = ("id", "date", "type", "elapsed")

# Every layout so far begins alike, and later repeats Elapsed Time at the head of a block of raw values.
FIRST_PLACES = {"id": 0, "date": 1, "name": 2, "type": 3, "description": 4, "elapsed": 5, "distance": 6}
FROM_RAW_BLOCK = {"file": -3, "elapsed": 0, "moving": 1, "distance": 2}
IN_A_WHOLE_RAW_BLOCK = {
    "ascent": 5, "cadence": 14, "max_hr": 15, "avg_hr": 16, "avg_power": 18, "relative_effort": 22, "rpe": 28,
}  # fmt: skip
OLDEST_WIDTH = 10
NARROWEST_WHOLE_LAYOUT = 70


def read_strava(table: Table, columns: Columns, locale: Locale, *, english: bool) -> Listing:
    metres, shown = _distance_columns(table, columns)
    raw = [place for field in RAW_NUMBERS for place in columns[field]] + metres
    unit_m = _unit_m(table, metres, shown)
    layout = _Layout(
        columns | {"metres": metres, "shown_distance": shown},
        decimal=decimal_mark(table.column(*raw)),
        month_first=month_comes_first(table.column(columns["date"][0]), english=english),
        unit_m=unit_m or 1000 * km_per_unit(locale.units),
        times=TimeColumn(()),
    )
    clocks = (cells for _, cells in table.rows if ":" in cells[columns["elapsed"][0]])
    layout = replace(layout, times=TimeColumn(layout.timed(cells, "elapsed") for cells in clocks))
    remarks = [assumed_unit_remark(locale.units)] if shown and not metres else []
    return read_rows(table.rows, layout.row, table.problems, remarks)


@dataclass(frozen=True)
class _Layout:
    columns: Columns
    decimal: str | None
    month_first: bool
    unit_m: float
    times: TimeColumn

    def row(self, cells: Cells) -> Row:
        kind = sport_named(self._text(cells, "type"))
        when = moment(self._text(cells, "date"), UTC, month_first=self.month_first)
        elapsed_s = self._seconds(cells, "elapsed")
        duration_s = checked_duration([self._seconds(cells, "moving", elapsed_s), elapsed_s])
        shown = self._text(cells, "shown_distance")
        weighted_power_w, cadence = self._number(cells, "weighted_power"), self._number(cells, "cadence")
        notes = (self._text(cells, "description"), self._text(cells, "private_note"))
        measures = Measures(
            **kind.fields,
            start=when.start,
            duration_s=duration_s,
            elapsed_s=elapsed_s,
            name=self._text(cells, "name") or None,
            notes="\n".join(filter(None, notes)) or None,
            race=is_true(self._text(cells, "race")),
            **credible(
                distance_m=self._number(cells, "metres") or distance_m(shown, kind, duration_s, self.unit_m),
                ascent_m=self._number(cells, "ascent"),
                avg_hr=self._number(cells, "avg_hr"),
                max_hr=self._number(cells, "max_hr"),
                # Strava counts the steps of one foot.
                avg_cadence=cadence * 2 if cadence and kind.sport in ON_FOOT else cadence,
                # Without a weighted power there was no meter, and the average is Strava's guess.
                avg_power_w=self._number(cells, "avg_power") if weighted_power_w else None,
                weighted_power_w=weighted_power_w,
                relative_effort=self._number(cells, "relative_effort"),
                rpe=self._number(cells, "rpe"),
            ),
        )
        origin = Origin(source="strava_export", id=self._id(cells, measures))
        file_name = self._text(cells, "file")
        return Row(origin, measures, when.has_time, file_name if file_name.strip("#") != "error" else "")

    def timed(self, cells: Cells, field: str) -> Timed:
        kind, metres = sport_named(self._text(cells, "type")), self._text(cells, "metres")
        distance = (metres, 1.0) if metres else (self._text(cells, "shown_distance"), self.unit_m)
        return Timed(self._text(cells, field), kind, *distance)

    def _id(self, cells: Cells, measures: Measures) -> str:
        """A spreadsheet rounds long ids to `1.85E+10`, which many rows would share."""
        cell = self._text(cells, "id")
        value = None if "e" in cell.lower() else number_or_none(cell)
        return f"{value:.0f}" if value else f"{measures.start:%Y-%m-%dT%H:%M:%S}/{measures.duration_s:.0f}"

    def _text(self, cells: Cells, field: str) -> str:
        return next((cells[place] for place in self.columns[field] if is_given(cells[place])), "")

    def _number(self, cells: Cells, field: str) -> float | None:
        return number(self._text(cells, field), self.decimal)

    def _seconds(self, cells: Cells, field: str, known_s: float | None = None) -> float | None:
        cell = self._text(cells, field)
        if ":" not in cell:
            return number(cell)
        return seconds_near(cell, known_s) if known_s else self.times.seconds(self.timed(cells, field))


def _distance_columns(table: Table, columns: Columns) -> tuple[list[int], list[int]]:
    """The column in metres, and the one in the athlete's units; either may be absent."""
    places = columns["distance"]
    if len(places) > 1:
        in_order = sorted(places, key=lambda place: _typical_ratio(table, place, places[0]) or 1)
        return in_order[-1:], in_order[:1]
    if places and (_typical_ratio(table, places[0], columns["elapsed"][0]) or 0) > METRES_FROM_UNITS_PER_S:
        only_swims = all(sport_named(name).sport in IN_METRES for name in table.column(*columns["type"]))
        return ([], places) if only_swims else (places, [])
    return [], places


def _unit_m(table: Table, metres: list[int], shown: list[int]) -> float | None:
    ratio = _typical_ratio(table, metres[0], shown[0]) if metres and shown else None
    units_m = (1000.0, M_PER_MILE)
    return next((unit_m for unit_m in units_m if ratio and abs(ratio / unit_m - 1) < 0.1), None)


def _typical_ratio(table: Table, upper: int, lower: int) -> float | None:
    pairs = ((number_or_none(cells[upper]), number_or_none(cells[lower])) for _, cells in table.rows)
    ratios = [above / below for above, below in pairs if above and below]
    return median(ratios) if ratios else None


def strava_columns(header: Header) -> Columns | None:
    keys = [key_of(cell) for cell in header.cells]
    named = {field: _places(keys, keys_of(names)) for field, names in NAMES.items()}
    # Later layouts also have an empty column called just "Type".
    named["type"] = [place for place in named["type"] if keys[place] != "type"] or named["type"]
    placed = _by_place(keys, header)
    columns = {field: named[field] or placed.get(field, []) for field in NAMES}
    if placed:
        columns |= {field: placed[field] for field in ("type", "elapsed", "distance")}
    return columns if all(columns[field] for field in REQUIRED) else None


def _places(keys: list[str], names: list[str]) -> list[int]:
    return [place for place, key in enumerate(keys) if key in names]


def _by_place(keys: list[str], header: Header) -> Columns:
    if len(keys) < OLDEST_WIDTH or keys[0].isdigit() or not any(row[0].isdigit() for row in header.sample):
        return {}
    columns = {field: [place] for field, place in FIRST_PLACES.items()}
    elapsed, distance = keys[FIRST_PLACES["elapsed"]], keys[FIRST_PLACES["distance"]]
    block = next((p for p in range(7, len(keys) - 2) if (keys[p], keys[p + 2]) == (elapsed, distance)), None)
    if block is None or not elapsed:
        has_files = any(row[-1].startswith("activities/") and row[5].isdigit() for row in header.sample)
        return columns | {"file": [OLDEST_WIDTH - 1]} if len(keys) == OLDEST_WIDTH and has_files else {}
    whole = len(keys) >= max(NARROWEST_WHOLE_LAYOUT, block + max(IN_A_WHOLE_RAW_BLOCK.values()) + 1)
    for field, shift in (FROM_RAW_BLOCK | (IN_A_WHOLE_RAW_BLOCK if whole else {})).items():
        columns.setdefault(field, []).append(block + shift)
    return columns
