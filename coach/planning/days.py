"""Which day each session of a week goes on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import combinations, groupby
from typing import Literal

from coach.planning import limits
from coach.planning.periods import PlanSetup
from coach.planning.regulars import long_regular, regular_on
from coach.planning.training_days import TrainingCalendar
from coach.records.calendar import ONE_DAY, days_between, is_weekend, monday_of, sunday_of, weekday_of
from coach.records.profile import Regular
from coach.records.workout import PlannedSport

Role = Literal["long", "back_to_back", "medium_long", "quality", "easy", "recovery", "brick"]

# Weekday numbers, the most wanted first.
LONG_DAYS = (6, 5, 4, 3, 2, 0, 1)
# Saturday leaves Sunday for a second run.
SATURDAY_FIRST = (5, 6, 4, 3, 2, 0, 1)
QUALITY_DAYS = (1, 2, 3, 4, 0, 5, 6)
# Around a medium-long run on Wednesday.
SPREAD_QUALITY_DAYS = (1, 4, 2, 3, 0, 5, 6)
MEDIUM_LONG_DAYS, SPREAD_MEDIUM_LONG_DAYS = (3, 2, 1, 4, 0, 5, 6), (2, 3, 1, 4, 0, 5, 6)
EASY_DAYS = (3, 1, 5, 2, 4, 6, 0)
SHORTEST_MEDIUM_LONG_MIN = 70
# The runs a week that leave room for a medium-long run, beside one quality run and beside two.
MEDIUM_LONG_FROM_RUNS, SPREAD_FROM_RUNS = 4, 6
# The runs a week from which one, and then two, are for recovery.
RECOVERY_FROM_RUNS = (5, 7)
# On four runs a week or fewer, the day before a long run of this length stays free.
RESTS_BEFORE_LONG_FROM_MIN = 150
ROOMY_QUALITY_MIN = 45
EASY_DAYS_BEFORE_RACE = 2
NO_LONG_DAYS_BEFORE_GOAL = 5
KM_PER_EASY_DAY = {"running": limits.KM_RACED_PER_EASY_DAY, "cycling": 40, "swimming": 2}
MOST_EASY_DAYS_AFTER_RACE = 7
# A fifth more time is not worth sharing the day with another sport.
ROOM_BESIDE_COMMITMENT, ROOM_BESIDE_HARD_COMMITMENT = 0.8, 0.5


@dataclass
class Slot:
    date: date
    sport: PlannedSport
    role: Role
    hard: bool = False
    regular: Regular | None = None

    @property
    def is_key(self) -> bool:
        return self.role not in ("easy", "recovery", "brick") and self.sport != "swimming"

    def lasting(self, minutes: float) -> "Slot":
        """A medium-long run that the week has no time for is only an easy one."""
        falls_short = self.role == "medium_long" and minutes < SHORTEST_MEDIUM_LONG_MIN
        return replace(self, role="easy") if falls_short else self


class WeekLayout:
    """Places the regulars, then the long, hard and medium-long sessions, then the easy ones around them."""

    def __init__(
        self,
        calendar: TrainingCalendar,
        days: Sequence[date],
        counts: dict[PlannedSport, int],
        setup: PlanSetup,
        *,
        wants_medium_long: bool,
    ) -> None:
        self._runs = counts.get("running", 0)
        self._wants_medium_long = wants_medium_long and self._runs >= MEDIUM_LONG_FROM_RUNS
        self._spreads = wants_medium_long and self._runs >= SPREAD_FROM_RUNS
        self._rest_day: date | None = None
        self.slots: list[Slot] = []
        self._calendar, self._profile = calendar, calendar.situation.profile
        self._days, self._left, self._races, self._setup = days, dict(counts), setup.races, setup

    def place_regulars(self, sport: PlannedSport, *, has_long: bool, hard_from: date) -> None:
        """Each on its own day. A hard one is taken easy where a hard session may not go."""
        long = long_regular(self._profile, sport) if has_long else None
        for day in self._free(sport):
            regular = regular_on(self._profile, day, sport)
            if regular and self._left[sport] > 0:
                hard = regular.hard and day >= hard_from and self._may_be_hard(day)
                is_long = regular == long and not self._near_race(day, NO_LONG_DAYS_BEFORE_GOAL)
                role: Role = "long" if is_long else "quality" if hard else "easy"
                self.slots.append(Slot(day, sport, role, hard, regular))
                self._left[sport] -= 1

    def place_long(self, sport: PlannedSport, wanted_min: float) -> None:
        constraints = self._profile.constraints
        # A triathlete rides long on the day before the long run.
        rides_first = sport == "cycling" and self._profile.goal.is_triathlon
        long_days = {constraints.long_day(each) for each in self._left}
        on_trails = sport == "running" and self._profile.goal.is_trail

        def merit(day: date) -> tuple[float, ...]:
            room_min = min(wanted_min, self._profile.constraints.max_session_min.on(day) or wanted_min)
            fixed = self._profile.commitments_on(day)
            if fixed:
                is_hard = any(commitment.hard for commitment in fixed)
                room_min *= ROOM_BESIDE_HARD_COMMITMENT if is_hard else ROOM_BESIDE_COMMITMENT
            after_hard = any(commitment.hard for commitment in self._profile.commitments_on(day - ONE_DAY))
            return (
                weekday_of(day) == constraints.long_day(sport),
                not self._taken(day),
                weekday_of(day) not in long_days,
                room_min,
                is_weekend(day),
                not after_hard,
                -(SATURDAY_FIRST if on_trails or rides_first else LONG_DAYS).index(day.weekday()),
            )

        days = [day for day in self._open(sport) if not self._near_race(day, NO_LONG_DAYS_BEFORE_GOAL)]
        if days and not any(slot.sport == sport and slot.role == "long" for slot in self.slots):
            day = max(days, key=merit)
            self._place(day, sport, "long")
            if (
                sport == "running"
                and wanted_min >= RESTS_BEFORE_LONG_FROM_MIN
                and self._runs < RECOVERY_FROM_RUNS[0]
            ):
                self._rest_day = day - ONE_DAY

    def place_back_to_back(self) -> bool:
        """A second run beside the long one: at the weekend if it can be, and else on the day after."""
        long = next((slot for slot in self.slots if slot.sport == "running" and slot.role == "long"), None)
        days = [
            day
            for day in self._open("running")
            if long and abs(day - long.date) == ONE_DAY and not self._taken(day)
            if not (self._profile.commitments_on(day) or self._setup.returns.on(day))
            if not self._near_race(day, NO_LONG_DAYS_BEFORE_GOAL)
        ]
        if days:
            self._place(max(days, key=lambda day: (is_weekend(day), day)), "running", "back_to_back")
        return bool(days)

    def place_quality(self, sport: PlannedSport, *, insist: bool, first: bool, last: bool) -> bool:
        """Place one hard session, if a day suits it.

        Without `insist`, only away from the long session and, unless it is the `first`, other sports.
        Any but the `last` leaves a good day for the next, where it can.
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
                -(SPREAD_QUALITY_DAYS if self._spreads else QUALITY_DAYS).index(day.weekday()),
            )

        days = [day for day in self._open(sport) if not self._taken(day) and self._suits_quality(day)]
        good = [day for day in days if merit(day)[1:3] == (2, True)]
        clear = [day for day in good if merit(day)[0]]
        leave_room = [day for day in clear if not last and any(days_apart(day, other) > 1 for other in clear)]
        days = leave_room or (days if insist else good if first else clear)
        if days:
            self._place(max(days, key=merit), sport, "quality")
        return bool(days)

    def harden_long(self, sport: PlannedSport) -> bool:
        slot = next((slot for slot in self.slots if slot.sport == sport and slot.role == "long"), None)
        if slot is None or slot.regular or not self._suits_quality(slot.date):
            return False
        slot.hard = True
        return True

    def place_medium_long(self) -> None:
        """On a day with the time for it, clear of the long run and never on the eve of a hard session."""
        hard_days = {slot.date for slot in self.slots if slot.role == "quality"}
        has_room = self._left.get("running", 0) >= 2 and (len(hard_days) < 2 or self._spreads)
        if not (self._wants_medium_long and has_room):
            return

        def suits(day: date) -> bool:
            room_min = self._profile.constraints.max_session_min.on(day) or SHORTEST_MEDIUM_LONG_MIN
            is_busy = self._taken(day) or self._profile.commitments_on(day) or self._setup.returns.on(day)
            is_clear = self._gap_to_long(day, "running") == 2 and day + ONE_DAY not in hard_days
            is_open = not is_busy and not self._near_race(day, NO_LONG_DAYS_BEFORE_GOAL)
            return is_open and is_clear and room_min >= SHORTEST_MEDIUM_LONG_MIN

        def merit(day: date) -> tuple[float, ...]:
            if self._spreads:
                return (-SPREAD_MEDIUM_LONG_DAYS.index(day.weekday()),)
            return day - ONE_DAY not in hard_days, -MEDIUM_LONG_DAYS.index(day.weekday())

        if days := [day for day in self._open("running") if suits(day)]:
            self._place(max(days, key=merit), "running", "medium_long")

    def mark_recovery_runs(self) -> None:
        """The easy runs that most need to be short: after a long one, or else beside key days."""
        key_days = {slot.date.weekday(): slot for slot in self.slots if slot.is_key}

        def need(slot: Slot) -> tuple[bool, ...]:
            before, after = (key_days.get((slot.date.weekday() + offset) % 7) for offset in (-1, 1))
            after_long, before_long = (bool(each and each.role == "long") for each in (before, after))
            after_medium_long = bool(before and before.role == "medium_long")
            return after_long, after_medium_long, bool(before and after), bool(before), before_long

        easy = [slot for slot in self.slots if slot.sport == "running" and slot.role == "easy"]
        easy = [slot for slot in easy if not slot.regular]
        count = sum(self._runs >= runs for runs in RECOVERY_FROM_RUNS)
        for slot in sorted(easy, key=need, reverse=True)[:count]:
            slot.role = "recovery"

    def place_easy(self, sport: PlannedSport) -> None:
        """On the clearest days, and among those the ones that spread the week most evenly."""

        def clearness(day: date) -> tuple[bool, ...]:
            fixed = self._profile.commitments_on(day)
            beside_race = any(abs((day - race.date).days) == 1 for race in self._races)
            on_key_day = any(slot.date == day and slot.is_key for slot in self.slots)
            is_hard = any(commitment.hard for commitment in fixed)
            return not self._taken(day), not is_hard, not fixed, not on_key_day, not beside_race

        def merit(chosen: tuple[date, ...]) -> tuple[float, ...]:
            own = {day.weekday() for day in (*chosen, *settled)}
            return (
                *map(sum, zip(*(clear[day] for day in chosen), strict=True)),
                -sum((weekday + 1) % 7 in own for weekday in own),
                self._rest_day not in chosen,
                -_most_in_a_row(own | {slot.date.weekday() for slot in self.slots}),
                -sum(EASY_DAYS.index(day.weekday()) for day in chosen),
            )

        clear = {day: clearness(day) for day in self._open(sport)}
        if clear:
            since_sunday = self._calendar.span(monday_of(self._days[0]) - ONE_DAY, 8)
            settled = [slot.date for slot in self.slots if slot.sport == sport]
            settled += [entry.date for entry in since_sunday if entry.sport == sport]
            for day in max(combinations(clear, min(len(clear), self._left[sport])), key=merit):
                self._place(day, sport, "easy")

    def _place(self, day: date, sport: PlannedSport, role: Role) -> None:
        self.slots.append(Slot(day, sport, role, role == "quality"))
        self._left[sport] -= 1

    def _taken(self, day: date) -> bool:
        return any(slot.date == day for slot in self.slots)

    def _is_long(self, day: date) -> bool:
        return any(slot.date == day and slot.role == "long" for slot in self.slots)

    def _free(self, sport: PlannedSport) -> list[date]:
        doubles = self._profile.trains_twice
        used = {slot.date for slot in self.slots if slot.sport == sport or not doubles}
        return [
            day for day in self._days if day not in used and not limits.why_closed(self._profile, day, sport)
        ]

    def _open(self, sport: PlannedSport) -> list[date]:
        """Rides leave alone the days that the remaining runs need, unless a rider's goal would get none."""
        if self._left[sport] <= 0:
            return []
        days = self._free(sport)
        first_goal_ride = next(iter(self._left)) == sport and all(s.sport != sport for s in self.slots)
        shares_days = self._profile.trains_twice
        if sport == "cycling" and self._left.get("running") and not shares_days:
            run_days = self._free("running")
            if len(run_days) <= self._left["running"]:
                spare_days = [day for day in days if day not in run_days]
                return spare_days or (days if first_goal_ride else [])
        return days

    def _gap_to_long(self, day: date, sport: PlannedSport) -> int:
        gaps = [
            days_apart(day, slot.date) for slot in self.slots if slot.role == "long" and slot.sport == sport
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

    def _suits_quality(self, day: date) -> bool:
        """Whether the plan may put a hard session of its own here. Next Monday's regular comes first."""
        tomorrow = weekday_of(day + ONE_DAY)
        hard = (each.day for each in self._profile.regulars if each.makes_a_hard_day)
        is_eve = day == sunday_of(day) and tomorrow in hard
        return not is_eve and self._may_be_hard(day)

    def _may_be_hard(self, day: date) -> bool:
        if self._setup.returns.on(day):
            return False
        placed = [slot.date for slot in self.slots if slot.hard]

        def count(first: date, last: date) -> int:
            return sum(self._hard_count(each) + placed.count(each) for each in days_between(first, last))

        if count(day - ONE_DAY, day + ONE_DAY) or self._near_race(day, EASY_DAYS_BEFORE_RACE):
            return False
        return count(monday_of(day), sunday_of(day)) < self._profile.constraints.max_hard_sessions


def _most_in_a_row(weekdays: set[int]) -> int:
    """Around the week, since the pattern repeats."""
    two_weeks = (day % 7 in weekdays for day in range(14))
    return max(len(list(days)) for trains, days in groupby(two_weeks) if trains)


def days_apart(one: date, other: date) -> int:
    """Around the week, since the pattern repeats: Sunday and Monday are one day apart."""
    gap = abs((one - other).days) % 7
    return min(gap, 7 - gap)
