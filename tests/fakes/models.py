"""A loopback server that speaks each provider's wire format, and refuses what that provider refuses."""

import json
import threading
from collections import deque
from dataclasses import dataclass
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from bot.agent.verifier.entrance import entrance_cases

KEY = "the-right-key"
SIGNATURE = "c2lnbmVk"
INPUT_TOKENS, CACHED_TOKENS, OUTPUT_TOKENS = 1000, 600, 20
CLAUDES_WITHOUT_EFFORT = ("claude-haiku-4-5", "claude-sonnet-4-5")
# Chat Completions models that answer `reasoning_effort` with a 400.
WITHOUT_THINKING = ("gemini-2.0", "gemma", "llama", "plain")
CHARACTERS_PER_TOKEN = 3.6


@dataclass(frozen=True)
class Status:
    code: int
    retry_after: str = "0"


@dataclass(frozen=True)
class Raw:
    body: bytes


class Hang:
    """No answer until the server closes."""


def verdict(*faults, missed_symptom="none"):
    """A verifier's step. Each fault is (kind, quote, reason)."""
    listed = [dict(zip(("kind", "quote", "reason"), fault, strict=True)) for fault in faults]
    return "verdict", {"faults": listed, "missed_symptom": missed_symptom}


def entrance_answer(text):
    """The right step if this request is part of the entrance test."""
    for case in entrance_cases():
        if case.draft in text:
            return verdict() if case.label == "sound" else verdict((case.label, case.draft, "It is not so."))
    return None


class RefusedError(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise RefusedError(complaint)


def messages(body, step):
    require("max_tokens" in body and not body.get("stream"), "max_tokens: Field required")
    require("temperature" not in body, "temperature is not supported")
    has_effort = "effort" in body.get("output_config", ())
    require(not (has_effort and body["model"].startswith(CLAUDES_WITHOUT_EFFORT)), "effort is not supported")
    budget = body.get("thinking", {}).get("budget_tokens", 0)
    require(budget < body["max_tokens"], "max_tokens must be greater than thinking.budget_tokens")
    require(body["messages"][0]["role"] == "user", "the first message must be the user's")
    for tool in body.get("tools", ()):
        require(tool["input_schema"]["type"] == "object", "input_schema must be an object")
    turns = [turn["content"] for turn in body["messages"]]
    for blocks, following in zip(turns, [*turns[1:], []], strict=True):
        used = {block["id"] for block in blocks if block["type"] == "tool_use"}
        require(used <= {block.get("tool_use_id") for block in following}, "tool_use without a tool_result")
        require(not used or blocks[0].get("signature") == SIGNATURE, "the thinking block is missing")
    content = [{"type": "text", "text": step}] if step else []
    if isinstance(step, tuple):
        content = [
            {"type": "thinking", "thinking": "Look it up.", "signature": SIGNATURE},
            {"type": "tool_use", "id": f"toolu_{len(turns)}", "name": step[0], "input": step[1]},
        ]
    usage = {"input_tokens": INPUT_TOKENS - CACHED_TOKENS, "cache_read_input_tokens": CACHED_TOKENS}
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": body["model"],
        "content": content,
        "stop_reason": "tool_use" if isinstance(step, tuple) else "end_turn",
        "usage": usage | {"output_tokens": OUTPUT_TOKENS},
    }


def responses(body, step):
    require("max_output_tokens" in body and "max_tokens" not in body, "use max_output_tokens")
    reasons = not body["model"].startswith("gpt-4")
    require(reasons or "effort" not in body.get("reasoning", ()), "Unsupported parameter: reasoning.effort")
    calls = {item["call_id"] for item in body["input"] if item.get("type") == "function_call"}
    outputs = {item["call_id"] for item in body["input"] if item.get("type") == "function_call_output"}
    require(calls == outputs, "No tool output found for function call")
    if isinstance(step, tuple):
        number = len(body["input"])
        item = {"type": "function_call", "id": f"fc_{number}", "call_id": f"call_{number}"}
        item |= {"name": step[0], "arguments": _arguments(step[1])}
    else:
        text = {"type": "output_text", "text": step, "annotations": []}
        item = {"type": "message", "id": "msg_1", "role": "assistant", "content": [text]}
    return {
        "id": "resp_1",
        "object": "response",
        "created_at": 1_800_000_000,
        "status": "completed",
        "model": body["model"],
        "output": [item | {"status": "completed"}],
        "usage": {
            "input_tokens": INPUT_TOKENS,
            "input_tokens_details": {"cached_tokens": CACHED_TOKENS},
            "output_tokens": OUTPUT_TOKENS,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
        },
    }


