"""Rows of a log that are implausible beside its others, as a slip of the finger makes them. Heuristics."""

from collections import defaultdict
from statistics import median

from coach.records.activity import Measures
from coach.records.calendar import long_date_text
from coach.sources.exports.figures import LIKELY_KMH, POSSIBLE_KMH, is_possible

FEWEST_ROWS = 4
TIMES_USUAL_SPEED = 1.6
TIMES_NEXT_LONGEST = 3
LONG_SESSION_S = 5 * 3600
DAYS_ASTRAY = 300


def outliers(rows: list[Measures]) -> dict[int, str]:
    """Why each is doubted, by its place."""
    found, by_sport = {}, defaultdict(list)
    days = [row.start.date() for row in rows if row.start]
    for at, (before, day, after) in enumerate(zip(days, days[1:], days[2:], strict=False), 1):
        if min(abs(day - before), abs(day - after)).days > DAYS_ASTRAY > 5 * abs(after - before).days:
            found[at] = f"its date, {long_date_text(day)}, is far from those around it"
    for at, row in enumerate(rows):
        by_sport[row.sport].append((row.duration_s, at, 3.6 * (row.distance_m or 0) / (row.duration_s or 1)))
    for sport, own in by_sport.items():
        speeds = [kmh for _, _, kmh in own if kmh]
        usual = median(speeds) if len(speeds) >= FEWEST_ROWS else 0
        for _, at, kmh in own:
            if kmh and sport in POSSIBLE_KMH and _is_odd(sport, kmh, usual):
                found[at] = f"{kmh:.1f} km/h is unlike your {sport}"
        (next_s, _, _), (longest_s, at, kmh) = sorted(own * (1 if own[1:] else 2))[-2:]
        # A distance and a time that agree bear each other out.
        is_borne_out = (kmh and not rows[at].estimated) or len(own) < FEWEST_ROWS
        if not is_borne_out and longest_s > max(TIMES_NEXT_LONGEST * next_s, LONG_SESSION_S):
            found[at] = f"it is {longest_s / (next_s or 1):.0f} times as long as any other {sport}"
    return found


def _is_odd(sport: str, kmh: float, usual: float) -> bool:
    if not usual:
        return not is_possible(sport, kmh, slack=1.25)
    slowest, fastest = POSSIBLE_KMH[sport]
    fastest = LIKELY_KMH[sport][1] if sport == "running" else fastest
    return not min(slowest, usual / TIMES_USUAL_SPEED) <= kmh <= max(fastest, usual * TIMES_USUAL_SPEED)
