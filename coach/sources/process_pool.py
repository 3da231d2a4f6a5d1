"""Worker processes that end with their parent."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

# A fork would copy the locks that a server's other threads hold.
SPAWN = multiprocessing.get_context("spawn")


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
