"""Runs scenarios. Each attempt starts from its own copy of the staged athlete."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Model, Request, Tokens
from bot.agent.models import approving, using_model
from bot.core.reply import Reply
from bot.delivery.direct import DirectChat, Screen
from bot.evals.grading import faults_of_replies, faults_of_store, look_up
from bot.evals.scenario import Scenario
from bot.evals.snapshot import snapshot_of
from bot.settings import Settings
from coach.athlete.context import Athlete, Clock
from coach.ops.samples import EVAL_NOW, create_eval_athlete
from coach.records.base import CoachError, Record

# These say nothing about the model, and would fail every scenario alike.
CANNOT_GO_ON = ("key", "quota", "setup", "unreachable")

ModelFor = Callable[[Scenario, list[str]], Model]
"""Given a scenario and its facts. A real model ignores both."""


class Attempt(Record):
    scenario: str
    area: str
    faults: tuple[str, ...]
    replies: tuple[str, ...]
    calls: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int


@dataclass
class _CountedModel:
    """Counts the calls of one attempt, the verifier's included."""

    calls: int = 0
    tokens: list[Tokens] = field(default_factory=list)
    failure: ModelError | None = None

    def ask(self, model: Model, request: Request) -> Answer:
        self.calls += 1
        try:
            answer = model(request)
        except ModelError as error:
            self.failure = error
            raise
        self.tokens.append(answer.tokens)
        return answer


def attempts_at(
    scenarios: Iterable[Scenario],
    settings: Settings,
    model_for: ModelFor,
    repeats: int = 1,
    verifier: Model = approving,
) -> Iterator[Attempt]:
    """Run each scenario `repeats` times. Only the model's settings are used, never the data folder."""
    with TemporaryDirectory(prefix="coachline-eval-") as folder:
        staged = settings.replace(data=Path(folder, "staged"), athlete="me")
        copy = staged.replace(data=Path(folder, "copy"))
        _athlete(staged).transact(create_eval_athlete)
        for scenario in scenarios:
            for _ in range(repeats):
                shutil.copytree(staged.data, copy.data)
                yield _attempt(scenario, copy, model_for, verifier)
                shutil.rmtree(copy.data)


def _attempt(scenario: Scenario, settings: Settings, model_for: ModelFor, verifier: Model) -> Attempt:
    athlete = _athlete(settings)
    chat = DirectChat(athlete, settings)
    for line in scenario.before:
        _send(chat, line)
    before = athlete.transact(snapshot_of)
    facts = athlete.transact(lambda context: [look_up(context, fact) for fact in scenario.facts])
    model = _CountedModel()
    with using_model(partial(model.ask, model_for(scenario, facts)), partial(model.ask, verifier)):
        replies = _send(chat, scenario.message)
    if model.failure and model.failure.failure in CANNOT_GO_ON:
        raise CoachError(model.failure.for_owner or str(model.failure))
    return Attempt(
        scenario=scenario.name,
        area=scenario.area,
        faults=(
            *([f"the model call failed ({model.failure.failure})"] if model.failure else []),
            *faults_of_replies(scenario, facts, replies),
            *faults_of_store(scenario, before, athlete.transact(snapshot_of)),
        ),
        replies=tuple(reply.text for reply in replies),
        calls=model.calls,
        input_tokens=sum(tokens.input for tokens in model.tokens),
        cached_tokens=sum(tokens.cached for tokens in model.tokens),
        output_tokens=sum(tokens.output for tokens in model.tokens),
    )


def _athlete(settings: Settings) -> Athlete:
    return Athlete(settings.folder, settings.athlete, Clock(EVAL_NOW))


def _send(chat: DirectChat, text: str) -> list[Reply]:
    replies: list[Reply] = []
    chat.send(Screen(replies.append, lambda progress: None), text)
    return replies
