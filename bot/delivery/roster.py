"""Lists the athletes on this server, and erases one."""

import shutil
from secrets import token_hex

from bot.session import invitations, people
from coach.athlete.context import EDITABLE_PROFILE
from coach.records.base import CoachError, Record
from coach.store.documents import PROFILE
from coach.store.folder import DataFolder
from coach.store.transaction import Transaction, transact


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
