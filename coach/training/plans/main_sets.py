"""Choosing a main set that fits the time and the dose, and writing it out as steps."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from math import ceil

from coach.records.workout import PlannedSport, Repeat, Step
from coach.records.zones import Zones
from coach.training.interpolation import band_under
from coach.training.plans.families import Family, MainSet
from coach.training.plans.lengths import HAIR
from coach.training.plans.targets import UPHILL, make_step, seconds_for

THRESHOLD_ALWAYS_MIN = 20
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


@dataclass(frozen=True)
class Choice:
    main: MainSet
    times: int

    @property
    def work_min(self) -> float:
        return self.times * sum(self.main.work_s) / 60

    @property
    def total_s(self) -> int:
        return self.times * (sum(self.main.work_s) + self.main.rest_s * len(self.main.work_s))

    @property
    def total_min(self) -> int:
        return ceil(self.total_s / 60)


def session_cap_min(family: Family, week_min: float) -> float:
    """The most work of this family that one run may hold in a week of this much running."""
    cap = family.week_share * week_min
    return max(cap, THRESHOLD_ALWAYS_MIN) if family.kind in ("threshold", "tempo") else cap


def room_min(minutes: int) -> int:
    """What a session leaves for its main set, after the least warm-up and cool-down."""
    return minutes - band_under(EASY_ENDS_MIN, minutes, LONGEST_EASY_ENDS_MIN)


def with_track_sets(family: Family, zones: Zones) -> Family:
    """Where pace is known, each repeat by distance takes the place of the timed one nearest in length."""
    if family.track is None:
        return family
    sets = list(family.sets)
    for metres, rest_s in family.track.repeats:
        work_s = seconds_for(zones, family.effort, metres)
        if work_s and work_s <= family.track.longest_s:
            timed = [main for main in sets if main.most_times > 1 and main.work_m is None]
            nearest = min((abs(main.work_s[0] - work_s), sets.index(main)) for main in timed)[1]
            sets[nearest] = MainSet((work_s,), rest_s, family.track.title, sets[nearest].most_times, metres)
    return replace(family, sets=tuple(sets))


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

    def cost(option: tuple[int, Choice]) -> float:
        index, choice = option
        bonus = BY_DISTANCE_BONUS if choice.main.work_m else 0
        return REPEAT_COST * history.count(choice) + abs(index - wanted) - bonus

    return min(near, key=cost)[1]


def _fitted(main: MainSet, work_min: float, room: int) -> Choice | None:
    once = Choice(main, 1)
    times = min(main.most_times, int(work_min / once.work_min + HAIR), room * 60 // once.total_s)
    return Choice(main, times) if times >= _fewest_times(main) else None


def _fewest_times(main: MainSet) -> int:
    if main.most_times == 1:
        return 1
    return FEWEST_SHORT_EFFORTS if SPRINT_S < main.work_s[0] <= SHORT_EFFORT_S else FEWEST_REPEATS


def set_steps(zones: Zones, sport: PlannedSport, family: Family, choice: Choice) -> list[Step | Repeat]:
    rest_cue = "jog down" if family.cue == UPHILL else "jog" if sport == "running" else "spin"
    steps: list[Step] = []
    for work_s in choice.main.work_s:
        work = make_step(zones, sport, family.effort, work_s, "work", family.cue)
        steps.append(work.replace(distance_m=choice.main.work_m) if choice.main.work_m else work)
        if choice.main.rest_s:
            steps.append(make_step(zones, sport, "recovery", choice.main.rest_s, "recovery", rest_cue))
    return [Repeat(times=choice.times, steps=tuple(steps))] if choice.times > 1 else list(steps)
