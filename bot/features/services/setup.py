"""What the commands for outside services share: the owner's setup, the jobs' requests, and failures."""

from bot.core.turn import Turn
from bot.features.services.cards import app_notice, problem_reply
from bot.settings import Settings
from coach.ops.connections import take_access_check
from coach.ops.sync import Problem
from coach.ops.watch_calendar import take_calendar_update
from coach.records.base import CoachError, Record
from coach.records.connections import SERVICE_NAMES, Service
from coach.records.services import Setup, StravaApp
from coach.store.errors import ConflictError, StorageError

SYNC = "sync"
CALENDAR = "watch_calendar"
STRAVA_ACCESS = "strava_access"


class SyncRequest(Record):
    service: Service
    asked: bool = True


class CalendarRequest(Record):
    """`workout_id` is the one that the athlete asked to have sent. `present`: they are reading along."""

    workout_id: str | None = None
    present: bool = False


def setup_of(settings: Settings) -> Setup:
    strava, app = settings.strava, None
    if strava.client_id and strava.client_secret:
        url = strava.url.rstrip("/")
        api_url = (strava.api_url or f"{url}/api/v3").rstrip("/")
        app = StravaApp(strava.client_id, strava.client_secret.get_secret_value(), url, api_url)
    return Setup(
        settings.intervals_url, settings.garmin_url, app, strava.permitted, settings.sync_history_days
    )


def service_named(words: str) -> Service | None:
    spelled = words.lower()
    return next((service for service in SERVICE_NAMES if service.removesuffix("s") in spelled), None)


def words_besides(service: Service | None, words: str) -> str:
    """The words that do not name the service."""
    return " ".join(word for word in words.split() if not service or service_named(word) != service)


def tell_problem(turn: Turn, service: Service, problem: Problem) -> None:
    if problem.kind == "app" and not turn.is_owner:
        turn.tell_owner(app_notice(problem))
    turn.say(problem_reply(service, problem, to_owner=turn.is_owner))


def start_due_service_jobs(turn: Turn) -> None:
    """Start the jobs that are due, at the end of every turn. A broken file is left for others to report."""
    files = turn.context.files
    savepoint = files.savepoint()
    try:
        if take_calendar_update(turn.context) and all(request.kind != CALENDAR for request in turn.jobs):
            turn.start_job(CALENDAR, CalendarRequest(present=bool(turn.replies)))
        if take_access_check(turn.context):
            turn.start_job(STRAVA_ACCESS)
    except (ConflictError, StorageError):
        raise
    except CoachError:
        files.roll_back_to(savepoint)
