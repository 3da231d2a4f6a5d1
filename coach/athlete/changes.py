"""Checking a change against the rules, making it, logging it and describing it."""

from collections.abc import Sequence
from datetime import date, timedelta

from coach.athlete.catch_up import catch_up
from coach.athlete.context import Context
from coach.athlete.health import is_as_planned, readiness_of, restriction_of
from coach.athlete.history import history_of
from coach.athlete.profile import save_profile
from coach.athlete.schedule import (
    Schedule,
    as_advised,
    current_plan_id,
    install_plan,
    schedule_of,
    situation_of,
    stored_plan,
)
from coach.planning.adaptation.edits import why_edit_is_stale, why_field_is_stale, with_edits, with_fields
from coach.planning.adaptation.expected import expected_of
from coach.planning.adaptation.other_sports import commitment_on, one_day_change
from coach.planning.adaptation.triggers import Evidence, trigger_for
from coach.planning.rules import Violation, check_plan, violations_added
from coach.planning.season.carried_over import with_past_days_of, with_past_weeks_of, with_skips_and_moves_of
from coach.planning.season.own_workouts import with_own_of
from coach.planning.season.replanning import with_this_week_of
from coach.planning.workouts.edits import retargeted, shortened_to, situation_in
from coach.planning.workouts.own import beyond_reach
from coach.records.base import CoachError
from coach.records.calendar import day_text, monday_of
from coach.records.change import Author, Cause, Change, ChangeKind, Edit, LoggedChange, RefusedChangeError
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.step_text import steps_text
from coach.records.text import digest_of
from coach.records.units import clock_text
from coach.records.wording import edit_text, other_sport_text, sentence
from coach.records.workout import Workout, revision_of
from coach.store.documents import CHANGES, OLDER_CHANGES, ChangeLog
from coach.store.plans import ARCHIVED_PLAN, PROPOSED_PLAN, write_plan

# Edits this far past can no longer be undone, so the log keeps only their words.
EDITS_KEPT_FOR = timedelta(days=7)
# Every change rewrites the log, so it holds only the latest changes and those that /undo can reach.
LATEST_KEPT = 10
MOST_UNDOABLE = 30
ARCHIVED_AT_ONCE = 10


def why_stale(context: Context, change: Change) -> str | None:
    """Why the change no longer fits the plan or the profile, if it does not."""
    reasons = [why_field_is_stale(edit, context.profile) for edit in change.fields]
    if change.edits:
        plan = schedule_of(context).written
        reasons += [why_edit_is_stale(edit, plan, context.today) for edit in change.edits]
    return next((sentence(reason) for reason in reasons if reason), None)


def still_ahead(change: Change, today: date) -> Change:
    """The change without the edits that lie wholly in the past."""
    edits = [edit for edit in change.edits if any(workout.date >= today for workout in edit.workouts)]
    return change.replace(edits=tuple(edits))


def breaches(context: Context, change: Change) -> list[str]:
    """A sentence for each rule that the change would break."""
    situation = situation_of(context, with_fields(context.profile, change.fields) if change.fields else None)
    before = schedule_of(context).written if context.has_plan else None
    if change.plan_id:
        # The athlete has weighed their own workouts already, so those do not count against the plan.
        plan = _incoming_plan(context, change.plan_id, with_own=False)
        # The days before the later plan starts are the same in both, so they are not this change's doing.
        known = check_plan(before, situation) if before else []
        handover = max(plan.starts, before.starts if before else plan.starts)
        inherited = [each for each in known if each.date < handover]
        own = [each for each in check_plan(plan, situation) if each.date >= monday_of(plan.starts)]
        return rules_in_words([each for each in own if each not in inherited])
    if before is None or not change.edits:
        return []
    return rules_in_words(violations_added(before, with_edits(before, change.edits), situation))


def not_ready_for(context: Context, change: Change) -> list[str]:
    """What speaks against work that the change adds: today's card would, or its target is out of reach."""
    warnings = []
    for edit in change.edits:
        new = edit.after
        if new and new.is_open and (edit.is_move or _adds_work(edit)):
            if new.date == context.today and (trigger := trigger_for(new, evidence_of(context))):
                warnings.append(sentence(trigger.reason))
            if step := not edit.is_move and beyond_reach(new):
                time = clock_text(step.duration_s)
                warnings.append(f"By your zones, you could not hold that target for {time} even once.")
    return warnings


def evidence_of(context: Context) -> Evidence:
    profile, history = context.profile, history_of(context)
    expected = expected_of(schedule_of(context).advised, history, profile)
    readiness = readiness_of(context).uncapped_score
    return Evidence(profile, history, expected, readiness, is_as_planned(context, context.today))


