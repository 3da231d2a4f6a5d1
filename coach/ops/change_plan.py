"""Plan changes asked for in a conversation. They are only ever proposed."""

import datetime as dt
from typing import Literal

from pydantic import Field

from coach.athlete.changes import other_sport_change, words_as_seen
from coach.athlete.context import Context
from coach.athlete.own_workouts import plain_workout, sport_for, wanted_workout
from coach.athlete.proposals import propose
from coach.athlete.schedule import schedule_of
from coach.language.workouts.wishes import Plain
from coach.ops import EVERYWHERE, operation
from coach.planning.adaptation.easing import one_step_easier
from coach.planning.adaptation.edits import (
    away_change,
    field_edits,
    move_edits,
    net_edits,
    replacing,
    require_ahead,
    skipping,
    with_edits,
    with_fields,
)
from coach.planning.situation import Situation
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.edits import shortened_to, situation_in
from coach.planning.workouts.own import harder
from coach.records.base import CoachError, Record
from coach.records.calendar import day_text
from coach.records.change import Cause, Change, ChangeKind, Edit
from coach.records.plan import Plan
from coach.records.profile import DateRange, Profile
from coach.records.wording import away_text
from coach.records.workout import PlannedSport, Workout

Action = Literal["move", "swap", "skip", "easier", "harder", "shorten", "replace", "add", "away"]
KIND_OF_ACTION: dict[Action, ChangeKind] = {
    "move": "move",
    "swap": "move",
    "skip": "skip",
    "easier": "downgrade",
    "harder": "substitute",
    "shorten": "downgrade",
    "replace": "substitute",
    "add": "edit",
    "away": "away",
}


class Request(Record):
    action: Action = Field(
        description="move or swap `date` and `to`; skip; easier; harder; shorten to `minutes`; "
        "replace by `steps`, or another `kind`, `minutes` or `sport`; add a workout; "
        "away from `date` to `to`."
    )
    date: dt.date
    to: dt.date | None = None
    minutes: int | None = Field(None, ge=5, le=720)
    kind: str | None = Field(
        None, description="; ".join(f"{s}: {', '.join(d.kinds)}" for s, d in DISCIPLINES.items())
    )
    steps: str | None = Field(
        None,
        max_length=1000,
        description="Always give a workout that the athlete wrote, in their words: "
        '"2k easy, 6x1k @ 4:10 w/ 90s jog". Or a distance, or the name of a saved workout.',
    )
    sport: PlannedSport | None = None
    other_sport: str | None = Field(None, max_length=40, description="To skip or move its fixed day instead.")


class Requests(Record):
    changes: tuple[Request, ...] = Field(min_length=1, max_length=14, description="Applied in order.")
    reason: str = Field(min_length=1, max_length=200, description="One short sentence, shown to the athlete.")


class Proposed(Record):
    id: str
    what: tuple[str, ...]
    status: str = "Awaits the athlete's tap. Nothing has changed yet."


@operation("propose", EVERYWHERE)
def change_plan(context: Context, requests: Requests) -> Proposed:
    """Propose changes to planned workouts

    For "swap Thursday and Friday", "only 30 minutes today", "away Thursday to Sunday" or "add an easy
    hour on Saturday". Put all the changes in one call: the athlete gets one proposal and accepts it with
    a tap. A change that breaks a training rule is refused, with the rule named.
    """
    schedule, because = schedule_of(context), " ".join(requests.reason.split())
    plan, profile = schedule.written, context.profile
    profile_words: list[str] = []
    for request in requests.changes:
        if request.other_sport:
            one_day = _other_sport_change(request, request.other_sport, profile, context.today)
            profile = with_fields(profile, one_day.fields)
            profile_words.append(one_day.what[0])
        elif request.action == "away":
            days = DateRange(first=request.date, last=request.to or request.date)
            away = away_change(plan, profile, days, context.today)
            plan, profile = with_edits(plan, away.edits), with_fields(profile, away.fields)
            profile_words.append(away_text(days))
        else:
            plan = with_edits(
                plan, _edits(context, request, plan, situation_in(plan, schedule.situation), because)
            )
    edits, fields = net_edits(schedule.written, plan), field_edits(context.profile, profile)
    if not edits and not fields:
        raise CoachError("That leaves the plan as it is, so there is nothing to propose.")
    kinds = {KIND_OF_ACTION[request.action] for request in requests.changes}
    what = (*profile_words, *words_as_seen(context, edits))
    change = Change(kind=kinds.pop() if len(kinds) == 1 else "edit", what=what, edits=edits, fields=fields)
    return Proposed(id=propose(context, Cause(reason=because), change).id, what=what)


