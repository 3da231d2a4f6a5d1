"""/report: the three pages as one file, made in the background."""

from bot.agent.errors import ModelError
from bot.core.jobs import RunningJob, job
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Attachment, Reply, paragraphs
from bot.core.turn import Turn
from bot.features.report.briefs import advice_text
from bot.features.report.run import Order, make_report
from coach.ops.progress import LONGEST_PERIOD_WORDS
from coach.ops.report import DEFAULT_PERIOD, ReportRequest, request_report, single_page
from coach.records.step_text import steps_text

REPORT = "report"


def on_report(turn: Turn, words: str) -> None:
    request = ReportRequest(period=words.strip()[:LONGEST_PERIOD_WORDS] or DEFAULT_PERIOD)
    turn.start_job(REPORT, request_report(turn.context, request))


@job(REPORT)
def send_report(running: RunningJob) -> None:
    failures: list[ModelError] = []
    order = Order(
        period=ReportRequest.model_validate_json(running.details).period, on_model_failure=failures.append
    )
    made, page = make_report(
        running.athlete,
        running.settings,
        order,
        running.progress,
        lambda made: (made, single_page(made, steps_text)),
    )

    def send(turn: Turn) -> None:
        for notice in filter(None, (failure.for_owner for failure in failures)):
            turn.tell_owner(notice)
        file = Attachment(f"coachline-report-{made.analysis.today}.html", page.encode(errors="replace"))
        text = paragraphs(
            "Your report",
            advice_text(made.advice),
            "Open the file in a browser for the findings, the charts and your plan.",
            failures[0].for_athlete if failures else None,
        )
        turn.say(Reply(text, attachments=(file,), heading=True))

    running.finish(send)


feature(
    request_report, chat=ChatCommand("report", "Progress", 8, example="/report 3 months", handler=on_report)
)
