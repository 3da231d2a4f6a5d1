"""The groups of sports that rules refer to, and their names in sentences and paths."""

import re
from typing import Literal

PlannedSport = Literal["running", "cycling", "swimming", "strength"]
# The sports of every plan, which its volume rules are about. Swims and strength sessions are asked for.
PLANNED_SPORTS: tuple[PlannedSport, ...] = ("running", "cycling")
ON_FOOT = ("running", "walking", "hiking")
DOWNHILL_SPORTS = ("skiing", "snowboarding")
NOUNS = {"running": "run", "cycling": "ride", "swimming": "swim", "strength": "strength session"}
LEG_NAMES = {"swimming": "swim", "cycling": "bike", "running": "run"}
LEG_ADVICE = {
    "swimming": "Start the swim wide and calm, and sight often. If you are short of breath, float and wave.",
    "cycling": "Hold back on the bike, most of all on the climbs. The first half should feel too easy.",
    "running": "Start the run slower than feels right, with short steps, until your legs come back.",
}
DOING = {"running": "running", "cycling": "riding"}
LONGEST_SLUG = 30


def sport_text(sport: str) -> str:
    """`cross country skiing`."""
    return sport.replace("_", " ")


def sport_slug(sport: str) -> str:
    """Safe in a file's name, whatever a source called the sport."""
    return re.sub(r"[^a-z0-9]+", "-", sport.lower())[:LONGEST_SLUG].strip("-") or "other"
