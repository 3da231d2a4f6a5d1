"""Join codes: random, good for one use within a week, and stored only as digests."""

import hashlib
import re
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta

from pydantic import AwareDatetime, Field

from coach.records.base import Record
from coach.store.document import Document
from coach.store.folder import DataFolder
from coach.store.transaction import Transaction, transact

CODE_LASTS = timedelta(days=7)
CODE_LENGTH = 12
# Anyone can ask for /link codes, and all of them share one file.
MOST_CODES_FOR_AN_ATHLETE = 10
# No vowels, so that no word is taken for a code, and nothing that looks like 0 or 1.
_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"


class Invitation(Record):
    expires_at: AwareDatetime
    athlete: str | None = Field(None, description="Whose chat it becomes. When unset, a new athlete's.")
    printed_at_start: bool = False


class Invitations(Record):
    by_digest: dict[str, Invitation] = Field(default_factory=dict)


INVITATIONS = Document("invitations.yaml", "invitations", Invitations)


def new_code(
    data: DataFolder, now: datetime, athlete_id: str | None = None, *, printed_at_start: bool = False
) -> str:
    code = "".join(secrets.choice(_ALPHABET) for _ in range(CODE_LENGTH))
    invitation = Invitation(
        expires_at=now + CODE_LASTS, athlete=athlete_id, printed_at_start=printed_at_start
    )

    def add(files: Transaction) -> None:
        current = {digest: other for digest, other in _stored(files).items() if other.expires_at > now}
        current[_digest(code)] = invitation
        own = [digest for digest, other in current.items() if athlete_id and other.athlete == athlete_id]
        for oldest in own[:-MOST_CODES_FOR_AN_ATHLETE]:
            del current[oldest]
        files.write(INVITATIONS, Invitations(by_digest=current))

    transact(data.server, add)
    return code


def is_code(word: str) -> bool:
    return re.fullmatch(f"[{_ALPHABET}]{{{CODE_LENGTH}}}", word.upper()) is not None


def invitation_for(files: Transaction, code: str, now: datetime) -> Invitation | None:
    invitation = _stored(files).get(_digest(code))
    return invitation if invitation and invitation.expires_at > now else None


def use_up(files: Transaction, code: str) -> None:
    """Spend a code.

    Owner codes from earlier starts may linger in logs, so they end once the owner has a chat.
    """
    remaining = dict(_stored(files))
    used = remaining.pop(_digest(code))
    files.write(INVITATIONS, Invitations(by_digest=remaining))
    _withdraw(files, lambda other: other.printed_at_start and other.athlete == used.athlete)


def withdraw_all(files: Transaction, athlete_id: str) -> None:
    _withdraw(files, lambda invitation: invitation.athlete == athlete_id)


def withdraw_links(files: Transaction, athlete_id: str) -> None:
    """End an athlete's unused /link codes.

    The code that `serve` printed stays, since it may be the owner's only way in.
    """
    _withdraw(files, lambda invitation: invitation.athlete == athlete_id and not invitation.printed_at_start)


def _withdraw(files: Transaction, ends: Callable[[Invitation], bool]) -> None:
    kept = {digest: invitation for digest, invitation in _stored(files).items() if not ends(invitation)}
    files.write(INVITATIONS, Invitations(by_digest=kept))


def _stored(files: Transaction) -> dict[str, Invitation]:
    return files.read_or_new(INVITATIONS).by_digest


def _digest(code: str) -> str:
    return hashlib.sha256(code.upper().encode()).hexdigest()
