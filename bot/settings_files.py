"""The files that hold settings, read as people and their editors write them, and changed in place."""

import io
import os
import re
from pathlib import Path
from typing import Any

from coach.records.base import CoachError
from coach.records.encodings import edited_text
from coach.store.yaml_text import YamlError, dump_yaml, line_of, parse_yaml

Found = dict[str, tuple[Any, str]]
"""By name: the value, and where it was given."""


def plain_name(name: object) -> str:
    """`Model URL`, `model-url` and `COACHLINE_MODEL_URL` are all `model_url`."""
    return re.sub(r"[\s.-]+", "_", str(name).strip().lower()).removeprefix("coachline_")


def read_variables(path: Path) -> dict[str, str]:
    """A `.env` file's variables that have a value."""
    if not path.is_file():
        return {}
    from dotenv import dotenv_values
    from dotenv.parser import parse_stream

    text = _text_of(path)
    for entry in parse_stream(io.StringIO(text)):
        # The library would pass over such a line. The file may be another program's too, so only ours count.
        if entry.error and re.search(r"(?i)coachline_|_bot_token|_api_key|strava_", entry.original.string):
            line = text.count("\n", 0, text.index(entry.original.string.strip())) + 1
            raise CoachError(f"{path.absolute()} cannot be read (line {line}). Write it as NAME=value.")
    variables = dotenv_values(stream=io.StringIO(text))
    return {name.upper(): value for name, value in variables.items() if value and value.strip()}


def read_config(path: Path) -> Found:
    """A YAML file's values. Those in a block are named `block_name`."""
    text = _text_of(path)
    try:
        fields = parse_yaml(text) or {}
    except YamlError as error:
        raise CoachError(f"{path} cannot be read ({error}). Fix it and try again.") from None
    if not isinstance(fields, dict):
        raise CoachError(f"{path} should hold `name: value` lines, with a space after each colon.")
    fields.pop("_schema", None)
    _refuse_repeats(text, path)
    found: Found = {}
    for name, value in fields.items():
        block = {(name, key): item for key, item in value.items()} if isinstance(value, dict) else None
        for place, item in ({(name,): value} if block is None else block).items():
            item = item.strip() if isinstance(item, str) else item
            if item not in (None, ""):
                found[plain_name("_".join(map(str, place)))] = item, f"line {line_of(text, place)} of {path}"
    return found


def change_config(path: Path, changes: dict[str, str | None]) -> None:
    """Set or, with None, remove top-level values. Other lines and comments stay; only the owner may read."""
    text = _text_of(path)
    if text.lstrip().startswith("{"):
        text = dump_yaml(parse_yaml(text)).decode().removeprefix("{}\n")
    entries = re.split(r"(?m)^(?=\S)", text)
    kept = "".join(
        entry for entry in entries if plain_name(entry.partition(":")[0].strip("'\"")) not in changes
    )
    added = "".join(dump_yaml({name: value}).decode() for name, value in changes.items() if value is not None)
    changed = f"{kept.rstrip()}\n{added}".lstrip("\n")
    if not (changed or path.exists()):
        return
    path.parent.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    path.parent.mkdir(exist_ok=True, mode=0o700)
    draft = path.with_name(f".{path.name}")
    draft.unlink(missing_ok=True)
    draft.touch(0o600)
    with draft.open("w", encoding="utf-8") as file:
        file.write(changed)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _refuse_repeats(text: str, path: Path) -> None:
    """YAML would keep the last value in silence."""
    seen = set()
    for number, line in enumerate(text.splitlines(), start=1):
        if given := re.match(r"(\w[\w .-]*): +[^\s#]", line):
            if (name := plain_name(given[1])) in seen:
                raise CoachError(
                    f"{name} is set a second time (line {number} of {path}). Remove one of them."
                )
            seen.add(name)


def _text_of(path: Path) -> str:
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise CoachError(f"{path} cannot be read ({error.strerror}). Check who owns it.") from None
    text = edited_text(content)
    if text is None:
        raise CoachError(f"{path} is not text. Save it as UTF-8 and try again.")
    return re.sub(r"\r\n?", "\n", text)
