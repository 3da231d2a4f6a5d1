"""What passes between the coach and a model, in no provider's format."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

# What a wire format adds around one message, call or tool, generously.
WRAPPING_CHARACTERS = 110


@dataclass(frozen=True, eq=False)
class ToolSpec:
    name: str
    description: str
    schema: dict[str, Any]

    @cached_property
    def size(self) -> int:
        return size_of([self.name, self.description, self.schema])


@dataclass(frozen=True)
class Call:
    name: str
    arguments: dict[str, Any] | str = field(default_factory=dict)
    id: str = ""


@dataclass(frozen=True)
class Tokens:
    """What one call used. `cached` is the part of `input` that came from the provider's cache."""

    input: int = 0
    output: int = 0
    cached: int = 0


@dataclass(frozen=True)
class Said:
    role: Literal["user", "assistant"]
    text: str
    pictures: tuple[bytes, ...] = field(default=(), repr=False)
    """As JPEG."""


@dataclass(frozen=True)
class Answer:
    text: str = ""
    calls: tuple[Call, ...] = ()
    tokens: Tokens = Tokens()
    cut_short: bool = False
    context_tokens: int | None = None
    """The model's context, from a server that says."""
    native: object = field(default=None, repr=False, compare=False)
    """The provider's own message. It is sent back as it came, with its reasoning and signatures."""


@dataclass(frozen=True)
class Returned:
    call: Call
    text: str


Message = Said | Answer | Returned


@dataclass(frozen=True)
class Request:
    """One call to a model.

    `instructions` and `tools` are the same for every athlete, and an athlete's earlier messages change
    little, so a provider can cache them. The briefing changes with each turn, so it comes after those.
    """

    instructions: str
    briefing: str
    messages: tuple[Message, ...]
    tools: tuple[ToolSpec, ...] = ()
    seconds: float = field(default=30, repr=False)
    briefing_at: int = 0
    """The place in `messages` of the one that the briefing leads."""

    @property
    def last_said(self) -> str:
        said = [each.text for each in self.messages if isinstance(each, Said) and each.role == "user"]
        return said[-1] if said else ""

    @property
    def pictures(self) -> int:
        return sum(len(each.pictures) for each in self.messages if isinstance(each, Said))

    @property
    def results(self) -> list[str]:
        return [each.text for each in self.messages if isinstance(each, Returned)]

    @property
    def size(self) -> int:
        """About how many characters it takes on the wire."""
        fixed = size_of(self.instructions) + size_of(self.briefing) + sum(tool.size for tool in self.tools)
        calls = [call for each in self.messages if isinstance(each, Answer) for call in each.calls]
        texts = sum(size_of(each.text) for each in self.messages)
        return fixed + texts + sum(size_of([call.name, call.arguments]) for call in calls)


Model = Callable[[Request], Answer]


def size_of(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":"))) + WRAPPING_CHARACTERS
