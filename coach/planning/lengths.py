"""Sharing a week's minutes of one sport among its sessions, in round numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from coach.records.units import duration_text

ROUND_MIN = 5
# Where the week allows it, the long session stands out from the rest.
ORDINARY_SHARE_OF_LONG = 0.8
LONG_OVER_EVEN_SHARE = 1.2
ROUNDED_FROM_MIN = 15
# Keeps a quotient such as 8.9999999 from losing a whole unit.
EPSILON = 1e-9


@dataclass(frozen=True)
class Allowance:
    """What one session may take: never more than `most_min`, and otherwise in proportion to `weight`.

    It passes `best_min` only for an athlete who would otherwise lose what they are used to.
    """

    most_min: float
    weight: float
    long: bool = False
    best_min: float = inf


def rounded(minutes: float) -> int:
    return ROUND_MIN * round(minutes / ROUND_MIN)


def about_text(minutes: float) -> str:
    return duration_text(rounded(minutes))


def share_out(
    allowances: Sequence[Allowance],
    total_min: float,
    long_min: float,
    long_share: float,
    least_min: int,
    usual_min: float,
) -> list[int]:
    """Minutes for each allowance. The sum never exceeds the total, nor any session its share of that sum."""
    unit = ROUND_MIN if total_min / len(allowances) >= ROUNDED_FROM_MIN else 1
    total = int(total_min / unit + EPSILON)
    most = [max(1, int(allowance.most_min / unit + EPSILON)) for allowance in allowances]
    best = [int(min(top, allowance.best_min / unit)) for top, allowance in zip(most, allowances, strict=True)]
    least = least_min // unit
    units = [0] * len(allowances)
    ordinary = [index for index, allowance in enumerate(allowances) if not allowance.long]
    if len(ordinary) < len(allowances):
        index = next(index for index, allowance in enumerate(allowances) if allowance.long)
        even = total / len(allowances)
        # The other sessions keep enough to be worth changing for.
        spare = total - len(ordinary) * min(int(even), least)
        wanted = (
            max(round(long_min / unit), int(LONG_OVER_EVEN_SHARE * even))
            if ordinary
            else round(long_min / unit)
        )
        long = units[index] = max(1, min(most[index], wanted, int(long_share * total + EPSILON), spare))
        well_under_long = [min(top, int(ORDINARY_SHARE_OF_LONG * long)) for top in best]
        _fill(units, ordinary, allowances, well_under_long, total, least)
        most, best = ([min(top, long) for top in tops] for tops in (most, best))
    _fill(units, ordinary, allowances, best, total, least)
    _fill(units, ordinary, allowances, most, min(total, int(usual_min / unit)), least)
    while max(units) > long_share * sum(units) + EPSILON and max(units) > 1:
        units[max(range(len(allowances)), key=lambda index: (units[index], not allowances[index].long))] -= 1
    return [count * unit for count in units]


def _fill(
    units: list[int],
    indexes: list[int],
    allowances: Sequence[Allowance],
    most: list[int],
    total: int,
    least: int,
) -> None:
    def fullness(index: int) -> tuple[int, float]:
        """Every session reaches `least` before any gets more; after that, weight decides."""
        return min(units[index], least), (units[index] + 0.5) / allowances[index].weight

    for _ in range(total - sum(units)):
        not_full = [index for index in indexes if units[index] < most[index]]
        if not not_full:
            return
        units[min(not_full, key=fullness)] += 1
