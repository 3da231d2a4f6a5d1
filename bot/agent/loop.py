"""The tool loop: ask, run the calls, and ask again until there is a reply that passes its check."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Call, Message, Request, Returned, Said, size_of
from bot.agent.meter import Meter
from bot.agent.prompt import clipped, prompt
from bot.agent.tools import Tool, ToolResult

# Measured by `Request.size`. It leaves room under 28,000 for a retry and for what a provider adds.
REQUEST_CHARACTERS = 25_500
MOST_CALLS_AT_ONCE = 14
MOST_MALFORMED = 2
MOST_FAULTS_NAMED = 4
LONGEST_FAULT = 200
SHORTEST_RESULT = 160
CUT = "\n(Cut short for lack of room. Answer with what you have.)"

RunTool = Callable[[Tool, Call], ToolResult]
Check = Callable[[str], list[str]]


@dataclass(frozen=True)
class LoopResult:
    """The model's final reply. `text` is None when the reply failed its check twice."""

    text: str | None
    faults: tuple[str, ...] = ()


def run_loop(meter: Meter, request: Request, tools: Sequence[Tool], run: RunTool, check: Check) -> LoopResult:
    """Ask the model and run its tool calls, until a reply passes `check` or has failed it twice.

    Raises ModelError; the caller takes back whatever the tools did.
    """
    by_name = {tool.name: tool for tool in tools}
    request = replace(request, tools=tuple(tools))
    malformed, retried = 0, False
    while True:
        answer = meter.ask(request)
        _refuse_unusable(answer)
        request = _followed_by(request, answer)
        if answer.calls:
            results = [_result(by_name, call, run) for call in answer.calls]
            malformed += any(result.outcome == "malformed" for result in results)
            if malformed > MOST_MALFORMED:
                raise ModelError("muddled", "malformed tool calls")
            request = _with_results(request, answer.calls, results)
            continue
        text = answer.text.encode(errors="ignore").decode().strip()
        faults = check(text)
        if not faults:
            return LoopResult(text)
        named = "\n".join(f"- {clipped(fault, LONGEST_FAULT)}" for fault in faults[:MOST_FAULTS_NAMED])
        if retried or not meter.has_calls_left:
            meter.outcome = f"withheld:\n{named}"
            return LoopResult(None, tuple(faults))
        retried, meter.outcome = True, "answered after a retry"
        request = _followed_by(request, Said("user", prompt("retry").format(faults=named)))


def _refuse_unusable(answer: Answer) -> None:
    if answer.cut_short:
        raise ModelError("muddled", "cut off at the output limit")
    if len(answer.calls) > MOST_CALLS_AT_ONCE:
        raise ModelError("muddled", "too many tool calls at once")
    if not answer.calls and not any(sign.isprintable() and not sign.isspace() for sign in answer.text):
        raise ModelError("empty")


def _result(tools: dict[str, Tool], call: Call, run: RunTool) -> ToolResult:
    if call.name not in tools:
        return ToolResult("There is no such tool. What no tool does, only the athlete can do.", "malformed")
    return run(tools[call.name], call)


def _with_results(request: Request, calls: Sequence[Call], results: Sequence[ToolResult]) -> Request:
    for number, (call, result) in enumerate(zip(calls, results, strict=True)):
        for_the_rest = (len(calls) - number - 1) * size_of(" " * SHORTEST_RESULT + CUT)
        room = REQUEST_CHARACTERS - request.size - for_the_rest - size_of(CUT)
        fits = len(result.text) <= max(room, SHORTEST_RESULT)
        text = result.text if fits else clipped(result.text, max(room, SHORTEST_RESULT)) + CUT
        request = _followed_by(request, Returned(call, text))
    return request


def _followed_by(request: Request, message: Message) -> Request:
    return replace(request, messages=(*request.messages, message))
