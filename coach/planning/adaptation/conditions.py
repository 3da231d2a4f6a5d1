"""What standing conditions leave of a plan, whether it was made before or after they were known."""

from collections.abc import Sequence
from datetime import date

from coach.planning.adaptation.edits import adapted
from coach.planning.situation import Situation
from coach.planning.workouts.edits import made_easy, shortened_to
from coach.records.base import Reason
from coach.records.calendar import monday_of
from coach.records.conditions import Allowance, DatedAllowance
from coach.records.plan import Plan, Week
from coach.records.workout import PlannedSport, Repeat, Step, Workout

WEEKS_THAT_SET_THE_LEVEL = 4
THRESHOLD_AT_MOST = 1.02
SHORTEST_MIN = 15
LIGHT_WEEK_SHARE = 0.85
# A cut smaller than this is rounding.
LEAST_CUT = 0.03


class ConditionLimits:
    """Each day keeps the limits that it had, so that a new condition or a clearance rewrites no past."""

    def __init__(self, plan: Plan, dated: Sequence[DatedAllowance], situation: Situation) -> None:
        self._plan, self._dated, self._situation = plan, dated, situation

    def applied_to(self, workout: Workout) -> tuple[Workout, Reason | None]:
        """The workout as it may be done, and why its work changed."""
        so_far = [each for each in self._dated if each.date <= workout.date]
        if not so_far or not workout.is_open:
            return workout, None
        allowance, allowed, reason = so_far[-1].allowance, workout, None
        if workout.kind == "race" and allowance.no_tests_or_races:
            return workout.replace(status="skipped"), Reason(f"no_race_{allowance.no_tests_or_races}")
        if allowance.hold_volume and workout.kind != "race":
            allowed = shortened_to(workout, self._held_min(workout, _held_since(so_far)))
            reason = Reason(f"held_{allowance.hold_volume}") if allowed != workout else None
        if allowance.easy_only and allowed.easy_min < allowed.duration_min:
            allowed, reason = made_easy(allowed, self._situation), Reason(f"easy_{allowance.easy_only}")
        elif allowance.no_tests_or_races and _is_all_out(allowed):
            allowed, reason = made_easy(allowed, self._situation), Reason("not_all_out")
        return adapted(workout, allowed, None) if reason else workout, reason

    def with_allowed_targets(self, workout: Workout) -> Workout:
        """Call it last, as any easing writes new steps with every target."""
        so_far = [each.allowance for each in self._dated if each.date <= workout.date]
        return _with_targets(workout, so_far[-1]) if so_far else workout

    def _held_min(self, workout: Workout, since: date) -> float:
        """Its length, once its week and that week's longest session are no more than they were by then."""
        levels = [_minutes(week, workout.sport) for week in self._weeks_of_the_level(since)]
        week = self._plan.week_of(workout.date)
        if not any(levels) or week is None:
            return workout.duration_min
        part = LIGHT_WEEK_SHARE if week.recovery or week.phase == "taper" else 1
        most_min = part * max(map(sum, levels))
        longest_min = part * max(minutes for level in levels for minutes in level)
        # The longest session keeps its length, and the others share what is left.
        *others, longest = sorted(_minutes(week, workout.sport)) or [workout.duration_min]
        if others and others[-1] == longest:
            others, longest = [*others, longest], 0
        others_min = sum(min(minutes, longest_min) for minutes in others)
        share = (most_min - min(longest, longest_min)) / others_min if others_min else 1
        is_kept = share > 1 - LEAST_CUT or 0 < longest <= workout.duration_min
        return max(min(workout.duration_min, longest_min) * (1 if is_kept else share), SHORTEST_MIN)

    def _weeks_of_the_level(self, since: date) -> list[Week]:
        """The last ordinary weeks before that day; if there is none, the plan's first."""
        limits = self._situation.profile.constraints
        ordinary = [
            week
            for week in self._plan.weeks
            if week.start >= self._plan.starts and not (week.recovery or limits.is_away_in(week.start))
        ]
        before = [week for week in ordinary if week.start < monday_of(since)]
        return before[-WEEKS_THAT_SET_THE_LEVEL:] or ordinary[:1]


def plan_notes(plan: Plan, allowance: Allowance) -> list[Reason]:
    """What the conditions mean for the season as a whole."""
    notes = [Reason(f"easy_{allowance.easy_only}")] if allowance.easy_only else []
    notes += [Reason(f"held_{allowance.hold_volume}")] if allowance.hold_volume else []
    if plan.goal.is_race and allowance.no_tests_or_races:
        notes.append(Reason(f"no_race_{allowance.no_tests_or_races}"))
    elif plan.goal.is_race and allowance.hold_volume:
        notes.append(Reason("race_not_built_for"))
    return notes


def _held_since(dated: Sequence[DatedAllowance]) -> date:
    free = [place for place, each in enumerate(dated) if not each.allowance.hold_volume]
    return dated[free[-1] + 1 if free else 0].date


def _minutes(week: Week, sport: PlannedSport) -> list[float]:
    return [each.duration_min for each in week.workouts if each.sport == sport and each.kind != "race"]


def _is_all_out(workout: Workout) -> bool:
    if workout.is_strength:
        return workout.easy_min < workout.duration_min
    return workout.is_test or any(
        step.hard and step.intensity > THRESHOLD_AT_MOST for step in workout.flat_steps
    )


def _with_targets(workout: Workout, allowance: Allowance) -> Workout:
    if not (allowance.effort_only or allowance.no_heart_rate):
        return workout
    dropped = dict.fromkeys(("hr", "pace_s_per_km", "power_w") if allowance.effort_only else ("hr",))

    def bare(part: Step | Repeat) -> Step | Repeat:
        return part.model_copy(
            update={"steps": tuple(map(bare, part.steps))} if isinstance(part, Repeat) else dropped
        )

    # A distance beside a time is a pace by another name.
    distance_km = None if allowance.effort_only and not workout.pool else workout.distance_km
    return workout.model_copy(update={"steps": tuple(map(bare, workout.steps)), "distance_km": distance_km})
