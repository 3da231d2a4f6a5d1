"""Importing ten times the history: time must grow in proportion, and memory hardly at all."""

from benchmarks.exports import history, repeated
from benchmarks.figure import Figure, Setup
from benchmarks.importing import history_import, import_of

COPIES = 10
MOST_TIMES_LONGER = 11
MOST_MB = 400


def measure(setup: Setup) -> list[Figure]:
    export = repeated(history(setup), COPIES, setup.scratch / "repeated")
    once, many = history_import(setup), import_of(setup, export)
    ratio = many.seconds / once.seconds
    return [
        Figure(
            f"Importing {COPIES} times that history ({export.activities:,} activities)",
            f"{many.seconds:.1f} s, {ratio:.1f} × the time",
            f"once: {once.seconds:.1f} s",
            f"at most {MOST_TIMES_LONGER} ×",
            ratio <= MOST_TIMES_LONGER,
        ),
        Figure(
            "Its peak memory, workers included",
            f"{many.peak_mb:.0f} MB",
            f"once: {once.peak_mb:.0f} MB",
            f"under {MOST_MB} MB",
            many.peak_mb < MOST_MB,
        ),
    ]
