"""The new paces that a planned time trial shows."""

from collections.abc import Callable, Sequence

from coach.records.activity import Session
from coach.records.calendar import ONE_DAY
from coach.records.profile import RaceResult
from coach.records.questions import CoachQuestion
from coach.records.recording import Streams
from coach.records.workout import Workout
from coach.training.history import History
from coach.training.load import has_trusted_pace
from coach.training.offers import RACE_MOVES_VDOT_BY, offer_from
from coach.training.performance import credible_vdot
from coach.training.results import FLAT_WITHIN, INCREDIBLE_VDOT_GAIN, RACE_DAY_TOLERANCE

OFFERED_FOR_DAYS = 7
# A result this far under the VDOT comes from a trial that was given up, or never begun.
GIVEN_UP_VDOT_LOSS = 4

StreamsOf = Callable[[Session], Streams | None]


def trial_offer(history: History, workouts: Sequence[Workout], streams_of: StreamsOf) -> CoachQuestion | None:
    """An offer of the VDOT from the last week's time trial, recorded with its warm-up or logged alone."""
    trials = [each for each in workouts if each.kind == "time_trial"]
    trial = next((each for each in trials if 0 <= (history.today - each.date).days <= OFFERED_FOR_DAYS), None)
    metres = next((step.distance_m for step in trial.flat_steps if step.hard), None) if trial else None
    if trial is None or metres is None:
        return None
    vdot = history.thresholds_on(history.today).vdot
    offers = [
        offer
        for run in history.recent(OFFERED_FOR_DAYS + 1, "running")
        if (run.date == trial.date or run.activity.id == trial.activity_id)
        # A VDOT that was set since then is newer than the trial.
        and history.thresholds_on(run.date - ONE_DAY).vdot == vdot
        and (offer := _offer(run, metres, vdot, streams_of))
    ]
    best = max(offers, key=lambda offer: offer.value or 0, default=None)
    return best if best and abs((best.value or 0) - (vdot or 0)) >= RACE_MOVES_VDOT_BY else None


def _offer(run: Session, metres: int, vdot: float | None, streams_of: StreamsOf) -> CoachQuestion | None:
    activity = run.activity
    # The figures of a workout that was only marked done are the plan's.
    if not has_trusted_pace(activity) or not activity.sets_records or activity.source == "card":
        return None
    is_alone = abs((activity.distance_m or 0) / metres - 1) <= RACE_DAY_TOLERANCE
    streams = streams_of(run)
    timed = _fastest(streams, metres) if streams else None
    if timed is None and is_alone and activity.distance_m:
        timed = activity.duration_s * metres / activity.distance_m, 1
    if timed is None:
        return None
    time_s, factor = timed
    shown = credible_vdot(metres / 1000, time_s / factor)
    if shown is None:
        return None
    was_raced = -GIVEN_UP_VDOT_LOSS < shown - vdot < INCREDIBLE_VDOT_GAIN if vdot else is_alone or run.hard
    result = RaceResult(distance_km=metres / 1000, time_s=round(time_s), date=run.date)
    offer = offer_from("vdot", run, round(shown, 1), vdot)
    return offer.replace(race=result, grade_adjusted=factor != 1 or None) if was_raced else None


def _fastest(streams: Streams, metres: int) -> tuple[float, float] | None:
    """The time of the fastest stretch of this length, and how much longer its hills made it."""
    from coach.analysis.best_efforts import best_efforts
    from coach.analysis.grade import course_factor

    best = next((effort for effort in best_efforts(streams) if effort.distance_m == metres), None)
    if best is None:
        return None
    within = (streams.time_s >= best.start_s) & (streams.time_s <= best.start_s + best.duration_s)
    factor = course_factor(streams.only(within)) or 1
    return best.duration_s, 1 if abs(factor - 1) <= FLAT_WITHIN else factor
