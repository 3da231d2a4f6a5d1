"""What is on disk for an athlete, in lines that a scenario can match."""

from dataclasses import dataclass
from datetime import date

from coach.athlete.context import Context
from coach.ops.health import current_flags
from coach.ops.memories import list_memories
from coach.ops.proposals import open_proposals, plan_if_accepted
from coach.records.plan import Plan
from coach.store.plans import read_plan


@dataclass(frozen=True)
class Snapshot:
    lines: frozenset[str]
    proposals: int
    proposed_days: dict[date, str]
    """The days that a model's pending proposals would change, as they would leave them."""


def snapshot_of(context: Context) -> Snapshot:
    plan = read_plan(context.files)
    proposals = [each for each in open_proposals(context).proposals if each.by == "model"]
    now, then = _days_of(plan), _days_of(plan and plan_if_accepted(plan, proposals))
    changed = {day: then.get(day, "rest") for day in now | then if now.get(day) != then.get(day)}
    lines = [*_details(context), *(f"plan {day} {work}" for day, work in now.items())]
    return Snapshot(frozenset(lines), len(proposals), changed)


def _details(context: Context) -> list[str]:
    return [
        *(f"profile {name} {value}" for name, value in context.profile.model_dump(mode="json").items()),
        *(f"flag {flag.kind} {flag.body_part or flag.severity}" for flag in current_flags(context).flags),
        *(f"memory {memory.type} {memory.text}" for memory in list_memories(context).memories),
        *(
            f"activity {one.start.date()} {one.sport} {one.duration_s / 60:.0f} min "
            f"{(one.distance_m or 0) / 1000:.1f} km {one.id}"
            for one in context.activities.all()
        ),
    ]


def _days_of(plan: Plan | None) -> dict[date, str]:
    days: dict[date, list[str]] = {}
    for workout in plan.workouts if plan else ():
        if workout.is_open:
            days.setdefault(workout.date, []).append(f"{workout.kind} {workout.duration_min:.0f}")
    return {day: " + ".join(work) for day, work in days.items()}
