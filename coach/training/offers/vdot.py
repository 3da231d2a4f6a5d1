"""A new VDOT, from a race or a fast training run."""

from collections.abc import Sequence
from datetime import date

from coach.records.profile import RACE_KM, Profile, RaceResult
from coach.records.questions import Asked, CoachQuestion
from coach.records.session import Session
from coach.training.history import History
from coach.training.load import active_s, has_trusted_pace
from coach.training.offers.offer import offer_from
from coach.training.performance import credible_vdot

VDOT_EVERY_DAYS = 21
RACE_MOVES_VDOT_BY, TRAINING_MOVES_VDOT_BY = 0.5, 1.0
# A training run this far above the VDOT is more likely a ride or a GPS fault; paces rise in small steps.
INCREDIBLE_VDOT_GAIN, MOST_VDOT_FROM_TRAINING = 8, 3
RACE_RANGE_KM, LEAST_TRAINING_RUN_KM = (1.5, 45), 3
# A watch reads a measured course a little short or, more often, long.
COURSE_READS = (0.99, 1.025)
RACE_DAY_TOLERANCE = 0.05
# Race time runs on through a stop, but a watch left running for longer than this was simply forgotten.
LONGEST_RACE_STOPS = 0.10


def vdot_offer(
    history: History, profile: Profile, asked: Sequence[Asked], set_on: date | None
) -> CoachQuestion | None:
    """After a race; otherwise when a training run beats the VDOT and it has not come up for 3 weeks."""
    runs = [
        run
        for run in history.recent(VDOT_EVERY_DAYS)
        if has_trusted_pace(run.activity) and not run.activity.partial and run.activity.sets_records
    ]
    settled = [one.last_asked for one in asked if one.question.kind == "vdot" and one.outcome != "open"]
    came_up_lately = any((history.today - day).days < VDOT_EVERY_DAYS for day in settled)
    offer = _from_race(runs, profile, history.thresholds.vdot)
    # Someone who jogs a parkrun every Saturday is not asked every week to slow down.
    if offer and not (came_up_lately and _is_lower(offer)):
        return offer
    set_lately = set_on is not None and (history.today - set_on).days < VDOT_EVERY_DAYS
    return None if came_up_lately or set_lately else _from_training(runs, history.thresholds.vdot)


def _from_race(runs: Sequence[Session], profile: Profile, vdot: float | None) -> CoachQuestion | None:
    known_until = profile.recent_race.date if profile.recent_race else None
    races = [run for run in runs if _was_raced(run, profile) and run.date > (known_until or date.min)]
    for run in reversed(races):
        result = _race_result(run)
        if result and (shown := credible_vdot(result.distance_km, result.time_s)):
            is_news = vdot is None or abs(shown - vdot) >= RACE_MOVES_VDOT_BY
            return offer_from("vdot", run, round(shown, 1), vdot).replace(race=result) if is_news else None
    return None


def _from_training(runs: Sequence[Session], vdot: float | None) -> CoachQuestion | None:
    # An easy run is far slower than a race, so it could only start a VDOT much too low.
    shown = [
        (value, run)
        for run in runs
        if (vdot or run.effort_class == "quality") and (value := _vdot_shown(run))
    ]
    if vdot:
        shown = [pair for pair in shown if TRAINING_MOVES_VDOT_BY <= pair[0] - vdot < INCREDIBLE_VDOT_GAIN]
    if not shown:
        return None
    value, run = max(shown, key=lambda pair: pair[0])
    return offer_from(
        "vdot", run, round(min(value, vdot + MOST_VDOT_FROM_TRAINING) if vdot else value, 1), vdot
    )


def _was_raced(run: Session, profile: Profile) -> bool:
    entered_km = [race.distance_km for race in profile.races if race.date == run.date]
    if profile.goal.date == run.date and profile.goal.type in RACE_KM:
        entered_km.append(RACE_KM[profile.goal.type])
    return run.activity.race or any(
        abs((run.distance_km or 0) / km - 1) <= RACE_DAY_TOLERANCE for km in entered_km
    )


def _race_result(run: Session) -> RaceResult | None:
    read_km, moving_s = run.distance_km or 0, run.activity.duration_s
    if not RACE_RANGE_KM[0] <= read_km <= RACE_RANGE_KM[1] or moving_s < 1:
        return None
    course_km = next(
        (km for km in RACE_KM.values() if COURSE_READS[0] <= read_km / km <= COURSE_READS[1]), read_km
    )
    elapsed_s = run.activity.elapsed_s or moving_s
    time_s = elapsed_s if moving_s <= elapsed_s <= moving_s * (1 + LONGEST_RACE_STOPS) else moving_s
    return RaceResult(distance_km=course_km, time_s=round(time_s), date=run.date)


def _vdot_shown(run: Session) -> float | None:
    """Over the whole run, with its stops and without the help of a descent."""
    activity, distance_km = run.activity, run.distance_km or 0
    if activity.streams and activity.streams.avg_graded_speed_ms:
        distance_km = min(distance_km, activity.streams.avg_graded_speed_ms * active_s(activity) / 1000)
    time_s = max(activity.duration_s, activity.elapsed_s or 0)
    return credible_vdot(distance_km, time_s) if distance_km >= LEAST_TRAINING_RUN_KM else None


def _is_lower(offer: CoachQuestion) -> bool:
    return (offer.value or 0) < (offer.current or 0)
