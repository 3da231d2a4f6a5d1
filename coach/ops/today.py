"""What to do on one day, and why."""

import datetime as dt

from coach.athlete.context import Context
from coach.athlete.health import readiness_of, restriction_of
from coach.athlete.history import history_of, unreadable_activities
from coach.athlete.memories import care_needed, unplanned_condition
from coach.athlete.proposals import pending_proposals
from coach.athlete.race_day import plan_behind
from coach.athlete.races import countdown_on, fuel_for, is_fuelled
from coach.athlete.schedule import Schedule, jump_of, schedule_of
from coach.athlete.suggestions import check_triggers
from coach.athlete.weather import advice_on
from coach.athlete.weeks import about_the_day, other_sports_on, week_line
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.planning import day_notes
from coach.planning.adaptation.other_sports import day_advice
from coach.planning.breaks import Break
from coach.records.base import Reason, Record
from coach.records.change import Proposal
from coach.records.conditions import NEED_CLEARANCE
from coach.records.health import Restriction
from coach.records.metrics import Readiness
from coach.records.profile import Profile
from coach.records.schedule import Day, DayCard, WhichDay, WorkoutLine
from coach.records.workout import Workout
from coach.store.documents import PROPOSALS
from coach.training.memory import caution_for

GAPS_REMEMBERED = 10


class Gap(Record):
    after: dt.date


@operation("suggest", EVERYWHERE)
def today(context: Context, which: WhichDay) -> DayCard:
    """See what to do today

    The workout with its steps and targets, and why. Give a date for another day.
    """
    check_triggers(context)
    profile, history, day = context.profile, history_of(context), which.date or context.today
    schedule = schedule_of(context) if context.has_plan else None
    plan = schedule.advised if schedule else None
    restriction, about_day = restriction_of(context, day), about_the_day(context, day)
    resting = restriction.level == "rest" and bool(restriction.flags)
    workouts = [each for each in (plan.workouts_on(day) if plan and not resting else []) if each.is_open]
    if workouts and restriction.level == "rest":
        # Only a flag takes a race away.
        restriction = restriction.replace(level="none", reason=None, may_override=False)
    stage, pending = day_notes.stage_of(plan, day), pending_proposals(context)
    week = plan.week_of(day) if plan and stage == "training" else None
    later = [each for each in (plan.workouts if plan else []) if each.is_open and each.date > day]
    returning = _break_behind(schedule, day) if workouts else None
    outdated = day_notes.outdated_note(plan, profile, workouts, returning, context.today) if plan else None
    suggestion = _about(pending, workouts)
    warnings = _jump_warnings(context, schedule, workouts) if schedule and not suggestion else []
    race = next(filter(None, (plan_behind(context, each) for each in workouts)), None)
    training = [each for each in workouts if not (race and each.kind == "race")]
    return DayCard(
        today=context.today,
        day=about_day,
        stage=stage,
        week=week_line(plan, week) if plan and week else None,
        workouts=tuple(workouts),
        restriction=restriction,
        held_back=_held_back(schedule, restriction) if schedule else (),
        rest_reason=None if workouts or resting else _rest_reason(context, schedule, about_day),
        readiness=_known_readiness(context) if day == context.today else None,
        notes=tuple(filter(None, [*warnings, *_notes(context, schedule, restriction, workouts), outdated])),
        next_workout=WorkoutLine.of(later[0]) if later and not resting else None,
        suggestion=suggestion,
        pending=pending,
        presumed_break_since=returning.presumed_since if returning and not restriction.flags else None,
        paces_estimated="vdot" in history.thresholds.estimated,
        needs_new_plan=outdated is not None,
        weather=advice_on(context, day, training),
        fuel={each.id: fuel_for(each, plan, context.today) for each in training if plan and is_fuelled(each)},
        countdown=countdown_on(plan, day, profile) if plan and not resting and day >= context.today else (),
        race=race,
    )


@operation("suggest")
def tomorrow(context: Context, arguments: NoArguments) -> DayCard:
    """See what to do tomorrow"""
    return today(context, WhichDay(date=context.today + dt.timedelta(days=1)))


