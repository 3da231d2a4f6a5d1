"""`usage` and `prompts`: what the model cost, and what it was told."""

from typing import Annotated

import typer

from bot.agent.prompt_log import LoggedRun, logged_runs
from bot.cli.program import AsJson, open_app, perform, print_json, print_reply, program
from bot.core.reply import lines, paragraphs
from bot.features.account.usage import model_usage, usage_reply
from coach.records.units import count_text


@program.command()
def usage(cli: typer.Context, as_json: AsJson = False) -> None:
    """Show model calls and tokens, for all athletes."""
    result = perform(cli, model_usage)
    if as_json:
        print_json(result.model_dump())
    else:
        print_reply(usage_reply(result, open_app(cli).settings))


@program.command()
def prompts(
    cli: typer.Context,
    last: Annotated[int, typer.Option(min=1, metavar="N", help="How many of the latest turns.")] = 3,
    as_json: AsJson = False,
) -> None:
    """Show one athlete's latest prompts and the model's answers."""
    runs = logged_runs(open_app(cli).athlete())[-last:]
    if as_json:
        print_json([run.model_dump(mode="json") for run in runs])
    else:
        print_reply(paragraphs(*map(_run_text, runs)) or "No model call is logged for this athlete.")


def _run_text(run: LoggedRun) -> str:
    cost = f"{count_text(run.calls, 'call')}, {run.tokens:,} tokens, {run.seconds:.1f} s"
    text = paragraphs(
        f"===== {run.at:%Y-%m-%d %H:%M:%S %Z} · {run.purpose} · {run.model} · {cost}",
        run.briefing,
        lines(*(f"--- {line.speaker}\n{line.text}" for line in run.lines)),
        f"Outcome: {run.outcome}",
    )
    # Athletes and models wrote this, and a terminal obeys control characters.
    return "".join(sign if sign.isprintable() or sign == "\n" else " " for sign in text)
