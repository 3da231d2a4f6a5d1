"""Apple Health's workouts as files, each joined to its route when that comes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from coach.records.base import UnreadableFileError
from coach.sources.activity_file import unpacked
from coach.sources.bundles.findings import Other, Problem, Remark
from coach.sources.bundles.walk import Entry, File
from coach.sources.draft import Draft
from coach.sources.exports.apple import HealthExport, Workout
from coach.sources.gpx import read_gpx
from coach.sources.session_file import session_file

NO_ROUTE = "Its route did not come with it. Send the whole export.zip for splits and best efforts."


def with_health_workouts(entries: Iterable[Entry]) -> Iterator[File | Problem | Remark | Other]:
    waiting: dict[str, tuple[HealthExport, Workout]] = {}
    for entry in entries:
        if isinstance(entry, HealthExport):
            yield from _problems(entry)
            for workout in entry.workouts:
                if workout.route and workout.route not in waiting:
                    waiting[workout.route] = entry, workout
                else:
                    yield _file(entry, workout, None)
        elif isinstance(entry, File) and (pair := waiting.pop(entry.name.rpartition("/")[2], None)):
            route = None
            with suppress(UnreadableFileError):
                route = read_gpx(unpacked(entry.content))[0]
            yield _file(*pair, route)
        else:
            yield entry
    for export, workout in waiting.values():
        file = _file(export, workout, None)
        yield from (file, Remark(file.name, NO_ROUTE))


def _file(export: HealthExport, workout: Workout, route: Draft | None) -> File:
    name = f"{export.name} (the workout of {workout.day})"
    return File(name, "json", session_file(export.with_samples(workout, route)), given=False)


def _problems(export: HealthExport) -> Iterator[Problem]:
    if export.unreadable:
        yield Problem(
            export.name, f"{export.unreadable:,} of its workouts have dates or totals that I cannot read."
        )
    if not export.is_whole:
        yield Problem(export.name, "It is cut short, so workouts may be missing. Export it again.")
    elif not export.workouts and not export.unreadable:
        yield Problem(export.name, "This Apple Health export holds no workouts.")
