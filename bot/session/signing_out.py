"""Tidies up at a service that an athlete has left: revokes access, or clears the calendar."""

from contextlib import suppress
from functools import partial

from bot.session.services import setup_of
from bot.settings import Settings
from coach.athlete.context import Athlete
from coach.athlete.sync.connectors import strava_api
from coach.athlete.sync.watch_calendar import clear_workouts
from coach.ops.connections import Leaving, connected, disconnect
from coach.records.base import CoachError
from coach.records.connections import Service
from coach.sources.services.errors import RateLimitedError, ServiceError


def tidy_up(athlete: Athlete, settings: Settings, service: Service) -> bool:
    """Whether it worked. It uses the key that a disconnection keeps for this."""
    setup = setup_of(settings)
    try:
        if service == "intervals":
            clear_workouts(athlete, setup)
        elif service == "strava":
            if setup.strava is None:
                return False
            with strava_api(athlete, setup.strava, leaving=True) as api:
                api.revoke()
    except (ServiceError, RateLimitedError):
        return False
    return True


def sign_out_everywhere(athlete: Athlete, settings: Settings) -> list[Service]:
    """Gives the services that were not told. No broken file stops it, since an erasure follows."""
    untold: list[Service] = []
    with suppress(CoachError):
        untold = list(athlete.transact(connected))
    for service in list(untold):
        with suppress(CoachError):
            athlete.transact(partial(disconnect, arguments=Leaving(service=service)))
            if tidy_up(athlete, settings, service):
                untold.remove(service)
    return untold
