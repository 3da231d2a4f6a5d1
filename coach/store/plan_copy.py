"""A copy of the plan that loads quickly, kept in the cache under the digest of the plan's files."""

from typing import Any

from pydantic import ValidationError

from coach.records.base import Record
from coach.records.plan import Plan
from coach.records.workout import Repeat, Step
from coach.store.cache import read_cache, write_cache
from coach.store.folder import Folder

CACHED_PLAN = "plan.json"


class _Packed(Record):
    """Most steps recur, so each is stored and loaded once, and the workouts give its position."""

    parts: tuple[Step | Repeat, ...]
    plan: dict[str, Any]


def keep_copy(folder: Folder, digest: bytes, plan: Plan) -> None:
    positions: dict[Step | Repeat, int] = {}
    fields = plan.model_dump(mode="json", exclude_defaults=True)
    for workout, its_fields in zip(plan.workouts, _workouts_in(fields), strict=True):
        its_fields["steps"] = [positions.setdefault(part, len(positions)) for part in workout.steps]
    packed = _Packed(parts=tuple(positions), plan=fields).model_dump_json(exclude_defaults=True)
    write_cache(folder, CACHED_PLAN, digest + b"\n" + packed.encode())


def copy_of(folder: Folder, digest: bytes) -> Plan | None:
    """None when the copy is missing, damaged or of other files."""
    its_digest, _, content = (read_cache(folder, CACHED_PLAN) or b"").partition(b"\n")
    if its_digest != digest:
        return None
    try:
        packed = _Packed.model_validate_json(content)
        for fields in _workouts_in(packed.plan):
            fields["steps"] = [packed.parts[position] for position in fields["steps"]]
        return Plan.model_validate(packed.plan)
    except (ValidationError, LookupError, TypeError, AttributeError):
        return None


def _workouts_in(plan: dict[str, Any]) -> list[dict[str, Any]]:
    return [workout for week in plan["weeks"] for workout in week.get("workouts", ())]
