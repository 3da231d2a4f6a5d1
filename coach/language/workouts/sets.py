"""Arranges legs into sets, and decides which recovery and which target belongs to which work."""

from copy import deepcopy
from dataclasses import dataclass, field, replace

from coach.language.workouts.legs import Leg, Node, is_token
from coach.language.workouts.measures import Measures
from coach.language.workouts.tokens import Amount, Token, UnreadableWorkoutError

SURELY_A_RECOVERY_S, AT_MOST_A_RECOVERY_S = 200, 480
USUAL_STRIDES = 4
TIGHT = ("", "with", "slash", "bracket")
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


def _holding(whole: Leg, inside: list[Item]) -> Filled:
    filled = Filled(**vars(whole))
    filled.inside = inside
    return filled


def work_in(item: Item) -> list[Leg]:
    if isinstance(item, Leg):
        return [] if item.rest or item.role else [item]
    return [leg for each in item.items for leg in work_in(each)]


class Arranger:
    """Reads one level of brackets, from left to right."""

    def __init__(self, nodes: list[Node], measures: Measures, *, in_set: bool = False) -> None:
        self._nodes, self._measures, self._in_set = list(nodes), measures, in_set
        self._items: list[Item] = []
        self._heading: Leg | None = None
        self._joint, self._since, self._headed = "then", 0, 0

    def arranged(self) -> list[Item]:
        while self._nodes:
            node = self._nodes.pop(0)
            if isinstance(node, Token) and node.value == "colon" and self._opens_a_whole():
                continue
            if isinstance(node, Token) and node.kind == "separator":
                is_pattern = node.value == "colon" and self._items and isinstance(self._items[-1], Set)
                node = replace(node, value="as") if is_pattern else node
                self._joint = node.value if self._joint != "then" or not self._items else "then"
                self._since = len(self._items) if node.value == "then" else self._since
                continue
            if isinstance(node, Token):
                self._count(node)
            elif isinstance(node, list):
                self._brackets(node)
            else:
                self._leg(node)
            self._joint = ""
        if self._heading and not self._use_heading(self._heading):
            raise UnreadableWorkoutError(self._heading.text, "it has no time or distance")
        return self._items

    def _opens_a_whole(self) -> bool:
        """All that follows `18 km:` is inside it."""
        whole = self._items[0] if len(self._items) == 1 else None
        if not isinstance(whole, Leg) or whole.role or not self._nodes:
            return False
        inside, self._nodes = Arranger(self._nodes, self._measures).arranged(), []
        self._items = [_holding(whole, inside)] if inside else self._items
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
        leads = isinstance(following, list) or is_token(following, "times")
        leads = leads or (isinstance(following, Leg) and not following.role)
        if opens or (leads and (token.kind == "times" or not self._items or self._joint in ("then", "line"))):
            self._place(self._set(times, token))
        else:
            self._repeat_last(times, token)

    def _set(self, times: int, token: Token) -> Set:
        node = self._nodes.pop(0) if self._nodes else None
        if isinstance(node, Token) and node.kind == "times":
            return Set(times, [self._set(int(node.value.number), node)])
        if isinstance(node, Token) and node.value in ("colon", "line"):
            node = self._block()
        if isinstance(node, list) and (inner := Arranger(node, self._measures, in_set=True).arranged()):
            return _closed(times, inner)
        if not isinstance(node, Leg):
            raise UnreadableWorkoutError(token.text, "it does not say what to repeat")
        following = self._nodes[0] if self._nodes else None
        if not node.lengths and isinstance(following, list) and node.effort != "strides":
            found = self._set(times, token)
            self._give_target(node, found)
            return found
        if not node.lengths and not self._take_length(node):
            raise UnreadableWorkoutError(f"{token.text} {node.text}", "it has no time or distance")
        return Set(times, [_rungs(node)])

    def _take_length(self, leg: Leg) -> bool:
        """For `6 strides (100 m)`, and for strides with no length at all."""
        following = self._nodes[0] if self._nodes else None
        if isinstance(following, list) and len(following) == 1 and isinstance(following[0], Leg):
            leg.lengths = following[0].lengths
            del self._nodes[0]
        elif leg.effort == "strides":
            leg.lengths = [Amount(20, "s")]
            self._measures.assume("I made each stride 20 s.")
        return bool(leg.lengths)

    def _block(self) -> list[Node]:
        """What follows `4x:` up to a blank line, a `then`, the next count or the cool-down."""
        block: list[Node] = []
        while self._nodes:
            node = self._nodes[0]
            has_work = any(not is_token(each, "separator") for each in block)
            ends = node.value == "then" or node.kind == "times" if isinstance(node, Token) else False
            ends = ends or (isinstance(node, Leg) and bool(node.role or "sets" in node.flags))
            if has_work and ends:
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
        if isinstance(last, Leg) and (last.is_gentle or last.rest or self._joint or not last.has_target):
            is_work_alone = not (self._joint or last.rest or last.is_gentle)
            while not is_work_alone and first > min(self._since, len(items) - 2) and first > 0:
                before = items[first - 1]
                if isinstance(before, Leg) and (before.role or (before.is_gentle and first < len(items) - 1)):
                    break
                first -= 1
        repeated = _closed(times, items[first:])
        repeated.is_closed = len(items) - first > 1
        items[first:] = [repeated]

    def _brackets(self, nodes: list[Node]) -> None:
        legs = [node for node in nodes if isinstance(node, Leg)]
        is_plain = all(isinstance(node, Leg) or is_token(node, "separator") for node in nodes)
        last = self._items[-1] if self._items else None
        is_repeated = bool(self._nodes) and is_token(self._nodes[0], "again")
        work = [leg for leg in legs if leg.lengths and leg.has_target and not leg.is_gentle and not leg.rest]
        if last and is_plain and not work and not is_repeated:
            for leg in legs:
                self._joint = "bracket"
                self._leg(leg)
            return
        inner = Arranger(nodes, self._measures, in_set=is_repeated).arranged()
        if is_repeated or self._joint or last is None:
            self._items += [_closed(1, inner)] if is_repeated and inner else inner
        else:
            self._fill(inner)

    def _fill(self, inner: list[Item]) -> None:
        """`12 min (2 min at 95%, 1 min at 105%)`: the pattern, as often as it fits."""
        last = self._items[-1]
        holder = last.items if isinstance(last, Set) else self._items
        whole = holder[-1]
        if isinstance(whole, Leg) and whole.lengths and inner:
            rounds = self._measures.seconds(whole) / max(sum(map(self._seconds, inner)), 1)
            lengths = [each.lengths[0] for each in (whole, *inner) if isinstance(each, Leg) and each.lengths]
            if len(lengths) > len(inner) and all(each.unit != "s" and each.number >= 100 for each in lengths):
                rounds = lengths[0].number / sum(each.number for each in lengths[1:])
            if abs(rounds - round(rounds)) < 0.02 and rounds > 0.9:
                holder[-1] = _closed(round(rounds), inner)
                return
            if isinstance(last, Leg):
                self._items[-1] = _holding(last, inner)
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
        last = last.inside[-1] if isinstance(last, Filled) else last
        if "both_ends" in leg.flags or (leg.role and not leg.lengths):
            self._end(leg, last)
        elif not leg.lengths and not leg.rest and "back" not in leg.flags:
            self._words(leg, last)
        elif self._joint == "as" and last:
            self._fill(Arranger([leg, *self._pattern()], self._measures, in_set=True).arranged())
        elif last and self._is_split(leg, last):
            work_in(last)[-1].figure = self._measures.split(leg)
        elif last and self._is_recovery(leg, last):
            self._recover(leg, last)
        elif not leg.lengths:
            self._words(leg, last)
        elif isinstance(last, Set) and self._continues(last, leg):
            _innermost(last).items.append(leg)
        else:
            self._place(_rungs(leg))

    def _is_split(self, leg: Leg, last: Item) -> bool:
        """In `6 x 1k (4:10), 2 min jog` the time is a target. Alone, a round one is the recovery."""
        work = work_in(last)
        is_time = ":" in leg.text or (self._joint == "bracket" and leg.lengths and leg.lengths[0].unit == "s")
        is_bare = is_time and leg.lengths and not (leg.rest or leg.role or leg.has_target)
        if self._joint not in ("", "bracket") or not is_bare or not work or work[-1].figure:
            return False
        rests_elsewhere = any(isinstance(each, Leg) and each.rest for each in self._nodes[:2])
        rests_elsewhere = rests_elsewhere or (isinstance(last, Set) and last.rest is not None)
        seconds = leg.lengths[0].number
        is_odd = ":" in leg.text and (seconds % 15 != 0 or seconds > SURELY_A_RECOVERY_S)
        return (is_odd or rests_elsewhere) and self._measures.is_pace_of(leg, work[-1])

    def _pattern(self) -> list[Node]:
        """The rest of what alternates: up to a comma or `with` after its second leg."""
        nodes: list[Node] = []
        while self._nodes and isinstance(node := self._nodes[0], Leg | Token):
            has_two = any(isinstance(each, Leg) for each in nodes)
            if isinstance(node, Token) and has_two and node.value not in ("slash", "and"):
                break
            nodes.append(self._nodes.pop(0))
        return nodes

    def _continues(self, last: Set, leg: Leg) -> bool:
        is_open = not (last.is_closed or last.is_ladder or last.rest or _innermost(last).rest)
        return is_open and not leg.role and self._joint in ("", "slash", "into")

    def _place(self, item: Item) -> None:
        last, work = self._items[-1] if self._items else None, work_in(item)
        is_placed = bool(work and work[0].flags & PLACES - {"first"}) or bool(work and work[0].every)
        is_placed = is_placed and (len(self._items) == 1 or not isinstance(last, Leg) or last.is_gentle)
        is_inside = self._joint in ("with", "including") or (is_placed and isinstance(item, Leg))
        if isinstance(last, Filled) and (is_inside or self._joint == "and") and work:
            last.inside.append(item)
        elif (
            isinstance(item, Leg) and item.every and isinstance(last, Set) and isinstance(last.items[-1], Leg)
        ):
            last.items[-1] = _holding(last.items[-1], [item])
        elif (
            is_inside and work and isinstance(last, Leg) and "first" not in last.flags and not last.rest
        ) or (work and "first" in work[0].flags and isinstance(last, Leg) and len(self._items) == 1):
            self._items[-1] = _holding(last, [item])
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
                leg = replace(after, role=leg.role, flags=leg.flags)
                del nodes[: skip + 1]
        if not leg.lengths and isinstance(last, Leg) and self._joint in ("bracket", "as") and not last.role:
            last.role = leg.role
        elif "both_ends" in leg.flags:
            self._items.insert(0, replace(leg, role="warmup", flags=set()))
            nodes += [Token("separator", "then", ""), replace(leg, role="cooldown", flags=set())]
        else:
            self._items.append(leg)

    def _words(self, leg: Leg, last: Item | None) -> None:
        """Words with no length: a heading, strides, or the target of what came before."""
        following = self._nodes[0] if self._nodes else None
        is_heading = last is None or (isinstance(following, Token) and following.value == "colon")
        if leg.effort == "strides" and not is_heading and self._joint != "bracket":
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
            raise UnreadableWorkoutError(leg.text, "I cannot tell which step it is for")

    def _lead(self, leg: Leg) -> None:
        if self._heading:
            self._use_heading(self._heading)
        self._heading, self._headed = leg, len(self._items)

    def _use_heading(self, heading: Leg) -> bool:
        items = self._items[self._headed :]
        sets = [each for each in items if isinstance(each, Set)]
        for leg in [leg for item in sets or items for leg in work_in(item)]:
            if not leg.is_gentle:
                leg.take_target(replace(heading, effort=None) if leg.has_target else heading)
        return bool(items)

    def _give_target(self, words: Leg, last: Item) -> bool:
        legs = work_in(last) or ([last] if isinstance(last, Leg) else [])
        if "all" in words.flags:
            legs = [leg for item in self._items for leg in work_in(item) if not leg.is_gentle]
        elif isinstance(last, Leg) and last.rest and not words.is_gentle and len(self._items) > 1:
            legs = work_in(self._items[-2])
        if isinstance(last, Set) and last.rest and words.is_gentle and all(leg.has_target for leg in legs):
            legs = [last.rest]
        if len(words.aims) > 1 and isinstance(last, Set):
            return _share_out(words, _innermost(last))
        bare = [leg for leg in legs if not leg.has_target] or legs[-1:]
        for leg in bare:
            clashes = leg.aims and words.aims and leg.aims[0].kind == words.aims[0].kind
            if (
                clashes
                or (leg.figure and words.figure)
                or (leg.is_gentle and words.effort and not words.is_gentle)
            ):
                return False
            if (leg.aims and words.aims) or (leg.effort and words.effort not in (None, leg.effort)):
                leg.cues.append(words.text.removeprefix("@").strip())
            leg.take_target(words)
            leg.every = leg.every or words.every
        return bool(bare)

    def _is_recovery(self, leg: Leg, last: Item) -> bool:
        if leg.role or len(leg.lengths) > 1 or not work_in(last) or leg.flags & PLACES or leg.every:
            return False
        if not leg.lengths or leg.flags & {"sets", "between", "paired"}:
            return True
        seconds = self._measures.seconds(leg, resting=True)
        is_last = not self._in_set and all(is_token(node, "separator") for node in self._nodes)
        if isinstance(last, Leg):
            is_bare = (
                not leg.has_target and self._joint in TIGHT and (self._in_set or self._joint == "bracket")
            )
            is_named = bool(leg.rest) and not (is_last and seconds > AT_MOST_A_RECOVERY_S)
            return not last.is_gentle and (is_named or is_bare or (leg.is_gentle and self._joint == "with"))
        if leg.rest in ("any", "rest", "float") and (not is_last or self._joint != "then"):
            return _has_room(last)
        if not (leg.rest or leg.is_gentle or not leg.has_target):
            return self._is_weaker(leg, last) and _has_room(last)
        if self._joint in TIGHT and (self._joint or not is_last or seconds <= AT_MOST_A_RECOVERY_S):
            return _has_room(last) and "on" not in leg.flags and "over" not in leg.flags
        if self._joint == "then" or not _has_room(last):
            return False
        if not leg.rest and not leg.has_target and leg.lengths[0].unit != "s":
            return False
        has_warm_up = isinstance(self._items[0], Leg)
        return seconds <= (SURELY_A_RECOVERY_S if is_last and has_warm_up else AT_MOST_A_RECOVERY_S)

    def _is_weaker(self, leg: Leg, last: Set) -> bool:
        """`with 5 min at 150 W` is a recovery, as is whatever else follows a set after `with`."""
        work = work_in(last)[-1]
        if leg.aims and work.aims and leg.aims[0].kind == work.aims[0].kind == "watts":
            return leg.aims[0].high < 0.7 * work.aims[0].low and self._joint != "then"
        aims = [self._measures.aim(each, quietly=True) for each in (leg, work) if len(each.aims) < 2]
        paces = [aim.low for aim in aims if aim and aim.kind == "pace"]
        if len(paces) == 2 and paces[0] > 1.2 * paces[1] and self._joint != "then":
            return self._measures.seconds(leg, resting=True) <= AT_MOST_A_RECOVERY_S
        return self._joint in ("with", "bracket")

    def _recover(self, rest: Leg, last: Item) -> None:
        rest.rest = rest.rest or "any"
        work = work_in(last)
        if len(rest.aims) > 1 and isinstance(last, Set):
            work[-1].aims, rest.aims = rest.aims[:1], rest.aims[1:]
        elif rest.has_target and not rest.is_gentle and not all(leg.has_target for leg in work):
            # In `8 x 400 r60 at 5k pace` the target is the work's.
            for leg in work:
                leg.take_target(rest)
            rest.effort, rest.aims, rest.figure, rest.cues = None, [], None, []
        if isinstance(last, Leg):
            self._between_legs(rest)
        else:
            self._between_rounds(rest, last)

    def _between_rounds(self, rest: Leg, last: Set) -> None:
        inner = _innermost(last)
        takes_it = inner is not last and inner.rest is None and (len(inner.items) == 1 or inner.is_ladder)
        if takes_it and "sets" not in rest.flags:
            inner.rest = rest
            if len(last.items) > 1 and last.rest is None:
                last.items = [each for item in last.items for each in (item, deepcopy(rest))][:-1]
                last.rest = deepcopy(rest)
        elif last.rest is None:
            last.rest = rest
        elif not rest.lengths:
            last.rest.rest = rest.rest if rest.rest != "any" else last.rest.rest
        elif "sets" in rest.flags and len(last.items) > 1:
            last.items, last.rest = [Set(1, last.items, last.rest, is_ladder=True)], rest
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
            if "between" in rest.flags and isinstance(lead, Leg) and work_in(lead) and not lead.is_gentle:
                self._items.insert(-len(row), deepcopy(rest))

    def _sets_in_a_row(self) -> list[Set]:
        row: list[Set] = []
        for item in reversed(self._items):
            if not isinstance(item, Set):
                break
            row.insert(0, item)
        return row

    def _between_legs(self, rest: Leg) -> None:
        """After several pieces of work in a row, `with 2 min jog between` is for all of them."""
        items, first = self._items, len(self._items)
        while first and isinstance(leg := items[first - 1], Leg) and work_in(leg) and not leg.is_gentle:
            first -= 1
        is_shared = rest.flags & {"between", "all", "equal", "half"} or (
            self._joint == "with" and not self._in_set
        )
        if is_shared and len(items) - first > 1:
            items[first:] = [Set(1, items[first:], rest, is_ladder=True)]
        else:
            items.append(rest)


