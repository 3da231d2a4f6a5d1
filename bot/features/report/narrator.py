"""Has a model write a verified paragraph for each phase, and caches it until that phase's facts change."""

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from bot.agent.choice import chosen_model, chosen_verifier
from bot.agent.errors import ModelError
from bot.agent.prompt import prompt
from bot.agent.restriction import flag_reminder, restriction_text
from bot.agent.task import Task, run_task
from bot.agent.tools import tools_for
from bot.settings import Settings
from coach.athlete.context import Athlete
from coach.records.base import CoachError, Record
from coach.records.report import PhaseName
from coach.store.cache import read_cache, write_cache

MOST_CALLS = 7
LONGEST_PROMPT = 12_000
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n.*?^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
# The model was reached but wrote nothing usable. The report is whole without its words.
NO_USABLE_ANSWER = ("calls", "muddled", "empty")
_MARKDOWN = re.compile(r"\*\*|`|^#+ ", re.MULTILINE)


@dataclass(frozen=True)
class Agent:
    """A phase's prompt and tools. The tools only read, so no model can change what a report shows."""

    prompt_name: str
    tools: tuple[str, ...]


AGENTS: dict[PhaseName, Agent] = {
    "prepare": Agent("data-prep", ("find_activities", "training_trends")),
    "analyse": Agent("analysis", ("compare_periods", "training_trends", "personal_bests", "time_in_zones")),
    "plan": Agent("planning", ("show_plan", "show_week", "zones", "predict")),
    "report": Agent("reporting", ("status", "compare_periods")),
}


@dataclass(frozen=True)
class Narrator:
    athlete: Athlete
    settings: Settings
    prompts: Mapping[PhaseName, str]
    warn: Callable[[str], None]

    def narrate(self, phase: PhaseName, result: Record, brief: str) -> str | None:
        """The model's paragraph on a phase, if it passes its check. Raises ModelError when the provider
        fails.
        """
        agent = AGENTS[phase]
        instructions = f"{self.prompts.get(phase) or prompt(agent.prompt_name)}\n\n{prompt('report-rules')}"
        tools = tuple(tool for tool in tools_for("model") if tool.name in agent.tools)
        task = Task(f"report: {phase}", instructions, brief, tools, MOST_CALLS)
        context = self.athlete.read_only()
        restriction, last_word = restriction_text(context), flag_reminder(context)
        key, name = self._key(task, result, restriction), f"report_{phase}.txt"
        kept = (read_cache(self.athlete.folder, name) or b"").decode(errors="replace")
        text = kept.removeprefix(key) if kept.startswith(key) else self._written(task)
        if text:
            write_cache(self.athlete.folder, name, f"{key}{text}".encode())
            return f"{text} {last_word}" if last_word else text
        self.warn(f"The model gave no text that passed its check in the {phase} phase, so it is left out.")
        return None

    def _written(self, task: Task) -> str | None:
        try:
            text = run_task(self.athlete, self.settings, task)
        except ModelError as error:
            if error.failure in NO_USABLE_ANSWER:
                return None
            raise
        return text and _MARKDOWN.sub("", text)

    def _key(self, task: Task, result: Record, restriction: str) -> str:
        models = [
            each and each.label for each in (chosen_model(self.settings), chosen_verifier(self.settings))
        ]
        facts = (models, restriction, task.instructions, task.prompt, result.model_dump(mode="json"))
        return f"{hashlib.sha256(ascii(facts).encode()).hexdigest()}\n"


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
