"""Any service's, language's or athlete's word for a sport, and what a title says about a session."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_args
from unicodedata import normalize

import yaml

from coach.records.activity import Surface
from coach.records.text import key_of, keys_of, one_line, plain

LONGEST_NAME_WORDS = 6
MAX_SPORT_LENGTH = 40
MAX_TITLE_LENGTH = 300
SHORTEST_HALF_MARATHON_M = 20_500

_WORD = re.compile(r"[^\W\d_]+")
_RACE = re.compile(r"\b(race|raced|wettkampf|wedstrijd|competition|gara|tavling|time trial|championships?)\b")
_MARATHON = re.compile(r"marat(h?on|ona)\b")
_ABOUT_A_RACE = re.compile(
    r"\b(pre|post|before|after|until|till|for|towards?|no|not|non|mock|vor|nach|avant|apres|voor)\b"
    r".*(race|marat|wettkampf|wedstrijd|competition|gara|trial|champ)"
    r"|\b(pace[ds]?|tempo|effort|prep\w*|training|plan|block|build|taper\w*|sim|simulation|rehearsal|specific"
    r"|recon|recce|preview|week|eve|tomorrow|recovery|shake ?out|warm ?up|cool ?down|wu|cd|openers?|easy"
    r"|workout|session|intervals?|reps|repeats|long run|shoes?|kit|bike fit|watching|spectating|cheering"
    r"|volunteer\w*|marshal\w*|cancell?ed|dns|allure|ritmo|vorbereitung|einlaufen|auslaufen|days? (to|out))\b"
    r"|\d ?x ?\d|@|\brace ?(track|course|bike)\b"
)


@dataclass(frozen=True)
class Kind:
    sport: str
    surface: Surface | None = None
    indoor: bool = False
    ebike: bool = False

    @property
    def fields(self) -> dict[str, Any]:
        """As keyword arguments of `Measures`."""
        return {"sport": self.sport, "surface": self.surface, "indoor": self.indoor, "ebike": self.ebike}


def known_sport(name: str) -> Kind | None:
    """The sport whose name is the whole of `name`."""
    key = key_of(name)
    return _kinds()["names"].get(key) or _kinds()["types_only"].get(key)


@lru_cache(maxsize=512)
def sport_named(name: str) -> Kind:
    """A source's activity type. One that is not known is kept under its own name."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"(_v2|_ws)+$", "", one_line(normalize("NFC", name))))
    own_name = "_".join(re.findall(r"[^\W_]+", words.lower()))[:MAX_SPORT_LENGTH]
    return known_sport(words) or sport_in(words) or Kind(own_name or "other")


def sport_in(text: str) -> Kind | None:
    """The first sport that a title or a sentence names."""
    found = find_sport(text)
    return found[0] if found else None


def find_sport(text: str) -> tuple[Kind, str] | None:
    """The first sport that the text names, and the text without that name."""
    mentions = sport_mentions(text)
    if not mentions:
        return None
    kind, start, end = mentions[0]
    for later, _, _ in mentions[1:]:
        # In "ran on the treadmill" the second word says more, and in "Zwift run" it says which sport.
        if later.sport == kind.sport and kind == Kind(kind.sport):
            kind = later
        elif later.sport == "running" and key_of(text[start:end]) == "zwift":
            kind = _kind_of("running treadmill")
    return kind, " ".join(f"{text[:start]} {text[end:]}".split())


def names_treadmill(title: str | None) -> bool:
    return any(kind.surface == "treadmill" for kind, _, _ in sport_mentions(title or ""))


def names_race(title: str | None, distance_m: float | None = None) -> bool:
    """Whether the title calls the session a race, and not training for one or around one."""
    words = " ".join(re.findall(r"[^\W_]+|@", plain((title or "")[:MAX_TITLE_LENGTH])))
    # Training plans put "marathon" in the title of every short run.
    long_enough = distance_m is None or distance_m >= SHORTEST_HALF_MARATHON_M
    named = _RACE.search(words) or (long_enough and _MARATHON.search(words))
    return bool(named) and not _ABOUT_A_RACE.search(words)


def sport_mentions(text: str) -> list[tuple[Kind, int, int]]:
    """Each sport named, with where it stands. The longest name wins: `table tennis`, not `tennis`."""
    words = list(_WORD.finditer(text))
    keys = [key_of(word[0]) for word in words]
    mentions = []
    first = 0
    while first < len(words):
        for end in range(min(first + LONGEST_NAME_WORDS, len(words)), first, -1):
            if kind := _kinds()["names"].get("".join(keys[first:end])):
                mentions.append((kind, words[first].start(), words[end - 1].end()))
                break
        first = end
    return mentions


def _kind_of(entry: str) -> Kind:
    sport, _, detail = entry.partition(" ")
    surface = next((surface for surface in get_args(Surface) if surface == detail), None)
    return Kind(sport, surface, indoor=detail in ("indoor", "treadmill"), ebike=detail == "ebike")


@cache
def _kinds() -> dict[str, dict[str, Kind]]:
    """By table, then by the key of a name."""
    tables = yaml.load(Path(__file__).with_name("sport_names.yaml").read_bytes(), yaml.CBaseLoader)
    return {
        name: {key: _kind_of(entry) for entry, names in table.items() for key in keys_of(names)}
        for name, table in tables.items()
    }
