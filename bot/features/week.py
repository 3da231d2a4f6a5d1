"""/week, /nextweek and Sunday's review of the week."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import (
    commitment_text,
    done_text,
    place_text,
    session_name,
    workout_text,
)
from bot.core.proposals import ask_about, proposal_buttons
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.shared_actions import MakeNewPlan
from bot.core.turn import Turn
from bot.core.words import day_in, say_unused
from coach.athlete.context import Context
from coach.ops.next_week import next_week, withdraw_refinements
from coach.ops.plan import show_plan, show_week, week_chart
from coach.ops.today import Gap, kept_training
from coach.records.base import CoachError
from coach.records.calendar import date_text, weekday_of
from coach.records.change import Proposal
from coach.records.metrics import FORM_OVERREACHED
from coach.records.schedule import Day, DoneLine, Totals, WeekView, WhichDay, WorkoutLine
from coach.records.season import NextWeek, WeekReview
from coach.records.sports import sport_text
from coach.records.text import series_text
from coach.records.units import Units, count_text, distance_text, duration_text, height_text
from coach.records.wording import sentence, tally_text

TOO_MUCH_TIMES_PLANNED = 1.25
# Below this, as in the first weeks of run-walk, Fitness and Form are too small to say anything.
LEAST_FITNESS_TOLD = 10
RELATIVE_WEEKS = {"": 0, "this": 0, "next": 1, "last": -1, "previous": -1}


class TrainedUnlogged(Action):
    """Says that a gap in the log was no break, so that next week stays as written."""

    wire = "week_unlogged {after}"
    after: date


def week_card(view: WeekView, context: Context) -> Reply:
    year = "" if view.start.year == view.today.year else f" {view.start.year}"
    heading = f"Week of {date_text(view.start)}{year}" + (f" · {place_text(view.week)}" if view.week else "")
    return Reply(paragraphs(heading, _week_text(view, context.units)), rows(_buttons(view)), heading=True)


def _week_text(view: WeekView, units: Units) -> str:
    planned = (
        f"Planned: {totals_text(view.week.planned, units)}"
        if view.week
        else "This week is outside your plan."
    )
    done = f"Done: {totals_text(view.done, units)}" if view.start <= view.today else None
    days = lines(*(_day_line(day, view, units) for day in view.days))
    return paragraphs(days, lines(planned, done), lines(*map(sentence, view.notes)))


def totals_text(totals: Totals, units: Units) -> str:
    others = series_text([sport_text(sport) for sport in totals.besides]) if totals.besides else ""
    if not totals.duration_min:
        return f"only {others}" if others else "no training"
    roughly = {"estimated": "about ", "partial": "at least "}.get(totals.run_km_is, "")
    distance = f", {roughly}{distance_text(totals.run_km, units, 0)} running" if totals.run_km else ""
    distance += f", {height_text(totals.ascent_m, units)} of climb" if totals.ascent_m else ""
    return f"{duration_text(totals.duration_min)}{distance}, Load {totals.load:.0f}" + (
        others and f", plus {others}"
    )


def _day_line(day: Day, view: WeekView, units: Units) -> str:
    off = [each for each in day.workouts if each.status == "skipped" and not each.lapsed]
    parts = [done_text(done, units) for done in day.done]
    parts += [_planned_text(each, view, units) for each in day.workouts if each not in off]
    parts += [commitment_text(commitment) for commitment in day.commitments]
    text = " + ".join(parts) or ("Away" if day.away else "Rest" if view.week else "-")
    if off:
        text += f" ({'without' if parts else 'was'} {' + '.join(map(workout_text, off))})"
    today = " (today)" if day.date == view.today else ""
    return f"{weekday_of(day.date)[:3].title()} {day.date.day}{today}: {text}"


def _planned_text(workout: WorkoutLine, view: WeekView, units: Units) -> str:
    if workout in view.unlogged:
        return f"{workout_text(workout)}, done without a record"
    if workout.lapsed:
        old = " (old plan, so not counted)" if workout.lapsed == "replaced" else ""
        return f"✗ {workout_text(workout)}, not done{old}"
    km = workout.distance_km if workout.by_distance and workout.sport == "running" else None
    text = f"{workout.title}, {distance_text(km, units)}" if km else workout_text(workout)
    return text + (" (changed)" if workout.status == "adapted" else "")


def _buttons(view: WeekView) -> list[Button]:
    buttons = [Button("‹ Earlier", f"/week {view.start - timedelta(weeks=1)}")]
    if view.week is None or view.week.number < view.week.of:
        buttons.append(Button("Later ›", f"/week {view.start + timedelta(weeks=1)}"))
    buttons.append(Button("Whole plan", "/plan"))
    ahead = [day.date for day in view.days if day.date >= view.today and day.workouts]
    return buttons + [Button(f"{weekday_of(day)[:3].title()} {day.day}", f"/today {day}") for day in ahead]


def week_review_card(review: WeekReview, units: Units) -> Reply:
    heading = "Your week" + (f" · {place_text(review.week)}" if review.week else "")
    planned = f"Planned: {totals_text(review.week.planned, units)}" if review.week else None
    totals = lines(_count(review), f"Done: {totals_text(review.done, units)}", planned, _excess(review))
    return Reply(paragraphs(heading, totals, _details(review, units), _metrics(review)), heading=True)


def next_week_card(result: NextWeek, context: Context) -> Reply:
    view, proposal = result.view, result.proposal
    if view.week is None:
        return Reply("Your plan ends before next week.", rows([Button("Choose a goal", "/goal")]))
    heading = f"Next week, from {date_text(view.start)} · {place_text(view.week)}"
    if proposal is None:
        days = _week_text(view, context.units)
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
    kept = (
        [Button("I kept training", TrainedUnlogged(after=result.silent_since))] if result.silent_since else []
    )
    return Reply(text, (*proposal_buttons(proposal), *rows(kept)), heading=True)


def _new_plan_option(proposal: Proposal) -> str:
    return lines(*(line for option in proposal.options[1:] for line in (option.trade_off, *option.what)))


def _count(review: WeekReview) -> str:
    """Strength is counted apart, as it is no part of the totals and does not change next week."""
    so_far = " so far" if review.still_open else ""
    unlogged = f", {review.unlogged} of them without a record" if review.unlogged else ""
    counts = (review.workouts, "workout", so_far + unlogged), (review.strength, "strength session", so_far)
    return lines(*(f"{tally_text(n, noun, when)}." for n, noun, when in counts if n.due or n.skipped))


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
        _listed("Skipped by choice", review.skipped),
        _listed("Left out on my advice", review.excused),
        _listed("From your old plan, so not counted", review.replaced),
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
    if review.fitness is None or review.form is None or review.fitness < LEAST_FITNESS_TOLD:
        return None
    rise = round(review.fitness_rise or 0, 1)
    trend = f"{'up' if rise > 0 else 'down'} {abs(rise):.1f} in a week" if rise else "level"
    is_light = review.week is not None and (review.week.recovery or review.week.phase == "taper")
    meant = (
        ", as a light week should be"
        if rise < 0 and is_light and not (review.missed or review.skipped or review.excused)
        else ""
    )
    form = f"{review.form:+.0f}" if round(review.form) else "0"
    tired = ", which is overreached" if review.form < FORM_OVERREACHED else ""
    return f"Fitness {review.fitness:.0f}, {trend}{meant}. Form {form}{tired}."


@handles(TrainedUnlogged)
def on_unlogged(turn: Turn, action: TrainedUnlogged) -> None:
    gap = kept_training(turn.context, Gap(after=action.after))
    is_open = withdraw_refinements(turn.context, gap.after)
    lead = "Good, the plan stays as written." if is_open else "Noted, for that earlier gap in your log."
    turn.say(f"{lead} Tap Done or send me the file after a workout, so I can follow.")


def no_plan() -> Reply:
    return Reply("You have no plan yet.", rows([Button("Make my plan", MakeNewPlan())]))


def _day_in_week(turn: Turn, words: str) -> date:
    plain = words.lower().replace("week", "").strip()
    if plain in RELATIVE_WEEKS:
        return turn.context.today + timedelta(weeks=RELATIVE_WEEKS[plain])
    if not (plain.isdecimal() and len(plain) <= 4):
        return day_in(turn, words, "/week next, /week 3 or /week 12 March")
    weeks = show_plan(turn.context).weeks
    if not 1 <= int(plain) <= len(weeks):
        raise CoachError(f"Your plan has weeks 1 to {len(weeks)}. Try /week 1")
    return weeks[int(plain) - 1].start


def say_next_week(turn: Turn) -> None:
    if not turn.context.has_plan:
        turn.say(no_plan())
        return
    result = next_week(turn.context)
    card = next_week_card(result, turn.context)
    if result.proposal:
        ask_about(turn, card, result.proposal)
    else:
        turn.say(card)


def on_next_week(turn: Turn, words: str) -> None:
    say_unused(turn, words, "/nextweek takes no words.")
    say_next_week(turn)


feature(
    show_week,
    week_card,
    chat=ChatCommand(
        "week",
        "Training",
        3,
        example="/week next",
        read_words=lambda turn, words: WhichDay(date=_day_in_week(turn, words)),
        chart=lambda week, context: week_chart(context, week.start),
    ),
)


feature(next_week, chat=ChatCommand("nextweek", "Changes", 5, handler=on_next_week))
