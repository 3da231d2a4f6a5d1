"""What was left out of a recording because it cannot be true."""

from typing import Literal

from coach.records.base import Record

# Raise this with any change to the tests of a recording's streams, so that stored ones are judged again.
CHECKS_VERSION = 1

DoubtKind = Literal[
    # Time that was not training.
    "idle", "carried", "lifts", "too_long",
    # Speed that the athlete did not produce.
    "distance", "too_fast", "ride",
    # A sensor that the other channels contradict.
    "power_burst", "power_missing", "power_too_high", "heart_rate", "altitude",
    # The file failed its checksum.
    "damaged",
]  # fmt: skip
Verdict = Literal["as_recorded", "plausible"]


class Doubt(Record):
    """`seconds` is how much of the recording it concerns; zero means all of it."""

    kind: DoubtKind
    seconds: int = 0


def sound_mark(sport: str) -> str:
    """Stored with a recording in which the present checks found no fault."""
    return f"{sport} {CHECKS_VERSION}"
