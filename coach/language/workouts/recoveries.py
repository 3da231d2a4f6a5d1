"""Decides whether a leg is a recovery, and which work it belongs to."""

from copy import deepcopy
from dataclasses import replace

from coach.language.workouts.figures import Amount
from coach.language.workouts.items import (
    PLACES,
    Item,
    Set,
    has_room,
    innermost,
    work_in,
)
from coach.language.workouts.legs import Leg, Node, is_token
from coach.language.workouts.measures import Measures
from coach.language.workouts.tokens import UnreadableWorkoutError

SURELY_A_RECOVERY_S, AT_MOST_A_RECOVERY_S, LONGEST_EFFORT_S = 200, 480, 3600
TIGHT = ("", "with", "slash", "bracket")


def _is_work(item: Item) -> bool:
    return any(not leg.is_gentle for leg in work_in(item))


def _goes_down(rest: Leg, work: Item) -> bool:
    """The way back down comes after every climb, since the next one starts at the bottom."""
    return "back" in rest.flags and isinstance(work, Leg) and "uphill" in work.cues


class Recoveries:
    """The arranger's place in the text: the nodes ahead, the items behind and the joint between them."""

    def __init__(self, nodes: list[Node], measures: Measures, *, in_set: bool = False) -> None:
        self._nodes, self._measures, self._in_set = list(nodes), measures, in_set
        self._items: list[Item] = []
        self._heading: Leg | None = None
        self._joint, self._since, self._headed = "then", 0, 0

    def _is_at_end(self) -> bool:
        return not self._in_set and all(is_token(node, "separator") for node in self._nodes)

    def _is_brief(self, leg: Leg) -> bool:
        return bool(leg.lengths) and self._measures.seconds(leg, resting=True) <= SURELY_A_RECOVERY_S + 40

    def _sets_in_a_row(self) -> list[Set]:
        row: list[Set] = []
        for item in reversed(self._items):
            if not isinstance(item, Set):
                break
            row.insert(0, item)
        return row

    def _is_recovery(self, leg: Leg, last: Item) -> bool:
        if leg.role or len(leg.lengths) > 1 or not work_in(last) or leg.flags & PLACES or leg.every:
            return False
        if not leg.lengths or leg.flags & {"sets", "between", "paired"}:
            return True
        seconds = self._measures.seconds(leg, resting=True)
        is_last = self._is_at_end()
        if isinstance(last, Leg):
            is_bare = (
                not leg.has_target and self._joint in TIGHT and (self._in_set or self._joint == "bracket")
            )
            is_bare = is_bare and not leg.flags & {"over", "under"}
            is_timed = leg.lengths[0].unit in ("s", "clock") and seconds <= AT_MOST_A_RECOVERY_S
            is_rep = last.has_target or any(each.unit != "s" and each.number >= 100 for each in last.lengths)
            if (
                is_timed
                and is_rep
                and not (leg.has_target or leg.cues or leg.flags & {"on", "over", "under"})
            ):
                is_bare = is_bare or self._joint != "then"
            is_named = bool(leg.rest) and not (is_last and seconds > AT_MOST_A_RECOVERY_S)
            return not last.is_gentle and (is_named or is_bare or (leg.is_gentle and self._joint == "with"))
        if leg.rest in ("any", "rest", "float") and (not is_last or self._joint != "then"):
            return has_room(last)
        if not (leg.rest or leg.is_gentle or not leg.has_target):
            return self._is_weaker(leg, last) and has_room(last)
        if self._joint in TIGHT and (self._joint or not is_last or seconds <= AT_MOST_A_RECOVERY_S):
            return has_room(last) and "on" not in leg.flags and "over" not in leg.flags
        if self._joint == "then" or not has_room(last) or not work_in(last.items[0]):
            return False
        if not leg.rest and not leg.has_target and leg.lengths[0].unit not in ("s", "clock"):
            return False
        has_warm_up = isinstance(self._items[0], Leg)
        most_s = max(AT_MOST_A_RECOVERY_S, min(self._measures.seconds(work_in(last)[0]) / 2, 900))
        return seconds <= (SURELY_A_RECOVERY_S if is_last and has_warm_up else most_s)

    def _is_weaker(self, leg: Leg, last: Set) -> bool:
        """`with 5 min at 150 W` is a recovery, as is whatever else follows a set after `with`."""
        work = work_in(last)[-1]
        if leg.aims and work.aims and leg.aims[0].kind == work.aims[0].kind == "watts":
            return leg.aims[0].high < 0.7 * work.aims[0].low and self._joint != "then"
        aims = [self._measures.aim(each, quietly=True) for each in (leg, work) if len(each.aims) < 2]
        paces = [aim.low for aim in aims if aim and aim.kind == "pace"]
        if len(paces) == 2 and paces[0] > 1.2 * paces[1] and self._joint != "then" and len(last.items) == 1:
            return self._measures.seconds(leg, resting=True) <= AT_MOST_A_RECOVERY_S
        return self._joint in ("with", "bracket")

    def _times_the_recovery(self, leg: Leg, rest: Leg) -> bool:
        """The time in `jog down, 3 min` or in `100 m jog (40 s)`."""
        is_bare = (
            self._is_brief(leg)
            and leg.lengths[0].unit in ("s", "clock")
            and not (leg.has_target or leg.flags or leg.rest)
        )
        if not is_bare or leg.role:
            return False
        by_distance = rest.lengths and rest.lengths[0].unit != "s" and rest.lengths[0].number >= 100
        return bool(by_distance and self._joint == "bracket") or (not rest.lengths and self._joint == "comma")

    def _recovery_begun(self, leg: Leg, last: Set) -> Leg | None:
        """The first part of `200 walk + 200 jog`, if the leg is its second."""
        is_pair = last.rest and leg.rest and last.rest.rest != leg.rest and not (leg.flags - {"between"})
        is_joined = self._joint in ("and", "slash") and not (last.is_ladder or leg.role)
        return last.rest if is_pair and is_joined and self._is_brief(leg) else None

    def _is_second_recovery(self, leg: Leg) -> bool:
        """The `2 min` of `2 x 3k, 2 x 1k, rest 3 min and 2 min`."""
        row = self._sets_in_a_row()
        is_bare = (
            leg.lengths and not (leg.has_target or leg.role or "sets" in leg.flags) and self._is_brief(leg)
        )
        is_shared = len(row) == 2 and row[0].rest and row[0].rest == row[1].rest
        return bool(is_bare and is_shared) and self._joint in ("and", "slash")

    def _lists_recoveries(self, leg: Leg, last: Set) -> bool:
        """`90/60/45 s rest` has one for each set before it, or for each rung of a ladder."""
        after = self._nodes[0] if self._nodes else None
        named = after if isinstance(after, Leg) and after.rest and not after.lengths else None
        if len(leg.lengths) < 2 or not (leg.rest or named or self._joint in ("with", "bracket")):
            return False
        is_target = (
            not leg.rest and ":" in leg.text and self._measures.is_pace_of(leg, (work_in(last) or [leg])[-1])
        )
        if is_target or (leg.has_target and not leg.is_gentle):
            return False
        rest, row = replace(leg, rest=leg.rest or (named or leg).rest or "any"), self._sets_in_a_row()
        ladder = innermost(last)
        if ladder.is_ladder and len(ladder.items) - len(leg.lengths) in (0, 1):
            ladder.rest = rest
        elif len(row) >= len(leg.lengths):
            for each, length in zip(row[-len(leg.lengths) :], leg.lengths, strict=True):
                each.rest = replace(rest, lengths=[length])
        else:
            raise UnreadableWorkoutError(leg.text, "I cannot tell which step each recovery is for")
        del self._nodes[: bool(named)]
        return True

    def _recover_after(self, rest: Leg, work: Amount) -> None:
        """`3 min after the 1600s`."""
        sets = [each for each in self._items if isinstance(each, Set)]
        sets = [each for each in sets if [leg.lengths[0].number for leg in work_in(each)] == [work.number]]
        if not sets or not rest.lengths:
            raise UnreadableWorkoutError(rest.text, "I cannot tell which step it is for")
        for found in sets:
            found.rest = replace(rest, rest=rest.rest or "any")

    def _recover(self, rest: Leg, last: Item) -> None:
        rest.rest = rest.rest or "any"
        work = work_in(last)
        time = Leg(lengths=[Amount(rest.figure.low, "s")]) if rest.figure and rest.figure.per_repeat else None
        is_its_own = time and not self._measures.is_pace_of(time, work[-1])
        if len(rest.aims) > 1:
            work[-1].aims, rest.aims = rest.aims[:1], rest.aims[1:]
        elif rest.has_target and not (rest.is_gentle or is_its_own or all(leg.has_target for leg in work)):
            # In `8 x 400 r60 at 5k pace` the target is the work's.
            for leg in work:
                leg.take_target(rest)
            rest.effort, rest.aims, rest.figure, rest.cues = None, [], None, []
        if isinstance(last, Leg) and len(self._items) == 1 and self._is_at_end() and not rest.lengths:
            self._measures.unused.append(rest.text)
        elif isinstance(last, Leg):
            self._between_legs(rest)
        else:
            self._between_rounds(rest, last)

    def _between_rounds(self, rest: Leg, last: Set) -> None:
        inner = innermost(last)
        takes_it = inner is not last and inner.rest is None and (len(inner.items) == 1 or inner.is_ladder)
        if takes_it and "sets" not in rest.flags:
            inner.rest = rest
            if len(last.items) > 1 and last.rest is None:
                last.items = [each for item in last.items for each in (item, deepcopy(rest))][:-1]
                last.rest = deepcopy(rest)
        elif last.rest is None:
            if (
                ("inside" in rest.flags or all(_goes_down(rest, each) for each in last.items))
                and len(last.items) > 1
                and not last.is_ladder
                and all(isinstance(each, Leg) and not each.is_gentle for each in last.items)
            ):
                last.items = [Set(1, last.items, rest, is_ladder=True)]
            else:
                last.rest = rest
        elif not rest.lengths:
            last.rest.rest = rest.rest if rest.rest != "any" else last.rest.rest
        elif rest.flags & {"sets", "between"} and len(last.items) > 1:
            has_rests = any(isinstance(each, Set) or each.rest for each in last.items)
            last.items = last.items if has_rests else [Set(1, last.items, last.rest, is_ladder=True)]
            last.rest = rest
        elif "sets" in rest.flags and len(self._sets_in_a_row()) > 1:
            for each in self._sets_in_a_row()[:-1]:
                self._items.insert(self._items.index(each) + 1, deepcopy(rest))
        else:
            self._items.append(rest)
        if last.rest is rest and "sets" not in rest.flags:
            self._share_with_row(rest)

    def _share_with_row(self, rest: Leg) -> None:
        """One recovery after several sets is for them all, and for any single effort that leads in."""
        row = self._sets_in_a_row()
        if not any(each.rest for each in row[:-1]):
            for each in row[:-1]:
                each.rest = (
                    deepcopy(rest) if [leg.effort != "strides" for leg in work_in(each)] == [True] else None
                )
            lead = self._items[-len(row) - 1] if len(self._items) > len(row) > 0 else None
            is_for_all = "between" in rest.flags or len(row) > 1
            if is_for_all and isinstance(lead, Leg) and _is_work(lead) and lead.lengths:
                is_effort = self._measures.seconds(lead) <= LONGEST_EFFORT_S
                self._items[-len(row) : -len(row)] = [deepcopy(rest)] * is_effort

    def _between_legs(self, rest: Leg) -> None:
        """After several pieces of work in a row, `with 2 min jog between` is for all of them."""
        items, first = self._items, len(self._items)
        on_a_hill = _goes_down(rest, items[-1])
        while first and isinstance(leg := items[first - 1], Leg) and work_in(leg) and not leg.is_gentle:
            if on_a_hill and not _goes_down(rest, leg):
                break
            first -= 1
        rest.flags |= {"descent"} if on_a_hill else set()
        is_shared = bool(rest.flags & {"descent", "between", "all", "equal", "half"})
        is_shared = is_shared or (self._joint == "with" and not self._in_set)
        if is_shared and len(items) - first > 1:
            items[first:] = [Set(1, items[first:], rest, is_ladder=True)]
        elif "between" in rest.flags and self._is_at_end() and len(items) > 1 and all(map(_is_work, items)):
            for each in (each for each in items if isinstance(each, Set) and "inside" in rest.flags):
                each.rest = each.rest or deepcopy(rest)
            self._items = [each for item in items for each in (item, deepcopy(rest))][:-1]
        else:
            items.append(rest)
