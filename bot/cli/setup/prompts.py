"""What the steps of the walk-through share: a choice from a list, and saving what was settled."""

import re
from collections.abc import Mapping

from bot.cli.program import ask, warn
from bot.settings import SECRETS_FILE, SETTINGS_FILE, Settings, variable_of, variables
from bot.settings_files import change_config
from coach.records.base import CoachError

TRIES = 3


def choose(
    question: str, options: Mapping[str, str], default: str, pasted: Mapping[str, str]
) -> tuple[str, str]:
    """The option, by number or name. Someone who pastes a token or key at once gets it back as well."""
    numbered = {str(number): name for number, name in enumerate(options, start=1)}
    warn(f"\n{question}")
    for number, name in numbered.items():
        warn(f"  {number}. {options[name]}")
    for _ in range(TRIES):
        answer = ask(f"Choose [{default}]:") or default
        name = numbered.get(answer.rstrip("."), answer.lower())
        if name in options:
            return name, ""
        for name, pattern in pasted.items():
            if re.fullmatch(pattern, answer):
                return name, answer
        warn(f"Type a number from 1 to {len(options)}.")
    raise CoachError("That was none of the choices. Run `coachline init` again.")


def bare(pasted: str | None) -> str:
    """A token or key without the quotes, or the `NAME=`, that were copied with it."""
    return re.sub(r"^(export )?[A-Z_]+=", "", pasted or "").strip("'\"` ")


def save(settings: Settings, secrets: Mapping[str, str], plain: Mapping[str, str | None]) -> None:
    config = settings.folder.config
    if secrets:
        change_config(config / SECRETS_FILE, dict(secrets))
    change_config(config / SETTINGS_FILE, dict.fromkeys(secrets) | dict(plain))
    for name, value in {**secrets, **plain}.items():
        if variables().get(variable_of(name), value) != value:
            warn(f"{variable_of(name)} is set in the environment or in .env, and wins. Remove it there.")
