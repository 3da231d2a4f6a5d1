"""/connect, and the job that tries what was pasted."""

from functools import partial
from typing import TYPE_CHECKING

from bot.session.handlers import RetryLaterError, RunningJob, command, job
from bot.session.secrets import redeem, references_in
from bot.session.services import (
    SYNC,
    SyncRequest,
    keep_services_in_step,
    service_named,
    setup_of,
    tell_problem,
)
from bot.session.turn import Turn
from bot.views import connect as views
from bot.views.sync import waiting_text
from coach.athlete.sync.connectors import open_connector
from coach.ops.connections import await_paste, connected, connections, drop_offer, note_connected, offer
from coach.ops.sync import Problem
from coach.records.base import CoachError
from coach.records.connections import Service
from coach.sources.services.errors import RateLimitedError, ServiceError
from coach.sources.services.strava_oauth import consent_link
from coach.store.secrets import SECRETS

if TYPE_CHECKING:
    from coach.sources.services.connector import Account

SIGN_IN = "sign_in"
# Shorter words after a service's name, as in "/connect garmin connect", are no key.
SHORTEST_KEY = 8


@command("connect", connections, example="/connect intervals")
def connect(turn: Turn, words: str) -> None:
    setup, service = setup_of(turn.settings), service_named(words)
    pasted = (redeem(turn.context, words) or "").split() if references_in(words) else []
    # They are not quoted, since a mistyped key may be among them.
    if words and (service is None or (pasted and len(max(pasted, key=len)) < SHORTEST_KEY)):
        turn.say("I did not use the rest of that: /connect takes only the name of a service.")
    if service is None:
        turn.say(views.overview(connected(turn.context), strava_on=setup.allows("strava")))
    elif not setup.allows(service):
        turn.say(views.strava_off(to_owner=turn.is_owner))
    elif pasted and len(key := max(pasted, key=len)) >= SHORTEST_KEY:
        _try(turn, service, key)
    elif service == "strava" and setup.strava:
        link = consent_link(setup.strava, await_paste(turn.context, service))
        turn.say(views.strava_steps(link, without_model=not turn.settings.strava.model_permitted))
    else:
        await_paste(turn.context, service)
        turn.say(views.key_steps(service, to_owner=turn.is_owner))


def _try(turn: Turn, service: Service, pasted: str) -> None:
    """A refusal is said, not raised: undoing the turn would put the pasted secret back in the store."""
    try:
        offer(turn.context, service, pasted)
    except CoachError as error:
        turn.say(str(error))
    else:
        turn.start_job(SIGN_IN, SyncRequest(service=service))


@job(SIGN_IN)
def sign_in(running: RunningJob) -> None:
    service, athlete = SyncRequest.model_validate_json(running.details).service, running.athlete
    offered = athlete.transact(lambda context: context.files.read_or_new(SECRETS)).offered.get(service)
    if offered is None:
        return
    try:
        with open_connector(athlete, setup_of(running.settings), service) as connector:
            account = connector.sign_in(offered)
    except RateLimitedError as limited:
        until = limited.until
        running.turn(lambda turn: turn.say(waiting_text(service, until, turn.context.local_now)))
        raise RetryLaterError(until - athlete.clock.now()) from None
    except ServiceError as error:
        running.finish(partial(_refused, service, error))
    else:
        running.finish(partial(_signed_in, service, account))


def _signed_in(service: Service, account: "Account", turn: Turn) -> None:
    drop_offer(turn.context, service)
    connection = note_connected(turn.context, service, account.id)
    advice = (*account.advice, *views.personal_key_note(service, to_owner=turn.is_owner))
    turn.say(views.connected_reply(service, connection, advice))
    keep_services_in_step(turn)
    turn.start_job(SYNC, SyncRequest(service=service))


def _refused(service: Service, error: ServiceError, turn: Turn) -> None:
    drop_offer(turn.context, service)
    if error.kind == "app":
        tell_problem(turn, service, Problem(kind="app", message=str(error)))
        return
    if service != "strava":
        await_paste(turn.context, service)
    turn.say(f"{error} Nothing was changed. Send /connect {service} to try again.")
