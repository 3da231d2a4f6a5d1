"""Typed YAML files: their schema header, their migrations and their bytes."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from pydantic import BaseModel, ValidationError

from coach.records.base import first_problem
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.store.yaml_text import YamlError, dump_yaml, line_of, parse_yaml

T = TypeVar("T", bound=BaseModel)
Migration = Callable[[dict[str, Any]], dict[str, Any]]

NOT_FIELDS = "line 1: it is empty, or not a list of `name: value` lines"

# Every kind of stored file, by schema type, for checks that walk a whole folder.
DECLARED: dict[str, "Document[Any]"] = {}


@dataclass(frozen=True)
class Document(Generic[T]):
    """One kind of stored file. A `*` in `path` makes it a family of files; pick one with `named`.

    `migrations[0]` takes the fields of format version 1 to version 2, and so on.
    A file with no header is read as version 1, unless `headless_is_current`: a person has just written it.
    `respell` gets a second try at fields that do not validate, for a file that people edit by hand.
    `keep_backup` copies a file before it is migrated. Turn it off where the copy would outlive a deletion.
    """

    path: str
    schema_type: str
    model: type[T]
    migrations: tuple[Migration, ...] = ()
    respell: Callable[[dict[str, Any]], dict[str, Any] | None] | None = None
    keep_backup: bool = True
    headless_is_current: bool = False

    def __post_init__(self) -> None:
        DECLARED.setdefault(self.schema_type, self)

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def named(self, name: str) -> Self:
        return self.at(self.path.replace("*", name))

    def at(self, path: str) -> Self:
        return replace(self, path=path)

    def encode(self, value: T) -> bytes:
        header = {"format_version": self.version, "schema_type": self.schema_type}
        fields = value.model_dump(mode="json")
        return dump_yaml({"_schema": header, **_without_unknowns(value, fields)})

    def decode(self, content: bytes, shown_as: Path) -> tuple[T, bool]:
        """The file's record, and whether it had to be migrated."""
        try:
            fields = parse_yaml(content)
        except YamlError as error:
            raise BrokenFileError(shown_as, str(error)) from error
        if not isinstance(fields, dict):
            raise BrokenFileError(shown_as, NOT_FIELDS)
        version = self._version_of(fields.pop("_schema", None), shown_as)
        if not fields and any(field.default is not None for field in self.model.model_fields.values()):
            raise BrokenFileError(shown_as, "line 1: it has nothing but its header, as if it was cut short")
        is_current = not version and self.headless_is_current
        for migrate in () if is_current else self.migrations[max(version - 1, 0) :]:
            fields = migrate(fields)
        try:
            return self._validated(fields), version < self.version
        except ValidationError as error:
            line = line_of(content, error.errors()[0]["loc"])
            raise BrokenFileError(shown_as, f"line {line}: {first_problem(error)}") from error

    def _validated(self, fields: dict[str, Any]) -> T:
        try:
            return self.model.model_validate(fields)
        except ValidationError:
            respelled = self.respell(fields) if self.respell else None
            if respelled is None:
                raise
            return self.model.model_validate(respelled)

    def _version_of(self, header: Any, shown_as: Path) -> int:
        if header is None:
            return 0
        version = header.get("format_version") if isinstance(header, dict) else None
        # A person may write it as `"2"`, `2.0` or `2.0.0`.
        whole = re.fullmatch(r"([0-9]{1,9})(?:\.[0-9]+)*", str(version))
        if whole is None:
            raise BrokenFileError(shown_as, "line 1: _schema needs a whole format_version")
        version = int(whole[1])
        if version > self.version:
            raise NewerFormatError(shown_as, version)
        if header.get("schema_type", self.schema_type) != self.schema_type:
            raise BrokenFileError(shown_as, f"line 1: its schema_type should be {self.schema_type}")
        return version


def _without_unknowns(value: Any, dumped: Any) -> Any:
    """Leave out the fields that are None by default, which would bury the rest."""
    if isinstance(value, BaseModel) and isinstance(dumped, dict):
        fields = type(value).model_fields
        return {
            name: _without_unknowns(getattr(value, name), item)
            for name, item in dumped.items()
            if item is not None or fields[name].default is not None
        }
    if isinstance(value, tuple | list) and isinstance(dumped, list):
        return [_without_unknowns(*pair) for pair in zip(value, dumped, strict=True)]
    return dumped
