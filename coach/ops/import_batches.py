"""Reads the files of an import into batches, each short enough to commit without holding anyone up."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from coach.records.profile import Profile
from coach.sources.bundles.findings import Finding, Found
from coach.sources.exports.listing import Locale

Progress = Callable[[int, int], None]
"""Takes the number of files read, and the number found so far."""
Paths = list[tuple[str, Path]]
"""Each with the name to show for it."""

SMALLEST_BATCH = 100
LARGEST_BATCH = 500
# Each commit also rewrites the index, so batches grow with the import to keep its cost linear.
BATCH_SHARE = 0.25
BATCH_BYTES = 24 * 1024 * 1024
FEWEST_FILES_FOR_PROGRESS = 10
PROGRESS_EVERY_S = 1


@dataclass
class Batch:
    findings: list[Finding] = field(default_factory=list)
    last: bool = False


def read_batches(paths: Paths, profile: Profile, progress: Progress) -> Iterator[Batch]:
    """Reads and decodes, holding no lock. There is always a last batch, even an empty one."""
    from coach.sources.bundles.reading import read_paths

    batch, sessions, size, earlier = Batch(), 0, 0, 0
    for finding in read_paths(paths, Locale(profile.zone, profile.units), _now_and_then(progress)):
        if isinstance(finding, Found):
            most = min(max(SMALLEST_BATCH, earlier * BATCH_SHARE), LARGEST_BATCH)
            if size >= BATCH_BYTES or sessions >= most:
                yield batch
                batch, sessions, size, earlier = Batch(), 0, 0, earlier + sessions
            sessions += 1
            size += len(finding.leg.original.content) if finding.leg else 0
        batch.findings.append(finding)
    batch.last = True
    yield batch


def _now_and_then(progress: Progress) -> Progress:
    next_at = 0.0

    def show(done: int, total: int) -> None:
        nonlocal next_at
        if total >= FEWEST_FILES_FOR_PROGRESS and (done == total or time.monotonic() >= next_at):
            progress(done, total)
            next_at = time.monotonic() + PROGRESS_EVERY_S

    return show
