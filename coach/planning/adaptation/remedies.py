"""What to suggest for a trigger, under the athlete's conflict policy."""

from datetime import timedelta

from coach.planning.adaptation.easing import SHORTER_BY, all_easy
from coach.planning.adaptation.edits import change_of, moving, replacing, skipping, with_edits
from coach.planning.adaptation.triggers import Trigger
from coach.planning.rules.checker import violations_added
from coach.planning.situation import Situation
from coach.planning.workouts.edits import shortened_by, shortened_to
from coach.records.calendar import day_text, weekday_of
from coach.records.change import Change
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.sports import sport_text
from coach.records.workout import Workout
from coach.training.sport_factors import factors_of_sport

DAYS_LATER = (1, 2)
LEG_HEAVY_FACTOR = 0.35
SAFETY = "safety"


def policy_for(trigger: Trigger, workout: Workout, profile: Profile) -> str | None:
    """The conflict policy when a run collides with another sport. Safety comes before keeping the run."""
    if trigger.other_sport is None or workout.sport != "running":
        return None
    keeps_run = profile.conflict_policy == "running_goal_wins"
    return SAFETY if trigger.unsafe and keeps_run else profile.conflict_policy


def remedies(trigger: Trigger, workout: Workout, plan: Plan, situation: Situation) -> tuple[Change, ...]:
    """The options, best first. There are several only under `ask_each_time`."""
    because = trigger.reason
    if trigger.need == "rest":
        return (change_of("skip", skipping(workout, because)),)
    if trigger.most_min:
        kept = all_easy(workout, situation) if trigger.need == "easy" else workout
        return (change_of("downgrade", replacing(workout, shortened_to(kept, trigger.most_min), because)),)
    if trigger.need == "shorter":
        return (change_of("downgrade", replacing(workout, shortened_by(workout, SHORTER_BY), because)),)
    share = 1 - SHORTER_BY if workout.kind == "long" else 1
    easy = change_of("downgrade", replacing(workout, all_easy(workout, situation, share), because))
    if trigger.need == "easy":
        return (easy,)
    policy = policy_for(trigger, workout, situation.profile)
    if policy == "running_goal_wins":
        return (_keep_the_run(trigger, workout, situation.profile),)
    move = _move(workout, plan, situation, because)
    if policy != "ask_each_time":
        return (move or easy,)
    cost = "Costs a little endurance." if workout.kind == "long" else "Costs the fast work."
    options = [
        move and move.replace(label="Move it", trade_off="Same work, fuller days after."),
        easy.replace(label="Go easier", trade_off=cost),
        None if trigger.unsafe else _keep_the_run(trigger, workout, situation.profile),
    ]
    return tuple(option for option in options if option)


def is_leg_heavy(sport: str, profile: Profile) -> bool:
    return factors_of_sport(sport, profile.multipliers).legs >= LEG_HEAVY_FACTOR


def _move(workout: Workout, plan: Plan, situation: Situation, because: str) -> Change | None:
    """To a free day, or else in exchange for an easy workout, where that breaks no rule."""
    candidates = []
    for days in DAYS_LATER:
        day = workout.date + timedelta(days=days)
        there = [other for other in plan.workouts_on(day) if other.is_open]
        day_after = plan.workouts_on(day + timedelta(days=1))
        crowded = any(other.is_key for other in (*there, *day_after) if other.is_open)
        if plan.week_of(day) and not crowded and not _legs_busy_around(workout, days, situation.profile):
            swaps = [moving(other, workout.date, because) for other in there]
            candidates.append((moving(workout, day, because), *swaps))
    for edits in sorted(candidates, key=len):
        if not violations_added(plan, with_edits(plan, edits), situation, moving=True):
            return change_of("move", *edits)
    return None


def _legs_busy_around(workout: Workout, days_later: int, profile: Profile) -> bool:
    """Moving a run onto a leg-heavy commitment, or the day after one, would only repeat the problem."""
    days = [workout.date + timedelta(days=offset) for offset in (days_later - 1, days_later)]
    sports = [commitment.sport for day in days for commitment in profile.commitments_on(day)]
    return any(is_leg_heavy(sport, profile) for sport in sports)


def _keep_the_run(trigger: Trigger, workout: Workout, profile: Profile) -> Change:
    """Other sports are not in the plan, so this is advice: it edits no workout."""
    sport = trigger.other_sport or ""
    ahead = [workout.date + timedelta(days=offset) for offset in range(7)]
    days = [day for day in ahead if any(each.sport == sport for each in profile.commitments_on(day))]
    which = f"{weekday_of(days[0]).title()}'s" if days else "your next"
    what = f"Run as planned on {day_text(workout.date)}, and keep {which} {sport_text(sport)} session light"
    trade_off = "Expect heavy legs, and go by effort."
    return Change(kind="keep", what=(what,), label="Keep the run", trade_off=trade_off)
