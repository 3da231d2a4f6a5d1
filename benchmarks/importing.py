"""`coachline import` of the history into an empty folder, from process start to exit."""

from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.baseline import fitparse_baseline
from benchmarks.exports import EXPORTED_AT, Export, history
from benchmarks.figure import Figure, Setup, require
from benchmarks.processes import Run, coachline, environment

RUNS = 3
TIMES_FASTER = 30


def measure(setup: Setup) -> list[Figure]:
    export, run, baseline = history(setup), history_import(setup), fitparse_baseline(setup)
    ratio = baseline.seconds / run.seconds
    return [
        Figure(
            f"The whole import of {export.activities} {export.kind} activities",
            f"{run.seconds:.1f} s, {ratio:.0f} × faster",
            f"{baseline.text}, parsing only",
            f"{TIMES_FASTER} × faster",
            ratio >= TIMES_FASTER,
        )
    ]


@cache
def history_import(setup: Setup) -> Run:
    """The median run."""
    runs = [import_of(setup, history(setup)) for _ in range(RUNS)]
    return sorted(runs, key=lambda run: run.seconds)[RUNS // 2]


def import_of(setup: Setup, export: Export) -> Run:
    data = Path(mkdtemp(dir=setup.scratch))
    run = coachline(setup, environment(setup, data, EXPORTED_AT), "import", export.folder)
    stored = len(list(data.glob("athletes/me/activities/*/*.yaml")))
    require(stored == export.activities, f"{stored} of {export.activities} activities were stored")
    return run
