"""Counts the steps that change an athlete's files, so that a test can fail or die at any one of them.

Run as a program, it forks a `coachline serve` for each step number that it reads, which kills itself there.
Forking spares each one the start-up.
"""

import gc
import os
import signal
import sys
from itertools import count


def at_each_step(replace_function, on_step, names=("replace", "unlink")):
    """`on_step(True)` is called before each step, and `on_step(False)` after it."""

    def watched(real):
        def call(target, *arguments, **options):
            counts = isinstance(target, int) or ("/athletes/" in str(target) and "/cache/" not in str(target))
            if counts:
                on_step(True)
            result = real(target, *arguments, **options)
            if counts:
                on_step(False)
            return result

        return call

    for name in names:
        replace_function(os, name, watched(getattr(os, name)))


def _serve_until(last_step):
    from bot.cli.main import main

    steps = count()
    at_each_step(setattr, lambda _: next(steps) == last_step and os.kill(os.getpid(), signal.SIGKILL))
    try:
        main(["serve"])
    finally:
        os._exit(0)


def _warm_up():
    """Imports, validators and caches are made once, by sending a rehearsal's messages."""
    from tempfile import TemporaryDirectory

    import httpcore  # noqa: F401

    from tests.builders.fit import fit_file, run
    from tests.chat import Chat

    with TemporaryDirectory() as folder:
        chat = Chat(folder).with_profile()
        chat.send("/log yoga 30 min rpe 3, my knee hurts")
        chat.upload("run.fit", fit_file(run(5)))


if __name__ == "__main__":
    _warm_up()
    gc.freeze()
    for line in sys.stdin.buffer:
        child = os.fork()
        if child == 0:
            os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
            _serve_until(int(line))
        print(child, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
