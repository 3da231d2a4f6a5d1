"""A read-only operation reaches every surface from two files, added to a copy of the source."""

import json
import os
import shutil
import subprocess
import sys

from tests.chat import activity
from tests.paths import ROOT

OPERATION = '''
from pydantic import Field

from coach.athlete.context import Context
from coach.ops import EVERYWHERE, operation
from coach.records.base import Record


class Shortest(Record):
    minutes: int = Field(0, ge=0, description="Leave out shorter sessions.")


class Tally(Record):
    sessions: int


@operation("read", EVERYWHERE)
def count_sessions(context: Context, shortest: Shortest) -> Tally:
    """Count your sessions"""
    return Tally(sessions=sum(each.duration_s >= 60 * shortest.minutes for each in context.activities.all()))
'''
FEATURE = """
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Reply
from coach.ops.tally import Shortest, count_sessions

feature(
    count_sessions,
    lambda tally, context: Reply(f"Sessions: {tally.sessions}"),
    chat=ChatCommand("count", "Progress", read_words=lambda turn, words: Shortest(minutes=words or 0)),
    cli=CliCommand("count"),
)
"""
USE_IT = """
import asyncio, json, sys
from pathlib import Path

from mcp import Client

from bot.agent.messages import Call, scripted
from bot.agent.models import using_model
from bot.mcp_server import server_for
from tests.chat import Chat

chat = Chat(Path(sys.argv[1]))
seen = {
    "cli": chat.cli("count", "--minutes", "60").out,
    "json": chat.cli("count", "--json").json,
    "wrong flag": chat.cli("count", "--minutes", "-1").code,
    "chat": chat.send("/count 60"),
    "help": chat.send("/help"),
}
model = scripted(Call("count_sessions"), lambda request: seen.setdefault("model", request.results[0]))
with using_model(model):
    chat.send("How many sessions have I done?")

async def over_mcp():
    async with Client(server_for(chat.athlete, chat.settings)) as client:
        return (await client.call_tool("count_sessions", {"minutes": 60})).content[0].text

print(json.dumps(seen | {"mcp": asyncio.run(over_mcp())}))
"""


def test_two_files_reach_chat_help_the_command_line_the_model_and_mcp(chat, tmp_path):
    copy = tmp_path / "source"
    for package in ("bot", "coach"):
        shutil.copytree(ROOT / package, copy / package)
    (copy / "coach/ops/tally.py").write_text(OPERATION)
    (copy / "bot/features/tally.py").write_text(FEATURE)
    chat.with_profile().add(activity("2027-01-02T09:00+01:00", 45), activity("2027-01-03T09:00+01:00", 90))

    done = subprocess.run(
        [sys.executable, "-c", USE_IT, chat.settings.data],
        cwd=copy,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(copy), str(ROOT)])},
        capture_output=True,
        text=True,
        check=False,
    )

    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert "/count - Count your sessions\n\nChanges" in seen.pop("help")
    assert seen == {
        "chat": "Sessions: 1",
        "cli": "Sessions: 1\n",
        "json": {"sessions": 2},
        "wrong flag": 2,
        "model": "Sessions: 2",
        "mcp": "Sessions: 1",
    }
