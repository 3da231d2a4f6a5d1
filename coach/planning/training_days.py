"""Training day by day: what was done for past days, and what is planned for the rest."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import reduce

from coach.planning import limits
from coach.planning.baseline import ESTABLISHED_WEEKS, baseline_of, established_min, starting_fitness
from coach.planning.situation import Situation
from coach.records.activity import Session
from coach.records.calendar import ONE_WEEK, monday_of
from coach.records.profile import Profile
from coach.records.workout import PlannedSport, Workout
from coach.training.fitness import next_fitness


@dataclass(frozen=True, slots=True)
class Entry:
    """One session. `workout` is None for one that is already done."""

    date: date
    sport: str
    minutes: float
    easy_min: float
    load: float
    hard: bool
    race: bool
    workout: Workout | None = None


class TrainingCalendar:
    """The sessions around a plan that starts on `starts`."""

    def __init__(self, situation: Situation, starts: date, workouts: Iterable[Workout] = ()) -> None:
        self.situation = situation
        self.starts = starts
        self._sports = situation.profile.planned_sports
        self.running = baseline_of(situation, "running", starts)
        # Keyed by ordinal, since ranges of days are read far more often than anything else.
        self._days: dict[int, list[Entry]] = defaultdict(list)
        oldest = monday_of(min(starts, situation.today)) - ESTABLISHED_WEEKS * ONE_WEEK
        for session in situation.between(oldest, situation.today):
            minutes = session.duration_min
            # Without steps, half of a hard session is taken to be its warm-up, recoveries and cool-down.
            easy_min = minutes / 2 if session.hard else minutes
            race, hard = session.effort_class == "race", counts_as_hard(session, situation.profile)
            entry = Entry(session.date, session.sport, minutes, easy_min, session.load, hard, race)
            self._days[session.date.toordinal()].append(entry)
        self.add(workouts)

    def add(self, workouts: Iterable[Workout]) -> None:
        has_triathlon_on = self.situation.profile.has_triathlon_on
        for w in workouts:
            if w.is_open and w.date >= self.situation.today:
                # A triathlon is one hard session, which its run stands for.
                is_early_leg = w.kind == "race" and w.sport != "running" and has_triathlon_on(w.date)
                hard = w.hard and w.is_key and not is_early_leg
                entry = Entry(w.date, w.sport, w.duration_min, w.easy_min, w.load, hard, w.kind == "race", w)
                self._days[w.date.toordinal()].append(entry)

    def on(self, day: date) -> list[Entry]:
        return self._days.get(day.toordinal(), [])

    def span(self, first: date, days: int) -> list[Entry]:
        start, recorded = first.toordinal(), self._days
        return [entry for day in range(start, start + days) if day in recorded for entry in recorded[day]]

    def training(self, monday: date, sport: PlannedSport | None = None) -> list[Entry]:
        """A week's sessions in the planned sports, or in one of them, without races."""
        sports = (sport,) if sport else self._sports
        return [entry for entry in self.span(monday, 7) if entry.sport in sports and not entry.race]

    def minutes(self, monday: date, sport: PlannedSport | None = None) -> float:
        return sum(entry.minutes for entry in self.training(monday, sport))

    def is_whole_week(self, monday: date) -> bool:
        """Planned from its Monday, with no days away."""
        return monday >= self.starts and not self.situation.profile.constraints.is_away_in(monday)

    def weeks_before(self, monday: date, sport: PlannedSport, count: int) -> list[float]:
        """The minutes of each week, the latest first."""
        starts = (monday - back * ONE_WEEK for back in range(1, count + 1))
        return [sum(self._counted_minutes(sport, start, 7)) for start in starts]

    def highest_run_week_min(self, monday: date) -> float:
        highest = max(self.weeks_before(monday, "running", limits.WEEKS_LOOKED_BACK))
        sees_a_week_before = monday - limits.WEEKS_LOOKED_BACK * ONE_WEEK < monday_of(self.starts)
        if self.running.source == "reported" and sees_a_week_before:
            return max(highest, self.running.week_min)
        return highest

    def week_limit_min(self, monday: date) -> float:
        """The most running that rule 5 allows. A plan may always open with its restart after a dip."""
        established = established_min(self.weeks_before(monday, "running", ESTABLISHED_WEEKS))
        limit = limits.week_limit_min(self.highest_run_week_min(monday), established)
        return max(limit, self.running.restart_min) if monday < self.starts + ONE_WEEK else limit

    def longest_min(self, sport: PlannedSport, day: date, days: int = limits.DAYS_LOOKED_BACK) -> float:
        """The longest session in the days before `day`."""
        first = day - timedelta(days=days)
        longest = max(self._counted_minutes(sport, first, days), default=0)
        if sport == "running" and self.running.source == "reported" and first < self.starts:
            return max(longest, self.running.longest_min)
        return longest

    def run_limit_min(self, day: date, *, run_walk: bool = False) -> float:
        """The longest run that rule 6 allows."""
        established = self.longest_min("running", day, 7 * ESTABLISHED_WEEKS)
        step_min = self.situation.profile.goal.spec.needs_in("running").long_step_min
        return limits.run_limit_min(
            self.longest_min("running", day), established, step_min, run_walk=run_walk
        )

    def ride_limit_min(self, day: date) -> float:
        """The longest ride that rule 6 allows. With no rides on record, the plan's first week stands in."""
        longest = self.longest_min("cycling", day)
        if day < self.starts + ONE_WEEK:
            first = [each.workout for each in self.span(self.starts, 7) if each.sport == "cycling"]
            longest = max([longest, *(each.duration_min for each in first if each and not each.own)])
        step_min = max(limits.LONG_RIDE_STEP_MIN, limits.RIDE_GROWTH * longest)
        return max(longest + step_min, limits.ALWAYS_SAFE_RIDE_MIN)

    def hard_count(self, day: date) -> int:
        """Hard sessions on a day. From today on, a hard commitment counts until it is logged."""
        entries = self.on(day)
        count = sum(entry.hard for entry in entries)
        if day >= self.situation.today:
            logged = {entry.sport for entry in entries if entry.workout is None}
            fixed = self.situation.profile.commitments_on(day)
            count += sum(commitment.hard and commitment.sport not in logged for commitment in fixed)
        return count

    def fitness_before(self, day: date) -> float:
        fitness = starting_fitness(self.situation)
        today = self.situation.today
        for offset in range((day - today).days):
            planned = [entry for entry in self.on(today + timedelta(days=offset)) if entry.workout]
            fitness = next_fitness(fitness, sum(entry.load for entry in planned))
        return fitness

    def _counted_minutes(self, sport: PlannedSport, first: date, days: int) -> list[float]:
        """A race that is only planned earns no licence to train more."""
        entries = self.span(first, days)
        return [
            entry.minutes for entry in entries if entry.sport == sport and not (entry.race and entry.workout)
        ]


def counts_as_hard(session: Session, profile: Profile) -> bool:
    """Whether a session counts toward the limit on hard days.

    With nothing known of its effort, the athlete's word for a commitment beats its sport's default.
    """
    if not session.hard:
        return False
    is_theirs = {"swimming": profile.swims, "strength": profile.strength_per_week}.get(session.sport)
    if is_theirs and not any(each.sport == session.sport and each.hard for each in profile.other_sports):
        # The plan's swims and strength sessions do not count, so neither do they once they are done.
        return False
    said_not_hard = any(each.sport == session.sport and not each.hard for each in profile.other_sports)
    return not (said_not_hard and session.rpe_source == "default")


def fitness_gain(fitness: float, monday: date, entries: Iterable[Entry | Workout]) -> float:
    """How far a week of these sessions moves fitness."""
    loads = [0.0] * 7
    for entry in entries:
        loads[(entry.date - monday).days] += entry.load
    return reduce(next_fitness, loads, fitness) - fitness
