"""What the model is told at the start of every turn. Each part has a cap, so history does not grow it."""

from collections.abc import Iterable
from datetime import date, timedelta

from bot.agent.prompt import clipped, quoted
from bot.core.formatting import IN_THE_GOAL_LINE, activity_text, readiness_line, workout_text
from bot.core.proposals import proposal_text
from bot.core.registry import card_of
from bot.core.reply import lines, paragraphs
from coach.athlete.context import Context
from coach.language.answers.topics import TOPICS
from coach.ops.activities import recent_activities
from coach.ops.memories import list_memories
from coach.ops.plan import advised_plan
from coach.ops.status import status
from coach.ops.today import today
from coach.ops.undo import recent_changes
from coach.records.calendar import day_text, days_between, monday_of, sunday_of, weekday_of
from coach.records.condition_text import rules_for_a_model
from coach.records.health import Restriction
from coach.records.profile import Profile
from coach.records.profile_text import label_of, value_text
from coach.records.schedule import DayCard, WhichDay, WorkoutLine
from coach.records.units import distance_text
from coach.records.wording import sentence

DAYS_BACK, DAYS_AHEAD = 7, 10
CHANGES_SHOWN = 2
LONGEST_NAME = 40
# In characters.
PROFILE_ROOM, MEMORY_ROOM, PART_ROOM, PROPOSAL_ROOM = 1400, 1400, 1100, 500
NOT_FOR_COACHING = ("push_time", "push_days", "nudge", "pause", "multipliers", "zones", "clashes")
FOR_RUNNERS = ("long_run_limit", "targets")
OWN_WORDS = ("name", "background", "injuries", "goal", "races", "sports", "main_sport", "other_sports")
PARTS_OF_DAY = ((18, "evening"), (12, "afternoon"), (5, "morning"), (0, "night"))


def briefing_of(context: Context) -> str:
    return paragraphs(
        "# Briefing",
        calendar_of(context),
        _the_days_facts(context),
        _part("Plan changes of the last week", _changes(context), PROPOSAL_ROOM),
    )


def _the_days_facts(context: Context) -> str:
    profile, card = context.profile, today(context, WhichDay())
    pending = (quoted(proposal_text(proposal), PROPOSAL_ROOM) for proposal in reversed(card.pending))
    return paragraphs(
        _part("Athlete", profile_lines(profile), PROFILE_ROOM),
        _part("Health", [*_health(card.restriction), *rules_for_a_model(profile)]),
        _part("Remembered", _memories(context), MEMORY_ROOM),
        _part("Metrics", _metrics(context)),
        _part(f"Done in the last {DAYS_BACK} days", _recent(context)),
        _part("Today's card", card_of(today, card, context).text.splitlines()),
        _part(f"Planned for the next {DAYS_AHEAD} days", _upcoming(context, card)),
        _part("Awaiting the athlete's tap", pending, PROPOSAL_ROOM + 100),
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
    left_out = (*IN_THE_GOAL_LINE, *NOT_FOR_COACHING, *(() if profile.runs else FOR_RUNNERS))
    shown = [topic for topic in topics if topic not in left_out]
    shown.sort(key=lambda topic: (TOPICS[topic].group not in ("goal", "limits"), topic == "background"))
    values = {topic: value for topic in shown if (value := value_text(topic, profile))}
    found = [
        f"{label_of(topic)}: {quoted(value) if topic in OWN_WORDS else clipped(value, PROPOSAL_ROOM)}"
        for topic, value in values.items()
    ]
    return [*found, *(f"Goal in their words: {quoted(goal)}" for goal in profile.goals[:2])]


def _part(heading: str, entries: Iterable[str], room: int = PART_ROOM) -> str:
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


def _health(restriction: Restriction) -> list[str]:
    flags = [f"Active flag: {flag.label}." for flag in restriction.flags]
    allowed = {"rest": "No training today.", "easy_only": "Easy training only.", "none": ""}[
        restriction.level
    ]
    return [
        *flags,
        allowed,
        sentence(restriction.reason) or "",
        "The athlete chose to train today despite this." if restriction.overridden else "",
        "They should see a doctor." if restriction.see_a_doctor else "",
    ]


def _metrics(context: Context) -> list[str]:
    """Readiness is left to today's card, which words it for the workout in hand."""
    result = status(context)
    _, *shown = card_of(status, result, context).text.splitlines()
    readiness = readiness_line(result.readiness)
    return [line for line in shown if not (readiness and line.startswith(readiness))]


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
    for span in profile.constraints.away:
        if span.last >= card.today:
            yield f"Away: {_day(span.first)} to {_day(span.last)}"
    for workout in plan.workouts if plan else ():
        if workout.is_open and card.today <= workout.date <= last:
            far = (
                f", about {distance_text(workout.distance_km, profile.units, 0)}"
                if workout.distance_km
                else ""
            )
            hard = " (hard)" if workout.hard else ""
            yield f"{_day(workout.date)}: {workout_text(WorkoutLine.of(workout))}{far}{hard}"


def _changes(context: Context) -> Iterable[str]:
    for made in recent_changes(context).changes[:CHANGES_SHOWN]:
        if not made.undone and context.now - made.at <= timedelta(days=DAYS_BACK):
            yield f"Made on {_day(made.at.date())}: {quoted('; '.join(made.change.what))}"
