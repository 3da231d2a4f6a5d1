"""Each provider's SDK, and the settings that its wire format needs."""

from typing import Any

from pydantic_ai.models import Model as LibraryModel
from pydantic_ai.profiles import ModelProfile

from bot.agent.choice import DEFAULT_URLS, Choice
from bot.agent.errors import ModelError

# A server of one's own may need no key, but the SDKs insist on one.
NO_KEY = "none"
# Our schemas are already flat. Rewriting them for every request would be a third of its CPU time.
AS_THEY_ARE = ModelProfile(json_schema_transformer=None)


def library_model(choice: Choice) -> tuple[LibraryModel, dict[str, Any]]:
    """The SDKs do not retry: they would wait as long as a provider asks, with an athlete waiting too."""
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


def _messages(choice: Choice) -> tuple[LibraryModel, dict[str, Any]]:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    root = choice.url and choice.url.rstrip("/").removesuffix("/v1")
    client = AsyncAnthropic(api_key=choice.key or NO_KEY, base_url=root, max_retries=0)
    provider = AnthropicProvider(anthropic_client=client)
    return AnthropicModel(choice.name, provider=provider, profile=AS_THEY_ARE), {"cache": True}


def _responses(choice: Choice) -> tuple[LibraryModel, dict[str, Any]]:
    """Recent GPT models take tools with reasoning only here. By default it keeps requests for 30 days."""
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    provider = OpenAIProvider(openai_client=AsyncOpenAI(api_key=choice.key, max_retries=0))
    settings = {"cache": True, "openai_store": False, "thinking": "low"}
    return OpenAIResponsesModel(choice.name, provider=provider, profile=AS_THEY_ARE), settings


def _chat_completions(choice: Choice) -> tuple[LibraryModel, dict[str, Any]]:
    from openai import AsyncOpenAI
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.ollama import OllamaProvider
    from pydantic_ai.providers.openai import OpenAIProvider

    from bot.agent.compatible import CompatibleModel

    client = AsyncOpenAI(api_key=choice.key or NO_KEY, base_url=choice.url, max_retries=0)
    kind = OllamaProvider if choice.provider == "ollama" else OpenAIProvider
    # Many servers ignore the newer name for the output cap, and many chat templates take one system message.
    profile = OpenAIModelProfile(
        openai_chat_supports_max_completion_tokens=choice.name.startswith(("gpt-5", "gpt-6")),
        openai_chat_supports_multiple_system_messages=False,
        openai_supports_strict_tool_definition=False,
        json_schema_transformer=None,
    )
    return CompatibleModel(choice.name, provider=kind(openai_client=client), profile=profile), {}