def _rungs(leg: Leg) -> Item:
    if len(leg.lengths) == 1:
        return leg
    rungs: list[Item] = [replace(deepcopy(leg), lengths=[length]) for length in leg.lengths]
    ladder = Set(1, rungs, is_ladder=True)
    if len(leg.aims) > 1:
        _share_out(leg, ladder)
    return ladder


def _share_out(words: Leg, found: Set) -> bool:
    """`at 120/50%` has a target for each step of the set."""
    legs = [each for each in (*found.items, found.rest) if isinstance(each, Leg)]
    if len(words.aims) not in (len(legs), len(found.items)):
        return False
    for leg, aim in zip(legs, words.aims, strict=False):
        leg.aims = [aim]
    return True


def _closed(times: int, items: list[Item]) -> Set:
    """A last gentle leg is the recovery between rounds."""
    last = items[-1]
    has_work = any(not leg.is_gentle for item in items[:-1] for leg in work_in(item))
    if isinstance(last, Leg) and len(items) > 1 and (last.rest or (last.is_gentle and has_work)):
        last.rest = last.rest or "any"
        return Set(times, items[:-1], last, is_closed=True)
    return Set(times, items, is_closed=True)


def _innermost(found: Set) -> Set:
    return _innermost(found.items[-1]) if isinstance(found.items[-1], Set) else found


def _has_room(found: Set) -> bool:
    return found.rest is None or (_innermost(found).rest is None and _innermost(found) is not found)
