"""One run's calls to the model: held to their bounds, counted and logged."""

import json
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache

from bot.agent.choice import chosen_model
from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Message, Request, Returned, Said, size_of
from bot.agent.models import model_for, verifier_for
from bot.agent.prompt import clipped
from bot.agent.prompt_log import Line, LoggedRun, log_run
from bot.agent.spend import Spend, record_spend, spend_on
from bot.settings import Settings
from coach.athlete.context import Athlete, Context
from coach.store.folder import Folder

# For a server that reports no usage, which would otherwise have no daily bound.
CHARACTERS_PER_TOKEN = 4
TOKENS_PER_PICTURE = 1600
LONGEST_LOGGED = 4000
MESSAGES_IN_MEMORY = 512


@dataclass
class UsedSoFar:
    """What one message has used. A turn that runs again after a conflict carries on from here."""

    calls: int = 0
    started: float = field(default_factory=time.monotonic)
    answers: dict[int, Answer] = field(default_factory=dict)
    """By the hash of their request, so that the same question is not paid for twice."""


@lru_cache(maxsize=MESSAGES_IN_MEMORY)
def used_by(folder: Folder, message_id: str, text: str) -> UsedSoFar:
    return UsedSoFar()


@dataclass
class Meter:
    athlete: Athlete
    settings: Settings
    day: date
    most_calls: int
    used: UsedSoFar
    calls: int = 0
    tokens: int = 0
    outcome: str = "answered"
    latest: Request | None = None
    """The writer's, with its answer."""
    verdicts: list[Answer] = field(default_factory=list)

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.used.started

    @property
    def calls_left(self) -> int:
        return self.most_calls - self.used.calls

    def ask(self, request: Request, *, verifying: bool = False) -> Answer:
        key, answers = hash((request.briefing, repr(request.messages))), self.used.answers
        if key not in answers:
            answers[key] = self._call(request, verifying)
        return answers[key]

    def _call(self, request: Request, verifying: bool) -> Answer:
        model = verifier_for(self.settings) if verifying else model_for(self.settings)
        seconds = self.settings.model_turn_seconds - self.seconds
        if model is None:
            raise ModelError("setup", "No model is configured.")
        if self.calls_left <= 0:
            raise ModelError("calls")
        if seconds <= 0:
            raise ModelError("timeout")
        if spend_on(self.athlete, self.day).tokens >= self.settings.model_daily_tokens:
            raise ModelError("budget")
        self.used.calls += 1
        self.calls, self.latest = self.calls + 1, self.latest if verifying else request
        try:
            answer = model(replace(request, seconds=seconds))
        except ModelError:
            record_spend(self.athlete, self.day, Spend(calls=1, failures=1))
            raise
        spend = _spend_of(request, answer)
        record_spend(self.athlete, self.day, spend)
        self.tokens += spend.tokens
        if verifying:
            self.verdicts.append(answer)
        else:
            self.latest = replace(request, messages=(*request.messages, answer))
        return answer


@contextmanager
def metered(
    athlete: Athlete,
    settings: Settings,
    day: date,
    purpose: str,
    most_calls: int,
    used: UsedSoFar | None = None,
) -> Iterator[Meter]:
    meter = Meter(athlete, settings, day, most_calls, used or UsedSoFar())
    try:
        yield meter
    except ModelError as error:
        meter.outcome = f"failed: {error.failure} {error.detail}".strip()
        raise
    finally:
        if meter.calls:
            log_run(athlete, _logged(meter, meter.latest or Request("", "", ()), purpose))


def metered_turn(
    context: Context, settings: Settings, purpose: str, message_key: str, text: str
) -> AbstractContextManager[Meter]:
    """Every run for one message shares that message's calls and time."""
    athlete, used = context.athlete, used_by(context.athlete.folder, message_key, text)
    return metered(athlete, settings, context.today, purpose, settings.model_calls_per_turn, used)


def _spend_of(request: Request, answer: Answer) -> Spend:
    tokens = answer.tokens
    written = size_of([answer.text, *(call.arguments for call in answer.calls)])
    read = request.size // CHARACTERS_PER_TOKEN + request.pictures * TOKENS_PER_PICTURE
    return Spend(
        calls=1,
        input_tokens=tokens.input if tokens.input > 0 else read,
        output_tokens=tokens.output if tokens.output > 0 else written // CHARACTERS_PER_TOKEN,
        cached_tokens=max(tokens.cached, 0),
    )


def _logged(meter: Meter, request: Request, purpose: str) -> LoggedRun:
    choice = chosen_model(meter.settings)
    said = [part for message in request.messages for part in _parts(message)]
    said += [("verifier", text) for verdict in meter.verdicts for _, text in _parts(verdict)]
    return LoggedRun(
        at=meter.athlete.clock.now(),
        purpose=purpose,
        model=choice.label if choice else "scripted",
        calls=meter.calls,
        tokens=meter.tokens,
        seconds=round(meter.seconds, 2),
        outcome=_storable(meter.outcome),
        briefing=request.briefing,
        lines=tuple(Line(speaker=_storable(speaker), text=_storable(text)) for speaker, text in said if text),
    )


def _storable(text: str) -> str:
    """JSON can carry half a surrogate pair, which UTF-8 cannot."""
    return clipped(text, LONGEST_LOGGED).encode(errors="replace").decode()


def _parts(message: Message) -> list[tuple[str, str]]:
    if isinstance(message, Said):
        return [(message.role, message.text)]
    if isinstance(message, Returned):
        return [(f"result of {message.call.name}", message.text)]
    calls = [
        (f"call to {call.name}", given if isinstance(given, str) else json.dumps(given, ensure_ascii=False))
        for call in message.calls
        for given in [call.arguments]
    ]
    return [("model", message.text), *calls]
