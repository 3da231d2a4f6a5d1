"""What a model's words are held against: the data, the receipts and the athlete's health."""

import re
from dataclasses import dataclass, field
from datetime import date

from bot.agent.check import faults_in
from bot.agent.check.evidence import Evidence, Receipt
from bot.agent.check.health_advice import against_restriction
from bot.agent.tools import Tool, ToolResult
from coach.records.health import Restriction
from coach.records.units import Units

# A long answer is split into messages; beyond about four of them the model is looping.
LONGEST_REPLY = 16_000
_CALL_AS_TEXT = re.compile(
    r"</?(?:tool_call|function\w*|invoke|think)\b|<\|\w+\|>|\[TOOL_CALLS]|\[Card sent"
    r"|\"(?:arguments|parameters)\"\s*:"
)
_NUMBER = re.compile(r"\d+")


@dataclass
class Grounds:
    """Grows as tools run."""

    today: date
    units: Units
    texts: list[str]
    said: tuple[str, ...] = ()
    """The athlete's own words."""
    receipts: list[Receipt] = field(default_factory=list)

    def note(self, tool: Tool, result: ToolResult) -> None:
        # A complaint about arguments may repeat the model's own figures.
        if result.outcome != "malformed":
            self.texts.append(result.text)
        if result.proposal or (result.outcome == "ok" and tool.effect == "write"):
            self.receipts.append(Receipt(tool.name, result.text, proposed=result.proposal is not None))

    def faults(self, reply: str, restriction: Restriction | None = None) -> list[str]:
        if _CALL_AS_TEXT.search(reply):
            return ["It holds a tool call or markup. Call tools properly, and write only to the athlete."]
        if len(reply) > LONGEST_REPLY:
            return ["It is far too long. Keep it to a phone screen."]
        evidence = Evidence(self.today, self.units, tuple(self.texts), tuple(self.receipts), self.said)
        return [
            *faults_in(reply, evidence),
            *(against_restriction(reply, restriction) if restriction else ()),
        ]

    def unheard_numbers(self, words: str) -> list[str]:
        """For arguments that a result repeats, which would turn an invented figure into evidence."""
        heard = _NUMBER.findall(" ".join([*self.texts, *self.said]))
        known = {"", *(number.lstrip("0") for number in heard)}
        return [number for number in _NUMBER.findall(words) if number.lstrip("0") not in known]
