"""/memory, and its buttons."""

import re

from bot.agent.prompt_log import erase_log
from bot.agent.transcript import clear_transcript
from bot.session.handlers import action, command
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from bot.views.memories import WHICH_TO_FORGET, memory_list
from coach.ops.memories import WhichMemory, forget_memory, list_memories, remembered, undo_memory
from coach.ops.registry import NoArguments
from coach.records.base import CoachError
from coach.training.memory import described_by

CHANGED_SINCE = "What I remember has changed since, so I left it. Send /memory to see it."


@command("memory", list_memories, example="/memory forget 2")
def memory(turn: Turn, words: str) -> None:
    memories = list_memories(turn.context, NoArguments()).memories
    asked = re.fullmatch(r"(?:forget|delete|remove)\s+(.+)", words.lower())
    if not asked:
        say_unused(turn, words, "To add something, just tell me; to drop it, send /memory forget 2.")
        turn.say(memory_list(memories))
        return
    by_number = [one for number, one in enumerate(memories, 1) if str(number) == asked[1]]
    named = by_number or described_by(memories, asked[1])
    if len(named) != 1:
        raise CoachError(WHICH_TO_FORGET)
    forget(turn, named[0].id)


@action("more_memories")
def more_memories(turn: Turn, words: str) -> None:
    memories = list_memories(turn.context, NoArguments()).memories
    turn.say(memory_list(memories, first=int(words) if words.isdecimal() else 0))


@action("forget")
def forget(turn: Turn, words: str) -> None:
    if any(one.id == words and not turn.was_shown_with(one.text) for one in remembered(turn.context)):
        raise CoachError(CHANGED_SINCE)
    turn.say(f"Forgotten: {forget_memory(turn.context, WhichMemory(memory_id=words)).text}")
    _leave_no_trace(turn)


@action("undo_memory")
def take_back(turn: Turn, words: str) -> None:
    if any(
        one.id == words and not turn.was_shown_with(one.text, one.times_seen)
        for one in remembered(turn.context)
    ):
        raise CoachError(CHANGED_SINCE)
    turn.say(f"Taken back: {undo_memory(turn.context, WhichMemory(memory_id=words)).text}")
    _leave_no_trace(turn)


def _leave_no_trace(turn: Turn) -> None:
    """The recent conversation would tell the model again, and the prompt log holds every briefing."""
    clear_transcript(turn.context)
    erase_log(turn.context.athlete)
