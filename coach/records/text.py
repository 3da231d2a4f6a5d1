"""Small operations on text: making spellings compare equal, joining words, and digests."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable


def plain(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def key_of(text: str) -> str:
    """`Trail Run`, `TrailRun` and `trail_run` all give `trailrun`."""
    return re.sub(r"[\W_]+", "", plain(text))


def keys_of(listing: str) -> list[str]:
    """The keys of a comma-separated list of names."""
    return [key_of(name) for name in listing.split(",")]


def one_line(text: str) -> str:
    """With single spaces, and without the control codes that a terminal would obey."""
    return " ".join(re.sub(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x9f]", "", text).split())


def folded(text: str) -> str:
    """Lower case, without accents or apostrophes."""
    text = re.sub(r"[’‘`´]", "'", text.lower())
    text = re.sub(r"\b(i|we|he|she)'ll\b", r"\1 will", text)
    text = re.sub(r"\b(l|d|j|qu|al|all|dell)'", r"\1 ", text).replace("'", "")
    if text.isascii():
        return text
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text))


def with_article(name: str) -> str:
    """`an Olympic-distance triathlon`, `an 8k`."""
    return f"an {name}" if name.lower().startswith((*"aeiou8", "11", "18")) else f"a {name}"


def series_text(names: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *others, final = names
    return f"{', '.join(others)} {last} {final}" if others else final


def digest_of(*parts: object) -> str:
    """A hash of the values that is short enough for a button."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:6]
