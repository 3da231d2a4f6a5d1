"""One free-text message, answered by the model inside the turn's transaction."""

import datetime as dt
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from pydantic import Field

from bot.agent.briefing import briefing_of, part
from bot.agent.errors import ModelError
from bot.agent.loop import run_loop
from bot.agent.messages import Request, Said
from bot.agent.meter import metered_turn
from bot.agent.prompt import clipped, prompt
from bot.agent.restriction import restriction_text
from bot.agent.tool_calls import ToolCall, ToolCalls, ToolRunner
from bot.agent.tools import Tool, tool_of, tools_for
from bot.agent.transcript import Lookup, as_messages, carried_lookups, carry_lookups, recalled
from bot.agent.verifier.entrance import has_failed
from bot.agent.verifier.evidence import Evidence
from bot.agent.verifier.run import Verifier
from bot.agent.verifier.verdict import Symptom
from bot.core.reply import Reply, paragraphs
from bot.settings import Settings
from coach.athlete.context import Context
from coach.ops import Operation
from coach.records.base import Record
from coach.records.calendar import EARLIEST_DAY, LATEST_DAY
from coach.records.health import Flag

LONGEST_MESSAGE = 4000
LOOKUP_ROOM = 3000
# The rest of a request is for tool calls and their results.
OPENING_CHARACTERS = 29_500
IN_THE_BRIEFING = ("zones", "predict", "status")


class WantedCard(Record):
    card: Literal["today", "week", "plan", "status", "zones", "last", "suggestions", "checkin", "workout"]
    date: dt.date | None = Field(
        None, ge=EARLIEST_DAY, le=LATEST_DAY, description="For today, week and last."
    )

    @property
    def command(self) -> str:
        dated = self.date and self.card in ("today", "week", "last")
        return f"/{self.card} {self.date}" if dated else f"/{self.card}"


@dataclass(frozen=True)
class Outcome:
    """What came of a message to the model. `text` is None unless a reply passed the verifier."""

    text: str | None
    calls: ToolCalls
    missed_symptom: Symptom
    failure: ModelError | None = None
    """The model never reached a reply, so what its tools did was taken back."""
    unverified: ModelError | None = None
    """Why its reply could not be judged, or not be written again."""

    @property
    def cards(self) -> list[WantedCard]:
        wanted = (step.result.value for step in self.calls.made)
        return list(dict.fromkeys(value for value in wanted if isinstance(value, WantedCard)))


def converse(
    context: Context,
    settings: Settings,
    text: str,
    message_id: str,
    *,
    after_notice: bool,
    may_write: bool = True,
) -> Outcome:
    """`after_notice` says that the safety screen has already replied to this message.

    Without `may_write`, a health flag is the only thing that the model can store.
    """
    tools = [
        tool for tool in chat_tools() if may_write or tool.effect != "write" or tool.name == "raise_flag"
    ]
    notes = paragraphs(
        prompt("notice") if after_notice else None,
        None if may_write else prompt("read-only"),
        prompt("cards-only") if has_failed(settings) else None,
    )
    request, evidence = _opening(context, text, notes)
    calls, savepoint = ToolCalls(), context.files.savepoint()
    try:
        with metered_turn(context, settings, "chat", message_id, text) as meter:
            verifier = Verifier(meter, evidence)
            reply = run_loop(verifier, request, tools, ToolRunner(context, verifier, calls).run, "reply")
    except ModelError as failure:
        context.files.roll_back_to(savepoint)
        return Outcome(None, _only_the_flags(context, calls), verifier.missed_symptom, failure)
    carry_lookups(context, _lookups(calls))
    return Outcome(reply, calls, verifier.missed_symptom, unverified=verifier.failure)


@cache
def chat_tools() -> tuple[Tool, ...]:
    description = (
        "Send the athlete one of the app's cards, with its buttons, after your reply\n"
        "today: a day's workout. last: a review. suggestions: what awaits their tap. "
        "checkin: asks about sleep, energy and soreness. workout: the file for their watch."
    )
    send_card = Operation("send_card", description, "read", frozenset({"model"}), _send_card)
    sent = Reply("The card follows your reply. Do not repeat what it will show.")
    return (*tools_for("model"), tool_of(send_card, lambda result, context: sent))


def _opening(context: Context, text: str, notes: str) -> tuple[Request, Evidence]:
    briefing = paragraphs(briefing_of(context), _carried_results(context))
    message = Said("user", clipped(text, LONGEST_MESSAGE))
    request = Request(prompt("coach"), paragraphs(briefing, notes), (message,), chat_tools())
    remarks = recalled(context, OPENING_CHARACTERS - request.size)
    earlier = as_messages(remarks)
    evidence = Evidence(briefing, restriction_text(context), remarks, message.text)
    return replace(request, messages=(*earlier, message), briefing_at=len(earlier)), evidence


def _lookups(calls: ToolCalls) -> list[Lookup]:
    return [
        Lookup(tool=step.tool.name, arguments=step.arguments.model_dump_json(exclude_defaults=True))
        for step in calls.reads
        if step.tool.name not in IN_THE_BRIEFING or step.arguments.model_fields_set
    ]


def _carried_results(context: Context) -> str | None:
    """The newest come first, since the last are what the cap cuts."""
    tools = {tool.name: tool for tool in chat_tools() if tool.effect in ("read", "suggest")}
    found = []
    for lookup in reversed(carried_lookups(context)):
        result = tools[lookup.tool].call(context, lookup.arguments) if lookup.tool in tools else None
        if result and result.outcome == "ok":
            found += [f"### {lookup.tool}", *result.text.splitlines()]
    return part("Looked up in the last few turns, as it stands now", found, LOOKUP_ROOM) if found else None


def _send_card(context: Context, wanted: WantedCard) -> WantedCard:
    return wanted


def _only_the_flags(context: Context, calls: ToolCalls) -> ToolCalls:
    """A health flag is the one thing that outlives a failed turn."""
    kept = ToolCalls()
    for step in calls.writes:
        if isinstance(step.result.value, Flag):
            result = step.tool.call(context, step.arguments.model_dump(mode="json"))
            kept.made.append(ToolCall(step.tool, step.arguments, result))
    return kept
