"""The steps of each shape of session, always adding up to a given number of minutes."""

from dataclasses import dataclass

from coach.records.workout import Effort, PlannedSport, Repeat, Step, StepRole
from coach.records.zones import Zones
from coach.training.plans.library import RUN_WALK_STAGES, Family
from coach.training.plans.main_sets import Choice, set_steps
from coach.training.plans.targets import make_step

Steps = list[Step | Repeat]

STRIDE_S = 20
STRIDE_REST_S = 40
LONGEST_WARMUP_MIN = 20
ONE_ROUND_FROM_S = 1200
FTP_TEST_MIN = 45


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
        before = self.step("easy", minutes - 10)
        return [before, Repeat(times=times, steps=(stride, rest)), self.step("easy", 10 - times, "cooldown")]

    def quality(self, minutes: int, family: Family, choice: Choice) -> Steps:
        spare = minutes - choice.total_min
        warmup = min(LONGEST_WARMUP_MIN, (spare * 2 // 3) // 5 * 5 or spare // 2 + 1)
        if spare < 15:
            warmup = spare * 2 // 3
        ending = self._ending(spare - warmup)
        return [
            self.step("easy", warmup, "warmup"),
            *set_steps(self.zones, self.sport, family, choice),
            *ending,
        ]

    def late_quality(self, minutes: int, family: Family, choice: Choice) -> Steps:
        """A long session with its work near the end, on tired legs."""
        spare = minutes - choice.total_min
        after = 10 if spare >= 30 else spare // 3
        main = set_steps(self.zones, self.sport, family, choice)
        return [self.step("easy", spare - after), *main, self.step("easy", after, "cooldown")]

    def run_walk(self, minutes: int, stage: int) -> Steps:
        """A session too short for two rounds of an early stage uses the one before."""
        warmup = 5 if minutes >= 20 else 2
        room_s = (minutes - warmup) * 60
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
        steps: Steps = [self.step("walk", warmup, "warmup", "brisk"), *rounds]
        if times == 1 and left_s <= 300:
            return [*steps[:-1], self.step("walk", (walk_s + left_s) // 60, "cooldown")]
        if left_s > 300:
            steps.append(run.replace(duration_s=left_s - 120))
            left_s = 120
        return [*steps, self.step("walk", left_s // 60, "cooldown")] if left_s else steps

    def ftp_test(self, minutes: int) -> Steps:
        """The 20-minute test: FTP is 95% of its mean power."""
        opener = Repeat(
            times=3, steps=(self.step("threshold", 1), self.step("recovery", 1, "recovery", "spin"))
        )
        warmup = 15 if minutes >= 60 else 10
        return [
            self.step("easy", warmup, "warmup"),
            opener,
            self.step("recovery", 4, "recovery", "spin"),
            self.step("test", 20, "work", "as hard as you can hold evenly"),
            *self._ending(minutes - warmup - 30),
        ]

    def _ending(self, minutes: int) -> Steps:
        if minutes > LONGEST_WARMUP_MIN:
            return [self.step("easy", minutes - 10), self.step("easy", 10, "cooldown")]
        return [self.step("easy", minutes, "cooldown")]
