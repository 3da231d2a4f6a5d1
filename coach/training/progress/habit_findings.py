"""Findings about how the athlete trains: load, volume, regularity and intensity. Limits are heuristics."""

from coach.records.calendar import dated_text
from coach.records.metrics import FORM_OVERREACHED, HIGH_MONOTONY, TARGET_LOW_SHARE
from coach.records.report import Analysis, Finding, NextStep
from coach.records.sports import DOING, PLANNED_SPORTS
from coach.records.units import (
    count_text,
    distance_unit,
    duration_text,
    km_per_unit,
    pace_range_text,
    pace_text,
)
from coach.training.fitness import RATIO_CAUTION
from coach.training.history import STALE_AFTER_DAYS
from coach.training.progress.totals import change_pct
from coach.training.thresholds import intensity_bounds

NOTABLE_CHANGE_PCT = 10
FEWEST_WEEKS, STEADY_SHARE_OF_WEEKS, LONG_BREAK_DAYS = 4, 0.85, 14
LEAST_MINUTES_FOR_A_SPLIT, ENOUGH_EASY_PCT = 300, 72
NOTABLY_FAST_S_PER_KM = 5
FEWEST_PLANNED, GOOD_COMPLIANCE_PCT = 4, 80
LEAST_GOAL_SPORT_PCT = 35


def health(analysis: Analysis) -> Finding | None:
    if not analysis.health_flags:
        return None
    step = NextStep(
        title="Get well first", text="Follow /today, and send /recovered once you are well again."
    )
    text = f"On record now: {', '.join(analysis.health_flags)}. That comes before anything in this report."
    return Finding(tone="act", title="Your health comes first", text=text, step=step)


def missing_data(analysis: Analysis) -> Finding | None:
    how = "Import an export from Strava or Garmin, send files in chat, or /connect a service."
    if analysis.latest is None:
        text = "With no activities, the plan rests on what your profile says."
        step = NextStep(title="Bring in your history", text=how)
        return Finding(tone="act", title="There is no training on record yet", text=text, step=step)
    days = (analysis.today - analysis.latest).days
    if days <= STALE_AFTER_DAYS:
        return None
    text = (
        f"Your newest activity is from {dated_text(analysis.latest)}, {days:,} days ago. "
        "Missing sessions look like rest, so nothing here says how fresh you are today."
    )
    step = NextStep(title="Bring your log up to date", text=f"{how} If you took a break, start back gently.")
    return Finding(tone="act", title="Recent training is missing", text=text, step=step)


def overload(analysis: Analysis) -> Finding | None:
    if analysis.lacks_data or analysis.as_planned or not analysis.days:
        return None
    now = analysis.days[-1]
    if now.form < FORM_OVERREACHED:
        text = f"Form is {now.form:.0f}. Under {FORM_OVERREACHED}, fatigue is outrunning recovery."
    elif now.spike_ratio and now.spike_ratio > RATIO_CAUTION:
        text = f"Your last 7 days carried {now.spike_ratio:.2f} times the load that you are used to."
    else:
        return None
    step = NextStep(
        title="Take two or three easy days",
        text="Leave out hard work while your body catches up. /status shows when it has.",
    )
    return Finding(tone="act", title="Load has risen quickly", text=text, step=step)


def goal_sport(analysis: Analysis) -> Finding | None:
    totals, sport = analysis.comparison.current, analysis.main_sport
    if analysis.profile.goal.type == "general_fitness" or totals.duration_min < LEAST_MINUTES_FOR_A_SPLIT:
        return None
    if analysis.profile.primary_sport not in PLANNED_SPORTS:
        # Someone who put climbing first has already chosen how to share their time.
        return None
    minutes = totals.sports[sport].duration_min if sport in totals.sports else 0
    if (share_pct := 100 * minutes / totals.duration_min) >= LEAST_GOAL_SPORT_PCT:
        return None
    doing = DOING[sport]
    text = (
        f"Only {duration_text(minutes)} of your {duration_text(totals.duration_min)} was {doing} "
        f"({share_pct:.0f}%). Aerobic fitness carries over from other sports, but only in part."
    )
    advice = f"Let short, easy {doing} replace other sessions before you make any of it long."
    step = NextStep(title=f"Shift time to {doing}", text=advice, adds_work=True)
    return Finding(tone="act", title=f"Your goal needs more {doing}", text=text, step=step)


def easy_pace(analysis: Analysis) -> Finding | None:
    found, units = analysis.easy_pace, analysis.profile.units
    if found is None:
        return None
    easy = pace_range_text(found.easy.low, found.easy.high, units)
    runs = f"Over {found.weeks} weeks, {count_text(found.runs, 'run')} that were not hard sessions"
    lead = f"{runs} averaged {pace_text(found.pace_s_per_km, units)}"
    faster_s = found.easy.low - found.pace_s_per_km
    if faster_s < NOTABLY_FAST_S_PER_KM:
        return Finding(tone="good", title="Easy runs are easy", text=f"{lead}; your easy range is {easy}.")
    gap = f"{faster_s * km_per_unit(units):.0f} s/{distance_unit(units)}"
    step = NextStep(
        title="Slow your easy runs", text=f"Hold them to {easy}, slow enough to talk in sentences."
    )
    text = f"{lead}, {gap} faster than your easy range of {easy}."
    return Finding(tone="act", title="Easy runs are too fast", text=text, step=step)


