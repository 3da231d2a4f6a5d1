"""Planning one week after another, each on top of those before it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from math import inf

from coach.planning import limits, trail
from coach.planning.days import Slot, WeekLayout
from coach.planning.frequency import sessions_per_week
from coach.planning.hard_sessions import (
    HardSession,
    hard_sessions_of,
    is_trial_week,
    rotation_of,
    without_one,
)
from coach.planning.lengths import Allowance, share_out
from coach.planning.needs import Need
from coach.planning.periods import Period, PlanSetup
from coach.planning.progression import Dose, Progression
from coach.planning.rules import ORDINARY_RUN_MIN
from coach.planning.session_limits import allowances_for
from coach.planning.sessions import Repertoire, SessionWriter
from coach.planning.training_days import TrainingCalendar, fitness_gain
from coach.planning.week_budget import Budget, budget_of, fast_running_min
from coach.planning.workouts.shapes import RUN_WALK_STAGES
from coach.records.calendar import ONE_DAY, days_between, sunday_of
from coach.records.plan import Week
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import PlannedSport, Workout, order_in_day

SAFE_FITNESS_GAIN = limits.FITNESS_GAIN_PER_WEEK - 0.7
RIDE_SCALES = (1, 0.93, 0.86, 0.8, 0.72, 0.64, 0.55, 0.45, 0.35)
# Riding gives way to the week's running only this far; below it, only its own gain counts.
RUNS_COUNT_DOWN_TO_SCALE = 0.7
# When a session finds no day, the others may grow by this much.
LONGER_ON_FEWER_DAYS = 1.2
SHORTEST_SESSION_MIN = 5
LONGEST_TEST_MIN = {"running": 65, "cycling": 75}
NEW_RUNNER_WEEKS = len(RUN_WALK_STAGES) + 4


class WeekPlanner:
    def __init__(
        self, calendar: TrainingCalendar, needs: Sequence[Need], setup: PlanSetup, periods: Sequence[Period]
    ) -> None:
        self._calendar, self._setup, self._profile = calendar, setup, calendar.situation.profile
        self._sports = {need.sport: Progression(need, calendar, periods, setup.began) for need in needs}
        self._repertoire = Repertoire()
        self._highest_week: date | None = None
        self._fitness = calendar.fitness_before(calendar.starts)

    def plan(self, period: Period) -> Week:
        calendar, sports = self._calendar, self._sports
        doses = {sport: progression.dose(period, self._highest_week) for sport, progression in sports.items()}
        usual = self._usual_sessions(doses)
        first = max(period.start, calendar.starts)
        last = min(sunday_of(period.start), self._setup.last_day)
        days = [day for day in days_between(first, last) if not self._is_used(day)]
        budgets = {s: budget_of(calendar, period, sports[s].need, doses, usual[s], days) for s in sports}
        hard_sessions = self._hard_sessions(period, usual, doses)
        slots = self._lay_out(period, days, budgets, hard_sessions)
        workouts = [race for race in self._setup.races if first <= race.date <= last]
        for sport in sorted(sports, key=lambda sport: sport == "cycling"):
            # Asked again, since the runs just written have used some of the week's hours.
            budget = budget_of(calendar, period, sports[sport].need, doses, usual[sport], days)
            budget = self._for_slots(budget, sum(slot.sport == sport for slot in slots))
            written = self._write(
                period, sport, slots, budget.minutes, doses[sport], HardSession(sport, True) in hard_sessions
            )
            calendar.add(written)
            workouts += written
        self._close(period, workouts)
        workouts.sort(key=lambda workout: (workout.date, order_in_day(workout), not workout.hard))
        return Week(
            start=period.start, phase=period.phase, recovery=period.recovery, workouts=tuple(workouts)
        )

    def _usual_sessions(self, doses: dict[PlannedSport, Dose]) -> dict[PlannedSport, int]:
        levels = [(self._sports[sport].need, dose.level_min) for sport, dose in doses.items()]
        return sessions_per_week(self._profile, levels)

    def _is_used(self, day: date) -> bool:
        return any(entry.sport in PLANNED_SPORTS for entry in self._calendar.on(day))

    @staticmethod
    def _for_slots(budget: Budget, slots: int) -> Budget:
        """A session that found no day is dropped, not spread over the others."""
        if slots >= budget.sessions:
            return budget
        return replace(
            budget, minutes=budget.minutes * min(1, LONGER_ON_FEWER_DAYS * slots / budget.sessions)
        )

    def _run_walk_stage(self, sport: PlannedSport) -> int | None:
        progression = self._sports[sport]
        stage = progression.need.first_stage + max(0, progression.loading_weeks - 1)
        return stage if progression.need.run_walk and stage < len(RUN_WALK_STAGES) else None

    def _is_new_runner(self, sport: PlannedSport) -> bool:
        progression = self._sports[sport]
        return progression.need.run_walk and progression.loading_weeks <= NEW_RUNNER_WEEKS

    def _hard_sessions(
        self, period: Period, usual: dict[PlannedSport, int], doses: dict[PlannedSport, Dose]
    ) -> list[HardSession]:
        if period.start < self._setup.easy_until:
            return []
        ready = {
            sport: count for sport, count in usual.items() if count and self._run_walk_stage(sport) is None
        }
        run_min = doses["running"].level_min if "running" in doses else 0
        new_runner = "running" in ready and self._is_new_runner("running")
        return hard_sessions_of(self._profile, period, ready, run_min, new_runner=new_runner)

    def _regulars_hard_from(self, sport: PlannedSport) -> date:
        """A club session is a habit, so it need not wait for a first easy week unless it follows a break."""
        if self._profile.allowance.easy_only or self._run_walk_stage(sport) is not None:
            return date.max
        had_a_break = self._sports[sport].need.baseline.days_off >= limits.BREAK_DAYS
        return self._setup.easy_until if had_a_break else date.min

    def _lay_out(
        self,
        period: Period,
        days: list[date],
        budgets: dict[PlannedSport, Budget],
        hard_sessions: list[HardSession],
    ) -> list[Slot]:
        counts = {sport: budget.sessions for sport, budget in budgets.items()}
        need = self._sports["running"].need if "running" in self._sports else None
        is_new = need is None or need.run_walk
        wants_medium_long = bool(need and need.medium_long_min and not is_new)
        layout = WeekLayout(self._calendar, days, counts, self._setup, wants_medium_long=wants_medium_long)
        self._place_key_sessions(layout, period, budgets, hard_sessions)
        layout.place_medium_long()
        for sport in sorted(budgets, key=lambda sport: sport != "running"):
            layout.place_easy(sport)
        if not is_new:
            layout.mark_recovery_runs()
        return layout.slots

    def _place_key_sessions(
        self,
        layout: WeekLayout,
        period: Period,
        budgets: dict[PlannedSport, Budget],
        hard_sessions: list[HardSession],
    ) -> None:
        for sport, budget in budgets.items():
            layout.place_regulars(sport, has_long=budget.has_long, hard_from=self._regulars_hard_from(sport))
        for sport, budget in budgets.items():
            if budget.has_long:
                layout.place_long(sport, self._sports[sport].need.long_peak_min)
        is_due = trail.has_back_to_back(self._profile, period) and not self._sports["running"].need.run_walk
        if is_due and budgets["running"].sessions >= trail.FEWEST_RUNS and layout.place_back_to_back():
            # Such a weekend is the week's second hard effort.
            hard_sessions = hard_sessions[:1]
        hard_regulars = [slot for slot in layout.slots if slot.hard]
        for slot in hard_regulars:
            hard_sessions = without_one(hard_sessions, HardSession(slot.sport, slot.role == "long"))
        placed = any(slot.role != "long" for slot in hard_regulars)
        for count, hard_session in enumerate(hard_sessions, start=1):
            if hard_session.rehearsal and layout.harden_long(hard_session.sport):
                placed = True
                continue
            # A week's first hard session may take an awkward day or move into the long one; others may not.
            insist = not placed and period.phase != "base"
            alone = budgets[hard_session.sport].sessions == 1 and period.start >= self._calendar.starts
            if layout.place_quality(
                hard_session.sport, insist=insist, first=not placed, last=count == len(hard_sessions)
            ):
                placed = True
            elif (insist and period.specific) or alone:
                placed = layout.harden_long(hard_session.sport) or placed

    def _write(
        self,
        period: Period,
        sport: PlannedSport,
        slots: list[Slot],
        minutes: float,
        dose: Dose,
        rehearses: bool,
    ) -> list[Workout]:
        """Riding is scaled down until fitness rises no faster than the rules allow."""
        others = [entry for entry in self._calendar.training(period.start) if entry.workout]
        returning = [slot.date + ONE_DAY for slot in slots if self._setup.returns.on(slot.date)]
        strides_from = max([self._setup.easy_until, *returning])
        for scale in RIDE_SCALES:
            sized = self._sized(period, sport, slots, minutes * scale, dose.long_min)
            repertoire, week_min = self._repertoire.copy(), sum(length for _, length in sized)
            fast_min = fast_running_min(self._calendar, period, len(sized), week_min)
            writer = SessionWriter(
                self._calendar.situation, self._setup.plan_id, sport, period, repertoire, week_min, fast_min,
                strides_from, self._run_walk_stage(sport), rehearses, self._is_new_runner(sport),
            )  # fmt: skip
            written = writer.write(sized)
            gain = fitness_gain(
                self._fitness, period.start, [*written, *(others if scale > RUNS_COUNT_DOWN_TO_SCALE else [])]
            )
            if sport == "running" or gain <= SAFE_FITNESS_GAIN:
                break
        self._repertoire = repertoire
        return [self._setup.returns.marked(workout) for workout in written]

    def _sized(
        self, period: Period, sport: PlannedSport, slots: list[Slot], minutes: float, long_min: float
    ) -> list[tuple[Slot, int]]:
        own = [slot for slot in slots if slot.sport == sport]
        if not own or minutes < SHORTEST_SESSION_MIN:
            return []
        allowances = allowances_for(self._calendar, self._sports[sport].need, slots, self._setup.returns)
        first_hard = next(
            (i for i, slot in enumerate(own) if slot.role == "quality" and not slot.regular), None
        )
        if first_hard is not None and self._is_a_test(period, own[first_hard]):
            most_min = min(allowances[first_hard].most_min, LONGEST_TEST_MIN[sport])
            allowances[first_hard] = replace(allowances[first_hard], most_min=most_min)
        goal = self._profile.goal
        if len(own) == 1 and not period.loading:
            long_min = minutes
        allowances = self._with_second_run(own, allowances, minutes, long_min)
        lengths = share_out(
            allowances,
            minutes,
            long_min,
            limits.long_share(sport, goal, len(own)),
            limits.WORTHWHILE_MIN[sport],
            self._sports[sport].need.least_peak_min,
            ORDINARY_RUN_MIN if sport == "running" else inf,
        )
        done = [entry.minutes for entry in self._calendar.training(period.start, sport)]
        share = limits.long_share(sport, goal, len(own) + len(done))
        if done and max(lengths) > share * (sum(lengths) + sum(done)):
            # The days already run are too short to carry a long run beside them.
            own = [replace(slot, role="easy") if slot.role == "long" else slot for slot in own]
            lengths = [min(length, ORDINARY_RUN_MIN) for length in lengths] if sport == "running" else lengths
        own = [
            replace(slot, role="easy")
            if slot.role == "back_to_back" and not trail.is_back_to_back(length, max(lengths))
            else slot
            for slot, length in zip(own, lengths, strict=True)
        ]
        sized = [pair for pair in zip(own, lengths, strict=True) if pair[1] >= SHORTEST_SESSION_MIN]
        return [(slot.lasting(length), length) for slot, length in sized]

    def _with_second_run(
        self, own: list[Slot], allowances: list[Allowance], minutes: float, long_min: float
    ) -> list[Allowance]:
        """The second run of a back-to-back weekend takes its length before the ordinary runs do."""
        at = next((index for index, slot in enumerate(own) if slot.role == "back_to_back"), None)
        if at is not None:
            share = limits.long_share("running", self._profile.goal, len(own))
            long_min = min(long_min, share * minutes, *(each.most_min for each in allowances if each.long))
            second_min = trail.second_run_min(long_min, minutes, len(own), allowances[at].most_min)
            most_min = second_min or min(allowances[at].most_min, ORDINARY_RUN_MIN)
            allowances[at] = replace(allowances[at], fixed_min=second_min, most_min=most_min)
        return allowances

    def _is_a_test(self, period: Period, slot: Slot) -> bool:
        goal = self._profile.goal
        if slot.sport == "cycling":
            return self._repertoire.test_is_due(goal, period, slot)
        return is_trial_week(goal, rotation_of(self._profile, slot.sport, is_new=False), period)

    def _close(self, period: Period, workouts: list[Workout]) -> None:
        calendar = self._calendar
        self._fitness += fitness_gain(self._fitness, period.start, workouts)
        highest_min = calendar.minutes(self._highest_week) if self._highest_week else 0
        if (
            period.loading
            and calendar.is_whole_week(period.start)
            and calendar.minutes(period.start) >= highest_min
        ):
            self._highest_week = period.start
