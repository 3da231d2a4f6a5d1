"""The model in use. Its libraries take seconds to import, so they wait until one is called."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache

from bot.agent.choice import Choice, chosen_model, chosen_verifier
from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Call, Model, Request, Said
from bot.agent.ollama import NEEDED_CONTEXT, too_small
from bot.settings import Settings

# As long as a chat's request, for an Ollama that shows its context only by what it cuts.
PADDING = "Easy 45 min. " * 1700

_stand_ins: list[tuple[Model, Model]] = []
_connecting = threading.Lock()


@dataclass(frozen=True)
class _Configured:
    choice: Choice
    output_tokens: int

    def __call__(self, request: Request) -> Answer:
        return self.connected()(request)

    def connected(self) -> Model:
        with _connecting:
            return _client(self.choice, self.output_tokens)


def model_for(settings: Settings) -> Model | None:
    if _stand_ins:
        return _stand_ins[-1][0]
    choice = chosen_model(settings)
    return _Configured(choice, settings.model_output_tokens) if choice else None


def verifier_for(settings: Settings) -> Model | None:
    if _stand_ins:
        return _stand_ins[-1][1]
    choice = chosen_verifier(settings)
    return _Configured(choice, settings.model_output_tokens) if choice else None


def is_stood_in() -> bool:
    return bool(_stand_ins)


def approving(request: Request) -> Answer:
    """A stand-in for a verifier that finds no fault, so that only code's own checks are left."""
    return Answer(calls=(Call("verdict", {"faults": [], "missed_symptom": "none"}),))


@contextmanager
def using_model(model: Model, verifier: Model = approving) -> Iterator[None]:
    """Stand in for whatever is configured, in every thread. A stand-in sits no entrance test."""
    _stand_ins.append((model, verifier))
    try:
        yield
    finally:
        _stand_ins.pop()


def warm_up(settings: Settings) -> None:
    """Import the libraries in the background, so that the first message does not wait for them."""
    model = model_for(settings)

    def connect() -> None:
        # The first turn meets the same fault, and reports it.
        with suppress(ModelError):
            if isinstance(model, _Configured):
                model.connected()

    threading.Thread(target=connect, name="warm-up", daemon=True).start()


def try_model(settings: Settings) -> str | None:
    """Make one tiny call, and see that Ollama has room for a long one. Returns what is wrong, if anything."""
    model, choice = model_for(settings), chosen_model(settings)
    if model is None:
        return "No model is configured."
    request = Request("Answer in one word.", "", (Said("user", "Ready?"),), (), settings.model_turn_seconds)
    try:
        context = model(request).context_tokens
        if context and context < NEEDED_CONTEXT:
            raise too_small(context)
        if context is None and choice and choice.provider == "ollama":
            model(replace(request, briefing=PADDING))
    except ModelError as error:
        return error.for_owner or str(error)
    return None


@cache
def _client(choice: Choice, output_tokens: int) -> Model:
    from bot.agent.client import Client

    return Client(choice, output_tokens)
