"""How much work a quality session holds, by the season, the athlete and their week."""

from dataclasses import dataclass

from coach.planning.periods import Period, weeks_to_goal
from coach.planning.situation import Situation
from coach.planning.workouts.races import race_min
from coach.planning.workouts.templates import Template
from coach.records.goal_spec import Rotation

DOSE_SHARES = {"beginner": 0.7, "intermediate": 0.9, "advanced": 1.0}
LIGHT_WEEK_DOSE_SHARE = 0.75
NEW_RUNNER_DOSE_SHARE, GENTLE_DOSE_MIN = 0.55, 6
FIRST_SHARE_OF_CAP = 0.5
BESIDE_REHEARSAL_SHARE = 0.75
# Work that goes on from base into build has come this far by the end of base.
PROGRESS_IN_BASE = 0.4
PROGRESS_IN_EARLY_TAPER = 0.4
# The last weeks before the taper all have the full dose.
FULL_DOSE_FROM = 0.85


@dataclass(frozen=True)
class Dosing:
    """One sport in one week, of `week_min` minutes."""

    situation: Situation
    rotation: Rotation
    period: Period
    week_min: float
    new_runner: bool
    rehearses: bool

    def work_min(self, template: Template, most_min: float) -> float:
        first_min, last_min = template.dose_min
        work_min = (first_min + (last_min - first_min) * self._progress(template)) * self._share
        if template.week_share and not template.in_long and self.period.phase != "taper":
            # A big week carries more than the usual first dose.
            work_min = max(work_min, min(last_min, template.week_share * self.week_min * FIRST_SHARE_OF_CAP))
        work_min = min(work_min, template.most_work_min(self.week_min), most_min)
        if template.race_share and (race_km := self.situation.profile.goal.race_km):
            work_min = min(work_min, template.race_share * race_min(self.situation, race_km))
        if not self.period.loading and not self._tapers_early:
            work_min = min(work_min, max(work_min * LIGHT_WEEK_DOSE_SHARE, first_min / 2))
        if self.rehearses and template.week_share and not template.in_long:
            work_min = min(work_min, max(work_min * BESIDE_REHEARSAL_SHARE, first_min))
        if self.new_runner:
            work_min = min(work_min, max(NEW_RUNNER_DOSE_SHARE * first_min, min(first_min, GENTLE_DOSE_MIN)))
        return work_min

    def position(self, template: Template, work_min: float) -> float | None:
        """How far through the template's sets to look. A rehearsal takes the biggest that fits."""
        if template.in_long:
            return None
        # Longer repeats come with both the season and the size of the dose.
        position = (self._progress(template) + work_min / template.dose_min[-1]) / 2 * self._share
        return 0 if self.new_runner else position

    @property
    def _share(self) -> float:
        return DOSE_SHARES[self.situation.profile.experience]

    @property
    def _tapers_early(self) -> bool:
        """Before race week, a taper cuts easy time and keeps much of the work."""
        return self.period.phase == "taper" and bool(weeks_to_goal(self.situation.profile.goal, self.period))

    def _progress(self, template: Template) -> float:
        period, rotation = self.period, self.rotation
        if not period.loading:
            return PROGRESS_IN_EARLY_TAPER if self._tapers_early else 0
        progress = min(1, period.progress / FULL_DOSE_FROM)
        if not all(
            any(template.kind in kinds for kinds in turns) for turns in (rotation.base, rotation.build)
        ):
            return progress
        if period.phase == "base":
            return PROGRESS_IN_BASE * progress
        return PROGRESS_IN_BASE + (1 - PROGRESS_IN_BASE) * progress
