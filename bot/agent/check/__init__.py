"""The reply check: what a model says of figures, dates and changes must rest on what code told it.

A reply and its evidence are read by the same rules: `wording` makes the text plain, and `mentions` finds each
figure and what it is about. Each function that `faults_in` calls then looks for one kind of fault.
"""

import re

from bot.agent.check.changes import false_claims
from bot.agent.check.countdowns import wrong_countdowns, wrong_plan_weeks
from bot.agent.check.dates import unfounded_dates, wrong_weekdays
from bot.agent.check.evidence import Evidence, Receipt
from bot.agent.check.schedule import misplaced_workouts
from bot.agent.check.tracing import untraced_figures
from bot.agent.check.wording import DIGIT, plain_lines, sentences_in

__all__ = ["Evidence", "Receipt", "faults_in"]

# A small model may loop until its output limit, and checking all of that would hold up the turn.
MOST_NUMBERS = 150
NUMBER = re.compile(r"\d[\d:.]*")
# The numbering of a long answer's parts gives no figure.
NUMBERING = re.compile(
    r"\b(?:[a-z]+|(?:line|point|tip|step|part|item|note|section|sentence|paragraph) )\d+\b"
)
# A weak model answers the note that asks for a retry, or repeats it.
WORKINGS = (
    "tool results", "call a tool", "call the tool", "called a tool", "called the tool", "no tool",
    "what a tool did", "from the app, not", "reply was not sent", "without the fault", "mention this note",
    "dates from the briefing", "or leave it out", "or leave them out",
)  # fmt: skip


def faults_in(reply: str, evidence: Evidence) -> list[str]:
    """Each fault as a sentence that tells the model what to mend. Empty when the reply may be sent."""
    lines = plain_lines(reply)
    text, sentences = "\n".join(lines), sentences_in(lines)
    with_numbers = [sentence for sentence in sentences if DIGIT.search(sentence)]
    if len(NUMBER.findall(NUMBERING.sub("", " ".join(with_numbers)))) > MOST_NUMBERS:
        return ["It holds too many figures to check. Give the few that matter, or send a card."]
    if any(phrase in text for phrase in WORKINGS):
        return ["It speaks of the app's workings. Write only to the athlete."]
    faults = [
        *(untraced_figures(lines, evidence) if with_numbers else ()),
        *wrong_weekdays(lines, evidence),
        *unfounded_dates(with_numbers, evidence),
        *misplaced_workouts(sentences, evidence),
        *wrong_countdowns(with_numbers, evidence),
        *wrong_plan_weeks(with_numbers, evidence),
        *false_claims(sentences, evidence),
    ]
    return list(dict.fromkeys(faults))
