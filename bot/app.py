"""The wiring: from settings to the objects that do the work.

Delivery and the chat libraries are imported only by the commands that use them, to keep the rest quick.
"""

import logging
import os
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.settings import Settings
from coach.athlete.context import Athlete, Clock
from coach.records.base import CoachError

if TYPE_CHECKING:
    from bot.delivery.channel import Channel


@dataclass(frozen=True)
class App:
    settings: Settings
    clock: Clock

    @classmethod
    def of(cls, settings: Settings) -> "App":
        return cls(settings, Clock(settings.now))

    def athlete(self, athlete_id: str | None = None) -> Athlete:
        return Athlete(self.settings.folder, athlete_id or self.settings.athlete, self.clock)

    @property
    def has_channels(self) -> bool:
        return bool(self.settings.telegram_bot_token or self.settings.discord_bot_token)

    def channels(self) -> list["Channel"]:
        settings = self.settings
        channels: list[Channel] = []
        if settings.telegram_bot_token:
            from bot.channels.telegram.channel import TelegramChannel

            token = settings.telegram_bot_token.get_secret_value()
            channels.append(TelegramChannel(token, settings.telegram_api_url, settings.telegram_rate))
        if settings.discord_bot_token:
            from bot.channels.discord.channel import DiscordChannel

            channels.append(DiscordChannel(settings.discord_bot_token.get_secret_value()))
        return channels

    def serve(self) -> None:
        """Run every configured channel and the scheduler, until a signal ends it."""
        if not self.has_channels:
            raise CoachError(
                "No bot token is set. Set TELEGRAM_BOT_TOKEN or DISCORD_BOT_TOKEN, "
                "or run `coachline chat` to talk in the terminal."
            )
        from bot.delivery.server import Server, run_process
        from bot.logs import start_logging

        start_logging(self.settings)
        run_process(self.settings.folder, lambda: Server(self.settings, self.clock, self.channels()))

    def chat(
        self, athlete_id: str | None = None, opening: str = "", *, skip_onboarding: bool = False
    ) -> None:
        """Talk in the terminal. `opening` holds lines to run before any is read."""
        from bot.channels.terminal import Terminal
        from bot.delivery.direct import DirectChat
        from bot.logs import start_logging

        start_logging(self.settings, logging.ERROR if os.environ.get("COACHLINE_DEBUG") else logging.CRITICAL)
        athlete = self.athlete(athlete_id)
        direct = DirectChat(athlete, self.settings)
        if skip_onboarding:
            direct.skip_onboarding()
        Terminal(direct, athlete.folder.root / "cache" / "downloads").run(opening)
