"""Text to a header and rows, however a spreadsheet saved them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from coach.sources.exports.listing import MAX_ROWS, TooManyRowsError

SEPARATORS = ",;\t|"
LINES_BEFORE_HEADER = 20
FEWEST_COLUMNS, MAX_COLUMNS = 4, 200
# Counted before parsing. A note spans lines, and a spreadsheet may leave blank ones.
MAX_LINES = 10 * MAX_ROWS
SAMPLE_ROWS = 20
MISSING = frozenset({"", "-", "--", "--:--", "--:--:--", "n/a", "#n/a", "na", "nan", "null", "none"})

Cells = list[str]
Columns = dict[str, list[int]]
"""The places of the columns that hold each field."""


@dataclass(frozen=True)
class Header:
    """A row that may be the header, with a few of the rows under it."""

    cells: Cells
    sample: list[Cells]
    separator: str
    line: int


@dataclass(frozen=True)
class Table:
    rows: list[tuple[str, Cells]]
    """Each with its label, such as `line 7`."""
    problems: list[str]

    def column(self, *places: int) -> list[str]:
        return [cells[place] for _, cells in self.rows for place in places if is_given(cells[place])]


def is_given(cell: str) -> bool:
    return cell.lower() not in MISSING


def possible_headers(text: str) -> Iterator[Header]:
    for separator in SEPARATORS:
        rows = list(islice(_rows(text, separator, []), LINES_BEFORE_HEADER + SAMPLE_ROWS))
        for place, (line, cells) in enumerate(rows[:LINES_BEFORE_HEADER]):
            if sum(map(bool, cells)) >= FEWEST_COLUMNS and not any(cells[MAX_COLUMNS:]):
                names = [re.sub(r"<[^<>]*>|\.\d$", "", cell) for cell in cells[:MAX_COLUMNS]]
                sample = [row for _, row in rows[place + 1 :] if len(row) == len(cells)]
                yield Header(names, sample, separator, line)


def table_under(header: Header, text: str) -> Table:
    if max(map(text.count, "\r\n")) > MAX_LINES or text.count(header.separator) > MAX_ROWS * MAX_COLUMNS:
        raise TooManyRowsError
    problems: list[str] = []
    under = (row for row in _rows(text, header.separator, problems) if row[0] > header.line)
    found = list(islice(under, MAX_ROWS + 1))
    if len(found) > MAX_ROWS:
        raise TooManyRowsError
    width = len(header.cells)
    widths = Counter(len(cells) for _, cells in found)
    # Some programs drop every row's empty last cells; only where they do not is a short row damaged.
    short_is_damage = widths[width] >= 0.9 * (len(found) - 1) and widths[width] > 0
    rows = []
    for line, cells in found:
        if cells[:2] == header.cells[:2]:
            continue
        if any(cells[width:]) or (len(cells) < width and short_is_damage):
            problems.append(f"line {line}: it has {len(cells)} cells where the header has {width}")
        else:
            rows.append((f"line {line}", cells + [""] * (width - len(cells))))
    return Table(rows, problems)


def _rows(text: str, separator: str, problems: list[str]) -> Iterator[tuple[int, Cells]]:
    """The rows that are not empty, each with the line it starts on."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    while True:
        line = reader.line_num + 1
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error:
            problems.append(f"line {line}: a cell is too long, or its quote is never closed")
        else:
            if any(cells):
                yield line, cells
