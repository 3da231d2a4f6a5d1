"""What an activity's name and notes say about its effort, and about which muscles it worked."""

import re
from dataclasses import dataclass
from functools import lru_cache

from coach.records.activity import PlannedEffort
from coach.records.zones import BodyFocus

PLANNED_RPE: dict[PlannedEffort, float] = {"easy": 3.5, "hard": 7.5}
# Hardest first: a session with an easy warm-up and brutal repeats was brutal.
# Each value is the middle of the range of RPE that its words stand for.
_EFFORT_WORDS = (
    (9.5, r"all[ -]out|brutal|flat[ -]out|max(?:imal|imum)? effort|savage"),
    (7.5, r"hard(?![ -](?:pack|packed|shell|surface|ground|tail|to)\b)|tough|gruell?ing|exhausting|intense"),
    (5.5, r"steady|moderate"),
    (2.0, r"recovery|shake[ -]?out"),
    (3.5, r"easy|relaxed|gentle|conversational|leisurely"),
)
_EFFORTS = tuple((rpe, re.compile(rf"\b(?:{words})\b")) for rpe, words in _EFFORT_WORDS)
_NEGATED = re.compile(
    r"(?:\b(?:not|no|never|nothing|without|hardly)|n['’]t)"
    r"(?: (?:a|an|as|at all|be|exactly|feel|go|push|really|so|that|too|very))* [\w-]+"
)
# "2 min recovery" and "jog recovery" name the pause between repeats, not the session.
_PAUSE = re.compile(r"(?:\b(?:jog|walk|with|w/)|\b[1-5] ?mins?|\d ?(?:s|secs?)|00 ?m|\d['\"]) recovery")
_WORKOUT = re.compile(r"\b(?:intervals?|tempo|threshold|fartlek|repeats|vo2 ?(?:max)?|sweet ?spot)\b")
_LEGS = re.compile(
    r"\b(?:squat(?:s|ted|ting)?|dead ?lifts?|lunges?|leg press(?:es)?|leg day|lower[ -]body|rdls?"
    r"|step[ -]ups?|box jumps?|calf raises?|hip thrusts?|thrusters?|wall ?balls?)\b"
)
_UPPER_BODY = re.compile(
    r"\b(?:upper[ -]body|bench|(?:pull|push|chin|press)[ -]?ups?|(?:overhead|shoulder) press"
    r"|arms|chest|shoulders|biceps|triceps|dips|hangboard)\b"
)
_WHOLE_BODY = re.compile(r"\b(?:whole|full|total)[ -]body\b")


@dataclass(frozen=True, slots=True)
class Words:
    rpe: float | None
    names_a_workout: bool
    focus: BodyFocus | None


@lru_cache(maxsize=4096)
def read_words(name: str | None, notes: str | None, planned: PlannedEffort | None = None) -> Words:
    """What the words say.

    For effort, notes come first, then the plan, then the name, often written before.
    """
    title, remarks = _affirmed(name), _affirmed(notes)
    both = f"{title}\n{remarks}"
    rpe = _rpe(remarks) or (PLANNED_RPE[planned] if planned else _rpe(title))
    return Words(rpe, bool(_WORKOUT.search(both)), _focus(both))


def _affirmed(text: str | None) -> str:
    return _PAUSE.sub(" ", _NEGATED.sub(" ", text.lower())) if text else ""


def _rpe(text: str) -> float | None:
    return next((rpe for rpe, words in _EFFORTS if words.search(text)), None) if text else None


def _focus(text: str) -> BodyFocus | None:
    if _LEGS.search(text):
        return "legs"
    if _WHOLE_BODY.search(text):
        return "whole_body"
    return "upper_body" if _UPPER_BODY.search(text) else None
