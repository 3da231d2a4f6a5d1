import os
import subprocess
import sys

import pytest

HEAVY = {
    "pandas",
    "matplotlib",
    "numpy",
    "hassil",
    "sklearn",
    "pyarrow",
    "pydantic_ai",
    "openai",
    "anthropic",
    "telegram",
    "httpx",
}
LIST_MODULES = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"


def run(*arguments, **variables):
    """What a process of its own prints, and the modules that it loaded."""
    command = [sys.executable, "-c", f"{LIST_MODULES}\nfrom bot.cli.script import run; run()", *arguments]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=True)
    return done.stdout, set(done.stderr.split())


def test_today_loads_no_heavy_library_and_no_other_command(chat):
    chat.with_profile().cli("plan", "new")
    out, modules = run("today", COACHLINE_NOW="2027-01-05T08:00:00+01:00", ANTHROPIC_API_KEY="unused")
    assert "Tuesday 5 January" in out
    assert not HEAVY & modules
    assert not {name for name in modules if name.startswith("bot.cli.commands.")}
    assert not {"bot.features.week", "bot.features.log", "bot.agent"} & modules


def test_a_new_plan_loads_no_heavy_library(chat):
    chat.with_profile()
    out, modules = run("plan", "new", "--json", COACHLINE_NOW="2027-01-05T08:00:00+01:00")
    assert '"weeks"' in out
    assert not HEAVY & modules


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--help"], ["today", "import", "serve"]),
        (["--athlete", "me", "plan", "--help"], ["new", "show", "export"]),
        (["eval", "--help"], ["coachline eval"]),
    ],
)
def test_commands_are_found_wherever_they_are_declared(arguments, expected):
    out, _ = run(*arguments)
    assert [word for word in expected if word in out] == expected
