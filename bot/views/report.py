"""What is said when a report is ready."""

from bot.views.reply import lines, paragraphs
from coach.records.report import Advice


def advice_text(advice: Advice) -> str:
    steps = (f"{number}. {step.title}: {step.text}" for number, step in enumerate(advice.steps, start=1))
    return paragraphs(advice.summary, lines("Three things to do next", *steps))
