"""Sharing a week's minutes of one sport among its sessions, in round numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, inf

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
    `fixed_min` is a regular's own length, which comes before the others' and grows only in a long session.
    """

    most_min: float
    weight: float
    long: bool = False
    best_min: float = inf
    fixed_min: int = 0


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
    fixed_free_min: float,
) -> list[int]:
    """Minutes for each allowance. The sum never exceeds the total, nor any session its share of that sum.

    A fixed length of up to `fixed_free_min` is not held to the share.
    """
    unit = ROUND_MIN if total_min / len(allowances) >= ROUNDED_FROM_MIN else 1
    total = int(total_min / unit + EPSILON)
    most = [max(1, int(allowance.most_min / unit + EPSILON)) for allowance in allowances]
    best = [int(min(top, allowance.best_min / unit)) for top, allowance in zip(most, allowances, strict=True)]
    least = least_min // unit
    units = _fixed_units(allowances, unit, total, least)
    ordinary = [index for index, each in enumerate(allowances) if not (each.long or each.fixed_min)]
    if any(allowance.long for allowance in allowances):
        index = next(index for index, allowance in enumerate(allowances) if allowance.long)
        even = total / len(allowances)
        # The other sessions keep enough to be worth changing for.
        spare = total - sum(units) + units[index] - len(ordinary) * min(int(even), least)
        wanted = (
            max(round(long_min / unit), int(LONG_OVER_EVEN_SHARE * even))
            if ordinary and not units[index]
            else round(long_min / unit)
        )
        long = max(1, min(most[index], wanted, int(long_share * total + EPSILON), spare))
        long = units[index] = long if not units[index] or long >= units[index] + least // 2 else units[index]
        well_under_long = [min(top, int(ORDINARY_SHARE_OF_LONG * long)) for top in best]
        _fill(units, ordinary, allowances, well_under_long, total, least)
        most, best = ([min(top, long) for top in tops] for tops in (most, best))
    _fill(units, ordinary, allowances, best, total, least)
    _fill(units, ordinary, allowances, most, min(total, int(usual_min / unit)), least)
    lengths = [
        each.fixed_min if 0 < count * unit - each.fixed_min < unit and each.fixed_min else count * unit
        for count, each in zip(units, allowances, strict=True)
    ]

    def is_over(index: int) -> bool:
        each = allowances[index]
        is_free = lengths[index] <= min(each.fixed_min, fixed_free_min) and not (
            each.long and fixed_free_min < inf
        )
        return not is_free and lengths[index] > max(unit, long_share * sum(lengths) + EPSILON)

    while over := list(filter(is_over, range(len(lengths)))):
        index = max(over, key=lambda index: (lengths[index], not allowances[index].long))
        lengths[index] -= lengths[index] % unit or unit
    return lengths


def _fixed_units(allowances: Sequence[Allowance], unit: int, total: int, least: int) -> list[int]:
    """The regulars, cut only as far as it takes to leave the other sessions worth doing."""
    units = [ceil(each.fixed_min / unit) for each in allowances]
    room = total - units.count(0) * min(total // len(units), least)
    while sum(units) > room and any(units):
        units[units.index(max(units))] -= 1
    return units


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
