"""After a start, loads the athletes, so that their next message does not wait for it."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from bot.agent.briefing import briefing_of
from bot.agent.queueing import in_turn
from bot.delivery.crew import WORKERS, Crew
from bot.delivery.station import Station
from coach.athlete.context import Athlete
from coach.athlete.history import history_of
from coach.store.activity_index import ACTIVITIES_IN_MEMORY, SIZE_OF_AN_ATHLETE

# Of a larger one, only a few would fit in memory, and nothing says which of them will write.
LARGEST_CLUB = 250

log = logging.getLogger(__name__)


async def preload(station: Station, crew: Crew) -> None:
    """A few at a time, behind any turns that are waiting. This also checks each index against its files."""
    athlete_ids, room = await asyncio.to_thread(station.settings.folder.athlete_ids), ACTIVITIES_IN_MEMORY
    if len(athlete_ids) > LARGEST_CLUB:
        return
    loaded = 0
    while room > 0 and (some := athlete_ids[loaded : loaded + WORKERS]):
        loads = (crew.run(each, partial(_load, station.athlete(each))) for each in some)
        room -= sum(SIZE_OF_AN_ATHLETE + sessions for sessions in await asyncio.gather(*loads))
        loaded += len(some)
    log.info("Athletes in memory: %d of %d", loaded, len(athlete_ids))


def _load(athlete: Athlete) -> int:
    """Gives the number of sessions. Nothing is committed, and a fault is left for a turn to report."""
    sessions = 0
    with in_turn(), suppress(Exception):
        context = athlete.glance()
        sessions = len(history_of(context).sessions)
        # It reads all that the everyday cards do.
        briefing_of(context)
    return sessions
