"""Everything in the files handed over, with each row of a list joined to its file."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from coach.records.base import NotAnActivityError, UnreadableFileError
from coach.sources import session_file
from coach.sources.activity_file import unpacked
from coach.sources.bundles.decoding import Decoded, Decoder
from coach.sources.bundles.findings import Finding, Found, Leg, Other, Problem, Readings, Remark, Unclear
from coach.sources.bundles.health_workouts import with_health_workouts
from coach.sources.bundles.walk import ACTIVITY_SUFFIXES, File, Walk
from coach.sources.exports.columns import has_word
from coach.sources.exports.garmin_account import read_wellness
from coach.sources.exports.listing import Locale, Row
from coach.sources.exports.reader import read_listing
from coach.training.duplicates import UNMISTAKABLE_SPORTS

Progress = Callable[[int, int], None]
"""Takes the number of files read, and the number found so far."""

NO_FILE = "No recording came with it, so it has totals only: no chart, time in zones or best efforts."


def read_paths(paths: list[tuple[str, Path]], locale: Locale, progress: Progress) -> Iterator[Finding]:
    """Everything found in the files. `paths` each come with the name to show for them."""
    walk, rows = Walk(paths), _WaitingRows()
    for done, findings in enumerate(_by_file(walk, rows, locale), 1):
        yield from findings
        progress(done, max(done, walk.total))
    yield from rows.without_files()


def _by_file(walk: Walk, rows: "_WaitingRows", locale: Locale) -> Iterator[Iterable[Finding]]:
    with closing(Decoder()) as decoder:
        for seen, entry in enumerate(with_health_workouts(walk)):
            if not isinstance(entry, File):
                yield [entry]
            elif entry.kind == "wellness":
                yield [_readings(entry)]
            elif (
                entry.kind in ("text", "workbook")
                and (findings := _list_findings(entry, rows, locale)) is not None
            ):
                yield findings
            else:
                # Apple's workouts are quick to read, and workers would double the memory.
                files_left = 0 if entry.content.startswith(session_file.MARK) else walk.total - seen
                yield from map(rows.join, decoder.add(entry, files_left=files_left))
        yield from map(rows.join, decoder.drain())


def _readings(file: File) -> Finding:
    try:
        return Readings(read_wellness(unpacked(file.content)))
    except UnreadableFileError as error:
        return Problem(file.name, str(error))


def _list_findings(file: File, rows: "_WaitingRows", locale: Locale) -> list[Finding] | None:
    """None for text that is no list but is named as an activity file, for that reader to judge."""
    expected = file.given or file.name.lower().endswith("/activities.csv")
    try:
        listing = read_listing(unpacked(file.content), locale, given=file.given)
    except UnreadableFileError as error:
        if isinstance(error, NotAnActivityError) and file.name.lower().endswith(ACTIVITY_SUFFIXES):
            return None
        something_else = isinstance(error, NotAnActivityError) and not expected
        return [Other() if something_else else Problem(file.name, str(error))]
    if (
        not expected
        and (listing.rows or listing.questions)
        and has_word(posixpath.basename(file.name), "planned")
    ):
        return [Problem(file.name, "By its name it is a plan. If you did these sessions, send it by itself.")]
    if not (listing.rows or listing.problems or listing.questions):
        if not expected:
            return [Other()]
        return [Problem(file.name, " ".join(["This list has a header but no activities.", *listing.remarks]))]
    for row in listing.rows:
        rows.add(file.name, row)
    problems = [Problem(file.name, f"{reason}.") for reason in listing.problems]
    questions = [Unclear(file.name, question, file.content) for question in listing.questions]
    return [*problems, *questions, *(Remark(file.name, text) for text in listing.remarks)]


class _WaitingRows:
    def __init__(self) -> None:
        self._by_file: dict[str, list[Found]] = defaultdict(list)

    def add(self, list_name: str, row: Row) -> None:
        path = posixpath.join(posixpath.dirname(list_name), row.file_name) if row.file_name else ""
        self._by_file[_file_key(path)].append(Found(list_name, row=row))

    def join(self, decoded: Decoded) -> list[Finding]:
        name, findings = decoded
        legs = {
            place: item.leg for place, item in enumerate(findings) if isinstance(item, Found) and item.leg
        }
        # A row whose file is unreadable goes on waiting, and is taken by itself in the end.
        for waiting in self._by_file.pop(_file_key(name), []) if legs else []:
            row = waiting.row
            if row and legs:
                _, nearest = min((_gap_s(leg, row), place) for place, leg in legs.items())
                findings[nearest] = _joined(name, legs.pop(nearest), row)
            else:
                findings.append(waiting)
        return findings

    def without_files(self) -> Iterator[Finding]:
        for waiting in self._by_file.values():
            for found in waiting:
                yield found
                if found.row and found.row.file_name is not None:
                    label = f"{found.row.measures.name or 'Activity'} ({found.row.measures.start:%Y-%m-%d})"
                    yield Remark(label, NO_FILE)


def _joined(name: str, leg: Leg, row: Row) -> Found:
    """The athlete edits the row, so its name stands alone; its sport does too, if I know the word."""
    measures = leg.measures.replace(name=None) if row.measures.name else leg.measures
    if measures.start is None:
        measures = measures.replace(start=row.measures.start)
    if row.sport_is_a_guess and measures.sport in UNMISTAKABLE_SPORTS:
        row = replace(row, measures=row.measures.replace(sport=measures.sport))
    return Found(name, replace(leg, measures=measures), row)


def _gap_s(leg: Leg, row: Row) -> float:
    starts = leg.measures.start, row.measures.start
    return abs((starts[0] - starts[1]).total_seconds()) if starts[0] and starts[1] else 0


def _file_key(path: str) -> str:
    """People unpack the `.gz` files of an export, and Windows turns its slashes."""
    return posixpath.normpath(path.replace("\\", "/")).lower().removesuffix(".gz")
