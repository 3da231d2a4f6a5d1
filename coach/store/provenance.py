"""Where activities came from: each source's account, what was deleted, and what may be there twice."""

from collections.abc import Sequence
from typing import Literal
from urllib.parse import quote, unquote

from pydantic import Field, ValidationError

from coach.records.activity import Activity, Arrival
from coach.records.base import Record, first_problem
from coach.store.document import Document
from coach.store.errors import BrokenFileError
from coach.store.migrations import measures_with_codes
from coach.store.transaction import Transaction

SOURCES = "sources"


class Deleted(Record):
    """Just enough of each deleted activity to know it again, from any source."""

    activities: tuple[Activity, ...] = ()


class PossibleDuplicates(Record):
    pairs: tuple[tuple[str, str], ...] = ()


class _Accounts(Record):
    format_version: Literal[1, 2] = 1
    accounts: tuple[Arrival, ...] = Field(min_length=1)


DELETED = Document("athlete/deleted_activities.yaml", "deleted_activities", Deleted)
POSSIBLE_DUPLICATES = Document("athlete/possible_duplicates.yaml", "possible_duplicates", PossibleDuplicates)


def read_accounts(files: Transaction, activity_id: str) -> tuple[Arrival, ...]:
    path = _path(activity_id)
    content = files.read_bytes(path)
    if content is None:
        return ()
    try:
        stored = _Accounts.model_validate_json(content)
    except ValidationError as error:
        raise BrokenFileError(files.folder.root / path, f"line 1: {first_problem(error)}") from error
    if stored.format_version == 2:
        return stored.accounts
    return tuple(
        each.replace(measures=measures_with_codes(dict(each.measures), [each.origin.source]))
        for each in stored.accounts
    )


def write_accounts(files: Transaction, activity_id: str, accounts: Sequence[Arrival]) -> None:
    """As JSON: nobody edits these, and YAML would add a fifth to the time of an import."""
    if accounts:
        content = _Accounts(format_version=2, accounts=tuple(accounts)).model_dump_json(exclude_none=True)
        files.write_bytes(_path(activity_id), content.encode())
    else:
        files.delete(_path(activity_id))


def activity_id_of(source_record: str) -> str:
    return unquote(source_record.partition("/")[2].removesuffix(".json"))


def _path(activity_id: str) -> str:
    return f"{SOURCES}/{quote(activity_id, safe='')}.json"
