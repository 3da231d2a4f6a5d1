"""Handles a message as of when it was sent, and says so when that was another day."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime

from bot.core.reply import paragraphs
from bot.core.turn import Turn
from coach.ops.health import current_flags
from coach.ops.log import refresh_metric_files
from coach.records.calendar import day_text
from coach.store.errors import BrokenFileError, NewerFormatError


@contextmanager
def as_of(turn: Turn, sent_at: datetime | None, *, tell: bool = True) -> Iterator[None]:
    """Sets the turn's time back. With `tell`, its first reply names the day that its words are about."""
    context, now, first = turn.context, turn.context.now, len(turn.replies)
    sent_at = context.now = min(sent_at or now, now)
    try:
        yield
    finally:
        context.now = now
    if sent_at == now:
        return
    with suppress(BrokenFileError, NewerFormatError):
        sent = sent_at.astimezone(context.profile_or_default.zone)
        if sent.date() == context.today:
            return
        if tell and turn.replies[first:]:
            reply = turn.replies[first]
            turn.replies[first] = replace(
                reply, text=paragraphs(_note(turn, sent), reply.text), heading=False
            )
        if any(context.files.written("metrics/").values()):
            refresh_metric_files(context)


def _note(turn: Turn, sent: datetime) -> str:
    note = f"You sent this on {day_text(sent.date())} at {sent:%H:%M}"
    with suppress(BrokenFileError, NewerFormatError):
        if all(flag.severity != "severe" for flag in current_flags(turn.context).flags):
            return f"{note}, so “today” here means that day."
    # "Get medical care today" must not read as advice that has run out.
    return f"{note}."