def _adds_work(edit: Edit) -> bool:
    old, new = edit.before, edit.after
    return bool(new) and (not (old and new and old.is_open) or new.load > old.load or new.hard > old.hard)


def limits_broken_by(context: Context, change: Change) -> list[str]:
    """What the plan would break only because the change tightens the profile's limits."""
    if not change.fields or change.plan_id or not context.has_plan:
        return []
    plan = with_edits(schedule_of(context).written, change.edits)
    known = check_plan(plan, situation_of(context))
    then = check_plan(plan, situation_of(context, with_fields(context.profile, change.fields)))
    return rules_in_words([violation for violation in then if violation not in known])


def rules_in_words(violations: Sequence[Violation]) -> list[str]:
    """A sentence for each broken rule.

    One breach often shows in several windows of days, so each rule is named once.
    """
    firsts = {violation.rule: violation for violation in reversed(violations)}
    return [f"{sentence(each.reason)} (Rule {rule})" for rule, each in sorted(firsts.items())]


def refuse_forced_rest(context: Context, change: Change) -> None:
    """Raise if the change puts a workout on a day of forced rest.

    No warning gets past a flag: it has its own override, where one is allowed.
    """
    for edit in change.edits:
        is_rewritten = edit.after is not None and edit.after.own and _adds_work(edit)
        if edit.after and edit.after.is_open and (edit.before is None or edit.is_move or is_rewritten):
            restriction = restriction_of(context, edit.after.date)
            left = (other.before.date for other in change.edits if other.before)
            swapped_in = edit.after.date in left and not is_rewritten
            if restriction.level == "rest" and not swapped_in:
                raise RefusedChangeError(
                    f"{day_text(edit.after.date)} must stay free. {sentence(restriction.reason)}"
                )
            if schedule_of(context).rests_on(edit.after.date) and not swapped_in:
                raise RefusedChangeError(
                    f"{day_text(edit.after.date)} must stay free: you are still recovering."
                )


def make_change(
    context: Context,
    change: Change,
    cause: Cause,
    *,
    proposed_by: Author | None = None,
    despite: Sequence[str] = (),
) -> LoggedChange:
    """Apply and log a change that has been checked."""
    if context.actor in ("model", "mcp"):
        raise PermissionError("only the athlete changes the plan")
    catch_up(context)
    plan_id = current_plan_id(context)
    if change.edits:
        _apply_edits(context, change.edits)
    if change.fields:
        save_profile(context, with_fields(context.profile, change.fields))
    if change.plan_id:
        install_plan(context, _incoming_plan(context, change.plan_id))
        context.files.delete(PROPOSED_PLAN.named(change.plan_id).path)
    log = context.files.read_or_new(CHANGES)
    entry = LoggedChange(
        id=f"c{len(log.changes) + (log.archived or 0) + 1}",
        revision=digest_of(context.now, change.what),
        at=context.local_now.replace(microsecond=0),
        by=proposed_by or context.actor,
        approved=proposed_by is not None,
        cause=cause,
        change=change,
        plan_id=plan_id,
        despite=tuple(despite),
    )
    slimmed = [
        each.replace(change=still_ahead(each.change, context.today - EDITS_KEPT_FOR)) for each in log.changes
    ]
    _write_log(context, log.replace(changes=(*slimmed, entry)))
    return entry


def _write_log(context: Context, log: ChangeLog) -> None:
    standing = [each for each in log.changes if each.stands]
    # Cancelling a trip brings back the workouts that its entry holds.
    trips = [each for each in standing if each.change.kind == "away" and each.change.edits]
    needed = (*log.changes[-LATEST_KEPT:], *standing[-MOST_UNDOABLE:], *trips[-MOST_UNDOABLE:])
    kept = {each.id for each in needed}
    older = [each for each in log.changes if each.id not in kept]
    if len(older) >= ARCHIVED_AT_ONCE:
        archived = (log.archived or 0) + len(older)
        context.files.write(OLDER_CHANGES.named(f"{archived:06d}"), ChangeLog(changes=tuple(older)))
        log = ChangeLog(changes=tuple(each for each in log.changes if each.id in kept), archived=archived)
    context.files.write(CHANGES, log)


def latest_changes(context: Context) -> list[LoggedChange]:
    """Newest first, without those that are archived."""
    return list(reversed(context.files.read_or_new(CHANGES).changes))