def intensity(analysis: Analysis) -> Finding | None:
    split, easy_pct = analysis.intensity.split, analysis.intensity.easy_pct
    if easy_pct is None or split.total_min < LEAST_MINUTES_FOR_A_SPLIT:
        return None
    moderate, hard = (100 * minutes / split.total_min for minutes in (split.moderate_min, split.high_min))
    text = (
        f"{easy_pct:.0f}% of your running and riding was easy, {moderate:.0f}% moderate "
        f"and {hard:.0f}% hard. The aim is about {TARGET_LOW_SHARE:.0%} easy."
    )
    if "lthr" in analysis.zones.thresholds.estimated:
        text += " Your heart-rate zones are estimated, so take this as a guide."
    if easy_pct >= ENOUGH_EASY_PCT:
        return Finding(tone="good", title="Most of your time is easy", text=text)
    # Where easy runs are too fast, slowing them is the remedy here too, and is not said twice.
    pace = easy_pace(analysis)
    step = None if pace and pace.step else NextStep(title="Keep easy days easy", text=_easy_limit(analysis))
    return Finding(tone="act", title="Too little of your time is easy", text=text, step=step)


def compliance(analysis: Analysis) -> Finding | None:
    done = analysis.trends.compliance
    if done is None or done.planned < FEWEST_PLANNED:
        return None
    text = f"You completed {done.completed} of {done.planned} planned workouts ({done.completed_pct:.0f}%)."
    if done.completed_pct >= GOOD_COMPLIANCE_PCT:
        return Finding(tone="good", title="You are following the plan", text=text)
    advice = "Change your hours or days with /profile. Missed work is not to be made up."
    step = NextStep(title="Fit the plan to your week", text=advice)
    return Finding(tone="act", title="Workouts are being missed", text=text, step=step)


def consistency(analysis: Analysis) -> Finding | None:
    found = analysis.trends.consistency
    if found.weeks < FEWEST_WEEKS:
        return None
    gap = found.longest_break
    text = (
        f"You trained in {found.active_weeks} of {found.weeks} weeks, on {found.days_a_week:g} days a week."
    )
    if gap:
        text += f" The longest break was {gap.days} days, {gap.text}."
    if found.active_weeks >= STEADY_SHARE_OF_WEEKS * found.weeks:
        has_gap = gap is not None and gap.days >= LONG_BREAK_DAYS
        return Finding(
            tone="good", title="Consistent, bar a break" if has_gap else "You are consistent", text=text
        )
    advice = "In a busy week, do two short easy sessions instead of none."
    step = NextStep(title="Train every week", text=advice, adds_work=True)
    return Finding(tone="act", title="Training comes and goes", text=text, step=step)


def volume(analysis: Analysis) -> Finding | None:
    now, before = analysis.comparison.current.weekly_min, analysis.comparison.previous.weekly_min
    if not now or not before or (change := change_pct(now, before)) is None:
        return None
    text = f"You averaged {duration_text(now)} a week, against {duration_text(before)} in the period before."
    if abs(change) < NOTABLE_CHANGE_PCT:
        return Finding(tone="note", title="Volume held steady", text=text)
    return Finding(
        tone="note", title=f"Volume {'rose' if change > 0 else 'fell'} {abs(change):.0f}%", text=text
    )


def sameness(analysis: Analysis) -> Finding | None:
    recent = [week for week in analysis.sameness[-FEWEST_WEEKS:] if week.monotony > HIGH_MONOTONY]
    if len(recent) < 2:
        return None
    text = (
        f"Monotony was over {HIGH_MONOTONY:g} in {len(recent)} of your last {FEWEST_WEEKS} training weeks, "
        f"and reached {max(week.monotony for week in recent):.1f}: each day's load is much like the next."
    )
    step = NextStep(title="Take a full rest day each week", text="It gives the harder days room to work.")
    return Finding(tone="act", title="Your days are too alike", text=text, step=step)


def _easy_limit(analysis: Analysis) -> str:
    zones, rides = analysis.zones, analysis.main_sport == "cycling"
    tables = [(zones.power_w, "W"), (zones.ride_hr, "bpm")] if rides else [(zones.run_hr, "bpm")]
    limits = []
    for table, unit in tables:
        if bounds := intensity_bounds(table):
            about = "about " if ("ftp" if unit == "W" else "lthr") in zones.thresholds.estimated else ""
            limits.append(f"{about}{bounds[0]:.0f} {unit}")
    if not limits:
        return "Outside your hard sessions, go slowly enough to talk in sentences."
    return f"Outside your hard sessions, {'ride' if rides else 'run'} under {' or '.join(limits)}."
