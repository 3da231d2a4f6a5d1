"""A week over again, and a trip on which the athlete can still train."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from coach.athlete.changes import words_as_seen
from coach.athlete.context import Context
from coach.athlete.reshaping import Shaped, made_or_proposed
from coach.athlete.schedule import as_advised, schedule_of
from coach.ops import EVERYWHERE, operation
from coach.ops.changes import make_own_change
from coach.planning.adaptation.edits import away_change, field_edits, net_edits, replacing
from coach.planning.season.refinement import within_rules
from coach.planning.season.whole_weeks import following_on, repeated
from coach.planning.wishes import with_limits
from coach.records.base import CoachError, Record
from coach.records.calendar import ONE_WEEK, date_text, day_text, monday_of
from coach.records.change import Change, Edit
from coach.records.profile import DateRange, Trip
from coach.records.units import count_text, duration_text
from coach.records.wording import away_text, edit_text

REPEATING, TRAVELLING = "You asked to repeat a week.", "You are away."


class WhichWeek(Record):
    week: Literal["this", "last"] = Field("this", description="It takes the place of the week after it.")
    how: Literal["checked", "fitted", "anyway"] = Field(
        "checked", description="`fitted` cuts it to the rules."
    )


@operation("propose", EVERYWHERE)
def repeat_week(context: Context, which: WhichWeek) -> Shaped:
    """Do this week again next week"""
    schedule = schedule_of(context)
    plan, situation = schedule.written, schedule.situation
    source = monday_of(context.today) - ONE_WEEK * (which.week == "last")
    target, week = source + ONE_WEEK, plan.week_of(source)
    if not (week and week.workouts and plan.week_of(target)):
        raise CoachError(f"Your plan has no {which.week} week with another after it. /plan shows its dates.")
    if source < plan.starts and plan.starts.weekday() and len({each.date for each in week.workouts}) < 3:
        raise CoachError(
            "That was only part of a week, so repeating it would leave too little. See /week next"
        )
    new = repeated(plan, source, target, situation, REPEATING)
    new = within_rules(new, target, situation) if which.how == "fitted" else new
    own = net_edits(plan, new)
    if not own:
        return Shaped(note=f"The week of {date_text(target)} already has the same workouts.")
    later = [
        replacing(each.workouts[0], each.workouts[1], "It builds on the week that you repeated.")
        for each in net_edits(new, following_on(new, target + ONE_WEEK, situation))
    ]
    what = [f"The week of {date_text(target)} repeats the week of {date_text(source)}"]
    if later:
        cut_min = sum(each.workouts[0].duration_min - each.workouts[1].duration_min for each in later)
        count = count_text(len(later), "later workout")
        what.append(f"To build from there, I took {duration_text(cut_min)} in all off {count}")
    what += words_as_seen(context, own)
    change = Change(what=tuple(what), edits=(*own, *later))
    if context.actor != "athlete":
        return made_or_proposed(context, REPEATING, change)
    return Shaped(**dict(make_own_change(context, change, REPEATING, anyway=which.how == "anyway")))


@operation("propose", EVERYWHERE)
def train_away(context: Context, trip: Trip) -> Shaped:
    """Propose limits for days away on which the athlete can still train"""
    schedule, days = schedule_of(context), DateRange(first=max(trip.first, context.today), last=trip.last)
    if days.last < days.first:
        raise CoachError("Give days from today on, the first before the last.")
    if any(span.first <= days.last and days.first <= span.last for span in context.profile.constraints.away):
        raise CoachError("Some of those days are marked as away with no training. Send /away off first.")
    profile = context.profile
    if trip.without == ("cycling" if not profile.runs else "running" if not profile.rides else "neither"):
        away = away_change(schedule.written, profile, days, context.today)
        return made_or_proposed(
            context, TRAVELLING, away.replace(what=(away_text(days), *words_as_seen(context, away.edits)))
        )
    kept = [
        each for each in profile.constraints.trips if not (days.covers(each.first) and days.covers(each.last))
    ]
    after = with_limits(profile, trips=(*kept, trip.replace(first=days.first)))
    if after == profile:
        return Shaped(note="I already have that trip. /away off ends it.")
    there = replace(schedule, situation=replace(schedule.situation, profile=after))
    within = [each for each in schedule.written.workouts if each.is_open and days.covers(each.date)]
    # Taken out, and not only hidden, so that they do not count as missed.
    gone = [each for each in within if trip.rules_out(each.sport) and each.kind != "race"]
    seen = [
        Edit(
            before=as_advised(context, schedule, each),
            after=None if each in gone else as_advised(context, there, each),
        )
        for each in within
    ]
    changed = [edit_text(each) for each in seen if each.before != each.after]
    span = f"Away but training, {day_text(days.first)} to {day_text(days.last)}"
    change = Change(
        kind="away",
        what=(span, *(changed or ["Your workouts already fit that"])),
        edits=tuple(Edit(before=each) for each in gone),
        fields=field_edits(profile, after),
    )
    return made_or_proposed(context, TRAVELLING, change)
