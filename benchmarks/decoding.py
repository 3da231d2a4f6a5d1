"""Decoding the history's FIT files, on one core."""

import gzip
import time
from statistics import median

from benchmarks.baseline import fitparse_baseline
from benchmarks.exports import history
from benchmarks.figure import Figure, Setup, require
from coach.sources.fit.activity import read_fit

RUNS = 3
TIMES_FASTER = 100


def measure(setup: Setup) -> list[Figure]:
    export = history(setup)
    contents = [gzip.decompress(path.read_bytes()) for path in export.files]
    seconds, baseline = median(_decode(contents) for _ in range(RUNS)), fitparse_baseline(setup)
    ratio = baseline.seconds / seconds
    return [
        Figure(
            f"Decoding {len(contents)} {export.kind} FIT files",
            f"{seconds:.2f} s, {ratio:.0f} × faster",
            baseline.text,
            f"{TIMES_FASTER} × faster",
            ratio >= TIMES_FASTER,
        )
    ]


def _decode(contents: list[bytes]) -> float:
    started = time.perf_counter()
    for content in contents:
        require(read_fit(content), "a FIT file gave no activity")
    return time.perf_counter() - started
