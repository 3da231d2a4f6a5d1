"""Sets up Python's garbage collector for a process that serves athletes."""

import gc

YOUNG_OBJECTS = 20_000


def settle_collector() -> None:
    """Call it after the imports, or each full collection walks every module, with all turns waiting."""
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
