"""How a race went."""

import datetime as dt

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of, training_history_of
from coach.athlete.intake.corrections import correct_activity
from coach.athlete.races import course_of, races_ahead, races_of
from coach.athlete.schedule import current_plan, schedule_of
from coach.athlete.weather import heat_of
from coach.ops import EVERYWHERE, operation
from coach.planning.adaptation.run_walk import still_walks
from coach.records.activity import Activity, Session
from coach.records.base import Record
from coach.records.calendar import ONE_DAY
from coach.records.questions import AskedQuestions, CoachQuestion
from coach.records.race import Debrief, LegResult, Race
from coach.records.sports import NOUNS
from coach.records.units import distance_text
from coach.store.documents import QUESTIONS, SEASON
from coach.training.offers import vdot_offer
from coach.training.questions import with_asked
from coach.training.results import RACE_DAY_TOLERANCE, performance_of
from coach.training.thresholds import last_change

# Less than this of the distance is a warm-up, and no attempt at the race.
LEAST_SHARE_OF_RACE = 0.35
ENDS_A_TRIATHLON = ("running", "multisport")
LEAST_SHARE_OF_LEG, LONGEST_PAUSES_S = 0.8, 3600
RIDE_TOLERANCE = 0.1


class WhichResult(Record):
    date: dt.date | None = Field(None, description="The latest race when left out.")


class LastRace(Record):
    result: Debrief | None


@operation("read", EVERYWHERE)
def race_debrief(context: Context, which: WhichResult) -> LastRace:
    """See how your last race went

    The result against the target and the prediction, its halves, and recovery.
    """
    history = history_of(context)
    sessions = history.on(which.date) if which.date else history.sessions
    entered = {each.date for each in _entered(context)}
    for session in reversed(sessions):
        if (session.date in entered or session.activity.race) and (race := _race_of(context, session)):
            return LastRace(result=_debrief(context, race, session))
    return LastRace(result=None)


def take_result(context: Context, activity_id: str) -> Debrief | None:
    """For a new activity that is a race. It is marked as one, and so stays one when the goal moves on."""
    session = history_of(context).get(activity_id)
    race = _race_of(context, session) if session else None
    if session is None or race is None or race.kind == "supposed":
        return None
    # Marked as a race, a triathlon's run would later pass for a running result.
    if (
        not race.is_triathlon
        and _is_whole(race, session)
        and session.activity.source != "card"
        and not session.activity.race
    ):
        correct_activity(context, activity_id, race=True)
    return _debrief(context, race, history_of(context).get(activity_id) or session)


def take_paces_offer(context: Context) -> CoachQuestion | None:
    """The offer of faster paces after a race, which is noted as asked."""
    if offer := _paces_offer(context):
        asked = with_asked(context.files.read_or_new(QUESTIONS).asked, offer, context.today)
        context.files.write(QUESTIONS, AskedQuestions(asked=asked))
    return offer


def _paces_offer(context: Context) -> CoachQuestion | None:
    asked, set_on = (
        context.files.read_or_new(QUESTIONS).asked,
        last_change(training_history_of(context), "vdot"),
    )
    offer = vdot_offer(history_of(context), context.profile, asked, set_on)
    plan = current_plan(context)
    if offer and plan and still_walks(plan.workouts, offer.activity_id, offer.date):
        return None
    return offer if offer and offer.race and (offer.value or 0) > (offer.current or 0) else None


def _entered(context: Context) -> list[Race]:
    return [*races_of(context.profile), *(each.race for each in context.files.read_or_new(SEASON).past_races)]


def _race_of(context: Context, session: Session) -> Race | None:
    """On a race's day, it is the session nearest to the race's length."""
    entered = [each for each in _entered(context) if each.date == session.date]
    if entered and entered[0].is_triathlon:
        legs = _legs_raced(context, session.date)
        return (
            entered[0]
            if legs and legs[-1].activity.id == session.activity.id and legs[-1].sport in ENDS_A_TRIATHLON
            else None
        )
    race = next((each for each in entered if each.sport == session.sport), None)
    if race is None:
        if not (session.activity.race and session.distance_km and session.sport in ("running", "cycling")):
            return None
        name = f"{distance_text(session.distance_km, context.units)} {NOUNS[session.sport]}"
        fields = {"date": session.date, "sport": session.sport, "distance_km": session.distance_km}
        return Race.model_validate(fields | {"name": name, "kind": "supposed"})
    that_day = history_of(context).between(session.date, session.date, session.sport)
    main = max(that_day, key=lambda each: (each.activity.race, _is_whole(race, each), each.duration_min))
    is_a_part = 0 < (session.distance_km or 0) < LEAST_SHARE_OF_RACE * (race.distance_km or 0)
    return race if main.activity.id == session.activity.id and not is_a_part else None


