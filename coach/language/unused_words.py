"""The words of a request that had no effect, so that the athlete can be told."""

import re
from collections.abc import Callable

from coach.records.base import CoachError
from coach.records.text import plain

# Small words, and units that only confirm the usual one.
FILLER = frozenset(
    """a an the my me i im m s ve ll am is are was be have it its this that to of on in at for from with by
    and so now please pls thanks thank you ok just about around roughly approx only set change make show use
    do go get want like would will then instead currently usually each per every up w watt watts bpm beats kg
    kgs kilos km k kilometres kilometers mi miles min mins minutes h hr hrs hour hours day days week weekly
    times year years old oclock workout session training let lets""".split()  # noqa: SIM905
)
# Each trial reads the whole request again.
MOST_TRIED = 40
ALIKE_LETTERS = 3

_WORD = re.compile(r"\d+|[^\W\d_]+")


def telling_words(leftover: str, shown: str = "") -> str:
    """The leftover words without fillers, and without those that `shown` repeats."""
    heard = {word[:ALIKE_LETTERS] for word in _WORD.findall(plain(shown))}
    words = leftover.split()
    telling = [
        place
        for place, word in enumerate(words)
        if any(
            part not in FILLER and part[:ALIKE_LETTERS] not in heard for part in _WORD.findall(plain(word))
        )
    ]
    return " ".join(words[telling[0] : telling[-1] + 1]).strip(",.;:!?") if telling else ""


def without_effect(text: str, read: Callable[[str], object]) -> str:
    """The words that can be left out, last first, while `read` gives the same result."""
    words = text.split()
    kept = [*words[:MOST_TRIED], " ".join(words[MOST_TRIED:])]
    meaning = read(text)
    unused: list[str] = []
    for place in reversed(range(len(kept))):
        fewer = kept[:place] + kept[place + 1 :]
        try:
            is_the_same = read(" ".join(fewer).strip(" ,;")) == meaning
        except (CoachError, ValueError):
            continue
        if is_the_same:
            unused, kept = [kept[place], *unused], fewer
    return " ".join(unused)
