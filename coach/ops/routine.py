"""The shape of every week: its volume, its days, its runs and rides, and its regular sessions."""

from typing import Literal

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.profile_edits import changes_in_words, edited
from coach.athlete.reshaping import Shaped as Shaped
from coach.athlete.reshaping import discard, made_or_proposed, plan_of, replanned
from coach.athlete.schedule import schedule_of, situation_of
from coach.language import vocabulary
from coach.language.answers.answer import Answer, within
from coach.language.answers.person import sports_in
from coach.language.answers.week import hours_in
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.planning.generator import generate_plan
from coach.planning.season.whole_weeks import following_on, lightened, minutes_left
from coach.planning.wishes import (
    first_obstacle,
    loading_weeks,
    peak_of,
    volume_of,
    week_min_per_km,
    with_hours_for,
    with_limits,
)
from coach.records.base import CoachError, Reason, Record
from coach.records.calendar import ONE_WEEK, monday_of
from coach.records.change import Change
from coach.records.plan import Plan
from coach.records.profile import Constraints, Profile, SessionLimits
from coach.records.sports import DOING, NOUNS, PlannedSport
from coach.records.units import distance_text, duration_text, km_per_unit
from coach.records.wording import sentence

Part = Literal["volume", "long_run_day", "long_ride_day", "runs", "rides", "days_off", "regulars"]
Volumes = dict[PlannedSport, float]
"""Kilometres of running and hours of riding, in a week."""

REASON = "You changed what your weeks should hold."
STEPS = {"more": 1.1, "less": 0.88}
# A plan that comes this near has done what was asked.
NEAR_ENOUGH, WORTH_A_NEW_PLAN = 0.93, 1.02
PEAK_FIELDS: dict[PlannedSport, str] = {"running": "peak_weekly_run_km", "cycling": "peak_weekly_ride_hours"}
LEAST_PEAK: Volumes = {"running": 5, "cycling": 1}


class Wish(Record):
    part: Part
    value: str = Field(
        description="volume: `60k`, `8h`, `more`, `less`, `default`. Days. runs, rides: `4-5`. "
        "regulars: `club track Tuesday 60 min hard`, `remove parkrun`.",
    )


class WeeklyVolume(Record):
    """In words, for each sport that is planned."""

    this_week: str
    peak: str
    is_chosen: bool


@operation("read")
def weekly_volume(context: Context, arguments: NoArguments) -> WeeklyVolume:
    """Train more or less in all"""
    schedule, limits = schedule_of(context), context.profile.constraints
    return WeeklyVolume(
        this_week=_text(context, _week(context, schedule.written, 0)),
        peak=_text(context, _peaks(context, schedule.written)),
        is_chosen=bool(limits.peak_weekly_run_km or limits.peak_weekly_ride_hours),
    )


@operation("propose", EVERYWHERE)
def shape_week(context: Context, wish: Wish) -> Shaped:
    """Propose a weekly volume, long day, days off, runs or rides a week, or regular (club night, parkrun)

    For every week from now on. "Too easy" is volume `more`.
    """
    if wish.part == "volume":
        return _change_volume(context, wish.value.strip().lower())
    before = context.profile
    after = _with_its_sport(before, edited(context, before, wish.part, wish.value), wish.part)
    obstacle = first_obstacle(before, after)
    if obstacle is None:
        return made_or_proposed(context, REASON, replanned(context, after))
    warnings, options = [f"{sentence(obstacle.reason)} (Rule {obstacle.rule.value})"], []
    if fitting := obstacle.fitting:
        options.append(
            replanned(context, fitting).replace(label="Cut it to fit" if fitting == after else "Take it easy")
        )
    lifted = obstacle.lifted
    while lifted and (further := first_obstacle(before, lifted)) and (further.lifted or further.fitting):
        warnings.append(f"{sentence(further.reason)} (Rule {further.rule.value})")
        lifted = further.lifted or further.fitting
    if lifted:
        options.append(replanned(context, lifted).replace(label="Change my limit"))
    return made_or_proposed(context, REASON, *options, warnings=warnings)


def _with_its_sport(before: Profile, after: Profile, part: Part) -> Profile:
    """A group ride gives a runner no other rides, and a parkrun gives a rider no other runs."""
    if (part == "long_run_day" and not after.runs) or (part == "long_ride_day" and not after.rides):
        raise CoachError("Your plan has none of that sport. Add it first with /profile sports.")
    plain = before.replace(regulars=())
    if part == "rides" and after.constraints.fewest("cycling") and not plain.rides:
        return after.replace(sports=(*(after.sports or ("running",)), "cycling"))
    for sport, is_own in zip(PEAK_FIELDS, (plain.runs, plain.rides), strict=True):
        was, count = len(before.regulars_in(sport)), len(after.regulars_in(sport))
        if not is_own and count != was and (not was or before.constraints.most(sport) == was):
            noun = NOUNS[sport]
            after = with_limits(
                after, **{f"min_{noun}_days_per_week": None, f"max_{noun}_days_per_week": count or None}
            )
    return after


