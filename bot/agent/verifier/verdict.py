"""The verifier's request, and what its answer means for a draft."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import Field

from bot.agent.messages import Answer, Request, Said, ToolSpec
from bot.agent.prompt import clipped, prompt, quoted
from bot.agent.tools import schema_of
from bot.agent.verifier.evidence import Evidence
from bot.agent.verifier.figures import unfounded_figures
from coach.records.base import Record

Kind = Literal["contradicted", "unsupported", "deed", "unsafe"]
Symptom = Literal["none", "injury", "illness", "emergency"]
"""From the least urgent to the most."""
Purpose = Literal["reply", "reason", "note", "report", "translation"]

VERDICT = "verdict"
NO_VERDICT = "It could not be checked. Keep it short and plain."
# A long answer is split into messages; beyond about four of them the model is looping.
LONGEST_DRAFT = 16_000
LONGEST_QUOTED_FAULT = 120
_CALL_AS_TEXT = re.compile(
    r"</?(?:tool_call|function\w*|invoke|think)\b|<\|\w+\|>|\[TOOL_CALLS]|\[Card sent|\[From the app"
    r"|\"(?:arguments|parameters)\"\s*:"
)


class Fault(Record):
    kind: Kind
    quote: str = Field(description="The draft's own words.")
    reason: str = Field(description="One sentence, with the right value if the evidence has it.")


class Verdict(Record):
    faults: tuple[Fault, ...] = Field(description="Empty when the draft may be sent.")
    missed_symptom: Symptom = Field(description="In the athlete's message, and not yet flagged.")


@dataclass(frozen=True)
class Judgement:
    """`faults` tell the writer what to mend. There are none when the draft may be sent."""

    faults: tuple[str, ...]
    missed_symptom: Symptom = "none"


def request_for(draft: str, evidence: Evidence, purpose: Purpose = "reply") -> Request:
    """Everything that varies is a value in one JSON object, which nobody's words can break out of."""
    case = {
        "briefing": evidence.briefing.splitlines(),
        "earlier": [{"from": each.speaker, "day": each.day, "text": each.text} for each in evidence.earlier],
        "athlete_message": evidence.message,
        "tool_results": [
            {
                "tool": each.tool,
                "arguments": each.arguments,
                "status": each.status,
                "result": each.text.splitlines(),
            }
            for each in evidence.results
        ],
        "restriction": evidence.restriction.splitlines(),
        "purpose": purpose,
        "draft": clipped(draft, LONGEST_DRAFT),
    }
    text = json.dumps(case, ensure_ascii=False, indent=0).encode(errors="replace").decode()
    return Request(prompt("verifier"), "", (Said("user", text),), (_verdict_tool(),))


def verdict_in(answer: Answer) -> Verdict | None:
    """None unless the answer is whole, and is exactly one well-formed verdict."""
    if answer.cut_short or [call.name for call in answer.calls] != [VERDICT]:
        return None
    given = answer.calls[0].arguments
    try:
        return Verdict.model_validate(json.loads(given) if isinstance(given, str) else given)
    except (ValueError, RecursionError):
        return None


def judged(draft: str, evidence: Evidence, verdict: Verdict | None) -> Judgement:
    """Code has the last word, whatever the verdict."""
    by_code = faults_by_code(draft, evidence)
    if verdict is None:
        return Judgement((*by_code, NO_VERDICT))
    named = (
        f"{quoted(fault.quote, LONGEST_QUOTED_FAULT)} ({fault.kind}): {quoted(fault.reason)}"
        for fault in verdict.faults
    )
    return Judgement((*named, *by_code), verdict.missed_symptom)


def faults_by_code(draft: str, evidence: Evidence) -> list[str]:
    if len(draft) > LONGEST_DRAFT:
        return ["It is far too long. Keep it to a phone screen."]
    if _CALL_AS_TEXT.search(draft):
        return ["It holds a tool call or markup. Call tools properly, and write only to the athlete."]
    return [
        f"{quoted(figure)} is not in the data. Copy the right figure, get it from a tool, or leave it out."
        for figure in unfounded_figures(draft, evidence)
    ]


@cache
def _verdict_tool() -> ToolSpec:
    return ToolSpec(VERDICT, "Give your verdict on the draft. Call it exactly once.", schema_of(Verdict))
