"""/connect and /disconnect, and the jobs that sign in, check access and sign out."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from bot.core import tickets
from bot.core.dispatch import handles
from bot.core.jobs import RetryLaterError, RunningJob, job
from bot.core.registry import ChatCommand, feature
from bot.core.turn import Question, Turn
from bot.core.words import say_unused
from bot.features.services.cards import (
    Disconnect,
    StayConnected,
    connected_reply,
    disconnect_question,
    key_steps,
    left_text,
    not_revoked_text,
    overview,
    personal_key_note,
    strava_off,
    strava_steps,
    waiting_text,
    which_to_disconnect,
)
from bot.features.services.keys import redeem, references_in
from bot.features.services.setup import (
    STRAVA_ACCESS,
    SYNC,
    SyncRequest,
    service_named,
    setup_of,
    start_due_service_jobs,
    tell_problem,
    words_besides,
)
from coach.ops.connections import (
    Leaving,
    await_paste,
    connections,
    disconnect,
    drop_leaving,
    drop_offer,
    note_connected,
    offer,
    sign_in,
    sign_out_of,
    start_strava_consent,
    strava_refusal,
)
from coach.ops.sync import Problem, note_failure
from coach.records.base import CoachError
from coach.records.connections import Service
from coach.records.services import Account, KeyRefusedError, NotConnectedError, RateLimitedError, ServiceError
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.store.secrets import SECRETS, Secrets

SIGN_IN = "sign_in"
# Shorter words after a service's name, as in "/connect garmin connect", are no key.
SHORTEST_KEY = 8
SIGN_OUT = "sign_out"


def on_connect(turn: Turn, words: str) -> None:
    setup, service = setup_of(turn.settings), service_named(words)
    pasted = (redeem(turn.context, words) or "").split() if references_in(words) else []
    # They are not quoted, since a mistyped key may be among them.
    if words and (service is None or (pasted and len(max(pasted, key=len)) < SHORTEST_KEY)):
        turn.say("I did not use the rest of that: /connect takes only the name of a service.")
    if service is None:
        turn.say(overview(connections(turn.context).services, strava_on=setup.allows("strava")))
    elif not setup.allows(service):
        turn.say(strava_off(to_owner=turn.is_owner))
    elif pasted and len(key := max(pasted, key=len)) >= SHORTEST_KEY:
        _try(turn, service, key)
    elif service == "strava" and setup.strava:
        link = start_strava_consent(turn.context, setup.strava)
        turn.say(strava_steps(link, without_model=not turn.settings.strava.model_permitted))
    else:
        await_paste(turn.context, service)
        turn.say(key_steps(service, to_owner=turn.is_owner))


def _try(turn: Turn, service: Service, pasted: str) -> None:
    """A refusal is said, not raised: undoing the turn would put the pasted secret back in the store."""
    try:
        offer(turn.context, service, pasted)
    except CoachError as error:
        turn.say(str(error))
    else:
        turn.start_job(SIGN_IN, SyncRequest(service=service))


@job(SIGN_IN)
def try_key(running: RunningJob) -> None:
    service, athlete = SyncRequest.model_validate_json(running.details).service, running.athlete
    try:
        account = sign_in(athlete, setup_of(running.settings), service)
    except RateLimitedError as limited:
        until = limited.until
        running.turn(lambda turn: turn.say(waiting_text(service, until, turn.context.local_now)))
        raise RetryLaterError(until - athlete.clock.now()) from None
    except ServiceError as error:
        running.finish(partial(_refused, service, error))
    else:
        if account:
            running.finish(partial(_signed_in, service, account))


def _signed_in(service: Service, account: Account, turn: Turn) -> None:
    drop_offer(turn.context, service)
    connection = note_connected(turn.context, service, account.id)
    advice = (*account.advice, *personal_key_note(service, to_owner=turn.is_owner))
    turn.say(connected_reply(service, connection, advice))
    start_due_service_jobs(turn)
    turn.start_job(SYNC, SyncRequest(service=service))


def _refused(service: Service, error: ServiceError, turn: Turn) -> None:
    drop_offer(turn.context, service)
    if error.kind == "app":
        tell_problem(turn, service, Problem(kind="app", message=str(error)))
        return
    if service != "strava":
        await_paste(turn.context, service)
    turn.say(f"{error} Nothing was changed. Send /connect {service} to try again.")


def on_disconnect(turn: Turn, words: str) -> None:
    services = list(connections(turn.context).services)
    service = service_named(words) or (services[0] if len(services) == 1 and not words else None)
    say_unused(turn, words_besides(service, words))
    if service is None:
        turn.say(which_to_disconnect(services))
        return
    if service not in services:
        raise NotConnectedError(service)
    ticket = tickets.issue(turn.context)
    question = Question(on_yes=Disconnect(service=service, ticket=ticket), on_no=StayConnected())
    turn.ask(disconnect_question(service, ticket), question)


@handles(StayConnected)
def on_stay_connected(turn: Turn, action: StayConnected) -> None:
    tickets.withdraw(turn.context)
    turn.say("Nothing was changed.")


@handles(Disconnect)
def on_confirm_disconnect(turn: Turn, action: Disconnect) -> None:
    if not tickets.redeem(turn.context, action.ticket):
        on_disconnect(turn, action.service)
        return
    left = disconnect(turn.context, Leaving(service=action.service, erase=action.erase))
    turn.say(left_text(left))
    turn.start_job(SIGN_OUT, SyncRequest(service=left.service))


@contextmanager
def signing_out_afterwards(turn: Turn) -> Iterator[None]:
    """Keep the keys through a hard reset, just long enough to revoke access and clear the calendar."""
    held = {}
    with suppress(BrokenFileError, NewerFormatError):
        held = turn.context.files.read_or_new(SECRETS).services
    yield
    if held:
        turn.context.files.write(SECRETS, Secrets(leaving=held))
    for service in held:
        turn.start_job(SIGN_OUT, SyncRequest(service=service))


@job(SIGN_OUT)
def sign_out(running: RunningJob) -> None:
    """Sign out at the service. The key is forgotten whether or not it can be reached."""
    service = SyncRequest.model_validate_json(running.details).service
    came_back = service in running.athlete.transact(connections).services
    tidied = came_back or sign_out_of(running.athlete, setup_of(running.settings), service)

    def conclude(turn: Turn) -> None:
        drop_leaving(turn.context, service)
        if not tidied:
            turn.say(not_revoked_text(service))

    running.finish(conclude)


@job(STRAVA_ACCESS)
def check_access(running: RunningJob) -> None:
    app = setup_of(running.settings).strava
    if app and (refusal := strava_refusal(running.athlete, app)):
        running.finish(partial(_access_refused, refusal))


def _access_refused(error: KeyRefusedError, turn: Turn) -> None:
    if "strava" not in connections(turn.context).services:
        return
    if problem := note_failure(turn.context, "strava", error, asked=False):
        tell_problem(turn, "strava", problem)


feature(connections, chat=ChatCommand("connect", example="/connect intervals", handler=on_connect))


feature(disconnect, chat=ChatCommand("disconnect", example="/disconnect strava", handler=on_disconnect))
