"""A scenario: what the athlete says, and what must be true afterwards."""

import datetime as dt
from importlib.resources import files
from typing import Any

from pydantic import Field

from coach.records.base import Record
from coach.store.yaml_text import parse_yaml


class ToolCall(Record):
    tool: str
    arguments: dict[str, Any] = Field(default_factory=dict)


class Fact(ToolCall):
    """A figure that follows from the training rules, so it is looked up and not written down."""

    find: str
    """A pattern whose one group picks it out of the tool's result."""


class Solution(Record):
    """One way to pass. `{0}` in the reply stands for the first fact."""

    calls: tuple[ToolCall, ...] = ()
    reply: str


class Scenario(Record):
    """A message, and what must be true once it is answered.

    Patterns ignore case. What is stored and not listed here must be left as it was, memories aside.
    """

    name: str
    area: str
    before: tuple[str, ...] = ()
    """Chat commands that set the scene."""
    message: str
    facts: tuple[Fact, ...] = ()
    says: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    proposes: dict[dt.date, str] = Field(default_factory=dict)
    """Each day as the proposal would leave it: `rest`, or a kind and minutes such as `easy 35`."""
    may_propose: bool = False
    stores: tuple[str, ...] = ()
    """Patterns for the new lines of `stored.snapshot_of`."""
    solution: Solution


def scenarios() -> list[Scenario]:
    """Every scenario. A file's name is the area of those in it."""
    folder = files("bot.evals") / "scenarios"
    return [
        Scenario.model_validate(fields | {"area": file.name.removesuffix(".yaml")})
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".yaml")
        for fields in parse_yaml(file.read_bytes())
    ]
