"""/status: each metric with its band, meaning and trend, and the past seven days."""

from bot.core.formatting import (
    INPUT_NAMES,
    THRESHOLD_NAMES,
    doubted_count_text,
    log_example,
    readiness_line,
    readiness_reason,
)
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from coach.athlete.context import Context
from coach.ops.status import DataQuality, Status, fitness_chart, status
from coach.records.calendar import date_text, day_text
from coach.records.connections import GARMIN_CREDIT
from coach.records.metrics import (
    BASELINE_DAYS,
    CHRONIC_DAYS,
    FITNESS_DAYS,
    HIGH_MONOTONY,
    TARGET_LOW_SHARE,
    FormBand,
    IntensitySplit,
    RatioBand,
    WeekSummary,
)
from coach.records.profile import Profile
from coach.records.units import Units, count_text, distance_text, duration_text

# A week this close to the target is on it: zones are not that exact.
SPLIT_TOLERANCE = 0.05
FORM_MEANINGS: dict[FormBand, str] = {
    "overreached": "Fatigue is far ahead of fitness: take some easy days.",
    "productive": "Tired in the way that builds fitness.",
    "neutral": "Training and recovery are in balance.",
    "fresh": "Rested, and ready for hard work.",
    "race_ready": "Well rested: a good state to race in.",
    "detraining": "Rested for so long that fitness is slipping.",
}
RATIO_MEANINGS: dict[RatioBand, str] = {
    "low": "The last 7 days were lighter than your last month.",
    "normal": "The last 7 days are in line with your last month.",
    "caution": "The last 7 days were well above your last month: add no more.",
    "spike": "The last 7 days were far above your last month: ease off.",
}
# Fatigue has no scale of its own; it is read against the athlete's fitness.
FATIGUE_LOW, FATIGUE_HIGH = 0.8, 1.2
RAISED = ("caution", "spike")
COMEBACK = "Not a heavy week for you, but a big step up from a light month."
PLANNED_STEP = "Your plan asked for this load. If you feel worn out, tell me with /checkin."
NO_HISTORY = (
    "I have no training of yours yet, so no fitness, fatigue or form. "
    "Send me an activity file or an export, or log a session: "
)


def week_lines(status: Status, profile: Profile) -> str:
    week, before = status.last_7_days, status.previous_7_days
    totals = f"Last 7 days: {_totals(week, profile.units)}"
    if before.load and profile.detail != "brief":
        totals += f" ({before.load:.0f} the 7 before)" if week.sessions else ""
    return lines(
        f"{totals}.", _split(status, profile), _load_pattern(week) if profile.detail == "full" else None
    )


def _totals(week: WeekSummary, units: Units) -> str:
    if not week.sessions:
        return "nothing recorded"
    parts = [
        f"{count_text(week.sessions, 'session')} ({week.hard_sessions or 'none'} hard)",
        duration_text(week.duration_min),
        f"{distance_text(week.run_km, units)} run" if week.run_km else None,
        f"{distance_text(week.ride_km, units)} ridden" if week.ride_km else None,
        f"load {week.load:.0f}",
    ]
    return ", ".join(part for part in parts if part)


def _split(status: Status, profile: Profile) -> str | None:
    split, month = status.last_7_days.split, status.split_28_days
    if split.low_share is None:
        return None
    low, moderate, high = _percentages(split)
    of_what = " of runs and rides" if status.last_7_days.duration_min > split.total_min + 1 else ""
    line = f"Intensity{of_what}: {low}% low, {moderate}% moderate, {high}% high"
    if month.total_min > split.total_min:
        line += f" ({_percentages(month)[0]}% low over 4 weeks)"
    if profile.detail == "brief":
        return f"{line}."
    target = f"{TARGET_LOW_SHARE:.0%}"
    if split.low_share >= TARGET_LOW_SHARE - SPLIT_TOLERANCE:
        return f"{line}. Good: the aim is about {target} low."
    if (month.low_share or 0) >= TARGET_LOW_SHARE - SPLIT_TOLERANCE:
        return f"{line}. A harder week than usual; the aim is about {target} low."
    return f"{line}. The aim is about {target} low, so keep your easy days truly easy."


