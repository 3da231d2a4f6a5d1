"""Checks the bot tokens, the model and the running server."""

import asyncio
from contextlib import suppress

from bot.agent.choice import chosen_model
from bot.agent.errors import ModelError
from bot.agent.models import try_model
from bot.agent.speech import HOW_TO_TURN_ON, LOCAL, chosen_transcriber, try_transcriber
from bot.agent.verifier.entrance import retake
from bot.app import App
from bot.cli.doctor.findings import Finding, fine, problem, warning
from bot.delivery.channel import BadProxyError, BadTokenError, Channel
from bot.delivery.heartbeat import health_of, read_heartbeat
from bot.features.services.keys import without_secrets
from bot.settings import Settings
from coach.records.base import CoachError
from coach.store.folder import DataFolder

CONNECT_TIMEOUT_S = 20


def bot_name(channel: Channel) -> str:
    """Ask the platform for the bot's name.

    Raises BadTokenError if the token is refused, and CoachError if the platform cannot be asked.
    """

    async def connect() -> str:
        try:
            return await asyncio.wait_for(channel.connect(), CONNECT_TIMEOUT_S)
        finally:
            with suppress(Exception):
                await channel.close()

    try:
        return asyncio.run(connect())
    except (BadProxyError, BadTokenError):
        raise
    except Exception as error:
        # The error's own text may hold the token.
        raise CoachError(
            f"{channel.name.title()} could not be reached ({type(error).__name__}). Check the network."
        ) from None


def check_tokens(app: App) -> list[Finding]:
    findings = []
    for channel in app.channels():
        try:
            findings.append(fine(channel.name, f"The token is good, for {bot_name(channel)}."))
        except CoachError as error:
            findings.append(problem(channel.name, str(error)))
    return findings or [warning("channels", "No bot token is set. `coachline init` sets one up.")]


def check_model(settings: Settings) -> Finding:
    choice = chosen_model(settings)
    if choice is None:
        return fine("model", "None is set. Commands, plans and pushes work without one.")
    fault = try_model(settings)
    return problem("model", without_secrets(fault)) if fault else fine("model", f"{choice.label} answers.")


def check_voice(settings: Settings) -> Finding:
    choice = chosen_transcriber(settings)
    if choice is None:
        return fine("voice", f"Voice notes are off. To turn them on, {HOW_TO_TURN_ON}.")
    try:
        try_transcriber(choice)
    except ModelError as error:
        return problem("voice", error.detail)
    where = "are transcribed on this machine by Whisper" if choice.provider == LOCAL else "are sent to"
    return fine("voice", f"Voice notes {where} {choice.name}.")


def check_verifier(settings: Settings) -> list[Finding]:
    """Nothing is reported of a verifier that has passed its entrance test."""
    try:
        retake(settings)
    except ModelError as error:
        found = warning if error.failure == "unfit" else problem
        return [found("verifier", without_secrets(error.for_owner or str(error)))]
    return []


def check_server(data: DataFolder) -> list[Finding]:
    """Check whether the server is running.

    A server that is down is only a warning: the doctor is often called before starting it.
    """
    beat = read_heartbeat(data)
    if beat is None:
        return []
    down = " and ".join(name.title() for name, online in beat.channels.items() if not online)
    fault = health_of(data) or (down and f"It is running without {down}. Read its log.")
    return [warning("server", fault) if fault else fine("server", "It is running.")]
