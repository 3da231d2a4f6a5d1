"""Starts the syncs that athletes have allowed, and notices plan changes that were made elsewhere.

A sync is a job of its own ahead of the morning push, so the push never waits for a service.
"""

from collections.abc import Collection
from datetime import datetime, time, timedelta

from bot.delivery.post import push_address
from bot.delivery.turns import commit_turn
from bot.session.people import person_of
from bot.session.services import SYNC, SyncRequest, setup_of
from bot.session.turn import Turn
from bot.settings import Settings
from coach.athlete.context import Athlete, Context
from coach.ops.connections import change_connection, connected
from coach.records.connections import Connection

AHEAD_OF_THE_PUSH = timedelta(minutes=5)
# Only the owner can mend a refused application, so asking often would help nobody.
AFTER_APP_REFUSED = timedelta(days=1)
WITHOUT_A_CHAT = timedelta(minutes=10)


def start_due_syncs(athlete: Athlete, settings: Settings, channels: Collection[str]) -> datetime:
    """Returns when to look again, if nothing changes before then."""
    address = push_address(athlete, channels)
    if address is None:
        if chats := person_of(athlete.data, athlete.id).chats:
            # Every turn ends by checking on the services, which may have been revoked as well.
            commit_turn(athlete, settings, chats[0], lambda turn: None)
        return athlete.clock.now() + WITHOUT_A_CHAT
    looks: list[datetime] = []

    def work(turn: Turn) -> None:
        context = turn.context
        # At midnight another day's workout belongs on the calendar.
        looks[:] = [_next(context, time(0), context.now)]
        for service, connection in connected(context).items():
            due = _due(context, connection, settings) if setup_of(settings).allows(service) else None
            if due and due <= context.now:
                change_connection(context, service, tried_at=context.now)
                turn.start_job(SYNC, SyncRequest(service=service, asked=False))
            elif due:
                looks.append(due)

    commit_turn(athlete, settings, address, work)
    return min(looks)


def _due(context: Context, connection: Connection, settings: Settings) -> datetime | None:
    failure = connection.failure.kind if connection.failure else None
    if not connection.automatic or failure == "key":
        return None
    if connection.tried_at is None:
        return context.now
    if failure == "app":
        return connection.tried_at + AFTER_APP_REFUSED
    push_time = time.fromisoformat(context.profile_or_default.push_time)
    next_push = _next(context, push_time, connection.tried_at + AHEAD_OF_THE_PUSH)
    return min(
        next_push - AHEAD_OF_THE_PUSH, connection.tried_at + timedelta(minutes=settings.sync_every_min)
    )


def _next(context: Context, clock: time, after: datetime) -> datetime:
    zone = context.profile_or_default.zone
    day = after.astimezone(zone).date()
    instants = (datetime.combine(day + timedelta(days=ahead), clock, zone) for ahead in range(3))
    return next(instant for instant in instants if instant.timestamp() > after.timestamp())
