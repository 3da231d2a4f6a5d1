"""The current plan: as stored, and as the athlete should follow it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import starmap

from coach.athlete.context import Context, cached_until_write
from coach.athlete.health import restriction_of
from coach.athlete.history import history_of, training_history_of
from coach.athlete.memories import care_needed
from coach.planning import breaks
from coach.planning.adaptation import recovery, run_walk
from coach.planning.adaptation.conditions import ConditionLimits
from coach.planning.adaptation.easing import advised
from coach.planning.adaptation.edits import with_workouts
from coach.planning.adaptation.recovery import Recovery
from coach.planning.adaptation.trips import within_trips
from coach.planning.cautions import with_goal_details
from coach.planning.season.jumps import Jump, jump_in
from coach.planning.season.replanning import (
    easy_days_after,
    goal_race,
    is_due_to_roll,
    is_made_for,
    with_this_week_of,
)
from coach.planning.season.unlogged import done_unlogged, with_done
from coach.planning.situation import Situation
from coach.planning.workouts.distances import as_prescribed
from coach.planning.workouts.edits import retargeted, situation_in, with_goal_paces
from coach.records.base import CoachError, Reason
from coach.records.calendar import ONE_DAY, days_between
from coach.records.health import Restriction
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.season import GoalRace
from coach.records.sports import PLANNED_SPORTS
from coach.records.wording import sentence
from coach.records.workout import Workout
from coach.store.documents import HEALTH, PROPOSALS, SEASON, TRAINING_HISTORY
from coach.store.plans import ARCHIVED_PLAN, read_plan, write_plan
from coach.training.history import History
from coach.training.matching import with_matches
from coach.training.thresholds import thresholds_of, zones_for

INJURY_SLOWS_GROWTH_FOR = timedelta(weeks=12)
FLAGS_LOOKED_BACK = timedelta(days=42)
# An illness with no end date must not blank the whole season.
FLAGS_LOOKED_AHEAD = timedelta(days=13)
BREAKS_LOOKED_BACK = timedelta(days=90)


class NoPlanError(CoachError):
    def __init__(self) -> None:
        super().__init__(
            "There is no plan yet. Send /plan in chat, or run `coachline plan new`, to make one."
        )


@dataclass(frozen=True, eq=False)
class Schedule:
    """Changes are made to `written`. `advised` is shown: it adds what health, breaks and races impose.

    That is never stored, so a cleared flag leaves no trace. `reasons` says why, by workout id.
    """

    written: Plan
    advised: Plan
    situation: Situation
    breaks: tuple[breaks.Break, ...]
    recoveries: tuple[Recovery, ...]
    reasons: Mapping[str, Reason]
    limits: ConditionLimits
    stages: dict[date, int]
    """By Monday, the run-walk stage of each week in which a new runner is behind the plan."""

    @property
    def lasting(self) -> Plan:
        """For a view of the whole season: `written` within standing conditions, which do not pass."""
        allowed = (self.limits.applied_to(each)[0] for each in self.written.workouts)
        return with_workouts(self.written, map(self.limits.with_allowed_targets, allowed))

    def recovery_on(self, day: date) -> Recovery | None:
        return recovery.strictest_on(day, self.recoveries)

    def rests_on(self, day: date) -> bool:
        """Whether the day is one of rest after a race or an outsized effort."""
        return recovery.rests_on(day, self.recoveries)


def current_plan(context: Context) -> Plan | None:
    """The plan to follow, with what is done `completed` and what a flag forbids `skipped`."""
    return schedule_of(context).advised if context.has_plan else None


def current_plan_id(context: Context) -> str | None:
    return stored_plan(context).id if context.has_plan else None


def require_plan(context: Context) -> Plan:
    return schedule_of(context).advised


@cached_until_write
def schedule_of(context: Context) -> Schedule:
    return _schedule(context, stored_plan(context))


def _schedule(context: Context, stored: Plan) -> Schedule:
    history, situation = history_of(context), situation_of(context)
    restrictions = _restrictions(context, stored)
    allowances = training_history_of(context).allowances
    limits = ConditionLimits(stored, allowances, situation)
    recoveries = _recoveries(context, stored, situation)
    found = _breaks(context, stored, history, restrictions, recoveries)
    stages = _stages(context, stored, situation)
    advice = [
        _advised(each, restrictions.get(each.date), found, recoveries, situation, limits, stages)
        for each in stored.workouts
    ]
    reasons = {workout.id: reason for workout, reason in advice if reason}
    sessions = history.between(stored.weeks[0].start, history.today)
    written = shown = with_matches(stored, sessions, history.today)
    if reasons or allowances or context.profile.prescribe_by == "distance":
        shown = with_matches(with_workouts(stored, starmap(_explained, advice)), sessions, history.today)
        done = {workout.id: workout for workout in shown.workouts if workout.status == "completed"}
        written = with_workouts(written, (done.get(workout.id, workout) for workout in written.workouts))
    shown = _with_excuses(context, shown, recoveries)
    return Schedule(written, shown, situation, found, recoveries, reasons, limits, stages)


def _with_excuses(context: Context, plan: Plan, recoveries: tuple[Recovery, ...]) -> Plan:
    """A workout on a day when rest was advised was not missed."""
    first = context.today - FLAGS_LOOKED_BACK
    days = {each.date for each in plan.workouts if each.lapsed and each.date >= first}
    off = {day for day in days if was_off(context, day, recoveries)}
    if not off:
        return plan
    return with_workouts(plan, (w.replace(lapsed=None) if w.date in off else w for w in plan.workouts))


def was_off(context: Context, day: date, recoveries: tuple[Recovery, ...]) -> bool:
    """Whether rest was advised on that day.

    A flag that ended during the day still stood on that morning's card.
    """
    restriction = restriction_of(context, day)
    if restriction.overloaded or recovery.rests_on(day, recoveries):
        return True
    return bool(restriction.flags) or (restriction.comeback is not None and restriction.comeback.ended == day)


def _advised(
    workout: Workout,
    restriction: Restriction | None,
    found: tuple[breaks.Break, ...],
    recoveries: tuple[Recovery, ...],
    situation: Situation,
    limits: ConditionLimits,
    stages: dict[date, int],
) -> tuple[Workout, Reason | None]:
    earned = run_walk.at_stage_earned(workout, stages, situation)
    allowed, lasting_reason = limits.applied_to(earned)
    eased, reason = advised(allowed, restriction, found, recoveries, situation)
    if (there := within_trips(eased, situation)) != eased:
        eased, reason = there, reason or Reason("on_a_trip")
    if earned is not workout and not (reason or lasting_reason):
        reason = Reason("stage_not_earned")
    # Time is the safer measure for someone who is coming back.
    eased = eased if reason else as_prescribed(eased, situation.profile)
    return limits.with_allowed_targets(eased), reason or lasting_reason


def as_advised(context: Context, schedule: Schedule, workout: Workout) -> Workout:
    """What the athlete would be shown if the plan held this workout."""
    restriction = restriction_of(context, workout.date)
    return _explained(
        *_advised(
            workout,
            restriction,
            schedule.breaks,
            schedule.recoveries,
            schedule.situation,
            schedule.limits,
            schedule.stages,
        )
    )


def _explained(workout: Workout, reason: Reason | None) -> Workout:
    return workout.replace(adapted_because=sentence(reason)) if reason else workout


@cached_until_write
def stored_plan(context: Context) -> Plan:
    """The plan in its files, brought up to date with the profile and the day. `catch_up` stores the result.

    A plan with no goal date is renewed when it runs out, and new zones give new targets.
    """
    plan = read_plan(context.files)
    if plan is None:
        raise NoPlanError
    today, goal = context.today, context.profile.goal
    if is_due_to_roll(plan, today):
        # Showing a plan should not wait for the generator to load.
        from coach.planning.generator import generate_plan

        first_day = max(today, plan.weeks[-1].start + timedelta(weeks=1))
        renewed = generate_plan(situation_of(context), first_day=first_day, previous=plan)
        situation = situation_of(context)
        stages = _stages(context, plan, situation)
        earned = (run_walk.at_stage_earned(each, stages, situation) for each in plan.workouts)
        plan = with_this_week_of(with_workouts(plan, earned) if stages else plan, renewed, today)
    if goal != plan.goal and is_made_for(plan, goal):
        situation = situation_of(context)
        plan = with_goal_paces(with_goal_details(plan, situation), situation, today)
    return _retargeted(context, plan) if zones_have_changed(context) else plan


@cached_until_write
def zones_have_changed(context: Context) -> bool:
    """Whether the profile's zones differ from those that the stored plan's targets were set from."""
    return zones_digest(context.profile) != context.files.read_or_new(TRAINING_HISTORY).zones_digest


def zones_digest(profile: Profile) -> str:
    zones = zones_for(profile, thresholds_of(profile))
    beside = dict.fromkeys(("swim_paces", "vdot_from_km", "weekly_run_km"), True)
    text = zones.model_dump_json(exclude={"thresholds": {"weight_kg", "estimated", "css"}, **beside})
    if profile.swims or profile.pool_length_m:
        text += f"{profile.css} {profile.pool.length_m}"
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def install_plan(context: Context, plan: Plan) -> None:
    """Make `plan` the current one, and archive the one that it replaces."""
    if old := read_plan(context.files):
        context.files.write(ARCHIVED_PLAN.named(old.id), old)
        _note_goal_race(context, old, plan)
    write_plan(context.files, plan)


def _note_goal_race(context: Context, old: Plan, new: Plan) -> None:
    race = goal_race(old)
    if race and race.status != "skipped" and race.date < max(new.starts, context.today):
        noted = GoalRace(date=race.date, easy_days=easy_days_after(race), presumed=race.date <= context.today)
        context.files.write(SEASON, context.files.read_or_new(SEASON).replace(last_race=noted))


def unlogged_workouts(context: Context, schedule: Schedule) -> list[Workout]:
    gaps_after = context.files.read_or_new(PROPOSALS).trained_unlogged_after
    return done_unlogged(schedule.advised, schedule.situation, gaps_after, history_of(context).hidden_days)


def jump_of(context: Context, schedule: Schedule, workout: Workout) -> Jump | None:
    """The triggers and then the day's card ask about the same workout, so the answer is kept."""
    known, key = _jumps_found(context), (schedule, workout)
    if key not in known:
        situation = with_done(schedule.situation, unlogged_workouts(context, schedule))
        known[key] = jump_in(workout, schedule.advised, situation)
    return known[key]


