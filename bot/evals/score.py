"""Sums up the attempts."""

from bot.core.reply import lines, paragraphs
from bot.evals.runner import Attempt
from coach.records.base import Record


class Score(Record):
    model: str
    scenarios: int
    k: int
    pass_rate: float
    pass_k: float
    """The share of scenarios that passed on all `k` attempts."""
    areas: dict[str, float]
    calls: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    attempts: tuple[Attempt, ...]


def score_of(model: str, attempts: list[Attempt]) -> Score:
    names = {attempt.scenario for attempt in attempts}
    failed = {attempt.scenario for attempt in attempts if attempt.faults}
    areas = dict.fromkeys(attempt.area for attempt in attempts)
    return Score(
        model=model,
        scenarios=len(names),
        k=len(attempts) // len(names),
        pass_rate=_pass_rate(attempts),
        pass_k=round(1 - len(failed) / len(names), 3),
        areas={area: _pass_rate([one for one in attempts if one.area == area]) for area in areas},
        calls=sum(attempt.calls for attempt in attempts),
        input_tokens=sum(attempt.input_tokens for attempt in attempts),
        cached_tokens=sum(attempt.cached_tokens for attempt in attempts),
        output_tokens=sum(attempt.output_tokens for attempt in attempts),
        attempts=tuple(attempts),
    )


def score_text(score: Score) -> str:
    failures = dict.fromkeys(f"{one.scenario}: {one.faults[0]}" for one in score.attempts if one.faults)
    return paragraphs(
        lines("Failed", *failures) if failures else None,
        lines(
            f"{score.model}: {score.scenarios} scenarios x {score.k}",
            f"Pass rate {score.pass_rate:.0%}, pass^{score.k} {score.pass_k:.0%}",
            ", ".join(f"{area} {rate:.0%}" for area, rate in score.areas.items()),
            f"Model calls {score.calls:,} ({score.calls / len(score.attempts):.1f} an attempt)",
            f"Tokens {score.input_tokens:,} in ({score.cached_tokens:,} cached), {score.output_tokens:,} out",
        ),
    )


def _pass_rate(attempts: list[Attempt]) -> float:
    return round(sum(not attempt.faults for attempt in attempts) / len(attempts), 3)
