"""Choosing a main set that fits the time and the dose, and writing it out as steps."""

from collections.abc import Collection
from dataclasses import dataclass

from coach.records.workout import PlannedSport, Repeat, Step
from coach.records.zones import Zones
from coach.training.interpolation import band_under
from coach.training.plans.library import Family, MainSet
from coach.training.plans.targets import UPHILL, make_step

THRESHOLD_ALWAYS_MIN = 20
# A set that gives less than this share of the best one on offer is not worth its variety.
NEAR_ENOUGH = 0.8
# A set is used again only when every fresh one is this many places away from where the plan stands.
REPEAT_COST = 8
SHORT_EFFORT_S = 240
# The least warm-up and cool-down together, for a session under each length, and for any longer one.
EASY_ENDS_MIN, LONGEST_EASY_ENDS_MIN = ((16, 7), (30, 10), (50, 15)), 20


@dataclass(frozen=True)
class Choice:
    main: MainSet
    times: int

    @property
    def work_min(self) -> float:
        return self.times * sum(self.main.work_s) / 60

    @property
    def total_min(self) -> int:
        return self.times * (sum(self.main.work_s) + self.main.rest_s * len(self.main.work_s)) // 60


def session_cap_min(family: Family, week_min: float) -> float:
    """The most work of this family that one run may hold in a week of this much running."""
    cap = family.week_share * week_min
    return max(cap, THRESHOLD_ALWAYS_MIN) if family.kind in ("threshold", "tempo") else cap


def room_min(minutes: int) -> int:
    """What a session leaves for its main set, after the least warm-up and cool-down."""
    return minutes - band_under(EASY_ENDS_MIN, minutes, LONGEST_EASY_ENDS_MIN)


def choose_set(
    family: Family, work_min: float, room: int, progress: float, used: Collection[Choice] = ()
) -> Choice | None:
    """The unused set nearest to `progress` (0 to 1) through the family, among those that give the dose."""
    options = [(index, _fitted(main, work_min, room)) for index, main in enumerate(family.sets)]
    fitting = [(index, choice) for index, choice in options if choice]
    if not fitting:
        return None
    best_min = max(choice.work_min for _, choice in fitting)
    wanted = progress * (len(family.sets) - 1)
    near = [(index, choice) for index, choice in fitting if choice.work_min >= NEAR_ENOUGH * best_min]
    history = list(used)
    return min(near, key=lambda option: REPEAT_COST * history.count(option[1]) + abs(option[0] - wanted))[1]


def _fitted(main: MainSet, work_min: float, room: int) -> Choice | None:
    once = Choice(main, 1)
    times = min(main.most_times, int(work_min / once.work_min + 1e-9), room // once.total_min)
    fewest = 1 if main.most_times == 1 else 3 if 60 < main.work_s[0] <= SHORT_EFFORT_S else 2
    return Choice(main, times) if times >= fewest else None


def set_steps(zones: Zones, sport: PlannedSport, family: Family, choice: Choice) -> list[Step | Repeat]:
    rest_cue = "jog down" if family.cue == UPHILL else "jog" if sport == "running" else "spin"
    steps: list[Step] = []
    for work_s in choice.main.work_s:
        steps.append(make_step(zones, sport, family.effort, work_s, "work", family.cue))
        if choice.main.rest_s:
            steps.append(make_step(zones, sport, "recovery", choice.main.rest_s, "recovery", rest_cue))
    return [Repeat(times=choice.times, steps=tuple(steps))] if choice.times > 1 else list(steps)
