"""A loopback Bot API server that enforces Telegram's limits."""

import asyncio
import json
import re
import time
from collections import defaultdict, deque
from contextlib import suppress
from itertools import count

from aiohttp import web

from tests.fakes.platform import FakePlatform, Shown, User, utf16_length

TOKEN = "123456:" + "fake-token-" * 3 + "00"
MAX_DOWNLOAD_BYTES = 20 * 1024 * 1024
# Telegram allows "short bursts" over one message a second, and does not say how short.
CHAT_BURST = 25


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description, "parameters": parameters}


class FakeTelegram(FakePlatform):
    def __init__(self, messages_per_s=30):
        super().__init__()
        self.messages_per_s = messages_per_s
        self.pending = []
        """The updates that the bot has not confirmed."""
        self.allowed_updates = []
        """The kinds that the bot last asked for. Others are never queued; none means all."""
        self.menu = []
        self.answered_presses = []
        self.deleted = []
        self.refuses_entities = False
        self.files = {}
        self.ids = count(1)
        self._arrived = asyncio.Event()
        self._recent = deque()
        self._chat_clear_at = defaultdict(float)
        self.app.router.add_post("/bot{token}/{method}", self._call)
        self.app.router.add_get("/file/bot{token}/{file_id}", self._download)

    @property
    def settings(self):
        return {
            "telegram_bot_token": TOKEN,
            "telegram_api_url": self.url,
            "telegram_rate": self.messages_per_s,
        }

    def user(self, chat_id, kind="private"):
        return TelegramUser(self, chat_id, kind)

    def deliver(self, update):
        if not self.allowed_updates or update.keys() & self.allowed_updates:
            self.pending.append(update | {"update_id": next(self.ids)})
            self._arrived.set()
        return update

    async def _call(self, request):
        method = request.match_info["method"]
        try:
            if request.match_info["token"] != TOKEN:
                raise ApiError(401, "Unauthorized")
            if self.failures[method]:
                status = self.failures[method].popleft()
                description = "Not Found" if status == 404 else "Injected failure"
                raise ApiError(status, description, **({"retry_after": 1} if status == 429 else {}))
            handler = getattr(self, "_" + re.sub("[A-Z]", lambda letter: "_" + letter[0].lower(), method))
            return web.json_response({"ok": True, "result": await handler(await request.post())})
        except ApiError as error:
            return web.json_response(error.body, status=error.status)

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["file_id"]])

    def _require(self, holds, description, status=400, **parameters):
        if not holds:
            self.refusals.append(description)
            raise ApiError(
                status, f"Bad Request: {description}" if status == 400 else description, **parameters
            )

    async def _get_me(self, form):
        return {"id": 123456, "is_bot": True, "first_name": "Coach", "username": "coach_bot"}

    async def _delete_webhook(self, form):
        return True

    async def _set_my_commands(self, form):
        menu = json.loads(form["commands"])
        self._require(len(menu) <= 100, "too many commands")
        for entry in menu:
            self._require(re.fullmatch("[a-z0-9_]{1,32}", entry["command"]), "command is invalid")
            self._require(0 < len(entry["description"]) <= 256, "command description is invalid")
        self.menu = [entry["command"] for entry in menu]
        return True

    async def _get_updates(self, form):
        if "allowed_updates" in form:
            self.allowed_updates = json.loads(form["allowed_updates"])
        self.pending = [
            update for update in self.pending if update["update_id"] >= int(form.get("offset", 0))
        ]
        if not self.pending:
            self._arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), min(float(form.get("timeout", 0)), 50))
        return self.pending[: min(int(form.get("limit", 100)), 100)]

    async def _send_message(self, form):
        text, entities = form.get("text", ""), json.loads(form.get("entities", "[]"))
        self._require(text.strip(), "message text is empty")
        self._require(utf16_length(text) <= 4096, "message is too long")
        self._require("parse_mode" not in form, "can't parse entities")
        self._require(len(entities) <= 100, "too many entities")
        if entities and self.refuses_entities:
            raise ApiError(400, "Bad Request: Entities_too_long")
        units, styles = text.encode("utf-16-le"), []
        for entity in entities:
            start, end = 2 * entity["offset"], 2 * (entity["offset"] + entity["length"])
            self._require(0 <= start < end <= len(units), "entity is out of range")
            styles.append((entity["type"], units[start:end].decode("utf-16-le")))
        return self._show(form, text=text, styles=styles, buttons=self._buttons(form))

    async def _send_photo(self, form):
        return self._show_file(form, "photo", 10_000_000)

    async def _send_document(self, form):
        return self._show_file(form, "document", 50_000_000)

    async def _edit_message_text(self, form):
        message = next(
            shown for shown in self.shown[int(form["chat_id"])] if shown.id == int(form["message_id"])
        )
        self._require(form["text"] != [message.text, *message.edits][-1], "message is not modified")
        self._check_rate(int(form["chat_id"]))
        message.edits.append(form["text"])
        return True

    async def _send_chat_action(self, form):
        self.typing.append(int(form["chat_id"]))
        return True

    async def _answer_callback_query(self, form):
        self.answered_presses.append(form["callback_query_id"])
        return True

    async def _delete_message(self, form):
        self.deleted.append(int(form["message_id"]))
        return True

    async def _get_file(self, form):
        file_id = form["file_id"]
        self._require(len(self.files[file_id]) <= MAX_DOWNLOAD_BYTES, "file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": file_id}

    def _buttons(self, form):
        keyboard = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
        buttons = [button for row in keyboard for button in row]
        self._require(len(buttons) <= 100 and all(len(row) <= 8 for row in keyboard), "too many buttons")
        self._require(
            all(0 < len(each["callback_data"].encode()) <= 64 for each in buttons), "BUTTON_DATA_INVALID"
        )
        return {button["text"]: button["callback_data"] for button in buttons}

    def _show_file(self, form, kind, max_bytes):
        content = form[kind].file.read()
        self._require(len(content) <= max_bytes, "Request Entity Too Large", 413)
        return self._show(form, file=(kind, form[kind].filename, content))

    def _show(self, form, **content):
        chat_id = int(form["chat_id"])
        if chat_id in self.blocked:
            raise ApiError(403, "Forbidden: bot was blocked by the user")
        self._check_rate(chat_id)
        self.shown[chat_id].append(Shown(next(self.ids), **content))
        return {
            "message_id": self.shown[chat_id][-1].id,
            "date": int(self.now()),
            "chat": {"id": chat_id, "type": "private"},
        }

    def _check_rate(self, chat_id):
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        within = len(self._recent) < self.messages_per_s and self._chat_clear_at[chat_id] - now < CHAT_BURST
        self._require(within, "Too Many Requests: retry after 1", 429, retry_after=1)
        self._recent.append(now)
        self._chat_clear_at[chat_id] = max(self._chat_clear_at[chat_id], now) + 1


