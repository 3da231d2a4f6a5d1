"""A written workout as pieces and rounds, with whatever it left open filled in and named."""

import re
from collections.abc import Callable
from dataclasses import replace

from coach.language.workouts.chatter import UNUSED, without_chatter
from coach.language.workouts.figures import Amount, pattern
from coach.language.workouts.items import PLACES, Filled, Item, Set, work_in
from coach.language.workouts.legs import Leg, nodes_of
from coach.language.workouts.measures import Measures
from coach.language.workouts.sets import Arranger
from coach.language.workouts.tokens import UnreadableWorkoutError, tidied, tokens_in
from coach.records.units import M_PER_MILE, speed_text
from coach.records.workout import Aim, StepRole
from coach.records.written import Piece, Rounds, Written

LONGEST_TEXT, MOST_PARTS, MOST_ROUNDS, LONGEST_S, SHORTEST_S = 1000, 60, 60, 12 * 3600, 3
USUAL_END_S, SCANT_REST_S = 600, 20
FAST_UP_TO_S, HARD_UP_TO_S, LONGEST_GUESSED_EFFORT_S = 75, 330, 1200
EFFORT_CHOSEN = "Where no effort was given, I chose one to suit the length."
AS_ENDURANCE = "I count an ordinary speed as endurance riding. If it is harder, write the effort: 2 h tempo."
PER_KG = re.compile(r"(\d(?:\.\d+)?)(?:-(\d(?:\.\d+)?))? ?w/?kg")
BARE_WATTS = re.compile(r"(?:@|at) ?(?:1[6-9]|[2-9]\d)\d\b(?! ?%)|\d\d ?(?:w\b(?!/)|watts)")
WORK_PACE = re.compile(
    r"(?:(?<![\d.])\d\d? (?:tempo|threshold|mp|x \d(?:\.\d)?)|wu\W+[\d.]+) (?:@|at) ?(\d):(\d\d)(?!/k)"
)
UNSIZED_PAIR = r"\b(?:(?:hard|fast) ?/ ?(?:easy|slow)\b|(?!z3/z?2)<ZONES>)(?! ?\d| for \d)"
FREE = Aim(kind="free")
WHOLE_DISTANCE = re.compile(
    r"\D*(?:[6-9]|\d\d)(?:\.\d)? ?(?:km?|kilomet\w+|mi|miles?)\b(?! pace)"
    r"|\D*(?:[6-9]|1\d|2[0-4]),? (?:w/|with|inc|last)|\D*[1-4](?:\.\d)? wu\b"
)
Parts = list[Piece | Rounds]


def read_workout(
    text: str,
    *,
    paced: bool,
    s_per_km: float,
    in_miles: bool = False,
    kg: float | None = None,
    time_of: Callable[[Piece], int] = lambda piece: piece.seconds,
) -> Written:
    """Raises UnreadableWorkoutError, which names the part, unless every figure finds its place.

    `time_of` gives a piece's seconds at the athlete's pace for it, which decides what a send-off leaves.
    """
    if len(text) > LONGEST_TEXT:
        raise UnreadableWorkoutError(text[:30], f"a workout may have {LONGEST_TEXT:,} characters")
    name, text = _named(text)
    text = tidied(text)
    if kg:
        text = PER_KG.sub(
            lambda found: "-".join(f"{kg * float(each):.0f}" for each in found.groups() if each) + "w", text
        )
    if unit := re.search(r"\(?(?:all )?\b(?:in |(?<=\())(miles|km)\)?\W*$", text):
        text, in_miles = text[: unit.start()], unit[1] == "miles"
    if unplaced := re.search(
        r"(?:pick-? ?up|surge|tempo|hard) at \d\d+ ?min(?:ute)?s?\b(?! ?/| per| pace)", text
    ):
        raise UnreadableWorkoutError(unplaced[0], "give the length of the whole workout first")
    if zone := re.search(r"\be[3-9]\b", text):
        raise UnreadableWorkoutError(zone[0], "coaches differ on that zone, so name the effort")
    if pair := pattern(UNSIZED_PAIR).search(text):
        raise UnreadableWorkoutError(pair[0], "give each of the two its own length")
    if "w/kg" in text:
        raise UnreadableWorkoutError("w/kg", "I need your weight for that, under /profile")
    tokens, unused = without_chatter(list(tokens_in(text)))
    lengths = " ".join(token.text for token in tokens if token.kind == "lengths")
    in_miles = in_miles or bool(
        re.search(r"[\d/] ?(?:mi|miles?|mph)\b(?! pace)", text) and "k" not in lengths
    )
    if "k" not in lengths and (pace := WORK_PACE.search(text)):
        in_miles = in_miles or 60 * int(pace[1]) + int(pace[2]) > 1.3 * s_per_km
    measures = Measures(
        paced,
        s_per_km,
        in_miles,
        bool(unit or WHOLE_DISTANCE.match(text)),
        bool(BARE_WATTS.search(text)),
        by_speed=not paced and bool(re.search(r"\d ?(?:kph|km/?h|mph)\b", text)),
        unused=unused,
    )
    items = Arranger(nodes_of(tokens), measures).arranged()
    measures.share_units([each for each in items if isinstance(each, Leg)])
    parts = _with_ends(_Writer(measures, time_of, walks="walk" in text).parts(items, alone=True))
    if not parts:
        raise UnreadableWorkoutError(text, "it has no time or distance")
    if len(parts) > MOST_PARTS or _seconds(parts) > LONGEST_S:
        raise UnreadableWorkoutError(text, f"a workout may have {MOST_PARTS} parts and last 12 hours")
    if measures.unused:
        phrases = ", ".join(f'"{each}"' for each in dict.fromkeys(measures.unused))
        measures.assume(f"I did not use: {phrases}.")
    return Written(parts=tuple(parts), name=name, assumed=tuple(measures.assumed))


