"""Standing conditions in chat: hearing one in any message, and the buttons that confirm or remove it."""

from bot.core.reply import Button, Reply, rows
from bot.core.turn import Turn
from bot.core.words import ask_yes_or_no
from bot.features.profile.cards import SetField, clearance_buttons, receipt_reply
from coach.language.conditions import conditions_in, says_cleared
from coach.language.vocabulary.found import pattern
from coach.ops.profile import change_in_words
from coach.records.condition_text import NAMES, effect_of, uncleared
from coach.records.profile_text import value_text

# `On beta blockers` is about the writer; `read an article on beta blockers` may not be.
MOST_WORDS_WITHOUT_A_SUBJECT = 4
_OF_THEMSELVES = pattern(r"\b(?:i|im|ive|my|me|since|diagnosed|had|got|been|taking|weeks|months)\b")
_A_CLINICIAN = pattern(
    r"\b(?:doc|doctor|dr|gp|cardiologist|consultant|midwife|ob|obgyn|obstetrician|cleared)\b"
)


def note_conditions(turn: Turn, words: str, *, quietly: bool = False) -> None:
    """Store the conditions that a message states. A doubt, an ending or a clearance only makes a question.

    `quietly` is for an emergency, whose notice must stand alone.
    """
    profile = turn.context.profile
    meant = conditions_in(words, turn.context.today.year)
    if len(words.split()) > MOST_WORDS_WITHOUT_A_SUBJECT and not _OF_THEMSELVES.search(words):
        meant = {name: "unsure" if meaning == "holds" else meaning for name, meaning in meant.items()}
    if new := [name for name in meant if meant[name] == "holds" and name not in profile.conditions]:
        receipt = change_in_words(turn.context, [("conditions", ", ".join(new))])
        if not quietly:
            turn.say(receipt_reply(receipt, None, *clearance_buttons(turn.context.profile)))
        return
    if quietly:
        return
    if uncleared(profile) and says_cleared(words) and _A_CLINICIAN.search(words):
        question = "Has a doctor or midwife cleared you for harder exercise? Tap to confirm, and I allow it."
        turn.say(Reply(question, rows(clearance_buttons(profile), 1)))
        return
    for name, meaning in meant.items():
        if meaning == "holds" and len(words.split()) <= MOST_WORDS_WITHOUT_A_SUBJECT and "?" not in words:
            text = f"I have that noted. {effect_of(name, profile)}"
            turn.say(Reply(text, rows(clearance_buttons(profile), 1)))
            return
        if meaning == "over" and name in profile.conditions:
            question, label, value = (
                f"Shall I take {NAMES[name]} off your profile?",
                "Remove it",
                f"remove {name}",
            )
        elif meaning == "unsure" and name not in profile.conditions:
            question, label, value = (
                f"Does this apply to you: {NAMES[name]}? I would plan for it.",
                "Yes",
                name,
            )
        else:
            continue
        action = SetField(topic="conditions", value=value).stamped(value_text("conditions", profile))
        if turn.state.question and turn.replies:
            # A typed yes belongs to the question about symptoms.
            turn.say(Reply(question, rows([Button(f"{label}: {NAMES[name]}", action)])))
        else:
            ask_yes_or_no(turn, question, Button(label, action))
        return
