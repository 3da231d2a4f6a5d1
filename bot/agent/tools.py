"""The operations as tools, for a model in chat and for MCP alike."""

import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from bot.agent.messages import ToolSpec
from bot.agent.prompt import clipped
from bot.core.proposals import proposal_text
from bot.core.registry import Card, features
from bot.core.reply import Reply
from coach.athlete.context import Context
from coach.ops import Operation, Surface, operations
from coach.ops.proposals import proposals_by_id
from coach.records.base import CoachError, Record, first_problem
from coach.records.change import Proposal, RefusedChangeError
from coach.records.units import KM_PER_MILE
from coach.store.errors import ConflictError, StorageError

# Arguments are validated by their records, so a schema keeps only what helps to write a call.
_KEPT = ("type", "enum", "format", "description", "required", "minimum", "maximum")
LONGEST_PROBLEM, LONGEST_REFUSAL = 400, 2000
# No tool shows a workout's id, so one given here would be made up.
HIDDEN_ARGUMENTS = ("workout_id",)
PROPOSED = "Proposed only. Nothing has changed until the athlete taps Accept on this card:"
DONE = "Done. The athlete gets this receipt:"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ToolResult:
    text: str
    outcome: Literal["ok", "refused", "malformed"] = "ok"
    value: Record | None = None
    card: Reply | None = None
    """The view of a read, the receipt of a write, or the rule that a proposal broke."""
    proposal: Proposal | None = None


@dataclass(frozen=True, eq=False)
class Tool(ToolSpec):
    operation: Operation[Any, Any]
    card: Card[Any] | None
    model_text: Callable[[Any, Context], str] | None

    @property
    def effect(self) -> str:
        return self.operation.effect

    def read(self, arguments: dict[str, Any] | str) -> Any:
        """The arguments as the operation's record. Raises ValueError."""
        given = json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else arguments
        if not isinstance(given, dict):
            raise ValueError("they must be one JSON object")
        fields = {
            name: value for name, value in given.items() if value is not None and name not in HIDDEN_ARGUMENTS
        }
        if "distance_mi" in self.schema["properties"] and "distance_mi" in fields:
            fields["distance_km"] = float(str(fields.pop("distance_mi"))) * KM_PER_MILE
        return self.operation.arguments.model_validate(fields)

    def call(self, context: Context, arguments: dict[str, Any] | str) -> ToolResult:
        """Run the tool. A call that does not succeed changes nothing, and says why."""
        try:
            record = self.read(arguments)
        except (ValueError, RecursionError) as error:
            problem = first_problem(error) if isinstance(error, ValidationError) else str(error)
            return ToolResult(clipped(f"Not run. Wrong arguments: {problem}", LONGEST_PROBLEM), "malformed")
        savepoint = context.files.savepoint()
        try:
            with _as_a_model(context):
                return self._run(context, record)
        except (ConflictError, StorageError):
            raise
        except Exception as error:
            context.files.roll_back_to(savepoint)
            return _refusal(self.name, error)

    def _run(self, context: Context, arguments: Record) -> ToolResult:
        known = proposals_by_id(context) if self.effect == "propose" else None
        value = self.operation(context, arguments)
        if known is not None and (
            new := [each for each in proposals_by_id(context).values() if each.id not in known]
        ):
            text = f"{PROPOSED}\n{proposal_text(new[-1])}"
            return ToolResult(text, value=value, proposal=new[-1])
        card = self.card(value, context) if self.card else None
        if self.model_text:
            text = self.model_text(value, context)
        else:
            text = card.text if card else value.model_dump_json(exclude_none=True)
        text = f"{DONE}\n{text}" if self.effect == "write" else text
        return ToolResult(text, value=value, card=card)


def schema_of(record: type[BaseModel]) -> dict[str, Any]:
    full = record.model_json_schema()
    full.pop("description", None)
    return _compact(full, full.get("$defs", {}))


def _compact(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    own = {key: node[key] for key in _KEPT if key in node}
    if "$ref" in node:
        return _compact(definitions[node["$ref"].rpartition("/")[2]], definitions) | own
    if "anyOf" in node:
        options = [_compact(each, definitions) for each in node["anyOf"] if each.get("type") != "null"]
        return (options[0] if len(options) == 1 else {"anyOf": options}) | own
    if "const" in node:
        own["enum"] = [node["const"]]
    if "items" in node:
        own["items"] = _compact(node["items"], definitions)
    if "properties" in node:
        own["properties"] = {name: _compact(each, definitions) for name, each in node["properties"].items()}
    return own


@cache
def tools_for(surface: Surface) -> tuple[Tool, ...]:
    return tuple(tool_of(declared) for declared in operations(surface) if declared.effect != "destructive")


def tool_of(operation: Operation[Any, Any], card: Card[Any] | None = None) -> Tool:
    """An operation as a tool. `card` is for an operation that no feature declares."""
    schema = schema_of(operation.arguments)
    fields = {name: field for name, field in schema["properties"].items() if name not in HIDDEN_ARGUMENTS}
    if "distance_km" in fields and "distance_km" not in schema.get("required", ()):
        fields["distance_mi"] = {"type": "number", "description": "For miles, in place of distance_km."}
    summary, _, more = operation.description.partition("\n")
    description = " ".join([f"{summary.rstrip('.')}.", *more.split()])
    declared = features().get(operation.name)
    card, model_text = (declared.card, declared.model_text) if declared else (card, None)
    return Tool(operation.name, description, schema | {"properties": fields}, operation, card, model_text)


@contextmanager
def _as_a_model(context: Context) -> Iterator[None]:
    """The operations refuse a model what only the athlete may do."""
    actor = context.actor
    context.actor = "mcp" if actor == "mcp" else "model"
    try:
        yield
    finally:
        context.actor = actor


def _refusal(name: str, error: Exception) -> ToolResult:
    if isinstance(error, CoachError):
        card = Reply(str(error)) if isinstance(error, RefusedChangeError) else None
        return ToolResult(
            clipped(f"Refused; nothing changed. {error}", LONGEST_REFUSAL), "refused", card=card
        )
    if isinstance(error, ValidationError | OverflowError):
        return ToolResult("Refused; nothing changed. A value or a date is out of range.", "refused")
    log.error("The tool %s failed", name, exc_info=error)
    return ToolResult("That tool failed, and nothing changed. Tell the athlete so.", "refused")
