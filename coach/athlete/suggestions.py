"""The coach's own suggestions, raised by triggers."""

from contextlib import suppress
from datetime import timedelta

from coach.athlete.catch_up import catch_up
from coach.athlete.changes import evidence_of, words_as_seen
from coach.athlete.context import Context
from coach.athlete.health import readiness_of, restriction_of
from coach.athlete.history import history_of
from coach.athlete.proposals import all_proposals, expire_proposals, pending_proposals, propose, settle
from coach.athlete.schedule import Schedule, jump_of, schedule_of
from coach.planning.adaptation.remedies import Remedy, policy_for, remedies
from coach.planning.adaptation.triggers import Trigger, trigger_for
from coach.planning.season.jumps import with_jump
from coach.records.change import Cause, Change, Proposal, RefusedChangeError
from coach.records.text import digest_of
from coach.records.wording import sentence
from coach.records.workout import Workout, revision_of

DAYS_AHEAD = 1
EVIDENCE_DAYS = timedelta(days=7)
# A stroll is no reason to ask again.
LEAST_LOAD_AS_EVIDENCE = 15
LABELS = {"move": "Move it", "downgrade": "Go easier", "keep": "Keep the run"}


def check_triggers(context: Context) -> list[Proposal]:
    """Raise suggestions for today or tomorrow, and withdraw outdated ones. Returns the new ones."""
    catch_up(context)
    expire_proposals(context)
    if not context.has_plan:
        return []
    schedule = schedule_of(context)
    fired = _fired(context, schedule)
    _withdraw_outdated(context, fired)
    raised = []
    for workout, trigger in fired:
        cause = Cause(
            reason=sentence(trigger.reason),
            figures=digest_of(trigger.reason),
            trigger=trigger.name,
            value=round(trigger.value, 2),
            policy=policy_for(trigger, workout, context.profile),
            evidence=_evidence_key(context, workout, trigger),
            workout_id=workout.id,
        )
        if not _was_raised(context, cause):
            found = remedies(trigger, workout, schedule.written, schedule.situation, cause.reason)
            options = [_option(context, remedy) for remedy in found]
            # A remedy that cannot be offered must not cost the athlete their card.
            with suppress(RefusedChangeError):
                raised.append(propose(context, cause, *options, by="coach", last_day=workout.date))
    return raised


def _option(context: Context, remedy: Remedy) -> Change:
    return Change(
        kind=remedy.kind,
        what=(sentence(remedy.advice),) if remedy.advice else words_as_seen(context, remedy.edits),
        edits=remedy.edits,
        label=LABELS[remedy.kind] if remedy.trade_off else None,
        trade_off=sentence(remedy.trade_off),
    )


def _withdraw_outdated(context: Context, fired: list[tuple[Workout, Trigger]]) -> None:
    """Expire suggestions whose trigger is gone, and last night's whose figures have moved."""
    holding = {workout.id: trigger for workout, trigger in fired}
    for proposal in pending_proposals(context):
        cause = proposal.cause
        if cause.evidence and cause.workout_id:
            trigger = holding.get(cause.workout_id)
            if trigger is None or trigger.name != cause.trigger:
                settle(context, proposal, "expired", "its reason no longer holds")
            elif digest_of(trigger.reason) != cause.figures and proposal.made_at.date() < context.today:
                settle(context, proposal, "expired", "its figures changed overnight; see /today")


def _fired(context: Context, schedule: Schedule) -> list[tuple[Workout, Trigger]]:
    """The triggers that fire for today's workouts, or else tomorrow's.

    Each with the workout as it is written. Tomorrow waits until today's training is settled.
    """
    today, history = context.today, history_of(context)
    days = [today + timedelta(days=offset) for offset in range(DAYS_AHEAD + 1)]
    open_by_day = ([each for each in schedule.advised.workouts_on(day) if each.is_open] for day in days)
    workouts = next((found for found in open_by_day if found), [])
    if not workouts or restriction_of(context, workouts[0].date).overridden:
        return []
    evidence = evidence_of(context)
    written = {workout.id: workout for workout in schedule.written.workouts}
    fired = []
    for workout in workouts:
        trigger = trigger_for(workout, evidence)
        already_eased = revision_of(workout) != revision_of(written[workout.id])
        # On its own day only, so that it does not displace the proposal for the whole week.
        if workout.date == today and history.latest and not history.is_stale:
            trigger = with_jump(trigger, jump_of(context, schedule, workout))
        if trigger and (trigger.need == "rest" or not already_eased):
            fired.append((written[workout.id], trigger))
    return fired


def _evidence_key(context: Context, workout: Workout, trigger: Trigger) -> str:
    """A digest of the latest real session and, for readiness, of what the athlete's body reported."""
    sessions = history_of(context).between(workout.date - EVIDENCE_DAYS, context.today)
    latest = [
        (each.activity.id, round(each.load)) for each in sessions if each.load >= LEAST_LOAD_AS_EVIDENCE
    ][-1:]
    inputs = readiness_of(context).inputs if trigger.name == "low_readiness" else {}
    return digest_of(
        latest, [value for name, value in inputs.items() if name in ("sleep", "wellness", "hrv")]
    )


def _was_raised(context: Context, cause: Cause) -> bool:
    return any(
        (each.cause.workout_id, each.cause.evidence) == (cause.workout_id, cause.evidence)
        for each in all_proposals(context)
        if each.status != "expired"
    )
