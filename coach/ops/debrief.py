"""How a race went."""

import datetime as dt

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of, training_history_of
from coach.athlete.intake.corrections import correct_activity
from coach.athlete.races import course_of, races_ahead, races_of
from coach.athlete.schedule import schedule_of
from coach.athlete.weather import heat_of
from coach.ops import EVERYWHERE, operation
from coach.records.activity import Session
from coach.records.base import Record
from coach.records.calendar import ONE_DAY
from coach.records.questions import AskedQuestions, CoachQuestion
from coach.records.race import Debrief, Race
from coach.records.sports import NOUNS
from coach.records.units import distance_text
from coach.store.documents import QUESTIONS
from coach.training.offers import vdot_offer
from coach.training.questions import with_asked
from coach.training.results import RACE_DAY_TOLERANCE, performance_of
from coach.training.thresholds import last_change

# Less than this of the distance is a warm-up, and no attempt at the race.
LEAST_SHARE_OF_RACE = 0.35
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
    entered = {each.date for each in races_of(context.profile)}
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
    if _is_whole(race, session) and session.activity.source != "card" and not session.activity.race:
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
    return offer if offer and offer.race and (offer.value or 0) > (offer.current or 0) else None


def _race_of(context: Context, session: Session) -> Race | None:
    """On a race's day, it is the session nearest to the race's length."""
    entered = (each for each in races_of(context.profile) if each.date == session.date)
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
    if activity.source == "card" and "duration_s" not in activity.corrected:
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
    halves = recorded.course.halves() if recorded.course and session.distance_km else ()
    return found.replace(
        predicted_s=racer.prediction.time_s if racer.prediction and race.distance_km else None,
        halves=halves,
        even_ratio=racer.even_ratio(found.time_s) if halves and found.time_s else 1,
    )
