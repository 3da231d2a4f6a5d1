"""/sync, its switches, and the job that syncs one service."""

import re
from datetime import date

from bot.core.jobs import RetryLaterError, RunningJob, job
from bot.core.registry import ChatCommand, feature
from bot.core.turn import Turn
from bot.core.words import say_unused
from bot.features.health.commands import announce
from bot.features.review import follow_up
from bot.features.services.cards import (
    progress_text,
    sync_text,
    waiting_text,
)
from bot.features.services.setup import (
    SYNC,
    SyncRequest,
    service_named,
    setup_of,
    tell_problem,
    words_besides,
)
from coach.athlete.context import Context
from coach.ops.connections import connections
from coach.ops.review import MOST_REVIEWED, REVIEWED_FOR
from coach.ops.sync import (
    Switch,
    SyncReport,
    WhichServices,
    fetch_training,
    hold_news,
    postpone_sync,
    report_sync,
    switch_automatic_sync,
    sync,
)
from coach.ops.watch_calendar import SendingWorkouts, recheck_calendar, switch_calendar
from coach.records.activity import TYPED_SOURCES
from coach.records.base import CoachError
from coach.records.connections import SERVICE_NAMES
from coach.records.services import (
    NotConnectedError,
    SyncOutcome,
)

PROGRESS_FROM = 5
USAGE = "Send /sync to fetch now, /sync auto on or off, or /sync workouts on or off."


def on_sync(turn: Turn, words: str) -> None:
    named, said = service_named(words), set(re.findall(r"\w+", words.lower()))
    which = WhichServices(services=(named,) if named else ())
    rest = words_besides(named, words)
    if len(said & {"on", "off"}) == 1:
        say_unused(turn, rest, shown="auto off workouts")
        if said & {"workout", "workouts"}:
            _switch_workouts(turn, on="on" in said)
        else:
            _switch_automatic(turn, Switch(services=which.services, on="on" in said))
    elif said - {"now", "all"} and not named:
        raise CoachError(USAGE)
    else:
        say_unused(turn, rest, shown="all")
        for service in sync(turn.context, which).services:
            turn.start_job(SYNC, SyncRequest(service=service))
            if service == "intervals":
                # This puts back what was changed or deleted there by hand.
                recheck_calendar(turn.context)


def _switch_automatic(turn: Turn, switch: Switch) -> None:
    services = switch_automatic_sync(turn.context, switch).services
    names = " and ".join(SERVICE_NAMES[service] for service in services)
    often = f"every {turn.settings.sync_every_min} min and before your morning card"
    turn.say(f"I will sync {names} {often if switch.on else 'only when you send /sync'}.")


def _switch_workouts(turn: Turn, *, on: bool) -> None:
    switch_calendar(turn.context, SendingWorkouts(on=on))
    doing = "will keep the coming week's workouts on" if on else "am taking my workouts off"
    turn.say(f"I {doing} your intervals.icu calendar.")


@job(SYNC)
def sync_one(running: RunningJob) -> None:
    request, athlete = SyncRequest.model_validate_json(running.details), running.athlete
    service = request.service
    before = athlete.transact(connections).services.get(service)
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
            postpone_sync(turn.context, service, outcome.resumes_at)
        if not request.asked and outcome == SyncOutcome() and before.calendar and before.calendar.unconfirmed:
            # A push to the watch that failed shows only when the events are read back.
            recheck_calendar(turn.context)

    try:
        outcome = fetch_training(athlete, setup_of(running.settings), service, progress, asked=request.asked)
        if outcome.resumes_at and not another_waits:
            running.turn(conclude)
            raise RetryLaterError(outcome.resumes_at - athlete.clock.now())
        running.finish(conclude)
    except NotConnectedError:
        return  # Disconnected meanwhile.


def _tell(turn: Turn, request: SyncRequest, outcome: SyncOutcome, *, resuming: bool) -> None:
    """Unasked, it tells only of new training. A long history says once that it waits, and then its total."""
    context = turn.context
    report = report_sync(context, request.service, outcome, asked=request.asked)
    news, to_review = report.news, _to_review(context, report)
    has_news = bool(news.added or news.hidden or news.unreadable or to_review)
    speaks = request.asked or (has_news and not context.profile_or_default.pushes_paused)
    if resuming and report.resumes_at and not to_review:
        hold_news(context, report)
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
    if report.first and len(news.added) > MOST_REVIEWED:
        return []
    stored = (context.activities.get(key) for key in dict.fromkeys((*news.added, *news.merged)))
    recent = [each for each in stored if each and context.now - each.start <= REVIEWED_FOR]
    return [
        each.id
        for each in sorted(recent, key=lambda each: each.start)
        if each.id in news.added or any(origin.source in TYPED_SOURCES for origin in each.origins)
    ]


feature(sync, chat=ChatCommand("sync", example="/sync, or /sync auto on", handler=on_sync))
