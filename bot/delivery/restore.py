"""Restores a backup so that nothing in it is sent, answered or admitted a second time."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import BinaryIO

from bot.delivery import queues
from bot.delivery.inbox import HANDLED, INBOX, REMEMBERED_MESSAGES, Handled
from bot.delivery.outbox import OUTBOX
from bot.delivery.pushes import PUSH_LOG, PushLog
from bot.delivery.turns import JOBS
from bot.features.account.invitations import INVITATIONS
from coach.records.base import CoachError
from coach.store.backup import Manifest, workspace
from coach.store.folder import DataFolder, Folder
from coach.store.integrity import Damage, survey
from coach.store.restore import BadBackupError, swap_in, unpack
from coach.store.transaction import Transaction, transact


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    replaced: Path | None
    broken_files: int
    parked: int


def restore(data: DataFolder, source: BinaryIO, now: datetime) -> Restored:
    with data.without_a_server(), workspace(data) as unpacked:
        manifest = unpack(source, unpacked)
        copy = DataFolder(unpacked)
        damage = _damage_in(copy)
        if newer := next((each for each in damage if each.kind == "newer"), None):
            raise BadBackupError(f"its {newer.path} is from a newer Coachline")
        # A code that was used since the backup would work again.
        (copy.server.root / INVITATIONS.path).unlink(missing_ok=True)
        parked = sum(
            transact(
                copy.athlete(each), partial(_clear_queues, since=now, handled=_handled(data.athlete(each)))
            )
            for each in copy.athlete_ids()
        )
        replaced = swap_in(data, unpacked, f"{now:%Y%m%d-%H%M%S}")
    return Restored(manifest, replaced, len(damage), parked)


def _damage_in(data: DataFolder) -> list[Damage]:
    folders = (data.server, *map(data.athlete, data.athlete_ids()))
    return [damage for folder in folders for damage in survey(folder).damage]


def _clear_queues(files: Transaction, since: datetime, handled: tuple[str, ...]) -> int:
    """Park what was waiting, and say how many that was."""
    waiting = [INBOX.named(name).path for name in queues.names_in(files, INBOX)]
    waiting += [JOBS.named(name).path for name in queues.names_in(files, JOBS)]
    for path in waiting:
        queues.park(files, path)
    outbox = OUTBOX.path.rpartition("/")[0]
    for name in files.names(outbox):
        files.delete(f"{outbox}/{name}")
    files.write(PUSH_LOG, PushLog(since=since))
    # With each chat's newest id left in, Discord's history since the backup would be read as new.
    keys = tuple(dict.fromkeys([*_handled(files.folder), *handled]))
    files.write(HANDLED, Handled(keys=keys[-REMEMBERED_MESSAGES:]))
    return len(waiting)


def _handled(folder: Folder) -> tuple[str, ...]:
    with suppress(CoachError):
        return Transaction(folder).read_or_new(HANDLED).keys
    return ()
