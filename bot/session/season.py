"""PLACEHOLDER (season helper): recalibration, the question after a race, a new plan after a long injury."""

from bot.session.turn import Turn


def offer_next(turn: Turn) -> bool:
    return False
