"""The steps of each shape of session, always adding up to a given number of minutes."""

from dataclasses import dataclass

from coach.records.workout import Effort, PlannedSport, Repeat, Step, StepRole, written_out
from coach.records.zones import Zones
from coach.training.plans.families import Family
from coach.training.plans.lengths import ROUND_MIN
from coach.training.plans.library import RUN_WALK_STAGES
from coach.training.plans.main_sets import Choice, set_steps
from coach.training.plans.targets import make_step

Steps = list[Step | Repeat]

STRIDE_S, STRIDE_REST_S = 20, 40
# Strides, at a minute each, begin this long before the end of the run.
STRIDES_BEGIN_MIN = 10
LONGEST_WARMUP_MIN, COOLDOWN_MIN = 20, 10
WARMUP_SHARE = 2 / 3
ROUND_WARMUP_FROM_SPARE_MIN = 15
MOST_COOLDOWN_SHARE_OF_LONG = 1 / 3
WALK_WARMUP_MIN, SHORT_WALK_WARMUP_MIN, SHORT_RUN_WALK_UNDER_MIN = 5, 2, 20
ONE_ROUND_FROM_S = 1200
# More time than this after the last round is run, up to a last short walk.
LONGEST_LAST_WALK_S, LAST_WALK_S = 300, 120
FTP_TEST_MIN, ROOMY_FTP_TEST_MIN, TEST_EFFORT_MIN = 45, 60, 20
TEST_WARMUP_MIN, ROOMY_TEST_WARMUP_MIN = 10, 15
TEST_OPENERS, SPIN_BEFORE_TEST_MIN = 3, 4


@dataclass(frozen=True)
class Shapes:
    zones: Zones
    sport: PlannedSport

    def step(self, effort: Effort, minutes: int, role: StepRole = "work", cue: str | None = None) -> Step:
        return make_step(self.zones, self.sport, effort, minutes * 60, role, cue)

    def steady(self, minutes: int, effort: Effort = "easy") -> Steps:
        return [self.step(effort, minutes)]

    def with_strides(self, minutes: int, times: int) -> Steps:
        stride = make_step(self.zones, self.sport, "strides", STRIDE_S, "work", "quick and relaxed")
        rest = make_step(self.zones, self.sport, "recovery", STRIDE_REST_S, "recovery", "jog")
        return [
            self.step("easy", minutes - STRIDES_BEGIN_MIN),
            Repeat(times=times, steps=(stride, rest)),
            self.step("easy", STRIDES_BEGIN_MIN - times, "cooldown"),
        ]

    def quality(self, minutes: int, family: Family, choice: Choice) -> Steps:
        spare_min = minutes - choice.total_min
        warmup_min = int(spare_min * WARMUP_SHARE)
        if spare_min >= ROUND_WARMUP_FROM_SPARE_MIN:
            warmup_min = min(LONGEST_WARMUP_MIN, warmup_min // ROUND_MIN * ROUND_MIN)
        main = set_steps(self.zones, self.sport, family, choice)
        return self._ended([self.step("easy", warmup_min, "warmup"), *main], minutes)

    def late_quality(self, minutes: int, family: Family, choice: Choice) -> Steps:
        """A long session with its work near the end, on tired legs."""
        spare_min = minutes - choice.total_min
        after_min = min(COOLDOWN_MIN, int(spare_min * MOST_COOLDOWN_SHARE_OF_LONG))
        main = set_steps(self.zones, self.sport, family, choice)
        return self._ended([self.step("easy", spare_min - after_min), *main], minutes)

    def run_walk(self, minutes: int, stage: int) -> Steps:
        """A session too short for two rounds of an early stage uses the one before."""
        warmup_min = SHORT_WALK_WARMUP_MIN if minutes < SHORT_RUN_WALK_UNDER_MIN else WALK_WARMUP_MIN
        room_s = (minutes - warmup_min) * 60
        run_s, walk_s = RUN_WALK_STAGES[stage]
        if run_s < ONE_ROUND_FROM_S:
            run_s, walk_s = [pair for pair in RUN_WALK_STAGES[: stage + 1] if 2 * sum(pair) <= room_s][-1]
        run_s = min(run_s, room_s - walk_s)
        times, left_s = divmod(room_s, run_s + walk_s)
        run = make_step(
            self.zones.replace(paces=None), "running", "easy", run_s, "work", "slow enough to talk"
        )
        walk = make_step(self.zones, "running", "walk", walk_s, "recovery")
        rounds: Steps = [Repeat(times=times, steps=(run, walk))] if times > 1 else [run, walk]
        steps: Steps = [self.step("walk", warmup_min, "warmup", "brisk"), *rounds]
        if times == 1 and left_s <= LONGEST_LAST_WALK_S:
            return [*steps[:-1], self.step("walk", (walk_s + left_s) // 60, "cooldown")]
        if left_s > LONGEST_LAST_WALK_S:
            steps.append(run.replace(duration_s=left_s - LAST_WALK_S))
            left_s = LAST_WALK_S
        return [*steps, self.step("walk", left_s // 60, "cooldown")] if left_s else steps

    def ftp_test(self, minutes: int) -> Steps:
        """The 20-minute test: FTP is 95% of its mean power."""
        opener = self.step("threshold", 1), self.step("recovery", 1, "recovery", "spin")
        warmup_min = ROOMY_TEST_WARMUP_MIN if minutes >= ROOMY_FTP_TEST_MIN else TEST_WARMUP_MIN
        steps: Steps = [
            self.step("easy", warmup_min, "warmup"),
            Repeat(times=TEST_OPENERS, steps=opener),
            self.step("recovery", SPIN_BEFORE_TEST_MIN, "recovery", "spin"),
            self.step("test", TEST_EFFORT_MIN, "work", "as hard as you can hold evenly"),
        ]
        return self._ended(steps, minutes)

    def _ended(self, steps: Steps, minutes: int) -> Steps:
        """The steps, then easy time up to `minutes`."""
        left_s = minutes * 60 - sum(step.duration_s for step in written_out(steps))
        if left_s > LONGEST_WARMUP_MIN * 60:
            steps = [*steps, make_step(self.zones, self.sport, "easy", left_s - COOLDOWN_MIN * 60)]
            left_s = COOLDOWN_MIN * 60
        return [*steps, make_step(self.zones, self.sport, "easy", left_s, "cooldown")]
