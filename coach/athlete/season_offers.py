"""What the coach offers once in a season: a better plan, a recalibrated one, or one after injury."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from coach.athlete.context import Context
from coach.athlete.health import restriction_of
from coach.athlete.history import history_of
from coach.athlete.new_plans import workable_plan_change
from coach.athlete.proposals import propose
from coach.athlete.schedule import Schedule, schedule_of, unlogged_workouts
from coach.planning.adaptation.recovery import Recovery
from coach.planning.breaks import NEW_PLAN_AFTER_INJURY_DAYS
from coach.planning.season import replanning
from coach.planning.season.unlogged import with_done
from coach.records.calendar import ONE_DAY
from coach.records.change import Cause, Proposal
from coach.records.plan import EDITION
from coach.records.schedule import WorkoutLine
from coach.records.season import PlanConfirmed, SeasonEnd
from coach.records.sports import NOUNS
from coach.store.documents import HEALTH, SEASON

OFFERS_REMEMBERED = 30
OFFER_LASTS = timedelta(days=3)
RECALIBRATION = (
    "I now have enough of your training to recalibrate. Your plan was made from what you told me; "
    "this one starts from what you really do."
)
BETTER_PLAN = (
    "I have learned to make better plans since I made yours. This one starts from your present training. "
    "Your own stays as it is unless you accept."
)


@dataclass(frozen=True)
class Occasion:
    """`key` tells it from others with the same trigger."""

    trigger: str
    key: str
    reason: str
    first_day: date


def take_next_offer(context: Context) -> Proposal | PlanConfirmed | SeasonEnd | Recovery | None:
    """The offer or notice that is due, which is noted as made."""
    if not context.has_plan:
        return None
    schedule = schedule_of(context)
    plan = schedule.written
    if end := _season_end(context, schedule):
        if end.race:
            _is_first_time(context, f"recovery {end.race.date}")
        return end if _is_first_time(context, f"end {plan.goal.date}") else None
    recovery = schedule.recovery_on(context.today + ONE_DAY)
    is_news = recovery and context.today <= recovery.rest_until
    if recovery and is_news and _is_first_time(context, f"recovery {recovery.ended}"):
        return recovery
    if restriction_of(context, context.today).flags or not replanning.has_time_to_replan(plan, context.today):
        return None
    for occasion in _occasions(context, schedule):
        if not _is_first_time(context, f"{occasion.trigger} {occasion.key}"):
            continue
        if occasion.trigger == "recalibration" and replanning.has_gone_as_planned(plan, schedule.situation):
            return PlanConfirmed(days_of_history=history_of(context).days_of_history)
        if proposal := _proposed(context, occasion):
            return proposal
    return None


def _is_first_time(context: Context, key: str) -> bool:
    season = context.files.read_or_new(SEASON)
    if key not in season.offered:
        context.files.write(SEASON, season.replace(offered=(*season.offered, key)[-OFFERS_REMEMBERED:]))
    return key not in season.offered


def _season_end(context: Context, schedule: Schedule) -> SeasonEnd | None:
    plan, today = schedule.written, context.today
    race = replanning.goal_race(plan)
    raced = race if race and race.status == "completed" else None
    if plan.goal.date is None or not (raced or today > plan.goal.date):
        return None
    easy_until = race.date + timedelta(days=replanning.easy_days_after(race)) if race else None
    recovery = schedule.recovery_on(today + ONE_DAY)
    easy_until = max(easy_until, recovery.easy_until) if easy_until and recovery else easy_until
    return SeasonEnd(
        rest_until=recovery.rest_until if recovery and recovery.rest_until > today else None,
        race=WorkoutLine.of(raced) if raced else None,
        easy_until=easy_until if easy_until and easy_until >= today else None,
    )


def _occasions(context: Context, schedule: Schedule) -> Iterator[Occasion]:
    plan, situation, today = schedule.written, schedule.situation, context.today
    # A plan that nobody has begun has no week worth finishing.
    begun = any(workout.status == "completed" for workout in plan.workouts)
    first_day = replanning.takeover_day(plan, plan.goal, today) if begun else max(today, plan.starts)
    if occasion := _after_injury(context, schedule):
        yield occasion
    if plan.edition < EDITION:
        yield Occasion("better_plan", str(EDITION), BETTER_PLAN, first_day)
    if replanning.can_recalibrate(plan, situation):
        # Keyed apart, so that history imported later still gets its offer.
        earlier = any(session.date < plan.starts for session in situation.sessions)
        yield Occasion(
            "recalibration", f"{plan.id} imported" if earlier else plan.id, RECALIBRATION, first_day
        )


def _after_injury(context: Context, schedule: Schedule) -> Occasion | None:
    flags = [
        each for each in context.files.read_or_new(HEALTH).flags if each.kind == "injury" and not each.misread
    ]
    zone = context.profile.zone
    since = max(schedule.written.starts, context.today - replanning.INJURIES_LOOKED_BACK)
    latest = max(flags, key=lambda flag: flag.raised_at, default=None)
    if latest is None or latest.raised_at.astimezone(zone).date() < since:
        return None
    sport = "running" if context.profile.runs else "cycling"
    situation = with_done(schedule.situation, unlogged_workouts(context, schedule))
    if (days := replanning.days_flagged(latest, schedule.breaks, zone)) >= NEW_PLAN_AFTER_INJURY_DAYS:
        known = f"Your {latest.label} was flagged for {days} days"
    elif (days := replanning.days_unlogged_after(latest, sport, situation)) >= NEW_PLAN_AFTER_INJURY_DAYS:
        known = f"I have no {NOUNS[sport]} from you in the {days} days after you reported your {latest.label}"
    else:
        return None
    reason = f"{known}, and your plan has moved on."
    reason += " Once you can train without pain, this one starts from where you are."
    return Occasion("after_injury", latest.id, reason, context.today)


def _proposed(context: Context, occasion: Occasion) -> Proposal | None:
    change = workable_plan_change(context, first_day=occasion.first_day)
    if change is None:
        return None
    cause = Cause(reason=occasion.reason, trigger=occasion.trigger)
    return propose(context, cause, change, by="coach", last_day=context.today + OFFER_LASTS)
