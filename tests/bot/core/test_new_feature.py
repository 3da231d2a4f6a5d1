"""The worked example in docs/architecture.md, added to a copy of the source, reaches every surface."""

import os
import shutil
import subprocess
import sys

from tests.docs.pages import BLOCK
from tests.paths import ROOT

OTHER_SURFACES = """
import pytest
from mcp import Client

from bot.agent.messages import Call
from bot.agent.models import using_model
from bot.mcp_server import server_for
from tests.chat import activity
from tests.fakes.scripted import scripted


@pytest.fixture(autouse=True)
def one_session(chat):
    chat.with_profile().add(activity("2027-01-03T09:00+01:00"))


def test_help_and_words(chat):
    assert "/tally - Count your recent sessions" in chat.send("/help progress")
    assert chat.send("/tally 14") == "1 session in 14 days."
    assert "does not fit" in chat.send("/tally 0")
    assert "could not read" in chat.send("/tally banana")


def test_sentences_and_buttons(chat):
    assert chat.send("count my sessions in the last 14 days") == "1 session in 14 days."
    chat.send("could I get a tally for 3 days")
    assert chat.press("Count 3 days") == "1 session in 3 days."


def test_the_command_line(chat):
    assert chat.cli("tally").out == "1 session in 7 days.\\n"
    assert chat.cli("tally", "--days", "0").code == 2


def test_the_model(chat):
    results = []
    model = scripted(Call("tally"), lambda request: results.extend(request.results) or "Well done.")
    with using_model(model):
        chat.send("How many sessions have I done?")
    assert results == ["1 session in 7 days."]


async def test_mcp(chat):
    async with Client(server_for(chat.athlete, chat.settings)) as client:
        assert (await client.call_tool("tally", {"days": 1})).content[0].text == "0 sessions in 1 day."
"""


def example_files():
    """Each block of the example, by the path in its first line."""
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    section = page.partition("\n## Adding a feature\n")[2].partition("\n## Adding other")[0]
    blocks = [block.split("\n", 1) for kind, block in BLOCK.findall(section) if kind in ("python", "yaml")]
    return {comment.removeprefix("# "): code for comment, code in blocks}


def test_the_example_reaches_chat_help_the_command_line_the_model_and_mcp(tmp_path):
    files = example_files()
    assert list(files) == [
        "coach/ops/tally.py",
        "bot/features/tally.py",
        "tests/bot/features/test_tally.py",
        "bot/features/tally.sentences.yaml",
    ]
    files["tests/test_other_surfaces.py"] = OTHER_SURFACES
    copy = tmp_path / "source"
    for package in ("bot", "coach", "tests"):
        shutil.copytree(ROOT / package, copy / package)
    shutil.copy(ROOT / "pyproject.toml", copy)
    for path, code in files.items():
        (copy / path).write_text(code, encoding="utf-8")

    tests = [path for path in files if path.startswith("tests/")]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--basetemp", tmp_path / "runs", *tests],
        cwd=copy,
        env=os.environ | {"PYTHONPATH": str(copy)},
        capture_output=True,
        text=True,
        check=False,
    )

    assert done.returncode == 0, done.stdout + done.stderr
    assert "6 passed" in done.stdout
