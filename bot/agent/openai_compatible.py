"""Chat Completions as small servers and proxies speak it: with fields left out that OpenAI always sends."""

import json
from secrets import token_hex
from typing import Any

from openai.types.chat import ChatCompletion
from pydantic_ai.models.openai import LenientChatCompletion, OpenAIChatModel

FINISH_REASONS = ("stop", "length", "tool_calls", "content_filter")
TOKEN_COUNTS = ("prompt_tokens", "completion_tokens", "total_tokens")


class CompatibleModel(OpenAIChatModel):
    def validate_completion(self, response: ChatCompletion) -> LenientChatCompletion:
        """The library refuses a whole answer for any one missing field, even those that nothing reads."""
        given = response.model_dump(warnings=False)
        filled = {
            "id": str(given.get("id") or ""),
            "object": "chat.completion",
            "created": 0,
            "model": str(given.get("model") or self.model_name),
            "choices": [_choice(choice) for choice in given.get("choices") or ()],
            "usage": _usage(given["usage"]) if given.get("usage") else None,
        }
        return LenientChatCompletion.model_validate(given | filled)


def _choice(choice: dict[str, Any]) -> dict[str, Any]:
    message, reason = choice["message"], choice.get("finish_reason")
    calls = [_call(call) for call in message.get("tool_calls") or ()]
    text = message.get("content")
    if isinstance(text, str) and "<think>" not in text:
        # Told not to think, a model that always does puts its thoughts in the answer, with only an end tag.
        message = message | {"content": text.rpartition("</think>")[2]}
    return choice | {
        "index": 0,
        "finish_reason": reason if reason in FINISH_REASONS else "stop",
        "message": message | {"role": "assistant", "tool_calls": calls or None},
    }


def _call(call: dict[str, Any]) -> dict[str, Any]:
    arguments = call["function"].get("arguments") or {}
    as_text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return call | {
        "id": str(call.get("id") or f"call_{token_hex(6)}"),
        "type": "function",
        "function": call["function"] | {"arguments": as_text},
    }


def _usage(usage: dict[str, Any]) -> dict[str, Any]:
    """The meter estimates a count that is zero."""
    return usage | {name: int(usage.get(name) or 0) for name in TOKEN_COUNTS}
