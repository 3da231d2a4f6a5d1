"""Reads any list of sessions: a service's export or a log kept by hand, as CSV, xlsx or JSON."""

import re
from collections.abc import Iterator

from coach.records.base import NotAnActivityError, UnreadableFileError
from coach.records.encodings import SPREADSHEET_ENCODINGS, decode_text
from coach.sources.exports import garmin_account
from coach.sources.exports.columns import TIMES, columns_of, has_word
from coach.sources.exports.dates import is_date
from coach.sources.exports.entries import Entries, Heading
from coach.sources.exports.header import (
    FIGURES,
    LINES_BEFORE_HEADER,
    Header,
    layout_under,
    possible_headers,
    seems_a_list,
    side_by_side,
)
from coach.sources.exports.identity import with_distinct_ids
from coach.sources.exports.layouts import Layout
from coach.sources.exports.listing import Listing, Locale, UnclearError, shown
from coach.sources.exports.sessions import Sessions
from coach.sources.exports.table import (
    MAX_COLUMNS,
    SEPARATORS,
    Line,
    Sheet,
    csv_sheet,
    first_lines,
    json_sheet,
    loaded_json,
)
from coach.sources.exports.workbook import workbook_sheets

HEAD_CHARACTERS = 200_000
MAX_TABLES = 400
# As many as it takes to know a header in the midst of the rows.
HEADER_CELLS = 8
NEEDED = "I need dates, and times or distances, under names such as Date, Sport, Distance (km) and Time."


def read_listing(content: bytes, locale: Locale, *, given: bool = True) -> Listing:
    """A table that is not `given`, but found among other files, needs sports, or times and distances."""
    if content.startswith(b"PK"):
        return _read_sheets(workbook_sheets(content), locale, given=given)
    text = (decode_text(content, SPREADSHEET_ENCODINGS) or "").replace("\0", "")
    if not re.match(r"\s*(\[\s*)?\{", text):
        return _read_sheets([_csv_sheet(text)], locale, given=given)
    if garmin_account.MARK in text[:100]:
        return garmin_account.read_summaries(loaded_json(text))
    return _read_sheets([json_sheet(loaded_json(text))], locale, given=given)


def _csv_sheet(text: str) -> Sheet:
    """With the separator that gives the best header. Text that is no list is not read to its end."""
    heads = {mark: first_lines(text[:HEAD_CHARACTERS], mark, 2 * LINES_BEFORE_HEADER) for mark in SEPARATORS}

    def fit(mark: str) -> tuple[int, int]:
        dated = sum(any(map(is_date, cells[:MAX_COLUMNS])) for _, cells in heads[mark] if len(cells) > 1)
        return max((header.score for header in possible_headers(heads[mark])), default=0), dated

    best = max(SEPARATORS, key=fit)
    head = Sheet(heads[best])
    return csv_sheet(text, best) if _table_in(side_by_side(head)[0].lines) else head


def _read_sheets(sheets: list[Sheet], locale: Locale, *, given: bool) -> Listing:
    """Sheets with the same columns are read as one, so that each settles what the others leave open."""
    sheets = [sheet for sheet in sheets if sheet.lines]
    wanted = [sheet for sheet in sheets if _may_be_a_log(sheet.name)] or sheets
    tables: dict[object, Entries] = {}
    read, refusals = [], []
    for sheet in (strip for whole in wanted for strip in side_by_side(whole)):
        try:
            for header, layout, lines, heading in _tables(sheet):
                if not given and not layout.export:
                    _check_unasked(header, layout)
                entries = tables.setdefault(layout.columns, Entries(layout, problems=list(sheet.problems)))
                entries.add(header.cells, lines, heading, is_text=not sheet.name)
                read.append(sheet.name)
        except UnreadableFileError as error:
            if len(sheets) == 1:
                raise
            refusals.append(f"sheet {sheet.name}: {str(error).removesuffix('.')}")
    if not tables and not refusals:
        start = shown(", ".join(sheets[0].lines[0][1][:10]) if sheets else "")
        seem_lists = any(seems_a_list(sheet.lines) for sheet in sheets)
        refusal = UnreadableFileError if seem_lists else NotAnActivityError
        raise refusal(f"I found no sessions in this file, which begins {start}. {NEEDED}")
    try:
        listings = [Sessions(entries, locale).listing() for entries in tables.values()]
    except UnclearError as unclear:
        return Listing([], [], [], [unclear.question])
    others = [shown(sheet.name) for sheet in sheets if sheet.name not in read]
    return Listing(
        with_distinct_ids([row for listing in listings for row in listing.rows], locale.logs),
        [*refusals, *(problem for listing in listings for problem in listing.problems)],
        [remark for listing in listings for remark in listing.remarks]
        + ([f"Sheets not read: {', '.join(others[:10])}."] if others else []),
        list({question.topic: question for listing in listings for question in listing.questions}.values()),
    )


def _check_unasked(header: Header, layout: Layout) -> None:
    """Exports also list goals, club events and nights, with dates and even sports."""
    if not layout.of(*FIGURES) and any(has_word(name, "planned", "other") for name in header.cells):
        raise NotAnActivityError(NEEDED)
    if not ((layout.of("sport") and layout.of(*FIGURES)) or (layout.of("distance") and layout.of(*TIMES))):
        raise UnreadableFileError(
            "I cannot tell whether it lists your sessions. If it does, send it by itself."
        )


def _may_be_a_log(sheet_name: str) -> bool:
    """Not "Plan", "Shoes" or "Weekly totals", but "Week 3" and "Weekly log"."""
    name = re.sub(r"(week|wk|woche|month|year)\w* ?(\d+|log)", "", sheet_name.lower())
    return not has_word(name, "planned", "other") or has_word(name, "actual")


def _table_in(lines: list[Line]) -> tuple[Header, Layout] | None:
    headers = sorted(possible_headers(lines), key=lambda header: not header.score)
    return next(((header, layout) for header in headers if (layout := layout_under(header, lines))), None)


def _tables(sheet: Sheet) -> Iterator[tuple[Header, Layout, list[Line], Heading]]:
    """Each table of a sheet. One ends where a different header begins."""
    heading, lines = Heading().under(sheet.name), sheet.lines
    for _ in range(MAX_TABLES):
        if not (found := _table_in(lines)):
            return
        header, layout = found
        for _, cells in lines[: header.first]:
            # Figures above a header are a summary, whose words are not about the rows.
            heading = heading.under(" ".join(cells)) if sum(map(bool, cells)) <= 2 else heading
        own = [cells for _, cells in lines[header.first : header.end]]
        rows = [line for line in lines[header.end :] if line[1] not in own]
        headers = (at for at, (_, cells) in enumerate(rows) if layout.source == "table" and _is_header(cells))
        end = next(headers, len(rows))
        yield header, layout, rows[:end], heading
        lines = rows[end:]
        if lines and layout.export != "Polar" and not _table_in(lines) and seems_a_list(lines):
            raise UnreadableFileError(
                f"The columns change at {lines[0][0]}, and I cannot read those below. {NEEDED}"
            )
    raise UnreadableFileError(f"It holds more than {MAX_TABLES} tables. Put the sessions under one header.")


def _is_header(cells: list[str]) -> bool:
    if re.search(r"\d", "".join(cells)) or len(cells) > MAX_COLUMNS:
        return False
    fields = {c.field for c in columns_of([*filter(None, cells)][:HEADER_CELLS]) if not c.group}
    others = fields & {"sport", "distance", "duration", "avg_hr"}
    return bool(dating := fields & {"date", "day", "time"}) and len(dating | others) >= 2
