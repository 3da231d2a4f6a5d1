"""The steps of each shape of session, and the main set that fits its time and dose."""

from collections.abc import Collection
from dataclasses import dataclass
from math import ceil

from coach.planning.lengths import EPSILON, ROUND_MIN
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.steps import UPHILL, make_step
from coach.planning.workouts.targets import seconds_for
from coach.planning.workouts.templates import MainSet, Template
from coach.records.workout import Effort, PlannedSport, Repeat, Step, StepRole, written_out
from coach.records.zones import Zones
from coach.training.interpolation import band_under

# A set that gives less than this share of the best one on offer is not worth its variety.
NEAR_ENOUGH = 0.8
# A set is used again only when every fresh one is this many places away from where the plan stands.
REPEAT_COST = 8
# Runners know their splits by distance, so such a set wins over a timed one that is a place nearer.
BY_DISTANCE_BONUS = 1.5
SPRINT_S, SHORT_EFFORT_S = 60, 240
FEWEST_REPEATS, FEWEST_SHORT_EFFORTS = 2, 3
# The least warm-up and cool-down together, for a session under each length, and for any longer one.
EASY_ENDS_MIN, LONGEST_EASY_ENDS_MIN = ((16, 7), (30, 10), (50, 15)), 20

Steps = list[Step | Repeat]

STRIDE_S, STRIDE_REST_S = 20, 40
# Strides, at a minute each, begin this long before the end of the run.
STRIDES_BEGIN_MIN = 10
LONGEST_WARMUP_MIN, COOLDOWN_MIN = 20, 10
WARMUP_SHARE = 2 / 3
ROUND_WARMUP_FROM_SPARE_MIN = 15
MOST_COOLDOWN_SHARE_OF_LONG = 1 / 3
WALK_WARMUP_MIN, SHORT_WALK_WARMUP_MIN, SHORT_RUN_WALK_UNDER_MIN = 5, 2, 20
# Run and walk seconds, one stage for each loading week, until a beginner runs without a break.
RUN_WALK_STAGES = (
    (60, 120), (120, 120), (180, 120), (300, 120), (480, 120), (720, 60), (1200, 60), (1680, 60),
)  # fmt: skip
ONE_ROUND_FROM_S = 1200
# More time than this after the last round is run, up to a last short walk.
LONGEST_LAST_WALK_S, LAST_WALK_S = 300, 120
FTP_TEST_MIN, ROOMY_FTP_TEST_MIN, TEST_EFFORT_MIN = 45, 60, 20
TEST_WARMUP_MIN, ROOMY_TEST_WARMUP_MIN = 10, 15
TEST_OPENERS, SPIN_BEFORE_TEST_MIN = 3, 4


@dataclass(frozen=True)
class Choice:
    main: MainSet
    times: int

    @property
    def work_min(self) -> float:
        return self.times * sum(self.main.work) / 60

    @property
    def total_s(self) -> int:
        rests = 1 if self.main.unbroken else len(self.main.work)
        return self.times * (sum(self.main.work) + self.main.rest * rests)

    @property
    def total_min(self) -> int:
        return ceil(self.total_s / 60)


def room_min(minutes: int) -> int:
    """What a session leaves for its main set, after the least warm-up and cool-down."""
    return minutes - band_under(EASY_ENDS_MIN, minutes, LONGEST_EASY_ENDS_MIN)


def with_track_sets(template: Template, zones: Zones) -> Template:
    """Where pace is known, each repeat by distance takes the place of the timed one nearest in length."""
    if template.track is None:
        return template
    sets = list(template.sets)
    for metres, rest_s in template.track.rest_by_metres.items():
        work_s = seconds_for(zones, template.effort, metres)
        if work_s and work_s <= template.track.longest:
            timed = [main for main in sets if main.most_times > 1 and main.metres is None]
            nearest = min((abs(main.work[0] - work_s), sets.index(main)) for main in timed)[1]
            sets[nearest] = sets[nearest].replace(
                title=template.track.title, work=work_s, rest=rest_s, metres=metres
            )
    return template.replace(sets=sets)


def choose_set(
    template: Template, work_min: float, spare_min: int, progress: float, used: Collection[Choice] = ()
) -> Choice | None:
    """The unused set nearest to `progress` (0 to 1) through the template, among those that give the dose."""
    options = [(index, _fitted(main, work_min, spare_min)) for index, main in enumerate(template.sets)]
    fitting = [(index, choice) for index, choice in options if choice]
    if not fitting:
        return None
    best_min = max(choice.work_min for _, choice in fitting)
    wanted = progress * (len(template.sets) - 1)
    near = [(index, choice) for index, choice in fitting if choice.work_min >= NEAR_ENOUGH * best_min]
    history = list(used)

    def cost(option: tuple[int, Choice]) -> float:
        index, choice = option
        bonus = BY_DISTANCE_BONUS if choice.main.metres else 0
        return REPEAT_COST * history.count(choice) + abs(index - wanted) - bonus

    return min(near, key=cost)[1]


def _fitted(main: MainSet, work_min: float, spare_min: int) -> Choice | None:
    once = Choice(main, 1)
    times = min(main.most_times, int(work_min / once.work_min + EPSILON), spare_min * 60 // once.total_s)
    return Choice(main, times) if times >= _fewest_times(main) else None


def _fewest_times(main: MainSet) -> int:
    if main.most_times == 1:
        return 1
    return FEWEST_SHORT_EFFORTS if SPRINT_S < main.work[0] <= SHORT_EFFORT_S else FEWEST_REPEATS


def set_steps(zones: Zones, sport: PlannedSport, template: Template, choice: Choice) -> list[Step | Repeat]:
    main, rest_cue = choice.main, "jog down" if template.cue == UPHILL else DISCIPLINES[sport].rest_cue
    steps: list[Step] = []
    for number, work_s in enumerate(main.work, start=1):
        effort = main.efforts[number - 1] if main.efforts else template.effort
        work = make_step(zones, sport, effort, work_s, "work", template.cue)
        steps.append(work.replace(distance_m=main.metres) if main.metres else work)
        if main.rest and (number == len(main.work) or not main.unbroken):
            steps.append(make_step(zones, sport, "recovery", main.rest, "recovery", rest_cue))
    return [Repeat(times=choice.times, steps=tuple(steps))] if choice.times > 1 else list(steps)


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

    def quality(self, minutes: int, template: Template, choice: Choice) -> Steps:
        spare_min = minutes - choice.total_min
        warmup_min = int(spare_min * WARMUP_SHARE)
        if spare_min >= ROUND_WARMUP_FROM_SPARE_MIN:
            warmup_min = min(LONGEST_WARMUP_MIN, warmup_min // ROUND_MIN * ROUND_MIN)
        main = set_steps(self.zones, self.sport, template, choice)
        return self._ended([self.step("easy", warmup_min, "warmup"), *main], minutes)

    def late_quality(self, minutes: int, template: Template, choice: Choice) -> Steps:
        """A long session with its work near the end, on tired legs."""
        spare_min = minutes - choice.total_min
        after_min = min(COOLDOWN_MIN, int(spare_min * MOST_COOLDOWN_SHARE_OF_LONG))
        main = set_steps(self.zones, self.sport, template, choice)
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
