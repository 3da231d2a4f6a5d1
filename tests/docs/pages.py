"""The README, the changelog and the manual, taken apart into prose, code and commands."""

import re
import shlex

from tests.paths import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
PROGRAM = ("coachline", ".venv/bin/coachline")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def block_lines(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [line.strip() for _, block in blocks for line in block.splitlines()]


def code(page):
    """Every inline span, and every line of a block."""
    return re.findall(r"`([^`\n]+)`", prose(page)) + block_lines(page)


def arguments_in(lines):
    """The arguments of each line that calls the program."""
    return [shlex.split(line, comments=True)[1:] for line in lines if line.partition(" ")[0] in PROGRAM]


def links(page):
    text = re.sub(r"`[^`\n]+`", "", prose(page))
    targets = re.findall(r"\]\(([^)\s]+)\)", text) + re.findall(r'src="([^"]+)"', text)
    return [target for target in targets if "://" not in target]


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
