"""What a benchmark is given, and what it reports."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Setup:
    scratch: Path
    """An empty folder, shared by the benchmarks of one run."""
    samples: Path | None
    whole_baseline: bool
    pushes: int
    chats: int


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    baseline: str
    target: str
    holds: bool


class BenchmarkError(Exception):
    """The product did not do the work that was to be timed."""


def require(holds: object, problem: str) -> None:
    if not holds:
        raise BenchmarkError(problem)


def p95(values: Sequence[float]) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms"
