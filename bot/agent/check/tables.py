"""Writes a Markdown table's rows out as lines."""

import re

BARE_FIGURE = re.compile(r"[\d\W]+")
UNIT_IN_A_HEADING = re.compile(r"(?i)\b(?:min/km|min/mi|km|miles|mi|minutes|min|hours|bpm|watts|w)\b")


def without_tables(lines: list[str]) -> list[str]:
    """Each cell is given its column's heading, which is often all that names its unit."""
    headings: list[str] = []
    written = []
    for line in lines:
        if not line.lstrip().startswith("|"):
            headings = []
            written.append(line)
            continue
        cells = [cell.strip() for cell in line.strip().strip("|").split("|")]
        if not headings and not re.search(r"\d", line):
            headings = cells
        elif re.search(r"\w", line):
            columns = [*headings, *[""] * len(cells)]
            written.append(", ".join(map(_cell_text, columns, cells)))
    return written


def _cell_text(heading: str, cell: str) -> str:
    if not BARE_FIGURE.fullmatch(cell):
        return cell
    unit = UNIT_IN_A_HEADING.search(heading)
    return f"{cell} {unit[0]}" if unit else f"{heading} {cell}"
