"""Commits a turn: its data, its replies and its jobs land together or not at all."""

from collections.abc import Callable
from datetime import datetime
from secrets import token_hex

from pydantic import AwareDatetime, Field

from bot.delivery import outbox, queues
from bot.delivery.post import tell_owner
from bot.session.message import Address
from bot.session.turn import JobRequest, Turn
from bot.settings import Settings
from coach.ops.context import Athlete, Context
from coach.records.base import Record
from coach.store.document import Document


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
        for reply in turn.replies:
            outbox.put(context.files, address, reply, push_until)
        for request in turn.jobs:
            queues.append(context.files, JOBS, token_hex(6), StoredJob(request=request, address=address))
        return turn

    turn = athlete.transact(in_transaction)
    for notice in turn.owner_notices:
        tell_owner(athlete, notice)
    return turn
