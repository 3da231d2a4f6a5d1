"""Gathers tokens into legs: each is at most one length, with the words and the target that belong to it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from coach.language.workouts.figures import Amount, Figure
from coach.language.workouts.tokens import Token, UnreadableWorkoutError
from coach.records.workout import Aim, StepRole

EFFORT_OF_ZONE = ("recovery", "easy", "tempo", "threshold", "interval", "repetition", "all_out")
GENTLE = ("recovery", "easy")
MOST_GENTLE_SHARE, MOST_GENTLE_RPE = 0.76, 4
DEEPEST_BRACKETS = 4


@dataclass
class Leg:
    """Several `lengths` are a ladder. `rest` says how a recovery is taken, `after` what it follows."""

    text: str = ""
    lengths: list[Amount] = field(default_factory=list)
    effort: str | None = None
    aims: list[Aim] = field(default_factory=list)
    figure: Figure | None = None
    role: StepRole | None = None
    rest: str | None = None
    every: Amount | None = None
    offset: Amount | None = None
    after: Amount | None = None
    cues: list[str] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)

    @property
    def has_target(self) -> bool:
        return bool(self.effort or self.aims or self.figure)

    @property
    def is_gentle(self) -> bool:
        most = {"share": MOST_GENTLE_SHARE, "rpe": MOST_GENTLE_RPE}
        low = bool(self.aims) and all(aim.high <= most.get(aim.kind, 0) for aim in self.aims)
        return self.effort in GENTLE or low or (bool(self.rest or self.role) and not self.has_target)

    def take_target(self, other: "Leg") -> None:
        self.effort, self.aims = self.effort or other.effort, self.aims or other.aims
        self.figure, self.offset = self.figure or other.figure, self.offset or other.offset
        self.flags |= other.flags & {"late", "middle"} | (
            other.flags & {"last"} if not other.has_target else set()
        )
        self.cues = list(dict.fromkeys([*self.cues, *other.cues]))


Node = Leg | Token | list["Node"]
"""The tokens that are left are counts and separators. A list is what stood in brackets."""


def nodes_of(tokens: list[Token]) -> list[Node]:
    stack: list[list[Node]] = [[]]
    run: list[Token] = []
    for token in [*tokens, Token("separator", "then", "")]:
        if token.kind not in ("separator", "bracket", "times", "again"):
            run.append(token)
            continue
        nodes = stack[-1]
        nodes += _legs(run, after_count=bool(nodes) and is_token(nodes[-1], "times", "again"))
        run = []
        if token.value == "(" and len(stack) <= DEEPEST_BRACKETS:
            stack.append([])
        elif token.value == ")" and len(stack) > 1:
            stack[-2].append(stack.pop())
        elif token.kind == "bracket":
            raise UnreadableWorkoutError(token.text, "the brackets do not match")
        else:
            nodes.append(token)
    if len(stack) > 1:
        raise UnreadableWorkoutError("(", "a bracket is never closed")
    return stack[0]


def is_token(node: Node | None, *kinds: str) -> bool:
    return isinstance(node, Token) and node.kind in kinds


def _legs(run: list[Token], *, after_count: bool) -> Iterator[Node]:
    """The legs of a stretch with no separator, such as `400 r60` or `3 min on 2 min off`."""
    leg, is_head, words_lead = Leg(), after_count, False
    run = [_on(token, run[place - 1] if place else None, run[place + 1 :]) for place, token in enumerate(run)]
    vague = {"vague"} if any(token.kind == "vague" for token in run) else set()
    run = [token for token in run if token.kind not in ("filler", "vague")]
    values = [token.value for token in run]
    is_jog_walk = len(run) == 4 and "jog" in values[:2] and "walk" in values[2:]
    if is_jog_walk or (after_count and values[1:] == ["jog"]):
        # In `8 x 1 min jog, 1 min walk` the jog is what is repeated.
        run[values.index("jog")] = Token("effort", "easy", "jog")
    for place, token in enumerate(run):
        if leg.lengths and _starts_a_leg(token, leg, run[place + 1 :], is_head or words_lead):
            yield leg
            leg, is_head = Leg(), False
        if token.kind in ("lengths", "pair"):
            words_lead = bool(leg.text)
        if token.kind == "pair":
            leg.lengths, leg.text = token.value[:1], f"{leg.text} {token.text}"
            yield leg
            leg, is_head = Leg(token.text, token.value[1:], rest="any", flags={"paired"}), False
        else:
            _add(leg, token)
    if leg.text:
        leg.flags |= vague
        yield leg


def _on(token: Token, before: Token | None, after: list[Token]) -> Token:
    """`on` straight after a length is the hard part of `1 min on, 1 min off`."""
    is_on = token.text == "on" and before and before.kind == "lengths"
    is_place = after and after[0].kind == "filler" and after[0].text not in ("@", "at")
    return Token("flag", "on", "on") if is_on and not is_place else token


def _starts_a_leg(token: Token, leg: Leg, later: list[Token], is_complete: bool) -> bool:
    """A word between two lengths may belong to either. `is_complete` says that the first needs none."""
    if token.kind in ("lengths", "pair"):
        return True
    ahead = next((each for each in later if each.kind not in ("rest", "flag")), None)
    leads = ahead is not None and ahead.kind == "lengths"
    is_work = (leg.has_target and not leg.is_gentle) or len(leg.lengths) > 1 or "on" in leg.flags
    if token.value == "total" and any(each.kind == "lengths" for each in later):
        return True
    if token.value == "both_ends":
        return is_complete or is_work
    if token.kind == "role":
        return is_complete or is_work or bool(leg.role or (leg.rest and leads))
    if token.kind == "rest" or (token.kind == "flag" and token.value in ("equal", "half", "sets")):
        if is_complete and leads and later[-1] is ahead:
            # `jog 90 s walk 2 min`, where each word leads its length.
            return True
        if leg.rest or (token.text == "r" and leads):
            return leads and token.text in ("r", "set rest", "set recovery")
        is_float = leg.has_target and not is_complete and not leads and token.value != "equal"
        return (is_complete and not leg.is_gentle) or (is_work and not is_float)
    if token.kind == "flag" and token.value in ("last", "first", "middle"):
        return leads
    return token.kind in ("effort", "zone") and leads and is_complete and (leg.has_target or bool(leg.rest))


def _add(leg: Leg, token: Token) -> None:
    leg.text = f"{leg.text} {token.text}".strip()
    match token.kind:
        case "lengths" | "every" | "offset" | "after":
            setattr(leg, token.kind, token.value)
        case "effort":
            _add_effort(leg, token.value)
        case "zone":
            leg.cues.append(f"zone {'-'.join(map(str, token.value))}")
            low, high = token.value[0], token.value[-1]
            # `3 h in Z2-3` is an endurance ride that may stray higher, and no three hours of tempo.
            leg.effort = EFFORT_OF_ZONE[(max(2, (low + high) // 2) if low <= 2 < high else high) - 1]
        case "race":
            _add_aims(leg, [Aim(kind="race", low=token.value, high=token.value)], token.text)
        case "aims":
            _add_aims(leg, token.value, token.text)
        case "figure" if leg.figure is None:
            leg.figure = token.value
        case "role" if leg.role in (None, token.value):
            leg.role = token.value
        case "rest":
            leg.rest = token.value if leg.rest in (None, "any") else leg.rest
        case "cue":
            leg.cues.append(token.value)
        case "flag":
            leg.flags.add(token.value)
            if token.value in ("sets", "between", "inside", "equal", "half"):
                leg.flags |= {"between"} if token.value == "inside" else set()
                leg.rest = leg.rest or "any"
        case _:
            raise UnreadableWorkoutError(leg.text, "it says two things about one step")


def _add_effort(leg: Leg, effort: str) -> None:
    """`fast strides` are strides, and `steady endurance` is endurance."""
    vague = (None, "hard", "tempo", "goal_pace")
    if leg.effort in vague or effort in ("strides", "test") or {leg.effort, effort} <= set(GENTLE):
        leg.effort = effort
    elif effort not in (*vague, leg.effort) and leg.effort != "strides" and not leg.cues:
        raise UnreadableWorkoutError(leg.text, "it gives one step two efforts")


def _add_aims(leg: Leg, aims: list[Aim], text: str) -> None:
    """A second target of another kind, as in `250 W, 160 bpm`, stays as words beside the first."""
    if not leg.aims:
        leg.aims = aims
    elif leg.aims[0].kind == aims[0].kind:
        raise UnreadableWorkoutError(leg.text, "it gives one step two targets")
    else:
        leg.cues.append(text.removeprefix("@").strip())
