"""What a connector may know and change of the athlete's store."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from coach.records.connections import Credentials, RateLimit


@dataclass(frozen=True)
class Keyring:
    """`keep` and `note_limit` commit before they return."""

    read: Callable[[], Credentials]
    keep: Callable[[Credentials], None]
    note_limit: Callable[[RateLimit], None]
    now: Callable[[], datetime]
