"""The wiring: from settings to the objects that do the work."""

from dataclasses import dataclass

from bot.settings import Settings
from coach.ops.clock import Clock
from coach.ops.context import Athlete


@dataclass(frozen=True)
class App:
    settings: Settings
    clock: Clock

    @classmethod
    def of(cls, settings: Settings) -> "App":
        return cls(settings, Clock(settings.now))

    def athlete(self, athlete_id: str | None = None) -> Athlete:
        return Athlete(self.settings.folder, athlete_id or self.settings.athlete, self.clock)
