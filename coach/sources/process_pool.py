"""Worker processes that end with their parent."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress


def start_pool(most_workers: int, prepare: Callable[[], None] | None = None) -> ProcessPoolExecutor | None:
    """None on a single core, or where processes cannot be started. Each worker runs `prepare` first."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if cores > 1:
        with suppress(OSError, NotImplementedError):
            # Spawned, since a fork copies the locks that a server's other threads hold.
            spawn = multiprocessing.get_context("spawn")
            return ProcessPoolExecutor(min(cores, most_workers), spawn, _start_worker, (prepare,))
    return None


def _start_worker(prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
