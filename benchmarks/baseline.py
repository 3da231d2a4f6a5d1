"""How long fitparse takes to parse the history, and nothing more."""

import gzip
import time
from dataclasses import dataclass
from functools import cache

from fitparse import FitFile

from benchmarks.exports import history
from benchmarks.figure import Setup
from coach.sources.fit.scan import scan_fit

EVERY_NTH_FILE = 20


@dataclass(frozen=True)
class Baseline:
    seconds: float
    text: str


@cache
def fitparse_baseline(setup: Setup) -> Baseline:
    """Checksums are off, since Coachline does not verify them either."""
    contents = [gzip.decompress(path.read_bytes()) for path in history(setup).files]
    chosen = contents if setup.whole_baseline else contents[EVERY_NTH_FILE // 2 :: EVERY_NTH_FILE]
    started = time.perf_counter()
    for content in chosen:
        FitFile(content, check_crc=False).parse()
    taken_s = time.perf_counter() - started
    if setup.whole_baseline:
        return Baseline(taken_s, f"fitparse {taken_s:.0f} s")
    seconds = taken_s * _records_in(contents) / _records_in(chosen)
    scaling = f"{taken_s:.1f} s for every {EVERY_NTH_FILE}th file, scaled by records"
    return Baseline(seconds, f"fitparse {seconds:.0f} s ({scaling})")


def _records_in(contents: list[bytes]) -> int:
    return sum(scan_fit(content).messages for content in contents)
