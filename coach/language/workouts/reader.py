"""A written workout as pieces and rounds, with whatever it left open filled in and named."""

import re
from dataclasses import replace

from coach.language.workouts.legs import Leg, nodes_of
from coach.language.workouts.measures import Measures
from coach.language.workouts.sets import PLACES, Arranger, Filled, Item, Set, work_in
from coach.language.workouts.tokens import Amount, UnreadableWorkoutError, tidied, tokens_in
from coach.records.units import M_PER_MILE
from coach.records.workout import Aim, StepRole
from coach.records.written import Piece, Rounds, Written

LONGEST_TEXT, MOST_PARTS, MOST_ROUNDS, LONGEST_S, SHORTEST_S = 1000, 60, 60, 12 * 3600, 3
USUAL_END_S = 600
FAST_UP_TO_S, HARD_UP_TO_S = 75, 330
PER_KG = re.compile(r"(\d(?:\.\d+)?)(?:-(\d(?:\.\d+)?))? ?w/?kg")
BARE_WATTS = re.compile(r"(?:@|at) ?(?:1[6-9]|[2-9]\d)\d\b(?! ?%)")
FREE = Aim(kind="free")
WHOLE_DISTANCE = re.compile(r"\D*(?:[6-9]|\d\d)(?:\.\d)? ?(?:km?|mi|miles?)\b(?! pace)")
Parts = list[Piece | Rounds]


def read_workout(
    text: str, *, paced: bool, s_per_km: float, in_miles: bool = False, kg: float | None = None
) -> Written:
    """Raises UnreadableWorkoutError, which names the part, unless every word finds its place."""
    if len(text) > LONGEST_TEXT:
        raise UnreadableWorkoutError(text[:30], f"a workout may have {LONGEST_TEXT:,} characters")
    name, text = _named(text)
    text = tidied(text)
    if kg:
        text = PER_KG.sub(
            lambda found: "-".join(f"{kg * float(each):.0f}" for each in found.groups() if each) + "w", text
        )
    if re.search(r"\d ?(?:mi|miles?)\b(?! pace)", text) and not re.search(r"\d ?km?\b(?! pace)", text):
        in_miles = True
    measures = Measures(
        paced, s_per_km, in_miles, bool(WHOLE_DISTANCE.match(text)), bool(BARE_WATTS.search(text))
    )
    items = Arranger(nodes_of(list(tokens_in(text))), measures).arranged()
    parts = _with_ends(_Writer(measures, walks="walk" in text).parts(items, alone=True))
    if not parts:
        raise UnreadableWorkoutError(text, "it has no time or distance")
    if len(parts) > MOST_PARTS or _seconds(parts) > LONGEST_S:
        raise UnreadableWorkoutError(text, f"a workout may have {MOST_PARTS} parts and last 12 hours")
    return Written(parts=tuple(parts), name=name, assumed=tuple(measures.assumed))


def is_workout(text: str) -> bool:
    """Whether every word is one that workouts are written in, and some say what to do."""
    try:
        kinds = {token.kind for token in tokens_in(tidied(_named(text)[1]))}
    except UnreadableWorkoutError:
        return False
    return bool(
        kinds & {"lengths", "pair", "effort", "cue"} or re.search(r"(?i)run|ride|intervals|fartlek", text)
    )


def _named(text: str) -> tuple[str | None, str]:
    """In `Tuesday hills: 8 x 1 min` the heading is a name, and its known words still count."""
    found = re.match(r"([^\d:\n]{3,40}?)(?::|\s[-–—]\s|\n)\s*(?=\S)", text)
    if not found:
        return None, text
    words = found[1].split()
    known = [word for word in words if _is_known(word)]
    if _is_known(found[1]):
        return None, text
    return " ".join(words), f"{' '.join(known)}: {text[found.end() :]}".lstrip(": ")


def _is_known(words: str) -> bool:
    try:
        return bool(list(tokens_in(tidied(words))))
    except UnreadableWorkoutError:
        return False


