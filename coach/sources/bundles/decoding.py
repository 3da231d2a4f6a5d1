"""Decodes activity files, in worker processes when there are enough to repay starting them."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress

from coach.records.base import NotAnActivityError, UnreadableFileError
from coach.sources.activity_file import read_activity_file
from coach.sources.bundles.findings import Finding, Found, Leg, Original, Other, Problem, Remark
from coach.sources.bundles.walk import File, packed
from coach.sources.draft import NO_DATE

# A fork would copy the locks that a server's other threads hold.
SPAWN = multiprocessing.get_context("spawn")

MANY_FILES = 40
MAX_WORKERS = 4
# Enough work queued to keep the workers busy while a batch is being committed.
MAX_WAITING = 128
MAX_WAITING_BYTES = 32 * 1024 * 1024

Decoded = tuple[str, list[Finding]]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_pool(most_workers: int) -> ProcessPoolExecutor | None:
    """None on a single core, or where processes cannot be started."""
    if (cores := usable_cores()) > 1:
        with suppress(OSError, NotImplementedError):
            return ProcessPoolExecutor(min(cores, most_workers), SPAWN, become_a_worker)
    return None


def become_a_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def decode(file: File) -> list[Finding]:
    try:
        recordings = read_activity_file(file.content)
    except UnreadableFileError as error:
        # A route or a day's monitoring is to be expected in an export; a `.fit` of anything else is not.
        something_else = isinstance(error, NotAnActivityError) and file.kind in ("fit", "tcx", "gpx")
        return [Other() if something_else and not file.given else Problem(file.name, str(error))]
    except Exception as error:
        # One file that trips a reader must not cost the athlete the rest of the archive.
        reason = f"It holds something that I cannot handle ({type(error).__name__}). Try another format."
        return [Problem(file.name, reason)]
    compressed = packed(file.content)
    findings: list[Finding] = []
    for part, recording in enumerate(recordings):
        first = recordings[0].measures
        original = Original(compressed, file.kind, first.sport, first.start)
        findings.append(Found(file.name, Leg(recording.origin, recording.measures, original, part)))
        # A missing date is asked for, or comes from the file's row.
        findings += [Remark(file.name, text) for text in recording.remarks if text != NO_DATE]
    return findings


class Decoder:
    """Gives results in the order the files were added, with a bounded number in flight."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._tried_pool = False
        self._waiting: deque[tuple[File, Future[list[Finding]] | None]] = deque()

    def add(self, file: File, *, files_left: int) -> Iterator[Decoded]:
        if files_left >= MANY_FILES and not self._tried_pool:
            self._pool, self._tried_pool = start_pool(MAX_WORKERS), True
        future = None
        if self._pool:
            with suppress(BrokenExecutor, OSError):
                future = self._pool.submit(decode, file)
        self._waiting.append((file, future))
        while self._waiting and (future is None or self._is_full()):
            yield self._next()

    def drain(self) -> Iterator[Decoded]:
        while self._waiting:
            yield self._next()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _is_full(self) -> bool:
        waiting_bytes = sum(len(file.content) for file, _ in self._waiting)
        return len(self._waiting) > MAX_WAITING or waiting_bytes > MAX_WAITING_BYTES

    def _next(self) -> Decoded:
        file, future = self._waiting.popleft()
        if future:
            with suppress(BrokenExecutor):
                return file.name, future.result()
        return file.name, decode(file)
