"""The tool loop: ask, run the calls, and ask again until there is a reply that the verifier passes."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Call, Message, Request, Returned, Said, size_of
from bot.agent.prompt import clipped, prompt
from bot.agent.tools import Tool, ToolResult
from bot.agent.verifier.evidence import Result, Status
from bot.agent.verifier.run import Verifier
from bot.agent.verifier.verdict import Purpose

# Measured by `Request.size`. It leaves room under 36,000 for a retry and for what a provider adds.
REQUEST_CHARACTERS = 33_000
MOST_CALLS_AT_ONCE = 14
MOST_MALFORMED = 2
MOST_FAULTS_NAMED = 4
CALLS_FOR_A_RETRY = 2
SHORTEST_RESULT = 160
LONGEST_ARGUMENTS = 400
CUT = "(The rest is left out for lack of room. Do not guess at it.)"

RunTool = Callable[[Tool, Call], ToolResult]


def run_loop(
    verifier: Verifier, request: Request, tools: Sequence[Tool], run: RunTool, purpose: Purpose
) -> str | None:
    """The model's verified reply. None when it was refused twice, or could not be judged.

    Raises ModelError if there never was a draft; the caller takes back whatever the tools did.
    """
    meter, by_name = verifier.meter, {tool.name: tool for tool in tools}
    request, draft = _drafted(verifier, replace(request, tools=tuple(tools)), by_name, run)
    faults = verifier.faults(draft, purpose)
    may_retry = verifier.failure is None and verifier.missed_symptom != "emergency"
    if faults and may_retry and meter.calls_left >= CALLS_FOR_A_RETRY:
        meter.outcome = "answered after a retry"
        note = Said("user", prompt("retry").format(faults=_listed(faults)))
        try:
            _, draft = _drafted(verifier, _followed_by(request, note), by_name, run)
            faults = verifier.faults(draft, purpose)
        except ModelError as failure:
            verifier.failure = failure
    if not faults:
        return draft
    failed = f" ({verifier.failure.failure}) {verifier.failure.detail}" if verifier.failure else ""
    meter.outcome = f"withheld:{failed}\n{_listed(faults)}"
    return None


def _drafted(
    verifier: Verifier, request: Request, tools: dict[str, Tool], run: RunTool
) -> tuple[Request, str]:
    """Run the model's tool calls until it writes a reply."""
    malformed = 0
    while True:
        answer = verifier.meter.ask(request)
        _refuse_unusable(answer)
        request = _followed_by(request, answer)
        if not answer.calls:
            return request, answer.text.encode(errors="ignore").decode().strip()
        outcomes = set()
        for number, call in enumerate(answer.calls, start=1):
            tool = tools.get(call.name)
            result = run(tool, call) if tool else _no_such_tool()
            text = _fitted(result.text, request, calls_to_come=len(answer.calls) - number)
            request = _followed_by(request, Returned(call, text))
            outcomes.add(result.outcome)
            if tool and result.outcome != "malformed":
                verifier.note(Result(tool.name, _status(tool, result), text, _arguments(call)))
        malformed += "malformed" in outcomes
        if malformed > MOST_MALFORMED:
            raise ModelError("muddled", "malformed tool calls")


def _listed(faults: Sequence[str]) -> str:
    return "\n".join(f"- {fault}" for fault in faults[:MOST_FAULTS_NAMED])


def _refuse_unusable(answer: Answer) -> None:
    if answer.cut_short:
        raise ModelError("muddled", "cut off at the output limit")
    if len(answer.calls) > MOST_CALLS_AT_ONCE:
        raise ModelError("muddled", "too many tool calls at once")
    if not answer.calls and not any(sign.isprintable() and not sign.isspace() for sign in answer.text):
        raise ModelError("empty")


def _no_such_tool() -> ToolResult:
    return ToolResult("There is no such tool. What no tool does, only the athlete can do.", "malformed")


def _status(tool: Tool, result: ToolResult) -> Status:
    if result.outcome != "ok":
        return "refused"
    return "proposed" if result.proposal else "done" if tool.effect == "write" else "read"


def _arguments(call: Call) -> str:
    given = call.arguments
    return clipped(
        given if isinstance(given, str) else json.dumps(given, ensure_ascii=False), LONGEST_ARGUMENTS
    )


def _fitted(text: str, request: Request, calls_to_come: int) -> str:
    """A result is cut only when the request is full: at the end of a line, and saying so."""
    for_the_rest = calls_to_come * size_of(" " * SHORTEST_RESULT + CUT)
    room = max(REQUEST_CHARACTERS - request.size - for_the_rest - size_of(CUT), SHORTEST_RESULT)
    if len(text) <= room:
        return text
    whole_lines = text[:room].rpartition("\n")[0]
    return f"{whole_lines or clipped(text, room)}\n{CUT}"


def _followed_by(request: Request, message: Message) -> Request:
    return replace(request, messages=(*request.messages, message))
