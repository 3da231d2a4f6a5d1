"""Finds body parts, and their side, in plain words."""

import re
from dataclasses import dataclass, replace

from coach.language.symptoms.lexicon import fits, has, lists_in, spans
from coach.language.symptoms.wording import plain
from coach.records.health import Side

VAGUE_PARTS = ("muscle", "leg")


@dataclass(frozen=True)
class Place:
    part: str
    side: Side | None
    start: int
    end: int


def places_in(text: str, *, foreign: bool = False) -> list[Place]:
    """In the order they are named. `calf muscle` and `left leg, at the shin` give the exact part alone."""
    if not foreign and not has("{parts}", text):
        return []
    places = [
        Place(part, _side(text[:start], text[end:], foreign), start, end)
        for part, words in lists_in("body")["foreign_parts" if foreign else "parts"].items()
        for start, end in spans(words, text)
    ]
    exact = [place for place in places if place.part not in VAGUE_PARTS]
    # In "my shin, on the left leg" the side is given with the vaguer word.
    side = next((place.side for place in places if place.part in VAGUE_PARTS and place.side), None)
    exact = [replace(place, side=place.side or side) for place in exact]
    return sorted(exact or places, key=lambda place: place.start)


def place_named(answer: str) -> Place | None:
    """The body part in an answer to "where?", in which a bare `back` is one."""
    words = re.sub(r"^back\b(?! of)", "my back", plain(answer))
    return next(iter(places_in(words) or places_in(words, foreign=True)), None)


def _side(before: str, after: str, foreign: bool) -> Side | None:
    for side in ("left", "right"):
        leads = rf"\b{{{side}}} (?:(?:big|little|lower|upper|outer|inner) )?$"
        follows = rf"^ {{{side}}}\b" if foreign else rf"^ (?:on|of) (?:the|my) {{{side}}}\b"
        if fits(leads, before) or fits(follows, after):
            return side
    return None
