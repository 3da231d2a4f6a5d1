"""The stored plan: an outline, a file for each week, and the plans that came before."""

import datetime as dt
import hashlib
from typing import Any

from pydantic import ValidationError

from coach.records.base import Record
from coach.records.calendar import monday_of
from coach.records.plan import ExportedCalendar, Phase, Plan, Week
from coach.records.profile import Goal
from coach.records.workout import Repeat, Step, Workout
from coach.store.cache import MemoryCache, read_cache, write_cache
from coach.store.document import Document
from coach.store.errors import BrokenFileError
from coach.store.folder import Folder
from coach.store.migrations import with_moved_from
from coach.store.transaction import Transaction

CACHED_PLAN = "plan.json"

WEEKS = "plans/workouts"
# About 4 kB each, with their steps.
WORKOUTS_IN_MEMORY = 20_000
ARCHIVED_PLAN = Document("plans/archive/*.yaml", "archived_plan", Plan, (with_moved_from,))
PROPOSED_PLAN = Document("plans/proposed/*.yaml", "proposed_plan", Plan, (with_moved_from,))
EXPORTED_CALENDAR = Document("plans/exported_calendar.yaml", "exported_calendar", ExportedCalendar)

_plans: MemoryCache[tuple[bytes, Plan]] = MemoryCache(WORKOUTS_IN_MEMORY)


class _CachedPlan(Record):
    """Most steps recur, so each is stored and loaded once, and the workouts give its position."""

    parts: tuple[Step | Repeat, ...]
    plan: dict[str, Any]


def _write_cached_plan(folder: Folder, digest: bytes, plan: Plan) -> None:
    positions: dict[Step | Repeat, int] = {}
    fields = plan.model_dump(mode="json", exclude_defaults=True)
    for workout, its_fields in zip(plan.workouts, _workouts_in(fields), strict=True):
        its_fields["steps"] = [positions.setdefault(part, len(positions)) for part in workout.steps]
    packed = _CachedPlan(parts=tuple(positions), plan=fields).model_dump_json(exclude_defaults=True)
    write_cache(folder, CACHED_PLAN, digest + b"\n" + packed.encode())


def _read_cached_plan(folder: Folder, digest: bytes) -> Plan | None:
    """None when the copy is missing, damaged or of other files."""
    its_digest, _, content = (read_cache(folder, CACHED_PLAN) or b"").partition(b"\n")
    if its_digest != digest:
        return None
    try:
        packed = _CachedPlan.model_validate_json(content)
        for fields in _workouts_in(packed.plan):
            fields["steps"] = [packed.parts[position] for position in fields["steps"]]
        return Plan.model_validate(packed.plan)
    except (ValidationError, LookupError, TypeError, AttributeError):
        return None


def _workouts_in(plan: dict[str, Any]) -> list[dict[str, Any]]:
    return [workout for week in plan["weeks"] for workout in week.get("workouts", ())]


class WeekOutline(Record):
    start: dt.date
    phase: Phase
    recovery: bool = False


class PlanOutline(Record):
    id: str
    goal: Goal
    starts: dt.date
    began: dt.date | None = None
    cold_start: bool = False
    edition: int = 1
    warnings: tuple[str, ...] = ()
    weeks: tuple[WeekOutline, ...]


class WeekWorkouts(Record):
    workouts: tuple[Workout, ...] = ()


OUTLINE = Document("plans/current_plan.yaml", "plan", PlanOutline)
WEEK = Document(f"{WEEKS}/week_*.yaml", "plan_week", WeekWorkouts, (with_moved_from,))


def read_plan(files: Transaction) -> Plan | None:
    """The plan as its files stand. A JSON copy is cached under their digest."""
    if files.read_bytes(OUTLINE.path) is None:
        return None
    digest, known = _digest(files), _plans.get(files.folder)
    plan = known[1] if known and known[0] == digest else _load(files, digest)
    # Before the first commit there is no folder for the JSON copy, and a later read must still make it.
    if files.folder.root.is_dir():
        _plans.put(files.folder, (digest, plan), len(plan.weeks) + len(plan.workouts))
    return plan


def _load(files: Transaction, digest: bytes) -> Plan:
    plan = _read_cached_plan(files.folder, digest)
    if plan is None:
        # This takes longer than all the rest of a push, which is why the copy exists.
        plan = _parse(files)
        _write_cached_plan(files.folder, digest, plan)
    return plan


def write_plan(files: Transaction, plan: Plan, previous: Plan | None = None) -> None:
    """Store the plan. A week that is as it was in `previous` keeps its file, comments and all."""
    outline = _outline_of(plan)
    if previous is None or outline != _outline_of(previous):
        files.write(OUTLINE, outline)
    paths = set()
    for number, week in enumerate(plan.weeks, start=1):
        document, content = _week_file(number), WeekWorkouts(workouts=week.workouts)
        paths.add(document.path)
        if previous is None or files.read(document) != content:
            files.write(document, content)
    for path in set(_week_paths(files)) - paths:
        files.delete(path)


def _outline_of(plan: Plan) -> PlanOutline:
    return PlanOutline.model_validate(plan.model_dump(exclude={"weeks": {"__all__": {"workouts"}}}))


def _week_file(number: int) -> Document[WeekWorkouts]:
    return WEEK.named(f"{number:02}")


def _week_paths(files: Transaction) -> list[str]:
    names = files.names(WEEKS)
    return [f"{WEEKS}/{name}" for name in names if name.startswith("week_") and name.endswith(".yaml")]


def _digest(files: Transaction) -> bytes:
    digest = hashlib.sha256(f"format {WEEK.version}".encode())
    for path in (OUTLINE.path, *_week_paths(files)):
        digest.update(path.encode() + b"\0" + (files.read_bytes(path) or b"") + b"\0")
    return digest.hexdigest().encode()


def _parse(files: Transaction) -> Plan:
    """Workouts are grouped by their date, so one moved by hand may stay in its old week's file."""
    outline = files.read_or_new(OUTLINE)
    by_week: dict[dt.date, list[Workout]] = {week.start: [] for week in outline.weeks}
    if not by_week or len(by_week) < len(outline.weeks) or any(start.weekday() for start in by_week):
        raise BrokenFileError(files.folder.root / OUTLINE.path, "each week must start on a Monday of its own")
    ids: set[str] = set()
    for number in range(1, len(outline.weeks) + 1):
        document = _week_file(number)
        stored, path = files.read(document), files.folder.root / document.path
        if stored is None:
            raise BrokenFileError(path, "it is missing")
        for workout in stored.workouts:
            if monday_of(workout.date) not in by_week:
                raise BrokenFileError(path, f"{workout.date} is outside the plan's weeks")
            if workout.id in ids:
                raise BrokenFileError(path, f"two workouts have the id {workout.id}")
            ids.add(workout.id)
            by_week[monday_of(workout.date)].append(workout)
    weeks = [
        Week(**dict(week), workouts=tuple(sorted(by_week[week.start], key=lambda workout: workout.date)))
        for week in outline.weeks
    ]
    return Plan.model_validate(dict(outline) | {"weeks": weeks})