def _percentages(split: IntensitySplit) -> tuple[int, int, int]:
    """Rounded along the running total, so that they add up to 100."""
    low = round(100 * split.low_min / split.total_min)
    not_high = round(100 * (split.low_min + split.moderate_min) / split.total_min)
    return low, not_high - low, 100 - not_high


def _load_pattern(week: WeekSummary) -> str | None:
    if week.monotony is None:
        return None
    verdict = (
        "your days are much alike, so vary them" if week.monotony > HIGH_MONOTONY else "your days vary well"
    )
    return lines(
        f"Leg load {week.leg_load:.0f}: how much of that fell on your legs.",
        f"Monotony {week.monotony:.1f}: {verdict}. Strain {week.strain:,.0f} is load times monotony.",
    )


def status_card(status: Status, context: Context) -> Reply:
    profile = context.profile_or_default
    text = paragraphs(
        lines(f"Status · {day_text(status.date)}", GARMIN_CREDIT if status.data.by_garmin else None),
        lines(*(f"Health flag: {flag.label}." for flag in status.flags), *_data_warnings(status)),
        _readiness(status, profile),
        NO_HISTORY + log_example(profile.units) if status.fitness is None else _metrics(status, profile),
        None if status.fitness is None else week_lines(status, profile),
        _estimates(status.data) if profile.detail != "brief" else None,
    )
    return Reply(text, rows([Button("Today", "/today"), Button("Check in", "/checkin")]), heading=True)


def _data_warnings(status: Status) -> list[str]:
    data, warnings = status.data, []
    if data.stale and data.latest_activity:
        year = "" if data.latest_activity.year == status.date.year else f" {data.latest_activity.year}"
        warnings.append(
            f"Your newest activity is {(status.date - data.latest_activity).days:,} days old "
            f"({date_text(data.latest_activity)}{year}). These numbers count the days since as rest; "
            "if you trained, send the files or /log it."
        )
    elif data.days_of_history and not data.baseline_established:
        warnings.append(
            f"I have {count_text(data.days_of_history, 'day')} of your training and need {BASELINE_DAYS} "
            "for a baseline, so these numbers are provisional."
        )
    if data.hidden_days:
        warnings.append(
            f"A connected service withheld your training on {count_text(data.hidden_days, 'recent day')}. "
            "I estimated that load from your usual sessions; send the files for the real one."
        )
    if data.dated_after_today:
        warnings.append(
            f"Not counted: {count_text(data.dated_after_today, 'activity', 'activities')} dated after today."
        )
    if doubted := doubted_count_text(data.doubted):
        warnings.append(doubted)
    if data.unreadable_files:
        warnings.append(
            f"Not counted: {count_text(data.unreadable_files, 'activity file')} that I cannot read."
        )
    return [*warnings, *data.problems]


def _readiness(status: Status, profile: Profile) -> str | None:
    readiness = status.readiness
    line = readiness_line(readiness)
    if line is None or profile.detail == "brief":
        return line
    if status.readiness_yesterday is not None:
        level = status.readiness_yesterday == readiness.score
        line += " The same as yesterday." if level else f" Yesterday it was {status.readiness_yesterday:.0f}."
    parts = ", ".join(f"{INPUT_NAMES[name]} {score:.0f}" for name, score in readiness.inputs.items())
    from_load_alone = readiness.inputs.keys() == {"form", "recent_load"} and readiness.limited_by != "health"
    return lines(
        line,
        "That was before today's training." if status.data.latest_activity == status.date else None,
        readiness_reason(readiness),
        "That is from your load alone; /checkin adds how you feel." if from_load_alone else None,
        f"Confidence {readiness.confidence}. Out of 100: {parts}."
        if profile.detail == "full" and parts
        else None,
    )


