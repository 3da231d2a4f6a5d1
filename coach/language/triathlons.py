"""Which triathlon some words mean. Brand names are read here, and never written."""

from dataclasses import dataclass

from coach.language import vocabulary
from coach.language.vocabulary.found import pattern
from coach.records.goal_spec import spec_of

SPRINT, OLYMPIC, HALF, FULL = TYPES = tuple(
    f"triathlon_{each}" for each in ("sprint", "olympic", "half", "full")
)
LABELS = ("Sprint triathlon", "Olympic triathlon", "Half triathlon", "Full triathlon")
SAME_LENGTH = 0.105

_IRON = (
    r"iron[\s-]?man|iron(?=[\s-]distance)|(?<=half[\s-])iron|(?<=full[\s-])iron|challenge roth"
    r"|(?-i:IM(?= [A-Z][a-z]| \d))"
)
_NUMBERS = r"(?<![\d.,:])(?:70[.,]3|140[.,]6|5[1i]50)(?![\d:]|\s*(?:k|mi|w\b))"
_TRIATHLON = pattern(
    rf"\b(?:tri(?:ath[ae]?lons?)?|{_IRON}|t100|xterra)\b|{_NUMBERS}"
    r"|\b(?:olympic|sprint)(?=[\s-]distance)|\bswim\W+(?:bike|cycle)\W+(?:and\s+)?run\b"
)
_OTHER = pattern(r"\b(duathlon|aqua[\s-]?(?:bike|velo)|aquathl?on|swim[\s-]?run)s?\b")
# The first that is found wins, so that `half ironman` is a half.
_SIZES = (
    (None, r"super[\s-]?sprint|try[\s-]a[\s-]tri|mini|t100|xterra|off[\s-]road|double|deca|ultra|relay"),
    (HALF, r"half(?![\s-]*(?:marathon|an?\b))|middle|1/2|70[.,]3"),
    (SPRINT, r"sprint"),
    (OLYMPIC, r"olympic|oly|standard|international|5[1i]50"),
    (FULL, rf"full(?![\s-]*marathon)|long(?=[\s-](?:distance|course))|140[.,]6|{_IRON}"),
)
_ANY_SIZE = pattern(rf"\b(?:{'|'.join(words for _, words in _SIZES)})\b")
_NEAREST_TO_ODD = ((r"t100", HALF), (r"xterra|off[\s-]road", OLYMPIC), (r"double|deca|ultra", FULL))
_LEG_NUMBERS = pattern(r"\b\d[\d.,]*\s*/\s*(\d+)\s*/\s*\d[\d.]*\b")


@dataclass(frozen=True)
class Named:
    """`type` is None where no distance was given. `fault` says why it is only the nearest goal."""

    type: str | None
    fault: str | None
    rest: str


def names_a_size(text: str) -> bool:
    return bool(_ANY_SIZE.search(text))


def triathlon_in(text: str) -> Named | None:
    other = _OTHER.search(text)
    if not (other or _TRIATHLON.search(text)):
        return None
    size, odd = next(
        ((kind, found) for kind, words in _SIZES if (found := pattern(rf"\b(?:{words})\b").search(text))),
        (None, None),
    )
    rest = _ANY_SIZE.sub(" ", _TRIATHLON.sub(" ", _OTHER.sub(" ", text)))
    if other:
        name = other[1].lower().replace("-", "").replace(" ", "")
        return Named(size or SPRINT, f"I have no plans for {name} races.", rest)
    if odd and size is None:
        nearest = next((kind for words, kind in _NEAREST_TO_ODD if pattern(words).match(odd[0])), SPRINT)
        return Named(nearest, "I plan road triathlons of four distances, and that is not one of them.", rest)
    return _by_length(size, rest)


def _by_length(size: str | None, text: str) -> Named:
    """The longest distance that is given is the bike leg, or else the whole race."""
    legs, distances = _LEG_NUMBERS.search(text), vocabulary.find_distances(text)
    distances = [each for each in distances if text[each.start].isdigit()]
    km = float(legs[1]) if legs else max((each.value for each in distances), default=0)
    if not km:
        return Named(size, None, text)

    def miss(kind: str) -> float:
        parts = spec_of(kind).legs
        lengths = (parts["cycling"].km, sum(each.km for each in parts.values()))
        return min(abs(km / each - 1) for each in lengths)

    nearest, rest = min(TYPES, key=miss), _LEG_NUMBERS.sub(" ", vocabulary.without(text, *distances))
    if size:
        return Named(size, None, rest if nearest == size else text)
    fault = (
        None
        if miss(nearest) <= SAME_LENGTH
        else "That is not one of the four triathlon distances that I plan."
    )
    return Named(nearest, fault, rest)
