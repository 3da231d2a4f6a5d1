"""Answers onboarding on any channel, with buttons wherever they will do."""

import re

# What to type, by a word of the question. Any other question is answered with a button.
TYPED = {
    "call you": "Ada",
    "How old": "34",
    "weigh": "61",
    "recent race": "10k in 47:00",
    "longest run": "70 min",
    "km a week": "30",
    "hours a week": "6",
    "time zone": "Berlin",
}
PREFERRED_BUTTONS = ("Intermediate", "4", "No", "Skip")


async def answer(user, question):
    asked = question.text.strip().rpartition("\n\n")[2]
    typed = next((words for cue, words in TYPED.items() if cue.lower() in asked.lower()), None)
    if typed or not question.buttons:
        return await user.asks(typed or "skip")
    labels = [*(label for label in PREFERRED_BUTTONS if label in question.buttons), *question.buttons]
    await user.presses(labels[0])
    return await user.sees()


async def answer_the_rest(user, question):
    while "Monday 4 January" not in question.text and (
        question.buttons or re.search(r"Part \d of", question.text)
    ):
        assert len(user.shown) < 40, user.texts
        question = await answer(user, question)
