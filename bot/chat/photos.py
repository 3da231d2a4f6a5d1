"""A photo of a treadmill or a watch becomes an entry that waits for a tap."""

from collections.abc import Sequence

from bot.agent.data_access import is_withheld
from bot.agent.errors import FOR_ATHLETE, ModelError
from bot.agent.models import model_for
from bot.agent.photos import Reading, read_photos
from bot.core.formatting import log_example
from bot.core.message import Message
from bot.core.turn import Turn
from bot.features.log.add import propose
from coach.language.log_text import read_account, sport_words
from coach.records.base import CoachError
from coach.records.units import clock_text, full_clock_text
from coach.store.errors import ConflictError, StorageError

MOST_PHOTOS = 4
LARGEST_PHOTO_MB = 20
NO_EYES = "I can't read photos until the bot's owner sets a language model that sees (`coachline init`)."
NO_SESSION = {
    "one_session": "I could not make out a time or a distance in that picture.",
    "unreadable_display": "I could not make out the figures in that picture.",
    "several_sessions": "That shows more than one session, and I read one at a time.",
    "something_else": "I see no finished session in that picture, as on a treadmill or a watch.",
    "no_picture": NO_EYES,
}


def respond(turn: Turn, message: Message, photos: Sequence[bytes]) -> bool:
    """Whether an entry was proposed. If not, one line has said why, and the caption is still unanswered."""
    try:
        with turn.all_or_nothing():
            _propose(turn, _reading(turn, message, photos), message.text)
    except (ConflictError, StorageError):
        raise
    except ModelError as error:
        why = (
            NO_EYES if error.failure == "blind" else f"{FOR_ATHLETE[error.failure]}, so that photo is unread."
        )
        if error.for_owner:
            turn.tell_owner(error.for_owner)
    except CoachError as error:
        why = str(error)
    else:
        return True
    turn.say(why if message.text else f"{why} You can type it: {log_example(turn.units)}")
    return False


def _reading(turn: Turn, message: Message, photos: Sequence[bytes]) -> Reading:
    if model_for(turn.settings) is None:
        raise CoachError(NO_EYES)
    if is_withheld(turn.context, turn.settings):
        raise CoachError(
            "I use no language model while your log holds Strava's data, so I can't read photos."
        )
    if turn.is_onboarding:
        raise CoachError("I can read photos once you are set up.")
    if len(photos) > MOST_PHOTOS:
        raise CoachError(f"I read up to {MOST_PHOTOS} photos at a time, all of one session.")
    if not all(photos):
        raise CoachError(f"I could not fetch that photo. Send it again, at under {LARGEST_PHOTO_MB} MB.")
    reading = read_photos(turn.context, turn.settings, message.key, photos)
    if reading.shows != "one_session" or not (reading.duration_s or reading.distance):
        raise CoachError(NO_SESSION[reading.shows])
    return reading


def _propose(turn: Turn, reading: Reading, caption: str) -> None:
    """What the caption says of the session goes before what the display says."""
    said = read_account(caption, turn.context.today, turn.units)
    sport = sport_words(said.kind) if said.kind else reading.sport
    own_unit = "km" if turn.units == "metric" else "miles"
    in_metres = sport in ("swim", "swimming", "rowing") and (reading.distance or 0) >= 100
    unit = reading.distance_unit or ("metres" if in_metres else own_unit)
    shown = f"{round(reading.distance, 2):g} {unit}" if reading.distance else None
    seconds = round(said.duration_min * 60) if said.duration_min else reading.duration_s
    pulse, day = said.avg_hr or reading.average_heart_rate or 0, said.date or reading.date
    notes = said.notes or (None if "?" in caption else said.rest)
    parts = (
        sport,
        f"{round(said.distance_km, 2):g} km" if said.distance_km else shown,
        full_clock_text(seconds) if seconds else None,
        f"avg hr {pulse:.0f}" if 40 <= pulse <= 220 else None,
        day.isoformat() if day else None,
        f"rpe {said.rpe:g}" if said.rpe else None,
        f"notes: {notes}" if notes else None,
    )
    seen = " in ".join(filter(None, [shown, clock_text(reading.duration_s) if reading.duration_s else None]))
    lead = f"The photo shows {seen}."
    if shown and not (reading.distance_unit or said.distance_km):
        lead += f" It names no unit, so I took {unit}."
    try:
        propose(turn, " ".join(filter(None, parts)), lead)
    except (ConflictError, StorageError):
        raise
    except CoachError as refusal:
        raise CoachError(f"I may have misread that photo, and logged nothing. {refusal}") from None
