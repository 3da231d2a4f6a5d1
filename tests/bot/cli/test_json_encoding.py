import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

NAME = "Zoë Иванова 🏃"


def shown_through(encoding, chat):
    Path("profile.yaml").write_text(f"name: {NAME}\n", encoding="utf-8")
    assert chat.cli("profile", "load", "profile.yaml").code == 0
    command = [sys.executable, "-m", "bot", "profile", "show", "--json", "--data", chat.settings.data]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    return subprocess.check_output(command, env=environment)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_json_keeps_every_letter_where_the_output_is_not_utf8(chat, encoding):
    assert json.loads(shown_through(encoding, chat).decode("utf-8"))["name"] == NAME


def test_json_is_readable_where_the_output_is_utf8(chat):
    assert NAME.encode() in shown_through("utf-8", chat)
