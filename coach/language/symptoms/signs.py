"""The first reader: rules for plain statements, which `words/signs.yaml` lists."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, get_args

from coach.language.symptoms.body import Place, places_in
from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.lexicon import has, lists_in, pattern, spans
from coach.language.symptoms.standing import Standing, standing_of
from coach.records.health import Complaint, Emergency

RAISED_C, FEVER_C, HEAT_STROKE_C, HIGHEST_C = 37.5, 38.0, 40.0, 43.0
OF_A_BODY_PART = ("injury", "niggle", "skin")
CLAUSES_BESIDE = 6


class Sign(NamedTuple):
    means: str
    """An emergency, an illness's severity, `injury`, `niggle` or `skin`."""
    words: str
    near: str = ""
    """Words that must be within `reach` words of those, on either side."""
    reach: int = 5
    beside: str = ""
    """Words that the athlete must also say of themselves, in this clause or one close by."""
    only: str = ""
    """Words that the sentence must hold. It must hold none of `unless`."""
    unless: str = ""
    doubtful: bool = False
    """It is only worth a question. So is any sign in a sentence that holds its `doubtful_if`."""
    doubtful_if: str = ""
    part: str = ""
    """The body part that the words imply. Otherwise one must be named, unless it counts `anywhere`."""
    anywhere: bool = False
    foreign: bool = False


class Mention(NamedTuple):
    complaint: Complaint
    means: str
    doubtful: bool
    standing: Standing


def complaint_for(means: str, place: Place | None = None) -> Complaint:
    if means in OF_A_BODY_PART:
        return Complaint(kind="injury", body_part=place and place.part, side=place and place.side)
    grade = (
        {"severity": "severe", "emergency": means} if means in get_args(Emergency) else {"severity": means}
    )
    return Complaint.model_validate({"kind": "illness", **grade})


@cache
def all_signs() -> tuple[Sign, ...]:
    return tuple(Sign(**fields) for fields in lists_in("signs")["signs"].values())


def mentions_in(clauses: list[Clause]) -> list[list[Mention]]:
    """Those of each clause."""
    return [list(_mentions_at(clauses, at)) for at in range(len(clauses))]


def _mentions_at(clauses: list[Clause], at: int) -> Iterator[Mention]:
    """Where two signs share words the graver stands: "chest pain" is no injury."""
    clause = clauses[at]
    taken: list[tuple[int, int]] = []
    for sign in (*all_signs(), *_temperature_in(clause)):
        free = [(a, b) for a, b in _spans(sign, clause.text) if not any(a < y and x < b for x, y in taken)]
        if not free or not _is_borne_out(sign, clauses, at):
            continue
        doubtful = sign.doubtful or bool(sign.doubtful_if and has(sign.doubtful_if, clause.sentence))
        for span in free:
            standing = standing_of(clause, *span)
            for place in _places(sign, span, clauses, at):
                taken += [] if doubtful else [span]
                complaint = complaint_for(sign.means, place)
                # Last week's faint still needs a doctor.
                counts = (complaint.severity, standing) == ("severe", "past") and has(
                    "{recently}", clause.sentence
                )
                yield Mention(complaint, sign.means, doubtful, "now" if counts else standing)


def _spans(sign: Sign, text: str) -> list[tuple[int, int]]:
    things = list(spans(sign.words, text))
    if not things or not sign.near:
        return things
    found = []
    for trouble in spans(sign.near, text):
        for thing in things:
            first, second = sorted((thing, trouble))
            between = text[first[1] : second[0]]
            if len(between.split()) <= sign.reach and not has("{reassuring}", between):
                found.append((first[0], max(first[1], second[1])))
                break
    return found


def _is_borne_out(sign: Sign, clauses: list[Clause], at: int) -> bool:
    sentence = clauses[at].sentence
    if (sign.only and not has(sign.only, sentence)) or (sign.unless and has(sign.unless, sentence)):
        return False
    return not sign.beside or any(
        standing_of(clause, *span) == "now"
        for clause in clauses[max(at - CLAUSES_BESIDE, 0) : at + CLAUSES_BESIDE]
        for span in spans(sign.beside, clause.text)
    )


def _places(sign: Sign, span: tuple[int, int], clauses: list[Clause], at: int) -> list[Place | None]:
    """The nearest body part, or each of "knee and ankle"."""
    if sign.means not in OF_A_BODY_PART:
        return [None]
    text = clauses[at].text
    places = places_in(text, foreign=sign.foreign)
    if sign.part:
        return [Place(sign.part, next((place.side for place in places if place.side), None), *span)]
    if not places and not sign.foreign and (sign.means == "injury" or has("its?", text)):
        places = _named_nearby(clauses, at)
    if places and " plus " not in text:
        return [min(places, key=lambda place: max(place.start - span[1], span[0] - place.end))]
    return [*places] or [None] * sign.anywhere


def _named_nearby(clauses: list[Clause], at: int) -> list[Place]:
    """The body part that `it hurts` or `a sharp pain` may be about, in the clauses around it."""
    for other in (*reversed(clauses[max(at - 2, 0) : at]), *clauses[at + 1 : at + 2]):
        if (places := places_in(other.text)) and not has("{not_the_trouble}", other.text):
            return places[-1:]
    return []


def _temperature_in(clause: Clause) -> list[Sign]:
    reading = pattern("{degrees}").search(clause.text)
    if not reading:
        return []
    is_weather = has("{of_the_weather}", clause.text) or has("{a_hot_day}", clause.sentence)
    is_body = has("{of_the_body}", clause.sentence) or (
        has("{may_be_the_body}", clause.text) and not is_weather
    )
    is_body |= (
        has("{off_colour}", clause.sentence) and has("{a_reading_alone}", clause.text) and not is_weather
    )
    is_bare = has("{a_bare_reading}", clause.sentence)
    degrees = float(reading["degrees"])
    celsius = round((degrees - 32) / 1.8, 1) if degrees > HIGHEST_C else degrees
    if not (is_body or is_bare) or celsius < RAISED_C:
        return []
    if celsius >= HEAT_STROKE_C and has("{at_work}|{emergency_care}|tent|practice", clause.sentence):
        return [Sign("heat_stroke", "{degrees}")]
    return [Sign("moderate" if celsius >= FEVER_C else "mild", "{degrees}", doubtful=not is_body)]
