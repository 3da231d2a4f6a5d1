"""A week, planned against done."""

from datetime import date, timedelta

from bot.views.reply import Button, Reply, lines, paragraphs, rows
from bot.views.sessions import session_distance_text, session_name
from coach.records.calendar import date_text, weekday_of
from coach.records.profile import Commitment
from coach.records.schedule import Day, DoneLine, Totals, WeekLine, WeekView, WorkoutLine
from coach.records.units import Units, distance_text, duration_text


def week_card(view: WeekView, units: Units) -> Reply:
    year = "" if view.start.year == view.today.year else f" {view.start.year}"
    heading = f"Week of {date_text(view.start)}{year}" + (f" · {place_text(view.week)}" if view.week else "")
    planned = (
        f"Planned: {totals_text(view.week.planned, units)}"
        if view.week
        else "This week is outside your plan."
    )
    done = f"Done: {totals_text(view.done, units)}" if view.start <= view.today else None
    days = lines(*(_day_line(day, view, units) for day in view.days))
    text = paragraphs(heading, days, lines(planned, done), lines(*view.notes))
    return Reply(text, rows(_buttons(view)), heading=True)


def place_text(week: WeekLine) -> str:
    """`Build, week 6 of 14`."""
    return f"{week.phase.title()}, week {week.number} of {week.of}" + (" (recovery)" if week.recovery else "")


def totals_text(totals: Totals, units: Units) -> str:
    if not totals.duration_min:
        return "no runs or rides"
    distance = f", {distance_text(totals.run_km, units, 0)} running" if totals.run_km else ""
    return f"{duration_text(totals.duration_min)}{distance}, Load {totals.load:.0f}"


def workout_text(workout: WorkoutLine) -> str:
    return f"{workout.title}, {duration_text(workout.duration_min)}"


def commitment_text(commitment: Commitment) -> str:
    return f"{session_name(commitment.sport)}, {duration_text(commitment.duration_min)}"


def done_text(done: DoneLine, units: Units) -> str:
    name = done.completes.title if done.completes else session_name(done.sport)
    distance = f", {session_distance_text(done.distance_km, done.sport, units)}" if done.distance_km else ""
    differs = done.completes and round(done.completes.duration_min) != round(done.duration_min)
    planned = f" (planned {duration_text(done.completes.duration_min)})" if done.completes and differs else ""
    return f"✓ {name}, {duration_text(done.duration_min)}{distance}{planned}"


def _day_line(day: Day, view: WeekView, units: Units) -> str:
    today, free = view.today, "Rest" if view.week else "-"
    parts = [done_text(done, units) for done in day.done]
    parts += [_planned_text(workout, today) for workout in day.workouts]
    parts += [commitment_text(commitment) for commitment in day.commitments]
    name = f"{weekday_of(day.date)[:3].title()} {day.date.day}" + (" (today)" if day.date == today else "")
    return f"{name}: {' + '.join(parts) or ('Away' if day.away else free)}"


def _planned_text(workout: WorkoutLine, today: date) -> str:
    if workout.status != "skipped":
        return workout_text(workout) + (" (changed)" if workout.status == "adapted" else "")
    if workout.date < today:
        return f"✗ {workout_text(workout)}, not done"
    return f"Rest (was {workout_text(workout)})"


def _buttons(view: WeekView) -> list[Button]:
    buttons = [Button("‹ Earlier", f"/week {view.start - timedelta(weeks=1)}")]
    if view.week is None or view.week.number < view.week.of:
        buttons.append(Button("Later ›", f"/week {view.start + timedelta(weeks=1)}"))
    buttons.append(Button("Whole plan", "/plan"))
    ahead = [day.date for day in view.days if day.date >= view.today and day.workouts]
    return buttons + [Button(f"{weekday_of(day)[:3].title()} {day.day}", f"/today {day}") for day in ahead]
