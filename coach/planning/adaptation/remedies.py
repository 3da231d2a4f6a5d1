"""What to suggest for a trigger, under the athlete's conflict policy."""

from dataclasses import dataclass, replace
from datetime import timedelta

from coach.planning.adaptation.easing import SHORTER_BY, all_easy
from coach.planning.adaptation.edits import moving, replacing, skipping, with_edits, with_strength_moved
from coach.planning.adaptation.triggers import Trigger
from coach.planning.rules import violations_added
from coach.planning.situation import Situation
from coach.planning.workouts.edits import shortened_by, shortened_to
from coach.records.base import Reason
from coach.records.change import ChangeKind, Edit
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.workout import Workout
from coach.training.sport_factors import factors_of_sport

DAYS_LATER = (1, 2)
LEG_HEAVY_FACTOR = 0.35
SAFETY = "safety"


@dataclass(frozen=True)
class Remedy:
    """`trade_off` is set where the athlete has a choice to weigh."""

    kind: ChangeKind
    edits: tuple[Edit, ...] = ()
    advice: Reason | None = None
    trade_off: Reason | None = None


def policy_for(trigger: Trigger, workout: Workout, profile: Profile) -> str | None:
    """The conflict policy when a run collides with another sport. Safety comes before keeping the run."""
    if trigger.other_sport is None or workout.sport != "running":
        return None
    keeps_run = profile.conflict_policy == "running_goal_wins"
    return SAFETY if trigger.unsafe and keeps_run else profile.conflict_policy


def remedies(
    trigger: Trigger, workout: Workout, plan: Plan, situation: Situation, because: str
) -> tuple[Remedy, ...]:
    """The options, best first. There are several only under `ask_each_time`. Workouts keep `because`."""
    if trigger.need == "rest":
        return (Remedy("skip", (skipping(workout, because),)),)
    if trigger.most_min:
        kept = all_easy(workout, situation) if trigger.need == "easy" else workout
        return (_downgrade(workout, shortened_to(kept, trigger.most_min), because),)
    if trigger.need == "shorter":
        return (_downgrade(workout, shortened_by(workout, SHORTER_BY), because),)
    share = 1 - SHORTER_BY if workout.kind == "long" else 1
    easy = _downgrade(workout, all_easy(workout, situation, share), because)
    if trigger.need == "easy":
        return (easy,)
    policy = policy_for(trigger, workout, situation.profile)
    if policy == "running_goal_wins":
        return (_keep_the_run(trigger, workout, situation.profile),)
    move = None if workout.regular else _move(workout, plan, situation, because)
    if policy != "ask_each_time":
        return (move or easy,)
    options = [
        move and replace(move, trade_off=Reason("costs_fuller_days")),
        replace(easy, trade_off=Reason("costs_endurance" if workout.kind == "long" else "costs_fast_work")),
        None if trigger.unsafe else _keep_the_run(trigger, workout, situation.profile),
    ]
    return tuple(option for option in options if option)


def _downgrade(workout: Workout, easier: Workout, because: str) -> Remedy:
    return Remedy("downgrade", (replacing(workout, easier, because),))


def is_leg_heavy(sport: str, profile: Profile) -> bool:
    return factors_of_sport(sport, profile.multipliers).legs >= LEG_HEAVY_FACTOR


def _move(workout: Workout, plan: Plan, situation: Situation, because: str) -> Remedy | None:
    """To a free day, or else in exchange for an easy workout, where that breaks no rule."""
    candidates = []
    for days in DAYS_LATER:
        day = workout.date + timedelta(days=days)
        there = [other for other in plan.workouts_on(day) if other.is_open and not other.is_strength]
        day_after = plan.workouts_on(day + timedelta(days=1))
        crowded = any(other.is_key for other in (*there, *day_after) if other.is_open)
        crowded = crowded or any(other.regular for other in there)
        if plan.week_of(day) and not crowded and not _legs_busy_around(workout, days, situation.profile):
            swaps = [moving(other, workout.date, because) for other in there]
            candidates.append(with_strength_moved(plan, (moving(workout, day, because), *swaps), situation))
    for edits in sorted(candidates, key=len):
        if not violations_added(plan, with_edits(plan, edits), situation):
            return Remedy("move", edits)
    return None


def _legs_busy_around(workout: Workout, days_later: int, profile: Profile) -> bool:
    """Moving a run onto a leg-heavy commitment, or the day after one, would only repeat the problem."""
    days = [workout.date + timedelta(days=offset) for offset in (days_later - 1, days_later)]
    sports = [commitment.sport for day in days for commitment in profile.commitments_on(day)]
    return any(is_leg_heavy(sport, profile) for sport in sports)


def _keep_the_run(trigger: Trigger, workout: Workout, profile: Profile) -> Remedy:
    """Other sports are not in the plan, so this is advice: it edits no workout."""
    sport = trigger.other_sport or ""
    ahead = [workout.date + timedelta(days=offset) for offset in range(7)]
    days = [day for day in ahead if any(each.sport == sport for each in profile.commitments_on(day))]
    if days:
        advice = Reason("keep_run", day=workout.date, light_day=days[0], sport=sport)
    else:
        advice = Reason("keep_run_undated", day=workout.date, sport=sport)
    return Remedy("keep", advice=advice, trade_off=Reason("costs_heavy_legs"))
