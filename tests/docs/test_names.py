"""Whatever the README and the manual name exists."""

import re
from runpy import run_path

import pytest
from typer.main import get_command

from bot.cli.program import program
from bot.core.registry import commands
from bot.settings import setting_names, variable_of
from coach.ops import import_modules_of
from tests.docs.pages import PAGES, ROOT, anchors, arguments_in, code, links, name_of

# The terminal's own word, BotFather's command, a container's volume, a folder, a unit, a URL's end,
# and the example of a new feature.
NOT_CHAT_COMMANDS = {"quit", "newbot", "data", "home", "km", "v1", "tally"}
NOT_SETTINGS = {"COACHLINE_DEBUG", "COACHLINE_SAMPLES"}

every_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


def named(pattern, page):
    return {found[1] for text in code(page) if (found := re.match(pattern, text))}


def test_the_reference_is_up_to_date():
    written = run_path(str(ROOT / "docs/make_reference.py"))["reference"]()
    assert (ROOT / "docs/reference.md").read_text(encoding="utf-8") == written, "Run `make docs`."


def test_the_readme_leads_to_every_page():
    readme, *manual = PAGES
    assert {name_of(page) for page in manual} <= {link.partition("#")[0] for link in links(readme)}


@every_page
def test_every_link_resolves(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@every_page
def test_every_source_path_exists(page):
    paths = named(r"(?:pytest (?:-m slow )?)?((?:bot|coach|tests|deploy|benchmarks)/[\w./-]*)$", page)
    assert [path for path in paths if not (ROOT / path).exists()] == []


@every_page
def test_every_make_target_exists(page):
    targets = re.findall(r"^([\w-]+):(?!=)", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert named(r"make ([\w-]+)", page) <= set(targets)


@every_page
def test_every_chat_command_exists(page):
    assert named(r"(?:> )?/(\w+)(?:[ ,]|$)", page) - NOT_CHAT_COMMANDS <= set(commands())


@every_page
def test_every_variable_is_a_setting(page):
    variables = set(re.findall(r"COACHLINE_[A-Z_]+", page.read_text(encoding="utf-8")))
    assert variables - NOT_SETTINGS <= {variable_of(name) for name in setting_names()}


@every_page
def test_every_shell_command_and_flag_exists(page):
    import_modules_of("bot.cli.commands")
    root = get_command(program)
    for arguments in arguments_in(code(page)):
        command, words = root, iter(arguments)
        while hasattr(command, "commands") and (word := next(words, "--help")) != "--help":
            assert word in command.commands, arguments
            command = command.commands[word]
        known = {flag for parameter in (*root.params, *command.params) for flag in parameter.opts}
        assert set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", " ".join(words))) <= known, arguments
