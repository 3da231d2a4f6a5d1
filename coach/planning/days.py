"""Which day each session of a week goes on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from coach.planning import limits
from coach.planning.periods import PlanSetup
from coach.planning.training_days import TrainingCalendar
from coach.records.calendar import ONE_DAY, is_weekend
from coach.records.workout import PlannedSport

Role = Literal["long", "quality", "easy"]

# Weekday numbers, the most wanted first.
LONG_DAYS = (6, 5, 4, 3, 2, 0, 1)
QUALITY_DAYS = (1, 3, 2, 4, 0, 5, 6)
EASY_DAYS = (3, 1, 5, 2, 4, 6, 0)
ROOMY_QUALITY_MIN = 45
EASY_DAYS_BEFORE_RACE = 2
NO_LONG_DAYS_BEFORE_GOAL = 5
KM_PER_EASY_DAY = {"running": limits.KM_RACED_PER_EASY_DAY, "cycling": 40}
MOST_EASY_DAYS_AFTER_RACE = 7
# A fifth more time is not worth sharing the day with another sport.
ROOM_BESIDE_COMMITMENT, ROOM_BESIDE_HARD_COMMITMENT = 0.8, 0.5


@dataclass
class Slot:
    date: date
    sport: PlannedSport
    role: Role
    hard: bool = False


class WeekLayout:
    """Places the long sessions first, then the hard ones, then the easy ones around them."""

    def __init__(
        self,
        calendar: TrainingCalendar,
        days: Sequence[date],
        counts: dict[PlannedSport, int],
        setup: PlanSetup,
    ) -> None:
        self.slots: list[Slot] = []
        self._given_hard: dict[date, int] = {}
        self._calendar, self._profile = calendar, calendar.situation.profile
        self._days, self._left, self._races, self._setup = days, dict(counts), setup.races, setup

    def place_long(self, sport: PlannedSport, wanted_min: float) -> None:
        def merit(day: date) -> tuple[float, ...]:
            room_min = min(wanted_min, self._profile.constraints.max_session_min.on(day) or wanted_min)
            fixed = self._profile.commitments_on(day)
            if fixed:
                is_hard = any(commitment.hard for commitment in fixed)
                room_min *= ROOM_BESIDE_HARD_COMMITMENT if is_hard else ROOM_BESIDE_COMMITMENT
            after_hard = any(commitment.hard for commitment in self._profile.commitments_on(day - ONE_DAY))
            return (
                not self._taken(day),
                room_min,
                is_weekend(day),
                not after_hard,
                -LONG_DAYS.index(day.weekday()),
            )

        days = [day for day in self._open(sport) if not self._near_race(day, NO_LONG_DAYS_BEFORE_GOAL)]
        if days:
            self._place(max(days, key=merit), sport, "long")

    def place_quality(self, sport: PlannedSport, *, insist: bool, first: bool) -> bool:
        """Place one hard session, if a day suits it.

        Without `insist`, only away from the long session and, unless it is the `first`, other sports.
        """

        def merit(day: date) -> tuple[float, ...]:
            room_min = min(
                ROOMY_QUALITY_MIN, self._profile.constraints.max_session_min.on(day) or ROOMY_QUALITY_MIN
            )
            clear = not self._profile.commitments_on(day)
            after_long = self._is_long(day - ONE_DAY) or self._is_long(day + 6 * ONE_DAY)
            return (
                clear,
                self._gap_to_long(day, sport),
                not after_long,
                room_min,
                -QUALITY_DAYS.index(day.weekday()),
            )

        days = [day for day in self._open(sport) if not self._taken(day) and self._may_be_hard(day)]
        if not insist:
            days = [day for day in days if merit(day)[1:3] == (2, True) and (first or merit(day)[0])]
        if days:
            self._place(max(days, key=merit), sport, "quality")
        return bool(days)

    def harden_long(self, sport: PlannedSport) -> bool:
        slot = next((slot for slot in self.slots if slot.sport == sport and slot.role == "long"), None)
        if slot is None or not self._may_be_hard(slot.date):
            return False
        slot.hard = True
        return True

    def place_easy(self, sport: PlannedSport) -> None:
        def merit(day: date) -> tuple[float, ...]:
            fixed = self._profile.commitments_on(day)
            beside_race = any(abs((day - race.date).days) == 1 for race in self._races)
            gap = min((_days_apart(day, slot.date) for slot in self.slots if slot.sport == sport), default=2)
            clear = (not self._taken(day), not any(commitment.hard for commitment in fixed), not fixed)
            on_key_day = any(slot.date == day and slot.role != "easy" for slot in self.slots)
            return (*clear, not on_key_day, not beside_race, min(gap, 2), -EASY_DAYS.index(day.weekday()))

        while days := self._open(sport):
            self._place(max(days, key=merit), sport, "easy")

    def _place(self, day: date, sport: PlannedSport, role: Role) -> None:
        self.slots.append(Slot(day, sport, role, role == "quality"))
        self._left[sport] -= 1

    def _taken(self, day: date) -> bool:
        return any(slot.date == day for slot in self.slots)

    def _is_long(self, day: date) -> bool:
        return any(slot.date == day and slot.role == "long" for slot in self.slots)

    def _free(self, sport: PlannedSport) -> list[date]:
        doubles = self._profile.constraints.doubles
        used = {slot.date for slot in self.slots if slot.sport == sport or not doubles}
        return [
            day for day in self._days if day not in used and not limits.why_closed(self._profile, day, sport)
        ]

    def _open(self, sport: PlannedSport) -> list[date]:
        """Rides leave alone the days that the remaining runs need, unless a rider's goal would get none."""
        if self._left[sport] <= 0:
            return []
        days = self._free(sport)
        first_goal_ride = next(iter(self._left)) == sport and not self.slots
        shares_days = self._profile.constraints.doubles
        if sport == "cycling" and self._left.get("running") and not shares_days:
            run_days = self._free("running")
            if len(run_days) <= self._left["running"]:
                spare_days = [day for day in days if day not in run_days]
                return spare_days or (days if first_goal_ride else [])
        return days

    def _gap_to_long(self, day: date, sport: PlannedSport) -> int:
        gaps = [
            _days_apart(day, slot.date) for slot in self.slots if slot.role == "long" and slot.sport == sport
        ]
        return min([*gaps, 2])

    def _near_race(self, day: date, days_before_goal: int) -> bool:
        for race in self._races:
            before = days_before_goal if race.date == self._profile.goal.date else EASY_DAYS_BEFORE_RACE
            after = round((race.distance_km or 0) / KM_PER_EASY_DAY[race.sport])
            if -before <= (day - race.date).days <= min(max(2, after), MOST_EASY_DAYS_AFTER_RACE):
                return True
        return False

    def _hard_count(self, day: date) -> int:
        """A hard commitment counts even on a past day, since many are never logged."""
        fixed = sum(commitment.hard for commitment in self._profile.commitments_on(day))
        logged = sum(entry.hard for entry in self._calendar.on(day))
        past = day < self._calendar.situation.today
        count = max(fixed, logged) if past else fixed + logged
        return max(count, day in self._setup.assumed_hard)

    def _may_be_hard(self, day: date) -> bool:
        if self._setup.returns.on(day):
            return False
        around = [day + offset * ONE_DAY for offset in range(-6, 7)]
        for other in set(around).difference(self._given_hard):
            self._given_hard[other] = self._hard_count(other)
        placed = [slot.date for slot in self.slots if slot.hard]
        counts = [self._given_hard[other] + placed.count(other) for other in around]
        if any(counts[5:8]) or self._near_race(day, EASY_DAYS_BEFORE_RACE):
            return False
        return all(
            sum(counts[first : first + 7]) < self._profile.constraints.max_hard_sessions for first in range(7)
        )


def _days_apart(one: date, other: date) -> int:
    """Around the week, since the pattern repeats: Sunday and Monday are one day apart."""
    gap = abs((one - other).days) % 7
    return min(gap, 7 - gap)
