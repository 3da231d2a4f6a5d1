"""/memory: what the coach remembers, and forgetting it."""

import re
from collections.abc import Sequence
from typing import Self

from pydantic import Field

from bot.agent.prompt_log import erase_log
from bot.agent.transcript import clear_transcript
from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.shared_actions import Keep
from bot.core.turn import Question, Turn
from bot.core.words import say_unused
from coach.language.facts import described_by
from coach.language.symptoms.wording import any_of, plain, says
from coach.ops.memories import WhichMemory, forget_memory, list_memories, note_memory, undo_memory
from coach.records.base import CoachError
from coach.records.calendar import long_date_text
from coach.records.memory import Memory

PAGE_SIZE = 8
NOTHING_YET = (
    'I have nothing noted yet. Tell me what matters, such as "I prefer morning runs" or '
    '"I had shin splints last year", and I will remember it.'
)
# Facts that the plans know nothing about, so that remembering them must not pass for handling them.
CAUTIONS = {
    any_of("postpartum"): (
        "My plans do not allow for the months after birth. Agree your training with your midwife or doctor "
        "before you follow them."
    ),
}
WHICH_TO_FORGET = "I can't tell which one you mean. Send /memory and tap its Forget button."
CHANGED_SINCE = "What I remember has changed since, so I left it. Send /memory to see it."


class Forget(Action):
    wire = "forget {memory_id}"
    memory_id: str

    @classmethod
    def of(cls, memory: Memory) -> Self:
        return cls(memory_id=memory.id).stamped(memory.text)


class UndoMemory(Action):
    wire = "undo_memory {memory_id}"
    memory_id: str


class MoreMemories(Action):
    wire = "more_memories {first}"
    first: int = Field(ge=0)


def memory_list(memories: Sequence[Memory], first: int = 0) -> Reply:
    page = list(enumerate(memories, 1))[first : first + PAGE_SIZE]
    if not page:
        return Reply("That is all I remember." if memories else NOTHING_YET)
    buttons = [Button(f"Forget {number}", Forget.of(memory)) for number, memory in page]
    if len(memories) > first + PAGE_SIZE:
        buttons.append(Button("More", MoreMemories(first=first + PAGE_SIZE)))
    entries = lines(*(f"{number}. {memory.text} ({_provenance(memory)})" for number, memory in page))
    return Reply(paragraphs("What I remember", entries), rows(buttons, per_row=4), heading=True)


def memory_receipt(memory: Memory) -> Reply:
    words = plain(memory.text)
    cautions = (caution for pattern, caution in CAUTIONS.items() if says(pattern, words))
    text = lines(f"I'll remember: {memory.text}", *cautions)
    undo = UndoMemory(memory_id=memory.id).stamped(memory.text, memory.times_seen)
    return Reply(text, rows([Button("Undo", undo)]))


def forget_question(memory: Memory) -> Reply:
    buttons = [Button("Forget it", Forget.of(memory)), Button("Keep it", Keep())]
    return Reply(f"Shall I forget this? {memory.text}", rows(buttons))


def _provenance(memory: Memory) -> str:
    origin = {"note": "from an activity note", "coach": "my own observation"}.get(memory.source)
    times = f"came up {memory.times_seen} times" if memory.times_seen > 1 else None
    return ", ".join(part for part in (long_date_text(memory.date), origin, times) if part)


def on_memory(turn: Turn, words: str) -> None:
    memories = list_memories(turn.context).memories
    asked = re.fullmatch(r"(?:forget|delete|remove)\s+(.+)", words.lower())
    if not asked:
        say_unused(turn, words, "To add something, just tell me; to drop it, send /memory forget 2.")
        turn.say(memory_list(memories))
        return
    by_number = [one for number, one in enumerate(memories, 1) if str(number) == asked[1]]
    named = by_number or described_by(memories, asked[1])
    if len(named) != 1:
        raise CoachError(WHICH_TO_FORGET)
    on_forget(turn, Forget.of(named[0]))


@handles(MoreMemories)
def on_more(turn: Turn, action: MoreMemories) -> None:
    memories = list_memories(turn.context).memories
    turn.say(memory_list(memories, first=action.first))


@handles(Forget)
def on_forget(turn: Turn, action: Forget) -> None:
    if any(
        one.id == action.memory_id and not action.was_shown_with(one.text)
        for one in list_memories(turn.context).memories
    ):
        raise CoachError(CHANGED_SINCE)
    turn.say(f"Forgotten: {forget_memory(turn.context, WhichMemory(memory_id=action.memory_id)).text}")
    _leave_no_trace(turn)


@handles(UndoMemory)
def on_undo(turn: Turn, action: UndoMemory) -> None:
    if any(
        one.id == action.memory_id and not action.was_shown_with(one.text, one.times_seen)
        for one in list_memories(turn.context).memories
    ):
        raise CoachError(CHANGED_SINCE)
    turn.say(f"Taken back: {undo_memory(turn.context, WhichMemory(memory_id=action.memory_id)).text}")
    _leave_no_trace(turn)


def _leave_no_trace(turn: Turn) -> None:
    """The recent conversation would tell the model again, and the prompt log holds every briefing."""
    clear_transcript(turn.context)
    erase_log(turn.context.athlete)


def offer_to_forget(turn: Turn, words: str) -> bool:
    """Ask whether to forget the memory that the words describe.

    False when no memory fits: `forget the intervals, my knee hurts` is about something else.
    """
    named = described_by(list_memories(turn.context).memories, words)
    if len(named) == 1:
        turn.ask(
            forget_question(named[0]), Question(on_yes=Forget.of(named[0]), on_no=Keep(), plain_yes=True)
        )
    elif named:
        turn.say(WHICH_TO_FORGET)
    return bool(named)


feature(list_memories, chat=ChatCommand("memory", example="/memory forget 2", handler=on_memory))


feature(note_memory, lambda memory, _: memory_receipt(memory))
