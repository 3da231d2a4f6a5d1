"""Adding a workout, rewriting one and making one harder. A model proposes the same with `change_plan`."""

import datetime as dt
from collections.abc import Iterator
from contextlib import suppress

from pydantic import Field

from coach.athlete.changes import (
    breaches,
    change_as_seen,
    make_change,
    not_ready_for,
    refuse_forced_rest,
    why_stale,
)
from coach.athlete.context import Context
from coach.athlete.own_workouts import SAVED, from_saved, plain_workout, sport_for, wanted_workout
from coach.athlete.schedule import schedule_of
from coach.language.workouts.wishes import Plain
from coach.ops import EVERYWHERE, operation
from coach.ops.changes import WhichWorkout, written_as_shown
from coach.planning.adaptation.edits import (
    RACE_STAYS,
    adapted,
    replacing,
    require_ahead,
    skipping,
    with_strength_moved,
)
from coach.planning.situation import Situation
from coach.planning.workouts.builders import new_workout_id
from coach.planning.workouts.edits import made_easy, shortened_to, situation_in
from coach.planning.workouts.own import harder, lasting
from coach.records.base import CoachError, Record
from coach.records.calendar import ONE_DAY, day_text, days_between, monday_of, short_day_text, sunday_of
from coach.records.change import Cause, Change, Edit
from coach.records.sports import PLANNED_SPORTS, PlannedSport
from coach.records.text import digest_of
from coach.records.units import duration_text
from coach.records.workout import Workout, revision_of, summary_of
from coach.records.written import Drafted, Offer, Offers
from coach.store.document import Document

OFFERS = Document("plans/offers.yaml", "offers", Offers)
OFFERS_KEPT, MOST_OTHERS = 8, 3
SHORTEST_OFFERED_MIN = 20
REASON = "That was your choice."
ON_DEMAND = {"running": ("threshold", "fartlek"), "cycling": ("sweet_spot", "intervals")}


class NewWorkout(Record):
    date: dt.date
    words: str = ""


class Rewrite(Record):
    workout: WhichWorkout
    words: str


class WhichOffer(Record):
    key: str


class TimeAtHand(Record):
    minutes: int = Field(45, ge=10, le=720)
    date: dt.date | None = Field(None, description="Today by default.")
    sport: PlannedSport | None = None


@operation("write")
def add_workout(context: Context, new: NewWorkout) -> Drafted:
    """Add a workout"""
    plan, situation = schedule_of(context).written, _situation(context)
    require_ahead(plan, new.date, context.today)
    wanted = wanted_workout(context, new.words, new.date, None, plan, situation)
    return _made_or_offered(context, Edit(after=wanted.workout)).replace(assumed=wanted.assumed)


@operation("write")
def change_workout(context: Context, rewrite: Rewrite) -> Drafted:
    """Change a workout's length, or write your own"""
    plan, old = schedule_of(context).written, _to_rewrite(context, rewrite.workout)
    wanted = wanted_workout(context, rewrite.words, old.date, old, plan, _situation(context))
    return _made_or_offered(context, replacing(old, wanted.workout, REASON)).replace(assumed=wanted.assumed)


@operation("write")
def harden_workout(context: Context, which: WhichWorkout) -> Drafted:
    """Make a workout harder"""
    old = _to_rewrite(context, which)
    return _made_or_offered(context, replacing(old, harder(old.replace(own=True)), REASON))


@operation("write")
def take_offer(context: Context, which: WhichOffer) -> Drafted:
    """Make a change that was offered. It goes past only the warnings that it was shown with."""
    offer = next((each for each in context.files.read_or_new(OFFERS).offers if each.key == which.key), None)
    if offer is None:
        return Drafted(note="I no longer have that choice, so nothing was changed. Ask for it again.")
    if stale := why_stale(context, offer.change):
        return Drafted(note=f"I left your plan as it is: {stale}.")
    warnings = _warnings(context, offer.change)
    if not set(warnings) <= set(offer.warnings):
        return Drafted(
            wanted=_kept(context, _offer(offer.label, offer.change, warnings))[0], warnings=warnings
        )
    return Drafted(made=make_change(context, offer.change, Cause(reason=REASON), despite=warnings))


@operation("suggest", EVERYWHERE)
def workouts_for(context: Context, time: TimeAtHand) -> Drafted:
    """Find workouts that fit the time at hand and break no rule

    It changes nothing in the plan.
    """
    plan, situation, day = schedule_of(context).written, _situation(context), time.date or context.today
    require_ahead(plan, day, context.today)
    there = [
        each
        for each in plan.workouts_on(day)
        if each.is_open and each.kind != "race" and each.sport in PLANNED_SPORTS
    ]
    old = next((each for each in there if each.sport == time.sport), next(iter(there), None))
    sport = time.sport or sport_for("", old, situation)
    saved = [each for each in context.files.read_or_new(SAVED).workouts if each.sport == sport]
    mine = [from_saved(each, situation, day, new_workout_id(plan, day, sport)) for each in saved]
    found = [lasting(old.replace(own=True), time.minutes)] if old and old.sport == sport else []
    found += sorted((each for each in mine if each.duration_min <= time.minutes), key=lambda w: -w.load)[:2]
    for kind in (*ON_DEMAND.get(sport, ()), None):
        with suppress(CoachError):
            found.append(plain_workout(Plain(kind, time.minutes), sport, day, None, plan, situation))
    found = [each for each in found if not old or summary_of(each) != summary_of(old)]
    edits = [replacing(old, each, REASON) if old else Edit(after=each) for each in found]
    fitting = list(
        _fitting(
            context, iter([(summary_of(each), (edit,)) for each, edit in zip(found, edits, strict=True)])
        )
    )
    if old and not fitting and (not edits or (old.sport == sport and old.duration_min <= time.minutes)):
        return Drafted(note=f"{day_text(day)} fits already: {summary_of(old)}. Nothing else fits your week.")
    if not fitting:
        return _offered(context, edits[-1])
    # The easy one is last, and is always worth having beside the others.
    return Drafted(others=_kept(context, *fitting[:-1][: MOST_OTHERS - 1], fitting[-1]))


