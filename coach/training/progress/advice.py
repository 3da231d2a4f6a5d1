"""A report's summary, its findings in order of urgency, and three things to do next."""

from collections.abc import Callable, Iterator

from coach.records.calendar import day_text
from coach.records.report import Advice, Analysis, Finding, NextStep, Planning
from coach.records.sports import DOING
from coach.records.units import count_text, distance_text, duration_text
from coach.training.progress import habit_findings as habits
from coach.training.progress import result_findings as results

STEPS = 3
# Among findings of one tone, this is the order, and so also the order of the things to do.
RULES: tuple[Callable[[Analysis], Finding | None], ...] = (
    *(habits.health, habits.overload, habits.missing_data, habits.goal_sport, habits.easy_pace),
    *(habits.intensity, habits.compliance, results.fitness, habits.consistency, results.run_bests),
    *(results.threshold_power, results.target_time, habits.volume, habits.sameness),
    *(results.decoupling, results.efficiency),
)
TONES = ("act", "good", "note")
STANDING_STEPS = (
    NextStep(
        title="Check in each morning", text="Three taps in /checkin let the day's advice follow how you feel."
    ),
    NextStep(
        title="Rate each session",
        text="Your own effort rating makes load truer wherever sensors are missing.",
    ),
    NextStep(
        title="Look again in four weeks", text="That is long enough for fitness and efficiency to move."
    ),
)


def advice_of(analysis: Analysis, planning: Planning | None) -> Advice:
    found = (finding for rule in RULES if (finding := rule(analysis)))
    findings = sorted(found, key=lambda finding: TONES.index(finding.tone))
    steps = [finding.step for finding in findings if finding.step]
    steps += [*_from_profile(analysis), *_from_plan(analysis, planning), *STANDING_STEPS]
    if analysis.health_flags or habits.overload(analysis):
        steps = [step for step in steps if not step.adds_work]
    return Advice(summary=_summary(analysis), findings=tuple(findings), steps=tuple(steps[:STEPS]))


def _summary(analysis: Analysis) -> str:
    totals, units = analysis.comparison.current, analysis.profile.units
    if not totals.sessions:
        return "No training is on record yet, so this report starts from your profile."
    sessions = count_text(totals.sessions, "session")
    text = f"From {totals.period.text} you trained for {duration_text(totals.duration_min)} in {sessions}"
    far = [
        f"{distance_text(volume.distance_km, units, 0)} of {DOING[sport]}"
        for sport, volume in totals.sports.items()
        if sport in DOING and volume.distance_km
    ]
    return f"{text}, with {' and '.join(far)}." if far else f"{text}."


def _from_profile(analysis: Analysis) -> Iterator[NextStep]:
    thresholds = analysis.zones.thresholds
    if analysis.main_sport == "running" and not thresholds.vdot:
        yield NextStep(
            title="Add a recent race", text="One result in /profile gives you paces and predictions."
        )
    if analysis.main_sport == "cycling" and not thresholds.ftp and not results.threshold_power(analysis):
        yield NextStep(
            title="Add your FTP", text="With it in /profile, your rides get power targets and zones."
        )


def _from_plan(analysis: Analysis, planning: Planning | None) -> Iterator[NextStep]:
    workouts = planning.plan.workouts if planning else []
    ahead = [workout for workout in workouts if workout.is_open and workout.date >= analysis.today]
    hard = next((workout for workout in ahead if workout.hard), None)
    long = next((workout for workout in ahead if workout.kind == "long" and workout is not hard), None)
    for workout in sorted(filter(None, (hard, long)), key=lambda each: each.date) or ahead[:1]:
        purpose = workout.purpose[:1].upper() + workout.purpose[1:]
        text = f"{duration_text(workout.duration_min)}. {purpose}"
        yield NextStep(title=f"{workout.title} on {day_text(workout.date)}", text=text, adds_work=True)
