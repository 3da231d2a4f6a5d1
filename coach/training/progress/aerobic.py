"""How a period's time was spent, and what its easier sessions say about aerobic fitness."""

from collections.abc import Sequence
from statistics import median

from coach.records.progress import Efficiency, EfficiencyReading, Intensity, Period
from coach.records.sports import PLANNED_SPORTS
from coach.records.units import Units
from coach.training.history import History
from coach.training.intensity import intensity_split
from coach.training.load import has_trusted_pace
from coach.training.progress.curve_table import CurveTable
from coach.training.progress.totals import change_pct
from coach.training.progress.zone_times import CHANNELS, zone_table

FEWEST_SESSIONS_FOR_A_TREND = 8


def intensity_of(history: History, curves: CurveTable, period: Period, units: Units) -> Intensity:
    split = intensity_split(history, period.first, period.last)
    readings = readings_of(history, curves, period)
    tables = (zone_table(history, curves, period, channel, units) for channel in CHANNELS)
    by_sport = ([each for each in readings if each.sport == sport] for sport in PLANNED_SPORTS)
    return Intensity(
        period=period,
        split=split,
        easy_pct=None if split.low_share is None else round(100 * split.low_share, 1),
        tables=tuple(table for table in tables if table),
        efficiency=tuple(_efficiency(group) for group in by_sport if group),
    )


def readings_of(history: History, curves: CurveTable, period: Period) -> tuple[EfficiencyReading, ...]:
    """Hard sessions are left out, since output per beat rises with intensity and would hide the trend."""
    sessions = [
        session
        for session in history.between(period.first, period.last)
        if not session.hard
        and (
            has_trusted_pace(session.activity) or (session.sport == "cycling" and not session.activity.ebike)
        )
    ]
    factors, fades = curves.values("efficiency", sessions), curves.values("decoupling", sessions)
    return tuple(
        EfficiencyReading(
            sport=session.sport,
            date=session.date,
            factor=round(factors[key], 3),
            decoupling_pct=round(fades[key], 1) if key in fades else None,
        )
        for session in sessions
        if (key := session.activity.id) in factors
    )


def _efficiency(readings: Sequence[EfficiencyReading]) -> Efficiency:
    factors = [reading.factor for reading in readings]
    fades = [reading.decoupling_pct for reading in readings if reading.decoupling_pct is not None]
    half = len(factors) // 2
    has_trend = len(factors) >= FEWEST_SESSIONS_FOR_A_TREND
    return Efficiency(
        sport=readings[0].sport,
        sessions=len(readings),
        factor=round(median(factors), 2),
        change_pct=change_pct(median(factors[half:]), median(factors[:half])) if has_trend else None,
        steady_sessions=len(fades),
        decoupling_pct=round(median(fades), 1) if fades else None,
    )
