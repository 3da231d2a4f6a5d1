"""Decides which work a target, a heading or a list of splits belongs to."""

import re
from copy import deepcopy
from dataclasses import replace

from coach.language.workouts.figures import Amount, Figure
from coach.language.workouts.items import (
    PLACES,
    Filled,
    Item,
    Set,
    innermost,
    one_for_each,
    share_out,
    to_be_timed,
    work_in,
)
from coach.language.workouts.legs import Leg
from coach.language.workouts.recoveries import SURELY_A_RECOVERY_S, Recoveries
from coach.language.workouts.tokens import UnreadableWorkoutError


class Targets(Recoveries):
    """The part of the arranger that gives targets to work that is already placed."""

    def _give_target(self, words: Leg, last: Item) -> bool:
        legs = work_in(last) or ([last] if isinstance(last, Leg) else [])
        if "all" in words.flags:
            legs = [leg for item in self._items for leg in work_in(item) if not leg.is_gentle]
        elif isinstance(last, Leg) and last.rest and not words.is_gentle and len(self._items) > 1:
            legs = work_in(self._items[-2])
        if isinstance(last, Set) and last.rest and words.is_gentle and all(leg.has_target for leg in legs):
            legs = [last.rest]
        if len(words.aims) > 1 and len(words.aims) == len(row := self._sets_in_a_row()) and len(legs) == 1:
            for each, aim in zip(row, words.aims, strict=True):
                work_in(each)[0].aims = [aim]
            return True
        if len(legs) == 2 and len(words.aims) == 1 and "/" in words.text and words.aims[0].kind == "race":
            aim = words.aims[0]
            words.aims = [aim.replace(low=km, high=km) for km in (aim.high, aim.low)]
        if len(words.aims) > 1 and isinstance(last, Set):
            return one_for_each(words.aims, last) or share_out(words, innermost(last))
        bare = [leg for leg in legs if not leg.has_target] or legs[-1:]
        for leg in bare:
            clashes = leg.aims and words.aims and leg.aims[0].kind == words.aims[0].kind
            if (
                clashes
                or (leg.figure and words.figure)
                or (leg.is_gentle and words.effort and not words.is_gentle)
            ):
                return False
            leg.effort = words.effort if leg.effort == "hard" and words.effort else leg.effort
            if (leg.aims and words.aims) or (leg.effort and words.effort not in (None, leg.effort)):
                leg.cues.append(words.text.removeprefix("@").strip())
            leg.take_target(words)
            leg.every = leg.every or words.every
        return bool(bare)

    def _alternate(self, odd: Leg, last: Set) -> None:
        """`odds at 10k pace, evens at 5k pace`."""
        even = next(
            (each for each in self._nodes[:2] if isinstance(each, Leg) and "even" in each.flags), None
        )
        if even is None:
            raise UnreadableWorkoutError(odd.text, "it does not say how the others go")
        self._nodes.remove(even)
        pair = [deepcopy(last.items[0]), last.items[0]]
        for item, words in zip(pair, (odd, even), strict=True):
            self._give_target(words, item)
        last.times, last.items = last.times // 2, [Set(1, pair, last.rest, is_ladder=True)]

    def _singles_out(self, leg: Leg, last: Set) -> bool:
        """`6 x 800, last 2 at 5k pace` gives some of the repeats a target of their own."""
        is_open = leg.has_target and not leg.is_gentle and not any(each.has_target for each in work_in(last))
        is_share = is_open and self._joint in ("comma", "colon", "as") and not leg.rest
        if not (leg.lengths and (leg.flags & PLACES or is_share)) or leg.lengths[0].unit:
            return False
        if leg.role or leg.rest or (leg.is_gentle and "finish" in leg.text):
            return False
        if not leg.has_target:
            self._measures.unused.append(leg.text)
            return True
        count = int(leg.lengths[0].number)
        if last is not self._items[-1] or not 1 <= count <= last.times or len(work_in(last)) != 1:
            return False
        some = replace(deepcopy(last), times=count)
        work = work_in(some)[0]
        work.effort, work.aims, work.figure = leg.effort, leg.aims, leg.figure
        others = [replace(last, times=last.times - count)] * (count < last.times)
        self._items[-1:] = [*others, some] if "last" in leg.flags else [some, *others]
        return True

    def _lead(self, leg: Leg) -> None:
        if self._heading:
            self._use_heading(self._heading)
        self._heading, self._headed = leg, len(self._items)

    def _use_heading(self, heading: Leg) -> bool:
        items = self._items[self._headed :]
        items = [each for item in items for each in (item.inside if isinstance(item, Filled) else [item])]
        sets = [each for each in items if isinstance(each, Set)]
        if heading.effort and any(leg.effort == heading.effort for leg in work_in(Set(1, items))):
            # The step that the name is for says so itself.
            heading = replace(heading, effort=None)
        for leg in [leg for item in sets or items for leg in work_in(item)]:
            if not leg.is_gentle:
                leg.take_target(replace(heading, effort=None) if leg.has_target else heading)
        return bool(items)

    def _is_split(self, leg: Leg, last: Item) -> bool:
        """In `6 x 1k (4:10), 2 min jog` the time is a target. Alone, a round one is the recovery."""
        work = work_in(last)
        is_bracket = self._joint == "bracket" and leg.lengths and leg.lengths[0].unit in ("s", "")
        is_time = ":" in leg.text or is_bracket
        is_bare = is_time and leg.lengths and not (leg.rest or leg.role or leg.has_target)
        if self._joint not in ("", "bracket", "comma") or not is_bare or not work or to_be_timed(last).figure:
            return False
        rests = [each for each in self._nodes[:2] if isinstance(each, Leg) and each.rest]
        rests_elsewhere = any("sets" not in each.flags for each in rests)
        rests_elsewhere = rests_elsewhere or (isinstance(last, Set) and last.rest is not None)
        seconds = leg.lengths[0].number
        is_odd = ":" in leg.text and (seconds % 15 != 0 or seconds > SURELY_A_RECOVERY_S)
        is_odd = is_odd or (not leg.lengths[0].unit and seconds % 5 != 0)
        is_odd = len(leg.lengths) > 2 or (is_odd and (self._joint != "comma" or seconds % 15 != 0))
        return seconds > 12 and (is_odd or rests_elsewhere) and self._measures.is_pace_of(leg, work[-1])

    def _lists_splits(self, leg: Leg, last: Item) -> bool:
        """`1600-1200-800 (98, 96, 94)` has a time for each repeat, or for its laps. Rests are rounder."""
        seconds, work = [each.number for each in leg.lengths], work_in(last)
        is_bare = not (leg.rest or leg.role or leg.has_target or re.search(r"[-'mk]", leg.text))
        if self._joint != "bracket" or not (is_bare and seconds and work) or work[-1].figure:
            return False
        found = last if isinstance(last, Set) else Set(1, [last])
        rungs = work * found.times if found.items == work[:1] and seconds[1:] else work
        is_said = "splits" in leg.flags
        if is_said and len(rungs) != len(seconds):
            raise UnreadableWorkoutError(leg.text, "I cannot tell which step each time is for")
        is_plain = (":" in leg.text or len(seconds) == 1) and self._measures.is_pace_of(leg, work[-1])
        if not is_said and (is_plain or (len(seconds) == 1 and seconds[0] % 5 == 0)):
            return False
        if not (is_said or self._measures.could_time(rungs, seconds)):
            return False
        rests = found.rest or any(isinstance(each, Leg) and each.rest for each in self._nodes[:2])
        is_round = all(each % 15 == 0 or each % 100 == 0 for each in seconds)
        if is_round and not (is_said or rests or (":" in leg.text and max(seconds) > SURELY_A_RECOVERY_S)):
            listed = re.sub(", ?", "/", leg.text)
            raise UnreadableWorkoutError(leg.text, f"write ({listed} rest) or ({listed} splits)")
        figures = self._splits(leg)
        if len(rungs) > len(work):
            found.items, found.times, found.is_ladder = [deepcopy(each) for each in rungs], 1, True
        self._measures.time_each(work_in(found), figures)
        return True

    def _time(self, times: Leg, last: Item) -> None:
        """Several times are one for each repeat, or for each equal part of a distance."""
        figures = self._splits(times)
        work = to_be_timed(last)
        if isinstance(last, Set) and one_for_each(figures, last):
            return
        if isinstance(last, Set) and last.is_ladder and len(work_in(last)) == len(figures):
            self._measures.time_each(work_in(last), figures)
        elif len(figures) > 2 and last is self._items[-1] is work and work.lengths[0].unit == "metres":
            part = [Amount(work.lengths[0].number / len(figures), "metres")]
            self._items[-1:] = [Leg(times.text, part, figure=each) for each in figures]
        else:
            work.figure = self._measures.split(times)

    def _splits(self, times: Leg) -> list[Figure]:
        return [self._measures.split(replace(times, lengths=[each])) for each in times.lengths]
