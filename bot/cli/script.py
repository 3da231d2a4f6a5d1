"""The entry point of the `coachline` script: sets what libraries read on import, then runs the command."""

import gc
import os


def run() -> None:
    # Looking for plugins opens every installed package, and none should see athletes' data.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Nothing here multiplies large matrices, and the idle threads would spin on the workers' cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.cli.main import main

    try:
        main()
    finally:
        # The interpreter would otherwise walk every object on its way out, a third of a short command's time.
        gc.freeze()
