"""Builds patterns from lists of alternatives, written one or more to a line."""

import re


def either(alternatives: str) -> str:
    return f"(?:{'|'.join(line.strip() for line in alternatives.strip().splitlines())})"


def words(alternatives: str) -> re.Pattern[str]:
    """Matches any of them, as whole words."""
    return re.compile(rf"(?<!\w){either(alternatives)}(?!\w)")


def ending(alternatives: str) -> re.Pattern[str]:
    """Matches text whose last words are any of them, and a space. For what stands before a figure."""
    return re.compile(rf"(?<!\w){either(alternatives)} $")
