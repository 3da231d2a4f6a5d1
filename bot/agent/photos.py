"""Has a model copy a session's figures from photos. None of its own words are ever shown."""

import datetime as dt
import io
import json
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from bot.agent.errors import ModelError
from bot.agent.messages import Request, Said, ToolSpec
from bot.agent.meter import metered_turn
from bot.agent.prompt import prompt
from bot.agent.tools import schema_of
from bot.settings import Settings
from coach.athlete.context import Context
from coach.records.base import CoachError, Record

# Providers scale a larger picture down to about this themselves.
LONGEST_SIDE = 1568
MOST_PIXELS = 60_000_000
UNOPENED = "I could not open that picture. Send it as a JPEG, PNG or WebP photo."


class Reading(Record):
    shows: Literal["one_session", "several_sessions", "unreadable_display", "something_else", "no_picture"]
    sport: Literal[
        "run", "treadmill run", "trail run", "walk", "hike", "ride", "indoor cycling", "swim", "rowing",
        "elliptical", "strength",
    ] | None = None  # fmt: skip
    hours: int | None = Field(None, ge=0, le=9999)
    minutes: int | None = Field(None, ge=0, le=9999)
    seconds: int | None = Field(None, ge=0, le=59)
    distance: float | None = Field(None, ge=0, le=99_999)
    distance_unit: Literal["km", "miles", "metres", "yards"] | None = None
    average_heart_rate: int | None = Field(None, description="Not the current or the highest one.")
    date: dt.date | None = Field(None, description="The session's, only if it is shown.")

    @property
    def duration_s(self) -> int:
        return (self.hours or 0) * 3600 + (self.minutes or 0) * 60 + (self.seconds or 0)


def read_photos(context: Context, settings: Settings, message_key: str, photos: Sequence[bytes]) -> Reading:
    """Raises ModelError, or CoachError for a file that is no picture."""
    said = Said("user", f"Today is {context.today:%A %Y-%m-%d}.", tuple(map(_as_jpeg, photos)))
    tool = ToolSpec("reading", "Give what the pictures show.", schema_of(Reading))
    with metered_turn(context, settings, "photo", message_key, "") as meter:
        answer = meter.ask(Request(prompt("photo"), "", (said,), (tool,)))
        try:
            (call,) = answer.calls
            given = call.arguments
            return Reading.model_validate(json.loads(given) if isinstance(given, str) else given)
        except (ValueError, RecursionError):
            raise ModelError("muddled") from None


def _as_jpeg(photo: bytes) -> bytes:
    """Upright and small. Only the pixels are kept, so the place where it was taken goes to nobody."""
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(photo), formats=("JPEG", "PNG", "WEBP")) as image:
            image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            if image.width * image.height > MOST_PIXELS:
                raise CoachError(UNOPENED)
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            pixels, jpeg = ImageOps.exif_transpose(image).convert("RGB"), io.BytesIO()
        pixels.info.clear()
        pixels.save(jpeg, "JPEG", quality=90)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise CoachError(UNOPENED) from None
    return jpeg.getvalue()
