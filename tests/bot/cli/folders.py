"""Looks at a data folder, and damages it."""

import io
import json
from unittest.mock import patch

NOT_YAML = b"# edited by hand\nvalues: [1, 2\nmore: : :\n"


def file_of(chat, pattern):
    """The newest file that fits, in the athlete's folder or under `server/`."""
    root = chat.settings.data if pattern.startswith("server/") else chat.athlete.folder.root
    return max(root.glob(pattern))


def broken(chat, pattern, content=NOT_YAML):
    file = file_of(chat, pattern)
    file.write_bytes(content)
    return file


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def contents(root):
    """Every file but the caches and locks."""
    files = [file for file in root.rglob("*") if file.is_file() and not {"cache", "locks"} & set(file.parts)]
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in files}


def typing(*lines):
    return patch("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))


def doctor(chat, *flags):
    outcome = chat.cli("doctor", "--json", *flags)
    report = json.loads(outcome.out)
    assert outcome.code == (0 if report["ok"] else 1)
    return report


def said(report, status):
    return " ".join(check["message"] for check in report["checks"] if check["status"] == status)
