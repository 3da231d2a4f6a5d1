"""One bounded run of the model outside a chat, with its own prompt and tools."""

from dataclasses import dataclass

from bot.agent.data_access import WHY_WITHHELD, is_withheld
from bot.agent.errors import ModelError
from bot.agent.loop import run_loop
from bot.agent.messages import Call, Request, Said
from bot.agent.meter import metered
from bot.agent.restriction import restriction_text
from bot.agent.tools import Tool, ToolResult
from bot.agent.verifier.evidence import Evidence
from bot.agent.verifier.run import Verifier
from bot.settings import Settings
from coach.athlete.context import Athlete


@dataclass(frozen=True)
class Task:
    purpose: str
    instructions: str
    prompt: str
    tools: tuple[Tool, ...]
    most_calls: int


def run_task(athlete: Athlete, settings: Settings, task: Task) -> str | None:
    """The task's verified text, or None if it was refused twice. Each tool call commits on its own.

    Raises ModelError, also when the verifier could not judge.
    """
    context = athlete.read_only()
    if is_withheld(context, settings):
        raise ModelError("setup", WHY_WITHHELD)
    evidence = Evidence(task.prompt, restriction_text(context))
    request = Request(task.instructions, "", (Said("user", task.prompt),))
    with metered(athlete, settings, context.today, task.purpose, task.most_calls) as meter:
        verifier = Verifier(meter, evidence)

        def run(tool: Tool, call: Call) -> ToolResult:
            return athlete.transact(lambda context: tool.call(context, call.arguments), "model")

        text = run_loop(verifier, request, task.tools, run, "report")
    if verifier.failure:
        raise verifier.failure
    return text
