"""The steps of each shape of session."""

from dataclasses import dataclass

from coach.planning.lengths import ROUND_MIN
from coach.planning.situation import Situation
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.main_sets import Choice, sets_for
from coach.planning.workouts.steps import DOWNHILL, UPHILL, make_step, over_distance
from coach.planning.workouts.templates import MainSet, Template
from coach.records.step_text import RUN_WALK_CUE
from coach.records.workout import Effort, PlannedSport, Repeat, Step, StepRole, seconds_of

Steps = list[Step | Repeat]

STRIDE_S, STRIDE_REST_S = 20, 40
# Strides, at a minute each, begin this long before the end of the run.
STRIDES_BEGIN_MIN = 10
MOST_COOLDOWN_SHARE = 1 / 3
ROUND_WARMUP_FROM_SPARE_MIN = 20
WALK_WARMUP_MIN, SHORT_WALK_WARMUP_MIN, SHORT_RUN_WALK_UNDER_MIN = 5, 2, 20
# Run and walk seconds, one stage for each loading week, until a beginner runs without a break.
RUN_WALK_STAGES = (
    (60, 120), (120, 120), (180, 120), (300, 120), (480, 120),
    (720, 60), (1200, 60), (1680, 60), (1980, 60), (2280, 60),
)  # fmt: skip
ONE_ROUND_FROM_S = 720
# More time than this after the last round is run, up to a last short walk.
LONGEST_LAST_WALK_S, LAST_WALK_S = 300, 120
FTP_TEST_MIN, TEST_EFFORT_MIN = 45, 20
TEST_OPENERS, SPIN_BEFORE_TEST_MIN = 3, 4
TRIAL_STRIDES, TRIAL_EASY_MIN = 4, 15


@dataclass(frozen=True)
class Shapes:
    situation: Situation
    sport: PlannedSport

    def step(self, effort: Effort, seconds: int, role: StepRole = "work", cue: str | None = None) -> Step:
        zones, goal = self.situation.zones, self.situation.profile.goal
        return make_step(zones, self.sport, effort, seconds, role, cue, goal)

    def sets(self, template: Template, *, by_time: bool = False) -> list[MainSet]:
        profile = self.situation.profile
        pace = None if by_time else self.step(template.effort, 1).pace_s_per_km
        return sets_for(template, pace, profile.units, profile.goal.race_km)

    @property
    def way_down(self) -> str:
        profile = self.situation.profile
        ways = {"treadmill": "jog on the level", "stairs": "walk down"} if profile.goal.is_trail else {}
        return ways.get(profile.climbs_on, "jog down")

    def steady(self, minutes: int, effort: Effort = "easy") -> Steps:
        return [self.step(effort, minutes * 60)]

    def with_strides(self, minutes: int, times: int) -> Steps:
        return [
            self.step("easy", (minutes - STRIDES_BEGIN_MIN) * 60),
            self._strides(times),
            self.step("easy", (STRIDES_BEGIN_MIN - times) * 60, "cooldown"),
        ]

    def quality(self, minutes: int, template: Template, choice: Choice, before: StepRole = "warmup") -> Steps:
        main = choice.main
        rest_cue = self.way_down if template.cue == UPHILL else DISCIPLINES[self.sport].rest_cue
        rest: Effort = "recovery"
        if template.cue == DOWNHILL:
            rest, rest_cue = "hike", "hike back up"
        steps: list[Step] = []
        for number, work_s in enumerate(main.work, start=1):
            effort = main.efforts[number - 1] if main.efforts else template.effort
            work = self.step(effort, work_s, "work", template.cue)
            steps.append(over_distance(work, main.metres) if main.metres else work)
            if main.rest and (number == len(main.work) or not main.efforts):
                steps.append(self.step(rest, main.rest, "recovery", rest_cue))
        rounds: Steps = [Repeat(times=choice.times, steps=tuple(steps))] if choice.times > 1 else [*steps]
        return self._inside_easy(rounds, minutes, before)

    def run_walk(self, minutes: int, stage: int) -> Steps:
        """A session too short for two rounds of an early stage uses the one before."""
        run_s, walk_s = RUN_WALK_STAGES[stage]
        warmup_min = SHORT_WALK_WARMUP_MIN if minutes < SHORT_RUN_WALK_UNDER_MIN else WALK_WARMUP_MIN
        room_s = (minutes - warmup_min) * 60
        if run_s < ONE_ROUND_FROM_S:
            run_s, walk_s = [pair for pair in RUN_WALK_STAGES[: stage + 1] if 2 * sum(pair) <= room_s][-1]
        run_s = min(run_s, room_s - walk_s)
        times, left_s = divmod(room_s, run_s + walk_s)
        unpaced = self.situation.zones.replace(paces=None)
        run = make_step(unpaced, "running", "easy", run_s, "work", RUN_WALK_CUE)
        walk = self.step("walk", walk_s, "recovery")
        rounds: Steps = [Repeat(times=times, steps=(run, walk))] if times > 1 else [run, walk]
        steps: Steps = [self.step("walk", warmup_min * 60, "warmup", "brisk"), *rounds]
        if times == 1 and left_s <= LONGEST_LAST_WALK_S:
            return [*steps[:-1], self.step("walk", walk_s + left_s, "cooldown")]
        if left_s > LONGEST_LAST_WALK_S:
            steps.append(run.replace(duration_s=left_s - LAST_WALK_S))
            left_s = LAST_WALK_S
        return [*steps, self.step("walk", left_s, "cooldown")] if left_s else steps

    def ftp_test(self, minutes: int) -> Steps:
        """The 20-minute test: FTP is 95% of its mean power."""
        opener = self.step("threshold", 60), self.step("recovery", 60, "recovery", "spin")
        steps: Steps = [
            Repeat(times=TEST_OPENERS, steps=opener),
            self.step("recovery", SPIN_BEFORE_TEST_MIN * 60, "recovery", "spin"),
            self.step("test", TEST_EFFORT_MIN * 60, "work", "as hard as you can hold evenly"),
        ]
        return self._inside_easy(steps, minutes)

    def time_trial(self, minutes: int, metres: int, effort_min: int) -> Steps:
        trial = self.step("test", effort_min * 60, "work", "as fast as you can hold evenly")
        return self._inside_easy([self._strides(TRIAL_STRIDES), over_distance(trial, metres)], minutes)

    def _strides(self, times: int) -> Repeat:
        stride = self.step("strides", STRIDE_S, "work", "quick and relaxed")
        return Repeat(times=times, steps=(stride, self.step("recovery", STRIDE_REST_S, "recovery", "jog")))

    def _inside_easy(self, work: Steps, minutes: int, before: StepRole = "warmup") -> Steps:
        """Spare time goes before the work, so that only a cool-down follows it."""
        spare_s = minutes * 60 - seconds_of(work)
        spare_min = spare_s // 60
        cooldown_min = min(DISCIPLINES[self.sport].cooldown_min, int(spare_min * MOST_COOLDOWN_SHARE))
        before_min = spare_min - cooldown_min
        if spare_min >= ROUND_WARMUP_FROM_SPARE_MIN:
            before_min -= before_min % ROUND_MIN
        cooldown = self.step("easy", spare_s - before_min * 60, "cooldown")
        return [self.step("easy", before_min * 60, before), *work, cooldown]
