"""What the fake training services share: a loopback server, a log of calls, and failures on demand."""

import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

from tests.builders.fit import fit_file, run


@dataclass
class Call:
    method: str
    path: str
    query: dict
    headers: object
    body: bytes

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))


@dataclass
class Answer:
    status: int = 200
    body: object = None
    headers: dict = field(default_factory=dict)


@dataclass
class Trouble:
    pattern: str
    answer: object
    times: float
    after: int


@dataclass
class Held:
    """An activity as a service holds it. `extra` overrides fields of its listing."""

    id: str
    start: datetime
    minutes: float
    type: str
    name: str
    notes: str | None = None
    rpe: int | None = None
    manual: bool = False
    file: bytes | None = None
    extra: dict = field(default_factory=dict)

    @property
    def utc(self):
        return self.start.astimezone(UTC).replace(tzinfo=None)

    @property
    def local(self):
        return self.start.replace(tzinfo=None)

    @property
    def recording(self):
        return self.file or fit_file(run(self.minutes, start=self.start, speed_ms=3.0, hr=140, every_s=10))


class FakeService:
    """Subclasses give `routes`, as (method, path pattern, handler), and name their calls' paths."""

    id_prefix = ""
    run_type = "Run"

    def __init__(self):
        self.held = {}
        self.calls = []
        self.troubles = []
        self._ids = count(1001)

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler_for(self))
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def add(self, start, minutes=30, type=None, name="Morning session", **more):
        start = datetime.fromisoformat(start) if isinstance(start, str) else start
        held = Held(f"{self.id_prefix}{next(self._ids)}", start, minutes, type or self.run_type, name, **more)
        self.held[held.id] = held
        return held

    def fail(self, pattern, answer, times=float("inf"), after=0):
        """`answer` is a status, an Answer, or a function of the call that returns one or None."""
        self.troubles.append(
            Trouble(pattern, Answer(answer) if isinstance(answer, int) else answer, times, after)
        )

    def mend(self):
        self.troubles.clear()

    def calls_to(self, pattern):
        return [call for call in self.calls if re.search(pattern, f"{call.method} {call.path}")]

    def newest_first(self, first, last):
        within = [held for held in self.held.values() if first[:10] <= str(held.local.date()) <= last[:10]]
        return sorted(within, key=lambda held: held.start, reverse=True)

    def answer(self, call):
        self.calls.append(call)
        for trouble in self.troubles:
            if trouble.times and re.search(trouble.pattern, f"{call.method} {call.path}"):
                trouble.after -= 1
                if trouble.after < 0:
                    trouble.times -= 1
                    if answer := trouble.answer(call) if callable(trouble.answer) else trouble.answer:
                        return answer
        for method, pattern, handle in self.routes():
            if method == call.method and (found := re.fullmatch(pattern, call.path)):
                reply = self.refusal(call) or handle(call, *found.groups())
                return reply if isinstance(reply, Answer) else Answer(404 if reply is None else 200, reply)
        return Answer(404)


def _handler_for(service):
    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            address = urlsplit(self.path)
            body = self.rfile.read(int(self.headers.get("Content-Length") or 0))
            answer = service.answer(
                Call(self.command, address.path, dict(parse_qsl(address.query)), self.headers, body)
            )
            content = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
            with suppress(ConnectionError):
                self.send_response(answer.status)
                for name, value in (answer.headers | {"Content-Length": len(content)}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

        do_GET = do_POST = do_PUT = do_DELETE = respond  # noqa: N815

        def log_message(self, *_):
            pass

    return Handler
