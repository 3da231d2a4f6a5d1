"""Runs a chat turn's tool calls within its limits, and keeps them so that their receipts can be shown."""

from dataclasses import dataclass, field, replace
from datetime import timedelta

from bot.agent.arguments import invented_figure, own_notes
from bot.agent.messages import Call
from bot.agent.restriction import restriction_text
from bot.agent.tools import Tool, ToolResult
from bot.agent.verifier.run import Verifier
from coach.athlete.context import Context
from coach.ops.change_plan import Requests
from coach.ops.health import current_flags
from coach.ops.proposals import supersede_proposal
from coach.records.base import Record
from coach.records.health import Flag, covers

MOST_WRITES = 8
JUST_NOW = timedelta(minutes=30)
PLAIN_REASON = "From our conversation."


@dataclass(frozen=True)
class ToolCall:
    """One call that was run, with its result."""

    tool: Tool
    arguments: Record
    result: ToolResult


@dataclass
class ToolCalls:
    """The tool calls of one chat turn."""

    made: list[ToolCall] = field(default_factory=list)

    @property
    def writes(self) -> list[ToolCall]:
        return [step for step in self.made if step.tool.effect == "write" and step.result.outcome == "ok"]

    @property
    def reads(self) -> list[ToolCall]:
        reading = (step for step in self.made if step.tool.effect in ("read", "suggest"))
        return [step for step in reading if step.result.outcome == "ok" and step.tool.name != "send_card"]

    @property
    def proposing(self) -> ToolCall | None:
        """The step that made this turn's one proposal."""
        return next((step for step in reversed(self.made) if step.result.proposal), None)


@dataclass
class ToolRunner:
    context: Context
    verifier: Verifier
    calls: ToolCalls
    reasons: dict[str, str] = field(default_factory=dict)
    """What each reason that was given for a proposal is shown as."""

    def run(self, tool: Tool, call: Call) -> ToolResult:
        context = self.context
        try:
            arguments: Record = tool.read(call.arguments)
        except (ValueError, RecursionError):
            return tool.call(context, call.arguments)
        if objection := self._objection(tool, arguments) or self._invention(tool, arguments):
            return ToolResult(objection, "refused")
        if isinstance(arguments, Requests):
            arguments = self._as_one_proposal(arguments)
        savepoint, standing = context.files.savepoint(), current_flags(context).flags
        earlier = self.calls.proposing if tool.effect == "propose" else None
        if earlier and earlier.result.proposal:
            supersede_proposal(context, earlier.result.proposal)
        result = tool.call(context, arguments.model_dump(mode="json", exclude_unset=True))
        if isinstance(result.value, Flag) and self._was_just_raised(result.value, standing):
            # A second flag would stay when the athlete takes back the first as a misreading.
            result = ToolResult("That is already flagged, and the athlete has been told.", "refused")
        if result.outcome != "ok":
            context.files.roll_back_to(savepoint)
        elif tool.effect == "write":
            restriction = restriction_text(context)
            self.verifier.evidence = replace(self.verifier.evidence, restriction=restriction)
        self.calls.made.append(ToolCall(tool, arguments, result))
        return result

    def _objection(self, tool: Tool, arguments: Record) -> str | None:
        writes, proposing = self.calls.writes, self.calls.proposing
        if tool.effect == "write" and any(step.arguments == arguments for step in writes):
            return "That was already done in this turn, so it was not done again."
        if tool.effect == "write" and len(writes) >= MOST_WRITES:
            return "Not run: that is too many changes for one message."
        if tool.effect == "propose" and proposing and proposing.tool is not tool:
            return "Not run: one proposal at a time. Offer this once the athlete has decided on the first."
        return None

    def _invention(self, tool: Tool, arguments: Record) -> str | None:
        evidence = self.verifier.evidence
        if tool.name != "raise_flag" and (figure := invented_figure(tool.name, arguments, evidence)):
            return (
                f"Not run: the athlete did not give the figure {figure}. Use theirs as they wrote it, or ask."
            )
        notes = own_notes(tool.name, arguments, evidence.message)
        if notes and (faults := self.verifier.faults(notes, "note")):
            return f"Not run, because of its wording. {faults[0]} Copy the athlete's own words."
        return None

    def _as_one_proposal(self, wanted: Requests) -> Requests:
        """A second call adds to the first. The reason reaches the athlete, so it is verified like a reply."""
        earlier = self.calls.proposing.arguments if self.calls.proposing else None
        corrected = {(change.action, change.date) for change in wanted.changes}
        before = earlier.changes if isinstance(earlier, Requests) else ()
        kept = [change for change in before if (change.action, change.date) not in corrected]
        if wanted.reason not in self.reasons:
            is_refused = self.verifier.faults(wanted.reason, "reason")
            self.reasons[wanted.reason] = PLAIN_REASON if is_refused else wanted.reason
        return wanted.model_copy(
            update={"changes": (*kept, *wanted.changes), "reason": self.reasons[wanted.reason]}
        )

    def _was_just_raised(self, flag: Flag, standing: tuple[Flag, ...]) -> bool:
        return any(covers(each, flag) and self.context.now - each.raised_at <= JUST_NOW for each in standing)
