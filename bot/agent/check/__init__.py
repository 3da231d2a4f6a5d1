"""The reply check: what a model says of figures, dates and changes must rest on what code told it."""

from bot.agent.check.changes import false_claims
from bot.agent.check.evidence import Evidence, Receipt
from bot.agent.check.schedule import misplaced_workouts, wrong_countdowns
from bot.agent.check.tracing import untraced_figures
from bot.agent.check.weekdays import wrong_weekdays
from bot.agent.check.wording import plain_lines

__all__ = ["Evidence", "Receipt", "faults_in"]


def faults_in(reply: str, evidence: Evidence) -> list[str]:
    """Each fault as a sentence that tells the model what to mend. Empty when the reply may be sent."""
    lines = plain_lines(reply)
    faults = [
        *untraced_figures(lines, evidence),
        *wrong_weekdays(lines, evidence),
        *misplaced_workouts(lines, evidence),
        *wrong_countdowns(lines, evidence),
        *false_claims(lines, evidence),
    ]
    return list(dict.fromkeys(faults))
