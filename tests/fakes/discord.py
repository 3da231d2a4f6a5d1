"""A loopback Discord, REST and gateway, that enforces its limits."""

import json
import time
from collections import defaultdict
from contextlib import ExitStack
from datetime import UTC, datetime
from itertools import count
from unittest.mock import patch

import discord
import yarl
from aiohttp import web

from tests.fakes.platform import FakePlatform, Shown, User, until, utf16_length

TOKEN = "fake.discord.token"
BOT = {"id": "900", "username": "coach", "discriminator": "0", "avatar": None, "bot": True}
INTERACTION_LASTS_S = 3


def reply(body, status=200):
    """The library takes a reply for JSON only if its type has no charset, and retries a 429 only with Via."""
    headers = {"Content-Type": "application/json", "Via": "1.1 fake"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def message_of(message_id, chat_id, author, content="", **more):
    empty = {name: [] for name in ("mentions", "mention_roles", "attachments", "embeds", "components")}
    times = {"timestamp": discord.utils.snowflake_time(message_id).isoformat(), "edited_timestamp": None}
    plain = {"type": 0, "tts": False, "mention_everyone": False, "pinned": False}
    about = {"id": str(message_id), "channel_id": str(chat_id), "author": author, "content": content}
    return empty | times | plain | about | more


class FakeDiscord(FakePlatform):
    def __init__(self):
        super().__init__()
        self.menu = []
        self.files = {}
        self.history = defaultdict(list)
        self.acknowledged = {}
        self.opened_at = {}
        self.ids = self._snowflakes()
        self.socket = None
        self._sequence = count(1)
        self._nonces = {}
        self.app.middlewares.append(self._authorize)
        self.app.add_routes(
            [
                web.get("/gw", self._gateway),
                web.get("/cdn/{id}", self._download),
                web.get("/api/users/@me", self._me),
                web.get("/api/oauth2/applications/@me", self._application),
                web.put("/api/applications/{id}/commands", self._commands),
                web.post("/api/channels/{chat}/typing", self._typing),
                web.get("/api/channels/{chat}/messages", self._history),
                web.post("/api/channels/{chat}/messages", self._send),
                web.patch("/api/channels/{chat}/messages/{id}", self._edit),
                web.post("/api/interactions/{id}/{token}/callback", self._acknowledge),
            ]
        )

    async def __aenter__(self):
        await super().__aenter__()
        self._gateway_url = self.url.replace("http", "ws") + "/gw"
        self._patches = ExitStack()
        for holder, name, value in (
            (discord.http.Route, "BASE", f"{self.url}/api"),
            (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(self._gateway_url)),
            (discord.Asset, "BASE", self.url),
        ):
            self._patches.enter_context(patch.object(holder, name, value))
        return self

    async def __aexit__(self, *_):
        self._patches.close()
        await super().__aexit__()

    @property
    def settings(self):
        return {"discord_bot_token": TOKEN}

    def user(self, chat_id):
        return DiscordUser(self, chat_id)

    def _snowflakes(self):
        """An id holds the time at which it was made."""
        last = 0
        while True:
            last = max(last + 1, discord.utils.time_snowflake(datetime.fromtimestamp(self.now(), UTC)))
            yield last

    async def dispatch(self, event, data):
        await until(lambda: self.socket, lambda: "the bot to connect")
        await self.socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    @web.middleware
    async def _authorize(self, request, handler):
        needs_token = request.path.startswith("/api") and "/interactions/" not in request.path
        if needs_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        return await handler(request)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        session = {
            "v": 10,
            "user": BOT,
            "guilds": [],
            "session_id": "1",
            "application": {"id": "900", "flags": 0},
        }
        try:
            async for frame in socket:
                operation = json.loads(frame.data)["op"]
                if operation == 1:
                    await socket.send_json({"op": 11})
                elif operation in (2, 6):
                    self.socket = socket
                    ready = session | {"resume_gateway_url": self._gateway_url}
                    await self.dispatch(*(("READY", ready) if operation == 2 else ("RESUMED", {})))
        finally:
            if self.socket is socket:
                self.socket = None
        return socket

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["id"]])

    async def _me(self, request):
        return reply(BOT)

    async def _application(self, request):
        about = {"id": "900", "name": "Coach", "description": "", "icon": None, "verify_key": "", "flags": 0}
        return reply(about | {"bot_public": False, "bot_require_code_grant": False, "owner": BOT})

    async def _commands(self, request):
        menu = await request.json()
        described = [*menu, *(option for entry in menu for option in entry["options"])]
        if len(menu) > 100 or not all(0 < len(entry["description"]) <= 100 for entry in described):
            return self._refuse("a command is invalid")
        self.menu = [entry["name"] for entry in menu]
        return reply([entry | {"id": "1", "application_id": "900"} for entry in menu])

    async def _typing(self, request):
        self.typing.append(int(request.match_info["chat"]))
        return web.Response(status=204)

    async def _history(self, request):
        if self.failures["history"]:
            return reply({"code": 0, "message": "Try again"}, self.failures["history"].popleft())
        after, limit = int(request.query["after"]), int(request.query["limit"])
        later = [
            message for message in self.history[int(request.match_info["chat"])] if int(message["id"]) > after
        ]
        return reply(later[:limit][::-1])

    async def _send(self, request):
        chat_id, file = int(request.match_info["chat"]), None
        if request.content_type == "application/json":
            body = await request.json()
        else:
            form = await request.post()
            body, upload = json.loads(form["payload_json"]), form["files[0]"]
            file = ("attachment", upload.filename, upload.file.read())
        if chat_id in self.blocked:
            return reply({"code": 50007, "message": "Cannot send messages to this user"}, 403)
        if self.failures["send"]:
            return reply(
                {"message": "Injected failure", "retry_after": 0.05}, self.failures["send"].popleft()
            )
        if problem := _problem_with(body, file):
            return self._refuse(problem)
        if body["nonce"] not in self._nonces:
            buttons = {button["label"]: button["custom_id"] for button in _buttons_in(body)}
            shown = Shown(next(self.ids), body.get("content") or "", buttons, file=file, raw=body)
            self.shown[chat_id].append(shown)
            self._nonces[body["nonce"]] = message_of(shown.id, chat_id, BOT, shown.text)
            self.history[chat_id].append(self._nonces[body["nonce"]])
        return reply(self._nonces[body["nonce"]])

    async def _edit(self, request):
        chat_id, message_id = int(request.match_info["chat"]), int(request.match_info["id"])
        text = (await request.json())["content"]
        next(shown for shown in self.shown[chat_id] if shown.id == message_id).edits.append(text)
        return reply(message_of(message_id, chat_id, BOT, text))

    async def _acknowledge(self, request):
        interaction_id = request.match_info["id"]
        if time.monotonic() - self.opened_at[interaction_id] > INTERACTION_LASTS_S:
            return self._refuse("Unknown interaction", 10062, 404)
        if interaction_id in self.acknowledged:
            return self._refuse("Interaction has already been acknowledged", 40060)
        self.acknowledged[interaction_id] = await request.json()
        return reply({"interaction": {"id": interaction_id, "type": 2}})

    def _refuse(self, problem, code=50035, status=400):
        self.refusals.append(problem)
        return reply({"code": code, "message": problem}, status)


