"""Checks the settings' surroundings: misspelt variables, who can read the secrets, room on the disk."""

import os
import shutil
from difflib import get_close_matches
from pathlib import Path

from bot.cli.doctor.findings import Finding, problem, warning
from bot.settings import ENV_FILE, SECRETS_FILE, SETTINGS_FILE, setting_names, variable_of, variables
from bot.settings_files import read_config
from coach.records.base import CoachError
from coach.store.folder import DataFolder
from coach.store.secrets import SECRETS

OTHER_VARIABLES = ("COACHLINE_DEBUG", "COACHLINE_SAMPLES")
SECRET_ENDINGS = ("_token", "_key", "_secret")
OTHERS_MAY_USE = 0o077
LITTLE_ROOM_MB = 100


def check_variables() -> list[Finding]:
    known = [*map(variable_of, setting_names()), *OTHER_VARIABLES]
    findings = []
    for name in variables():
        if name.startswith("COACHLINE_") and name not in known:
            nearest = "".join(f" Did you mean {other}?" for other in get_close_matches(name, known, n=1))
            findings.append(warning("settings", f"{name} is not a setting, and is ignored.{nearest}"))
    return findings


def exposed_secrets(data: DataFolder) -> list[Path]:
    """The files of secrets that others can read. Windows has no such permission bits."""
    files = [ENV_FILE.absolute(), data.config / SECRETS_FILE]
    files += [data.athlete(athlete_id).root / SECRETS.path for athlete_id in data.athlete_ids()]
    if _holds_a_secret(data.config / SETTINGS_FILE):
        files.append(data.config / SETTINGS_FILE)
    return [
        file for file in files if os.name != "nt" and file.is_file() and file.stat().st_mode & OTHERS_MAY_USE
    ]


def check_permissions(data: DataFolder) -> list[Finding]:
    advice = "has permissions that are too open for secrets. Run `chmod 600` on it, or add --repair."
    return [warning("permissions", f"{file} {advice}") for file in exposed_secrets(data)]


def check_disk(data: DataFolder) -> list[Finding]:
    nearest = next(folder for folder in (data.root, *data.root.parents) if folder.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        return [problem("disk", f"{nearest} is not a folder that this user may write in. Check its owner.")]
    free_mb = shutil.disk_usage(nearest).free // 2**20
    if free_mb < LITTLE_ROOM_MB:
        return [warning("disk", f"Only {free_mb} MB are free. Messages wait while the disk is full.")]
    return []


def _holds_a_secret(path: Path) -> bool:
    try:
        return any(name.endswith(SECRET_ENDINGS) for name in read_config(path))
    except CoachError:
        return False
