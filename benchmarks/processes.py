"""Runs `coachline` as a process of its own, and measures its time and memory."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryFile

import psutil

from benchmarks.figure import Setup, require

COACHLINE = (sys.executable, "-m", "bot")
PROJECT = Path(__file__).resolve().parents[1]
LONGEST_RUN_S = 300
MEMORY_EVERY_S = 0.05
LOOKS_PER_FAMILY_SEARCH = 10
MEMORY_LIMIT_MB = 2000
BYTES_PER_MB = 1_000_000


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_mb: float
    out: str
    err: str


class MemoryWatch:
    """The peak of the resident memory of a process and all its children, added up.

    Past MEMORY_LIMIT_MB the process is killed, so that a leak fails the benchmark and not the machine.
    """

    def __init__(self, pid: int) -> None:
        self.peak_mb = 0.0
        self._process = psutil.Process(pid)
        self._ended = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> "MemoryWatch":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        self._thread.join()

    def _watch(self) -> None:
        family, looks = [self._process], 0
        while not self._ended.wait(MEMORY_EVERY_S):
            looks += 1
            with suppress(psutil.Error):
                # Finding children reads every process, which would disturb the timing if done each time.
                if looks % LOOKS_PER_FAMILY_SEARCH == 0:
                    family = [self._process, *self._process.children(recursive=True)]
                resident = sum(member.memory_info().rss for member in family)
                self.peak_mb = max(self.peak_mb, resident / BYTES_PER_MB)
                if self.peak_mb > MEMORY_LIMIT_MB:
                    self._process.kill()


def environment(setup: Setup, data: Path, now: datetime) -> dict[str, str]:
    """None of the developer's settings, keys or proxies, and bytecode cached as an installation has it."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("COACHLINE_", "STRAVA_", "PYTHONDONTWRITEBYTECODE"))
        and not name.upper().endswith(("_API_KEY", "_BOT_TOKEN", "_PROXY"))
    }
    return kept | {
        "COACHLINE_DATA": str(data),
        "COACHLINE_NOW": now.isoformat(),
        "PYTHONPATH": str(PROJECT),
        "MPLCONFIGDIR": str(setup.scratch / "matplotlib"),
    }


def coachline(setup: Setup, variables: Mapping[str, str], *arguments: str | Path) -> Run:
    return timed(setup, variables, *COACHLINE, *arguments)


def timed(setup: Setup, variables: Mapping[str, str], *command: str | Path) -> Run:
    """From start to exit. It runs in the scratch folder, where there is no `.env` to find."""
    with TemporaryFile("w+", encoding="utf-8") as out, TemporaryFile("w+", encoding="utf-8") as err:
        started = time.perf_counter()
        process = subprocess.Popen(command, env=variables, cwd=setup.scratch, stdout=out, stderr=err)
        # Waiting with a timeout polls, which would round the time up by as much as 50 ms.
        limit = threading.Timer(LONGEST_RUN_S, process.kill)
        limit.start()
        try:
            with MemoryWatch(process.pid) as memory:
                code = process.wait()
                seconds = time.perf_counter() - started
        finally:
            limit.cancel()
            process.kill()
        out.seek(0)
        err.seek(0)
        run = Run(seconds, memory.peak_mb, out.read(), err.read())
    require(code == 0, f"the command ended with {code}: {run.err.strip()[-200:]}")
    return run