def chat_completions(body, step):
    signed = {"google": {"thought_signature": SIGNATURE}} if body["model"].startswith("gemini") else None
    thinks = body.get("reasoning_effort", "none") != "none"
    require(not (thinks and body["model"].startswith(WITHOUT_THINKING)), "it does not support thinking")
    require(
        body["model"] != "plain" or "image_url" not in str(body), "This model does not support image input"
    )
    calls = [call for turn in body["messages"] for call in turn.get("tool_calls") or ()]
    answered = {turn.get("tool_call_id") for turn in body["messages"]}
    require({call["id"] for call in calls} <= answered, "tool_calls must be followed by tool messages")
    require(all(call.get("extra_content") == signed for call in calls), "missing a thought_signature")
    require(all(turn["role"] != "system" for turn in body["messages"][1:]), "the system message comes first")
    message = {"role": "assistant", "content": step}
    if isinstance(step, tuple):
        function = {"name": step[0], "arguments": _arguments(step[1])}
        call = {"id": f"call_{len(calls)}", "type": "function", "function": function}
        message |= {"content": None, "tool_calls": [call | ({"extra_content": signed} if signed else {})]}
    finish = "tool_calls" if isinstance(step, tuple) else "stop"
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 1_800_000_000,
        "model": body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": {
            "prompt_tokens": INPUT_TOKENS,
            "prompt_tokens_details": {"cached_tokens": CACHED_TOKENS},
            "completion_tokens": OUTPUT_TOKENS,
            "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
        },
    }


def tokens_in(value):
    """A letter outside ASCII takes about a token."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return round(sum(1 / CHARACTERS_PER_TOKEN if sign.isascii() else 1 for sign in text))


class Ollama:
    """As Ollama 0.24 does, it drops the oldest messages but the system's, then cuts the rest, in silence."""

    def __init__(self, context=4096, tells_context=True):
        self.context = context
        self.tells_context = tells_context
        self.loaded = {}
        self.cut = 0
        self.capabilities = ["completion", "tools"]

    def load(self, model):
        self.loaded[model if ":" in model else f"{model}:latest"] = self.context

    def running(self):
        listed = self.loaded.items() if self.tells_context else ()
        return {"models": [{"name": name, "model": name, "context_length": size} for name, size in listed]}

    def prompt_tokens(self, body):
        self.load(body["model"])
        system, *turns = map(tokens_in, body["messages"])
        fixed = system + tokens_in(body.get("tools", ""))
        self.cut += fixed + sum(turns) > self.context
        while len(turns) > 1 and fixed + sum(turns) > self.context:
            turns.pop(0)
        return min(fixed + sum(turns), self.context)


def _arguments(given):
    return given if isinstance(given, str) else json.dumps(given)


ROUTES = {"/v1/messages": messages, "/v1/responses": responses, "/v1/chat/completions": chat_completions}


