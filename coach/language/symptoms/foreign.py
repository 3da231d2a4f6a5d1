"""Tells when a message is not in English, so that its symptoms would go unread."""

from coach.records.text import folded


def is_foreign(text: str) -> bool:
    letters = [letter for letter in folded(text) if letter.isalpha()]
    return 2 * sum(not letter.isascii() for letter in letters) > len(letters)
