"""Which day each of a triathlete's sessions goes on, with two a day at most."""

from datetime import date
from itertools import combinations

from coach.planning.days import Slot, WeekLayout, days_apart
from coach.planning.limits import WORTHWHILE_MIN
from coach.planning.regulars import regular_on
from coach.records.calendar import ONE_DAY, WEEKDAYS, weekday_of
from coach.records.profile import Profile
from coach.records.workout import PlannedSport

MOST_A_DAY = 2
DAYS_OFF = (0, 4, 2, 3, 1)


def day_off(profile: Profile) -> str | None:
    """The weekday that stays free for an athlete who named no rest day."""
    constraints = profile.constraints
    needed = {constraints.long_run_day, constraints.long_ride_day, *(each.day for each in profile.regulars)}
    needed |= {day for each in profile.other_sports for day in each.days}
    needed |= set(constraints.swim_days if len(constraints.swim_days) <= 3 else ())
    if constraints.rest_days or len(WEEKDAYS) in (
        constraints.fewest("running"),
        constraints.fewest("cycling"),
    ):
        return None
    closed = set(constraints.unavailable_run_days)
    free = [WEEKDAYS[number] for number in DAYS_OFF if WEEKDAYS[number] not in needed]
    if constraints.fewest("running") >= len(WEEKDAYS) - len(closed):
        free = [day for day in free if day in closed]
    return next(iter(free), None)


class TriathlonLayout(WeekLayout):
    def place_swims(self) -> None:
        """The masters' nights, then the emptiest days with a pool, well apart."""
        for day in self._open("swimming"):
            if self._left["swimming"] > 0 and (regular := regular_on(self._profile, day, "swimming")):
                self.slots.append(Slot(day, "swimming", "easy", regular=regular))
                self._left["swimming"] -= 1
        settled = [slot.date for slot in self.slots if slot.sport == "swimming"]

        def merit(chosen: tuple[date, ...]) -> tuple[float, ...]:
            return (
                -sum(slot.role == "long" and slot.sport == "cycling" for slot in self._on(*chosen)),
                -sum(days_apart(*pair) == 1 for pair in combinations((*chosen, *settled), 2)),
                -sum(1 + (slot.role == "long") for slot in self._on(*chosen)),
                -sum(bool(self._profile.commitments_on(day)) for day in chosen),
            )

        days = self._open("swimming")
        for day in max(combinations(days, min(len(days), max(0, self._left["swimming"]))), key=merit):
            self._place(day, "swimming", "easy")

    def place_brick(self) -> None:
        """After the long ride if that day allows, else after another. Never on the eve of a race."""
        eves = {race.date - ONE_DAY for race in self._races}
        days = [day for day in self._open("running") if day not in eves and not self._setup.returns.on(day)]
        if rides := [slot for slot in self._on(*days) if slot.sport == "cycling" and self._holds_a_run(slot)]:
            ride = max(rides, key=lambda slot: (slot.role == "long", slot.hard))
            self._place(ride.date, "running", "brick")

    def _holds_a_run(self, ride: Slot) -> bool:
        """Within the athlete's limit on a session, which is for the two together."""
        ride_min = ride.regular.duration_min if ride.regular else WORTHWHILE_MIN["cycling"]
        limit = self._profile.constraints.max_session_min.on(ride.date)
        return limit is None or ride_min + WORTHWHILE_MIN["running"] <= limit

    def place_up_to(self, sport: PlannedSport, count: int) -> None:
        """Easy sessions until the sport has this many, which leaves scarce days for the other sports."""
        more = max(0, self._left[sport] - max(0, count - sum(slot.sport == sport for slot in self.slots)))
        self._left[sport] -= more
        self.place_easy(sport)
        self._left[sport] += more

    def _on(self, *days: date) -> list[Slot]:
        return [slot for slot in self.slots if slot.date in days]

    def _free(self, sport: PlannedSport) -> list[date]:
        def has_room(day: date) -> bool:
            there = [each.sport for each in self._calendar.on(day) if each.sport == "swimming"]
            there += [each.sport for each in self._profile.commitments_on(day) if each.sport == "swimming"]
            return sport not in there and bool(there) + len(self._on(day)) < MOST_A_DAY

        off = day_off(self._profile)
        return [day for day in super()._free(sport) if weekday_of(day) != off and has_room(day)]