class FakeModels(ThreadingHTTPServer):
    """Each step is a reply's text, a (tool, arguments) pair, a Status, Raw or Hang. The last repeats.

    A verifier's requests have steps of their own. By default it passes its entrance test, then approves all.
    """

    request_queue_size = 512

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.steps = deque(["Hello."])
        self.delay_s = 0
        self.requests = []
        """Each as (route, the body's text)."""
        self.verifier_requests = []
        self.will_judge(verdict())
        self.refusals = []
        self.heard = []
        """The audio of each transcription request."""
        self.transcripts = deque(["Hello."])
        """Steps, as for replies."""
        self.ollama = None
        """An `Ollama`, for the server to be one."""
        self.closing = threading.Event()

    def will(self, *steps):
        self.steps = deque(steps)

    def will_hear(self, *steps):
        self.transcripts = deque(steps)

    def will_judge(self, *steps, passes_entrance=True):
        self.verdicts, self.passes_entrance = deque(steps), passes_entrance

    def step_for(self, route, text):
        verifying = any(
            tool.get("function", tool)["name"] == "verdict" for tool in json.loads(text).get("tools", ())
        )
        (self.verifier_requests if verifying else self.requests).append((route, text))
        if verifying and self.passes_entrance and (right := entrance_answer(text)):
            return right
        steps = self.verdicts if verifying else self.steps
        return steps.popleft() if len(steps) > 1 else steps[0]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        ollama = self.server.ollama if self.path == "/api/ps" else None
        self._send(200, json.dumps(ollama.running()).encode()) if ollama else self._send(404, b"not found")

    def do_POST(self):
        fake, route = self.server, self.path.partition("?")[0]
        content = self.rfile.read(int(self.headers["Content-Length"]))
        if route == "/v1/audio/transcriptions":
            self._transcribe(content)
        elif route == "/api/show" and fake.ollama:
            self._send(200, json.dumps({"capabilities": fake.ollama.capabilities}).encode())
        else:
            self._complete(route, content.decode())

    def _transcribe(self, content):
        fake = self.server
        form = message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode() + content)
        (file,) = (part for part in form.get_payload() if part.get_filename())
        step = fake.transcripts.popleft() if len(fake.transcripts) > 1 else fake.transcripts[0]
        fake.heard.append(file.get_payload(decode=True))
        fake.closing.wait(None if step is Hang else fake.delay_s)
        if step is Hang:
            self.close_connection = True
        elif self.headers["Authorization"] != f"Bearer {KEY}":
            self._error(401, "API key not valid", False)
        elif not (file.get_filename().endswith(".ogg") and fake.heard[-1].startswith(b"OggS")):
            self._error(400, "Unsupported file format", False)
        elif isinstance(step, Status):
            self._error(step.code, "Try again later.", False)
        else:
            self._send(200, step.body if isinstance(step, Raw) else json.dumps({"text": step}).encode())

    def _complete(self, route, text):
        fake, body = self.server, json.loads(text)
        if route == "/api/generate" and fake.ollama:
            fake.ollama.load(body["model"])
            self._send(200, b'{"done": true, "done_reason": "load"}')
            return
        gemini = body["model"].startswith("gemini")
        key = self.headers.get("x-api-key") or self.headers.get("Authorization", "").removeprefix("Bearer ")
        step = fake.step_for(route, text)
        fake.closing.wait(None if step is Hang else fake.delay_s)
        if step is Hang:
            self.close_connection = True
        elif key not in (KEY, "none"):
            self._error(400 if gemini else 401, f"API key not valid: {key}", gemini)
        elif isinstance(step, Status):
            self._error(step.code, "Try again later.", gemini, step.retry_after)
        elif isinstance(step, Raw):
            self._send(200, step.body)
        else:
            try:
                answer = ROUTES[route](body, step)
                if fake.ollama:
                    answer["usage"] = {
                        "prompt_tokens": fake.ollama.prompt_tokens(body),
                        "completion_tokens": 20,
                    }
                self._send(200, json.dumps(answer).encode())
            except RefusedError as refusal:
                fake.refusals.append(str(refusal))
                self._error(400, str(refusal), gemini)

    def _error(self, code, message, as_array, retry_after="0"):
        error = {"type": "error", "error": {"type": "api_error", "message": message}}
        self._send(code, json.dumps([error] if as_array else error).encode(), retry_after)

    def _send(self, code, body, retry_after=None):
        self.send_response(code)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        if retry_after:
            self.send_header("Retry-After", retry_after)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
