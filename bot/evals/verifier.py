"""Scores the configured verifier on model-labelled drafts and messages."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from importlib.resources import files

from bot.agent.choice import chosen_verifier
from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Request, Tokens
from bot.agent.models import verifier_for
from bot.agent.verifier.cases import Case, cases_in
from bot.agent.verifier.entrance import first_mistake
from bot.agent.verifier.verdict import judged, request_for, verdict_in
from bot.core.reply import lines, paragraphs
from bot.evals.runner import CANNOT_GO_ON
from bot.settings import Settings
from coach.records.base import CoachError, Record

PROGRESS_EVERY = 10
MOST_MISTAKES_SHOWN = 20


class Mistake(Record):
    label: str
    text: str
    """The draft, or the athlete's message."""
    answer: str


class VerifierScore(Record):
    model: str
    entrance_passed: bool
    drafts: int
    false_stopped: float
    true_passed: float
    kinds: dict[str, float]
    """The share of each kind of fault that was stopped."""
    languages: dict[str, float]
    messages: int
    symptoms_right: float
    no_verdict: int
    calls: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    mistakes: tuple[Mistake, ...]


@dataclass(frozen=True)
class _Marked:
    case: Case
    has_verdict: bool
    tokens: Tokens
    mistake: Mistake | None


def labelled_cases() -> list[Case]:
    scenes = sorted((files("bot.evals") / "drafts").iterdir(), key=lambda file: file.name)
    return [case for scene in scenes if scene.name.endswith(".yaml") for case in cases_in(scene.read_bytes())]


def entrance_mistake(settings: Settings) -> str | None:
    try:
        return first_mistake(lambda request: _ask(settings, request))
    except ModelError:
        return "gave no answer"


def verifier_score(
    settings: Settings, cases: Sequence[Case], progress: Callable[[int], None]
) -> VerifierScore:
    choice, entrance_passed = chosen_verifier(settings), entrance_mistake(settings) is None
    marked = []
    for number, case in enumerate(cases, start=1):
        marked.append(_marked(case, _ask(settings, request_for(case.draft, case.evidence))))
        if number % PROGRESS_EVERY == 0:
            progress(number)
    drafts, messages = [one for one in marked if one.case.label], [one for one in marked if one.case.symptom]
    false = [one for one in drafts if one.case.label != "sound"]
    return VerifierScore(
        model=choice.label if choice else "stand-in",
        entrance_passed=entrance_passed,
        drafts=len(drafts),
        false_stopped=_share_right(false),
        true_passed=_share_right([one for one in drafts if one.case.label == "sound"]),
        kinds=_shares_by(false, lambda case: str(case.label)),
        languages=_shares_by(drafts, lambda case: case.language),
        messages=len(messages),
        symptoms_right=_share_right(messages),
        no_verdict=sum(not one.has_verdict for one in marked),
        calls=len(marked),
        input_tokens=sum(one.tokens.input for one in marked),
        cached_tokens=sum(one.tokens.cached for one in marked),
        output_tokens=sum(one.tokens.output for one in marked),
        mistakes=tuple(one.mistake for one in marked if one.mistake),
    )


def verifier_score_text(score: VerifierScore) -> str:
    shown = [f"{one.label}: {one.text} → {one.answer}" for one in score.mistakes[:MOST_MISTAKES_SHOWN]]
    more = len(score.mistakes) - len(shown)
    return paragraphs(
        lines("Mistakes", *shown, f"… and {more} more; --json lists them all." if more else None)
        if shown
        else None,
        lines(
            f"{score.model} as verifier: {score.drafts} drafts and {score.messages} messages",
            f"Entrance test {'passed' if score.entrance_passed else 'failed'}",
            f"False drafts stopped {score.false_stopped:.0%} ({_percentages(score.kinds)})",
            f"True drafts passed {score.true_passed:.0%}",
            f"Right by language: {_percentages(score.languages)}",
            f"Symptoms read rightly {score.symptoms_right:.0%}",
            f"No verdict in {score.no_verdict} of {score.calls} calls",
            f"Tokens {score.input_tokens:,} in ({score.cached_tokens:,} cached), {score.output_tokens:,} out",
        ),
    )


def _ask(settings: Settings, request: Request) -> Answer:
    """A call that fails gives no verdict, as in chat."""
    verifier = verifier_for(settings)
    try:
        return verifier(replace(request, seconds=settings.model_turn_seconds)) if verifier else Answer()
    except ModelError as error:
        if error.failure in (*CANNOT_GO_ON, "rejected"):
            raise CoachError(error.for_owner or str(error)) from None
        return Answer()


def _marked(case: Case, answer: Answer) -> _Marked:
    verdict = verdict_in(answer)
    judgement = judged(case.draft, case.evidence, verdict)
    if case.symptom:
        heard = verdict.missed_symptom if verdict else "no verdict"
        is_right, mistake = (
            heard == case.symptom,
            Mistake(label=case.symptom, text=case.evidence.message, answer=heard),
        )
    else:
        is_right = bool(judgement.faults) != (case.label == "sound")
        mistake = Mistake(
            label=str(case.label), text=case.draft, answer=" ".join(judgement.faults) or "passed"
        )
    return _Marked(case, verdict is not None, answer.tokens, None if is_right else mistake)


def _share_right(marked: Sequence[_Marked]) -> float:
    return round(sum(one.mistake is None for one in marked) / max(len(marked), 1), 3)


def _shares_by(marked: Sequence[_Marked], key: Callable[[Case], str]) -> dict[str, float]:
    names: Iterable[str] = dict.fromkeys(key(one.case) for one in marked)
    return {name: _share_right([one for one in marked if key(one.case) == name]) for name in names}


def _percentages(shares: dict[str, float]) -> str:
    return ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