def _change_volume(context: Context, words: str) -> Shaped:
    profile, plan = context.profile, schedule_of(context).written
    answer, peaks = Answer(words, profile, context.now), _peaks(context, plan)
    if answer.is_nothing:
        return made_or_proposed(
            context, REASON, replanned(context, with_limits(profile, **dict.fromkeys(PEAK_FIELDS.values())))
        )
    if not peaks:
        raise CoachError(
            "Only the easing before your goal is left, so its volume stays. /change alters one workout."
        )
    if words in STEPS:
        wanted = {sport: _round(context, sport, peak * STEPS[words]) for sport, peak in peaks.items()}
        after = _aiming_at(context, wanted, peaks)
    else:
        wanted, hours = _asked_for(context, answer, peaks)
        after = _aiming_at(context, wanted, peaks)
        after = after.replace(hours_per_week=hours) if hours else after
    if words == "less":
        return made_or_proposed(context, REASON, _lighter(context, after))
    change = _with_next_week(context, replanned(context, after))
    reached = _peaks(context, plan_of(context, change))
    is_short = any(reached.get(sport, 0) < NEAR_ENOUGH * wanted[sport] for sport in wanted)
    gains = any(reached.get(sport, 0) >= WORTH_A_NEW_PLAN * peaks.get(sport, 0) for sport in wanted)
    if words == "more" and not gains:
        discard(context, change)
        return Shaped(
            note=f"Your plan already grows as far as it can. {_why_no_more(context, after, reached)}"
        )
    if words == "more" or not is_short:
        return made_or_proposed(context, REASON, change)
    most = {
        sport: _round(context, sport, reached[sport])
        for sport in wanted
        if reached.get(sport, 0) >= LEAST_PEAK[sport]
    }
    warning = f"This plan can reach {_text(context, most)} a week, not {_text(context, wanted)}."
    options = [change.replace(label="Aim for it anyway", trade_off="Later plans go on building towards it.")]
    if gains and changes_in_words(profile, nearest := _aiming_at(context, most, peaks)) and nearest != after:
        options.insert(0, replanned(context, nearest).replace(label=f"Up to {_text(context, most)}"))
    return made_or_proposed(
        context, REASON, *options, warnings=[warning, _why_no_more(context, after, reached)]
    )


def _asked_for(context: Context, answer: Answer, peaks: Volumes) -> tuple[Volumes, float | None]:
    """The volumes, and the weekly hours if it was those that were given for everything."""
    profile, text = context.profile, answer.text
    unread = CoachError(
        f'I could not read "{text[:40]}". Give a distance or hours, such as /volume 60k or /volume 8h, '
        "or say more, less or default."
    )
    named = [sport for sport in PEAK_FIELDS if sport in sports_in(text)]
    is_time = bool(vocabulary.find_duration(text)) or not (profile.runs or vocabulary.find_distance(text))
    if len(vocabulary.find_numbers(text)) > 2 or (is_time and vocabulary.find_distance(text)):
        raise unread
    if not is_time:
        if not profile.runs or named == ["cycling"]:
            raise CoachError("Riding is planned by time. Give hours a week, such as /volume 8h")
        if answer.distance_km() is None:
            raise unread
        return {
            "running": edited(context, profile, "peak_running", text).constraints.peak_weekly_run_km or 0
        }, None
    if (given := hours_in(text)) is None:
        raise unread
    hours = within(given, "hours_per_week", "a week", "hours")
    sports = {sport: peaks[sport] for sport in named if sport in peaks} or peaks
    scale = 60 * hours / (_minutes(context, sports) + (_swim_min(context) if sports == peaks else 0))
    wanted = {sport: max(LEAST_PEAK[sport], peak * scale) for sport, peak in sports.items()}
    return wanted, hours if sports == peaks and (profile.goal.is_triathlon or not profile.swims) else None


def _swim_min(context: Context) -> float:
    """The most that a week of a triathlon plan swims, which counts toward the hours."""
    weeks = schedule_of(context).written.weeks if context.profile.goal.is_triathlon else ()
    swims = ([each for each in week.workouts if each.sport == "swimming"] for week in weeks)
    return max((sum(each.duration_min for each in week if each.kind != "race") for week in swims), default=0)


