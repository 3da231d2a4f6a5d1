"""The sessions of a FIT file, those that the device never closed included."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from coach.analysis.series import present
from coach.language.sports import Kind
from coach.sources.draft import MAX_ACTIVITIES, check_activity_count
from coach.sources.fit.channels import Records
from coach.sources.fit.profile import MULTISPORT, Message, kind_of
from coach.sources.fit.scan import Scan
from coach.sources.fit.table import Table

START_TIME = 2
SESSION_SPORT, SESSION_SUB_SPORT, SESSION_PROFILE_NAME = 5, 6, 110
SPORT, SUB_SPORT, PROFILE_NAME = 0, 1, 3
LAP_SPORT, LAP_SUB_SPORT = 25, 39
# Field number and scale, under the names that `Draft` gives them.
SESSION_TOTALS = {
    "elapsed_s": (7, 1000),
    "timer_s": (8, 1000),
    "distance_m": (9, 100),
    "avg_hr": (16, 1),
    "max_hr": (17, 1),
    "avg_power_w": (20, 1),
    "ascent_m": (22, 1),
    "weighted_power_w": (34, 1),
    "rpe": (193, 10),
}
FEWEST_RECORDS_FOR_LEG = 60

Totals = dict[str, float]


@dataclass(frozen=True)
class Leg:
    """A session. `start` is a FIT timestamp, NaN when unknown. One that was never closed has no totals."""

    sport: int
    kind: Kind | None
    start: float
    totals: Totals = field(default_factory=dict)

    @property
    def length_s(self) -> float:
        return max(self.totals.get("elapsed_s", 0.0), self.totals.get("timer_s", 0.0))


def read_legs(scan: Scan, records: Records) -> list[Leg]:
    """Every session in time order, transitions too, and then those that the device did not live to close."""
    legs = _closed_legs(scan)
    if not legs or not scan.whole:
        legs += _open_legs(scan, records, legs)
    return legs


def _totals(table: Table) -> list[Totals]:
    columns = [table.column(*place).tolist() for place in SESSION_TOTALS.values()]
    return [
        {name: value for name, value in zip(SESSION_TOTALS, row, strict=True) if value > 0}
        for row in zip(*columns, strict=True)
    ]


def _codes(table: Table, number: int) -> list[int]:
    """An enum field; absent is 0, which FIT calls generic."""
    return [0 if math.isnan(code) else int(code) for code in table.column(number)[:MAX_ACTIVITIES].tolist()]


def _closed_legs(scan: Scan) -> list[Leg]:
    table, sports = Table(scan, Message.SESSION), Table(scan, Message.SPORT)
    check_activity_count(len(table))
    starts, ends = table.column(START_TIME).tolist(), table.times().tolist()
    codes = list(zip(_codes(table, SESSION_SPORT), _codes(table, SESSION_SUB_SPORT), strict=True))
    names = [table.text(SESSION_PROFILE_NAME, row) for row in range(len(table))]
    if len(table) == len(sports) == 1:
        names = [names[0] or sports.text(PROFILE_NAME, 0)]
        if codes == [(0, 0)]:
            codes = [(_codes(sports, SPORT)[0], _codes(sports, SUB_SPORT)[0])]
    legs: list[Leg] = []
    for row, totals in enumerate(_totals(table)):
        leg = Leg(codes[row][0], kind_of(*codes[row], names[row]), starts[row], totals)
        if not leg.start > 0:
            shares_end = bool(legs) and ends[row] == ends[row - 1]
            start = legs[-1].start + legs[-1].length_s if shares_end else _first_start(table, row, ends)
            leg = replace(leg, start=start)
        if leg not in legs:
            legs.append(leg)
    # Some watches add one session that spans all the legs.
    legs = [leg for leg in legs if leg.sport != MULTISPORT] or legs
    return sorted(legs, key=lambda leg: leg.start)


def _first_start(table: Table, row: int, ends: list[float]) -> float:
    """A start worked back from the end stamp, which the sessions after it may share."""
    sharing = np.array(ends[row:]) == ends[row]
    return ends[row] - float(np.nansum(table.column(*SESSION_TOTALS["elapsed_s"])[row:][sharing]))


def _open_legs(scan: Scan, records: Records, closed: list[Leg]) -> list[Leg]:
    """A leg for the records after the last session, split wherever the watch changed sport."""
    ended = max((leg.start + leg.length_s for leg in closed), default=-math.inf)
    left = records.times > ended
    if left.sum() < (FEWEST_RECORDS_FOR_LEG if closed else 1):
        return []
    positions, times = records.positions[left], records.times[left]
    sports = Table(scan, Message.SPORT)
    check_activity_count(len(sports))
    legs: dict[int, Leg] = {0: _leg_by_laps(scan, float(present(times)[0]), named=not closed)}
    for row, codes in enumerate(zip(_codes(sports, SPORT), _codes(sports, SUB_SPORT), strict=True)):
        first = int(np.searchsorted(positions, sports.positions[row])) if row else 0
        kind = kind_of(*codes, sports.text(PROFILE_NAME, row))
        if first < times.size and kind != legs[max(legs)].kind:
            legs[first] = Leg(codes[0], kind, float(times[first]))
    return list(legs.values())


def _leg_by_laps(scan: Scan, start: float, *, named: bool) -> Leg:
    laps = Table(scan, Message.LAP)
    for codes in zip(_codes(laps, LAP_SPORT), _codes(laps, LAP_SUB_SPORT), strict=True):
        if named and any(codes):
            return Leg(codes[0], kind_of(*codes, ""), start)
    return Leg(0, None, start)