def _apply_edits(context: Context, edits: Sequence[Edit]) -> None:
    """Write the edits to the plan.

    A workout whose zones moved on while its edit waited gets the new targets.
    """
    stored = stored_plan(context)
    situation = situation_in(stored, situation_of(context))
    current = {workout.id: workout for workout in stored.workouts}
    fresh = []
    for edit in edits:
        known = current.get(edit.workouts[0].id)
        is_current = edit.before and known and known.steps == edit.before.steps
        after = edit.after if is_current or edit.after is None else retargeted(edit.after, situation)
        fresh.append(edit.replace(after=after))
    write_plan(context.files, with_edits(stored, fresh), previous=stored)


def taking_over(context: Context, new: Plan, profile: Profile | None = None) -> Plan:
    """A new plan with what it keeps of the current one: what is done, and what the athlete arranged."""
    old, situation = schedule_of(context).written, situation_in(new, situation_of(context, profile))
    merged = with_skips_and_moves_of(old, with_this_week_of(old, new, context.today), situation)
    merged = with_past_days_of(stored_plan(context), with_own_of(old, merged, situation), context.today)
    return with_past_weeks_of(stored_plan(context), merged, situation)


def _incoming_plan(context: Context, plan_id: str, *, with_own: bool = True) -> Plan:
    """The plan that a change installs. An archived one comes back as it was."""
    proposed = context.files.read(PROPOSED_PLAN.named(plan_id))
    if proposed and context.has_plan:
        if with_own:
            return taking_over(context, proposed)
        return with_this_week_of(schedule_of(context).written, proposed, context.today)
    plan = proposed or context.files.read(ARCHIVED_PLAN.named(plan_id))
    if plan is None:
        raise CoachError("That plan's file is gone, so nothing was changed. Send /plan new for a fresh plan.")
    return plan


def written_for(context: Context, schedule: Schedule, workout: Workout, wanted_min: float) -> Workout:
    """The longest form of `workout` that is no longer than `wanted_min` once it is eased."""
    for minutes in range(int(workout.duration_min) + 1, int(wanted_min), -1):
        shorter = shortened_to(workout, minutes)
        if as_advised(context, schedule, shorter).duration_min <= wanted_min:
            return shorter
    return shortened_to(workout, wanted_min)


def words_as_seen(context: Context, edits: Sequence[Edit]) -> tuple[str, ...]:
    before = [_as_seen(context, edit.before) for edit in edits]
    savepoint = context.files.savepoint()
    is_tried = _shifts_a_return(context, edits)
    if is_tried:
        catch_up(context)
        stored = stored_plan(context)
        write_plan(context.files, with_edits(stored, edits), previous=stored)
    after = [_as_seen(context, edit.after) for edit in edits]
    if is_tried:
        context.files.roll_back_to(savepoint)
    return tuple(
        edit_text(Edit(before=old, after=new)) + _own_steps(context, edit, new)
        for edit, old, new in zip(edits, before, after, strict=True)
    )


def _own_steps(context: Context, edit: Edit, shown: Workout | None) -> str:
    """The steps that will be stored, whenever the athlete's own workout gets new ones."""
    old, new = edit.before, edit.after
    if not (new and shown and new.own and new.is_open) or (old and old.steps == new.steps):
        return ""
    if revision_of(shown) == revision_of(new):
        return f"\n{steps_text(shown, context.profile)}"
    written = schedule_of(context).limits.with_allowed_targets(new)
    return f"\n{shown.adapted_because} Without that, it would be:\n{steps_text(written, context.profile)}"


def change_as_seen(context: Context, kind: ChangeKind, *edits: Edit) -> Change:
    return Change(kind=kind, what=words_as_seen(context, edits), edits=edits)


def _shifts_a_return(context: Context, edits: Sequence[Edit]) -> bool:
    """Whether the edits could move the start of a return from a break.

    A return is counted from its first workout, so only trying the edits shows what they lead to.
    """
    if not edits:
        return False
    schedule = schedule_of(context)
    return bool(schedule.breaks) and not any(
        why_edit_is_stale(edit, schedule.written, context.today) for edit in edits
    )


def _as_seen(context: Context, workout: Workout | None) -> Workout | None:
    """The workout as its card would show it.

    It keeps its status: a day that a flag has cleared is no part of an edit.
    """
    if workout is None:
        return None
    return as_advised(context, schedule_of(context), workout).replace(status=workout.status)


def other_sport_change(profile: Profile, sport: str, day: date, to: date | None, today: date) -> Change:
    """Move one fixed day of another sport, or without `to` call it off."""
    usual = commitment_on(profile, sport, day, today)
    return one_day_change(profile, usual, day, to, today).replace(what=(other_sport_text(usual, day, to),))