@cached_until_write
def _jumps_found(context: Context) -> dict[tuple[Schedule, Workout], Jump | None]:
    return {}


def situation_of(context: Context, profile: Profile | None = None) -> Situation:
    """What plans are made from and checked against; `profile` is one that is only proposed."""
    history = history_of(context)
    metrics, care = history.metrics_on(history.today), care_needed(context)
    return Situation(
        profile=profile or context.profile,
        zones=history.zones_with(profile) if profile else history.zones,
        today=history.today,
        sessions=history.sessions,
        fitness=metrics.fitness if metrics else None,
        avoid_hills=care.avoids_hills,
        regular_since=history.regular_since,
        was_injured=bool(care.hills or care.speed) or _was_injured_lately(context),
    )


def _was_injured_lately(context: Context) -> bool:
    flags = context.files.read_or_new(HEALTH).flags
    return any(
        flag.kind == "injury" and not flag.misread and context.now - flag.raised_at <= INJURY_SLOWS_GROWTH_FOR
        for flag in flags
    )


def _retargeted(context: Context, plan: Plan) -> Plan:
    """Give the workouts that are still to come the athlete's current zones."""
    schedule = _schedule(context, plan)
    ahead = {
        each.id for each in schedule.written.workouts if each.date >= context.today and not each.activity_id
    }
    situation = situation_in(plan, schedule.situation)
    workouts = [retargeted(each, situation) if each.id in ahead else each for each in plan.workouts]
    return with_workouts(plan, workouts)


