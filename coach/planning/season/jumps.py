"""A workout that has become too big a step, because the training that led up to it was not done."""

from dataclasses import dataclass, replace
from datetime import timedelta

from coach.planning import limits
from coach.planning.adaptation.triggers import Trigger
from coach.planning.situation import Situation
from coach.planning.training_days import Ledger
from coach.records.calendar import monday_of, sunday_of
from coach.records.plan import Plan
from coach.records.sports import NOUNS
from coach.records.units import duration_text
from coach.records.workout import Workout

# Plans run close to the limits, and nobody trains to the minute, so a card speaks up only beyond this.
TIMES_THE_LIMIT = 1.1
LEAST_CUT_MIN = 5
SHORTEST_ADVISED_MIN = 20
ALWAYS_SAFE_RIDE_MIN = 90
# A plan's first long rides rest on what the athlete reported.
RIDES_JUDGED_AFTER = timedelta(days=21)


@dataclass(frozen=True)
class Jump:
    most_min: int
    reason: str

    def warning(self, *, lacks_data: bool) -> str:
        condition = "Unless you have trained without logging it, stop" if lacks_data else "Stop"
        return f"Careful: {self.reason} {condition} at {duration_text(self.most_min)}."


def jump_in(workout: Workout, plan: Plan, situation: Situation) -> Jump | None:
    if workout.kind == "race":
        return None
    week_ends = sunday_of(workout.date)
    ledger = Ledger(situation, plan.starts, (each for each in plan.workouts if each.date <= week_ends))
    found = [jump for jump in (_in_length(workout, ledger), _in_the_week(workout, ledger)) if jump]
    worthwhile = [jump for jump in found if workout.duration_min - jump.most_min >= LEAST_CUT_MIN]
    return min(worthwhile, key=lambda jump: jump.most_min, default=None)


def with_jump(trigger: Trigger | None, jump: Jump | None) -> Trigger | None:
    """One suggestion answers both, since a workout gets only one."""
    if jump is None or (trigger and trigger.need == "rest"):
        return trigger
    if trigger is None:
        return Trigger("big_jump", jump.most_min, "shorter", jump.reason, most_min=jump.most_min)
    reason = f"{trigger.reason} {jump.reason}"
    return replace(trigger, need="easy", reason=reason, other_sport=None, most_min=jump.most_min)


def ride_limit_min(ride: Workout, ledger: Ledger) -> float | None:
    """The step by which plans grow the long ride; None while the plan is too young to judge."""
    if ride.date - ledger.starts < RIDES_JUDGED_AFTER:
        return None
    return max(ledger.longest_min("cycling", ride.date) + limits.LONG_RIDE_STEP_MIN, ALWAYS_SAFE_RIDE_MIN)


def _in_length(workout: Workout, ledger: Ledger) -> Jump | None:
    longest_min, noun = ledger.longest_min(workout.sport, workout.date), NOUNS[workout.sport]
    is_run = workout.sport == "running"
    limit = limits.run_limit_min(longest_min) if is_run else ride_limit_min(workout, ledger)
    if limit is None or workout.duration_min <= TIMES_THE_LIMIT * limit:
        return None
    before = (
        f"your longest {noun} in {limits.DAYS_LOOKED_BACK} days is {duration_text(longest_min)}"
        if longest_min
        else f"I have no {noun} of yours in {limits.DAYS_LOOKED_BACK} days"
    )
    return Jump(int(limit), f"{duration_text(workout.duration_min)} is a big jump: {before}.")


def _in_the_week(workout: Workout, ledger: Ledger) -> Jump | None:
    """The runs that are left share the cut."""
    monday = monday_of(workout.date)
    runs, highest_min = ledger.training(monday, "running"), ledger.highest_run_week_min(monday)
    total_min, limit = sum(run.minutes for run in runs), limits.week_limit_min(highest_min)
    if workout.sport != "running" or total_min <= TIMES_THE_LIMIT * limit:
        return None
    left_min = sum(run.minutes for run in runs if run.workout)
    share = 1 - (total_min - limit) / max(left_min, workout.duration_min)
    before = f"your most in {limits.WEEKS_LOOKED_BACK} weeks is {duration_text(highest_min)}"
    if not highest_min:
        before = "I have no earlier running from you"
    reason = f"{duration_text(total_min)} of running this week is a big jump: {before}."
    return Jump(max(SHORTEST_ADVISED_MIN, int(share * workout.duration_min)), reason)
