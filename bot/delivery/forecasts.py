"""Keeps a fresh forecast for every athlete's place, so that no card waits for one."""

import logging
import threading
from datetime import datetime, timedelta

from bot.delivery.runtime import Runtime
from coach.ops.weather import fetch_for_cell, keep_forecasts_for, show_place
from coach.records.weather import Cell
from coach.store.documents import PLACE
from coach.store.files import Stamp, stamp_of

LOOK_EVERY = timedelta(minutes=5)
# A place takes two calls, and the service allows 600 a minute.
BETWEEN_PLACES_S = 0.25

log = logging.getLogger(__name__)


class ForecastKeeper:
    """Its thread is a daemon, so a slow service never holds up the server's stop."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._known: dict[str, tuple[Stamp, Cell | None]] = {}
        self._looked_at: datetime | None = None
        self._thread = threading.Thread()
        self._stopping = threading.Event()

    def start_if_due(self) -> None:
        now = self._runtime.clock.now()
        is_due = self._looked_at is None or abs(now - self._looked_at) >= LOOK_EVERY
        if is_due and not self._thread.is_alive():
            self._looked_at = now
            self._thread = threading.Thread(target=self._refresh, name="forecasts", daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()

    def _refresh(self) -> None:
        settings, clock, problem = self._runtime.settings, self._runtime.clock, None
        try:
            for cell in keep_forecasts_for(settings.folder, self._cells(), clock.now()):
                if self._stopping.is_set():
                    return
                problem = fetch_for_cell(settings.folder, cell, settings.weather_url, clock) or problem
                self._stopping.wait(BETWEEN_PLACES_S)
        except Exception:
            log.exception("The forecasts could not be refreshed")
        if problem:
            log.warning("Some places have no new forecast: %s", problem)

    def _cells(self) -> set[Cell]:
        """An athlete's file is read again only when it has changed."""
        data, known = self._runtime.settings.folder, {}
        for athlete_id in data.athlete_ids():
            if stamp := stamp_of(f"{data.root}/athletes/{athlete_id}/{PLACE.path}"):
                entry = self._known.get(athlete_id)
                if entry is None or entry[0] != stamp:
                    place = show_place(self._runtime.athlete(athlete_id).read_only()).place
                    entry = stamp, place.cell if place else None
                known[athlete_id] = entry
        self._known = known
        return {cell for _, cell in known.values() if cell}
