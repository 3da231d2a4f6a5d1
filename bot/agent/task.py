"""One bounded run of the model outside a chat, with its own prompt and tools."""

from dataclasses import dataclass

from bot.agent.check.grounds import Grounds
from bot.agent.data_access import WHY_WITHHELD, is_withheld
from bot.agent.errors import ModelError
from bot.agent.loop import run_loop
from bot.agent.messages import Call, Request, Said
from bot.agent.meter import metered
from bot.agent.tools import Tool, ToolResult
from bot.settings import Settings
from coach.athlete.context import Athlete, Context


@dataclass(frozen=True)
class Task:
    purpose: str
    instructions: str
    prompt: str
    tools: tuple[Tool, ...] = ()
    most_calls: int = 5


@dataclass(frozen=True)
class TaskResult:
    """The task's text and its tools' results.

    `text` is None when it failed its check twice, for these `faults`.
    """

    text: str | None
    results: tuple[ToolResult, ...]
    faults: tuple[str, ...]


def run_task(athlete: Athlete, settings: Settings, task: Task) -> TaskResult:
    """Run the task to its end. Each tool call commits on its own. Raises ModelError."""

    def opening(context: Context) -> Grounds:
        if is_withheld(context, settings):
            raise ModelError("setup", WHY_WITHHELD)
        return Grounds(context.today, context.profile_or_default.units, [task.prompt])

    grounds, results = athlete.transact(opening), []

    def run(tool: Tool, call: Call) -> ToolResult:
        result = athlete.transact(lambda context: tool.call(context, call.arguments), "model")
        grounds.note(tool, result)
        results.append(result)
        return result

    request = Request(task.instructions, "", (Said("user", task.prompt),))
    with metered(athlete, settings, grounds.today, task.purpose, task.most_calls) as meter:
        ending = run_loop(meter, request, task.tools, run, grounds.faults)
    return TaskResult(ending.text, tuple(results), ending.faults)
