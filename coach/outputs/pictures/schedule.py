"""Planned against done: the whole plan by week, and one week by day."""

from collections.abc import Mapping, Sequence
from datetime import date

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from coach.outputs.pictures.canvas import BLUE, GREEN, GREY, INK, ORANGE, PALE, RED, SKY, png
from coach.records.calendar import short_date_text, weekday_of
from coach.records.plan import Plan, Week
from coach.records.session import Session
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import Workout

PHASE_COLOURS = {"Base": SKY, "Build": BLUE, "Peak": RED, "Taper": GREEN, "Recovery": PALE}
WEEK_LABELS = 8


def plan_picture(plan: Plan, done_hours: Mapping[date, float]) -> bytes:
    """`done_hours` holds the weeks that have begun, by their Monday."""

    def draw(panels: Sequence[Axes]) -> None:
        [panel] = panels
        numbered = list(enumerate(plan.weeks, start=1))
        for name, colour in PHASE_COLOURS.items():
            if bars := {number: _training_hours(week) for number, week in numbered if _kind(week) == name}:
                panel.bar(list(bars), list(bars.values()), color=colour, label=name)
        if done := {
            number: done_hours[week.start] for number, week in numbered if done_hours.get(week.start)
        }:
            panel.plot(list(done), list(done.values()), "o", color=INK, markersize=5, label="Done")
        lift = max(map(_training_hours, plan.weeks)) * 0.07
        races = {number: _training_hours(week) + lift for number, week in numbered if _has_race(week)}
        if races:
            panel.plot(list(races), list(races.values()), "*", color=ORANGE, markersize=13, label="Race")
        panel.set_xticks(range(1, len(numbered) + 1, -(-len(numbered) // WEEK_LABELS)))
        panel.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        panel.set_xlabel(f"Week, from {short_date_text(plan.weeks[0].start)}")
        panel.set_ylabel("Hours of training")

    return png("Your plan", draw)


def week_picture(days: Sequence[date], planned: Sequence[Workout], done: Sequence[Session]) -> bytes:
    def minutes(training: Sequence[Workout | Session]) -> list[float]:
        return [sum(each.duration_min for each in training if each.date == day) for day in days]

    def draw(panels: Sequence[Axes]) -> None:
        [panel] = panels
        at = range(len(days))
        panel.bar(at, minutes(planned), 0.8, color=PALE, label="Planned")
        coached = [each for each in done if each.sport in PLANNED_SPORTS]
        groups = (
            ("Done", BLUE, [each for each in coached if not each.hard]),
            ("Done, hard", RED, [each for each in coached if each.hard]),
            ("Other", GREY, [each for each in done if each not in coached]),
        )
        stacked = [0.0] * len(days)
        for label, colour, sessions in groups:
            if sessions:
                panel.bar(at, minutes(sessions), 0.42, bottom=stacked, color=colour, label=label)
                stacked = [below + added for below, added in zip(stacked, minutes(sessions), strict=True)]
        panel.set_xticks(at, [f"{weekday_of(day)[:3].title()}\n{day.day}" for day in days])
        panel.set_ylim(0, 1.05 * max(*stacked, *minutes(planned)))
        panel.set_ylabel("Minutes")

    return png(f"Week of {short_date_text(days[0])}", draw)


def _kind(week: Week) -> str:
    return "Recovery" if week.recovery and week.phase != "taper" else week.phase.title()


def _training_hours(week: Week) -> float:
    return sum(workout.duration_min for workout in week.workouts if workout.kind != "race") / 60


def _has_race(week: Week) -> bool:
    return any(workout.kind == "race" for workout in week.workouts)
