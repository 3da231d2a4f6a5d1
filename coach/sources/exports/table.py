"""Text to rows of cells, however a spreadsheet or a script saved them."""

import csv
import io
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from coach.records.base import NotAnActivityError, UnreadableFileError
from coach.sources.exports.listing import MAX_ROWS, TooManyRowsError

SEPARATORS = ",;\t|"
MAX_COLUMNS = 200
# Counted before parsing. A note spans lines, and a spreadsheet may leave blank ones.
MAX_LINES = 10 * MAX_ROWS
MAX_VALUES, MAX_CONTAINERS = MAX_COLUMNS * MAX_ROWS, 20 * MAX_ROWS
MISSING = frozenset(
    {"", "-", "--", "–", "—", "--:--", "--:--:--", "n/a", "#n/a", "na", "nan", "null", "none"}
)

Cells = list[str]
Line = tuple[str, Cells]
"""A row that is not empty, with its label, such as `line 7`."""


@dataclass(frozen=True)
class Sheet:
    lines: list[Line]
    name: str = ""
    problems: list[str] = field(default_factory=list)


def is_given(cell: str) -> bool:
    return cell.lower() not in MISSING


def first_lines(text: str, separator: str, count: int) -> list[Line]:
    return list(islice(_lines(text, separator, []), count))


def csv_sheet(text: str, separator: str) -> Sheet:
    if max(map(text.count, "\r\n")) > MAX_LINES or text.count(separator) > MAX_VALUES:
        raise TooManyRowsError
    problems: list[str] = []
    lines = list(islice(_lines(text, separator, problems), MAX_ROWS + 2))
    if len(lines) > MAX_ROWS + 1:
        raise TooManyRowsError
    return Sheet(lines, problems=problems)


def loaded_json(text: str | bytes) -> Any:
    commas, *brackets = (
        text.count(mark) if isinstance(text, str) else text.count(mark.encode()) for mark in ",{["
    )
    if commas > MAX_VALUES or sum(brackets) > MAX_CONTAINERS:
        raise TooManyRowsError
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UnreadableFileError("This JSON file is damaged or cut short. Download it again.") from error


def json_sheet(document: Any) -> Sheet:
    """A list of objects as a table, with their keys for its header. The list may be inside an object."""
    if isinstance(document, dict):
        inner = next((value for value in document.values() if isinstance(value, list)), [])
        document = [document] if "start_date" in document else inner
    items = [item for item in document if isinstance(item, dict)]
    if len(items) > MAX_ROWS:
        raise TooManyRowsError
    if not items:
        raise NotAnActivityError("This JSON file holds no list of activities.")
    keys = list(dict.fromkeys(key for item in items for key in item))[:MAX_COLUMNS]
    rows = [(f"item {n}", [_json_cell(item.get(key)) for key in keys]) for n, item in enumerate(items, 1)]
    return Sheet([("the keys", list(map(_json_cell, keys))), *rows])


def _json_cell(value: Any) -> str:
    text = "" if isinstance(value, dict | list | None) else str(value)
    return text.encode(errors="replace").decode().strip()


def _lines(text: str, separator: str, problems: list[str]) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    while True:
        label = f"line {reader.line_num + 1}"
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error:
            problems.append(f"{label}: a cell is too long, or its quote is never closed")
        else:
            if any(cells):
                yield label, cells
