"""What the legs of a written workout are arranged into: sets, ladders, and stretches with work inside."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace

from coach.language.workouts.figures import Figure
from coach.language.workouts.legs import Leg
from coach.records.workout import Aim

PLACES = {"first", "middle", "last"}


@dataclass
class Set:
    """`rest` comes between its rounds. A ladder is a set of one round, with `rest` between its rungs."""

    times: int
    items: list["Leg | Set"]
    rest: Leg | None = None
    is_ladder: bool = False
    is_closed: bool = False


Item = Leg | Set


@dataclass
class Filled(Leg):
    """A stretch with other work somewhere inside it: `90 min with 3 x 10 min tempo`."""

    inside: list[Item] = field(default_factory=list)


def holding(whole: Leg, inside: list[Item]) -> Filled:
    filled = Filled(**vars(whole))
    filled.inside = inside
    return filled


def work_in(item: Item) -> list[Leg]:
    if isinstance(item, Leg):
        return [] if item.rest or item.role else [item]
    return [leg for each in item.items for leg in work_in(each)]


def to_be_timed(item: Item) -> Leg:
    """The work, or once that has its time, a recovery by distance."""
    work, rest = work_in(item)[-1], item.rest if isinstance(item, Set) else None
    return rest if work.figure and rest and rest.lengths and rest.lengths[0].unit == "metres" else work


def may_be_easy(item: Item) -> bool:
    return isinstance(item, Leg) and (item.is_gentle or not item.has_target)


def is_window(leg: Leg) -> bool:
    """`in the last hour` says where other work goes."""
    return bool(leg.lengths and leg.flags & PLACES) and not (leg.has_target or leg.cues or leg.rest)


def rungs_of(leg: Leg) -> Item:
    if len(leg.lengths) == 1:
        return leg
    rungs: list[Item] = [deepcopy(replace(leg, lengths=[length])) for length in leg.lengths]
    ladder = Set(1, rungs, is_ladder=True)
    if len(leg.aims) > 1:
        share_out(leg, ladder)
    return ladder


def share_out(words: Leg, found: Set) -> bool:
    """`at 120/50%` has a target for each step of the set."""
    legs = [each for each in (*found.items, found.rest) if isinstance(each, Leg)]
    if len(words.aims) not in (len(legs), len(found.items)):
        return False
    for leg, aim in zip(legs, words.aims, strict=False):
        leg.aims = [aim]
    return True


def one_for_each(targets: Sequence[Aim | Figure], found: Set) -> bool:
    """`3 x 10 min at 85/90/95%` has a target for each repeat, which makes it a ladder."""
    work, last = found.items[0], Leg(aims=[each for each in targets[-1:] if isinstance(each, Aim)])
    if not (len(found.items) == 1 < len(targets) == found.times and isinstance(work, Leg)) or last.is_gentle:
        return False
    found.items = [
        replace(deepcopy(work), aims=[each])
        if isinstance(each, Aim)
        else replace(deepcopy(work), figure=each)
        for each in targets
    ]
    found.times, found.is_ladder = 1, True
    return True


def closed(times: int, items: list[Item]) -> Set:
    """A last gentle leg is the recovery between rounds."""
    last = items[-1]
    has_work = any(not leg.is_gentle for item in items[:-1] for leg in work_in(item))
    if isinstance(last, Leg) and len(items) > 1 and (last.rest or (last.is_gentle and has_work)):
        last.rest = last.rest or "any"
        return Set(times, items[:-1], last, is_closed=True)
    return Set(times, items, is_closed=True)


def innermost(found: Set) -> Set:
    return innermost(found.items[-1]) if isinstance(found.items[-1], Set) else found


def has_room(found: Set) -> bool:
    return found.rest is None or (innermost(found).rest is None and innermost(found) is not found)
