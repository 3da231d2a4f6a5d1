"""The job that sends workouts to intervals.icu. It keeps trying, since a stale workout may be unsafe."""

from datetime import datetime, timedelta
from functools import partial

from bot.core.jobs import RetryLaterError, RunningJob, job
from bot.core.turn import Turn
from bot.features.services.cards import CALENDAR_BEHIND, misread_text, not_pushed_text, sent_text
from bot.features.services.setup import CALENDAR, CalendarRequest, setup_of, tell_problem
from coach.ops.sync import note_failure
from coach.ops.watch_calendar import (
    calendar_workouts,
    note_errors_told,
    postpone_calendar_update,
    update_calendar,
    watch_calendar,
)
from coach.records.services import KeyRefusedError, NotConnectedError, RateLimitedError, Sent, ServiceError

RETRY_AFTER = timedelta(minutes=15)


@job(CALENDAR)
def send_workouts(running: RunningJob) -> None:
    request, athlete = CalendarRequest.model_validate_json(running.details), running.athlete
    try:
        sent = update_calendar(athlete, setup_of(running.settings))
    except NotConnectedError:
        return  # Disconnected meanwhile.
    except KeyRefusedError as error:
        running.finish(partial(_refused, request, error))
    except RateLimitedError as limited:
        _try_later(running, request, limited.until)
    except ServiceError:
        _try_later(running, request, athlete.clock.now() + RETRY_AFTER)
    else:
        if sent:
            running.finish(partial(_sent, request, sent))


def _sent(request: CalendarRequest, sent: Sent, turn: Turn) -> None:
    """A push error is told once while it stands, and whenever it holds up the workout that was asked for."""
    calendar = watch_calendar(turn.context).state
    if calendar is None:
        return
    in_the_way = [
        error
        for error, held in sent.not_pushed.items()
        if any(each.id == request.workout_id for each in held)
    ]
    if request.workout_id and not in_the_way:
        for workout in calendar_workouts(turn.context):
            if workout.id == request.workout_id:
                turn.say(sent_text(workout))
    for error, held in sent.not_pushed.items():
        if error in in_the_way or error not in calendar.told_errors:
            turn.say(not_pushed_text(error, held))
    note_errors_told(turn.context, sent)
    if sent.misread:
        turn.say(misread_text(sent.misread))


def _refused(request: CalendarRequest, error: KeyRefusedError, turn: Turn) -> None:
    if problem := note_failure(turn.context, "intervals", error, asked=request.workout_id is not None):
        stale = f"{problem.message} Your watch may show workouts that have changed."
        tell_problem(turn, "intervals", problem.replace(message=stale))


def _try_later(running: RunningJob, request: CalendarRequest, when: datetime) -> None:
    """One job waits; any other that fails meanwhile leaves the work to it."""
    calendar, now = running.athlete.transact(watch_calendar).state, running.athlete.clock.now()
    if calendar is None:
        return
    another_waits = calendar.resumes_at is not None and now < calendar.resumes_at
    is_retry = calendar.resumes_at is not None and not another_waits

    def note(turn: Turn) -> None:
        if request.present and not is_retry:
            turn.say(CALENDAR_BEHIND)
        if not another_waits:
            postpone_calendar_update(turn.context, when)

    if another_waits:
        running.finish(note)
        return
    running.turn(note)
    raise RetryLaterError(when - now)
