"""Commits a turn: its data, its replies and its jobs land together or not at all."""

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from secrets import token_hex

from pydantic import AwareDatetime, Field

from bot.core.message import Address
from bot.core.reply import Reply
from bot.core.turn import JobRequest, Turn
from bot.delivery import outbox, queues
from bot.delivery.channel import TERMINAL
from bot.delivery.outbox import ANY_TERMINAL, is_linked, push_address, tell_owner
from bot.features.services.setup import start_due_service_jobs
from bot.settings import Settings
from coach.athlete.context import Athlete, Context
from coach.records.base import Record
from coach.store.document import Document
from coach.store.errors import HOW_TO_REPAIR

ASK_THE_OWNER = "Please tell the bot's owner."


class StoredJob(Record):
    request: JobRequest
    address: Address
    not_before: AwareDatetime | None = None
    unfinished_starts: int = Field(0, description="How often in a row the process ended under it.")


JOBS = Document("chat/jobs/*.yaml", "job", StoredJob)


def commit_turn(
    athlete: Athlete,
    settings: Settings,
    address: Address,
    work: Callable[[Turn], None],
    push_until: datetime | None = None,
) -> Turn:
    def in_transaction(context: Context) -> Turn:
        turn = Turn(context, settings, address)
        work(turn)
        start_due_service_jobs(turn)
        reader = address if is_linked(athlete, address) else push_address(athlete) or ANY_TERMINAL
        for reply in turn.replies:
            outbox.put(context.files, reader, _for_this_reader(turn, reply), push_until)
        for other, reply in turn.to_other_chats:
            outbox.put(context.files, other, reply)
        for request in turn.jobs:
            queues.append(context.files, JOBS, token_hex(6), StoredJob(request=request, address=address))
        return turn

    turn = athlete.transact(in_transaction)
    for notice in turn.owner_notices:
        tell_owner(athlete, notice)
    return turn


def _for_this_reader(turn: Turn, reply: Reply) -> Reply:
    """Only the owner can get at the server's files, so nobody else is shown where they are."""
    if turn.is_owner or turn.address.channel == TERMINAL:
        return reply
    athlete, text = turn.context.athlete, reply.text.replace(HOW_TO_REPAIR, ASK_THE_OWNER)
    for root in (athlete.folder.root, athlete.data.root):
        text = text.replace(f"{root}{os.sep}", "")
    return replace(reply, text=text)
