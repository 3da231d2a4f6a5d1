"""Ollama silently cuts a prompt that is longer than its context, and its OpenAI endpoint cannot raise that.

It drops the oldest messages until the rest fit, and then cuts into the instructions.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from bot.agent.errors import ModelError
from bot.agent.messages import Request, Tokens

if TYPE_CHECKING:
    from openai import AsyncOpenAI

# Room for the longest request and an answer.
NEEDED_CONTEXT, ADVISED_CONTEXT = 12_000, 16_384
DEFAULT_CONTEXT = 4096
# Our requests take about 3.6 characters a token.
FEWEST_CHARACTERS, USUAL_CHARACTERS, MOST_CHARACTERS = 3, 3.7, 5
FEWEST_BYTES_PER_TOKEN = 2
# A lower count is a proxy's placeholder: no context is that small.
SMALLEST_CONTEXT = 1024
NEARLY_FULL = 0.97
LISTING_TIMEOUT_S = 5


class Ollama:
    """Ollama's own API, at a server that was named as Ollama or may turn out to be one."""

    def __init__(self, client: "AsyncOpenAI", model: str, *, named: bool) -> None:
        self._client = client
        self._root = str(client.base_url).rstrip("/").removesuffix("/v1")
        self._model = model
        self.is_there: bool | None = named or None
        """None until the server has been asked."""

    async def context_length(self) -> int | None:
        """None if the server does not say. Whatever else is wrong, the call that follows will meet it."""
        from openai import OpenAIError

        with suppress(OpenAIError, ValueError):
            if self.is_there is not False and await self._loaded() is not None:
                # With no prompt this only loads the model, with the context that our requests will get.
                body = {"model": self._model, "stream": False}
                await self._client.post(f"{self._root}/api/generate", body=body, cast_to=object)
                loaded, name = await self._loaded() or {}, self._model.lower()
                length = loaded.get(name, loaded.get(f"{name}:latest"))
                return length if isinstance(length, int) and length > 0 else None
        return None

    async def is_blind(self) -> bool:
        """Some versions drop a picture in silence, and the model then makes up what it shows."""
        from openai import OpenAIError

        with suppress(OpenAIError, ValueError):
            body = {"model": self._model}
            shown = await self._client.post(f"{self._root}/api/show", body=body, cast_to=object)
            abilities = shown.get("capabilities") if isinstance(shown, dict) else None
            return isinstance(abilities, list) and "vision" not in abilities
        return False

    async def _loaded(self) -> dict[str, Any] | None:
        """The context of each running model. None from a server that has no such listing."""
        from openai import APIStatusError

        try:
            reply = await self._client.get(
                f"{self._root}/api/ps", cast_to=object, options={"timeout": LISTING_TIMEOUT_S}
            )
        except APIStatusError as error:
            if error.status_code >= 500:
                raise
            reply = None
        models = reply.get("models") if isinstance(reply, dict) else None
        self.is_there = self.is_there or isinstance(models, list)
        if not isinstance(models, list):
            return None
        return {str(m.get("name")).lower(): m.get("context_length") for m in models if isinstance(m, dict)}


def cannot_fit(request: Request, context: int) -> bool:
    return request.size > context * USUAL_CHARACTERS


def may_be_cut(request: Request, tokens: Tokens, context: int | None) -> bool:
    """Judged by the tokens that Ollama counted, which are those left after any cut."""
    limit, counted = context or DEFAULT_CONTEXT, tokens.input
    if not SMALLEST_CONTEXT < counted <= limit:
        return False
    if request.size > max(limit * FEWEST_CHARACTERS, counted * MOST_CHARACTERS):
        return True
    if context is None:
        return counted >= NEARLY_FULL * limit
    # A message is dropped only for lack of room, so none was if the longest would fit once more.
    longest = max((len(each.text.encode(errors="replace")) for each in request.messages[:-1]), default=0)
    return counted + max(longest // FEWEST_BYTES_PER_TOKEN, tokens.output) >= context


def too_small(context: int | None) -> ModelError:
    size = f" of {context:,} tokens" if context else ""
    advised = ADVISED_CONTEXT if (context or 0) < ADVISED_CONTEXT else 2 * ADVISED_CONTEXT
    return ModelError(
        "setup",
        f"Ollama's context{size} is too small for the coach's requests, and it would answer from a part of "
        f"one. Restart Ollama with OLLAMA_CONTEXT_LENGTH={advised}, or raise the context length in its app's "
        "settings. If `ollama ps` then shows no more, the model sets its own (num_ctx): choose another.",
    )
