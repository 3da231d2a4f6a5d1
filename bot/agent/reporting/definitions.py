"""Each phase's agent: its prompt and its tools."""

import re
from dataclasses import dataclass
from pathlib import Path

from coach.records.base import CoachError
from coach.records.report import PhaseName

MOST_ITERATIONS = 5
LONGEST_PROMPT = 12_000
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n.*?^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Agent:
    """Its tools only read, so no model can change what a report shows."""

    prompt_name: str
    tools: tuple[str, ...]


AGENTS: dict[PhaseName, Agent] = {
    "prepare": Agent("data-prep", ("find_activities", "training_trends")),
    "analyse": Agent("analysis", ("compare_periods", "training_trends", "personal_bests", "time_in_zones")),
    "plan": Agent("planning", ("show_plan", "show_week", "zones", "predict")),
    "report": Agent("reporting", ("status", "compare_periods")),
}


def read_definitions(folder: Path) -> dict[PhaseName, str]:
    """The prompts that a folder replaces. A phase with no file there keeps its own."""
    if not folder.is_dir():
        raise CoachError(f"{folder} is not a folder. Check the path given to --agent-definitions.")
    found = {}
    for phase, agent in AGENTS.items():
        paths = (folder / f"{agent.prompt_name}.md", folder / f"cycling-{agent.prompt_name}-agent.md")
        if path := next(filter(Path.is_file, paths), None):
            found[phase] = _prompt_in(path)
    if not found:
        names = ", ".join(f"{agent.prompt_name}.md" for agent in AGENTS.values())
        raise CoachError(f"{folder} holds no agent definitions. Name them {names}.")
    return found


def _prompt_in(path: Path) -> str:
    try:
        text = _FRONT_MATTER.sub("", path.read_text(encoding="utf-8-sig")).strip()
    except UnicodeDecodeError:
        raise CoachError(f"{path} is not UTF-8 text. Save it as UTF-8 and try again.") from None
    if not 0 < len(text) <= LONGEST_PROMPT:
        raise CoachError(
            f"{path} should hold a prompt of 1 to {LONGEST_PROMPT:,} characters. Edit it and try again."
        )
    return text
