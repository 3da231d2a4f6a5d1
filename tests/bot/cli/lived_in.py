"""Writes a small data folder with one of everything, through the product.

`python -m tests.bot.cli.lived_in tests/fixtures/format_1` renews the kept folder. Do that only before the
first release of a format: afterwards it stands for what people have on their disks.
"""

import shutil
import sys
from datetime import datetime
from pathlib import Path

from bot.agent.models import using_model
from bot.core.message import Address, Message
from bot.delivery import access, inbox
from bot.delivery.answering import Answering
from bot.delivery.inbox import INBOX, Received
from bot.delivery.pushes import queue_due_push
from bot.delivery.queues import waiting
from bot.features.account import invitations
from bot.settings_files import change_config
from coach.ops.change_plan import change_plan
from tests.builders.fit import fit_file, run
from tests.chat import Chat
from tests.fakes.scripted import scripted

NOW = "2027-01-04T08:00:00+01:00"
TELEGRAM = Address(channel="telegram", chat_id="1")


def write_folder(data):
    chat = Chat(data, "2027-01-04T06:30:00+01:00").with_profile(goal={"type": "10k", "date": "2027-02-07"})
    change_config(data / "config/settings.yaml", {"access": "invite"})
    _train(chat)
    _plan(chat)
    _talk(chat)
    _serve(chat)
    for leftover in ("athletes/me/cache", "server/locks"):
        shutil.rmtree(data / leftover)
    return data


def _train(chat):
    for day in ("2026-12-28", "2027-01-02"):
        start = datetime.fromisoformat(f"{day}T08:00:00Z")
        chat.upload("run.fit", fit_file(run(30, start=start, every_s=6)))
    chat.send("/log climbing 90 min on 30 December rpe 6")
    chat.send("/checkin 4 3 1")


def _plan(chat):
    assert chat.cli("plan", "new").code == 0
    chat.send("/plan new")
    chat.press("Replace it")
    chat.send("/away 14 to 17 January")
    chat.send("/profile weight 60 kg")
    plan = chat.cli("plan", "show", "--json").json
    skip = {"action": "skip", "date": plan["weeks"][2]["workouts"][0]["date"]}
    chat.call(change_plan, actor="model", changes=[skip], reason="A busy day.")


def _talk(chat):
    chat.send("I tore my left calf in 2024")
    chat.send("/sick mild")
    with using_model(scripted("Rest well, and drink plenty.")):
        chat.send("Any thoughts for me?")


def _serve(chat):
    """The owner joins, is pushed a card and gets an answer, with one more message still waiting."""
    data, settings = chat.athlete.data, chat.settings
    access.admit(settings, chat.clock.now(), TELEGRAM, invitations.new_code(data, chat.clock.now(), "me"))
    invitations.new_code(data, chat.clock.now())
    chat.go_to("2027-01-04T07:00:00+01:00")
    queue_due_push(chat.athlete, settings, ["telegram"])
    receive(chat, "9001", "/zones")
    Answering(chat.athlete, settings, TELEGRAM, tuple(waiting(chat.athlete.folder, INBOX))).answer()
    receive(chat, "9002", "/help")


def receive(chat, message_id, text):
    message = Message(id=message_id, address=TELEGRAM, text=text)
    chat.athlete.transact(lambda context: inbox.put(context, Received(message=message)))


if __name__ == "__main__":
    target = Path(sys.argv[1]).absolute()
    if (target / "athletes").is_dir():
        shutil.rmtree(target)
    write_folder(target)
