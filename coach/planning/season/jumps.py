"""A workout that has become too big a step, because the training that led up to it was not done."""

from dataclasses import dataclass, replace
from datetime import timedelta

from coach.planning import limits
from coach.planning.adaptation.triggers import Trigger
from coach.planning.situation import Situation
from coach.planning.training_days import TrainingCalendar
from coach.records.base import Reason
from coach.records.calendar import monday_of, sunday_of
from coach.records.plan import Plan
from coach.records.workout import Workout

# Plans run close to the limits, and nobody trains to the minute, so a card speaks up only beyond this.
TIMES_THE_LIMIT = 1.1
LEAST_CUT_MIN = 5
SHORTEST_ADVISED_MIN = 20
# A plan's first long rides rest on what the athlete reported.
RIDES_JUDGED_AFTER = timedelta(days=21)


@dataclass(frozen=True)
class Jump:
    most_min: int
    reason: Reason

    def warning(self, *, lacks_data: bool) -> Reason:
        return Reason(
            "stop_early_unless_unlogged" if lacks_data else "stop_early",
            jump=self.reason,
            minutes=self.most_min,
        )


def jump_in(workout: Workout, plan: Plan, situation: Situation) -> Jump | None:
    if workout.kind == "race":
        return None
    week_ends = sunday_of(workout.date)
    calendar = TrainingCalendar(
        situation, plan.starts, (each for each in plan.workouts if each.date <= week_ends)
    )
    found = [jump for jump in (_in_length(workout, calendar), _in_the_week(workout, calendar)) if jump]
    worthwhile = [jump for jump in found if workout.duration_min - jump.most_min >= LEAST_CUT_MIN]
    return min(worthwhile, key=lambda jump: jump.most_min, default=None)


def with_jump(trigger: Trigger | None, jump: Jump | None) -> Trigger | None:
    """The trigger and the jump as one, since a workout gets only one suggestion."""
    if jump is None or (trigger and trigger.need == "rest"):
        return trigger
    if trigger is None:
        return Trigger("big_jump", jump.most_min, "shorter", jump.reason, most_min=jump.most_min)
    reason = Reason("several", parts=(trigger.reason, jump.reason))
    return replace(trigger, need="easy", reason=reason, other_sport=None, most_min=jump.most_min)


def ride_limit_min(ride: Workout, calendar: TrainingCalendar) -> float | None:
    """The step by which plans grow the long ride; None while the plan is too young to judge."""
    if ride.date - calendar.starts < RIDES_JUDGED_AFTER:
        return None
    return calendar.ride_limit_min(ride.date)


def _in_length(workout: Workout, calendar: TrainingCalendar) -> Jump | None:
    sport, longest_min = workout.sport, calendar.longest_min(workout.sport, workout.date)
    limit = calendar.run_limit_min(workout.date) if sport == "running" else ride_limit_min(workout, calendar)
    if limit is None or workout.duration_min <= TIMES_THE_LIMIT * limit:
        return None
    minutes, days = round(workout.duration_min), limits.DAYS_LOOKED_BACK
    if longest_min:
        reason = Reason(
            "length_jump", minutes=minutes, sport=sport, days=days, longest_min=round(longest_min)
        )
    else:
        reason = Reason("length_jump_from_nothing", minutes=minutes, sport=sport, days=days)
    return Jump(int(limit), reason)


def _in_the_week(workout: Workout, calendar: TrainingCalendar) -> Jump | None:
    """The runs that are left share the cut."""
    monday = monday_of(workout.date)
    runs, highest_min = calendar.training(monday, "running"), calendar.highest_run_week_min(monday)
    total_min, limit = sum(run.minutes for run in runs), calendar.week_limit_min(monday)
    if workout.sport != "running" or total_min <= TIMES_THE_LIMIT * limit:
        return None
    left_min = sum(run.minutes for run in runs if run.workout)
    share = 1 - (total_min - limit) / max(left_min, workout.duration_min)
    minutes, weeks = round(total_min), limits.WEEKS_LOOKED_BACK
    if highest_min:
        reason = Reason("week_jump", minutes=minutes, weeks=weeks, highest_min=round(highest_min))
    else:
        reason = Reason("week_jump_from_nothing", minutes=minutes)
    return Jump(max(SHORTEST_ADVISED_MIN, int(share * workout.duration_min)), reason)
