"""Turns an athlete's activities into sessions: each with its day, effort and two loads."""

from coach.records.activity import Activity
from coach.records.profile import Profile
from coach.records.session import Session
from coach.records.training_history import TrainingHistory
from coach.training.doubts import plausible
from coach.training.effort import LOWEST_QUALITY_RPE, Effort, effort_class, effort_of, has_intervals
from coach.training.load import BaseLoad, active_s, base_load
from coach.training.sport_factors import factors_of
from coach.training.thresholds import ThresholdTimeline

# With no rating, heart rate or words, this much measured work still cannot pass for an easy session.
HARD_INTENSITY = {"power": 0.88, "pace": 0.97}
HARD_FROM_MIN = 15


class Scorer:
    """Scores the plausible part of each activity, with the thresholds that were in force on its day."""

    def __init__(self, profile: Profile, past: TrainingHistory) -> None:
        self.timeline = ThresholdTimeline(profile, past)
        self._zone = profile.zone
        self._female = profile.gender == "female"
        self._multipliers = profile.multipliers
        self._body_focus = past.body_focus

    def score(self, activity: Activity) -> Session:
        day = activity.local_date(self._zone)
        thresholds = self.timeline.on(day)
        activity = plausible(activity, thresholds)
        factors = factors_of(activity, self._multipliers, self._body_focus)
        effort = effort_of(activity, thresholds.max_hr, factors.default_rpe)
        base = base_load(activity, effort.rpe, thresholds, female=self._female)
        if effort.source == "default" and _measured_as_hard(activity, base):
            effort = Effort(LOWEST_QUALITY_RPE, "intensity")
        kind = effort_class(effort.rpe, race=activity.race)
        return Session(
            activity=activity,
            date=day,
            rpe=effort.rpe,
            rpe_source=effort.source,
            effort_class=kind,
            hard=kind in ("quality", "race") or has_intervals(activity),
            load=base.load * factors.systemic if base.method == "rpe" else base.load,
            leg_load=base.load * factors.legs,
            load_method=base.method,
            base_effort_au=effort.rpe * active_s(activity) / 60,
            effort_in_doubt=effort.in_doubt,
        )


def _measured_as_hard(activity: Activity, base: BaseLoad) -> bool:
    limit = HARD_INTENSITY.get(base.method)
    return limit is not None and base.intensity >= limit and active_s(activity) >= HARD_FROM_MIN * 60
