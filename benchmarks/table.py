"""The figures as a Markdown table, and that table's place in the docs."""

import platform
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.figure import Figure

HEADER = ("| Name | What | Measured | Baseline | Target | Holds |", "|---|---|---|---|---|---|")
START, END = "<!-- figures -->", "<!-- end of figures -->"
BYTES_PER_GIB = 1 << 30


def row_of(name: str, figure: Figure) -> str:
    cells = (
        figure.what,
        figure.measured,
        figure.baseline,
        figure.target,
        "yes" if figure.holds else "**no**",
    )
    return f"| `{name}` | " + " | ".join(" ".join(cell.replace("|", "/").split()) for cell in cells) + " |"


def machine_text() -> str:
    memory_gib = psutil.virtual_memory().total / BYTES_PER_GIB
    return (
        f"Measured on {psutil.cpu_count()} cores ({_processor()}) with {memory_gib:.0f} GiB of memory, "
        f"{platform.system()}, Python {platform.python_version()}."
    )


def with_rows(page: str, measured: dict[str, list[str]], names: Iterable[str]) -> str:
    """The page with the rows that were measured replaced, and the others kept."""
    before, rest = page.split(START)
    old, after = rest.split(END)
    rows = list(HEADER)
    for name in names:
        rows += measured.get(name) or [row for row in old.splitlines() if row.startswith(f"| `{name}` |")]
    return "\n".join([before + START, machine_text(), "", *rows, END + after])


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.machine()
