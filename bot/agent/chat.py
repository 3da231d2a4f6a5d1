"""One free-text message, answered by the model inside the turn's transaction."""

import datetime as dt
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from pydantic import Field

from bot.agent.briefing import briefing_of
from bot.agent.check.grounds import Grounds
from bot.agent.errors import ModelError
from bot.agent.loop import run_loop
from bot.agent.messages import Request, Said
from bot.agent.meter import metered, used_by
from bot.agent.prompt import clipped, prompt
from bot.agent.tool_calls import ToolCall, ToolCalls
from bot.agent.tools import Tool, tool_of, tools_for
from bot.agent.transcript import cards_shown, recalled
from bot.core.reply import Reply, paragraphs
from bot.settings import Settings
from coach.athlete.context import Context
from coach.ops import Operation
from coach.ops.health import todays_restriction
from coach.records.base import Record
from coach.records.calendar import EARLIEST_DAY, LATEST_DAY
from coach.records.health import Flag

LONGEST_MESSAGE = 4000
TRANSCRIPT_ROOM = 4000
# The rest of a request is for tool calls and their results.
OPENING_CHARACTERS = 22_000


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
    """What came of a message to the model.

    `text` is None when the model failed, or its reply did not pass the check.
    """

    text: str | None
    calls: ToolCalls
    failure: ModelError | None = None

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
    notes = paragraphs(prompt("notice") if after_notice else None, None if may_write else prompt("read-only"))
    request, grounds = _opening(context, text, notes)
    calls, savepoint = ToolCalls(context, grounds), context.files.savepoint()

    def check(reply: str) -> list[str]:
        return grounds.faults(reply, todays_restriction(context))

    used = used_by(context.athlete.folder, message_id, text)
    try:
        with metered(
            context.athlete, settings, context.today, "chat", settings.model_calls_per_turn, used
        ) as meter:
            return Outcome(run_loop(meter, request, tools, calls.run, check).text, calls)
    except ModelError as failure:
        context.files.roll_back_to(savepoint)
        return Outcome(None, _only_the_flags(calls), failure)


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


def _opening(context: Context, text: str, notes: str) -> tuple[Request, Grounds]:
    briefing = paragraphs(briefing_of(context), notes)
    message = Said("user", clipped(text, LONGEST_MESSAGE))
    request = Request(prompt("coach"), briefing, (message,), chat_tools())
    earlier = recalled(context, min(TRANSCRIPT_ROOM, OPENING_CHARACTERS - request.size))
    request = replace(request, messages=(*earlier, message))
    said = tuple(each.text for each in (*earlier, message) if each.role == "user")
    return request, Grounds(context.today, context.profile.units, [briefing, *cards_shown(context)], said)


def _send_card(context: Context, wanted: WantedCard) -> WantedCard:
    return wanted


def _only_the_flags(calls: ToolCalls) -> ToolCalls:
    """A health flag is the one thing that outlives a failed turn."""
    kept = ToolCalls(calls.context, calls.grounds)
    for step in calls.writes:
        if isinstance(step.result.value, Flag):
            result = step.tool.call(calls.context, step.arguments.model_dump(mode="json"))
            kept.made.append(ToolCall(step.tool, step.arguments, result))
    return kept
