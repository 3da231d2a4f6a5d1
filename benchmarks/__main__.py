"""`python -m benchmarks [NAME...]` prints each figure beside its baseline and target."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    apple_health,
    chats,
    decoding,
    importing,
    metrics,
    planning,
    pushes,
    report,
    scaling,
    sentences,
    today_chat,
    today_command,
)
from benchmarks.figure import BenchmarkError, Figure, Setup
from benchmarks.processes import PROJECT
from benchmarks.table import HEADER, machine_text, row_of, with_rows

PAGE = PROJECT / "docs" / "benchmarks.md"
BENCHMARKS: dict[str, Callable[[Setup], list[Figure]]] = {
    "decoding": decoding.measure,
    "importing": importing.measure,
    "apple_health": apple_health.measure,
    "scaling": scaling.measure,
    "metrics": metrics.measure,
    "today_chat": today_chat.measure,
    "today_command": today_command.measure,
    "planning": planning.measure,
    "sentences": sentences.measure,
    "pushes": pushes.measure,
    "chats": chats.measure,
    "report": report.measure,
}
MOST_PUSHES, MOST_CHATS = 50_000, 1000


def main() -> int:
    given, samples = _arguments(), _samples()
    rows: dict[str, list[str]] = {}
    all_hold = True
    print(machine_text(), "", *HEADER, sep="\n", flush=True)
    with TemporaryDirectory(prefix="coachline-benchmarks-") as scratch:
        setup = Setup(Path(scratch), samples, given.whole_baseline, given.pushes, given.chats)
        for name in dict.fromkeys(given.names or BENCHMARKS):
            figures = _figures_of(name, setup)
            all_hold &= all(figure.holds for figure in figures)
            rows[name] = [row_of(name, figure) for figure in figures]
            print(*rows[name], sep="\n", flush=True)
            if given.write:
                page = with_rows(PAGE.read_text(encoding="utf-8"), rows, BENCHMARKS)
                PAGE.write_text(page, encoding="utf-8")
    return 1 if given.check and not all_hold else 0


def _figures_of(name: str, setup: Setup) -> list[Figure]:
    try:
        return BENCHMARKS[name](setup)
    except BenchmarkError as error:
        return [Figure("Could not be measured", str(error), "", "", holds=False)]


def _samples() -> Path | None:
    named = os.environ.get("COACHLINE_SAMPLES")
    if named and not Path(named, "history", "activities.csv").is_file():
        sys.exit(f"{named} has no history/activities.csv. Correct COACHLINE_SAMPLES, or unset it.")
    return Path(named).resolve() if named else None


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measure the speed targets.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}")
    parser.add_argument("--whole-baseline", action="store_true", help="time fitparse on every file")
    parser.add_argument("--pushes", type=int, default=5000, metavar="N", help="athletes with a push due")
    parser.add_argument("--chats", type=int, default=200, metavar="N", help="athletes chatting at once")
    parser.add_argument("--write", action="store_true", help="put the figures in docs/benchmarks.md")
    parser.add_argument("--check", action="store_true", help="exit with 1 if a target does not hold")
    given = parser.parse_args()
    if unknown := set(given.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark {min(unknown)}; choose from {', '.join(BENCHMARKS)}")
    if not (0 < given.pushes <= MOST_PUSHES and 0 < given.chats <= MOST_CHATS):
        parser.error(f"--pushes takes 1 to {MOST_PUSHES}, and --chats 1 to {MOST_CHATS}")
    return given


if __name__ == "__main__":
    sys.exit(main())
