"""The evening nudge, the week in review and next week."""

from collections import Counter
from collections.abc import Sequence

from bot.views.proposals import proposal_buttons
from bot.views.reply import Button, Reply, lines, paragraphs, rows, stamped
from bot.views.sessions import session_name
from bot.views.week import done_text, place_text, totals_text, week_card
from coach.planning.adaptation.easing import recovery_reason
from coach.planning.adaptation.edits import revision_of, summary_of
from coach.planning.adaptation.recovery import Recovery
from coach.records.calendar import date_text, weekday_of
from coach.records.change import Proposal
from coach.records.schedule import DoneLine, WorkoutLine
from coach.records.season import NextWeek, PlanConfirmed, WeekReview
from coach.records.sports import sport_text
from coach.records.units import Units, count_text, duration_text
from coach.records.workout import Workout
from coach.training.fitness import FORM_OVERREACHED

TOO_MUCH_TIMES_PLANNED = 1.25


def nudge_card(workout: Workout) -> Reply:
    key = f"{workout.id} {revision_of(workout)}"
    move = [] if workout.kind == "race" else [Button("Move", f"move {key}")]
    buttons = [
        Button("Done", stamped(f"done {workout.id}", revision_of(workout))),
        *move,
        Button("Skip", f"skip {key}"),
    ]
    return Reply(
        f"I have nothing yet for today's workout: {summary_of(workout)}. Did you do it?", rows(buttons)
    )


def plan_confirmed_card(confirmed: PlanConfirmed) -> Reply:
    text = (
        f"With {confirmed.days_of_history} days of your training, your baseline is established. "
        "It matches what your plan assumed, so I advise keeping it: "
        "a recalibrated plan would only start the build-up again."
    )
    return Reply(text, rows([Button("Recalibrate anyway", "new_plan")]))


def recovery_card(recovery: Recovery) -> Reply:
    text = f"{recovery_reason(recovery, recovery.ended)} Your plan already shows it."
    return Reply(text, rows([Button("This week", "/week")]))


def week_review_card(review: WeekReview, units: Units) -> Reply:
    heading = "Your week" + (f" · {place_text(review.week)}" if review.week else "")
    planned = f"Planned: {totals_text(review.week.planned, units)}" if review.week else None
    totals = lines(_count(review), f"Done: {totals_text(review.done, units)}", planned, _excess(review))
    return Reply(paragraphs(heading, totals, _details(review, units), _metrics(review)), heading=True)


def next_week_card(result: NextWeek, units: Units) -> Reply:
    view, proposal = result.view, result.proposal
    if view.week is None:
        return Reply("Your plan ends before next week.", rows([Button("Choose a goal", "/goal")]))
    heading = f"Next week, from {date_text(view.start)} · {place_text(view.week)}"
    if proposal is None:
        days = paragraphs(*week_card(view, units).text.split("\n\n")[1:])
        verdict = "It is refined already." if result.already_refined else "It stays as it is."
        changed = any(each.status == "adapted" for day in view.days for each in day.workouts)
        why = "Where it says (changed), that day's card says why." if changed else None
        return Reply(paragraphs(heading, days, lines(why, f"{verdict} Nothing to decide.")), heading=True)
    before, after = duration_text(view.week.planned.duration_min), duration_text(result.refined_min or 0)
    total = f"In all: {before} → {after}" if before != after else f"In all: {after}, as before"
    unlogged = (
        "If you trained without logging it, tell me and the week stays." if result.silent_since else None
    )
    text = paragraphs(
        heading,
        proposal.cause.reason,
        lines(*proposal.options[0].what, total),
        _new_plan_option(proposal),
        lines(unlogged, "Nothing changes until you choose."),
    )
    kept = [Button("I kept training", f"week_unlogged {result.silent_since}")] if result.silent_since else []
    return Reply(text, (*proposal_buttons(proposal), *rows(kept)), heading=True)


def _new_plan_option(proposal: Proposal) -> str:
    return lines(*(line for option in proposal.options[1:] for line in (option.trade_off, *option.what)))


def _count(review: WeekReview) -> str | None:
    """Of those that were due, as next week's refinement counts them."""
    total = review.completed + review.unlogged + len(review.missed)
    if not total:
        return None
    so_far = " so far" if review.still_open else ""
    unlogged = f", {review.unlogged} of them without a record" if review.unlogged else ""
    return (
        f"You did {review.completed + review.unlogged} of {count_text(total, 'workout')}{so_far}{unlogged}."
    )


def _excess(review: WeekReview) -> str | None:
    planned_min = review.week.planned.duration_min if review.week and not review.week.race else 0
    done_min = review.done.duration_min - review.before_the_plan_min
    if not planned_min or done_min <= TOO_MUCH_TIMES_PLANNED * planned_min:
        return None
    more = done_min / planned_min - 1
    return f"That is {more:.0%} more time than planned, and the plan already grows as fast as is safe."


def _details(review: WeekReview, units: Units) -> str:
    too_hard = _listed("Harder than the easy effort it called for", review.too_hard)
    return lines(
        *(done_text(line, units) for line in (*review.key_sessions, *review.off_length)),
        too_hard and f"{too_hard} Easy days pay only when they are easy.",
        _listed("Not done", review.missed),
        _listed("Left out on my advice", review.excused),
        _listed("Still open", review.still_open),
        _summed("On top of the plan", review.extra) if review.week else None,
        _summed("Other sports", review.other_sports),
        "Missed work is not made up." if review.missed else None,
    )


def _listed(label: str, workouts: Sequence[WorkoutLine]) -> str | None:
    """With no lengths: a workout that has passed may have been shorter on its day's card."""
    named = [f"{weekday_of(each.date)[:3].title()} {each.title}" for each in workouts]
    return f"{label}: {'; '.join(named)}." if named else None


def _summed(label: str, done: Sequence[DoneLine]) -> str | None:
    counts = Counter(line.sport for line in done)
    named = ", ".join(count_text(count, _noun(sport)) for sport, count in counts.items())
    return f"{label}: {named}, {duration_text(sum(line.duration_min for line in done))}." if done else None


def _noun(sport: str) -> str:
    """`ride`, but `climbing session`."""
    name = session_name(sport).lower()
    return f"{name} session" if name == sport_text(sport) else name


def _metrics(review: WeekReview) -> str | None:
    if review.fitness is None or review.form is None:
        return None
    rise = round(review.fitness_rise or 0, 1)
    trend = f"{'up' if rise > 0 else 'down'} {abs(rise):.1f} in a week" if rise else "level"
    is_light = review.week is not None and (review.week.recovery or review.week.phase == "taper")
    meant = (
        ", as a light week should be"
        if rise < 0 and is_light and not (review.missed or review.excused)
        else ""
    )
    form = f"{review.form:+.0f}" if round(review.form) else "0"
    tired = ", which is overreached" if review.form < FORM_OVERREACHED else ""
    return f"Fitness {review.fitness:.0f}, {trend}{meant}. Form {form}{tired}."
