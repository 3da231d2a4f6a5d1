"""Normalises text, so that two spellings of the same words compare equal."""

import re
import unicodedata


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
