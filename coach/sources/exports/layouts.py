"""The exports whose columns are known beforehand: by their names, or by their places in any language."""

from dataclasses import dataclass, replace
from statistics import median

from coach.language.sports import sport_named
from coach.records.activity import Source
from coach.records.text import key_of, keys_of
from coach.records.units import M_PER_MILE
from coach.sources.exports.cells import is_flag, number_or_none
from coach.sources.exports.columns import Column, columns_of, keys_in, names
from coach.sources.exports.table import Cells

IN_METRES = ("swimming", "rowing")
SAMPLE_ROWS = 20

GARMIN_PLACES = {"sport": 0, "date": 1, "name": 3, "distance": 4, "duration": 6}
FAVOURITE_PLACE = 2

# Every layout so far begins alike, and later repeats Elapsed Time at the head of a block of raw values.
STRAVA_PLACES = {"id": 0, "date": 1, "name": 2, "sport": 3, "notes": 4, "elapsed": 5, "distance": 6}
FROM_RAW_BLOCK = {"file": -3, "elapsed": 0, "moving": 1, "distance": 2}
IN_A_WHOLE_RAW_BLOCK = {
    "ascent": 5, "cadence": 14, "max_hr": 15, "avg_hr": 16, "avg_power": 18, "relative_effort": 22, "rpe": 28,
}  # fmt: skip
STRAVA_FIELDS = {*STRAVA_PLACES, *FROM_RAW_BLOCK, *IN_A_WHOLE_RAW_BLOCK, "weighted_power", "race"}
OLDEST_WIDTH = 10
NARROWEST_WHOLE_LAYOUT = 70
# Nobody covers this many kilometres or miles in a second, so a column that says so is in metres.
METRES_FROM_UNITS_PER_S = 0.1


@dataclass(frozen=True)
class Layout:
    """The columns that are read, the preferred first. `export` is empty for a table that someone made."""

    columns: tuple[Column, ...]
    export: str = ""
    source: Source = "table"
    unused: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    """The sports that its columns suggest, as watts do cycling."""

    def of(self, *fields: str) -> list[Column]:
        return [column for column in self.columns if column.field in fields]


def known_layout(header: Cells, rows: list[Cells]) -> Layout | None:
    keys = keys_in(header)
    for export, known in names()["exports"].items():
        if set(keys_of(known["marks"])) <= set(keys):
            places = (
                (keys.index(key), entry)
                for name, entry in known["columns"].items()
                if (key := key_of(name)) in keys
            )
            return Layout(
                tuple(replace(Column(header[at], *entry.split()), place=at) for at, entry in places), export
            )
    rows = [row for row in rows if len(row) == len(header)]
    return _strava(header, rows) or _garmin(header, rows[:SAMPLE_ROWS])


def _garmin(header: Cells, sample: list[Cells]) -> Layout | None:
    columns = [
        replace(column, group="") for column in columns_of(header) if column.field not in (None, "text")
    ]
    placed = len(header) > max(GARMIN_PLACES.values()) and not is_flag(header[FAVOURITE_PLACE]) and any(
        is_flag(row[FAVOURITE_PLACE])
        and ":" in row[GARMIN_PLACES["date"]]
        and ":" in row[GARMIN_PLACES["duration"]]
        and row[GARMIN_PLACES["distance"]].replace(",", "").replace(".", "").isdigit()
        and not row[GARMIN_PLACES["sport"]][:1].isdigit()
        for row in sample
    )  # fmt: skip
    if placed:
        columns = [
            c for c in columns if c.field not in GARMIN_PLACES and c.place not in GARMIN_PLACES.values()
        ]
        columns += [Column(header[place], field, place=place) for field, place in GARMIN_PLACES.items()]
    elif not {"activitytype", "date", "favorite", "time"} <= set(keys_in(header)):
        return None
    read = (column for column in columns if column.field not in ("pace", "speed", "tempo"))
    return Layout(tuple(read), "Garmin", "garmin_export")


