"""Remarks and common questions that one fixed line answers."""

import re

from coach.language.symptoms.cues import read_cues

GREETING = (
    r"(?:hi|hiya|hello|hey|yo|howdy|hola|hallo|ciao|salut|(?:good )?(?:morning|afternoon|evening))(?: there)?"
)
THANKS = r"(?:\w+ )?(?:thanks?|thank you|thanx|thx|ty|cheers|ta)(?: a lot| so much| very much)?|🙏"
MISSED = "That is fine. Missed work is not made up, so just carry on with /today."
SMALL_TALK = {
    THANKS: "You're welcome.",
    r"ok|okay|k|cool|great|nice|good|perfect|got it|will do|sounds good|alright|👍": "Good. I'm here.",
    r"bye|goodbye|see you|see ya|good ?night|night": "See you soon.",
    r"(?:i )?(?:missed|skipped|didnt (?:run|ride|train|do))(?: \w+){0,3} yesterday(?:s \w+)?": MISSED,
    r"(?:sorry )?(?:ive |i have )?been (?:so |really |too )?(?:busy|lazy|slacking)(?: lately)?": MISSED,
    r"(?:can|could|may) i (?:do (?:it|this|that)|run|ride)"
    r" (?:on (?:a|the) (?:treadmill|trainer)|indoors|inside)": (
        "Yes. Keep the time and the effort; pace and speed read differently indoors."
    ),
    r"(?:(?:got |ran |thats )?an? )?(?:new )?(?:pb|pr|personal best)(?: today)?": (
        "Well done. Give me the result, and your paces follow it: /profile race 5k in 24:30"
    ),
    r"(?:add|plan) (?:an?|another|an extra) (?:run|ride|workout)\b.*|make \w+ (?:longer|harder)": (
        "I don't add single workouts, since the plan grows as fast as is safe. Whatever you do counts once "
        "it is logged. For more every week, change your hours in /profile."
    ),
    r"(?:this|the|my) plan is too easy|(?:can i|i want to) (?:run|ride|train) more": (
        "Most of it is meant to feel easy. If you really do more than it asks, log that and send /plan new. "
        "Your hours and runs a week are in /profile."
    ),
    r"(?:this|the|my) plan is too (?:hard|much)|(?:can i|i want to) (?:run|ride|train) less": (
        "Tap Easier on any card. For less every week, lower your hours or runs a week in /profile."
    ),
    r"how (?:do|can) i (?:send|upload|import) (?:an? |my )?(?:files?|runs?|rides?|activit\w+|history)": (
        "Attach a FIT, TCX, GPX, CSV or zip file to a message, or in the terminal type its path. "
        "With /connect, they come by themselves."
    ),
    r"who are you|what are you|are you (?:an? )?(?:bot|robot|ai|human|real(?: person)?)": (
        "I'm Coachline, a program that plans your running and cycling. /help lists what I can do."
    ),
    r"cancel|never ?mind|forget it|leave it": "Fine, nothing changes. /undo takes back a plan change.",
    r"yes|yeah|yep|ya|no|nope|nah": "No question is open at the moment. /suggestions shows what awaits you.",
}


def small_talk(words: str) -> str | None:
    if read_cues(words).recovered:
        return "Good to hear. /today shows where that leaves your training."
    return next((answer for pattern, answer in SMALL_TALK.items() if re.fullmatch(pattern, words)), None)
