"""Everything an athlete has done up to today, scored, with look-ups whose cost does not grow with it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from statistics import fmean

from coach.records.activity import Activity, Session
from coach.records.calendar import EARLIEST_DAY, ONE_DAY, days_between
from coach.records.metrics import BASELINE_DAYS, CHRONIC_DAYS, DayMetrics
from coach.records.profile import Profile
from coach.records.sports import LEG_NAMES
from coach.records.zones import Thresholds, TrainingHistory, Zones
from coach.training.effort import LOWEST_QUALITY_RPE, Effort, effort_class, effort_of, has_intervals
from coach.training.fitness import FitnessSeries, continued
from coach.training.load import BaseLoad, active_s, base_load, planned_swim_load
from coach.training.plausibility import plausible
from coach.training.predictions import at_volume
from coach.training.results import BEST_RUN_DAYS, Performance, best_of, performances
from coach.training.sport_factors import factors_of
from coach.training.thresholds import ThresholdTimeline, thresholds_of, zones_for

# With no rating, heart rate or words, this much measured work still cannot pass for an easy session.
HARD_INTENSITY = {"power": 0.88, "pace": 0.97}
HARD_FROM_MIN = 15
STALE_AFTER_DAYS = 7
VOLUME_WEEKS = 6
HIDDEN_DAYS_MATTER_FOR = 14


class Scorer:
    """Scores the plausible part of each activity, with the thresholds that were in force on its day."""

    def __init__(self, profile: Profile, past: TrainingHistory) -> None:
        self.timeline = ThresholdTimeline(profile, past)
        self._zone = profile.zone
        self._female = profile.gender == "female"
        self._multipliers = profile.multipliers
        self._has_triathlon_on = profile.has_triathlon_on
        self._body_focus = past.body_focus

    def score(self, activity: Activity) -> Session:
        day = activity.local_date(self._zone)
        thresholds = self.timeline.on(day)
        activity = plausible(activity, thresholds)
        factors = factors_of(activity, self._multipliers, self._body_focus)
        effort = effort_of(activity, thresholds.max_hr, factors.default_rpe)
        if effort.source == "default" and activity.sport in LEG_NAMES and self._has_triathlon_on(day):
            effort = Effort(LOWEST_QUALITY_RPE, "intensity")
        base = base_load(activity, effort.rpe, thresholds, female=self._female)
        if effort.source == "default" and _measured_as_hard(activity, base):
            effort = Effort(LOWEST_QUALITY_RPE, "intensity")
        kind = effort_class(effort.rpe, race=activity.race)
        load = base.load
        if base.method == "rpe":
            load = planned_swim_load(activity, effort.rpe) or base.load * factors.systemic
        return Session(
            activity=activity,
            date=day,
            rpe=effort.rpe,
            rpe_source=effort.source,
            effort_class=kind,
            hard=kind in ("quality", "race") or has_intervals(activity),
            load=load,
            leg_load=base.load * factors.legs,
            load_method=base.method,
            base_effort_au=effort.rpe * active_s(activity) / 60,
            effort_in_doubt=effort.in_doubt,
        )


def _measured_as_hard(activity: Activity, base: BaseLoad) -> bool:
    limit = HARD_INTENSITY.get(base.method)
    return limit is not None and base.intensity >= limit and active_s(activity) >= HARD_FROM_MIN * 60


class History:
    """Activities dated after `today` are left out of everything but `future`."""

    def __init__(
        self,
        activities: Iterable[Activity],
        profile: Profile,
        today: date,
        past: TrainingHistory | None = None,
    ) -> None:
        past = past or TrainingHistory()
        self.today = today
        self._profile = profile
        self._scorer = Scorer(profile, past)
        scored = sorted(map(self._scorer.score, activities), key=lambda one: (one.date, one.activity.start))
        self.sessions = tuple(session for session in scored if session.date <= today)
        self.future = tuple(scored[len(self.sessions) :])
        self._dates = [session.date for session in self.sessions]
        self._by_id = {session.activity.id: session for session in scored}
        # A hidden day that has a session was filled from another source since.
        self.hidden_days = tuple(
            day for day in sorted(set(past.hidden_days)) if day <= today and not self.on(day)
        )
        self._series = self._daily_series()
        self._zones: dict[Thresholds, Zones] = {}
        self.zones = self.zones_with(profile)
        self.thresholds = self.zones.thresholds

    def between(self, first: date, last: date, sport: str | None = None) -> tuple[Session, ...]:
        """Oldest first; both days are included."""
        found = self.sessions[bisect_left(self._dates, first) : bisect_right(self._dates, last)]
        return found if sport is None else tuple(session for session in found if session.sport == sport)

    def on(self, day: date) -> tuple[Session, ...]:
        return self.between(day, day)

    def recent(self, days: int, sport: str | None = None) -> tuple[Session, ...]:
        """The sessions of the `days` days that end today."""
        return self.between(self.today - timedelta(days=days - 1), self.today, sport)

    def get(self, activity_id: str) -> Session | None:
        return self._by_id.get(activity_id)

    @property
    def latest(self) -> Session | None:
        return self.sessions[-1] if self.sessions else None

    @property
    def days_of_history(self) -> int:
        """From the start of the newest block of recording to today, both included."""
        return self._series.days_in_block

    @property
    def regular_since(self) -> date:
        """Any sessions before this day are strays, and no evidence of how much the athlete trains."""
        return self._series.regular_since

    @property
    def baseline_established(self) -> bool:
        return self.days_of_history >= BASELINE_DAYS

    @property
    def days_since_latest(self) -> int | None:
        return (self.today - self._dates[-1]).days if self._dates else None

    @property
    def is_stale(self) -> bool:
        """The newest session is so old that rest cannot be told from missing data."""
        return (self.days_since_latest or 0) > STALE_AFTER_DAYS

    @property
    def recent_hidden_days(self) -> tuple[date, ...]:
        since = self.today - timedelta(days=HIDDEN_DAYS_MATTER_FOR)
        return self.hidden_days[bisect_right(self.hidden_days, since) :]

    @property
    def lacks_data(self) -> bool:
        """Recent training may be missing, so low fatigue is no proof of freshness."""
        return not self.baseline_established or self.is_stale or bool(self.recent_hidden_days)

    def thresholds_on(self, day: date) -> Thresholds:
        return self._scorer.timeline.on(day)

    def zones_on(self, day: date) -> Zones:
        """Those that the day's sessions are judged by."""
        thresholds = self.thresholds_on(day)
        if thresholds not in self._zones:
            self._zones[thresholds] = zones_for(self._profile, thresholds)
        return self._zones[thresholds]

    def zones_with(self, profile: Profile) -> Zones:
        """Today's zones under this profile. With no VDOT of its own, paces come from the best recent run.

        That estimate never scores a session.
        """
        thresholds = thresholds_of(profile)
        best = None if thresholds.vdot else self.best_run(self.today)
        if best:
            estimated = (*(name for name in thresholds.estimated if name != "vdot"), "vdot")
            zones = zones_for(profile, thresholds.replace(vdot=round(best.vdot, 1), estimated=estimated))
            zones = zones.replace(vdot_from_km=best.result.distance_km if best.is_full_race else None)
        else:
            zones = zones_for(profile, thresholds)
        return at_volume(zones, self.weekly_run_km(self.today))

    def best_run(self, day: date) -> Performance | None:
        runs = self.between(day - timedelta(days=BEST_RUN_DAYS - 1), day, "running")
        return best_of(performances(runs, self._profile))

    def weekly_run_km(self, day: date) -> float | None:
        """The mean of the six weeks to `day`, else what the athlete reported."""
        if (
            day == self.today
            and self.days_of_history > 7 * VOLUME_WEEKS
            and not self.between(day, day, "running")
        ):
            # Today's run may be still to come, and the mean should not dip each morning.
            day -= timedelta(days=1)
        days = min(7 * VOLUME_WEEKS, self.days_of_history - (self.today - day).days)
        runs = self.between(day - timedelta(days=days - 1), day, "running") if days >= BASELINE_DAYS else ()
        measured = [run for run in runs if run.distance_km and run.duration_min]
        if not measured:
            return self._profile.current_weekly_run_km
        # A run with no distance counts at the pace of the others.
        km_per_min = sum(run.distance_km or 0 for run in measured) / sum(run.duration_min for run in measured)
        return round(km_per_min * sum(run.duration_min for run in runs) * 7 / days, 1)

    def metrics_on(self, day: date) -> DayMetrics | None:
        """None before the first session and after today."""
        return self._series.on(day)

    def metrics_between(self, first: date, last: date) -> list[DayMetrics]:
        days = days_between(max(first, self._series.first), min(last, self.today))
        return [metrics for day in days if (metrics := self.metrics_on(day))]

    def load_on(self, day: date) -> float:
        at = (day - self._series.first).days
        return self._series.loads[at] if 0 <= at < len(self._series.loads) else 0.0

    def leg_load_on(self, day: date) -> float:
        return sum(session.leg_load for session in self.on(day))

    def project(self, planned_loads: Mapping[date, float], until: date) -> list[DayMetrics]:
        """Today to `until`, if the planned loads come on top of what is done."""
        yesterday = self.today - ONE_DAY
        start = self.metrics_on(yesterday) or DayMetrics(yesterday, 0, 0, 0, 0, 0, None)
        loads = [self.load_on(day) + planned_loads.get(day, 0) for day in days_between(self.today, until)]
        return continued(start, self._series.loads_until(yesterday), loads)

    def _daily_series(self) -> FitnessSeries:
        counted = self.between(EARLIEST_DAY, self.today)
        first = counted[0].date if counted else self.today + ONE_DAY
        loads = [0.0] * ((self.today - first).days + 1)
        leg_loads = loads.copy()
        for session in counted:
            at = (session.date - first).days
            loads[at] += session.load
            leg_loads[at] += session.leg_load
        for day in self.hidden_days:
            if (at := (day - first).days) > 0:
                # The athlete trained that day, so their usual session is nearer the truth than zero.
                usual = [load for load in loads[max(at - CHRONIC_DAYS, 0) : at] if load]
                loads[at] = fmean(usual) if usual else 0.0
        return FitnessSeries(first, loads, leg_loads)