def _legs_raced(context: Context, day: dt.date) -> list[Session]:
    """The longest session of each leg's sport, in the race's order; or one that stands for them all."""
    sessions = sorted(history_of(context).on(day), key=lambda each: each.duration_min)
    longest = {each.sport: each for each in sessions}
    if "multisport" in longest and "running" not in longest:
        return [longest["multisport"]]
    return [longest[sport] for sport in context.profile.racing_on(day).goal.spec.legs if sport in longest]


def _with_legs(context: Context, found: Debrief, day: dt.date) -> Debrief:
    """The time runs from the start of the swim to the end of the run, where the recordings show it."""
    from coach.athlete.triathlon_plans import Triathlete

    raced, wanted = _legs_raced(context, day), context.profile.racing_on(day).goal.spec.legs
    racer = Triathlete(context, found.race, course_of(context, found.race), day - ONE_DAY)
    if any(_is_only_marked(each.activity) for each in raced):
        return found.replace(time_s=None)
    moving_s = round(sum(each.activity.duration_s for each in raced))
    first, last = raced[0].activity, raced[-1].activity
    span_s = round((last.start - first.start).total_seconds() + last.duration_s)
    is_timed = (
        all(each.activity.has_start_time for each in raced) and 0 <= span_s - moving_s <= LONGEST_PAUSES_S
    )
    legs = [
        LegResult(
            sport=sport,
            distance_km=each.distance_km or leg.km,
            time_s=round(each.activity.duration_s),
            predicted_s=racer.leg_times_s[sport] if racer.prediction else None,
        )
        for sport, leg in wanted.items()
        for each in raced
        if each.sport == sport
    ]
    is_cut_short = any(each.distance_km < LEAST_SHARE_OF_LEG * wanted[each.sport].km for each in legs[1:])
    whole = len(legs) in (0, len(wanted)) and not is_cut_short
    return found.replace(
        time_s=span_s if is_timed else moving_s,
        legs=legs,
        whole=whole,
        lacks_transitions=bool(legs) and not is_timed,
        predicted_s=racer.prediction.time_s if racer.prediction and whole else None,
    )


def _is_only_marked(activity: Activity) -> bool:
    return activity.source == "card" and "duration_s" not in activity.corrected


def _is_whole(race: Race, session: Session) -> bool:
    tolerance = RACE_DAY_TOLERANCE if race.sport == "running" and race.ascent_m is None else RIDE_TOLERANCE
    km = session.distance_km
    return not (km and race.distance_km) or abs(km / race.distance_km - 1) <= tolerance


def _debrief(context: Context, race: Race, session: Session) -> Debrief:
    activity, offer = session.activity, _paces_offer(context)
    recovery = schedule_of(context).recovery_on(context.today + ONE_DAY) if context.has_plan else None
    shown = performance_of(session, context.profile)
    found = Debrief(
        race=race,
        activity_id=activity.id,
        time_s=shown.result.time_s if shown else round(activity.duration_s),
        distance_km=session.distance_km,
        whole=_is_whole(race, session),
        heat=heat_of(context, session),
        better_vdot=offer.value if offer and offer.activity_id == activity.id else None,
        recovery=recovery.reason_on(context.today + ONE_DAY) if recovery else None,
        next_race=next((each for each in races_ahead(context) if each != race), None),
        garmin_credit=activity.garmin_credit,
    )
    if race.is_triathlon:
        return _with_legs(context, found, session.date)
    if _is_only_marked(activity):
        return found.replace(time_s=None)
    return _with_pacing(context, found, session) if found.whole and found.time_s else found


def _with_pacing(context: Context, found: Debrief, session: Session) -> Debrief:
    from coach.athlete.race_plans import Racer
    from coach.athlete.splits import Recorded
    from coach.sources.course_file import course_run

    race, recorded = found.race, Recorded(context, session)
    race = race.replace(distance_km=race.distance_km or session.distance_km)
    course = course_of(context, race) or (course_run(recorded.streams) if recorded.streams else None)
    racer = Racer(context, race, course, session.date - ONE_DAY)
    halves = recorded.totals.halves() if recorded.totals and session.distance_km else ()
    then = (each.predicted_s for each in context.files.read_or_new(SEASON).past_races if each.race == race)
    return found.replace(
        predicted_s=next(then, racer.prediction.time_s if racer.prediction and race.distance_km else None),
        halves=halves,
        even_ratio=racer.even_ratio(found.time_s) if halves and found.time_s else 1,
    )
