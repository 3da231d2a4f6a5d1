"""Which kinds of running need care, given the athlete's injury history. The pairings are heuristics."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from coach.records.health import Complaint
from coach.records.memory import Care, Memory
from coach.records.workout import Workout
from coach.training.safety.body import places_in
from coach.training.safety.wording import plain

LOADED_BY_HILLS = ("achilles", "calf", "foot", "heel", "knee", "IT band", "shin", "ankle")
LOADED_BY_SPEED = ("achilles", "calf", "foot", "heel", "hamstring", "quad", "groin", "hip", "shin")
FAST_EFFORTS = ("strides", "interval", "repetition")
# Soreness mentioned once or twice stops mattering sooner than an injury.
MATTERS_FOR = {"high": timedelta(days=365), "medium": timedelta(days=90)}


def care_for(memories: Iterable[Memory], injury_history: str | None, today: date) -> Care:
    """`injury_history` is the profile's free text, which never lapses."""
    parts = [
        memory.subject
        for memory in memories
        if memory.type == "injury_history" and today - memory.date <= MATTERS_FOR[memory.confidence]
    ]
    named = dict.fromkeys([*parts, *_parts_in(injury_history)])
    return Care(
        hills=tuple(part for part in named if part and part in LOADED_BY_HILLS),
        speed=tuple(part for part in named if part and part in LOADED_BY_SPEED),
    )


def caution_for(care: Care, workout: Workout) -> str | None:
    """A sentence for the card, when the workout loads a part with a history."""
    if workout.sport != "running":
        return None
    if care.hills and "hill" in f"{workout.kind} {workout.title}".lower():
        return f"Hills load your {_listed(care.hills)}, where you have had trouble. Stop if you feel it."
    if care.speed and any(step.effort in FAST_EFFORTS for step in workout.flat_steps):
        return (
            f"Fast running loads your {_listed(care.speed)}, where you have had trouble. Stop if you feel it."
        )
    return None


def _listed(parts: tuple[str, ...]) -> str:
    return " and ".join(Complaint(kind="injury", body_part=part).place for part in parts[:2])


def _parts_in(history: str | None) -> list[str]:
    pieces = re.split(r"[,.;]|\bbut\b", plain(history or ""))
    affirmed = [piece for piece in pieces if piece and not re.match(r"\s*(?:no|never|nothing)\b", piece)]
    return [place.part for piece in affirmed for place in places_in(piece)]
