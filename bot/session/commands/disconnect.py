"""/disconnect, and the job that tidies up at the service."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.session import tickets
from bot.session.handlers import RunningJob, action, command, job
from bot.session.services import SyncRequest, besides, service_named
from bot.session.signing_out import tidy_up
from bot.session.state import Question
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from bot.views import connect as views
from coach.ops.connections import Leaving, connected, connection_to, disconnect, drop_leaving
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.store.secrets import SECRETS, Secrets

SIGN_OUT = "sign_out"


@command("disconnect", disconnect, example="/disconnect strava")
def ask_to_disconnect(turn: Turn, words: str) -> None:
    services = list(connected(turn.context))
    service = service_named(words) or (services[0] if len(services) == 1 and not words else None)
    say_unused(turn, besides(service, words))
    if service is None:
        turn.say(views.which_to_disconnect(services))
        return
    connection_to(turn.context, service)
    ticket = tickets.issue(turn.context)
    question = Question(on_yes=f"disconnect {service} {ticket}", on_no="stay_connected")
    turn.ask(views.disconnect_question(service, ticket), question)


@action("stay_connected")
def stay_connected(turn: Turn, words: str) -> None:
    tickets.withdraw(turn.context)
    turn.say("Nothing was changed.")


@action("disconnect")
def leave(turn: Turn, words: str) -> None:
    service, _, rest = words.partition(" ")
    if not tickets.redeem(turn.context, rest):
        ask_to_disconnect(turn, service)
        return
    left = disconnect(turn.context, Leaving.model_validate({"service": service, "erase": "erase" in rest}))
    turn.say(views.left_text(left))
    turn.start_job(SIGN_OUT, SyncRequest(service=left.service))


@contextmanager
def signing_out_afterwards(turn: Turn) -> Iterator[None]:
    """Around a hard reset: the keys outlast it just long enough to revoke access and clear the calendar."""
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
    """The key is forgotten whether or not the service can be reached."""
    service = SyncRequest.model_validate_json(running.details).service
    came_back = service in running.athlete.transact(connected)
    tidied = came_back or tidy_up(running.athlete, running.settings, service)

    def conclude(turn: Turn) -> None:
        drop_leaving(turn.context, service)
        if not tidied:
            turn.say(views.not_revoked_text(service))

    running.finish(conclude)
