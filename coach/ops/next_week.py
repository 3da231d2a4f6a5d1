"""Next week, refined and offered as one proposal."""

from datetime import date

from coach.athlete.changes import breaches, latest_changes, written_for
from coach.athlete.context import Context
from coach.athlete.health import restriction_of
from coach.athlete.history import history_of
from coach.athlete.new_plans import workable_plan_change
from coach.athlete.proposals import pending_proposals, propose, settle
from coach.athlete.schedule import Schedule, as_advised, schedule_of, unlogged_workouts
from coach.athlete.weeks import signals_of, week_view
from coach.ops import NoArguments, operation
from coach.planning.adaptation.edits import replacing
from coach.planning.season.refinement import Refined, refine, training_in, with_changed
from coach.planning.season.replanning import has_time_to_replan
from coach.planning.season.unlogged import with_done
from coach.records.calendar import ONE_DAY, ONE_WEEK, monday_of, sunday_of
from coach.records.change import Cause, Change, Edit, Proposal
from coach.records.season import NextWeek
from coach.records.sports import PLANNED_SPORTS
from coach.records.wording import refinement_text, sentence, sentences
from coach.records.workout import Workout, revision_of

REFINEMENT = "weekly_refinement"
BACK_ON_TRACK = "The reasons for changing it no longer hold, so it can go back to what was first planned."
DRIFTED = "Later weeks are further ahead still, so a new plan from where you are now would serve you better."


@operation("propose")
def next_week(context: Context, arguments: NoArguments) -> NextWeek:
    """See next week, refined from how this one went"""
    schedule, monday = schedule_of(context), monday_of(context.today) + ONE_WEEK
    for older in pending_proposals(context):
        if older.cause.trigger == REFINEMENT and older.last_day >= monday:
            settle(context, older, "superseded")
    originals = _before_refinement(context, schedule, monday)
    refined, pairs = _refined(context, schedule, monday, originals)
    view = week_view(context, monday)
    silent_since = _silent_since(context, schedule)
    if not pairs:
        return NextWeek(view=view, already_refined=bool(originals), silent_since=silent_since)
    change = Change(
        what=tuple(refinement_text(shown) for _, shown in pairs), edits=tuple(edit for edit, _ in pairs)
    )
    if breaches(context, change):
        # Only putting work back can add a breach, and the week as it stands is then the safer one.
        return NextWeek(view=view, already_refined=bool(originals), silent_since=silent_since)
    added_min = sum(shown.workouts[1].duration_min - shown.workouts[0].duration_min for _, shown in pairs)
    return NextWeek(
        view=view,
        proposal=_propose(context, schedule, monday, change, refined),
        refined_min=view.week.planned.duration_min + added_min if view.week else None,
        silent_since=silent_since,
    )


def _before_refinement(context: Context, schedule: Schedule, monday: date) -> dict[str, Workout]:
    """Refining starts from these, so that asking twice never cuts twice."""
    current = {each.id: each for each in training_in(schedule.written, monday)}
    originals: dict[str, Workout] = {}
    for entry in latest_changes(context):
        if entry.cause.trigger == REFINEMENT and not entry.undone:
            for before, after in (edit.workouts for edit in entry.change.edits):
                known = originals.get(after.id) or current.get(after.id)
                if known and revision_of(known) == revision_of(after):
                    originals[after.id] = before
    return originals


def _refined(
    context: Context, schedule: Schedule, monday: date, originals: dict[str, Workout]
) -> tuple[Refined, list[tuple[Edit, Edit]]]:
    """Each edit to the written plan, with the same edit as the athlete will see it."""
    written = {each.id: each for each in training_in(schedule.written, monday)}
    shown = {each.id: each for each in training_in(schedule.advised, monday)}
    first = {key: originals.get(key, written[key]) for key in shown}
    as_shown = {key: as_advised(context, schedule, workout) for key, workout in first.items()}
    eased = [key for key in first if revision_of(as_shown[key]) != revision_of(first[key])]
    situation = with_done(schedule.situation, unlogged_workouts(context, schedule))
    plan = with_changed(schedule.advised, list(as_shown.values()))
    refined = refine(plan, monday, signals_of(context, schedule), situation, eased)
    pairs, because = [], f"From the weekly review: {sentences(refined.reasons)}".strip()
    for wanted in training_in(refined.plan, monday):
        key = wanted.id
        successor = (
            written_for(context, schedule, first[key], wanted.duration_min) if key in eased else wanted
        )
        if revision_of(successor) != revision_of(written[key]):
            edit = replacing(written[key], successor, because)
            edit = edit.replace(after=successor) if successor == first[key] else edit
            pairs.append((edit, Edit(before=shown[key], after=as_advised(context, schedule, successor))))
    return refined, pairs


def _silent_since(context: Context, schedule: Schedule) -> date | None:
    """The last run or ride, when a week of workouts has passed without one and without a word."""
    signals = signals_of(context, schedule)
    logged = [each.date for each in schedule.situation.sessions if each.sport in PLANNED_SPORTS]
    since = logged[-1] if logged else schedule.written.starts - ONE_DAY
    was_flagged = any(restriction_of(context, context.today - ago * ONE_DAY).flags for ago in range(7))
    is_silent = not signals.done_share and (not logged or context.today - since >= ONE_WEEK)
    was_resting = schedule.recovery_on(context.today) is not None
    return since if is_silent and not (was_flagged or was_resting) else None


def _propose(
    context: Context, schedule: Schedule, monday: date, change: Change, refined: Refined
) -> Proposal:
    cause = Cause(reason="\n".join(map(sentence, refined.reasons)) or BACK_ON_TRACK, trigger=REFINEMENT)
    sunday = sunday_of(monday)
    worth_replanning = refined.drifted and has_time_to_replan(schedule.written, monday)
    if worth_replanning and (fresh := workable_plan_change(context, first_day=monday)):
        options = change.replace(label="Only next week"), fresh.replace(label="New plan", trade_off=DRIFTED)
        return propose(context, cause, *options, by="coach", last_day=sunday)
    return propose(context, cause, change, by="coach", last_day=sunday)


def withdraw_refinements(context: Context, silent_since: date) -> bool:
    """False, with nothing withdrawn, if that gap in the log is over."""
    if any(
        each.sport in PLANNED_SPORTS and each.date > silent_since for each in history_of(context).sessions
    ):
        return False
    for proposal in pending_proposals(context):
        if proposal.cause.trigger == REFINEMENT:
            settle(context, proposal, "expired", "you told me that you kept training")
    return True
