"""Sets aside the words around a workout that change no step, so that they can be named as not used."""

import re
from itertools import groupby, pairwise

from coach.language.workouts.tokens import Token, UnreadableWorkoutError

FIGURES = {"lengths", "pair", "times", "again", "aims", "figure", "every", "zone", "offset", "after"}
TARGETS = {"effort", "race", "aims", "figure", "zone", "rest", "role"}
UNUSED = ("unknown", "aside")
# Everyday words, which are notation only beside a figure.
TWO_FACED = {"i", "e", "m", "t", "r", "j", "up", "warm", "cool", "light", "race", "test", "base", "push"}


def without_chatter(tokens: list[Token]) -> tuple[list[Token], list[str]]:
    """The tokens that count, and the phrases that do not. A passed-over word leaves the flag `vague`."""
    kept: list[Token] = []
    unused: list[str] = []
    for _, group in groupby(tokens, key=lambda token: token.kind in ("separator", "bracket")):
        clause = _plain(list(group))
        if _is_chatter(clause, is_opening=not any(token.kind in FIGURES for token in kept)):
            unused.append(" ".join(token.text for token in clause))
            continue
        _check(clause)
        for is_loose, found in groupby(clause, key=lambda token: token.kind in (*UNUSED, "filler")):
            run = list(found)
            places = [place for place, token in enumerate(run) if token.kind in UNUSED]
            kept += [token for token in run if token.kind not in UNUSED]
            if is_loose and places:
                unused.append(" ".join(token.text for token in run[places[0] : places[-1] + 1]))
                kept += [Token("vague", None, "")] * any(token.kind == "unknown" for token in run)
    return kept, [phrase for phrase in unused if re.search(r"\w", phrase)]


def _plain(clause: list[Token]) -> list[Token]:
    """`I` in `I did` is no interval pace, and `up` in `line up` is no hill."""

    def is_notation(place: int) -> bool:
        beside = clause[max(place - 1, 0) : place + 2]
        if clause[place].text in ("i", "up"):
            beside = [each for each in beside if each is clause[max(place - 1, 0)] or each.text == "pace"]
        return len(clause) == 1 or any(
            (each.kind in (*FIGURES, "effort") and each is not clause[place])
            or each.text in ("@", "at", "pace", "effort", "for", "ftp")
            for each in beside
        )

    return [
        Token("unknown", None, token.text) if token.text in TWO_FACED and not is_notation(place) else token
        for place, token in enumerate(clause)
    ]


def _is_chatter(clause: list[Token], *, is_opening: bool) -> bool:
    """With no figure, and mostly of unknown words: its `fast` or `last` is about something else."""
    strange = sum(token.kind in UNUSED for token in clause)
    if not strange or any(token.kind in FIGURES or token.kind == "role" for token in clause):
        return False
    known = sum(token.kind in (*TARGETS, "cue") for token in clause)
    names_a_recovery = not is_opening and any(token.kind == "rest" for token in clause)
    return not known or strange > known + (is_opening or names_a_recovery)


def _check(clause: list[Token]) -> None:
    """An unknown unit or an unknown pace is no chatter."""
    has_target = any(token.kind in TARGETS for token in clause)
    for token, after in pairwise(clause):
        is_bare = token.kind == "lengths" and not token.value[-1].unit and token.value[-1].number < 100
        is_unit = is_bare and after.kind == "unknown" and (after.text.endswith("s") or not has_target)
        if is_unit or (token.kind == "unknown" and after.text in ("pace", "effort") and not has_target):
            raise UnreadableWorkoutError(f"{token.text} {after.text}")
