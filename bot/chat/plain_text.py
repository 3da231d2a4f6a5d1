"""Answers plain text with no model: it acts on a whole match, and otherwise offers buttons."""

import re

from bot.core import dispatch
from bot.core.reply import Reply, rows
from bot.core.shared_actions import Cancel
from bot.core.turn import Question, Turn, awaits_answer
from bot.features.health.cards import HEALTH_BUTTON
from bot.features.health.commands import say_if_foreign
from bot.features.profile.commands import ask_to_change
from bot.sentences.commands import Understood, understand
from bot.sentences.intents import REPLY, intents
from bot.sentences.offers import buttons_for, likeliest, own_button
from coach.language.answers.remarks import change_in
from coach.language.symptoms.cues import read_cues
from coach.language.symptoms.foreign import has_another_script

BETWEEN_CLAUSES = re.compile(
    r"(?i)[,.;!?]\s+(?:(?:but|so|and)\s+)?|\sbut\s|\n"
    r"|\sso\s(?!(?:sore|stiff|tight|achy|painful|tender|swollen|heavy|tired|ill|sick|bad(?:ly)?|much)\b)"
)
MOST_CLAUSES = 8
# From this chance on, an intent's own words stand above the buttons.
LIKELY = 0.5
# From this one on, buttons follow a reply that the message has already had.
WORTH_ADDING = 0.3
# Under this chance, the usual cards are more use than the next two guesses.
GUESSWORK, USUAL = 0.12, {"day": 0.5, "help": 0.5}
UNSURE = "I'm not sure what you mean. Is it one of these?"
PROFILE_INTENTS = {"new_figure", "availability"}


def respond(turn: Turn, text: str, *, already_answered: bool) -> None:
    """`already_answered` says that the message has had a reply about health, or a receipt."""
    if found := understand(text, turn):
        if not already_answered and has_another_script(text):
            say_if_foreign(turn, text)
        _act(turn, found, text, already_answered=already_answered)
    elif already_answered:
        _answer_the_rest(turn, text)
    elif not say_if_foreign(turn, text):
        _offer(turn, text)


def _act(turn: Turn, found: Understood, text: str, *, already_answered: bool) -> None:
    if found.line != REPLY:
        dispatch.run(turn, found.line)
    elif not already_answered:
        buttons = buttons_for({found.intent: 1}, turn, text)
        turn.say(Reply(intents()[found.intent].reply or "", rows(buttons, per_row=1)))


def _answer_the_rest(turn: Turn, text: str) -> None:
    """`I have a cold, skip today` and `knee hurts but I ran 8k in 45 min` ask for something as well."""
    clauses = BETWEEN_CLAUSES.split(text, MOST_CLAUSES)
    about_health = [clause for clause in clauses if _is_about_health(clause)]
    rest = ", ".join(clause for clause in clauses if clause not in about_health)
    if about_health and (found := understand(rest, turn)) and found.line != REPLY:
        dispatch.run(turn, ", ".join([found.line, *about_health]) if found.intent == "log" else found.line)
    elif rest and not ((reading := read_cues(text)).flags or reading.doubts):
        # A note of "no Wednesdays" or of sore legs changes no plan, so the change itself is still offered.
        _offer(turn, rest if about_health else text, as_an_addition=True)


def _is_about_health(text: str) -> bool:
    reading = read_cues(text)
    return bool(reading.flags or reading.doubts or reading.niggles)


def _offer(turn: Turn, text: str, *, as_an_addition: bool = False) -> None:
    chances = likeliest(text)
    name, chance = next(iter(chances.items()))
    best, is_likely = intents()[name], chance >= (WORTH_ADDING if as_an_addition else LIKELY)
    if PROFILE_INTENTS.intersection(list(chances)[: 1 if chance >= LIKELY else 3]) and _ask_to_change(
        turn, text
    ):
        return
    if as_an_addition and not (is_likely and (best.buttons or best.also)):
        return
    buttons = buttons_for(chances if chance >= GUESSWORK else USUAL | {name: 1}, turn, text)
    choice = rows([*buttons, HEALTH_BUTTON], per_row=1)
    words = (best.reply or "Is it one of these?") if is_likely else UNSURE
    meant = buttons[0] if len(buttons) == 1 else None
    if is_likely and best.question and not awaits_answer(turn) and (own := own_button(name, turn, text)):
        words, meant = best.question, own
    if meant and not awaits_answer(turn):
        turn.ask(Reply(words, choice), Question(on_yes=meant.action, on_no=Cancel(), plain_yes=True))
    else:
        turn.say(Reply(words, choice))


def _ask_to_change(turn: Turn, text: str) -> bool:
    """Show the change to the profile that a remark implies, if it implies one."""
    context = turn.context
    change = change_in(text, context.profile, context.now) if turn.may_ask and context.has_profile else None
    return change is not None and ask_to_change(turn, *change)