def _other_sport_change(request: Request, sport: str, profile: Profile, today: dt.date) -> Change:
    if request.action != "skip" and not (request.action == "move" and request.to):
        raise CoachError("A day of another sport can be skipped, or moved `to` another day.")
    to = request.to if request.action == "move" else None
    return other_sport_change(profile, sport.strip().lower().replace(" ", "_"), request.date, to, today)


def _edits(
    context: Context, request: Request, plan: Plan, situation: Situation, because: str
) -> tuple[Edit, ...]:
    require_ahead(plan, request.date, situation.today)
    if request.action == "add":
        return (Edit(after=_built(context, request, None, plan, situation)),)
    if request.action in ("move", "swap"):
        if request.to is None:
            raise CoachError(f"To {request.action} a workout, give the other day as `to`.")
        source, target = request.date, request.to
        if request.action == "swap" and not _open_on(plan, source):
            source, target = target, source
        return move_edits(plan, _workout_on(plan, source, request.sport), target, situation, because)
    workout = _workout_on(plan, request.date, request.sport)
    if request.action == "skip":
        return (skipping(workout, because),)
    if workout.kind == "race":
        raise CoachError(
            "A race can be skipped but not rewritten. To aim for something else, change the goal."
        )
    return (replacing(workout, _successor(context, request, workout, plan, situation), because),)


def _successor(
    context: Context, request: Request, workout: Workout, plan: Plan, situation: Situation
) -> Workout:
    if request.action == "replace":
        return _built(context, request, workout, plan, situation)
    if request.action == "harder":
        return harder(workout.replace(own=True))
    if request.action == "easier":
        easier = one_step_easier(workout, situation)
        if easier is None:
            raise CoachError("Only rest is easier than that workout. Skip it instead.")
        return easier
    if request.minutes is None:
        raise CoachError("To shorten a workout, give `minutes`.")
    if request.minutes >= workout.duration_min:
        raise CoachError(f"{workout.title} takes {workout.duration_min:.0f} min, so it already fits.")
    return shortened_to(workout, request.minutes)


def _built(
    context: Context, request: Request, old: Workout | None, plan: Plan, situation: Situation
) -> Workout:
    if request.steps:
        return wanted_workout(
            context, request.steps, request.date, old, plan, situation, request.sport
        ).workout
    if request.minutes is None and old is None:
        raise CoachError("To add a workout, give `minutes` or `steps`.")
    sport = request.sport or sport_for("", old, situation)
    same_kind = old.kind if old and old.sport != sport and old.kind in DISCIPLINES[sport].kinds else None
    plain = Plain(request.kind or same_kind, request.minutes)
    return plain_workout(plain, sport, request.date, old, plan, situation)


def _open_on(plan: Plan, day: dt.date) -> list[Workout]:
    return [workout for workout in plan.workouts_on(day) if workout.is_open]


def _workout_on(plan: Plan, day: dt.date, sport: PlannedSport | None) -> Workout:
    workouts = _open_on(plan, day)
    if len(workouts) > 1:
        workouts = [workout for workout in workouts if workout.sport == sport]
        if not workouts:
            raise CoachError(f"{day_text(day)} has two workouts. Say which with `sport`.")
    if not workouts:
        raise CoachError(f"There is no workout left to do on {day_text(day)}. Check the week and try again.")
    return workouts[0]