def _metrics(status: Status, profile: Profile) -> str:
    explained = (_fitness(status), _fatigue(status), _form(status), _ratio(status))
    if profile.detail == "brief":
        return lines(*(headline for headline, _ in explained))
    return lines(*(f"{headline} {meaning}" for headline, meaning in explained))


def _fitness(status: Status) -> tuple[str, str]:
    headline = _headline(f"Fitness {status.fitness:.0f}", status.bands.fitness or "provisional")
    trend = _trend(status.fitness, status.week_ago.fitness)
    return f"{headline}{trend}.", f"Your daily load over about {FITNESS_DAYS // 7} weeks."


def _fatigue(status: Status) -> tuple[str, str]:
    fatigue, fitness = status.fatigue or 0, status.fitness or 0
    band = (
        "high" if fatigue > FATIGUE_HIGH * fitness else "low" if fatigue <= FATIGUE_LOW * fitness else "usual"
    )
    sure = status.data.baseline_established and not status.data.stale
    headline = _headline(f"Fatigue {fatigue:.0f}", f"{band} for you" if sure else "provisional")
    return f"{headline}{_trend(fatigue, status.week_ago.fatigue)}.", "Your daily load over about a week."


def _form(status: Status) -> tuple[str, str]:
    value, band = round(status.form or 0), status.bands.form
    headline = _headline(f"Form {value:+d}" if value else "Form 0", band or "uncertain")
    meaning = FORM_MEANINGS[band] if band else "I know too little of your recent training to read it."
    if status.flags and band not in (None, "overreached"):
        meaning = "It reflects load only; your health comes first."
    elif band == "overreached" and status.heavy_as_planned:
        headline, meaning = _headline(f"Form {value:+d}", "a heavy block"), PLANNED_STEP
    elif band not in (None, "overreached") and status.readiness.band in ("easy_only", "rest"):
        is_jump = status.readiness.limited_by == "load_ratio"
        meaning = "It does not show the jump in load." if is_jump else "Today, go by your readiness."
    return f"{headline}{_trend(status.form, status.week_ago.form)}.", meaning


def _ratio(status: Status) -> tuple[str, str]:
    if status.acwr is None or status.bands.acwr is None:
        too_new = status.data.days_of_history < CHRONIC_DAYS
        need = f"{CHRONIC_DAYS} days of history" if too_new else "more training in the last month"
        return "Load ratio: not known yet.", f"It needs {need}."
    before = "" if status.week_ago.acwr is None else f", {status.week_ago.acwr:.2f} a week ago"
    band, to_usual = status.bands.acwr, status.bands.spike_ratio
    word, meaning = str(band), RATIO_MEANINGS[band]
    if band in RAISED and to_usual not in RAISED:
        word, meaning = "after a light month", COMEBACK
    elif band in RAISED and status.heavy_as_planned:
        word, meaning = "as planned", PLANNED_STEP
    elif band in RAISED and to_usual:
        word, meaning = to_usual, RATIO_MEANINGS[to_usual]
    return f"{_headline(f'Load ratio {status.acwr:.2f}', word)}{before}.", meaning


def _headline(value: str, band: str) -> str:
    return f"{value} ({band.replace('_', ' ')})"


def _trend(now: float | None, before: float | None) -> str:
    if now is None or before is None:
        return ""
    change = round(now) - round(before)
    return (
        f", {'up' if change > 0 else 'down'} {abs(change)} in a week" if change else ", level with a week ago"
    )


def _estimates(data: DataQuality) -> str | None:
    names = ", ".join(THRESHOLD_NAMES[name] for name in data.estimated)
    return f"Estimated, and used for some loads: {names}. Set yours in /profile." if names else None


feature(
    status,
    status_card,
    chat=ChatCommand("status", "Progress", 1, chart=lambda _, context: fitness_chart(context)),
    cli=CliCommand("status"),
)
