"""What can be done with a broken file: keep it out of the way, and read the entries that are whole."""

import re
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic

from pydantic import ValidationError

from coach.store import journal
from coach.store.document import Document, T
from coach.store.folder import Folder, file_lock
from coach.store.transaction import Transaction
from coach.store.yaml_text import YamlError, parse_yaml

SET_ASIDE = "set_aside"


@dataclass(frozen=True)
class Salvaged(Generic[T]):
    record: T
    lost: tuple[str, ...]
    """The text of each entry that could not be read."""


def set_aside(files: Transaction, path: str) -> None:
    """Move a file under `set_aside/`, beside any earlier copy."""
    content = files.read_bytes(path)
    if content is not None:
        places = (f"{SET_ASIDE}/{path}.{number}" for number in count(1))
        files.write_bytes(next(place for place in places if files.read_bytes(place) is None), content)
        files.delete(path)


def set_journal_aside(folder: Folder) -> None:
    """This takes the bare lock, since `Folder.locked` would try to finish the journal."""
    with file_lock(folder.lock_path):
        places = (folder.root / SET_ASIDE / f"journal.{number}" for number in count(1))
        place = next(place for place in places if not place.exists())
        place.parent.mkdir(exist_ok=True)
        (folder.root / journal.JOURNAL).rename(place)


def blocks_of(content: bytes) -> dict[str, str]:
    """Each top-level name with all its lines, found without parsing, so one bad line costs one block."""
    text = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    blocks = re.split(r"(?m)^(?=\w+:)", text)
    return {block.partition(":")[0]: block for block in blocks if re.match(r"\w+:", block)}


def value_of(block: str) -> Any:
    """None when the block is not YAML."""
    try:
        parsed = parse_yaml(block)
    except YamlError:
        return None
    return next(iter(parsed.values())) if isinstance(parsed, dict) else None


def salvage(document: Document[T], content: bytes) -> Salvaged[T] | None:
    """The fields and list entries that are still valid; None for a kind of file that is all or nothing."""
    if not _is_valid(document, {}):
        return None
    fields: dict[str, Any] = {}
    lost: list[str] = []
    for name, block in blocks_of(content).items():
        if name == "_schema":
            continue
        if _is_valid(document, {name: (value := value_of(block))}):
            fields[name] = value
            continue
        for entry in _entries_of(block):
            items = value_of(f"{name}:\n{entry}")
            if isinstance(items, list) and _is_valid(document, {name: items}):
                fields[name] = [*fields.get(name, []), *items]
            else:
                lost.append(entry)
    return (
        Salvaged(document.model.model_validate(fields), tuple(lost)) if _is_valid(document, fields) else None
    )


def _entries_of(block: str) -> list[str]:
    first = re.search(r"(?m)^ *- ", block)
    return re.split(f"(?m)^(?={first[0]})", block)[1:] if first else [block]


def _is_valid(document: Document[T], fields: dict[str, Any]) -> bool:
    try:
        document.model.model_validate(fields)
    except ValidationError:
        return False
    return True
