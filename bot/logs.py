"""Logging that holds no token, key or message text."""

import logging
import traceback
from types import TracebackType
from urllib.parse import quote

from pydantic import SecretStr

from bot.features.services.keys import without_secrets
from bot.settings import Settings

_ExceptionInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class RedactingFormatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        values = [value for _, value in (*settings, *settings.strava)]
        secrets = [value.get_secret_value() for value in values if isinstance(value, SecretStr)]
        self._secrets = [form for secret in secrets if secret for form in (secret, quote(secret, safe=""))]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have left its own rendering here.
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return without_secrets(text)

    def formatException(self, ei: _ExceptionInfo) -> str:  # noqa: N802
        """The kind of error and where it arose. Its text may quote what an athlete wrote."""
        kind, _, trace = ei
        return "".join(traceback.format_tb(trace)) + (kind.__name__ if kind else "")


def start_logging(settings: Settings, level: int = logging.INFO) -> None:
    """Log to standard error. Libraries log addresses and payloads below WARNING, so they stay above it."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(settings))
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    for chatty in ("apscheduler", "discord"):
        logging.getLogger(chatty).setLevel(max(level, logging.ERROR))
