"""What is left for one sport in one real week, after done days, days away, races and the limits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil

from coach.planning import limits
from coach.planning.lengths import LONG_OVER_EVEN_SHARE
from coach.planning.limits import WORTHWHILE_MIN
from coach.planning.needs import Need
from coach.planning.periods import Period
from coach.planning.progression import Dose
from coach.planning.regulars import minutes_of, regular_on
from coach.planning.training_days import TrainingCalendar
from coach.records.calendar import ONE_WEEK, days_between, is_weekend, sunday_of
from coach.records.profile import Regular
from coach.records.workout import PlannedSport

# A taper drops sessions before it makes them trivially short.
TAPER_EXTRA_MIN, ROOMY_TAPER_WEEK_MIN = 10, 90
RACE_WEEK_SHORTER_MIN = 5
LONE_SESSION_MIN = 15
# Beside a regular, the other sessions are this many times their least.
BESIDE_REGULAR = 1.5
# The least that a session shrinks to when the athlete's own minimum asks for it.
TOKEN_MIN = {"running": 8, "cycling": 20, "swimming": 15}
FAST_SHARE, FAST_SHARE_ON_FEW_RUNS = 0.22, 0.30
# The long session is at the end of the week, so the last days hold more than their number suggests.
LAST_DAYS_WEIGHT = 1.2
# A done session, or a race, of this share of the long session's length takes its place.
DONE_AS_LONG_SHARE, RACED_AS_LONG_SHARE = 0.9, 0.7


@dataclass(frozen=True)
class Budget:
    sessions: int
    minutes: float
    has_long: bool


def budget_of(
    calendar: TrainingCalendar,
    period: Period,
    need: Need,
    doses: Mapping[PlannedSport, Dose],
    usual: int,
    days: Sequence[date],
) -> Budget:
    """The sessions and minutes left for one sport in a week.

    `usual` is the sessions of a whole week, and `days` are those still free of training and races.
    """
    profile, sport, dose = calendar.situation.profile, need.sport, doses[need.sport]
    week = days_between(period.start, sunday_of(period.start))
    there = [entry for entry in calendar.span(period.start, 7) if entry.sport == sport]
    done = [entry for entry in there if entry.workout is None]
    tune_ups = [entry for entry in there if entry.workout and entry.date != profile.goal.date]
    open_days = sum(limits.why_closed(profile, day, sport) is None for day in days)
    sessions = min(usual - len(there), open_days)
    minutes = dose.week_min - sum(entry.minutes for entry in done)
    race_week = period.phase == "taper" and profile.goal.date in week
    if not race_week:
        covered = sum(calendar.starts <= day <= (profile.goal.date or day) for day in week)
        # Someone who has trained lately has this week's sessions logged, so fewer can have been missed.
        is_under_way = period.start < calendar.starts and calendar.training(period.start - ONE_WEEK, sport)
        sessions = min(sessions, max(1, (ceil if is_under_way else round)(usual * covered / 7)))
        part_min = dose.week_min * (sessions + len(tune_ups)) / usual if usual else 0
        if period.start < calendar.starts:
            # With more than this, the long session would outgrow the one that a whole week holds.
            most_min = max(part_min, dose.long_min, sessions * dose.long_min / LONG_OVER_EVEN_SHARE)
            part_min = min(part_min * LAST_DAYS_WEIGHT, most_min)
        minutes = min(minutes, part_min)
    else:
        sessions = min(max(sessions, min(2, usual) - len(done)), open_days)
        sessions = min(sessions, _sessions_left(calendar, period, sport))
    minutes = max(
        minutes - sum(entry.minutes for entry in tune_ups), min(minutes, sessions * WORTHWHILE_MIN[sport])
    )
    if not period.loading:
        minutes = min(minutes, sum(each.week_min for each in doses.values()) - calendar.minutes(period.start))
    if regulars := [each for day in days if (each := regular_on(profile, day, sport))]:
        others_min = sum(each.week_min for other, each in doses.items() if other != sport)
        minutes = max(minutes, _holding_min(calendar, period, regulars, sessions, others_min))
    minutes = min(minutes, _ceiling_min(calendar, period, sport))
    fewest = profile.constraints.fewest(sport) - len(there)
    affordable = _sessions_worth_having(calendar, period, sport, minutes, fewest, race_week=race_week)
    long_is_done = any(entry.minutes >= DONE_AS_LONG_SHARE * dose.long_min for entry in done)
    raced_long = any(
        is_weekend(entry.date) or entry.minutes >= RACED_AS_LONG_SHARE * dose.long_min for entry in tune_ups
    )
    return Budget(
        max(0, int(min(sessions, affordable))), minutes, not (long_is_done or raced_long or race_week)
    )


def _holding_min(
    calendar: TrainingCalendar, period: Period, regulars: Sequence[Regular], sessions: int, others_min: float
) -> float:
    """A week grows to hold its regulars: a recovery week only while it stays one, and a taper never."""
    each_min = WORTHWHILE_MIN[regulars[0].sport] * (BESIDE_REGULAR if period.loading else 1)
    wanted_min = minutes_of(regulars) + max(0, sessions - len(regulars)) * each_min
    if period.loading or period.phase == "taper":
        return wanted_min * period.loading
    most_min = limits.MOST_RECOVERY_SHARE * calendar.minutes(period.start - ONE_WEEK)
    return min(wanted_min, most_min - others_min - calendar.minutes(period.start))


def _sessions_worth_having(
    calendar: TrainingCalendar,
    period: Period,
    sport: PlannedSport,
    minutes: float,
    fewest: int,
    *,
    race_week: bool,
) -> float:
    """How many sessions the minutes make. `fewest` is what the athlete's own minimum still asks for."""
    if calendar.situation.profile.goal.is_triathlon:
        fewest = max(fewest, 2 * period.loading)
    if period.phase == "taper" or period.start < calendar.starts:
        fewest = 0
    each_min = WORTHWHILE_MIN[sport] + (
        TAPER_EXTRA_MIN if period.phase == "taper" and minutes > ROOMY_TAPER_WEEK_MIN else 0
    )
    if race_week and minutes < 2 * each_min:
        each_min -= RACE_WEEK_SHORTER_MIN
    return max(minutes // each_min, minutes >= LONE_SESSION_MIN, min(fewest, minutes // TOKEN_MIN[sport]))


def _sessions_left(calendar: TrainingCalendar, period: Period, sport: PlannedSport) -> int:
    most = calendar.situation.profile.constraints.most(sport) or 7
    return most - sum(
        entry.sport == sport and entry.workout is None for entry in calendar.span(period.start, 7)
    )


def _ceiling_min(calendar: TrainingCalendar, period: Period, sport: PlannedSport) -> float:
    done = [entry for entry in calendar.span(period.start, 7) if entry.workout is None]
    hours_min = calendar.situation.profile.hours_per_week * 60 - calendar.minutes(period.start)
    if sport != "running":
        return hours_min
    allowed_min = calendar.week_limit_min(period.start)
    return min(hours_min, allowed_min - sum(entry.minutes for entry in done if entry.sport == sport))


def fast_running_min(calendar: TrainingCalendar, period: Period, runs: int, planned_min: float) -> float:
    """The running above easy that keeps the week easy enough, with or without its done days."""
    done = calendar.training(period.start, "running")
    raced = any(entry.race for entry in calendar.span(period.start, 7))
    share = FAST_SHARE if runs + len(done) + raced >= limits.EASY_SHARE_FROM_RUNS else FAST_SHARE_ON_FEW_RUNS
    spent_min = sum(run.minutes - run.easy_min - share * run.minutes for run in done)
    return share * planned_min - max(0, spent_min)
