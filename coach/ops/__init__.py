"""The operations, one module for each topic: the way into the coach.

Commands, model tools and MCP tools are made from them. Work that needs the network or several commits,
such as a sync or an import, is a function of the `Athlete` beside its topic's operations.
"""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Generic, Literal, TypeVar, get_type_hints

from coach.athlete.context import Context
from coach.records.base import Record

A = TypeVar("A", bound=Record)
R = TypeVar("R", bound=Record)

Effect = Literal["read", "suggest", "write", "propose", "destructive"]
"""`read` writes nothing. `suggest` is a read that first stores any suggestion of the coach's that is due."""
Surface = Literal["chat", "cli", "model", "mcp"]
"""`model` and `mcp` make an operation a tool. `chat` and `cli` make no command: a feature declares those."""

PEOPLE: frozenset[Surface] = frozenset({"chat", "cli"})
EVERYWHERE: frozenset[Surface] = frozenset({"chat", "cli", "model", "mcp"})

_operations: dict[str, "Operation[Any, Any]"] = {}


class NoArguments(Record):
    pass


@dataclass(frozen=True)
class Operation(Generic[A, R]):
    name: str
    description: str
    effect: Effect
    surfaces: frozenset[Surface]
    function: Callable[[Context, A], R]

    @property
    def summary(self) -> str:
        """The description's first line, for menus and help."""
        return self.description.partition("\n")[0]

    @cached_property
    def arguments(self) -> type[A]:
        _, second = inspect.signature(self.function).parameters
        model: type[A] = get_type_hints(self.function)[second]
        return model

    def __call__(self, context: Context, arguments: A | None = None) -> R:
        """Run it, by default with default arguments. One that fails leaves no writes behind."""
        if context.actor in ("model", "mcp") and self.effect == "destructive":
            raise PermissionError(f"{self.name} is for the athlete alone")
        savepoint = context.files.savepoint()
        try:
            return self.function(context, self.arguments() if arguments is None else arguments)
        except Exception:
            context.files.roll_back_to(savepoint)
            raise


def operation(
    effect: Effect, surfaces: frozenset[Surface] = PEOPLE
) -> Callable[[Callable[[Context, A], R]], Operation[A, R]]:
    """Declare an operation. Its name is the function's, and its description is the docstring."""

    def declare(function: Callable[[Context, A], R]) -> Operation[A, R]:
        declared = Operation(function.__name__, inspect.getdoc(function) or "", effect, surfaces, function)
        if _operations.setdefault(declared.name, declared) is not declared:
            raise ValueError(f"two operations are named {declared.name}")
        return declared

    return declare


def operations(surface: Surface) -> list[Operation[Any, Any]]:
    import_modules_of("coach.ops")
    return [declared for _, declared in sorted(_operations.items()) if surface in declared.surfaces]


@cache
def import_modules_of(package: str) -> None:
    """Import a package's modules, so that what they declare is registered."""
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")