def _round(context: Context, sport: PlannedSport, amount: float) -> float:
    """To a whole km or mile, or a quarter of an hour."""
    step = km_per_unit(context.profile.units) if sport == "running" else 1 / 4
    return max(LEAST_PEAK[sport], step * round(amount / step))


def _aiming_at(context: Context, wanted: Volumes, peaks: Volumes) -> Profile:
    """The weekly hours rise to hold it, beside the other sport."""
    most = {"running": 250, "cycling": 40}
    fields = {PEAK_FIELDS[sport]: min(most[sport], round(amount, 2)) for sport, amount in wanted.items()}
    profile = with_limits(context.profile, **fields)
    grows = any(amount > peaks.get(sport, 0) for sport, amount in wanted.items())
    return (
        with_hours_for(profile, _minutes(context, peaks | wanted) + _swim_min(context) - 1)
        if grows
        else profile
    )


def _lighter(context: Context, after: Profile) -> Change:
    """A lower peak is weeks away, so the rest of this week and the next ease as well."""
    situation, was, monday = (
        situation_of(context, after),
        schedule_of(context).written,
        monday_of(context.today),
    )

    def eased(plan: Plan) -> Plan:
        for first in (context.today, monday + ONE_WEEK):
            plan = lightened(plan, first, STEPS["less"] * minutes_left(was, first))
        kept = was.week_of(monday + ONE_WEEK)
        if kept and minutes_left(plan, kept.start) > minutes_left(was, kept.start):
            # The new plan has moved a recovery week, which is what they need now.
            kept = kept.replace(workouts=[each for each in kept.workouts if not each.own])
            plan = plan.replace(weeks=[kept if week.start == kept.start else week for week in plan.weeks])
        return following_on(plan, monday, situation)

    change = replanned(context, after, at_once=True, adjusted=eased)
    old, new = (
        _text(context, _peaks(context, plan))
        for plan in (schedule_of(context).written, plan_of(context, change))
    )
    return _with_next_week(context, change.replace(what=(*change.what, f"Peak week: {old} → {new}")))


def _with_next_week(context: Context, change: Change) -> Change:
    old, new = (
        _text(context, _week(context, plan, 1))
        for plan in (schedule_of(context).written, plan_of(context, change))
    )
    line = (
        f"Next week: {old} → {new}"
        if old != new
        else f"Next week stays at {new}: the change comes week by week"
    )
    return change.replace(what=(*change.what, line)) if old and new else change


def _why_no_more(context: Context, after: Profile, reached: Volumes) -> str:
    """The limit that binds, found by planning without it."""
    if after.allowance.hold_volume:
        return sentence(Reason("volume_is_held"))
    own = (
        "max_run_days_per_week",
        "max_ride_days_per_week",
        "max_long_run_min",
        "rest_days",
        "unavailable_run_days",
    )
    freer = with_limits(
        after, max_session_min=SessionLimits(), **{name: getattr(Constraints(), name) for name in own}
    )
    situation = situation_of(context, freer)
    plan = generate_plan(situation, previous=schedule_of(context).written)
    is_ours = any(NEAR_ENOUGH * peak_of(plan, sport, situation) > most for sport, most in reached.items())
    return sentence(Reason("volume_meets_own_limits" if is_ours else "volume_meets_growth"))


def _peaks(context: Context, plan: Plan) -> Volumes:
    situation = situation_of(context)
    peaks = (
        {sport: peak_of(plan, sport, situation) for sport in PEAK_FIELDS}
        if loading_weeks(plan, context.today)
        else {}
    )
    return {sport: peak for sport, peak in peaks.items() if peak}


def _week(context: Context, plan: Plan, weeks_on: int) -> Volumes:
    week = plan.week_of(context.today + weeks_on * ONE_WEEK)
    amounts = {sport: volume_of(week, sport, situation_of(context)) for sport in PEAK_FIELDS} if week else {}
    return {sport: amount for sport, amount in amounts.items() if amount}


def _minutes(context: Context, volumes: Volumes) -> float:
    return volumes.get("running", 0) * week_min_per_km(situation_of(context)) + 60 * volumes.get("cycling", 0)


def _text(context: Context, volumes: Volumes) -> str:
    units = context.profile.units
    return " and ".join(
        (distance_text(amount, units, 0) if sport == "running" else duration_text(5 * round(12 * amount)))
        + (f" of {DOING[sport]}" if len(volumes) > 1 else "")
        for sport, amount in volumes.items()
    )
