"""Choosing the main set that fits a session's time and dose."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from math import ceil

from coach.planning.lengths import EPSILON
from coach.planning.workouts.templates import MainSet, Template
from coach.records.units import KM_PER_MILE, Units
from coach.records.zones import Range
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
LONGEST_ON_THE_TRACK_M = 2000
# A repeat at goal pace covers at most this much of the race.
LONGEST_REPEAT_SHARE = 1 / 3


@dataclass(frozen=True)
class Choice:
    main: MainSet
    times: int

    @property
    def work_min(self) -> float:
        return self.times * sum(self.main.work) / 60

    @property
    def total_s(self) -> int:
        return self.times * (sum(self.main.work) + self.main.rest * self.main.rests)

    @property
    def total_min(self) -> int:
        return ceil(self.total_s / 60)


def room_min(minutes: int) -> int:
    """What a session leaves for its main set, after the least warm-up and cool-down."""
    return minutes - band_under(EASY_ENDS_MIN, minutes, LONGEST_EASY_ENDS_MIN)


def sets_for(template: Template, pace: Range | None, units: Units, race_km: float | None) -> list[MainSet]:
    """The template's sets for one athlete: by distance at `pace`, and all timed without one."""
    sets = []
    for main in template.sets:
        is_repeat_of_race = race_km and template.race_share and main.most_times > 1
        if is_repeat_of_race and (main.metres or 0) > LONGEST_REPEAT_SHARE * 1000 * (race_km or 0):
            continue
        if main.metres and pace:
            metres = _round_in(units, main.metres)
            work_s = round(pace.middle * metres / 1000)
            if work_s <= (template.longest or work_s):
                sets.append(main.replace(metres=metres, work=work_s))
                continue
        sets.append(main.replace(metres=None) if main.metres else main)
    return sets


def _round_in(units: Units, metres: int) -> int:
    if units == "metric" or metres <= LONGEST_ON_THE_TRACK_M:
        return metres
    return round(1000 * KM_PER_MILE * round(metres / 1000 / KM_PER_MILE))


def choose_set(
    sets: list[MainSet],
    work_min: float,
    spare_min: int,
    progress: float | None,
    used: Collection[Choice] = (),
) -> Choice | None:
    """The unused set nearest to `progress` (0 to 1) through the list, among those that give the dose.

    With no `progress`, the one that gives most of the dose.
    """
    options = [(index, _fitted(main, work_min, spare_min)) for index, main in enumerate(sets)]
    fitting = [(index, choice) for index, choice in options if choice]
    if not fitting:
        return None
    best_min = max(choice.work_min for _, choice in fitting)
    wanted = (1 if progress is None else progress) * (len(sets) - 1)
    enough_min = best_min if progress is None else NEAR_ENOUGH * best_min
    near = [(index, choice) for index, choice in fitting if choice.work_min >= enough_min]
    uses = Counter(used)

    def cost(option: tuple[int, Choice]) -> float:
        index, choice = option
        bonus = BY_DISTANCE_BONUS if choice.main.metres else 0
        return REPEAT_COST * uses[choice] + abs(index - wanted) - bonus

    return min(near, key=cost)[1]


def _fitted(main: MainSet, work_min: float, spare_min: int) -> Choice | None:
    once = Choice(main, 1)
    times = min(main.most_times, int(work_min / once.work_min + EPSILON), spare_min * 60 // once.total_s)
    return Choice(main, times) if times >= _fewest_times(main) else None


def _fewest_times(main: MainSet) -> int:
    if main.most_times == 1:
        return 1
    return FEWEST_SHORT_EFFORTS if SPRINT_S < main.work[0] <= SHORT_EFFORT_S else FEWEST_REPEATS
