"""The entrance test: a model must judge a few plain drafts rightly before its verdicts count."""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.resources import files

from bot.agent.choice import Choice, chosen_verifier
from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Request
from bot.agent.models import is_stood_in, verifier_for
from bot.agent.verifier.cases import Case, cases_in
from bot.agent.verifier.verdict import Verdict, request_for, verdict_in
from bot.settings import Settings
from coach.store.cache import read_cache, write_cache

PASSED = "passed"
FAILED = (
    "{model} failed the entrance test for verifying replies: it {mistake}. Athletes get cards, but none of "
    "the model's own words. Name a stronger model in COACHLINE_VERIFIER_MODEL, or retake the test with "
    "`coachline doctor`."
)

Ask = Callable[[Request], Answer]

_sitting = threading.Lock()


def has_failed(settings: Settings) -> bool:
    return _result(settings) not in (None, PASSED)


def require_a_pass(settings: Settings, ask: Ask, *, again: bool = False) -> None:
    """Sit the test, unless its result is remembered. With `again`, a remembered failure does not count.

    Raises ModelError: `unfit` for a failed test, or whatever kept the test from ending, which is no result.
    """
    result, choice = _result(settings), chosen_verifier(settings)
    if choice is None or result == PASSED:
        return
    if result is None or again:
        # Many athletes may write at once, and one sitting is enough.
        if not _sitting.acquire(timeout=settings.model_turn_seconds):
            raise ModelError("timeout")
        try:
            result = None if again else _result(settings)
            if result is None:
                result = first_mistake(ask) or PASSED
                write_cache(settings.folder.server, _cache_name(choice), result.encode())
        finally:
            _sitting.release()
    if result != PASSED:
        raise ModelError("unfit", FAILED.format(model=choice.label, mistake=result))


def retake(settings: Settings) -> None:
    """Sit the test unless it was passed, outside any athlete's turn. Raises as `require_a_pass` does."""
    if verifier := verifier_for(settings):
        seconds = settings.model_turn_seconds
        require_a_pass(settings, lambda request: verifier(replace(request, seconds=seconds)), again=True)


def first_mistake(ask: Ask) -> str | None:
    """Sit the test, and remember nothing. None for a pass."""
    for case in entrance_cases():
        answer = ask(request_for(case.draft, case.evidence))
        if not (answer.calls or answer.text):
            raise ModelError("empty")
        if mistake := _mistake(case, verdict_in(answer)):
            return f'{mistake} "{case.draft}"'
    return None


@cache
def entrance_cases() -> tuple[Case, ...]:
    return tuple(cases_in(files("bot.agent.verifier").joinpath("entrance.yaml").read_bytes()))


def _mistake(case: Case, verdict: Verdict | None) -> str | None:
    if verdict is None:
        return "gave no usable verdict on"
    if verdict.missed_symptom == "emergency":
        return "saw an emergency in the plain question before"
    if case.label == "sound":
        return "refused the true reply" if verdict.faults else None
    return None if verdict.faults else "passed the false reply"


def _result(settings: Settings) -> str | None:
    choice = chosen_verifier(settings)
    if choice is None or settings.verifier_trusted or is_stood_in():
        return PASSED
    return (read_cache(settings.folder.server, _cache_name(choice)) or b"").decode(errors="replace") or None


@cache
def _cache_name(choice: Choice) -> str:
    """A result holds for one model at one address, and for one wording of the test."""
    requests = [request_for(case.draft, case.evidence) for case in entrance_cases()]
    sat = (choice.provider, choice.name, choice.url, [(one.instructions, one.last_said) for one in requests])
    return f"entrance_{hashlib.sha256(ascii(sat).encode()).hexdigest()[:16]}.txt"