def is_workout(text: str) -> bool:
    """Whether every word is one that workouts are written in, and some say what to do."""
    try:
        kinds = {token.kind for token in tokens_in(tidied(_named(text[:LONGEST_TEXT])[1]))}
    except UnreadableWorkoutError:
        return False
    if kinds & set(UNUSED):
        return False
    return bool(
        kinds & {"lengths", "pair", "effort", "cue"} or re.search(r"(?i)run|ride|intervals|fartlek", text)
    )


def _named(text: str) -> tuple[str | None, str]:
    """In `Bridge hills: 8 x 1 min` the heading is a name, and its known words still count."""
    found = re.match(r"((?:[^\d\s:,.!?]+ ){0,3}[^\d\s:,.!?]{3,20})(?::|\s[-–—]\s|\n)\s*(?=\S)", text)
    tokens = list(tokens_in(tidied(found[1] + ":"))) if found else []
    if not found or {token.kind for token in tokens} & set(UNUSED) != {"unknown"}:
        return None, text
    known = " ".join(token.text for token in tokens if token.kind in ("effort", "cue", "role", "race"))
    return found[1][:40], f"{known}: {text[found.end() :]}".lstrip(": ")


class _Writer:
    def __init__(self, measures: Measures, time_of: Callable[[Piece], int], *, walks: bool) -> None:
        self._measures, self._time_of, self._walks = measures, time_of, walks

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
                parts.append(
                    self._single(item, items, place, parts) if alone else self._piece(item, is_work=True)
                )
        return parts

    def _single(self, leg: Leg, items: list[Item], place: int, earlier: Parts) -> Piece:
        """A leg in no set. With no target it is hard only where it cannot be a recovery or easy time."""
        beside = [each for each in items[max(place - 1, 0) : place + 2] if isinstance(each, Leg)]
        is_work = (0 < place < len(items) - 1 and not leg.rest) or (
            len(items) > 1 and any(map(_is_rest, beside))
        )
        after_set = any(isinstance(each, Set) for each in items[:place])
        is_open = not (
            leg.has_target or leg.rest or leg.role or leg.cues or leg.flags & {"on", "over", "under"}
        )
        if is_open and after_set and "vague" in leg.flags and (place < len(items) - 1 or _is_on_track(leg)):
            raise UnreadableWorkoutError(leg.text, "I cannot tell whether it is work or recovery")
        if _is_on_track(leg):
            is_work = is_work or sum(isinstance(each, Leg) and _is_on_track(each) for each in items) > 2
        elif is_open and (after_set or "vague" in leg.flags or (earlier and _is_hard(_pieces(earlier)[-1]))):
            leg = replace(leg, effort="easy")
        return self._piece(leg, is_work=is_work, alone=not is_work)

    def _set(self, found: Set) -> Parts:
        if found.is_ladder:
            return self._ladder(found)
        legs = work_in(found)
        if len(legs) == 1 < found.times:
            legs[0].flags.add("repeated")
        body = self.parts(found.items)
        if found.times > MOST_ROUNDS or found.times * len(_pieces(body)) > MOST_ROUNDS * MOST_PARTS:
            raise UnreadableWorkoutError(f"{found.times} x", f"a set may have {MOST_ROUNDS} rounds")
        is_nested = any(isinstance(each, Set | Filled) for each in found.items)
        last = _pieces(_without_last_rest(body))[-1]
        if found.rest and (found.rest.lengths or not (legs and legs[0].every)):
            rest = self._rest(found.rest, last)
        elif isinstance(ladder := found.items[0], Set) and ladder.is_ladder and ladder.rest:
            rest = self._rest(ladder.rest, last)
        elif legs and legs[0].every:
            rest = self._until_next(legs[0], legs[0].every, sum(map(self._time_of, _pieces(body))))
        elif found.times > 1 and (is_nested or len(body) == 1) and (_is_hard(last) or last.cue):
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
        for place, rung in enumerate(
            _stepped([each for item in ladder.items for each in _pieces(self.parts([item]))])
        ):
            if parts and isinstance(before := parts[-1], Piece):
                rest = ladder.rest
                if rest and len(rest.lengths) > 1:
                    rest = replace(rest, lengths=rest.lengths[place - 1 : place])
                parts.append(self._rest(rest, before) if rest else self._usual_rest(before))
            parts.append(rung)
        return parts

    def _filled(self, whole: Filled) -> Parts:
        """The time or distance that the work leaves goes around it."""
        total, legs = self._piece(whole, alone=True), [leg for item in whole.inside for leg in work_in(item)]
        first = whole.inside[0]
        if isinstance(first, Leg) and first.every and len(whole.inside) == 1:
            return self._every(first, first.every, total)
        inside = self.parts(whole.inside, alone=len(whole.inside) > 2)
        if legs and legs[0].every:
            inside = [_resting_as(total, part) for part in inside]
        is_pattern = len(whole.inside) == 2 and all(
            isinstance(each, Leg) and not each.flags & PLACES for each in whole.inside
        )
        if (
            is_pattern
            and 2 <= (times := total.seconds // _seconds(inside)) <= MOST_ROUNDS
            and not any(each.role in ("warmup", "cooldown") for each in _pieces(inside))
        ):
            return [Rounds(times=times, pieces=tuple(_pieces(inside)))]
        has_ends = all(isinstance(each, Leg) and each.is_gentle for each in (first, whole.inside[-1]))
        # Written out in full, the whole is only its rough sum.
        return inside if has_ends and len(whole.inside) > 2 else self._surrounded(inside, total, whole, legs)

    def _surrounded(self, inside: Parts, total: Piece, whole: Leg, legs: list[Leg]) -> Parts:
        easy_pace, flags = total.seconds / (total.metres or 1), {flag for leg in legs for flag in leg.flags}
        if total.metres:
            left = total.metres - sum(each.metres or each.seconds / easy_pace for each in _pieces(inside))
        else:
            left = total.seconds - _seconds(inside)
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
        where = "second half" if "late" in flags else "middle"
        self._measures.assume(f'I put the work in the {where} of "{whole.text}".')
        step = 100 if total.metres else 60
        lead = min((total.metres or total.seconds) / 2, left) if "late" in flags else 0
        after = step * ((left - lead) / 2 // step)
        return [around(left - after), *inside, *[around(after)] * (after > 0)]

    def _every(self, leg: Leg, every: Amount, total: Piece) -> Parts:
        work = self._piece(leg, is_work=True)
        gap = self._until_next(leg, every, work.seconds)
        easy = total.replace(role="work", seconds=gap.seconds, metres=None)
        if every.unit == "metres" and total.metres and work.metres and every.number > work.metres:
            pace, gap_m = total.seconds / total.metres, round(every.number - work.metres)
            times, left_m = divmod(total.metres + 5, round(every.number))
            gap, end = [easy.replace(metres=each, seconds=round(each * pace)) for each in (gap_m, left_m - 5)]
            if 2 <= times <= MOST_ROUNDS:
                return [Rounds(times=times, pieces=(gap, work)), *[end] * (left_m > 100)]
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
            "" if leg.rest or "vague" in leg.flags else min(leg.flags & {"over", "under"}, default="")
        )
        speed = aim if aim and aim.kind == "pace" and measures.by_speed else None
        if speed:
            effort, aim = effort or self._effort_at(speed, leg, seconds, is_work=is_work), None
        if effort is None and aim is None:
            is_hard = (is_work or "on" in leg.flags) and not (leg.role or leg.rest or "back" in leg.flags)
            is_hard = is_hard and not (self._walks and "run" in leg.flags)
            is_hard = is_hard and not re.search(
                r"high cadence|drills|one leg|(?:9|1\d)\d\+? rpm", " ".join(cues)
            )
            effort = "hard" if is_hard else "walk" if leg.rest == "walk" else "easy"
            if is_hard and "on" not in leg.flags and "uphill" not in cues:
                measures.assume(EFFORT_CHOSEN)
        effort = "tempo" if effort == "strides" and seconds > HARD_UP_TO_S / 2 else effort
        if effort == "all_out" and aim is None:
            aim, cues = FREE, ["all out", *cues]
            measures.unused += [self._speed_text(speed)] if speed else []
        if effort in ("hard", "all_out"):
            effort = "repetition" if seconds <= FAST_UP_TO_S else "interval"
            effort = "threshold" if seconds > HARD_UP_TO_S else effort
        fields = {
            "role": leg.role or "work",
            "effort": effort,
            "aim": aim or speed,
            "cue": ", ".join(cues) or None,
        }
        metres = round(length.number) if is_metres else None
        return Piece.model_validate(fields | {"seconds": round(seconds), "metres": metres})

    def _effort_at(self, speed: Aim, leg: Leg, seconds: float, *, is_work: bool) -> str:
        """On a bike, a speed is hard where it is repeated or well above the rider's usual one."""
        if leg.rest or leg.role:
            return "easy"
        if re.search(r"\d ?(?:w|%|bpm)", " ".join(leg.cues)):
            raise UnreadableWorkoutError(leg.text, "give the power or heart rate without the speed")
        if "repeated" not in leg.flags and speed.high >= self._measures.s_per_km:
            self._measures.assume(AS_ENDURANCE)
            return "easy"
        if not is_work or seconds > LONGEST_GUESSED_EFFORT_S:
            raise UnreadableWorkoutError(
                self._speed_text(speed), "a speed does not say how hard it is, so add easy or tempo"
            )
        self._measures.assume(EFFORT_CHOSEN)
        return "hard"

    def _speed_text(self, speed: Aim) -> str:
        return speed_text(speed.high, "imperial" if self._measures.in_miles else "metric")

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
        if every_s - work_s < min(SCANT_REST_S, work_s / 4):
            self._measures.assume("At your pace that is only seconds of rest, so consider a longer turn.")
        return Piece(role="recovery", effort="recovery", seconds=round(every_s - work_s))


def _stepped(rungs: list[Piece]) -> list[Piece]:
    """A ladder that builds through a range of paces goes from the slower end to the faster."""
    aim = rungs[0].aim
    if not aim or aim.kind not in ("race", "pace") or aim.low == aim.high or rungs[0].cue != "building":
        return rungs
    between = [
        round(aim.high * (aim.low / aim.high) ** (n / (len(rungs) - 1))) for n in range(1, len(rungs) - 1)
    ]
    return [
        rung.replace(aim=aim.replace(low=value, high=value), cue=None)
        for rung, value in zip(
            rungs, [aim.high, *(max(each, aim.low) for each in between), aim.low], strict=False
        )
    ]


def _resting_as(whole: Piece, part: Piece | Rounds) -> Piece | Rounds:
    """Between bursts that come every so often, the ride or run goes on at its own effort."""
    if isinstance(part, Piece) or part.pieces[-1].role != "recovery":
        return part
    return part.replace(
        pieces=(*part.pieces[:-1], part.pieces[-1].replace(effort=whole.effort, aim=whole.aim))
    )


def _is_on_track(leg: Leg) -> bool:
    return bool(leg.lengths) and leg.lengths[0].unit in ("", "m") and leg.lengths[0].number >= 100


def _is_hard(piece: Piece) -> bool:
    return piece.role == "work" and piece.effort not in ("easy", "recovery", "walk")


def _is_rest(leg: Leg) -> bool:
    is_between = bool(leg.flags & {"sets", "descent"})
    return bool(leg.rest) and not leg.role and (leg.rest in ("any", "rest", "float") or is_between)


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
