"""Which chats belong to which athlete. Kept with the server, so it outlasts a reset."""

import re
from contextlib import suppress

from bot.core.message import Address
from coach.records.base import Record
from coach.store.document import Document, T
from coach.store.errors import BrokenFileError
from coach.store.folder import DataFolder
from coach.store.transaction import Transaction, transact


class Person(Record):
    chats: tuple[Address, ...] = ()
    """Pushes go to the first."""
    blocked: tuple[Address, ...] = ()
    """The chats that refused a message, and have not written since."""


# A file for each athlete and each chat keeps a look-up as quick in a club of thousands as alone.
PERSON = Document("people/*.yaml", "person", Person)


class ChatHolder(Record):
    athlete: str


CHAT_HOLDER = Document("chats/*.yaml", "chat_holder", ChatHolder)


def person_of(data: DataFolder, athlete_id: str) -> Person:
    return Transaction(data.server).read_or_new(PERSON.named(athlete_id))


def athlete_at(files: Transaction, address: Address) -> str | None:
    holder = files.read(_holder_of(address))
    return holder.athlete if holder else None


def tie(files: Transaction, athlete_id: str, address: Address) -> None:
    """Give a chat to an athlete, taking it from whoever had it."""
    if earlier := athlete_at(files, address):
        untie(files, earlier, address)
    person = files.read_or_new(PERSON.named(athlete_id))
    files.write(PERSON.named(athlete_id), person.replace(chats=(*person.chats, address)))
    files.write(_holder_of(address), ChatHolder(athlete=athlete_id))


def untie(files: Transaction, athlete_id: str, address: Address) -> None:
    had = files.read_or_new(PERSON.named(athlete_id))
    left = Person(chats=_without(had.chats, address), blocked=_without(had.blocked, address))
    files.write(PERSON.named(athlete_id), left)
    if athlete_at(files, address) == athlete_id:
        files.delete(_holder_of(address).path)


def untie_all(files: Transaction, athlete_id: str) -> None:
    for address in files.read_or_new(PERSON.named(athlete_id)).chats:
        files.delete(_holder_of(address).path)
    files.delete(PERSON.named(athlete_id).path)


def push_to(files: Transaction, athlete_id: str, address: Address) -> None:
    person = files.read_or_new(PERSON.named(athlete_id))
    chats = tuple(sorted(person.chats, key=lambda chat: chat != address))
    files.write(PERSON.named(athlete_id), Person(chats=chats, blocked=_without(person.blocked, address)))


def note_blocked(data: DataFolder, athlete_id: str, address: Address) -> None:
    def mark(files: Transaction) -> None:
        person = files.read_or_new(PERSON.named(athlete_id))
        if address in person.chats and address not in person.blocked:
            files.write(PERSON.named(athlete_id), person.replace(blocked=(*person.blocked, address)))

    transact(data.server, mark)


def note_heard_from(data: DataFolder, athlete_id: str, address: Address) -> None:
    """Mark a chat as reachable again. If pushes had nowhere to go, they go there."""

    def unmark(files: Transaction) -> None:
        person = files.read_or_new(PERSON.named(athlete_id))
        if person.chats and person.chats[0] in person.blocked:
            push_to(files, athlete_id, address)
        else:
            files.write(PERSON.named(athlete_id), person.replace(blocked=_without(person.blocked, address)))

    if person_of(data, athlete_id).blocked:
        transact(data.server, unmark)


def rebuild_ties(files: Transaction) -> None:
    """Restore missing ties. Each is stored by athlete and by chat, so either file gives back the other."""
    for athlete_id, person in _readable(files, PERSON).items():
        for address in person.chats:
            if files.read_bytes(_holder_of(address).path) is None:
                files.write(_holder_of(address), ChatHolder(athlete=athlete_id))
    for name, holder in _readable(files, CHAT_HOLDER).items():
        channel, _, chat_id = re.sub(r"_(\w+?)_", lambda odd: chr(int(odd[1], 16)), name).partition("-")
        address = Address(channel=channel, chat_id=chat_id)
        with suppress(BrokenFileError):
            person = files.read_or_new(PERSON.named(holder.athlete))
            if address not in person.chats:
                files.write(PERSON.named(holder.athlete), person.replace(chats=(*person.chats, address)))


def _readable(files: Transaction, family: Document[T]) -> dict[str, T]:
    found = {}
    for file in files.names(family.path.partition("/")[0]):
        name = file.removesuffix(".yaml")
        with suppress(BrokenFileError):
            if record := files.read(family.named(name)):
                found[name] = record
    return found


def _without(chats: tuple[Address, ...], address: Address) -> tuple[Address, ...]:
    return tuple(chat for chat in chats if chat != address)


def _holder_of(address: Address) -> Document[ChatHolder]:
    name = f"{address.channel}-{address.chat_id}"
    return CHAT_HOLDER.named(re.sub(r"[^a-z0-9-]", lambda odd: f"_{ord(odd[0]):x}_", name))
