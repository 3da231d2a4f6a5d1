"""The job that sends workouts to intervals.icu. It keeps trying, since a stale workout may be unsafe."""

from datetime import datetime, timedelta
from functools import partial

from bot.session.handlers import RetryLaterError, RunningJob, job
from bot.session.services import CALENDAR, CalendarRequest, setup_of, tell_problem
from bot.session.turn import Turn
from bot.views.sync import CALENDAR_BEHIND, misread_text, sent_text
from coach.ops.connections import NotConnectedError
from coach.ops.sync_report import note_failure
from coach.ops.watch_calendar import calendar_of, change_calendar, send_workouts, wanted_workouts
from coach.records.workout import Workout
from coach.sources.services.errors import KeyRefusedError, RateLimitedError, ServiceError

RETRY_AFTER = timedelta(minutes=15)


@job(CALENDAR)
def update_calendar(running: RunningJob) -> None:
    request, athlete = CalendarRequest.model_validate_json(running.details), running.athlete
    if athlete.transact(calendar_of) is None:
        return
    try:
        misread = send_workouts(athlete, setup_of(running.settings))
    except NotConnectedError:
        return  # Disconnected meanwhile.
    except KeyRefusedError as error:
        running.finish(partial(_refused, request, error))
    except RateLimitedError as limited:
        _try_later(running, request, limited.until)
    except ServiceError:
        _try_later(running, request, athlete.clock.now() + RETRY_AFTER)
    else:
        running.finish(partial(_sent, request, misread))


def _sent(request: CalendarRequest, misread: list[Workout], turn: Turn) -> None:
    if request.workout_id:
        for workout in wanted_workouts(turn.context).workouts.values():
            if workout.id == request.workout_id:
                turn.say(sent_text(workout))
    if misread:
        turn.say(misread_text(misread))


def _refused(request: CalendarRequest, error: KeyRefusedError, turn: Turn) -> None:
    if problem := note_failure(turn.context, "intervals", error, asked=request.workout_id is not None):
        stale = f"{problem.message} Your watch may show workouts that have changed."
        tell_problem(turn, "intervals", problem.replace(message=stale))


def _try_later(running: RunningJob, request: CalendarRequest, when: datetime) -> None:
    """One job waits; any other that fails meanwhile leaves the work to it."""
    calendar, now = running.athlete.transact(calendar_of), running.athlete.clock.now()
    if calendar is None:
        return
    another_waits = calendar.resumes_at is not None and now < calendar.resumes_at
    is_retry = calendar.resumes_at is not None and not another_waits

    def note(turn: Turn) -> None:
        if request.present and not is_retry:
            turn.say(CALENDAR_BEHIND)
        if not another_waits:
            change_calendar(turn.context, resumes_at=when)

    if another_waits:
        running.finish(note)
        return
    running.turn(note)
    raise RetryLaterError(when - now)
