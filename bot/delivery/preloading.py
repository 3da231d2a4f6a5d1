"""After a start, loads the athletes, so that their next message does not wait for it."""

import asyncio
from contextlib import suppress

from bot.agent.queueing import in_turn
from bot.delivery.station import Station
from coach.ops.context import Athlete
from coach.ops.history import history_of
from coach.ops.plans import current_plan
from coach.ops.readiness import readiness_of
from coach.store.activity_index import ACTIVITIES_IN_MEMORY, SIZE_OF_AN_ATHLETE

# Of a larger one, only a few would fit in memory, and nothing says which of them will write.
LARGEST_CLUB = 250


async def preload(station: Station) -> None:
    """One at a time, behind any turns that are waiting. This also checks their index against their files."""
    athlete_ids, room = await asyncio.to_thread(station.settings.folder.athlete_ids), ACTIVITIES_IN_MEMORY
    if len(athlete_ids) > LARGEST_CLUB:
        return
    for athlete_id in athlete_ids:
        room -= SIZE_OF_AN_ATHLETE + await asyncio.to_thread(_load, station.athlete(athlete_id))
        if room <= 0:
            return


@in_turn()
def _load(athlete: Athlete) -> int:
    """Gives the number of sessions. Nothing is committed, and a fault is left for a turn to report."""
    sessions = 0
    with suppress(Exception):
        context = athlete.glance()
        sessions = len(history_of(context).sessions)
        readiness_of(context)
        current_plan(context)
    return sessions
