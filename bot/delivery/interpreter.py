"""Sets up the threads and the garbage collector of a process that serves athletes."""

import gc
import os
import sys
from contextlib import suppress

YOUNG_OBJECTS = 20_000


def tune_interpreter() -> None:
    """Call it after the imports, or each full collection walks every module, with all turns waiting."""
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    if sys.platform == "linux":
        # Otherwise a thread that wakes takes the core at once, only to wait there for the interpreter.
        with suppress(OSError):
            if os.sched_getscheduler(0) == os.SCHED_OTHER:
                os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