def _restrictions(context: Context, plan: Plan) -> dict[date, Restriction]:
    today, days = context.today, {context.today}
    if context.files.read_or_new(HEALTH).flags:
        first, last = today - FLAGS_LOOKED_BACK, today + FLAGS_LOOKED_AHEAD
        days |= {workout.date for workout in plan.workouts if first <= workout.date <= last}
    found = [restriction_of(context, day) for day in sorted(days)]
    return {each.day: each for each in found if each.reason or each.comeback}


def _stages(context: Context, plan: Plan, situation: Situation) -> dict[date, int]:
    if not run_walk.is_for_a_new_runner(plan):
        return {}
    history, gaps_after = history_of(context), context.files.read_or_new(PROPOSALS).trained_unlogged_after
    unlogged = done_unlogged(
        with_matches(plan, (), history.today), situation, gaps_after, history.hidden_days
    )
    return run_walk.stages_earned(plan, situation, {each.date for each in unlogged})


def _recoveries(context: Context, plan: Plan, situation: Situation) -> tuple[Recovery, ...]:
    """The recoveries after recent races and outsized efforts, and after an earlier plan's goal."""
    found = recovery.recoveries(plan, situation)
    race = context.files.read_or_new(SEASON).last_race
    if race and (race.presumed or situation.between(race.date, race.date)):
        found.insert(0, Recovery(race.date, race.easy_days))
    return tuple(found)


def _breaks(
    context: Context,
    plan: Plan,
    history: History,
    restrictions: Mapping[date, Restriction],
    recoveries: tuple[Recovery, ...],
) -> tuple[breaks.Break, ...]:
    today = history.today
    to_do = [workout.date for workout in plan.workouts if workout.is_open and not workout.is_strength]
    sessions = history.between(min(plan.starts, today) - BREAKS_LOOKED_BACK, today)
    logged = {session.date for session in sessions if session.sport in PLANNED_SPORTS}
    trained = sorted(logged | set(history.hidden_days))
    unlogged = context.files.read_or_new(PROPOSALS).trained_unlogged_after
    comebacks = dict.fromkeys(each.comeback for each in restrictions.values() if each.comeback)
    rested = [day for each in recoveries for day in days_between(each.ended + ONE_DAY, each.rest_until)]
    return (
        *breaks.after_away(context.profile.constraints.away, to_do, trained),
        *breaks.in_history(trained, plan, today, unlogged, rested),
        *(found for comeback in comebacks if (found := breaks.after_flag(comeback, to_do))),
    )
