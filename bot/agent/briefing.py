"""What the model is told at the start of every turn. Each part has a cap, so history does not grow it."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby

from bot.agent.prompt import clipped, quoted
from bot.agent.restriction import restriction_text
from bot.core.formatting import activity_text, session_distance_text, workout_text
from bot.core.proposals import proposal_text
from bot.core.registry import card_of, features
from bot.core.reply import lines, paragraphs
from coach.athlete.context import Context
from coach.language.answers.topics import TOPICS
from coach.ops import A, Operation, R
from coach.ops.activities import recent_activities
from coach.ops.memories import list_memories
from coach.ops.plan import advised_plan, show_plan
from coach.ops.predict import predict
from coach.ops.status import status
from coach.ops.today import today
from coach.ops.undo import recent_changes
from coach.ops.zones import zones
from coach.records.calendar import day_text, days_between, monday_of, sunday_of, weekday_of
from coach.records.profile import GOAL_DETAILS, Profile
from coach.records.profile_text import label_of, value_text
from coach.records.schedule import DayCard, WeekLine, WhichDay, WorkoutLine
from coach.records.units import Units, count_text, distance_text, duration_text, height_text

DAYS_BACK, DAYS_AHEAD = 7, 10
CHANGES_SHOWN = 2
LONGEST_NAME = 40
# In characters.
PROFILE_ROOM, MEMORY_ROOM, PART_ROOM, PROPOSAL_ROOM = 1400, 1400, 1100, 500
METRICS_ROOM = 1500
NEAR_WEEKS = {0: "This week", 7: "Next week"}
NOT_FOR_COACHING = ("push_time", "push_days", "nudge", "pause", "multipliers", "zones", "clashes")
FOR_RUNNERS = ("long_run_limit", "targets")
OWN_WORDS = ("name", "background", "injuries", "goal", "races", "sports", "main_sport", "other_sports")
PARTS_OF_DAY = ((18, "evening"), (12, "afternoon"), (5, "morning"), (0, "night"))


def briefing_of(context: Context) -> str:
    return paragraphs(
        "# Briefing",
        calendar_of(context),
        _the_days_facts(context),
        part("Plan changes of the last week", _changes(context), PROPOSAL_ROOM),
    )


def _the_days_facts(context: Context) -> str:
    profile, card = context.profile, today(context, WhichDay())
    pending = (quoted(proposal_text(proposal), PROPOSAL_ROOM) for proposal in reversed(card.pending))
    return paragraphs(
        part("Athlete", profile_lines(profile), PROFILE_ROOM),
        part("Health", restriction_text(context).splitlines()),
        part("Remembered", _memories(context), MEMORY_ROOM),
        part("Metrics", _metrics(context), METRICS_ROOM),
        part("Zones", _told(zones, context), METRICS_ROOM),
        part("Predictions", _told(predict, context)) if profile.runs else None,
        part("The plan's outline", _outline(context)),
        part(f"Done in the last {DAYS_BACK} days", _recent(context)),
        part("Today's card", card_of(today, card, context).text.splitlines()),
        part(f"Planned for the next {DAYS_AHEAD} days", _upcoming(context, card)),
        part("Awaiting the athlete's tap", pending, PROPOSAL_ROOM + 100),
    )


def calendar_of(context: Context) -> str:
    now = context.local_now
    part_of_day = next(name for hour, name in PARTS_OF_DAY if now.hour >= hour)
    weeks = []
    for offset, name in enumerate(("Last week", "This week", "Next week", "The week after"), start=-1):
        monday = monday_of(now.date()) + timedelta(weeks=offset)
        weeks.append(f"{name}: {', '.join(map(_day, days_between(monday, sunday_of(monday))))}")
    return lines(f"Today is {day_text(now.date())} {now.year} ({now.date()}), {part_of_day}.", *weeks)


def profile_lines(profile: Profile, topics: Iterable[str] = TOPICS) -> list[str]:
    """A line for each detail that matters to coaching.

    The goal and limits come first, so that they are never what the cap cuts.
    """
    left_out = (*GOAL_DETAILS, *NOT_FOR_COACHING, *(() if profile.runs else FOR_RUNNERS))
    shown = [topic for topic in topics if topic not in left_out]
    shown.sort(key=lambda topic: (TOPICS[topic].group not in ("goal", "limits"), topic == "background"))
    values = {topic: value for topic in shown if (value := value_text(topic, profile))}
    found = [
        f"{label_of(topic)}: {quoted(value) if topic in OWN_WORDS else clipped(value, PROPOSAL_ROOM)}"
        for topic, value in values.items()
    ]
    return [*found, *(f"Goal in their words: {quoted(goal)}" for goal in profile.goals[:2])]


def part(heading: str, entries: Iterable[str], room: int = PART_ROOM) -> str:
    kept = []
    for entry in filter(None, entries):
        room -= len(entry) + 1
        if room < 0:
            kept.append("(more, left out)")
            break
        kept.append(entry)
    return lines(f"## {heading}", *(kept or ["None."]))


def _day(day: date) -> str:
    return f"{weekday_of(day)[:3].title()} {day}"


def _metrics(context: Context) -> list[str]:
    _, *shown = card_of(status, status(context), context).text.splitlines()
    return shown


def _told(operation: Operation[A, R], context: Context) -> list[str]:
    """As the tool of that name tells it, without its heading."""
    result, model_text = operation(context), features()[operation.name].model_text
    text = model_text(result, context) if model_text else card_of(operation, result, context).text
    return text.removeprefix("Your zones").splitlines()


def _outline(context: Context) -> Iterable[str]:
    if not context.has_plan:
        yield "There is no plan."
        return
    outline = show_plan(context)
    if outline.goal.date and (days := (outline.goal.date - context.today).days) >= 0:
        weeks = f"{count_text(days // 7, 'week')} and {count_text(days % 7, 'day')}"
        yield f"The goal's day is {_day(outline.goal.date)}, in {count_text(days, 'day')} ({weeks})."
    for phase, group in groupby(outline.weeks, key=lambda week: week.phase):
        span = list(group)
        days_spanned = f"{span[0].start} to {sunday_of(span[-1].start)}"
        yield f"{phase.title()}: weeks {span[0].number} to {span[-1].number}, {days_spanned}."
    for week in outline.weeks:
        if name := NEAR_WEEKS.get((week.start - monday_of(context.today)).days):
            yield f"{name} is week {week.number} of {week.of}: {_planned(week, context.units)}."
    if easier := [str(week.number) for week in outline.weeks if week.recovery]:
        yield f"Recovery weeks: {', '.join(easier)}."
    if biggest := max(
        (w for w in outline.weeks if not w.race), key=lambda w: w.planned.duration_min, default=None
    ):
        yield f"The biggest is week {biggest.number}: {_planned(biggest, context.units)}."


def _planned(week: WeekLine, units: Units) -> str:
    running = (
        f", about {distance_text(week.planned.run_km, units, 0)} of running" if week.planned.run_km else ""
    )
    longest = f", longest session {duration_text(week.longest.duration_min)}" if week.longest else ""
    return f"{duration_text(week.planned.duration_min)} planned{running}{longest}"


def _memories(context: Context) -> Iterable[str]:
    for memory in list_memories(context).memories:
        yield f"{memory.type.replace('_', ' ').capitalize()}, {memory.date}: {quoted(memory.text)}"


def _recent(context: Context) -> Iterable[str]:
    for activity in reversed(recent_activities(context, DAYS_BACK)):
        name = f", named {quoted(activity.name, LONGEST_NAME)}" if activity.name else ""
        yield f"{_day(activity.date)}: {activity_text(activity, context.units)}{name}"


def _upcoming(context: Context, card: DayCard) -> Iterable[str]:
    plan, profile = advised_plan(context) if context.has_plan else None, context.profile
    last = card.today + timedelta(days=DAYS_AHEAD)
    if card.restriction.flags:
        yield "As the health flag leaves them: it eases or removes workouts while it lasts."
    for span in profile.constraints.away:
        if span.last >= card.today:
            yield f"Away: {_day(span.first)} to {_day(span.last)}"
    for workout in plan.workouts if plan else ():
        if workout.is_open and card.today <= workout.date <= last:
            far = (
                f", about {session_distance_text(workout.distance_km, workout.sport, profile.units, 0)}"
                if workout.distance_km
                else ""
            )
            far += f", {height_text(workout.ascent_m, profile.units)} of climb" if workout.ascent_m else ""
            hard = " (hard)" if workout.hard else ""
            yield f"{_day(workout.date)}: {workout_text(WorkoutLine.of(workout))}{far}{hard}"


def _changes(context: Context) -> Iterable[str]:
    for made in recent_changes(context).changes[:CHANGES_SHOWN]:
        if not made.undone and context.now - made.at <= timedelta(days=DAYS_BACK):
            yield f"Made on {_day(made.at.date())}: {quoted('; '.join(made.change.what))}"
