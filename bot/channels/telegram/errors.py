"""Telegram's failures, in delivery's terms."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram.error import BadRequest, Forbidden, InvalidToken, NetworkError, RetryAfter

from bot.delivery.channel import RefusedError, SlowDownError, TooLargeError, UnreachableError

# Without this the library warns, at every rate limit, that its durations will become timedeltas.
os.environ.setdefault("PTB_TIMEDELTA", "true")


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except RetryAfter as error:
        raise SlowDownError(wait_s_of(error)) from None
    except Forbidden:
        raise UnreachableError from None
    except InvalidToken as error:
        # The library reads a 404 as a bad token. With a good one, the server or a proxy lacks that method.
        if "not found" in error.message.lower():
            raise RefusedError("the server has no such method") from None
        raise
    except NetworkError as error:
        reason = error.message.lower()
        if "too big" in reason or "too large" in reason:
            raise TooLargeError(reason) from None
        if "chat not found" in reason:
            raise UnreachableError from None
        if isinstance(error, BadRequest):
            raise RefusedError(reason) from None
        raise


def wait_s_of(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
