"""The lengths and kinds of a triathlete's swims in one week."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from coach.planning import limits
from coach.planning.days import Slot
from coach.planning.lengths import Allowance, share_out
from coach.planning.needs import Need
from coach.planning.periods import Period, PlanSetup, weeks_to_goal
from coach.planning.regulars import swim_of
from coach.planning.situation import Situation
from coach.planning.workouts.builders import workout_id
from coach.planning.workouts.swims import Swimmer, shortest_swim_min, swim_workout
from coach.records.workout import Workout

SHORTEST_MIN, LONGEST_ORDINARY_MIN, RACE_WEEK_MIN, EVE_MIN = 15, 70, 35, 20
LONG_FROM_MIN = 30
DAYS_BETWEEN_TESTS, LAST_TEST_WEEKS_BEFORE, NEW_SWIMMER_TESTS_AFTER_DAYS = 56, 3, 42
# Race week is 0.
OPEN_WATER_WEEKS_BEFORE = (1, 3)
PROGRESS_IN_BASE, LIGHT_PROGRESS = 0.4, 0.3
NEW_SWIMMER_EASY_UNTIL, NEW_SWIMMER_DRILLS_FOR_DAYS = 0.5, 14


@dataclass
class SwimWriter:
    situation: Situation
    setup: PlanSetup
    need: Need
    last_test: date | None = None

    def write(self, period: Period, week: Sequence[Slot], minutes: float, long_min: float) -> list[Workout]:
        """The day with the most time and the least else has the long swim."""

        def merit(slot: Slot) -> tuple[float, ...]:
            others = [other for other in week if other.date == slot.date and other is not slot]
            busy = sum(1 + other.is_key + (other.role == "long") for other in others)
            return not slot.regular, self._room_min(slot.date), -busy, -slot.date.weekday()

        slots = sorted((slot for slot in week if slot.sport == "swimming"), key=merit, reverse=True)
        slots = slots[: int(minutes // SHORTEST_MIN)]
        if not slots:
            return []
        allowances = [self._allowance(slot, is_long=slot is slots[0] and not slot.regular) for slot in slots]
        share = limits.long_share("swimming", self.situation.profile.goal, len(slots))
        least_min = limits.WORTHWHILE_MIN["swimming"]
        lengths = share_out(allowances, minutes, long_min, share, least_min, minutes, minutes)
        sized = [pair for pair in zip(slots, lengths, strict=True) if pair[1] >= SHORTEST_MIN]
        count = sum(not slot.regular for slot, _ in sized)
        return [self._swim(period, order, *pair, count=count) for order, pair in enumerate(sized)]

    @cached_property
    def _is_new(self) -> bool:
        return Swimmer(self.situation).is_new

    @cached_property
    def _test_min(self) -> int:
        return shortest_swim_min(self.situation, "css_test")

    def _room_min(self, day: date) -> float:
        profile, most_min = self.situation.profile, max(self.need.long_peak_min, 2 * SHORTEST_MIN)
        days_left = (profile.goal.date - day).days if profile.goal.date else 7
        near_race_min = EVE_MIN if days_left <= 2 else RACE_WEEK_MIN if days_left < 7 else most_min
        returning_min = RACE_WEEK_MIN if self.setup.returns.on(day) else most_min
        return min(
            near_race_min, returning_min, profile.constraints.max_session_min.on(day) or most_min, most_min
        )

    def _allowance(self, slot: Slot, *, is_long: bool) -> Allowance:
        most_min = self._room_min(slot.date)
        fixed_min = slot.regular.duration_min if slot.regular else 0
        return Allowance(
            most_min if is_long else min(most_min, LONGEST_ORDINARY_MIN), 1, is_long, fixed_min=fixed_min
        )

    def _swim(self, period: Period, order: int, slot: Slot, minutes: int, *, count: int) -> Workout:
        swim_id = workout_id(self.setup.plan_id, slot.date, "swimming")
        if slot.regular:
            is_race_week = weeks_to_goal(self.situation.profile.goal, period) == 0
            hard = slot.regular.hard and not (is_race_week or self._is_gentle(slot.date))
            return swim_of(slot.regular, Swimmer(self.situation), swim_id, slot.date, minutes, hard=hard)
        kind = self._kind(period, slot.date, order, minutes, count)
        if kind == "css_test":
            self.last_test = slot.date
        progress = LIGHT_PROGRESS
        if period.loading:
            rest = 1 - PROGRESS_IN_BASE
            progress = (
                PROGRESS_IN_BASE + rest * period.progress
                if period.specific
                else PROGRESS_IN_BASE * period.progress
            )
        return swim_workout(self.situation, swim_id, slot.date, kind, minutes, progress)

    def _is_gentle(self, day: date) -> bool:
        is_held_back = self.situation.profile.allowance.no_tests_or_races
        return bool(day < self.setup.easy_until or self.setup.returns.on(day) or is_held_back)

    def _kind(self, period: Period, day: date, order: int, minutes: int, count: int) -> str:
        """The first swim is for endurance, the second for speed and any others for technique."""
        profile = self.situation.profile
        weeks_left = weeks_to_goal(profile.goal, period)
        is_gentle = self._is_gentle(day)
        if (
            not is_gentle
            and self._test_is_due(period, day)
            and minutes >= self._test_min
            and (order or period.recovery or (count == 1 and not self.situation.zones.thresholds.css))
        ):
            return "css_test"
        if order == min(1, count - 1) and weeks_left in OPEN_WATER_WEEKS_BEFORE and not is_gentle:
            return "open_water"
        if self._is_new and (day - self.setup.began).days < NEW_SWIMMER_DRILLS_FOR_DAYS:
            return "technique"
        if order == 0:
            return "long" if minutes >= LONG_FROM_MIN and period.phase != "taper" else "easy"
        is_learning = self._is_new and (period.phase == "base" or period.progress < NEW_SWIMMER_EASY_UNTIL)
        if order > 1 or is_gentle or is_learning or period.recovery or weeks_left == 0:
            return "technique"
        if period.phase == "base" and count == 2 and period.loading_left % 2:
            return "technique"
        return "fast" if period.loading_left % 3 == 2 and not self._is_new else "threshold"

    def _test_is_due(self, period: Period, day: date) -> bool:
        """At the first chance while there are no swim paces, and then in a recovery week now and then."""
        situation = self.situation
        weeks_left = weeks_to_goal(situation.profile.goal, period)
        if weeks_left is not None and weeks_left < LAST_TEST_WEEKS_BEFORE:
            return False
        since_days = (day - (self.last_test or self.setup.began)).days
        if self.last_test is None and not situation.zones.thresholds.css:
            return not self._is_new or since_days >= NEW_SWIMMER_TESTS_AFTER_DAYS
        return period.recovery and since_days >= DAYS_BETWEEN_TESTS - 14 * (self.last_test is None)
