"""Who may use the bot: admits chats, lists the athletes and removes one."""

import shutil
from dataclasses import dataclass
from datetime import datetime
from secrets import token_hex

from bot.core.message import Address
from bot.features.account import invitations, people
from bot.settings import Settings
from coach.athlete.context import EDITABLE_PROFILE
from coach.records.base import CoachError, Record
from coach.store.documents import PROFILE
from coach.store.folder import DataFolder
from coach.store.transaction import Transaction, transact

STRANGER = "This coach is private. Ask its owner for a join code, then send /start followed by the code."
WRONG_CODE = (
    "That code is wrong, used or out of date. Ask for a new one, then send /start followed by the code."
)
ALREADY_IN = "That code is wrong, used or out of date, but this chat is already in. Send /start to carry on."
TAKEN = (
    "This chat already has an athlete with a profile, which that code would leave behind. "
    "Use the code from another chat, or erase this athlete with /reset first."
)


@dataclass(frozen=True)
class Admission:
    athlete_id: str | None
    """None for a stranger."""
    refusal: str | None = None
    joined_other_chats: bool = False
    wrong_code: bool = False


def code_in(text: str) -> str | None:
    """The code in `/start CODE` or `/link CODE`, or one that is sent alone."""
    words = text.split()
    if len(words) == 2 and words[0].partition("@")[0].lower() in ("/start", "/link"):
        words = words[1:]
    return words[0] if len(words) == 1 and invitations.is_code(words[0]) else None


def admit(settings: Settings, now: datetime, address: Address, code: str | None) -> Admission:
    known = people.athlete_at(Transaction(settings.folder.server), address)
    if code is None and (known or settings.access == "invite"):
        return Admission(known, None if known else STRANGER)
    return transact(settings.folder.server, lambda files: _admit(files, settings, now, address, code))


def _admit(
    files: Transaction, settings: Settings, now: datetime, address: Address, code: str | None
) -> Admission:
    known = people.athlete_at(files, address)
    if code is None:
        return Admission(known) if known else _join(files, address, None)
    invitation = invitations.invitation_for(files, code, now)
    if invitation is None:
        return Admission(known, ALREADY_IN if known else WRONG_CODE, wrong_code=True)
    if known and invitation.athlete in (None, known):
        # The owner may try a code before passing it on; that must not use it up.
        return Admission(known)
    if known and _would_be_left_behind(files, settings, known):
        return Admission(known, TAKEN)
    invitations.use_up(files, code)
    return _join(files, address, invitation.athlete)


def _join(files: Transaction, address: Address, athlete_id: str | None) -> Admission:
    athlete_id = athlete_id or f"a{token_hex(5)}"
    other_chats = files.read_or_new(people.PERSON.named(athlete_id)).chats
    people.tie(files, athlete_id, address)
    return Admission(athlete_id, joined_other_chats=bool(other_chats))


def _would_be_left_behind(files: Transaction, settings: Settings, athlete_id: str) -> bool:
    only_chat = len(files.read_or_new(people.PERSON.named(athlete_id)).chats) == 1
    return only_chat and Transaction(settings.folder.athlete(athlete_id)).read_bytes(PROFILE.path) is not None


class Member(Record):
    id: str
    name: str | None
    has_profile: bool
    channels: tuple[str, ...]
    blocked: bool


def members(data: DataFolder) -> list[Member]:
    return [_member(data, athlete_id) for athlete_id in data.athlete_ids()]


def check_known(data: DataFolder, athlete_id: str) -> None:
    if not data.athlete(athlete_id).root.is_dir():
        raise CoachError(
            f"There is no athlete {athlete_id}. Run `coachline athletes list` to see who is here."
        )


def remove(data: DataFolder, athlete_id: str) -> None:
    """Their chats go first, so that no new message can bring the folder back."""

    def forget(files: Transaction) -> None:
        people.untie_all(files, athlete_id)
        invitations.withdraw_all(files, athlete_id)

    check_known(data, athlete_id)
    transact(data.server, forget)
    folder = data.athlete(athlete_id)
    with folder.locked():
        # One rename, so that a kill never leaves half an athlete in use.
        folder.root.rename(folder.root.with_name(f".removed-{token_hex(4)}"))
    for leftover in folder.root.parent.glob(".removed-*"):
        shutil.rmtree(leftover)


def _member(data: DataFolder, athlete_id: str) -> Member:
    files, person = Transaction(data.athlete(athlete_id)), people.person_of(data, athlete_id)
    try:
        name = files.read_or_new(EDITABLE_PROFILE).name
    except CoachError:
        name = None
    return Member(
        id=athlete_id,
        name=name,
        has_profile=files.read_bytes(PROFILE.path) is not None,
        channels=tuple(chat.channel for chat in person.chats),
        blocked=bool(person.chats) and person.chats[0] in person.blocked,
    )
