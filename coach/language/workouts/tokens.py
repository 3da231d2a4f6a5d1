"""Splits a written workout into counts, lengths, targets, words and separators."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from typing import Any

from coach import library
from coach.language.workouts.figures import figure_at, pattern
from coach.records.base import CoachError

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: count for count, word in enumerate(_SMALL.split(), start=1)} | {"eighteen": 18}
_NUMBERS |= {word: 10 * count for count, word in enumerate(_TENS.split(), start=2)}
_IN_HOURS = re.compile(
    r"(\d ?(?:km?|mi|miles?) in )(\d\d?(?:\.\d+)?)(?: ?(?:hours?|hrs?|h)|:(?=\d\d:\d\d))"
    r"(?: ?([0-5]\d)(?::(\d\d)| ?(?:minutes|mins?))?)?(?!\w)"
)
_SIGNS = str.maketrans("×✕’‘′´”“″–—−[]{}\t", "xx''''\"\"\"---()() ")
ANY_WORD = re.compile(r"[^\W\d]+(?:'[a-z]+)?|\D")


class UnreadableWorkoutError(CoachError):
    def __init__(self, part: str, why: str = "") -> None:
        part = " ".join(part.split()).strip(" ,;")[:60]
        super().__init__(
            f'I could not read "{part}"{f": {why}" if why else " in that workout"}. Nothing was changed. '
            "Write it like this: 15 min easy, 5 x 3 min hard with 2 min easy, 10 min easy"
        )


@dataclass(frozen=True)
class Token:
    kind: str
    value: Any
    text: str


def _in_minutes(found: re.Match[str]) -> str:
    """`10k in 1 hour` is one step with a time, as `10k in 60 min` is."""
    far, hours, minutes, seconds = found.groups("0")
    return f"{far}{60 * float(hours) + int(minutes) + int(seconds) / 60:g} min"


def tidied(text: str) -> str:
    if long := re.search(r"\d{12}", text):
        raise UnreadableWorkoutError(long[0], "that figure is too long")
    text = re.sub(r"([x×] ?\d+ ?m?|@|\bat) ?R\b(?! ?[=:]? ?\d| pace)", r"\1 r pace", text)
    if re.search(r"(?<![\d.:])\d(?:\.\d)? ?[ET]\b", text):
        # In Daniels's tables a bare figure before a letter is miles.
        text = re.sub(r"(?<![\d.:])((?:1?\d(?= ?[EM])|[1-6])(?:\.\d)?) ?([ETMI])\b", r"\1 mi \2", text)
    text = re.sub(r"(?<![\d.])(\d(?:\.\d)?|[12]\d) ?M\b(?! ?pace)", r"\1 mi", text)
    text = re.sub(r" +", " ", text.lower().translate(_SIGNS)).strip()
    text = re.sub(rf"\b(?:{'|'.join(_NUMBERS)})\b", lambda word: str(_NUMBERS[word[0]]), text)
    for written, meant in _spellings():
        text = written.sub(meant, text).replace("  ", " ")
    text = _IN_HOURS.sub(_in_minutes, text)
    text = re.sub(
        r"\b(\d\d?) ?x([^,;]+?),? (?:in|as) (?:\d )?(?:sets|blocks) of ([1-9]\d?)\b", _in_sets, text
    )
    text = re.sub(r"\b(mile|km)s? (\d\d?) ?(?:-|to|through) ?(\d\d?)\b(?! ?[x-])", _stretch, text)
    text = re.sub(
        r"(\d+) ?(km?|miles?|mi)\b[^\d]*from (\d\d?):(\d\d) less (\d+)s per (\d)", _progression, text
    )
    text = re.sub(r"(?s)^(.*\d[^,]*?),? (?:and |then )+back down(?: again)?", _pyramid, text)
    # In `5 min @ 90 rpm, 4 @ 100` the second figure is a cadence too.
    text = re.sub(
        r"(?<=rpm)(?:, [^,@]+@ ?(?:[5-9]|1[0-4])\d(?=,|\.(?!\d)|$))+",
        lambda found: re.sub(r"@ ?\d+", r"\g<0> rpm", found[0]),
        text,
    )
    text = pattern("<LIST>").sub(lambda found: re.sub(r"[,-] ?", "/", found[0]), text)
    steps = pattern(r"(<LENGTH>) (?:each|steps) <AT>((?:[^,/;]+[,/] ?)+[\w:%]+(?: (?:[rb]pm|kph|mph))?)")
    return steps.sub(_one_step_each, text)


def _in_sets(found: re.Match[str]) -> str:
    """`16 x 400 in sets of 4`."""
    sets, left = divmod(int(found[1]), int(found[3]))
    if left:
        raise UnreadableWorkoutError(found[0], "its sets do not come out even")
    return f"{sets} x {found[3]} x{found[2]}"


def _stretch(found: re.Match[str]) -> str:
    """`miles 10-14` of a longer run."""
    first, last = int(found[2]), int(found[3])
    lead = f"first {first - 1} {found[1]} easy + " if first > 1 else "first "
    return f"{lead}{last - first + 1} {found[1]}" if last > first else found[0]


def _progression(found: re.Match[str]) -> str:
    """`10k from 5:30 less 10s per 2`, as workout_spellings.yaml puts a run that quickens by steps."""
    whole, minutes, seconds, quicker_s, step = (int(found[place]) for place in (1, 3, 4, 5, 6))
    paces = [
        divmod(60 * minutes + seconds - quicker_s * n, 60) for n in range(min(whole // max(step, 1), 60))
    ]
    return " then ".join(f"{step} {found[2]} @ {m}:{s:02}/{found[2]}".rstrip("s") for m, s in paces)


def _pyramid(found: re.Match[str]) -> str:
    """`1-2-3-4 min hard and back down`. After a hill it is the way back."""
    *below, top = (re.sub(r"^\D+", "", each) for each in re.split(r"[,;\n(-]|: |then |x ?(?=\d)", found[1]))
    words = pattern("<LENGTH>").sub("", top)
    down = list(
        takewhile(lambda each: each and pattern("<LENGTH>").sub("", each) in ("", words), below[::-1])
    )
    if len(down) < 2 or re.search(r"\bup|hill|climb", words):
        return found[0]
    shared = top.lstrip("0123456789") if down[0].isdigit() else "" if down[0].endswith(words) else words
    return ("-" if f"-{top}" in found[1] else ", ").join([found[1].removesuffix(shared), *down]) + shared


def _one_step_each(found: re.Match[str]) -> str:
    """`5 min each at 60%, 70%, 80%`, up to whatever is no bare target."""
    targets = re.split(r"[,/] ?", found[2])
    count = next(
        (
            n
            for n, each in enumerate(targets)
            if not re.fullmatch(r"z?[\d:]+ ?(?:%|w|watts|[rb]pm|kph|mph)?(?: ftp)?", each)
        ),
        len(targets),
    )
    unit = re.sub(r"^z?[\d:]+", "", targets[count - 1])
    steps = " then ".join(f"{found[1]} @ {each}{unit * each[-1].isdigit()}" for each in targets[:count])
    return ", ".join([steps, *targets[count:]]) if count > 1 else found[0]


@cache
def _spellings() -> list[tuple[re.Pattern[str], str]]:
    lists = library.read("language", "workout_spellings").values()
    return [(pattern(written), meant) for pairs in lists for written, meant in pairs]


def tokens_in(text: str) -> Iterator[Token]:
    """A word in no list is `unknown`. A figure in no form is an error."""
    place, has_begun = 0, False
    while place < len(text):
        if text[place] == " ":
            place += 1
            continue
        word = _word_at(text, place, has_begun=has_begun)
        figure = None if word and word.kind == "aside" else figure_at(text, place)
        token = Token(*figure) if figure else word
        if token is None:
            raise UnreadableWorkoutError(re.split(r"[,;\n()]", text[place:])[0])
        place += len(token.text)
        has_begun = has_begun or token.kind in ("lengths", "pair")
        yield token


def _word_at(text: str, place: int, *, has_begun: bool) -> Token | None:
    found = [
        Token(kind, value, hit[0])
        for form, kind, value in _words()
        if (hit := form.match(text, place)) and (has_begun or value != "for others")
    ]
    if unknown := ANY_WORD.match(text, place):
        found.append(Token("unknown", None, unknown[0]))
    return max(found, key=lambda token: len(token.text), default=None)


@cache
def _words() -> list[tuple[re.Pattern[str], str, Any]]:
    lists = library.read("language", "workouts")
    lists["filler"] = {None: lists["filler"]}
    return [
        (re.compile(rf"(?:{each})(?:(?<![a-z])|(?![a-z]))"), kind, value)
        for kind, meanings in lists.items()
        for value, words in meanings.items()
        for each in re.split(r"\|(?![^(]*\))", words.replace(" |", "|"))
    ]
