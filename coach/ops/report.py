"""A report: the work of each phase, which is the same with or without a model, and its pages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from coach.athlete.context import Athlete, Context, NoProfileError
from coach.athlete.health import active_flags, is_as_planned
from coach.athlete.history import history_of, unreadable_activities
from coach.athlete.intake.placing import open_pairs
from coach.athlete.new_plans import make_plan
from coach.athlete.races import races_ahead
from coach.athlete.reports.curves import Progress, curves_of
from coach.athlete.reports.data_import import import_once
from coach.athlete.reports.periods import choose_period
from coach.athlete.schedule import current_plan
from coach.ops import operation
from coach.ops.progress import PeriodWords
from coach.planning.adaptation.expected import loads_ahead
from coach.records.base import CoachError, Record
from coach.records.connections import GARMIN_CREDIT
from coach.records.profile import Profile
from coach.records.progress import Period
from coach.records.report import Advice, Analysis, Planning, Preparation, Report
from coach.records.units import count_text
from coach.records.workout import Workout
from coach.training.history import History

DEFAULT_PERIOD = "6 months"
SHORTEST_PERIOD_DAYS, LONGEST_PERIOD_DAYS = 14, 740
THRESHOLD_NAMES = {
    "max_hr": "maximum heart rate",
    "lthr": "threshold heart rate",
    "ftp": "FTP",
    "vdot": "VDOT",
}


class ReportRequest(Record):
    period: PeriodWords = DEFAULT_PERIOD


class StepsText(Protocol):
    def __call__(self, workout: Workout, profile: Profile) -> str: ...


def prepare(
    context: Context, import_cautions: Sequence[str], progress: Progress | None = None
) -> Preparation:
    """Brings the curves cache up to date, and describes the history."""
    history = history_of(context)
    sessions = history.sessions
    curves_of(context, sessions, progress)
    return Preparation(
        span=Period(first=sessions[0].date, last=sessions[-1].date) if sessions else None,
        activities=len(sessions),
        sports=dict(Counter(session.sport for session in sessions).most_common()),
        with_streams=sum(session.activity.streams is not None for session in sessions),
        with_hr=sum(bool(session.activity.avg_hr) for session in sessions),
        with_power=sum(bool(each.activity.avg_power_w) for each in sessions if each.sport == "cycling"),
        load_methods=dict(Counter(session.load_method for session in sessions).most_common()),
        cautions=(*import_cautions, *_cautions(context, history)),
        credit=GARMIN_CREDIT if any(session.activity.garmin_credit for session in sessions) else None,
    )


def report_periods(context: Context, words: str) -> tuple[Period, Period]:
    """The period to report on, and the one before it."""
    history = history_of(context)
    chosen, now = choose_period(history, words), choose_period(history, "today").period.last
    if chosen.period.last != now or not SHORTEST_PERIOD_DAYS <= chosen.period.days <= LONGEST_PERIOD_DAYS:
        raise CoachError(
            "A report covers from two weeks to two years, up to your latest training. "
            "Try 3 months, this year or since March."
        )
    # As many days just before it, so that totals and weekly means tell the same story.
    return chosen.period, choose_period(history, f"{chosen.period.days} days").before


def analyse(context: Context, period_words: str = DEFAULT_PERIOD) -> Analysis:
    from coach.training.progress import analysis

    history, periods = history_of(context), report_periods(context, period_words)
    flags = [flag.label for flag in active_flags(context)]
    curves = curves_of(context, history.sessions)
    current, as_planned = current_plan(context), is_as_planned(context, context.today)
    return analysis.analyse(history, curves, context.profile, periods, current, flags, as_planned=as_planned)


def plan(context: Context, *, renew: bool = False) -> Planning:
    """The active plan. One is made and kept only when there is none, or on `renew`."""
    from coach.athlete.racers import plan_of

    active = None if renew else current_plan(context)
    shown, history = active or make_plan(context), history_of(context)
    loads = loads_ahead(shown, context.profile, history.today)
    last = max(loads, default=None)
    notes = []
    if last is None:
        notes.append(
            "This plan has no workouts left. Set a new goal with /goal, or run `coachline plan new`."
        )
    elif shown.goal != context.profile.goal:
        notes.append("Your goal has changed since this plan was made. Run `coachline plan new` to follow it.")
    race = max(races_ahead(context), key=lambda each: each.kind == "goal", default=None)
    return Planning(
        plan=shown,
        projection=tuple(history.project(loads, last)) if last else (),
        notes=tuple(notes),
        race=plan_of(context, race) if race else None,
    )


def _cautions(context: Context, history: History) -> Iterator[str]:
    counts = {
        "Cut short, and counted as far as recorded": sum(each.activity.partial for each in history.sessions),
        "Possibly counted twice, until you settle it with /duplicates": len(open_pairs(context)),
        "Dated after today, and left out": len(history.future),
        "Stored but unreadable, and left out (see `coachline doctor`)": len(unreadable_activities(context)),
    }
    yield from (f"{what}: {count_text(n, 'activity', 'activities')}." for what, n in counts.items() if n)
    if history.hidden_days:
        days = count_text(len(history.hidden_days), "day")
        yield f"A service withheld {days} of training, so fitness uses an estimate there."
    if estimated := [name for key, name in THRESHOLD_NAMES.items() if key in history.thresholds.estimated]:
        yield f"Estimated: {', '.join(estimated)}. Zones and loads that rest on this are approximate."


@operation("read", frozenset({"chat"}))
def request_report(context: Context, request: ReportRequest) -> ReportRequest:
    """Get a full report: findings, charts and your plan"""
    if not context.has_profile:
        raise NoProfileError
    report_periods(context, request.period)
    return request


def require_data_path(path: Path) -> None:
    if not path.exists():
        raise CoachError(f"{path} does not exist. Correct raw_training_data_path in the profile file.")


def begin_report(
    athlete: Athlete, period_words: str, data_path: Path | None, progress: Progress
) -> tuple[str, ...]:
    """Import the profile file's data, if it has changed, and check the period. Returns what was left out."""
    cautions: tuple[str, ...] = ()
    if data_path:
        require_data_path(data_path)
        cautions = import_once(athlete, data_path, progress)
    athlete.transact(lambda context: report_periods(context, period_words))
    return cautions


def advise(analysis: Analysis, planning: Planning | None) -> Advice:
    """The findings, and the steps to take next."""
    from coach.training.progress.analysis import advice_of

    return advice_of(analysis, planning)


def separate_pages(report: Report, steps_text: StepsText) -> dict[str, str]:
    """The HTML of each page by its file name."""
    from coach.outputs.report.pages import render_pages

    return render_pages(report, partial(steps_text, profile=report.analysis.profile))


def single_page(report: Report, steps_text: StepsText) -> str:
    from coach.outputs.report.pages import render_joined

    return render_joined(report, partial(steps_text, profile=report.analysis.profile))
