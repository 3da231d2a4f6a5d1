"""The reply check: what a model says of figures, dates and changes must rest on what code told it."""

import re

from bot.agent.check.changes import false_claims
from bot.agent.check.evidence import Evidence, Receipt
from bot.agent.check.schedule import misplaced_workouts, wrong_countdowns, wrong_plan_weeks
from bot.agent.check.tracing import untraced_figures
from bot.agent.check.weekdays import wrong_weekdays
from bot.agent.check.wording import plain_lines

__all__ = ["Evidence", "Receipt", "faults_in"]

# A small model may loop until its output limit, and checking all of that would hold up the turn.
MOST_NUMBERS = 150
NUMBER = re.compile(r"\d[\d:.]*")
# The numbering of a long answer's parts gives no figure.
LABEL = re.compile(r"\b(?:[a-z]+|(?:line|point|tip|step|part|item|note|section|sentence|paragraph) )\d+\b")
# A weak model answers the note that asks for a retry, or repeats it.
WORKINGS = re.compile(
    r"tool results|call(?:ed)? (?:a|the) tool|no tool|from the app, not|reply was not sent|without the fault"
    r"|mention this note|dates from the briefing|what a tool did|or leave (?:it|them) out"
)


def faults_in(reply: str, evidence: Evidence) -> list[str]:
    """Each fault as a sentence that tells the model what to mend. Empty when the reply may be sent."""
    lines = plain_lines(reply)
    if sum(len(NUMBER.findall(LABEL.sub("", line))) for line in lines) > MOST_NUMBERS:
        return ["It holds too many figures to check. Give the few that matter, or send a card."]
    if any(WORKINGS.search(line) for line in lines):
        return ["It speaks of the app's workings. Write only to the athlete."]
    faults = [
        *untraced_figures(lines, evidence),
        *wrong_weekdays(lines, evidence),
        *misplaced_workouts(lines, evidence),
        *wrong_countdowns(lines, evidence),
        *wrong_plan_weeks(lines, evidence),
        *false_claims(lines, evidence),
    ]
    return list(dict.fromkeys(faults))
