"""Daily metrics and session loads as CSV, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from coach.records.activity import Session
from coach.records.metrics import DayMetrics

Cell = str | float | None
DAILY_COLUMNS = ("date", "load", "leg_load", "fitness", "fatigue", "form", "acwr")
SESSION_COLUMNS = (
    "date", "id", "sport", "name", "duration_min", "distance_km",
    "rpe", "rpe_source", "hard", "load", "leg_load", "load_method", "base_effort_au",
)  # fmt: skip
FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def daily_csv(days: Iterable[DayMetrics]) -> bytes:
    return _csv(DAILY_COLUMNS, map(_day_row, days))


def sessions_csv(sessions: Iterable[Session]) -> bytes:
    return _csv(SESSION_COLUMNS, map(_session_row, sessions))


def as_text_cell(text: str) -> str:
    """The text, made safe for a spreadsheet.

    A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
    """
    flat = " ".join(text.split())
    return f"'{flat}" if flat.startswith(FORMULA_STARTS) else flat


def _day_row(day: DayMetrics) -> list[Cell]:
    tenths = [round(value, 1) for value in (day.load, day.leg_load, day.fitness, day.fatigue, day.form)]
    return [day.date.isoformat(), *tenths, None if day.acwr is None else round(day.acwr, 2)]


def _session_row(session: Session) -> list[Cell]:
    return [
        session.date.isoformat(),
        session.activity.id,
        session.sport,
        session.activity.name,
        round(session.duration_min, 1),
        None if session.distance_km is None else round(session.distance_km, 2),
        session.rpe,
        session.rpe_source,
        "yes" if session.hard else "no",
        round(session.load, 1),
        round(session.leg_load, 1),
        session.load_method,
        round(session.base_effort_au, 1),
    ]


def _csv(columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    # Quoting every text keeps a semicolon in a name from starting a cell where that is the separator.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    text.write(",".join(columns) + "\n")
    writer.writerows([as_text_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode(errors="replace")
