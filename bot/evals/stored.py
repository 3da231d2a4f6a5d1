"""What is on disk for an athlete, in lines that a scenario can match."""

from dataclasses import dataclass
from datetime import date

from coach.athlete.context import Context
from coach.athlete.health import active_flags
from coach.athlete.memories import remembered
from coach.athlete.proposals import pending_proposals
from coach.planning.adaptation.edits import with_edits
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
    proposals = [each for each in pending_proposals(context) if each.by == "model"]
    edits = [edit for proposal in proposals for edit in proposal.options[0].edits]
    now, then = _days_of(plan), _days_of(plan and with_edits(plan, edits))
    changed = {day: then.get(day, "rest") for day in now | then if now.get(day) != then.get(day)}
    lines = [*_details(context), *(f"plan {day} {work}" for day, work in now.items())]
    return Snapshot(frozenset(lines), len(proposals), changed)


def _details(context: Context) -> list[str]:
    return [
        *(f"profile {name} {value}" for name, value in context.profile.model_dump(mode="json").items()),
        *(f"flag {flag.kind} {flag.body_part or flag.severity}" for flag in active_flags(context)),
        *(f"memory {memory.type} {memory.text}" for memory in remembered(context)),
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