class TelegramUser(User):
    channel = "telegram"

    def __init__(self, platform, chat_id, kind):
        super().__init__(platform, chat_id)
        self._chat = {"id": chat_id, "type": kind}
        self._sender = {"id": abs(chat_id), "is_bot": False, "first_name": "Athlete"}

    async def types(self, text):
        return self.sends(text=text)

    async def edits(self, update, text):
        changed = {"text": text, "edit_date": int(self.platform.now())}
        return self.platform.deliver({"edited_message": update["message"] | changed})

    async def forwards(self, text):
        return self.sends(
            text=text, forward_origin={"type": "hidden_user", "sender_user_name": "A", "date": 1}
        )

    async def uploads(self, name, content, **more):
        return self.sends(document=self._file(content) | {"file_name": name}, **more)

    async def speaks(self, audio=b"OggS", seconds=3):
        return self.sends(voice=self._file(audio) | {"duration": seconds, "mime_type": "audio/ogg"})

    async def shows(self, picture, caption="", **more):
        thumbnail = self._file(b"too small to read") | {"width": 90, "height": 60}
        whole = self._file(picture) | {"width": 1280, "height": 960}
        return self.sends(photo=[thumbnail, whole], **({"caption": caption} if caption else {}), **more)

    def _file(self, content):
        file_id = f"file{next(self.platform.ids)}"
        self.platform.files[file_id] = content
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": len(content)}

    def sends(self, **content):
        envelope = {
            "message_id": next(self.platform.ids),
            "date": int(self.platform.now()),
            "chat": self._chat,
            "from": self._sender,
        }
        return self.platform.deliver({"message": envelope | content})

    async def _press(self, message, data):
        press = {"id": str(next(self.platform.ids)), "from": self._sender, "chat_instance": "1", "data": data}
        about = {"message_id": message.id, "date": 1, "chat": self._chat}
        return self.platform.deliver({"callback_query": press | {"message": about}})
