"""Tells the athlete which of their words had no effect."""

from coach.language.words import one_line

LONGEST_QUOTE = 60


def unused_text(words: str) -> str:
    quote = one_line(words)
    return f'I did not use "{quote[:LONGEST_QUOTE]}{"…" if len(quote) > LONGEST_QUOTE else ""}".'
