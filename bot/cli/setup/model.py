"""Asks for a model, which is optional, and checks it with one call."""

from pydantic import ValidationError

from bot.agent.choice import DEFAULT_MODELS, DEFAULT_URLS, chosen_model
from bot.cli.doctor.services import check_model
from bot.cli.program import agrees, ask, warn
from bot.cli.setup.prompts import TRIES, bare, choose, save
from bot.settings import Settings
from coach.records.base import first_problem

QUESTION = (
    "A language model adds free conversation; everything else works without one.\n"
    "Its provider sees the athletes' messages, profile, training and health notes. Which one?"
)
PROVIDERS = {
    "none": "None",
    "anthropic": "Anthropic",
    "openai": "OpenAI",
    "gemini": "Gemini",
    "ollama": "Ollama, on a machine of yours",
}
KEY_SHAPES = {"anthropic": r"sk-ant-\S+", "openai": r"sk-\S+", "gemini": r"AIza\S+"}

Answers = tuple[dict[str, str], dict[str, str | None]]
"""The secrets, and the other settings."""


def set_up_model(settings: Settings) -> None:
    choice = chosen_model(settings)
    current = choice.provider if choice else "none"
    provider, pasted = choose(QUESTION, PROVIDERS, current, KEY_SHAPES)
    # One provider's model and address mean nothing to the next, which must not be sent its key there.
    switch: dict[str, str | None] = {} if provider == current else {"provider": provider}
    if switch and choice:
        switch |= {"model": None, "model_url": None}
    if provider == "none":
        save(settings, {}, switch and {"provider": provider})
        return
    for _ in range(TRIES):
        switched = settings.replace(**switch)
        answers = (
            _ask_for_ollama(switched) if provider == "ollama" else _ask_for_key(switched, provider, pasted)
        )
        if answers is None:
            break
        secrets, plain, pasted = answers[0], switch | answers[1], ""
        if _is_accepted(settings, secrets | plain):
            save(settings, secrets, plain)
            return
    warn("The model's settings are as they were. Run `coachline init` again to change them.")


def _ask_for_key(settings: Settings, provider: str, pasted: str) -> Answers | None:
    setting = f"{provider}_api_key"
    has_one = getattr(settings, setting) is not None
    otherwise = "keep the one you have" if has_one else "go without"
    key = pasted or bare(ask(f"Paste the API key, or press Enter to {otherwise}:", hidden=True))
    return ({setting: key} if key else {}, {}) if key or has_one else None


def _ask_for_ollama(settings: Settings) -> Answers:
    url, model = settings.model_url or DEFAULT_URLS["ollama"], settings.model or DEFAULT_MODELS["ollama"]
    url = (ask(f"Its address [{url}]:") or url).rstrip("/").removesuffix("/v1")
    return {}, {"model_url": f"{url}/v1", "model": ask(f"The model [{model}]:") or model}


def _is_accepted(settings: Settings, changes: dict[str, str | None]) -> bool:
    try:
        finding = check_model(settings.replace(**changes))
    except ValidationError as error:
        warn(f"That does not fit ({first_problem(error)}).")
        return False
    warn(finding.message)
    return finding.status == "ok" or agrees("Save it all the same?")
