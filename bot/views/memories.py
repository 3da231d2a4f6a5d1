"""What the coach remembers, as the athlete sees it."""

from collections.abc import Sequence

from bot.views.reply import Button, Reply, lines, paragraphs, rows, stamped
from coach.language.symptoms.wording import any_of, plain, says
from coach.records.calendar import long_date_text
from coach.records.memory import Memory

PAGE_SIZE = 8
NOTHING_YET = (
    'I have nothing noted yet. Tell me what matters, such as "I prefer morning runs" or '
    '"I had shin splints last year", and I will remember it.'
)
# Facts that the plans know nothing about, so that remembering them must not pass for handling them.
CAUTIONS = {
    any_of(r"(?:im|i am) (?:(?!not )\w+ ){0,2}(?:pregnant|postpartum)"): (
        "My plans do not allow for pregnancy or the months after birth. Agree your training with your "
        "midwife or doctor before you follow them."
    ),
    any_of("beta ?blockers"): (
        "Beta blockers lower your heart rate, so go by effort and not by my heart-rate targets. Ask your "
        "doctor how hard you may train."
    ),
}
WHICH_TO_FORGET = "I can't tell which one you mean. Send /memory and tap its Forget button."


def memory_list(memories: Sequence[Memory], first: int = 0) -> Reply:
    page = list(enumerate(memories, 1))[first : first + PAGE_SIZE]
    if not page:
        return Reply("That is all I remember." if memories else NOTHING_YET)
    buttons = [Button(f"Forget {number}", forget_action(memory)) for number, memory in page]
    if len(memories) > first + PAGE_SIZE:
        buttons.append(Button("More", f"more_memories {first + PAGE_SIZE}"))
    entries = lines(*(f"{number}. {memory.text} ({_provenance(memory)})" for number, memory in page))
    return Reply(paragraphs("What I remember", entries), rows(buttons, per_row=4), heading=True)


def memory_receipt(memory: Memory) -> Reply:
    words = plain(memory.text)
    cautions = (caution for pattern, caution in CAUTIONS.items() if says(pattern, words))
    text = lines(f"I'll remember: {memory.text}", *cautions)
    undo = stamped(f"undo_memory {memory.id}", memory.text, memory.times_seen)
    return Reply(text, rows([Button("Undo", undo)]))


def forget_action(memory: Memory) -> str:
    return stamped(f"forget {memory.id}", memory.text)


def forget_question(memory: Memory) -> Reply:
    buttons = [Button("Forget it", forget_action(memory)), Button("Keep it", "keep")]
    return Reply(f"Shall I forget this? {memory.text}", rows(buttons))


def _provenance(memory: Memory) -> str:
    origin = {"note": "from an activity note", "coach": "my own observation"}.get(memory.source)
    times = f"came up {memory.times_seen} times" if memory.times_seen > 1 else None
    return ", ".join(part for part in (long_date_text(memory.date), origin, times) if part)