def _buttons_in(body):
    return [button for row in body.get("components", []) for button in row["components"]]


def _problem_with(body, file):
    text, rows, buttons = body.get("content") or "", body.get("components", []), _buttons_in(body)
    ids = [button["custom_id"] for button in buttons]
    rules = {
        "the message is empty": text.strip() or rows or file,
        "the content is too long": utf16_length(text) <= 2000,
        "too many buttons": len(rows) <= 5 and all(len(row["components"]) <= 5 for row in rows),
        "a custom id is invalid": len(set(ids)) == len(ids) and all(0 < len(each) <= 100 for each in ids),
        "a label is too long": all(len(button["label"]) <= 80 for button in buttons),
        "the nonce is too long": len(str(body["nonce"])) <= 25,
        "the file is too large": file is None or len(file[2]) <= 10 * 1024 * 1024,
    }
    return next((problem for problem, holds in rules.items() if not holds), None)


class DiscordUser(User):
    channel = "discord"

    @property
    def _author(self):
        return {"id": str(self.chat_id + 1), "username": "athlete", "discriminator": "0", "avatar": None}

    def types_unheard(self, text, **more):
        """Write while the bot is not connected."""
        message = message_of(next(self.platform.ids), self.chat_id, self._author, text, **more)
        self.platform.history[self.chat_id].append(message)
        return message

    async def types(self, text, **more):
        message = self.types_unheard(text, **more)
        await self.platform.dispatch("MESSAGE_CREATE", message)
        return message

    async def edits(self, message, text):
        message.update(
            content=text, edited_timestamp=datetime.fromtimestamp(self.platform.now(), UTC).isoformat()
        )
        await self.platform.dispatch("MESSAGE_UPDATE", message)

    async def forwards(self, text, attachments=()):
        """A forward has no content of its own, and its snapshot no author."""
        first = message_of(next(self.platform.ids), 1, None, text, attachments=list(attachments))
        snapshot = {
            name: value for name, value in first.items() if name not in ("id", "channel_id", "author")
        }
        reference = {"type": 1, "channel_id": "1", "message_id": first["id"]}
        await self.types(
            "", flags=1 << 14, message_reference=reference, message_snapshots=[{"message": snapshot}]
        )

    async def uploads(self, name, content, content_type="application/octet-stream"):
        await self.types("", attachments=[self.attachment(name, content) | {"content_type": content_type}])

    def attachment(self, name, content):
        file_id = str(next(self.platform.ids))
        self.platform.files[file_id] = content
        url = f"{self.platform.url}/cdn/{file_id}"
        return {"id": file_id, "filename": name, "size": len(content), "url": url, "proxy_url": url}

    async def speaks(self, audio=b"OggS", seconds=3):
        about = {"content_type": "audio/ogg", "duration_secs": seconds, "waveform": "AAAA"}
        await self.types("", flags=1 << 13, attachments=[self.attachment("voice-message.ogg", audio) | about])

    async def shows(self, picture, caption=""):
        attachment = self.attachment("IMG_1.jpg", picture) | {"content_type": "image/jpeg"}
        return await self.types(caption, attachments=[attachment])

    async def picks_command(self, name, words=None, **more):
        options = [{"name": "words", "type": 3, "value": words}] if words else []
        return await self._interact(2, {"id": "1", "name": name, "type": 1, "options": options}, **more)

    async def _press(self, message, data):
        about = message_of(message.id, self.chat_id, BOT, message.text, components=message.raw["components"])
        return await self._interact(3, {"custom_id": data, "component_type": 2}, message=about)

    async def _interact(self, kind, data, **more):
        await until(lambda: self.platform.socket)
        interaction_id = str(next(self.platform.ids))
        self.platform.opened_at[interaction_id] = time.monotonic()
        channel = {"id": str(self.chat_id), "type": 1, "recipients": [self._author]}
        about = {"id": interaction_id, "application_id": "900", "type": kind, "token": "t", "version": 1}
        where = {"user": self._author, "channel": channel, "channel_id": channel["id"], "context": 1}
        await self.platform.dispatch(
            "INTERACTION_CREATE", about | where | {"data": data, "attachment_size_limit": 10485760} | more
        )
        return interaction_id
