"""The week planner for a triathlon. Growth, budgets, runs and rides are those of any plan."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from coach.planning.days import Slot
from coach.planning.hard_sessions import BEGINNER_EASY_SHARE_OF_BASE, HardSession, rehearses, rotation_of
from coach.planning.needs import Need
from coach.planning.periods import Period, PlanSetup, weeks_to_goal
from coach.planning.profile_checks import free_run_weekdays
from coach.planning.progression import Dose
from coach.planning.training_days import TrainingCalendar
from coach.planning.triathlon.layout import MOST_A_DAY, TriathlonLayout, day_off
from coach.planning.triathlon.swims import SwimWriter
from coach.planning.week_budget import Budget
from coach.planning.week_planner import WeekPlanner
from coach.planning.workouts.bricks import on_its_own
from coach.records.calendar import WEEKDAYS, days_between, sunday_of
from coach.records.plan import Week
from coach.records.profile import USUAL_HARD_SESSIONS
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import PlannedSport, Workout

# The weekly minutes from which a sport has a third session, a fourth and a fifth.
MORE_SESSIONS_FROM_MIN = {"swimming": (115, 240), "cycling": (190, 520, 800), "running": (60, 215, 400)}
# A third swim needs this much of the week beside the long one.
BESIDE_LONG_SWIM_MIN = 50
# With so few sessions in a sport, the long one takes this much of its week as soon as it safely can.
LEAST_LONG_SHARE = 0.46
# Beyond this it grows at its own pace, so that the longest sessions are few.
EARLY_LONG_SHARE_OF_PEAK = 0.7
# A hard run needs a long one and a brick beside it.
HARD_RUN_FROM_RUNS = 3


class TriathlonPlanner(WeekPlanner):
    def __init__(
        self, calendar: TrainingCalendar, needs: Sequence[Need], setup: PlanSetup, periods: Sequence[Period]
    ) -> None:
        super().__init__(calendar, needs, setup, periods)
        self._swims = SwimWriter(calendar.situation, setup, self._sports["swimming"].need)

    def plan(self, period: Period) -> Week:
        """Runs are written before rides, and a very small week may have no time left for a brick's ride."""
        week = super().plan(period)
        ridden = {each.date for each in week.workouts if each.sport == "cycling"}
        return week.replace(
            workouts=[
                on_its_own(each) if each.brick and each.date not in ridden else each for each in week.workouts
            ]
        )

    def _usual_sessions(self, doses: dict[PlannedSport, Dose]) -> dict[PlannedSport, int]:
        profile, counts = self._profile, {}
        for sport, dose in doses.items():
            count = 2 + sum(dose.level_min >= each for each in MORE_SESSIONS_FROM_MIN[sport])
            count = max(count, profile.constraints.fewest(sport), len(profile.regulars_in(sport)) + 1)
            counts[sport] = min(count, profile.constraints.most(sport) or count)
        if doses["swimming"].level_min < self._swims.need.long_peak_min + BESIDE_LONG_SWIM_MIN:
            counts["swimming"] = max(2, len(profile.regulars_in("swimming")) + 1)
        pool_days = set(profile.constraints.swim_days or WEEKDAYS) - set(profile.constraints.rest_days)
        fixed = sum(len(each.days) for each in profile.other_sports if each.sport == "swimming")
        counts["swimming"] = max(1, min(counts["swimming"] - fixed, len(pool_days)))
        days = len(WEEKDAYS) - max(len(set(profile.constraints.rest_days)), bool(day_off(profile)))
        counts["running"] = min(counts["running"], len(free_run_weekdays(profile)))
        counts = {sport: min(count, days) for sport, count in counts.items()}
        while sum(counts.values()) > max(MOST_A_DAY * days - fixed, len(counts)):
            spare = [sport for sport, count in counts.items() if count > 1]
            counts[max(spare, key=lambda s: (counts[s] > profile.constraints.fewest(s), counts[s], s))] -= 1
        return counts

    def _hard_sessions(
        self, period: Period, usual: dict[PlannedSport, int], doses: dict[PlannedSport, Dose]
    ) -> list[HardSession]:
        """A ride and a run, or one of them in a light week. Every other long ride rehearses the race."""
        profile, is_base = self._profile, period.phase == "base"
        is_beginner = profile.experience == "beginner"
        eases_in = is_base and (
            period.recovery or (is_beginner and period.progress < BEGINNER_EASY_SHARE_OF_BASE)
        )
        if period.start < self._setup.easy_until or eases_in:
            return []
        ride = HardSession("cycling", rehearses(period, rotation_of(profile, "cycling", is_new=False)))
        can_run = usual["running"] >= HARD_RUN_FROM_RUNS and self._run_walk_stage("running") is None
        is_light = period.recovery or weeks_to_goal(profile.goal, period) == 0 or (is_beginner and is_base)
        sessions = [ride, HardSession("running")] if can_run and not is_light else [ride]
        has_a_third = ride.rehearsal and profile.constraints.max_hard_sessions > USUAL_HARD_SESSIONS
        return [*sessions, HardSession("cycling")] if has_a_third else sessions

    def _lay_out(
        self,
        period: Period,
        days: list[date],
        budgets: dict[PlannedSport, Budget],
        hard_sessions: list[HardSession],
    ) -> list[Slot]:
        counts = {sport: budget.sessions for sport, budget in budgets.items()}
        layout = TriathlonLayout(self._calendar, days, counts, self._setup, wants_medium_long=False)
        self._place_key_sessions(layout, period, {s: budgets[s] for s in PLANNED_SPORTS[::-1]}, hard_sessions)
        is_race_week = weeks_to_goal(self._profile.goal, period) == 0
        if counts["running"] >= HARD_RUN_FROM_RUNS and not is_race_week:
            # With no hard run, the midweek one still gets a day well clear of the weekend's two.
            layout.place_up_to("running", 2)
        layout.place_swims()
        # The athlete's own minimum of runs, the brick apart, comes before a second ride.
        layout.place_up_to("running", self._profile.constraints.fewest("running") - 1)
        layout.place_up_to("cycling", 2)
        week = days_between(period.start, sunday_of(period.start))
        if period.start >= self._setup.began and not (
            is_race_week or any(map(self._profile.has_triathlon_on, week))
        ):
            layout.place_brick()
        for sport in PLANNED_SPORTS:
            layout.place_easy(sport)
        return layout.slots

    def _write(
        self,
        period: Period,
        sport: PlannedSport,
        slots: list[Slot],
        minutes: float,
        dose: Dose,
        rehearses: bool,
    ) -> list[Workout]:
        if period.loading:
            most_min = EARLY_LONG_SHARE_OF_PEAK * self._sports[sport].need.long_peak_min
            dose = replace(dose, long_min=max(dose.long_min, min(LEAST_LONG_SHARE * minutes, most_min)))
        if sport != "swimming":
            return super()._write(period, sport, slots, minutes, dose, rehearses)
        swims = self._swims.write(period, slots, minutes, dose.long_min)
        return [self._setup.returns.marked(swim) for swim in swims]
