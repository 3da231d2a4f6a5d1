"""The plan and the training targets, in the words and units that the pages show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from coach.outputs.report.marks import Column, Panel, Table, column_plot
from coach.records.calendar import monday_of, short_date_text, short_day_text
from coach.records.plan import Week
from coach.records.progress import zone_limits
from coach.records.report import Analysis, Planning
from coach.records.units import Units, distance_text, duration_text, height_text, pace_range_text
from coach.records.workout import Workout
from coach.records.zones import Zone

StepsText = Callable[[Workout], str]
STATUS_WORDS = {"completed": "Done", "skipped": "Not done", "adapted": "Adapted"}
PHASE_STYLES = {"base": "zone2", "build": "zone3", "peak": "zone4", "taper": "zone1"}


@dataclass(frozen=True)
class WorkoutCard:
    day: str
    title: str
    size: str
    steps: list[str]
    status: str | None
    hard: bool


@dataclass(frozen=True)
class WeekCard:
    number: int
    start: str
    phase: str
    style: str
    totals: str
    is_now: bool
    workouts: list[WorkoutCard]


def week_cards(planning: Planning, analysis: Analysis, steps_text: StepsText) -> list[WeekCard]:
    units = analysis.profile.units
    return [
        WeekCard(
            number=number,
            start=short_date_text(week.start),
            phase=_phase(week),
            style=PHASE_STYLES[week.phase],
            totals=_totals(_planned(week), units),
            is_now=week.start == monday_of(analysis.today),
            workouts=[_workout_card(workout, steps_text) for workout in week.workouts],
        )
        for number, week in enumerate(planning.plan.weeks, start=1)
    ]


def plan_panel(planning: Planning, analysis: Analysis) -> Panel:
    columns = []
    for number, week in enumerate(planning.plan.weeks, start=1):
        workouts = _planned(week)
        race_h = sum(workout.duration_min for workout in workouts if workout.kind == "race") / 60
        training_h = sum(workout.duration_min for workout in workouts) / 60 - race_h
        parts = [(PHASE_STYLES[week.phase] + " pale" * week.recovery, training_h), ("zone5", race_h)]
        heading = f"Week {number}, from {short_day_text(week.start)} · {_phase(week)}"
        columns.append(Column(str(number), heading, _totals(workouts, analysis.profile.units), parts))
    plot = column_plot(columns, "Week of the plan", "Hours")
    phases = dict.fromkeys(week.phase for week in planning.plan.weeks)
    plot.legend = [(PHASE_STYLES[phase], phase.title()) for phase in phases]
    if any(workout.kind == "race" for workout in planning.plan.workouts):
        plot.legend.append(("zone5", "Event"))
    return Panel("Planned hours", "Paler columns are recovery weeks.", plot, wide=True)


def target_panels(analysis: Analysis) -> list[Panel]:
    zones, profile, panels = analysis.zones, analysis.profile, []
    thresholds = zones.thresholds
    if profile.allowance.effort_only:
        return []

    def basis(name: str, key: str, value: float | None, unit: str) -> str:
        if value is None:
            return "Your own zones."
        return f"{name} {round(value, 1):g}{unit}{', estimated' if key in thresholds.estimated else ''}."

    if profile.runs and zones.paces:
        rows: list[tuple[str, ...]] = [
            (name.title(), pace_range_text(pace.low, pace.high, profile.units)) for name, pace in zones.paces
        ]
        panels.append(
            Panel("Paces", basis("VDOT", "vdot", thresholds.vdot, ""), table=Table(("Run", "Pace"), rows))
        )
    if zones.swim_paces:
        rows = [
            (name.title(), profile.pool.pace_text(each.low, each.high)) for name, each in zones.swim_paces
        ]
        panels.append(Panel("Swim paces", "Threshold is your CSS.", table=Table(("Swim", "Pace"), rows)))
    heart = basis("Threshold heart rate", "lthr", thresholds.lthr, " bpm")
    tables = (
        ("Power", basis("FTP", "ftp", thresholds.ftp, " W"), zones.power_w if profile.rides else (), "W"),
        ("Heart rate, riding", heart, zones.ride_hr if profile.rides else (), "bpm"),
        ("Heart rate, running", heart, zones.run_hr if profile.runs else (), "bpm"),
    )
    return panels + [
        Panel(title, text, table=_zones(table, unit)) for title, text, table, unit in tables if table
    ]


def _zones(table: Sequence[Zone], unit: str) -> Table:
    return Table(
        ("Zone", "Range"), [(f"Z{zone.number} {zone.name}", f"{zone_limits(zone)} {unit}") for zone in table]
    )


def _planned(week: Week) -> list[Workout]:
    return [each for each in week.workouts if each.stays_planned and not each.is_strength]


def _phase(week: Week) -> str:
    return f"{week.phase.title()}, recovery" if week.recovery else week.phase.title()


def _totals(workouts: Sequence[Workout], units: Units) -> str:
    if not workouts:
        return "No training"
    run_km = [workout.distance_km or 0 for workout in workouts if workout.sport == "running"]
    far = [distance_text(sum(run_km), units, 0)] if run_km and all(run_km) else []
    climb_m = sum(workout.ascent_m or 0 for workout in workouts)
    far += [f"{height_text(climb_m, units)} up"] if climb_m else []
    load = f"Load {sum(workout.load for workout in workouts):.0f}"
    return " · ".join([duration_text(sum(workout.duration_min for workout in workouts)), *far, load])


def _workout_card(workout: Workout, steps_text: StepsText) -> WorkoutCard:
    return WorkoutCard(
        day=short_day_text(workout.date).rsplit(" ", 1)[0],
        title=workout.title,
        size=duration_text(workout.duration_min),
        steps=steps_text(workout).splitlines() if workout.is_open else [],
        status=STATUS_WORDS.get(workout.status) if workout.stays_planned else "Called off",
        hard=workout.hard,
    )
