"""Onboarding in the athlete's own words: one model call reads a message into the draft and asks on."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

from pydantic import Field

from bot.agent.arguments import is_models_own
from bot.agent.briefing import profile_lines
from bot.agent.chat import LONGEST_MESSAGE
from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Request, Said
from bot.agent.meter import metered_turn
from bot.agent.prompt import clipped, prompt, quoted
from bot.agent.restriction import restriction_text
from bot.agent.tools import Tool, tool_of
from bot.agent.verifier.evidence import Evidence
from bot.agent.verifier.run import Verifier
from bot.core.message import Message
from bot.core.reply import lines, paragraphs
from bot.features.profile.prompts import question_text
from bot.settings import Settings
from coach.athlete.context import Context
from coach.language.answers.topics import FREE_TEXT
from coach.ops import NoArguments, Operation
from coach.ops.onboarding import CORE, OPTIONAL, missing
from coach.records.base import Record
from coach.records.calendar import day_text
from coach.records.profile import Draft

LONGEST_QUESTION = 700
LANGUAGE = re.compile(r"[A-Za-z][A-Za-z ()-]{2,29}")
ASKED_TOPICS = list(dict.fromkeys([*CORE, *OPTIONAL, "resting_hr", "threshold_hr", "conditions"]))
ESTIMATES = {"estimate_ftp": "ftp", "estimate_max_hr": "max_hr"}


class FieldAnswer(Record):
    topic: Annotated[str, Field(json_schema_extra={"enum": list(ASKED_TOPICS)})]
    value: str


class Update(Record):
    answers: tuple[FieldAnswer, ...] = ()
    reply: str = Field("", description="Your next message to the athlete.")
    language: str = Field("", description="The English name of the language that they write in.")


@dataclass
class ModelReading:
    """What the model made of a message. The draft's own readers still judge each answer."""

    answers: list[tuple[str, str]] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    finalize: bool = False
    wants_extras: bool = False
    question: str | None = None
    language: str | None = None
    is_an_emergency: bool = False
    unverified: ModelError | None = None


def interview(
    context: Context, settings: Settings, draft: Draft, message: Message, asked: str, language: str | None
) -> ModelReading:
    """Have the model read a message into answers, and write the next question.

    `asked` is what the athlete last read. Raises ModelError, also when the model calls no tool.
    """
    briefing = paragraphs(_briefing(context, draft, asked), language and f"So far they write in {language}.")
    said = clipped(message.text.strip(), LONGEST_MESSAGE)
    request = Request(prompt("onboarding"), briefing, (Said("user", said),), _tools())
    with metered_turn(context, settings, "onboarding", message.key, message.text) as meter:
        reading = _reading_of(meter.ask(request))
        verifier = Verifier(meter, Evidence(briefing, restriction_text(context), message=said))
        reading.answers = _with_verified_notes(reading.answers, verifier)
        question = reading.question
        if question and (len(question) > LONGEST_QUESTION or verifier.faults(question)):
            reading.question, meter.outcome = None, "question withheld"
    reading.is_an_emergency, reading.unverified = verifier.missed_symptom == "emergency", verifier.failure
    return reading


def _with_verified_notes(answers: list[tuple[str, str]], verifier: Verifier) -> list[tuple[str, str]]:
    """Free text that the verifier refuses gives way to the athlete's message, to lose no injury."""
    said = verifier.evidence.message
    notes = {topic: words for topic, words in answers if topic in FREE_TEXT and is_models_own(words, said)}
    if not (notes and verifier.faults(lines(*notes.values()), "note")):
        return answers
    kept = [(topic, words) for topic, words in answers if topic not in notes]
    return [*kept, *((topic, said) for topic in notes if topic != "event_name")]


def _reading_of(answer: Answer) -> ModelReading:
    tools = {tool.name: tool for tool in _tools()}
    if not answer.calls or answer.cut_short or any(call.name not in tools for call in answer.calls):
        raise ModelError("muddled", "no usable tool call")
    reading = ModelReading()
    for call in answer.calls:
        try:
            arguments = tools[call.name].read(call.arguments)
        except (ValueError, RecursionError):
            raise ModelError("muddled", "malformed tool call") from None
        if isinstance(arguments, Update):
            reading.answers += [
                (each.topic, each.value) for each in arguments.answers if each.topic in ASKED_TOPICS
            ]
            reading.question = arguments.reply.strip() or None
            named = LANGUAGE.fullmatch(arguments.language.strip())
            reading.language = named[0].title() if named else None
        elif call.name in ESTIMATES:
            reading.unknown.append(ESTIMATES[call.name])
        elif call.name == "ask_extras":
            reading.wants_extras = True
        else:
            reading.finalize = True
    return reading


def _briefing(context: Context, draft: Draft, asked: str) -> str:
    profile = draft.profile
    waiting = [f"{topic}: {question_text(topic, profile)}" for topic in missing(draft)]
    return paragraphs(
        f"Today is {day_text(context.today)} {context.today.year}.",
        lines("## Known", *profile_lines(profile, draft.settled)),
        lines("## Open topics, in order", *(waiting or ["None."])),
        f"## What they last read\n{quoted(asked, LONGEST_QUESTION)}",
    )


@cache
def _tools() -> tuple[Tool, ...]:
    """Only their arguments are read: the calls are applied together, so that their order cannot matter."""

    def update(context: Context, arguments: Update) -> Update:
        return arguments

    def signal(context: Context, arguments: NoArguments) -> NoArguments:
        return arguments

    signals = {
        "estimate_ftp": "Have the app estimate an FTP that the athlete does not know",
        "estimate_max_hr": "Have the app estimate a max heart rate that the athlete does not know",
        "ask_extras": "Go on to the extra questions that the app has just offered",
        "finalize": "End the questions. The app shows a summary, or saves the one that they approved",
    }
    updating = Operation(
        "update_fields", "Take the athlete's answers, and reply", "read", frozenset(), update
    )
    others = (Operation(name, text, "read", frozenset(), signal) for name, text in signals.items())
    return (tool_of(updating), *map(tool_of, others))
