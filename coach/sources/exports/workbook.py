"""The sheets of an xlsx workbook, with each cell as text."""

import datetime as dt
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

from coach.records.base import UnreadableFileError
from coach.sources.exports.listing import MAX_ROWS, TooManyRowsError
from coach.sources.exports.table import MAX_COLUMNS, Line, Sheet

MAX_WORKBOOK_MB = 30
MAX_PARTS = 1000
MAX_SHEETS = 200
# openpyxl streams the sheets and their strings, and holds every other part whole.
MAX_TAGS, MAX_HELD_TAGS = 1_500_000, 150_000
STREAMED = ("xl/worksheets/sheet", "xl/sharedStrings", "xl/calcChain")
MAX_ROW_BYTES = 500_000
PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
MAX_CELLS = 3_000_000
NO_VALUE = "#formula"
TOO_LARGE = (
    "This workbook is larger than I can take. Save the sheet with your sessions as CSV, and send that."
)
_END_OF_ITEM = re.compile(rb"</(\w{1,9}:)?(row|si)>")
_UNCOMPUTED = re.compile(rb"</f>(<v ?/>|<v></v>|</c>)")


def workbook_sheets(content: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    try:
        uncomputed = _check_parts(content)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            formulas = (
                load_workbook(io.BytesIO(content), read_only=True, keep_links=False) if uncomputed else None
            )
            room = iter(range(MAX_CELLS))
            sheets = [
                Sheet(list(_lines(sheet, formulas and formulas[sheet.title], room)), sheet.title)
                for sheet in book.worksheets
            ]
    except UnreadableFileError:
        raise
    except Exception as error:
        # openpyxl has no error of its own for a damaged file.
        raise UnreadableFileError("This workbook is damaged. Save it again, as xlsx or CSV.") from error
    if sum(len(sheet.lines) for sheet in sheets) > MAX_ROWS + 1:
        raise TooManyRowsError
    return sheets


def _check_parts(content: bytes) -> bool:
    """Refuses a workbook past the limits. Returns whether it has formulas that were saved with no value."""
    size = tags = held = sheets = 0
    uncomputed = False
    for xml, is_streamed in _parts(content):
        size += len(xml)
        tags += xml.count(b"<")
        held += 0 if is_streamed else xml.count(b"<")
        sheets += xml.count(b"sheetId=")
        if size > MAX_WORKBOOK_MB << 20 or tags > MAX_TAGS or held > MAX_HELD_TAGS or sheets > MAX_SHEETS:
            raise UnreadableFileError(TOO_LARGE)
        uncomputed = uncomputed or bool(_UNCOMPUTED.search(xml))
    return uncomputed


def _parts(content: bytes) -> Iterator[tuple[bytes, bool]]:
    """Each but the pictures, with whether it can be read a row or a string at a time."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for count, part in enumerate(archive.infolist()):
            if count > MAX_PARTS or part.compress_type > zipfile.ZIP_DEFLATED:
                raise UnreadableFileError(TOO_LARGE)
            with archive.open(part) as stream:
                if not (head := stream.read(4)).startswith(PICTURES):
                    xml = head + stream.read(MAX_WORKBOOK_MB << 20)
                    items = islice(_END_OF_ITEM.finditer(xml), MAX_TAGS)
                    ends = [0, *(end.start() for end in items), len(xml)]
                    in_rows = all(after - before < MAX_ROW_BYTES for before, after in pairwise(ends))
                    yield xml, part.filename.startswith(STREAMED) and in_rows


def _lines(sheet: Any, with_formulas: Any, room: Iterator[int]) -> Iterator[Line]:
    # The size that a sheet states is often wrong.
    for each in filter(None, (sheet, with_formulas)):
        each.reset_dimensions()
    formulas = with_formulas.iter_rows() if with_formulas else iter(())
    for number, row in enumerate(sheet.iter_rows(), 1):
        if any(next(room, None) is None for _ in range(len(row) + 1)):
            raise UnreadableFileError(TOO_LARGE)
        cells = [_text(cell) for cell in row[:MAX_COLUMNS]]
        for place, written in enumerate(next(formulas, ())[:MAX_COLUMNS]):
            if written.data_type == "f" and row[place].value is None and row[place].data_type == "n":
                cells[place] = NO_VALUE
        if any(cells):
            yield f"sheet {sheet.title[:31]}, row {number}", cells


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, dt.datetime) and value.year > 1904:
        return f"{value + dt.timedelta(seconds=0.5):%F %T}".removesuffix(" 00:00:00")
    if isinstance(value, dt.datetime):
        # A time of over 24 hours, in a format for times of day.
        value -= dt.datetime(1904, 1, 1) if value.year == 1904 else dt.datetime(1899, 12, 31)  # noqa: DTZ001
    if isinstance(value, dt.time):
        value = dt.datetime.combine(dt.date.min, value) - dt.datetime.combine(dt.date.min, dt.time())
    if isinstance(value, dt.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        # 23:10 typed for minutes and seconds is stored as hours and minutes, so it is passed on as it shows.
        shown = f"{minutes // 60}:{minutes % 60:02}"
        return f"{shown}:{seconds:02}" if seconds or "s" in cell.number_format.lower() else shown
    if isinstance(value, float):
        text = f"{value:.10g}"
        # With three decimals it could be taken for thousands.
        return f"{text}0" if re.search(r"\.\d{3}$", text) else text
    return "" if value is None else str(value).strip()
