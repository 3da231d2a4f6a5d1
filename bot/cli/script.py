"""The process behind the `coachline` script, set up to start and end quickly."""

import gc
import os

# Starting makes many objects and next to no garbage, so collecting every 700 of them is time lost.
# This many lets a command load ten years of history without one collection.
YOUNG_OBJECTS = 400_000


def run() -> None:
    gc.set_threshold(YOUNG_OBJECTS)
    # Looking for plugins opens every installed package, and none should see athletes' data.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Nothing here multiplies large matrices, and the idle threads would spin on the workers' cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.cli.main import main

    try:
        main()
    finally:
        # The interpreter would otherwise walk every object once more on its way out.
        gc.freeze()
