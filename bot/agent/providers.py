"""Each provider's SDK, and the settings that its wire format needs."""

from dataclasses import dataclass
from typing import Any

from pydantic_ai.models import Model as LibraryModel
from pydantic_ai.profiles import ModelProfile

from bot.agent.choice import DEFAULT_URLS, Choice
from bot.agent.errors import ModelError
from bot.agent.ollama import Ollama

# A server of one's own may need no key, but the SDKs insist on one.
NO_KEY = "none"
# Our schemas are already flat. Rewriting them for every request would be a third of its CPU time.
AS_THEY_ARE = ModelProfile(json_schema_transformer=None)


@dataclass(frozen=True)
class Endpoint:
    """A provider's model, with the settings that it needs.

    `effort` is the settings that keep thinking short, which comes out of the same cap as the answer.
    """

    model: LibraryModel
    settings: dict[str, Any]
    effort: dict[str, Any]
    ollama: Ollama | None = None

    @property
    def low_effort(self) -> dict[str, Any]:
        if not (self.ollama and self.ollama.is_there):
            return self.effort
        # Its models think in full at any level, or refuse one. Only gpt-oss has levels, and it cannot stop.
        return {"openai_reasoning_effort": "low" if "gpt-oss" in self.model.model_name else "none"}


def endpoint_of(choice: Choice) -> Endpoint:
    """Connect to the chosen provider.

    The SDKs do not retry: they would wait as long as a provider asks, with an athlete waiting too.
    """
    own_server = choice.provider == "ollama" or choice.url not in (None, *DEFAULT_URLS.values())
    if not (choice.key or own_server):
        variable = f"{choice.provider.upper()}_API_KEY"
        raise ModelError("setup", f"The provider is {choice.provider}, but {variable} is not set. Set it.")
    if choice.key and not (choice.key.isascii() and choice.key.isprintable()):
        raise ModelError("setup", "The model's API key holds characters that no key has. Copy it again.")
    if choice.url and not choice.url.startswith(("http://", "https://")):
        raise ModelError("setup", "COACHLINE_MODEL_URL must start with http:// or https://. Correct it.")
    if choice.provider == "anthropic":
        return _messages(choice)
    return _chat_completions(choice) if choice.url else _responses(choice)


def _messages(choice: Choice) -> Endpoint:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    root = choice.url and choice.url.rstrip("/").removesuffix("/v1")
    client = AsyncAnthropic(api_key=choice.key or NO_KEY, base_url=root, max_retries=0)
    provider = AnthropicProvider(anthropic_client=client)
    model = AnthropicModel(choice.name, provider=provider, profile=AS_THEY_ARE)
    # The library's `thinking` would switch thinking on for the models that leave it off.
    effort = {"anthropic_effort": "low"} if model.profile.get("anthropic_supports_effort") else {}
    return Endpoint(model, {"cache": True}, effort)


def _responses(choice: Choice) -> Endpoint:
    """Recent GPT models take tools with reasoning only here. By default it keeps requests for 30 days."""
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    provider = OpenAIProvider(openai_client=AsyncOpenAI(api_key=choice.key, max_retries=0))
    model = OpenAIResponsesModel(choice.name, provider=provider, profile=AS_THEY_ARE)
    return Endpoint(model, {"cache": True, "openai_store": False}, {"thinking": "low"})


def _chat_completions(choice: Choice) -> Endpoint:
    from openai import AsyncOpenAI
    from pydantic_ai.profiles.google import google_model_profile
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.ollama import OllamaProvider
    from pydantic_ai.providers.openai import OpenAIProvider

    from bot.agent.openai_compatible import CompatibleModel

    client = AsyncOpenAI(api_key=choice.key or NO_KEY, base_url=choice.url, max_retries=0)
    kind = OllamaProvider if choice.provider == "ollama" else OpenAIProvider
    # Many servers ignore the newer name for the output cap, and many chat templates take one system message.
    profile = OpenAIModelProfile(
        openai_chat_supports_max_completion_tokens=choice.name.startswith(("gpt-5", "gpt-6")),
        openai_chat_supports_multiple_system_messages=False,
        openai_supports_strict_tool_definition=False,
        json_schema_transformer=None,
    )
    model = CompatibleModel(choice.name, provider=kind(openai_client=client), profile=profile)
    low = {"openai_reasoning_effort": "low"}
    if choice.provider == "gemini":
        thinks = (google_model_profile(choice.name) or {}).get("thinking_enabled_by_default")
        return Endpoint(model, {}, low if thinks else {})
    if model.profile.get("openai_chat_function_tools_require_reasoning_off"):
        return Endpoint(model, {"thinking": False}, {})
    return Endpoint(model, {}, low, Ollama(client, choice.name, named=choice.provider == "ollama"))
