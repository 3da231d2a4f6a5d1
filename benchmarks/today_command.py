"""`coachline today`, from process start to exit."""

import shutil
import sys
from collections.abc import Mapping
from statistics import median

from benchmarks.athletes import AFTERNOON, ONE_MONTH, TEN_YEARS, athlete_with
from benchmarks.figure import Figure, Setup, require
from benchmarks.processes import PROJECT, coachline, environment, timed
from benchmarks.today_chat import ON_THE_CARD

RUNS = 15
MOST_S = 0.8
HEAVY = {"pandas", "matplotlib", "numpy", "pyarrow", "pydantic_ai", "openai", "anthropic"}
LIBRARIES_ONLY = "import typer, yaml; from pydantic import BaseModel, Field"


def measure(setup: Setup) -> list[Figure]:
    month, decade = (
        environment(setup, athlete_with(days, setup.scratch).data.root, AFTERNOON)
        for days in (ONE_MONTH, TEN_YEARS)
    )
    heavy = ", ".join(sorted(HEAVY & _imported(setup, decade)))
    uncompiled = month | _without_bytecode(setup)
    # A shared machine's speed drifts, so the four take turns.
    rounds = [
        (
            timed(setup, month, sys.executable, "-c", LIBRARIES_ONLY).seconds,
            *(_today_s(setup, variables) for variables in (month, decade, uncompiled)),
        )
        for _ in range(RUNS)
    ]
    floor_s, month_s, decade_s, uncompiled_s = map(median, zip(*rounds, strict=True))
    return [
        Figure(
            "`coachline today`, whole process, one month of history",
            f"{month_s:.2f} s; heavy imports: {heavy or 'none'}",
            f"importing typer, pydantic and PyYAML: {floor_s:.2f} s; "
            f"with no cached bytecode: {uncompiled_s:.2f} s",
            f"under {MOST_S} s; no pandas, matplotlib, numpy or model library",
            month_s < MOST_S and not heavy,
        ),
        Figure(
            "The same with ten years",
            f"{decade_s:.2f} s",
            f"one month: {month_s:.2f} s",
            f"under {MOST_S} s",
            decade_s < MOST_S,
        ),
    ]


def _today_s(setup: Setup, variables: Mapping[str, str]) -> float:
    run = coachline(setup, variables, "today")
    require(ON_THE_CARD in run.out, f"`today` printed {run.out[:200]!r}")
    return run.seconds


def _imported(setup: Setup, variables: dict[str, str]) -> set[str]:
    log = coachline(setup, variables | {"PYTHONPROFILEIMPORTTIME": "1"}, "today").err
    packages = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    require("coach" in packages, "the imports were not logged")
    return packages


def _without_bytecode(setup: Setup) -> dict[str, str]:
    """A copy of the source that is compiled afresh on every run. The libraries keep their bytecode."""
    source = setup.scratch / "source"
    for package in ("bot", "coach"):
        shutil.copytree(PROJECT / package, source / package, ignore=shutil.ignore_patterns("__pycache__"))
    return {"PYTHONPATH": str(source), "PYTHONDONTWRITEBYTECODE": "1"}