class _Writer:
    def __init__(self, measures: Measures, *, walks: bool) -> None:
        self._measures, self._walks = measures, walks

    def parts(self, items: list[Item], *, alone: bool = False) -> Parts:
        parts: Parts = []
        for place, item in enumerate(items):
            after = items[place + 1] if place + 1 < len(items) else None
            if isinstance(item, Set):
                found = self._set(item)
                parts += _without_last_rest(found) if isinstance(after, Leg) and _is_rest(after) else found
            elif isinstance(item, Filled):
                parts += self._filled(item)
            elif item.rest and parts and not item.role and (after or not alone or _is_rest(item)):
                parts.append(self._rest(item, _pieces(parts)[-1]))
            elif alone and len(items) > 1 and re.fullmatch(r"\d\d?(?:-\d+)?", item.text):
                raise UnreadableWorkoutError(item.text, "I cannot tell what that figure is")
            else:
                beside = [each for each in items[max(place - 1, 0) : place + 2] if isinstance(each, Leg)]
                is_work = not alone or any(_is_rest(each) for each in beside if len(items) > 1)
                is_work = is_work or (0 < place < len(items) - 1 and not item.rest)
                parts.append(self._piece(item, is_work=is_work, alone=alone and not is_work))
        return parts

    def _set(self, found: Set) -> Parts:
        if found.is_ladder:
            return self._ladder(found)
        body = self.parts(found.items)
        if found.times > MOST_ROUNDS or found.times * len(_pieces(body)) > MOST_ROUNDS * MOST_PARTS:
            raise UnreadableWorkoutError(f"{found.times} x", f"a set may have {MOST_ROUNDS} rounds")
        is_nested = any(isinstance(each, Set | Filled) for each in found.items)
        last = _pieces(_without_last_rest(body))[-1]
        legs = work_in(found)
        if found.rest:
            rest = self._rest(found.rest, last)
        elif isinstance(ladder := found.items[0], Set) and ladder.is_ladder and ladder.rest:
            rest = self._rest(ladder.rest, last)
        elif legs and legs[0].every:
            rest = self._until_next(legs[0], legs[0].every, _seconds(body))
        elif found.times > 1 and (is_nested or len(body) == 1) and last.effort not in ("easy", "recovery"):
            rest = self._usual_rest(last, between_sets=is_nested)
        else:
            rest = None
        if is_nested:
            between = [*_without_last_rest(body), rest] if rest else body
            return [*between * (found.times - 1), *body]
        pieces = (*_pieces(body), *filter(None, [rest]))
        return [Rounds(times=found.times, pieces=pieces)] if found.times > 1 else list(pieces)

    def _ladder(self, ladder: Set) -> Parts:
        parts: Parts = []
        for rung in _pieces(self.parts(ladder.items)):
            if parts and isinstance(before := parts[-1], Piece):
                parts.append(self._rest(ladder.rest, before) if ladder.rest else self._usual_rest(before))
            parts.append(rung)
        return parts

    def _filled(self, whole: Filled) -> Parts:
        """The time or distance that the work leaves goes around it."""
        total, legs = self._piece(whole, alone=True), [leg for item in whole.inside for leg in work_in(item)]
        first = whole.inside[0]
        if isinstance(first, Leg) and first.every and len(whole.inside) == 1:
            return self._every(first, first.every, total)
        inside, easy_pace = (
            self.parts(whole.inside, alone=len(whole.inside) > 2),
            total.seconds / (total.metres or 1),
        )
        is_pattern = len(whole.inside) == 2 and all(
            isinstance(each, Leg) and not each.flags & PLACES for each in whole.inside
        )
        if (
            is_pattern
            and 2 <= (times := total.seconds // _seconds(inside)) <= MOST_ROUNDS
            and not any(each.role in ("warmup", "cooldown") for each in _pieces(inside))
        ):
            return [Rounds(times=times, pieces=tuple(_pieces(inside)))]
        if total.metres:
            left = total.metres - sum(each.metres or each.seconds / easy_pace for each in _pieces(inside))
        else:
            left = total.seconds - _seconds(inside)
        flags = {flag for leg in legs for flag in leg.flags}
        has_ends = all(isinstance(each, Leg) and each.is_gentle for each in (first, whole.inside[-1]))
        if has_ends and len(whole.inside) > 2:
            # It is written out in full, and the whole is only its rough sum.
            return inside
        if left < -1:
            raise UnreadableWorkoutError(whole.text, "what it holds is longer than the whole")
        if left < SHORTEST_S:
            return inside

        grain_m = M_PER_MILE / 10 if self._measures.in_miles else 100

        def around(size: float) -> Piece:
            if total.metres:
                size = grain_m * max(1, round(size / grain_m))
                return total.replace(metres=round(size), seconds=round(size * easy_pace))
            return total.replace(seconds=round(size))

        if {"first", "last"} <= flags:
            return [*inside[:-1], around(left), inside[-1]]
        if "last" in flags or ("middle" not in flags and all(leg.effort == "strides" for leg in legs)):
            return [around(left), *inside]
        if "first" in flags:
            return [*inside, around(left)]
        self._measures.assume(f'I put the work in the middle of "{whole.text}".')
        step = 100 if total.metres else 60
        before = max(step * round(left / 2 / step), left / 2 if left < 2 * step else 0)
        return [around(before), *inside, around(left - before)]

    def _every(self, leg: Leg, every: Amount, total: Piece) -> Parts:
        work = self._piece(leg, is_work=True)
        gap = self._until_next(leg, every, work.seconds)
        easy = total.replace(role="work", seconds=gap.seconds, metres=None)
        times, left_s = divmod(total.seconds, work.seconds + gap.seconds)
        if not 2 <= times <= MOST_ROUNDS:
            raise UnreadableWorkoutError(leg.text, "it does not fit into the whole")
        return [Rounds(times=times, pieces=(easy, work)), *[easy.replace(seconds=left_s)] * bool(left_s)]

    def _piece(self, leg: Leg, *, is_work: bool = False, alone: bool = False, resting: bool = False) -> Piece:
        measures = self._measures
        if not leg.lengths:
            leg = replace(leg, lengths=[Amount(USUAL_END_S, "s")])
            measures.assume(f'"{leg.text}" has no length, so I made it {USUAL_END_S // 60} min.')
        if leg.every and alone:
            raise UnreadableWorkoutError(leg.text, "it does not say how often or for how long")
        length = measures.length(leg, resting=resting, alone=alone or bool(leg.role))
        is_metres, aim, cues = length.unit == "metres", measures.aim(leg), list(leg.cues)
        seconds = length.number / 1000 * measures.pace(leg) if is_metres else length.number
        if not SHORTEST_S <= seconds <= LONGEST_S:
            raise UnreadableWorkoutError(leg.text, "a step may last from 3 seconds to 12 hours")
        effort = leg.effort or {"over": "interval", "under": "sweet_spot"}.get(
            min(leg.flags & {"over", "under"}, default="")
        )
        if effort is None and aim is None:
            is_hard = (is_work or "on" in leg.flags) and not (leg.role or leg.rest)
            is_hard = is_hard and not (self._walks and "run" in leg.flags)
            is_hard = is_hard and not {"high cadence", "one leg"} & set(cues)
            effort = "hard" if is_hard else "walk" if leg.rest == "walk" else "easy"
            if is_hard and "on" not in leg.flags and "uphill" not in cues:
                measures.assume("Where no effort was given, I chose one to suit the length.")
        if effort == "all_out" and aim is None:
            aim, cues = FREE, ["all out", *cues]
        if effort in ("hard", "all_out"):
            effort = "repetition" if seconds <= FAST_UP_TO_S else "interval"
            effort = "threshold" if seconds > HARD_UP_TO_S else effort
        fields = {"role": leg.role or "work", "effort": effort, "aim": aim, "cue": ", ".join(cues) or None}
        metres = round(length.number) if is_metres else None
        return Piece.model_validate(fields | {"seconds": round(seconds), "metres": metres})

    def _rest(self, leg: Leg, work: Piece) -> Piece:
        if not leg.lengths:
            if not leg.flags & {"equal", "half", "back"}:
                return self._usual_rest(work).replace(cue=None if leg.rest == "any" else leg.rest)
            share = 0.5 if "half" in leg.flags else 1
            by_time = work.metres is None or re.search(r"time|duration|1:1", leg.text)
            if "back" in leg.flags and by_time:
                share = 2 if leg.rest == "walk" else 1.5
                self._measures.assume(f"I allowed {share:g} times the work for the way back.")
            size = (
                Amount(work.seconds * share, "s") if by_time else Amount((work.metres or 0) * share, "metres")
            )
            leg = replace(leg, lengths=[size])
        piece = self._piece(replace(leg, rest=leg.rest or "any"), resting=True)
        way = None if leg.rest == "any" else leg.rest
        way = way or (
            "rest"
            if self._measures.paced and re.search(r"\brest\b", leg.text) and not leg.has_target
            else None
        )
        if "back" in leg.flags:
            way = f"{way or 'easy'} back"
        if piece.cue and leg.effort == "easy":
            way = way or "easy"
        effort = piece.effort if leg.has_target else "easy" if way == "float" else "recovery"
        return piece.replace(
            role="recovery", effort=effort, cue=", ".join(filter(None, [way, piece.cue])) or None
        )

    def _usual_rest(self, work: Piece, *, between_sets: bool = False) -> Piece:
        """Short work gets twice its time, hard work two thirds, and long work a quarter."""
        if between_sets:
            seconds = 180 if self._measures.paced else 300
        elif work.aim == FREE:
            seconds = max(120, 30 * round(6 * work.seconds / 30))
        elif work.seconds <= FAST_UP_TO_S:
            seconds = 15 * max(2, round(2 * work.seconds / 15))
        else:
            is_short = work.seconds <= HARD_UP_TO_S and work.effort not in (
                "threshold",
                "tempo",
                "sweet_spot",
            )
            seconds = min(max(30 * round(work.seconds * (2 / 3 if is_short else 1 / 4) / 30), 60), 300)
        self._measures.assume(f"No recovery was given{' between sets' * between_sets}, so I chose one.")
        return Piece(role="recovery", effort="recovery", seconds=seconds)

    def _until_next(self, leg: Leg, every: Amount, work_s: int) -> Piece:
        every_s = self._measures.seconds(Leg(lengths=[every], effort="easy"))
        if every_s - work_s < SHORTEST_S:
            raise UnreadableWorkoutError(leg.text, "it leaves no time to recover")
        self._measures.assume(f'In "{leg.text}" the recovery is what the work leaves of each turn.')
        return Piece(role="recovery", effort="recovery", seconds=round(every_s - work_s))


def _is_rest(leg: Leg) -> bool:
    return bool(leg.rest) and not leg.role and (leg.rest in ("any", "rest", "float") or "sets" in leg.flags)


def _pieces(parts: Parts) -> list[Piece]:
    return [
        each for part in parts for each in (part.pieces * part.times if isinstance(part, Rounds) else [part])
    ]


def _seconds(parts: Parts) -> int:
    return sum(piece.seconds for piece in _pieces(parts))


def _without_last_rest(parts: Parts) -> Parts:
    """The longer rest after a set takes the place of its last recovery."""
    last = parts[-1]
    if isinstance(last, Piece):
        return parts[:-1] if last.role == "recovery" and len(parts) > 1 else parts
    if last.pieces[-1].role != "recovery":
        return parts
    earlier: Parts = [last.replace(times=last.times - 1)] if last.times > 2 else [*last.pieces]
    return [*parts[:-1], *earlier, *last.pieces[:-1]]


def _with_ends(parts: Parts) -> Parts:
    """Easy time at either end of harder work is its warm-up or cool-down."""

    def is_easy(part: Piece | Rounds) -> bool:
        return isinstance(part, Piece) and part.effort in ("easy", "recovery") and part.role == "work"

    has_work = any(each.effort not in ("easy", "recovery", "walk", "strides") for each in _pieces(parts))
    ends: dict[int, StepRole] = {0: "warmup", len(parts) - 1: "cooldown"} if has_work else {}
    return [
        part.replace(role=ends[place]) if place in ends and is_easy(part) else part
        for place, part in enumerate(parts)
    ]
