"""`eval`: score the configured model on the scenarios, or its verifier on labelled drafts."""

from typing import Annotated

import typer

from bot.cli.program import AsJson, ModelId, Provider, open_app, print_json, print_reply, program, warn
from bot.settings import Settings
from coach.records.base import CoachError


@program.command("eval")
def evaluate(
    cli: typer.Context,
    provider: Provider = None,
    model: ModelId = None,
    repeats: Annotated[
        int,
        typer.Option("--repeats", "-k", min=1, metavar="K", help="Attempts at each scenario, for pass^k."),
    ] = 1,
    only: Annotated[
        str, typer.Option(metavar="TEXT", help="Only scenarios whose area or name holds this, or `verifier`.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """Score a model on the coaching scenarios. Your own data is not used."""
    from bot.agent.choice import chosen_model
    from bot.agent.models import is_stood_in, model_for, verifier_for
    from bot.evals.runner import attempts_at
    from bot.evals.scenario import scenarios
    from bot.evals.score import score_of, score_text
    from bot.evals.verifier import entrance_mistake

    settings = open_app(cli, provider=provider, model=model).settings
    candidate, choice = model_for(settings), chosen_model(settings)
    verifier = verifier_for(settings)
    if candidate is None or verifier is None:
        raise CoachError("No model is configured. Set a provider's API key, or give --provider and --model.")
    if only.lower() == "verifier":
        _score_verifier(settings, repeats, as_json=as_json)
        return
    chosen = [one for one in scenarios() if only.lower() in f"{one.area} {one.name}".lower()]
    if not chosen:
        areas = ", ".join(dict.fromkeys(one.area for one in scenarios()))
        raise CoachError(f'No scenario matches "{only}". Try an area: {areas}; or verifier.')
    if not settings.verifier_trusted and not is_stood_in() and (mistake := entrance_mistake(settings)):
        warn(f"The verifier fails its entrance test: it {mistake}. In chat, no reply would be sent.")
    attempts = []
    for attempt in attempts_at(chosen, settings, lambda scenario, facts: candidate, repeats, verifier):
        attempts.append(attempt)
        verdict = "FAIL" if attempt.faults else "pass"
        warn(f"{len(attempts)}/{len(chosen) * repeats} {verdict} {attempt.scenario}")
    score = score_of(choice.label if choice else "stand-in", attempts)
    if as_json:
        print_json(score.model_dump(mode="json"))
    else:
        print_reply(score_text(score))


def _score_verifier(settings: Settings, repeats: int, *, as_json: bool) -> None:
    from bot.evals.verifier import labelled_cases, verifier_score, verifier_score_text

    cases = labelled_cases() * repeats
    score = verifier_score(settings, cases, lambda done: warn(f"{done}/{len(cases)}"))
    if as_json:
        print_json(score.model_dump(mode="json"))
    else:
        print_reply(verifier_score_text(score))