@operation("write")
def kept_training(context: Context, gap: Gap) -> Gap:
    """Say that a gap in your log was not time off"""
    stored = context.files.read_or_new(PROPOSALS)
    gaps = sorted({*stored.trained_unlogged_after, gap.after})[-GAPS_REMEMBERED:]
    context.files.write(PROPOSALS, stored.replace(trained_unlogged_after=tuple(gaps)))
    return gap


def _rest_reason(context: Context, schedule: Schedule | None, day: Day) -> Reason:
    if schedule is None:
        return Reason("no_plan")
    recovery = schedule.recovery_on(day.date)
    return day_notes.rest_reason(schedule.advised, day, history_of(context), recovery, schedule.reasons)


def _held_back(schedule: Schedule, restriction: Restriction) -> tuple[str, ...]:
    not_done = [each for each in schedule.advised.workouts_on(restriction.day) if each.status != "completed"]
    changed = [each.id for each in not_done if each.id in schedule.reasons]
    return tuple(key for key in changed if schedule.reasons[key] == restriction.reason)


def _known_readiness(context: Context) -> Readiness | None:
    """A score made of old load alone would contradict the note that the data is too old to tell."""
    readiness = readiness_of(context)
    from_load_alone = readiness.limited_by is None and readiness.inputs.keys() <= {"form", "recent_load"}
    return None if from_load_alone and history_of(context).is_stale else readiness


def _notes(
    context: Context, schedule: Schedule | None, restriction: Restriction, workouts: list[Workout]
) -> list[Reason | None]:
    day, history, care = restriction.day, history_of(context), care_needed(context)
    notes = [caution_for(care, workout) for workout in workouts]
    notes += _condition_notes(context.profile, schedule, workouts) if schedule and workouts else []
    if workouts and (memory := unplanned_condition(context)):
        notes.append(Reason("condition_only_remembered", text=memory.text))
    if care.unreadable:
        notes.append(Reason("memories_unreadable", problem=care.unreadable))
    if schedule and restriction.level != "rest":
        notes.append(day_notes.race_note(schedule.advised, day, workouts))
    notes.append(day_advice(other_sports_on(context, day)))
    if restriction.returning and any(workout.kind == "race" for workout in workouts):
        notes.append(Reason("race_after_flag"))
    elif any(workout.kind == "race" for workout in workouts) and (
        restriction.overloaded or (schedule and schedule.rests_on(day))
    ):
        notes.append(Reason("race_while_tired"))
    if day == context.today and not restriction.flags:
        notes += [day_notes.yesterday_note(history, workouts), day_notes.stale_note(history)]
    notes += [Reason("activity_unreadable", problem=each) for each in unreadable_activities(context)[-1:]]
    return list(dict.fromkeys(notes))


def _condition_notes(profile: Profile, schedule: Schedule, workouts: list[Workout]) -> list[Reason]:
    """The signs to stop for, and the limits that the workout's own line does not already explain."""
    easy_only, said = profile.allowance.easy_only, [schedule.reasons.get(each.id) for each in workouts]
    notes = [Reason(f"easy_{easy_only}")] if easy_only else []
    notes += [Reason("held_low_energy")] if "low_energy" in profile.conditions else []
    notes += [Reason(f"stop_signs_{each}") for each in profile.conditions if each in NEED_CLEARANCE]
    return [note for note in notes if note not in said]


def _jump_warnings(context: Context, schedule: Schedule, workouts: list[Workout]) -> list[Reason]:
    """Declining a suggestion, or never answering one, does not silence the warning."""
    history = history_of(context)
    jumps = [jump_of(context, schedule, workout) for workout in workouts]
    return [jump.warning(lacks_data=history.is_stale or not history.latest) for jump in jumps if jump]


def _break_behind(schedule: Schedule | None, day: dt.date) -> Break | None:
    """The break that the day is a return from; a known one comes before a presumed one."""
    current = [each for each in (schedule.breaks if schedule else ()) if each.share_on(day)]
    return min(current, key=lambda each: (each.presumed_since is not None, -each.days_off), default=None)


def _about(pending: tuple[Proposal, ...], workouts: list[Workout]) -> Proposal | None:
    ids = {workout.id for workout in workouts}
    return next((proposal for proposal in reversed(pending) if proposal.cause.workout_id in ids), None)
