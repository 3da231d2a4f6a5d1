"""The entry point of the `coachline` script: sets what libraries read on import, then runs the command."""

import gc
import os

# Loading an athlete makes thousands of objects and next to no garbage. At Python's default threshold, that
# sets off full collections, each of which stops a server with 200 athletes in memory for over half a second.
GC_THRESHOLD = 50_000


def run() -> None:
    gc.set_threshold(GC_THRESHOLD)
    # Looking for plugins opens every installed package, and none should see athletes' data.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Nothing here multiplies large matrices, and the idle threads would spin on the workers' cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Modules live as long as the process, so no collection need look at what importing them makes.
    gc.disable()
    from bot.cli.main import main

    gc.freeze()
    gc.enable()
    try:
        main()
    finally:
        # The interpreter would otherwise walk every object on its way out, a third of a short command's time.
        gc.freeze()
