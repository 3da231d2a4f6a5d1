"""Which provider and model the settings name."""

from dataclasses import dataclass, field, replace

from bot.settings import Settings

DEFAULT_MODELS = {
    "anthropic": "claude-sonnet-5-6",
    "openai": "gpt-6.1-terra",
    "gemini": "gemini-3.8-flash",
    "ollama": "qwen3:8b",
}
DEFAULT_URLS = {
    "gemini": "https://generativelanguage.googleapis.com/v1beta/openai/",
    "ollama": "http://localhost:11434/v1",
}


@dataclass(frozen=True)
class Choice:
    provider: str
    name: str
    url: str | None
    """None for the provider's own address."""
    key: str | None = field(repr=False)

    @property
    def label(self) -> str:
        return f"{self.name} ({self.provider})"


def chosen_model(settings: Settings) -> Choice | None:
    keys = {
        "anthropic": settings.anthropic_api_key,
        "openai": settings.openai_api_key,
        "gemini": settings.gemini_api_key,
    }
    with_key = [name for name, key in keys.items() if key]
    compatible = settings.model_url and ("openai" in with_key or not with_key)
    implied = "openai" if compatible else next(iter(with_key), "none")
    provider: str = settings.provider or implied
    if provider == "none":
        return None
    key = keys.get(provider)
    return Choice(
        provider=provider,
        name=settings.model or DEFAULT_MODELS[provider],
        url=settings.model_url or DEFAULT_URLS.get(provider),
        key=key.get_secret_value().strip() if key else None,
    )


def chosen_verifier(settings: Settings) -> Choice | None:
    choice = chosen_model(settings)
    return choice and replace(choice, name=settings.verifier_model or choice.name)
