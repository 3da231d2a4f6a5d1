"""The daily job that finds out whether an athlete has revoked access on Strava's own site."""

from functools import partial

from bot.session.handlers import RunningJob, job
from bot.session.services import STRAVA_ACCESS, setup_of, tell_problem
from bot.session.turn import Turn
from coach.athlete.sync.connectors import strava_api
from coach.ops.connections import NotConnectedError, connected
from coach.ops.sync import note_failure
from coach.sources.services.errors import KeyRefusedError, RateLimitedError, ServiceError


@job(STRAVA_ACCESS)
def check_access(running: RunningJob) -> None:
    app = setup_of(running.settings).strava
    if app is None:
        return
    try:
        with strava_api(running.athlete, app) as api:
            api.check_access()
    except KeyRefusedError as error:
        running.finish(partial(_refused, error))
    except (ServiceError, RateLimitedError, NotConnectedError):
        return  # That says nothing about access, and tomorrow brings another check.


def _refused(error: KeyRefusedError, turn: Turn) -> None:
    if "strava" not in connected(turn.context):
        return
    if problem := note_failure(turn.context, "strava", error, asked=False):
        tell_problem(turn, "strava", problem)
