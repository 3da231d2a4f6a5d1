"""Runs a chat turn's tool calls within its limits, and keeps them so that their receipts can be shown."""

from dataclasses import dataclass, field
from datetime import timedelta

from bot.agent.check.grounds import Grounds
from bot.agent.messages import Call
from bot.agent.tools import Tool, ToolResult
from coach.athlete.context import Context
from coach.ops.change_plan import Requests
from coach.ops.health import current_flags
from coach.ops.proposals import supersede_proposal
from coach.records.base import Record
from coach.records.health import Flag, covers

MOST_WRITES = 8
JUST_NOW = timedelta(minutes=30)
PLAIN_REASON = "From our conversation."
# The arguments that come back in a result as if they were facts.
REPEATED = {"note_memory": ("text",), "update_profile": ("value",), "work_out_pace": ("time", "pace")}


@dataclass(frozen=True)
class ToolCall:
    """One call that was run, with its result."""

    tool: Tool
    arguments: Record
    result: ToolResult


@dataclass
class ToolCalls:
    """The tool calls of one chat turn."""

    context: Context
    grounds: Grounds
    made: list[ToolCall] = field(default_factory=list)

    @property
    def writes(self) -> list[ToolCall]:
        return [step for step in self.made if step.tool.effect == "write" and step.result.outcome == "ok"]

    @property
    def proposing(self) -> ToolCall | None:
        """The step that made this turn's one proposal."""
        return next((step for step in reversed(self.made) if step.result.proposal), None)

    def run(self, tool: Tool, call: Call) -> ToolResult:
        try:
            arguments: Record = tool.read(call.arguments)
        except (ValueError, RecursionError):
            return tool.call(self.context, call.arguments)
        if objection := self._objection(tool, arguments):
            return ToolResult(objection, "refused")
        if tool.effect == "propose":
            arguments = self._as_one_proposal(arguments)
        savepoint, standing = self.context.files.savepoint(), current_flags(self.context).flags
        earlier = self.proposing if tool.effect == "propose" else None
        if earlier and earlier.result.proposal:
            supersede_proposal(self.context, earlier.result.proposal)
        result = tool.call(self.context, arguments.model_dump(mode="json", exclude_unset=True))
        if isinstance(result.value, Flag) and self._was_just_raised(result.value, standing):
            # A second flag would stay when the athlete takes back the first as a misreading.
            result = ToolResult("That is already flagged, and the athlete has been told.", "refused")
        if result.outcome != "ok":
            self.context.files.roll_back_to(savepoint)
        self.grounds.note(tool, result)
        self.made.append(ToolCall(tool, arguments, result))
        return result

    def _objection(self, tool: Tool, arguments: Record) -> str | None:
        repeated = " ".join(getattr(arguments, name) or "" for name in REPEATED.get(tool.name, ()))
        if unheard := self.grounds.unheard_numbers(repeated):
            return (
                f"Not run: neither the athlete nor the data gave the figure {unheard[0]}. Use theirs, or ask."
            )
        if tool.effect == "write" and any(step.arguments == arguments for step in self.writes):
            return "That was already done in this turn, so it was not done again."
        if tool.effect == "write" and len(self.writes) >= MOST_WRITES:
            return "Not run: that is too many changes for one message."
        if tool.effect == "propose" and self.proposing and self.proposing.tool is not tool:
            return "Not run: one proposal at a time. Offer this once the athlete has decided on the first."
        return None

    def _as_one_proposal(self, arguments: Record) -> Record:
        """A second call adds to the first. The reason reaches the athlete, so it is checked like a reply."""
        earlier = self.proposing.arguments if self.proposing else None
        if isinstance(arguments, Requests) and isinstance(earlier, Requests):
            corrected = {(change.action, change.date) for change in arguments.changes}
            kept = [change for change in earlier.changes if (change.action, change.date) not in corrected]
            arguments = arguments.model_copy(update={"changes": (*kept, *arguments.changes)})
        reason = getattr(arguments, "reason", None)
        if isinstance(reason, str) and self.grounds.faults(reason):
            return arguments.model_copy(update={"reason": PLAIN_REASON})
        return arguments

    def _was_just_raised(self, flag: Flag, standing: tuple[Flag, ...]) -> bool:
        return any(covers(each, flag) and self.context.now - each.raised_at <= JUST_NOW for each in standing)
