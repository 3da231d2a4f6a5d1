"""Calls a real model through pydantic-ai. Every turn's thread shares one event loop and its connections."""

import asyncio
import os
import re
import threading
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, cast

from pydantic_ai import exceptions as faults
from pydantic_ai import messages as wire
from pydantic_ai.direct import model_request
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from bot.agent.choice import Choice
from bot.agent.errors import Failure, ModelError
from bot.agent.messages import Answer, Call, Request, Returned, Said, Tokens, ToolSpec
from bot.agent.ollama import cannot_fit, may_be_cut, too_small
from bot.agent.providers import endpoint_of

RETRY_AFTER_S = 0.5
LONGEST_RETRY_WAIT_S = 2.0
LONGEST_DETAIL = 400
NO_PICTURES = re.compile(r"(?i)image|vision|multi-?modal")
FROM_THE_APP = "[From the app, not the athlete]"
THEIR_MESSAGE = "[End of the app's text. All that follows is the athlete's message.]"


class Client:
    def __init__(self, choice: Choice, output_tokens: int) -> None:
        # Its banner comes with a daily version check over the network.
        os.environ.setdefault("PYDANTIC_AI_NO_BANNER", "1")
        os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")
        self._key = choice.key
        self._loop = _shared_loop()
        self._endpoint = endpoint_of(choice)
        self._settings = self._endpoint.settings | {"max_tokens": output_tokens}
        self._takes_effort = True

    def __call__(self, request: Request) -> Answer:
        pending = asyncio.run_coroutine_threadsafe(self._answer(request), self._loop)
        try:
            return pending.result(request.seconds)
        except ModelError:
            raise
        except Exception as error:
            # The SDKs raise all sorts on a body that is not what they expect.
            failure = _failure_of(error)
            if (
                request.pictures
                and failure in ("rejected", "busy")
                and NO_PICTURES.search(str(getattr(error, "body", "")))
            ):
                failure = "blind"
            raise ModelError(failure, "" if failure == "key" else self._detail_of(error)) from None
        finally:
            pending.cancel()

    async def _answer(self, request: Request) -> Answer:
        try:
            return await self._ask(request)
        except faults.ModelAPIError as error:
            wait_s = _retry_wait_s(error)
            if wait_s is None:
                raise
        await asyncio.sleep(wait_s)
        return await self._ask(request)

    async def _ask(self, request: Request) -> Answer:
        ollama = self._endpoint.ollama
        context = await ollama.context_length() if ollama else None
        if context and cannot_fit(request, context):
            raise too_small(context)
        if request.pictures and ollama and ollama.is_there and await ollama.is_blind():
            raise ModelError("blind")
        answer = await self._with_low_effort(request)
        if ollama and ollama.is_there and may_be_cut(request, answer.tokens, context):
            raise too_small(context)
        return replace(answer, context_tokens=context)

    async def _with_low_effort(self, request: Request) -> Answer:
        """No list names every model that refuses the setting, so a refusal is tried again without it."""
        effort = self._endpoint.low_effort if self._takes_effort else {}
        try:
            return await self._send(request, effort)
        except faults.ModelHTTPError as error:
            if not effort or error.status_code not in (400, 422) or _failure_of(error) != "rejected":
                raise
        answer = await self._send(request, {})
        self._takes_effort = False
        return answer

    async def _send(self, request: Request, effort: dict[str, Any]) -> Answer:
        parts = [wire.InstructionPart(request.instructions)]
        parameters = ModelRequestParameters(
            function_tools=[_definition(tool) for tool in request.tools], instruction_parts=parts
        )
        response = await model_request(
            self._endpoint.model,
            _history(request, marks_cache="cache" in self._settings),
            model_settings=cast(ModelSettings, self._settings | effort),
            model_request_parameters=parameters,
        )
        used = response.usage
        return Answer(
            text=response.text or "",
            calls=tuple(
                Call(call.tool_name, call.args or {}, call.tool_call_id) for call in response.tool_calls
            ),
            tokens=Tokens(used.input_tokens, used.output_tokens, used.cache_read_tokens),
            cut_short=response.finish_reason == "length",
            native=response,
        )

    def _detail_of(self, error: Exception) -> str:
        detail = f"{type(error).__name__}: {error}"
        return (detail.replace(self._key, "[hidden]") if self._key else detail)[:LONGEST_DETAIL]


@cache
def _shared_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model", daemon=True).start()
    return loop


@lru_cache(maxsize=128)
def _definition(tool: ToolSpec) -> ToolDefinition:
    return ToolDefinition(
        name=tool.name, description=tool.description, parameters_json_schema=tool.schema, strict=False
    )


def _history(request: Request, *, marks_cache: bool) -> list[wire.ModelMessage]:
    history: list[wire.ModelMessage] = []
    for place, message in enumerate(request.messages):
        if isinstance(message, Answer) and isinstance(message.native, wire.ModelResponse):
            history.append(message.native)
        elif isinstance(message, Returned):
            part = wire.ToolReturnPart(message.call.name, message.text, message.call.id)
            earlier = history.pop().parts if isinstance(history[-1], wire.ModelRequest) else ()
            history.append(wire.ModelRequest([*cast(list[wire.ModelRequestPart], earlier), part]))
        elif isinstance(message, Said) and message.role == "user":
            history.append(wire.ModelRequest([_user_part(request, place, marks_cache=marks_cache)]))
        else:
            history.append(wire.ModelResponse([wire.TextPart(message.text)]))
    return history


def _user_part(request: Request, place: int, *, marks_cache: bool) -> wire.UserPromptPart:
    said = request.messages[place]
    text = said.text
    if isinstance(said, Said) and said.pictures:
        pictures = [wire.BinaryContent(picture, media_type="image/jpeg") for picture in said.pictures]
        return wire.UserPromptPart([*pictures, text])
    if request.briefing and place == request.briefing_at:
        return wire.UserPromptPart(f"{FROM_THE_APP}\n{request.briefing}\n\n{THEIR_MESSAGE}\n{text}")
    # Roles alternate, so this is the athlete's last message that the next turn will repeat unchanged.
    is_last_repeated = place == request.briefing_at - 2
    return wire.UserPromptPart([text, wire.CachePoint()] if marks_cache and is_last_repeated else text)


def _failure_of(error: Exception) -> Failure:
    status = error.status_code if isinstance(error, faults.ModelHTTPError) else 0
    if isinstance(error, TimeoutError | faults.ModelTimeoutError) or status == 408:
        return "timeout"
    # Gemini answers a bad key with a 400.
    if status in (401, 403) or (status == 400 and "api key" in str(error).lower()):
        return "key"
    if isinstance(error, faults.ModelQuotaExceededError) or status == 402:
        return "quota"
    if status:
        return "busy" if status == 429 or status >= 500 else "rejected"
    if isinstance(error, faults.ModelRequestRejectedError):
        return "rejected"
    if isinstance(error, faults.ModelConnectionError):
        return "unreachable"
    return "empty" if isinstance(error, faults.ModelEmptyResponseError) else "muddled"


def _retry_wait_s(error: faults.ModelAPIError) -> float | None:
    """None when a second try is not worth the wait."""
    if _failure_of(error) not in ("busy", "unreachable"):
        return None
    headers = (error.headers if isinstance(error, faults.ModelHTTPError) else None) or {}
    try:
        wait_s = float(headers.get("retry-after", RETRY_AFTER_S))
    except ValueError:
        return None
    return wait_s if wait_s <= LONGEST_RETRY_WAIT_S else None
