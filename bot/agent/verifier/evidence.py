"""What a draft is held against."""

from dataclasses import dataclass
from typing import Literal

from bot.core.reply import lines

Speaker = Literal["athlete", "model", "card"]
Status = Literal["read", "done", "proposed", "refused"]
NO_RESTRICTION = "None."


@dataclass(frozen=True)
class Remark:
    """One thing said earlier in the chat."""

    speaker: Speaker
    text: str
    day: str = "today"


@dataclass(frozen=True)
class Result:
    """A tool's result in this turn. The model chose the arguments, so they are no evidence."""

    tool: str
    status: Status
    text: str
    arguments: str = "{}"


@dataclass(frozen=True)
class Evidence:
    briefing: str
    restriction: str = NO_RESTRICTION
    earlier: tuple[Remark, ...] = ()
    message: str = ""
    results: tuple[Result, ...] = ()

    @property
    def from_the_app(self) -> str:
        """What code wrote and is still current. A refusal may repeat the model's arguments."""
        cards = (each.text for each in self.earlier if each.speaker == "card" and each.day == "today")
        results = (each.text for each in self.results if each.status != "refused")
        return lines(self.briefing, *cards, *results)

    @property
    def from_the_athlete(self) -> str:
        return lines(*(each.text for each in self.earlier if each.speaker == "athlete"), self.message)

    @property
    def conversation(self) -> str:
        """The athlete's words, and the verified replies that they may be agreeing to."""
        return lines(*(each.text for each in self.earlier if each.speaker != "card"), self.message)
