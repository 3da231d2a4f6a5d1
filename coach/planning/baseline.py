"""Where an athlete starts from in one sport: their last twelve whole weeks, else what they reported."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice, takewhile
from statistics import fmean, median
from typing import Literal

from coach.planning.situation import Situation
from coach.records.activity import Session
from coach.records.calendar import ONE_WEEK, monday_of
from coach.records.metrics import ACUTE_DAYS, BASELINE_DAYS, CHRONIC_DAYS
from coach.records.workout import PlannedSport
from coach.training.fitness import RATIO_CAUTION

RECENT_WEEKS, RECENT_DAYS = 4, 28
# The established week is the median of the biggest six of the last twelve.
ESTABLISHED_WEEKS, BIGGEST_WEEKS = 12, 6
# A week under this share of the established one is part of a dip.
LIGHT_SHARE = 0.65
# By the most weeks that a dip lasted: the share to restart at, and the share once a week since was not light.
RESTART_SHARES = ((4, 0.5, LIGHT_SHARE), (8, 1 / 3, 0.5))
# A gap this long more likely means old files than a break, so the athlete's own report is believed.
STALE_DAYS = 180
FEWEST_TO_JUDGE = 3
REPORTED_SHARE = 0.95
USUAL_LONGEST_SHARE = {"running": 0.3, "cycling": 0.4, "swimming": 0.5}
EASY_MIN_PER_KM = {"beginner": 7.0, "intermediate": 6.2, "advanced": 5.5}
# A rider who gave only the hours available is taken to ride part of them.
RIDDEN_SHARE_OF_HOURS = {"beginner": 0.5, "intermediate": 0.75, "advanced": 0.85}
MOST_ASSUMED_RIDE_MIN = 340
MOST_ASSUMED_LONG_RUN_MIN = 100
RIDE_LOAD_PER_HOUR = 45
RUN_LOAD_PER_HOUR = 60
SWIM_LOAD_PER_HOUR = 55


@dataclass(frozen=True)
class Baseline:
    """`week_min` and `longest_min` are of the last 4 weeks, and the established figures of the last 12."""

    source: Literal["history", "reported", "break", "unknown"]
    week_min: float
    longest_min: float
    sessions_per_week: float = 0
    days_off: int = 0
    established_min: float = 0
    established_longest_min: float = 0
    restart_min: float = 0
    """The least first week after a dip; 0 when there was none."""

    @property
    def start_min(self) -> float:
        if self.source in ("history", "break"):
            return max(self.week_min, self.restart_min)
        return self.week_min * REPORTED_SHARE

    @property
    def usual_min(self) -> float:
        """The week that the athlete is used to, whether or not they have done it lately."""
        return max(self.week_min, self.established_min)


def baseline_of(situation: Situation, sport: PlannedSport, day: date) -> Baseline:
    """The athlete's training in this sport before `day`.

    Weeks run from Monday to Sunday, so the day of asking does not matter.
    """
    day = min(day, situation.today)
    since, last = situation.regular_since, day - timedelta(days=1)
    lately = situation.between(max(day - timedelta(days=STALE_DAYS), since), last)
    done = [session for session in lately if session.sport == sport]
    reported = _REPORTED[sport](situation)
    if not done:
        return reported
    ever = (session for session in situation.between(since, last) if session.sport == sport)
    earliest, recent_from = list(islice(ever, FEWEST_TO_JUDGE)), day - timedelta(days=RECENT_DAYS)
    days_off, days_known = (day - done[-1].date).days - 1, (day - earliest[0].date).days
    recent = [session for session in done if session.date >= recent_from]
    if _too_few_to_judge(earliest, days_known, reported):
        return reported
    weeks = _whole_weeks(done, earliest[0].date, monday_of(day))
    totals = [sum(minutes) for minutes in weeks]
    biggest = sorted(weeks, key=sum)[-BIGGEST_WEEKS:]
    return Baseline(
        "history" if recent else "break",
        week_min=(fmean(totals[-RECENT_WEEKS:]) or sum(each.duration_min for each in recent) / RECENT_WEEKS)
        if recent
        else 0,
        longest_min=max((session.duration_min for session in recent), default=0),
        sessions_per_week=max(fmean(map(len, weeks[-RECENT_WEEKS:])), median(map(len, biggest))),
        days_off=days_off,
        established_min=established_min(totals),
        established_longest_min=median(max(minutes, default=0) for minutes in biggest),
        restart_min=_restart_min(totals),
    )


def established_min(weeks: Sequence[float]) -> float:
    return median(sorted(weeks)[-BIGGEST_WEEKS:])


def _whole_weeks(done: Sequence[Session], began: date, monday: date) -> list[list[float]]:
    """The minutes of each session, week by week up to `monday`, since the history began.

    The week under way stands in when there is no other.
    """
    starts = [monday - back * ONE_WEEK for back in range(ESTABLISHED_WEEKS, 0, -1)]
    known = [start for start in starts if start >= began] or [
        start for start in starts if start + ONE_WEEK > began
    ]
    by_week: dict[date, list[float]] = {}
    for each in done:
        by_week.setdefault(monday_of(each.date), []).append(each.duration_min)
    weeks = [by_week.get(start, []) for start in known]
    return weeks if any(weeks) else [[each.duration_min for each in done if each.date >= monday]]


def _restart_min(weeks: Sequence[float]) -> float:
    established = established_min(weeks)
    light = [minutes < LIGHT_SHARE * established for minutes in reversed(weeks)]
    if not any(light[:RECENT_WEEKS]):
        return 0
    weeks_since = light.index(True)
    dip_weeks = len(list(takewhile(bool, light[weeks_since:])))
    shares = (
        resumed if weeks_since else share for most, share, resumed in RESTART_SHARES if dip_weeks <= most
    )
    return next(shares, 0) * established


def is_cold_start(situation: Situation) -> bool:
    """Under two weeks of history, or none that is recent."""
    today = situation.today
    sessions = situation.between(situation.regular_since, today)
    if not sessions:
        return True
    return (today - sessions[0].date).days < BASELINE_DAYS or (today - sessions[-1].date).days > STALE_DAYS


def load_has_jumped(situation: Situation) -> bool:
    """Whether the last 7 days stand well above both the last 28 and Fitness."""
    ages = [((situation.today - session.date).days, session.load) for session in situation.sessions]
    week = sum(load for age, load in ages if 0 < age <= ACUTE_DAYS) / ACUTE_DAYS
    month = sum(load for age, load in ages if 0 < age <= CHRONIC_DAYS) / CHRONIC_DAYS
    return week > RATIO_CAUTION * max(month, situation.fitness or 0)


def starting_fitness(situation: Situation) -> float:
    if situation.fitness is not None and not is_cold_start(situation):
        return situation.fitness
    run_load = _reported_running(situation).week_min / 60 * RUN_LOAD_PER_HOUR
    ride_load = _reported_riding(situation).week_min / 60 * RIDE_LOAD_PER_HOUR
    swim_min = _reported_swimming(situation).week_min * situation.profile.goal.is_triathlon
    return (run_load + ride_load + swim_min / 60 * SWIM_LOAD_PER_HOUR) / 7


def easy_min_per_km(situation: Situation) -> float:
    paces = situation.zones.paces
    return paces.easy.middle / 60 if paces else EASY_MIN_PER_KM[situation.profile.experience]


def _too_few_to_judge(earliest: list[Session], days_known: int, reported: Baseline) -> bool:
    """A file or two, sent to try the import, must not outweigh what the athlete said they do."""
    return (
        reported.source == "reported"
        and reported.week_min > 0
        and (days_known < BASELINE_DAYS or len(earliest) < FEWEST_TO_JUDGE)
    )


def _reported_running(situation: Situation) -> Baseline:
    weekly_km = situation.profile.current_weekly_run_km
    longest_min = situation.profile.current_longest_run_min
    if weekly_km is None:
        if not longest_min:
            return Baseline("unknown", 0, 0)
        return Baseline("reported", 2 * longest_min, longest_min)
    week_min = weekly_km * easy_min_per_km(situation)
    if longest_min is None:
        runs = situation.profile.constraints.max_run_days_per_week or 7
        usual_min = min(week_min * USUAL_LONGEST_SHARE["running"], MOST_ASSUMED_LONG_RUN_MIN)
        longest_min = max(usual_min, week_min / runs)
    return Baseline("reported", week_min, longest_min)


def _reported_riding(situation: Situation) -> Baseline:
    profile = situation.profile
    share = USUAL_LONGEST_SHARE["cycling"]
    if profile.current_weekly_ride_hours is not None:
        week_min = profile.current_weekly_ride_hours * 60
        return Baseline("reported", week_min, week_min * share)
    if not profile.rides:
        return Baseline("unknown", 0, 0)
    ridden_min = profile.hours_per_week * 60 * RIDDEN_SHARE_OF_HOURS[profile.experience]
    week_min = min(ridden_min / (2 if profile.runs else 1), MOST_ASSUMED_RIDE_MIN)
    return Baseline("unknown", week_min, week_min * share)


def _reported_swimming(situation: Situation) -> Baseline:
    week_min = situation.profile.current_weekly_swim_min
    if week_min is None:
        return Baseline("unknown", 0, 0)
    return Baseline("reported", week_min, week_min * USUAL_LONGEST_SHARE["swimming"])


_REPORTED = {"running": _reported_running, "cycling": _reported_riding, "swimming": _reported_swimming}
