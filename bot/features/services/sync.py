"""/sync, and the jobs that fetch training and send workouts to intervals.icu."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from functools import partial

from bot.core.jobs import RetryLaterError, RunningJob, job
from bot.core.registry import ChatCommand, feature
from bot.core.turn import Turn
from bot.core.words import say_unused
from bot.features.health.cards import announce
from bot.features.review import follow_up
from bot.features.services.cards import (
    CALENDAR_BEHIND,
    misread_text,
    not_pushed_text,
    progress_text,
    sent_text,
    sync_text,
    waiting_text,
)
from bot.features.services.setup import (
    CALENDAR,
    SYNC,
    CalendarRequest,
    SyncRequest,
    besides,
    service_named,
    setup_of,
    tell_problem,
)
from coach.athlete.context import Context
from coach.athlete.sync.connections import NotConnectedError, change_connection, connected, connection_to
from coach.athlete.sync.run import Outcome, sync_service
from coach.athlete.sync.watch_calendar import (
    Sent,
    calendar_of,
    change_calendar,
    send_workouts,
    wanted_workouts,
)
from coach.ops.sync import SyncReport, WhichServices, note_failure, report_sync, sync
from coach.records.activity import TYPED_SOURCES
from coach.records.base import CoachError
from coach.records.connections import SERVICE_NAMES, Service
from coach.sources.services.errors import KeyRefusedError, RateLimitedError, ServiceError

PROGRESS_FROM = 5
USAGE = "Send /sync to fetch now, /sync auto on or off, or /sync workouts on or off."
RETRY_AFTER = timedelta(minutes=15)


def on_sync(turn: Turn, words: str) -> None:
    named, said = service_named(words), set(re.findall(r"\w+", words.lower()))
    which = WhichServices(services=(named,) if named else ())
    rest = besides(named, words)
    if len(said & {"on", "off"}) == 1:
        say_unused(turn, rest, shown="auto off workouts")
        if said & {"workout", "workouts"}:
            _switch_workouts(turn, on="on" in said)
        else:
            _switch_automatic(turn, sync(turn.context, which).services, on="on" in said)
    elif said - {"now", "all"} and not named:
        raise CoachError(USAGE)
    else:
        say_unused(turn, rest, shown="all")
        for service in sync(turn.context, which).services:
            turn.start_job(SYNC, SyncRequest(service=service))
            if service == "intervals" and connection_to(turn.context, service).calendar:
                # This puts back what was changed or deleted there by hand.
                change_calendar(turn.context, queued=None)


def _switch_automatic(turn: Turn, services: Sequence[Service], *, on: bool) -> None:
    for service in services:
        change_connection(turn.context, service, automatic=on)
    names = " and ".join(SERVICE_NAMES[service] for service in services)
    often = f"every {turn.settings.sync_every_min} min and before your morning card"
    turn.say(f"I will sync {names} {often if on else 'only when you send /sync'}.")


def _switch_workouts(turn: Turn, *, on: bool) -> None:
    change_calendar(turn.context, on=on)
    doing = "will keep the coming week's workouts on" if on else "am taking my workouts off"
    turn.say(f"I {doing} your intervals.icu calendar.")


@job(SYNC)
def sync_one(running: RunningJob) -> None:
    request, athlete = SyncRequest.model_validate_json(running.details), running.athlete
    service = request.service
    before = athlete.transact(connected).get(service)
    if before is None:
        return
    now = athlete.clock.now()
    another_waits = before.resumes_at is not None and now < before.resumes_at
    resuming = before.resumes_at is not None and not another_waits

    def progress(fetched: int, reached: date) -> None:
        if not request.asked:
            running.progress("")  # It shows nothing, but lets a stopping server interrupt.
        elif fetched >= PROGRESS_FROM:
            running.progress(progress_text(service, fetched, reached))

    def conclude(turn: Turn) -> None:
        _tell(turn, request, outcome, resuming=resuming)
        if not another_waits:
            change_connection(turn.context, service, resumes_at=outcome.resumes_at)
        if not request.asked and outcome == Outcome() and before.calendar and before.calendar.unconfirmed:
            # A push to the watch that failed shows only when the events are read back.
            change_calendar(turn.context, queued=None)

    try:
        outcome = sync_service(athlete, setup_of(running.settings), service, progress, asked=request.asked)
        if outcome.resumes_at and not another_waits:
            running.turn(conclude)
            raise RetryLaterError(outcome.resumes_at - athlete.clock.now())
        running.finish(conclude)
    except NotConnectedError:
        return  # Disconnected meanwhile.


def _tell(turn: Turn, request: SyncRequest, outcome: Outcome, *, resuming: bool) -> None:
    """Unasked, it tells only of new training. A long history says once that it waits, and then its total."""
    context = turn.context
    report = report_sync(context, request.service, outcome, asked=request.asked)
    news, to_review = report.news, _to_review(context, report)
    has_news = bool(news.added or news.hidden or news.unreadable or to_review)
    speaks = request.asked or (has_news and not context.profile_or_default.pushes_paused)
    if resuming and report.resumes_at and not to_review:
        change_connection(context, report.service, news=news.replace(flags=()))
        speaks = False
    if speaks and (text := sync_text(report)):
        turn.say(text)
    if report.problem:
        tell_problem(turn, report.service, report.problem)
    if report.resumes_at and request.asked and not resuming:
        turn.say(waiting_text(report.service, report.resumes_at, context.local_now))
    if news.flags:
        announce(turn, news.flags)
    if speaks and (news.added or to_review):
        follow_up.after_new_activities(turn, to_review)


def _to_review(context: Context, report: SyncReport) -> list[str]:
    """Recent training that is new, or was only typed before. A first sync of a whole history gets none."""
    news = report.news
    if report.first and len(news.added) > follow_up.MOST_REVIEWED:
        return []
    stored = (context.activities.get(key) for key in dict.fromkeys((*news.added, *news.merged)))
    recent = [each for each in stored if each and context.now - each.start <= follow_up.REVIEWED_FOR]
    return [
        each.id
        for each in sorted(recent, key=lambda each: each.start)
        if each.id in news.added or any(origin.source in TYPED_SOURCES for origin in each.origins)
    ]


@job(CALENDAR)
def update_calendar(running: RunningJob) -> None:
    request, athlete = CalendarRequest.model_validate_json(running.details), running.athlete
    if athlete.transact(calendar_of) is None:
        return
    try:
        sent = send_workouts(athlete, setup_of(running.settings))
    except NotConnectedError:
        return  # Disconnected meanwhile.
    except KeyRefusedError as error:
        running.finish(partial(_refused, request, error))
    except RateLimitedError as limited:
        _try_later(running, request, limited.until)
    except ServiceError:
        _try_later(running, request, athlete.clock.now() + RETRY_AFTER)
    else:
        running.finish(partial(_sent, request, sent))


def _sent(request: CalendarRequest, sent: Sent, turn: Turn) -> None:
    """A push error is told once while it stands, and whenever it holds up the workout that was asked for."""
    calendar = calendar_of(turn.context)
    if calendar is None:
        return
    in_the_way = [
        error
        for error, held in sent.not_pushed.items()
        if any(each.id == request.workout_id for each in held)
    ]
    if request.workout_id and not in_the_way:
        for workout in wanted_workouts(turn.context).workouts.values():
            if workout.id == request.workout_id:
                turn.say(sent_text(workout))
    for error, held in sent.not_pushed.items():
        if error in in_the_way or error not in calendar.told_errors:
            turn.say(not_pushed_text(error, held))
    change_calendar(turn.context, told_errors=tuple(sent.not_pushed))
    if sent.misread:
        turn.say(misread_text(sent.misread))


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


feature(sync, chat=ChatCommand("sync", example="/sync, or /sync auto on", handler=on_sync))