def _situation(context: Context) -> Situation:
    schedule = schedule_of(context)
    return situation_in(schedule.written, schedule.situation)


def _to_rewrite(context: Context, which: WhichWorkout) -> Workout:
    schedule = schedule_of(context)
    workout = written_as_shown(schedule, which)
    if workout.kind == "race":
        raise CoachError(RACE_STAYS)
    require_ahead(schedule.written, workout.date, context.today)
    return workout


def _change(context: Context, *edits: Edit) -> Change:
    schedule = schedule_of(context)
    edits = with_strength_moved(schedule.written, edits, schedule.situation)
    return change_as_seen(context, "substitute" if edits[0].before else "edit", *edits)


def _warnings(context: Context, change: Change) -> tuple[str, ...]:
    refuse_forced_rest(context, change)
    return (*breaches(context, change), *not_ready_for(context, change))


def _made_or_offered(context: Context, edit: Edit) -> Drafted:
    old, new = edit.before, edit.after
    if old and new and old.is_open and (revision_of(old), old.title) == (revision_of(new), new.title):
        return Drafted(note=f"{day_text(old.date)} is that already: {summary_of(old)}.")
    change = _change(context, edit)
    if _warnings(context, change):
        return _offered(context, edit)
    return Drafted(made=make_change(context, change, Cause(reason=REASON)))


def _offered(context: Context, edit: Edit) -> Drafted:
    change = _change(context, edit)
    warnings = _warnings(context, change)
    others = [offer for kind in _nearest(context, edit) if (offer := next(_fitting(context, kind), None))]
    wanted, *kept = _kept(context, _offer("Do it anyway", change, warnings), *others[:MOST_OTHERS])
    return Drafted(wanted=wanted, others=tuple(kept), warnings=warnings)


Candidates = Iterator[tuple[str, tuple[Edit, ...]]]


def _nearest(context: Context, edit: Edit) -> Iterator[Candidates]:
    """Each way of giving ground, from the least to the most."""
    assert edit.after
    plan, situation, old, new = schedule_of(context).written, _situation(context), edit.before, edit.after
    week = [each for each in plan.workouts if monday_of(each.date) == monday_of(new.date)]
    week = [each for each in week if each.is_open and each.date >= context.today and each.kind != "race"]
    week = sorted((each for each in week if each.id != new.id), key=lambda each: abs(each.date - new.date))
    least = (
        SHORTEST_OFFERED_MIN
        if old is None or (new.hard and not old.hard) or new.kind != old.kind
        else old.duration_min + 1
    )
    lengths = range(5 * int((new.duration_min - 1) // 5), int(least) - 1, -5)
    shorter = (
        shortened_to(new, each) if new.hard or new.sport not in PLANNED_SPORTS else lasting(new, each)
        for each in lengths
    )
    yield (
        (f"Make it {duration_text(each.duration_min)}", (edit.replace(after=each),))
        for each in shorter
        if each.hard == new.hard
    )
    yield (
        (
            f"Do it, with {short_day_text(each.date)} easy",
            (edit, replacing(each, made_easy(each, situation), REASON)),
        )
        for each in week
        if each.hard and new.hard and not each.own
    )
    if old is None:
        alike = [
            each
            for each in week
            if each.date == new.date or (each.sport, each.is_key) == (new.sport, new.is_key)
        ]
        yield (
            (
                f"In place of {short_day_text(each.date)}",
                (Edit(before=each, after=adapted(each, new, REASON)),),
            )
            if each.date == new.date
            else (f"Do it, and rest {short_day_text(each.date)}", (edit, skipping(each, REASON)))
            for each in alike
        )
        days = days_between(max(context.today, monday_of(new.date)), sunday_of(new.date) + ONE_DAY)
        yield (
            (f"On {short_day_text(day)}", (Edit(after=new.replace(date=day)),))
            for day in sorted(days, key=lambda day: abs(day - new.date))
            if plan.week_of(day) and not any(each.is_open for each in plan.workouts_on(day))
        )
    yield (
        (f"On {short_day_text(each.date)} instead", (replacing(each, new, REASON),))
        for each in week
        if each.sport == new.sport
        and (each.kind == "long") == (new.kind == "long")
        and new.hard
        and not each.own
    )
    if new.hard and (old is None or old.hard):
        easy = made_easy(new, situation)
        yield iter([("Make it easy", (edit.replace(after=easy),))])


def _fitting(context: Context, candidates: Candidates) -> Iterator[Offer]:
    seen = set()
    for label, edits in candidates:
        with suppress(CoachError):
            if label not in seen and not _warnings(context, Change(edits=edits)):
                seen.add(label)
                yield _offer(label, _change(context, *edits))


def _offer(label: str, change: Change, warnings: tuple[str, ...] = ()) -> Offer:
    return Offer(
        key=digest_of(change.model_dump_json(), warnings), label=label, change=change, warnings=warnings
    )


def _kept(context: Context, *offers: Offer) -> tuple[Offer, ...]:
    """A button is too small for a workout, so it names one of these."""
    if context.actor == "athlete":
        earlier = [each for each in context.files.read_or_new(OFFERS).offers if each not in offers]
        context.files.write(OFFERS, Offers(offers=(*earlier, *offers)[-OFFERS_KEPT:]))
    return offers