def _strava(header: Cells, rows: list[Cells]) -> Layout | None:
    named = [
        c
        for c in columns_of(header)
        if (c.field in STRAVA_FIELDS and c.rank < Column.rank) or c.field in IN_A_WHOLE_RAW_BLOCK
    ]
    places: dict[str, list[int]] = {}
    for column in sorted(named, key=lambda column: column.rank):
        same_name = column.field in places and header[places[column.field][0]] == column.name
        if (
            column.field
            and not column.group
            and (column.field not in places or same_name or column.field == "notes")
        ):
            places.setdefault(column.field, []).append(column.place)
    placed = _strava_places(keys_in(header), rows[:SAMPLE_ROWS])
    places = placed | places | {field: placed[field] for field in ("sport", "elapsed", "distance") if placed}
    is_named = {"id", "date", "sport", "elapsed"} <= places.keys()
    if not (placed or (is_named and ("file" in places or key_of(header[places["id"][0]]) != "id"))):
        return None
    units = {"elapsed": "seconds", "moving": "seconds", "ascent": "m"}
    columns = [
        # Without a weighted power there was no meter, and the average is Strava's guess.
        Column(
            header[place], "estimated_power" if field == "avg_power" else field, units.get(field), place=place
        )
        for field, its_places in places.items()
        for place in its_places
        if field != "distance"
    ]
    columns += [
        Column(header[at], "distance", unit, place=at) for at, unit in _strava_distances(places, rows)
    ]
    return Layout(tuple(columns), "Strava", "strava_export")


def _strava_places(keys: list[str], sample: list[Cells]) -> dict[str, list[int]]:
    if len(keys) < OLDEST_WIDTH or keys[0].isdigit() or not any(row[0].isdigit() for row in sample):
        return {}
    places = {field: [place] for field, place in STRAVA_PLACES.items()}
    elapsed, distance = keys[STRAVA_PLACES["elapsed"]], keys[STRAVA_PLACES["distance"]]
    block = next((p for p in range(7, len(keys) - 2) if (keys[p], keys[p + 2]) == (elapsed, distance)), None)
    if block is None or not elapsed:
        has_files = any(row[-1].startswith("activities/") and row[5].isdigit() for row in sample)
        return places | {"file": [OLDEST_WIDTH - 1]} if len(keys) == OLDEST_WIDTH and has_files else {}
    whole = len(keys) >= max(NARROWEST_WHOLE_LAYOUT, block + max(IN_A_WHOLE_RAW_BLOCK.values()) + 1)
    for field, shift in (FROM_RAW_BLOCK | (IN_A_WHOLE_RAW_BLOCK if whole else {})).items():
        places.setdefault(field, []).append(block + shift)
    return places


def _strava_distances(places: dict[str, list[int]], rows: list[Cells]) -> list[tuple[int, str | None]]:
    """With their units: the column in metres, then the one in the athlete's units. Either may be absent."""
    found = places.get("distance", [])
    if len(found) > 1:
        shown, *_, metres = sorted(found, key=lambda place: _typical_ratio(rows, place, found[0]) or 1)
        ratio = _typical_ratio(rows, metres, shown) or 0
        units = (unit for unit, size in (("km", 1000), ("mi", M_PER_MILE)) if abs(ratio / size - 1) < 0.1)
        return [(metres, "m"), (shown, next(units, None))]
    if found and (_typical_ratio(rows, found[0], places["elapsed"][0]) or 0) > METRES_FROM_UNITS_PER_S:
        only_swims = all(sport_named(row[places["sport"][0]]).sport in IN_METRES for row in rows)
        return [(found[0], None if only_swims else "m")]
    return [(place, None) for place in found]


def _typical_ratio(rows: list[Cells], upper: int, lower: int) -> float | None:
    pairs = ((number_or_none(cells[upper]), number_or_none(cells[lower])) for cells in rows)
    ratios = [above / below for above, below in pairs if above and below]
    return median(ratios) if ratios else None
