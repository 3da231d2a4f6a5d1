from datetime import datetime
from pathlib import Path

import pytest

from bot.settings import Settings, load_settings, setting_names, variable_of
from bot.settings_files import change_config, read_config
from coach.records.base import CoachError
from tests.paths import ROOT


def write(name, text, encoding="utf-8"):
    path = Path(name if name == ".env" else f"data/config/{name}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def test_flags_win_over_the_environment_then_dotenv_then_the_files(monkeypatch):
    write("settings.yaml", "model: settings\naccess: open\n")
    assert load_settings().model == "settings"
    write("secrets.local.yaml", "model: secrets\n")
    assert load_settings().model == "secrets"
    write(".env", "COACHLINE_MODEL=dotenv\nCOACHLINE_ACCESS=\n")
    assert load_settings().model == "dotenv"
    monkeypatch.setenv("COACHLINE_MODEL", "environment")
    assert load_settings().model == "environment"
    assert (load_settings(model="flag").model, load_settings().access) == ("flag", "open")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_are_read_however_an_editor_saved_them(encoding, newline):
    write(".env", f"# Café{newline}telegram_bot_token = 1:a {newline}", encoding)
    write("settings.yaml", f"# Café{newline}Access: OPEN{newline}Model: 7{newline}", encoding)
    settings = load_settings()
    assert (settings.telegram_bot_token.get_secret_value(), settings.access, settings.model) == (
        "1:a",
        "open",
        "7",
    )


@pytest.mark.parametrize("line", ["strava:\n  Client-ID: 5", "STRAVA_CLIENT_ID: 5", "strava.client_id: '5 '"])
def test_a_name_may_be_spelt_as_its_variable_or_in_a_block(line):
    write("settings.yaml", line)
    assert load_settings().strava.client_id == 5


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (
            "settings.yaml",
            "model: x\nacess: open",
            r"named acess \(line 2 of .*settings.yaml\). Did you mean access",
        ),
        ("secrets.local.yaml", "\naccess: all", r"Check line 2 of .*secrets.local.yaml"),
        ("secrets.local.yaml", "openai_api_key:abc", "a space after each colon"),
        ("settings.yaml", "data: /elsewhere", "Use COACHLINE_DATA"),
        ("settings.yaml", "model: a\nmodel: b", "line 2"),
        ("settings.yaml", "model_url: localhost:11434", "should start with http"),
        (".env", "COACHLINE_NOW=tomorrow", r"should look like 2027.*COACHLINE_NOW in .env"),
        (".env", "COACHLINE_MODEL=a\nTELEGRAM_BOT_TOKEN: 1:a", "line 2"),
    ],
)
def test_a_wrong_setting_is_named_with_its_place(name, text, words):
    write(name, text)
    with pytest.raises(CoachError, match=words):
        load_settings()


@pytest.mark.parametrize("text", ["2027-01-04T00:00", "2027-01-04", "20270104"])
def test_an_instant_with_no_offset_is_in_the_machines_zone(monkeypatch, text):
    monkeypatch.setenv("COACHLINE_NOW", text)
    assert load_settings().now == datetime.fromisoformat("2027-01-04T00:00").astimezone()


def test_changing_a_file_keeps_its_other_lines_and_comments():
    path = write(
        "settings.yaml", "# Mine\nModel: old\nstrava:\n  permitted: true  # by letter\nprovider: none"
    )
    change_config(path, {"model": "new: #1", "provider": None})
    values = {name: value for name, (value, _) in read_config(path).items()}
    assert values == {"strava_permitted": True, "model": "new: #1"}
    assert "# Mine" in path.read_text()
    assert "# by letter" in path.read_text()


def test_the_examples_name_real_settings_and_change_no_default():
    example = (ROOT / "deploy/example.env").read_text()
    write(".env", example)
    for file in (ROOT / "data/settings").iterdir():
        write(file.name, file.read_text())
    settings = load_settings()
    assert dict(settings) == dict(Settings(data=settings.data))
    names = {line.partition("=")[0] for line in example.splitlines() if line and not line.startswith("#")}
    assert names < set(map(variable_of, setting_names()))
