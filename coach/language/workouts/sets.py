"""Arranges legs into sets."""

import re
from dataclasses import replace

from coach.language.workouts.figures import Amount
from coach.language.workouts.items import (
    PLACES,
    Filled,
    Item,
    Set,
    closed,
    holding,
    innermost,
    is_window,
    may_be_easy,
    one_for_each,
    rungs_of,
    work_in,
)
from coach.language.workouts.legs import Leg, Node, is_token
from coach.language.workouts.targets import Targets
from coach.language.workouts.tokens import Token, UnreadableWorkoutError

SURELY_THE_WHOLE_S = 5400
USUAL_STRIDES, LONGEST_STRIDE_S = 4, 60


class Arranger(Targets):
    """Reads one level of brackets, from left to right."""

    def arranged(self) -> list[Item]:
        while self._nodes:
            node = self._nodes.pop(0)
            if isinstance(node, Token) and node.kind == "separator":
                self._separator(node.value)
                continue
            if isinstance(node, Token):
                self._count(node)
            elif isinstance(node, list):
                self._brackets(node)
            else:
                self._leg(node)
            self._joint = ""
        if self._heading and not self._use_heading(self._heading):
            self._pass_over(self._heading, "it has no time or distance")
        is_whole = self._is_a_fartlek() or self._is_a_total()
        return [holding(self._legs()[0], self._items[1:])] if is_whole else self._items

    def _legs(self) -> list[Leg]:
        return [each for each in self._items if isinstance(each, Leg) and each.lengths and not each.role]

    def _is_a_fartlek(self) -> bool:
        """`20 min, 400 on, 200 jog`: a length with no effort of its own, and one short pair to fill it."""
        legs = self._legs()
        if self._in_set or not len(legs) == len(self._items) == 3 or isinstance(legs[0], Filled):
            return False
        is_pair = not (legs[0].has_target or legs[0].rest or legs[1].is_gentle) and legs[2].is_gentle
        return is_pair and self._seconds(legs[0]) >= 3 * (self._seconds(legs[1]) + self._seconds(legs[2]))

    def _is_a_total(self) -> bool:
        """`12k, 4k at 5:30, 8k at 5:00`: a length that the others add up to."""
        legs = [each for each in self._items if isinstance(each, Leg) and each.lengths]
        if self._in_set or not len(self._items) == len(legs) > 2 or self._since == 1:
            return False
        if legs[0].role or legs[0].rest or isinstance(legs[0], Filled) or not may_be_easy(legs[0]):
            return False
        whole, *parts = (replace(self._measures, assumed=[]).length(each, alone=True) for each in legs)
        left = whole.number - sum(each.number for each in parts if each.unit == whole.unit)
        is_open = not re.search(r"\b(?:easy|e|z[12])\b|%", legs[0].text)
        return abs(left) < 1 and (is_open or legs[1].is_gentle)

    def _separator(self, joint: str) -> None:
        joints = [each.value for each in self._nodes[:-1] if isinstance(each, Token)]
        joint = "colon" if joint == "as" and joints[:2] == ["and", "and"] else joint
        is_headed = self._heading and self._headed == len(self._items)
        if joint == "colon" and self._items and not self._joint and not is_headed:
            if self._opens_a_whole():
                return
            joint = "as" if isinstance(self._items[-1], Set) else joint
        self._joint = joint if self._joint != "then" or not self._items else "then"
        self._since = len(self._items) if joint == "then" else self._since

    def _pass_over(self, words: Leg, why: str) -> None:
        if words.aims or words.figure or words.every or not self._items:
            raise UnreadableWorkoutError(words.text, why)
        self._measures.unused.append(words.text)

    def _opens_a_whole(self) -> bool:
        """All that follows `18 km:` is inside it."""
        whole = self._items[0] if len(self._items) == 1 else None
        if not isinstance(whole, Leg) or whole.role or not self._nodes:
            return False
        inside, self._nodes = Arranger(self._nodes, self._measures).arranged(), []
        self._items = [holding(whole, inside)] if inside else self._items
        return True

    def _count(self, token: Token) -> None:
        times = int(token.value.number)
        if token.value.up_to:
            self._measures.assume(f'In "{token.text}" I took the lower count.')
        if times < 1:
            raise UnreadableWorkoutError(token.text, "a set needs at least one round")
        following = self._nodes[0] if self._nodes else None
        opens = isinstance(following, Token) and following.value == "colon"
        if token.kind == "times" and isinstance(following, Token) and following.value == "line":
            opens = self._joint in ("then", "line", "colon")
        opens = opens or (not self._items and is_token(following, "separator"))
        leads = isinstance(following, list) or is_token(following, "times")
        if isinstance(following, Leg) and not following.role:
            # In `a 6 min climb five times at threshold` the words are of what came before.
            is_found = bool(self._items) and all(
                isinstance(each, Leg) and not each.is_gentle for each in self._items[-1:]
            )
            is_found = is_found and any("uphill" in each.cues for each in work_in(self._items[-1]))
            is_new = (
                following.lengths or following.effort == "strides" or not ("times" in token.text or is_found)
            )
            leads = bool(is_new or not self._items) and not (
                following.rest and self._items and not following.lengths
            )
        if opens or (leads and (token.kind == "times" or not self._items or self._joint in ("then", "line"))):
            self._place(self._set(times, token))
        else:
            self._repeat_last(times, token)

    def _set(self, times: int, token: Token) -> Set:
        node = self._nodes.pop(0) if self._nodes else None
        if isinstance(node, Token) and node.kind == "times":
            return Set(times, [self._set(int(node.value.number), node)])
        if isinstance(node, Token) and node.value in ("colon", "line", "comma"):
            node = self._block(in_prose=False)
        elif (
            isinstance(node, Leg)
            and node.lengths
            and token.text.endswith(("rounds of", "repetitions of", "cycles of"))
        ):
            self._nodes.insert(0, node)
            node = self._block(in_prose=True)
        if isinstance(node, list) and (inner := Arranger(node, self._measures, in_set=True).arranged()):
            return closed(times, inner)
        if not isinstance(node, Leg):
            raise UnreadableWorkoutError(token.text, "it does not say what to repeat")
        following = self._nodes[0] if self._nodes else None
        if not node.lengths and isinstance(following, list) and node.effort != "strides":
            found = self._set(times, token)
            self._give_target(node, found)
            return found
        if not node.lengths and not self._take_length(node):
            raise UnreadableWorkoutError(f"{token.text} {node.text}", "it has no time or distance")
        found = Set(times, [rungs_of(node)])
        one_for_each(node.aims, found)
        return found

    def _take_length(self, leg: Leg) -> bool:
        """For `6 sprints, 12 s each` and `recover with 2 min`, and for strides with no length at all."""
        if leg.figure and leg.figure.per_repeat and not leg.rest:
            leg.lengths, leg.figure = [Amount(leg.figure.low, "s")], None
            return True
        joints = ("with", "colon") if leg.rest else ("comma", "colon")
        skip = int(any(isinstance(each, Token) and each.value in joints for each in self._nodes[:1]))
        after = self._nodes[skip] if len(self._nodes) > skip else None
        after = after[0] if isinstance(after, list) and len(after) == 1 else after
        if leg.effort == "strides" and isinstance(after, Leg) and self._seconds(after) > LONGEST_STRIDE_S:
            after = None
        if isinstance(after, Leg) and after.lengths and (not after.is_gentle or leg.rest) and not after.role:
            leg.lengths, leg.rest = after.lengths, after.rest or leg.rest
            leg.take_target(after)
            del self._nodes[: skip + 1]
        elif leg.effort == "strides":
            leg.lengths = [Amount(20, "s")]
            self._measures.assume("I made each stride 20 s.")
        return bool(leg.lengths)

    def _block(self, *, in_prose: bool) -> list[Node]:
        """What follows `4x:` or `4 rounds of`, up to a `then`, the next count or the cool-down."""
        block: list[Node] = []
        while self._nodes:
            node, legs = self._nodes[0], [each for each in block if isinstance(each, Leg)]
            if isinstance(node, Token):
                ends = node.value == "then" or node.kind == "times" or (in_prose and node.value == "line")
            elif isinstance(node, Leg) and legs:
                is_more_ease = node.is_gentle and legs[-1].is_gentle and not self._is_brief(node)
                ends = bool(node.role or node.flags & {"sets", "both_ends", "ahead"} or is_more_ease)
                ends = ends or (in_prose and "between" in node.flags)
            else:
                ends = False
            if ends and any(not is_token(each, "separator") for each in block):
                break
            block.append(self._nodes.pop(0))
        return block

    def _repeat_last(self, times: int, token: Token) -> None:
        """`400 m x 8`, or `3 min hard, 2 min easy, x 5`: back to the warm-up or the last `then`."""
        items, first = self._items, len(self._items) - 1
        if first < 0:
            raise UnreadableWorkoutError(token.text, "it does not say what to repeat")
        last = items[-1]
        if isinstance(last, Set) and last.times == 1 and not last.is_ladder:
            last.times = times
            return
        is_all = "all" in token.text
        if is_all or (isinstance(last, Leg) and (last.is_gentle or last.rest or self._joint)):
            while first > 0 and (is_all or first > min(self._since, len(items) - 2)):
                before = items[first - 1]
                if isinstance(before, Leg) and before.role:
                    break
                if isinstance(before, Leg) and before.is_gentle and first < len(items) - 1:
                    # A short gentle leg is a recovery or the easy half of a pair, and no warm-up.
                    is_inside = self._is_brief(before) and (first > 1 or before.lengths[0].unit == "s")
                    if not is_inside:
                        break
                first -= 1
        repeated = closed(times, items[first:])
        repeated.is_closed = len(items) - first > 1
        items[first:] = [repeated]

    def _brackets(self, nodes: list[Node]) -> None:
        legs = [node for node in nodes if isinstance(node, Leg)]
        is_plain = all(isinstance(node, Leg) or is_token(node, "separator") for node in nodes)
        last = self._items[-1] if self._items else None
        ahead = [
            *(each for each in self._nodes[:3] if not (isinstance(each, Token) and each.value == "comma")),
            None,
        ]
        is_repeated = is_token(ahead[0], "again") or (
            is_token(ahead[0], "times") and "times" in getattr(ahead[0], "text", "")
        )
        is_repeated = is_repeated and (len(legs) > 1 or bool(self._joint) or last is None)
        work = [leg for leg in legs if leg.lengths and leg.has_target and not leg.is_gentle and not leg.rest]
        if last and is_plain and (not work or (len(legs) == 1 and isinstance(last, Set))) and not is_repeated:
            if len(legs) == 2 and len(legs[0].lengths) > 1 and legs[1].rest and not legs[1].lengths:
                legs = [replace(legs[0], rest=legs[1].rest)]
            for leg in legs:
                self._joint = "bracket"
                self._leg(leg)
            return
        inner = Arranger(nodes, self._measures, in_set=is_repeated).arranged()
        if is_repeated and not self._joint and isinstance(last, Leg) and work_in(last) and not last.is_gentle:
            self._fill(inner)
            self._items[-1] = Set(1, [self._items[-1]], is_closed=True)
        elif is_repeated or self._joint or last is None:
            self._items += [closed(1, inner)] if is_repeated and inner else inner
        else:
            self._fill(inner)

    def _fill(self, inner: list[Item]) -> None:
        """`12 min (2 min at 95%, 1 min at 105%)`: the pattern, as often as it fits."""
        last = self._items[-1]
        holder = last.items if isinstance(last, Set) else self._items
        whole = holder[-1]
        if isinstance(whole, Leg) and whole.lengths and inner:
            rounds = self._measures.seconds(whole) / max(sum(map(self._seconds, inner)), 1)
            legs = [each for each in (whole, *inner) if isinstance(each, Leg) and each.lengths]
            lengths = [replace(self._measures, assumed=[]).length(each) for each in legs]
            if len(lengths) > len(inner) and all(each.unit == "metres" for each in lengths):
                rounds = lengths[0].number / max(sum(each.number for each in lengths[1:]), 1)
            is_pattern = isinstance(last, Set) or len(inner) == 2 == len(lengths) - 1
            if is_pattern and rounds >= 2 and abs(rounds - round(rounds)) >= 0.02:
                rounds = int(rounds)
                self._measures.assume(f'I fitted {rounds} whole rounds into "{whole.text}".')
            if abs(rounds - round(rounds)) < 0.02 and rounds > 0.9:
                for leg in [leg for each in inner for leg in work_in(each) if not leg.has_target][:1]:
                    leg.take_target(whole)
                holder[-1:] = inner if holder == [last] and rounds < 1.5 else [closed(round(rounds), inner)]
                return
            if isinstance(last, Leg):
                self._items[-1] = holding(last, inner)
                return
        raise UnreadableWorkoutError(
            work_in(last)[0].text if work_in(last) else "(", "its parts do not add up"
        )

    def _seconds(self, item: Item) -> float:
        if isinstance(item, Leg):
            return self._measures.seconds(item) if item.lengths else 0
        return item.times * sum(map(self._seconds, [*item.items, *filter(None, [item.rest])]))

    def _leg(self, leg: Leg) -> None:
        last = self._items[-1] if self._items else None
        while isinstance(last, Filled):
            last = last.inside[-1]
        if leg.rest and not leg.lengths and not leg.flags & {"equal", "half"} and not leg.role:
            self._take_length(leg)
        if "same" in leg.flags and not leg.has_target:
            for earlier in [each for item in self._items for each in work_in(item) if each.has_target][-1:]:
                leg.take_target(earlier)
        if not self._reaches_back(leg, last):
            self._follow(leg, last)

    def _reaches_back(self, leg: Leg, last: Item | None) -> bool:
        """Takes a leg that says something of the whole workout, or of more than the step before it."""
        if "both_ends" in leg.flags or leg.role == "warmup" or (leg.role and not leg.lengths):
            self._end(leg, last)
        elif "ahead" in leg.flags and leg.lengths:
            self._items.insert(0, replace(leg, rest=None, effort=leg.effort or "easy"))
            self._since += 1
        elif leg.after:
            self._recover_after(leg, leg.after)
        elif "total" in leg.flags and leg.lengths and self._items:
            self._make_up(leg)
        elif is_window(leg) and self._items and isinstance(whole := self._items[-1], Filled):
            whole.inside[-1:] = [
                holding(replace(leg, effort=whole.effort, aims=whole.aims), whole.inside[-1:])
            ]
        elif not (last and self._lists_splits(leg, last)):
            return isinstance(last, Set) and (
                self._lists_recoveries(leg, last) or self._singles_out(leg, last)
            )
        return True

    def _follow(self, leg: Leg, last: Item | None) -> None:
        if not leg.lengths and not leg.rest and "back" not in leg.flags:
            self._words(leg, last)
        elif last and (self._joint == "as" or self._is_its_pattern(leg, last)):
            self._fill(Arranger([leg, *self._pattern()], self._measures, in_set=True).arranged())
        elif last and self._is_split(leg, last):
            self._time(leg, last)
        elif isinstance(last, Set) and last.rest and self._times_the_recovery(leg, last.rest):
            last.rest.lengths = last.rest.lengths or leg.lengths
            self._measures.unused += [leg.text] * (last.rest.lengths is not leg.lengths)
        elif isinstance(last, Set) and (begun := self._recovery_begun(leg, innermost(last))):
            innermost(last).items.append(begun)
            innermost(last).rest = leg
        elif self._is_second_recovery(leg):
            self._sets_in_a_row()[-1].rest = replace(leg, rest=leg.rest or "any")
        elif last and self._is_recovery(leg, last):
            self._recover(leg, last)
        elif not leg.lengths:
            self._words(leg, last)
        elif isinstance(last, Set) and self._continues(last, leg):
            innermost(last).items.append(leg)
        else:
            self._place(rungs_of(leg))

    def _make_up(self, whole: Leg) -> None:
        """`easy to make up 2 hours`. Where the easy time is written out, the sum adds nothing."""
        if not whole.has_target and isinstance(self._items[0], Leg):
            self._measures.unused.append(whole.text)
        else:
            whole = replace(whole, flags=set(), effort=whole.effort or "easy")
            if isinstance(self._items[0], Leg):
                work_in(Set(1, self._items))[0].flags.add("first")
            self._items = [holding(whole, self._items)]

    def _is_its_pattern(self, leg: Leg, last: Item) -> bool:
        """`2 x 16 min, 3 min at 95%, 1 min at 110%`: two efforts that fit a repeat with none of its own."""
        second = next((each for each in self._nodes[:2] if isinstance(each, Leg)), None)
        work = work_in(last)
        if not (
            isinstance(last, Set) and not last.rest and len(work) == 1 and not work[0].has_target and second
        ):
            return False
        if (
            self._joint == "then"
            or leg.is_gentle
            or not all(each.lengths and each.aims for each in (leg, second))
        ):
            return False
        rounds = self._seconds(work[0]) / max(self._seconds(leg) + self._seconds(second), 1)
        return rounds >= 2 and rounds.is_integer()

    def _pattern(self) -> list[Node]:
        """The rest of what alternates: up to a comma or `with` after its second leg."""
        nodes: list[Node] = []
        while self._nodes:
            node = self._nodes[0]
            if isinstance(node, list) and any(isinstance(each, Leg) and each.lengths for each in node):
                break
            has_two = any(isinstance(each, Leg) for each in nodes)
            if isinstance(node, Token) and has_two and node.value not in ("slash", "and"):
                break
            nodes.append(self._nodes.pop(0))
        return nodes

    def _continues(self, last: Set, leg: Leg) -> bool:
        is_open = not (last.is_closed or last.is_ladder or last.rest or innermost(last).rest)
        # `6 x 2 min hard, 2 min steady`: nobody runs so short a steady stretch once.
        is_its_half = self._joint == "comma" and leg.effort == "tempo" and self._is_brief(leg)
        is_its_half = is_its_half and self._seconds(leg) <= 2 * self._seconds(innermost(last).items[-1])
        return is_open and not leg.role and (is_its_half or self._joint in ("", "slash", "into"))

    def _place(self, item: Item) -> None:
        last, work = self._items[-1] if self._items else None, work_in(item)
        is_placed = bool(work and work[0].flags & PLACES - {"first"}) or bool(work and work[0].every)
        is_placed = is_placed and (len(self._items) == 1 or not isinstance(last, Leg) or last.is_gentle)
        is_inside = self._joint in ("with", "including") or (is_placed and isinstance(item, Leg))
        is_inside = is_inside or (
            len(self._items) == 1 and any(leg.flags & {"middle", "late"} for leg in work)
        )
        if (
            len(self._items) == 1
            and isinstance(last, Leg)
            and last.lengths
            and self._joint in ("comma", "line")
        ):
            # Nobody warms up for this long, so the work is a part of it.
            is_long = may_be_easy(last) and self._measures.seconds(last) >= SURELY_THE_WHOLE_S
            is_inside = is_inside or (is_long and isinstance(item, Set) and not isinstance(last, Filled))
        window = last.inside[-1] if isinstance(last, Filled) else None
        is_in_each = isinstance(item, Leg) and (
            item.every or (item.flags & {"first", "last"} and item.lengths[0].unit and self._joint != "then")
        )
        if work and "ahead" in work[0].flags and last:
            self._items.insert(may_be_easy(self._items[0]), item)
        elif isinstance(last, Filled) and isinstance(window, Leg) and is_window(window):
            # `4 h, in the last hour 2 x 20 min`
            last.inside[-1] = holding(replace(window, effort=last.effort, aims=last.aims), [item])
        elif isinstance(last, Filled) and (is_inside or self._joint == "and") and work:
            last.inside.append(item)
        elif is_in_each and work and isinstance(last, Set) and isinstance(last.items[-1], Leg):
            last.items[-1] = holding(last.items[-1], [item])
        elif (
            is_inside and work and isinstance(last, Leg) and "first" not in last.flags and not last.rest
        ) or (work and "first" in work[0].flags and isinstance(last, Leg) and len(self._items) == 1):
            self._items[-1] = holding(last, [item])
        else:
            self._items.append(item)

    def _end(self, leg: Leg, last: Item | None) -> None:
        """A warm-up or cool-down whose length stands apart from its name, or is not given."""
        nodes = self._nodes
        skip = 1 if nodes and isinstance(nodes[0], Token) and nodes[0].value != "then" else 0
        after = nodes[skip] if len(nodes) > skip else None
        after = after[0] if isinstance(after, list) and len(after) == 1 else after
        names_it = skip == 0 or (isinstance(nodes[0], Token) and nodes[0].value == "colon")
        if isinstance(after, Leg) and after.lengths and not leg.lengths and not after.role:
            is_its_length = names_it or after.is_gentle or not after.has_target
            if is_its_length and not is_token(nodes[0], "times"):
                leg = replace(after, role=leg.role, flags=leg.flags | after.flags)
                del nodes[: skip + 1]
        first = self._items[0] if self._items else None
        if not leg.lengths and "equal" in leg.flags and isinstance(first, Leg) and may_be_easy(first):
            leg = replace(leg, lengths=first.lengths, rest=None)
        is_named = self._joint in ("bracket", "as") or (not self._joint and last and may_be_easy(last))
        if not leg.lengths and isinstance(last, Leg) and is_named and not last.role:
            last.role = leg.role
        elif "both_ends" in leg.flags:
            self._items.insert(0, replace(leg, role="warmup", flags=set()))
            self._since += 1
            nodes += [Token("separator", "then", ""), replace(leg, role="cooldown", flags=set())]
        elif leg.role == "warmup" and self._items and not may_be_easy(self._items[0]):
            self._items.insert(0, leg)
        elif leg.role == "warmup" and not leg.lengths and isinstance(last, Leg) and not last.role:
            last.role = leg.role
        else:
            self._items.append(leg)

    def _words(self, leg: Leg, last: Item | None) -> None:
        """Words with no length: a heading, strides, or the target of what came before."""
        following = self._nodes[0] if self._nodes else None
        is_heading = last is None or (isinstance(following, Token) and following.value == "colon")
        if "odd" in leg.flags and isinstance(last, Set) and len(last.items) == 1 and last.times % 2 == 0:
            self._alternate(leg, last)
        elif leg.effort == "strides" and not is_heading and self._joint != "bracket":
            if is_token(following, "times"):
                self._lead(leg)
                return
            self._take_length(leg)
            if not is_token(following, "again"):
                self._measures.assume(f"I made it {USUAL_STRIDES} strides.")
            self._place(Set(1 if is_token(following, "again") else USUAL_STRIDES, [leg]))
        elif last is None or is_heading or is_token(following, "times"):
            self._lead(leg)
        elif not self._give_target(leg, last):
            self._pass_over(leg, "I cannot tell which step it is for")
