"""The goals and workout templates that ship with the coach, as YAML files. Each is read when first needed."""

from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).parent


def names_in(shelf: str) -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in (_FOLDER / shelf).iterdir() if file.suffix == ".yaml"))


def read(shelf: str, name: str) -> Any:
    return yaml.load((_FOLDER / shelf / f"{name}.yaml").read_bytes(), Loader=yaml.CSafeLoader)
