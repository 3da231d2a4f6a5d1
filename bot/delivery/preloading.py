"""After a start, loads the athletes who were active last, so that their next message does not wait for it."""

import asyncio
from contextlib import suppress

from bot.agent.queueing import in_turn
from bot.delivery.station import Station
from coach.ops.context import Athlete, Context
from coach.ops.history import history_of
from coach.ops.plans import current_plan
from coach.ops.readiness import readiness_of
from coach.store.activity_index import ACTIVITIES_IN_MEMORY, SIZE_OF_AN_ATHLETE
from coach.store.reading import stamp_of
from coach.store.transaction import Transaction

MOST_ATHLETES = 250


async def preload(station: Station) -> None:
    """One at a time, behind any turns that are waiting. This also checks their index against their files."""
    room = ACTIVITIES_IN_MEMORY
    for athlete in await asyncio.to_thread(_latest_first, station):
        room -= SIZE_OF_AN_ATHLETE + await asyncio.to_thread(_load, athlete)
        if room <= 0:
            return


def _latest_first(station: Station) -> list[Athlete]:
    """Every commit changes the stamp of the athlete's folder."""
    athletes = [station.athlete(athlete_id) for athlete_id in station.settings.folder.athlete_ids()]
    athletes.sort(key=lambda athlete: stamp_of(str(athlete.folder.root)) or (), reverse=True)
    return athletes[:MOST_ATHLETES]


@in_turn()
def _load(athlete: Athlete) -> int:
    """Gives the number of sessions. Nothing is committed, and a fault is left for a turn to report."""
    sessions = 0
    with suppress(Exception):
        context = Context(athlete, Transaction(athlete.folder), athlete.clock.now())
        sessions = len(history_of(context).sessions)
        readiness_of(context)
        current_plan(context)
    return sessions
