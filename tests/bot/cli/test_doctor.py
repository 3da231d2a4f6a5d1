import asyncio
import json
import re
import shutil

import pytest

from bot.cli.doctor.files import declare_every_document
from bot.delivery import heartbeat
from coach.athlete.intake.corrections import correct_activity
from coach.store.document import DECLARED
from tests.bot.cli.folders import NOT_YAML, broken, contents, doctor, edit, file_of, said, typing
from tests.chat import coachline
from tests.fakes.models import KEY, FakeModels
from tests.fakes.platform import until
from tests.fakes.telegram import TOKEN
from tests.paths import ROOT

SOURCE = ROOT


def test_a_sound_folder_passes_and_is_not_changed(lived):
    before = contents(lived.settings.data)
    assert "none broken" in lived.cli("doctor").out
    assert doctor(lived, "--repair")["repairs"] == []
    assert contents(lived.settings.data) == before


@pytest.mark.slow
def test_the_doctor_knows_every_kind_of_file_in_the_source():
    declare_every_document()
    code = "".join(file.read_text() for part in ("bot", "coach") for file in (SOURCE / part).rglob("*.py"))
    kinds = set(re.findall(r'= Document\(\s*[^,]+,\s*"(\w+)"', code))
    assert len(kinds) > 30
    assert kinds <= set(DECLARED)


def test_every_broken_file_is_named_at_once_and_every_one_is_kept_by_the_repair(lived):
    data = lived.settings.data
    paths = [path for path in contents(data) if not re.match("config/|.*/metrics/", path)]
    for path in paths:
        (data / path).write_bytes(NOT_YAML)
    found = said(doctor(lived), "problem")
    assert [path for path in paths if f"{data / path} cannot be read" not in found] == []
    assert doctor(lived, "--repair", "--yes")["ok"]
    assert sum(content == NOT_YAML for content in contents(data).values()) == len(paths)


@pytest.mark.parametrize("lost", [(), ("sources",), ("originals",)])
def test_an_activity_is_rebuilt_from_its_source_record_or_its_original(lived, lost):
    file = file_of(lived, "activities/*/*")
    before = file.read_bytes().replace(b"format_version: 1", b"format_version: 2")
    file.write_bytes(b"\0\0\0")
    for folder in lost:
        shutil.rmtree(lived.athlete.folder.root / folder)
    assert doctor(lived, "--repair")["ok"]
    # An original that is read again is checked again, and marked as sound.
    assert re.sub(rb"(?m)^( +sound: .*|estimated: false)\n", b"", file.read_bytes()) == before


def test_a_rebuilt_activity_keeps_the_athletes_correction(lived):
    newest = lived.cli("activities", "--json").json[-1]
    lived.athlete.transact(lambda context: correct_activity(context, newest["id"], rpe=9))
    edit(file_of(lived, "activities/*/*"), "duration_s: ", "duration_s: [")
    doctor(lived, "--repair")
    rebuilt = lived.cli("activities", "--json").json[-1]
    assert (rebuilt["id"], rebuilt["rpe"], rebuilt["duration_s"]) == (newest["id"], 9, newest["duration_s"])


def test_a_copy_of_an_activity_is_set_aside(lived):
    file = file_of(lived, "activities/*/*")
    shutil.copy(file, file.with_stem(f"{file.stem} copy"))
    assert "same id" in said(doctor(lived), "problem")
    assert doctor(lived, "--repair")["ok"]
    assert list(file.parent.iterdir()) == [file]


def test_a_plan_is_made_again_only_after_a_yes(lived):
    file_of(lived, "plans/workouts/week_02.yaml").unlink()
    before = contents(lived.settings.data)
    for answer in ((), ("no",)):
        with typing(*answer):
            assert "week_02.yaml cannot be read (it is missing)" in said(doctor(lived, "--repair"), "problem")
    assert contents(lived.settings.data) == before
    with typing("y"):
        assert doctor(lived, "--repair")["ok"]
    assert len(lived.cli("plan", "show", "--json").json["weeks"]) == 5


@pytest.mark.parametrize(("old", "new"), [("kind: illness", "kind: ilness"), ("raised_at: ", "raised_at: [")])
def test_a_repair_never_makes_an_ill_athlete_well(lived, old, new):
    lived.send("/injured left knee")
    edit(file_of(lived, "athlete/health.yaml"), old, new)
    with typing():
        assert not doctor(lived, "--repair")["ok"]
    assert doctor(lived, "--repair", "--yes")["ok"]
    assert {flag["kind"] for flag in lived.cli("status", "--json").json["flags"]} == {"illness", "injury"}
    assert "/recovered" in file_of(lived, "chat/outbox/*").read_text()


def test_a_health_file_of_which_nothing_is_left_means_rest_until_the_athlete_says_otherwise(lived):
    broken(lived, "athlete/health.yaml", b"")
    assert doctor(lived, "--repair", "--yes")["ok"]
    assert [flag["severity"] for flag in lived.cli("status", "--json").json["flags"]] == ["moderate"]


def test_the_memories_that_can_be_read_are_kept(lived):
    lived.send("I hate treadmills")
    edit(file_of(lived, "athlete/memories.yaml"), "source: ", "source: {")
    assert "1 entry left out" in doctor(lived, "--repair")["repairs"][0]
    assert "treadmills" in lived.send("/memory")


@pytest.mark.parametrize("pattern", ["server/people/*", "server/chats/*"])
def test_who_has_which_chat_is_rebuilt_from_the_other_record(lived, pattern):
    before = file_of(lived, pattern).read_bytes()
    file = broken(lived, pattern)
    assert doctor(lived, "--repair")["ok"]
    assert file.read_bytes() == before


def test_a_file_from_a_newer_version_is_never_repaired(lived):
    file = file_of(lived, "athlete/memories.yaml")
    edit(file, "format_version: 1", "format_version: 7")
    assert "Upgrade" in said(doctor(lived, "--repair", "--yes"), "problem")
    assert "calf" in file.read_text()


def test_a_profile_edited_in_an_athletes_words_is_sound(lived):
    edit(file_of(lived, "athlete/profile.yaml"), "weight_kg: 60.0", "weight: 132 lb")
    assert doctor(lived)["ok"]


def test_a_leftover_journal_is_finished_and_a_damaged_one_set_aside(lived):
    root = lived.athlete.folder.root
    (root / ".journal").write_bytes(b'{"note.txt": 2}\nhi')
    assert "interrupted" in said(doctor(lived), "ok")
    assert (root / "note.txt").read_text() == "hi"
    (root / ".journal").write_bytes(b'{"note.txt": 9}\nho')
    assert "cut short" in said(doctor(lived), "problem")
    assert doctor(lived, "--repair", "--yes")["ok"]
    assert (root / "note.txt").read_text() == "hi"


def test_stale_data_parked_messages_and_missing_originals_are_warnings(lived):
    root = lived.athlete.folder.root
    shutil.move(root / "chat/inbox", root / "chat/parked/inbox")
    file_of(lived, "originals/*/*/*").unlink()
    lived.wait(days=40)
    report = doctor(lived)
    assert report["ok"]
    for words in ("42 days old", "1 message in", "Missing 1 original", "/goal"):
        assert words in said(report, "warning")


def test_secrets_that_others_can_read_are_closed(lived, tmp_path):
    files = [tmp_path / ".env", lived.athlete.data.config / "secrets.local.yaml"]
    for file in files:
        file.touch()
        file.chmod(0o644)
    assert said(doctor(lived), "warning").count("too open") == 2
    assert "too open" not in said(doctor(lived, "--repair"), "warning")
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}


def test_wrong_settings_do_not_keep_the_files_from_being_checked(lived, monkeypatch):
    (lived.athlete.data.config / "settings.yaml").write_text("access: everyone\n")
    monkeypatch.setenv("COACHLINE_PROVIDR", "none")
    broken(lived, "chat/state.yaml")
    report = doctor(lived)
    assert re.search("line 1 of .*settings.yaml.*state.yaml", said(report, "problem"))
    assert "Did you mean COACHLINE_PROVIDER?" in said(report, "warning")


@pytest.mark.parametrize(("token", "code", "words"), [(TOKEN, 0, "@coach_bot"), ("9:wrong", 1, "refused")])
async def test_a_token_is_tried_and_never_printed(telegram, monkeypatch, token, code, words):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", token)
    monkeypatch.setenv("COACHLINE_TELEGRAM_API_URL", telegram.url)
    await telegram.user(1).types("waiting for the server")
    outcome = await asyncio.to_thread(coachline, "doctor")
    assert (outcome.code, words in outcome.out, token in outcome.out + outcome.err) == (code, True, False)
    assert len(telegram.pending) == 1


@pytest.mark.slow
@pytest.mark.parametrize(("key", "ok"), [(KEY, True), ("a-wrong-key", False)])
def test_the_model_gets_one_small_call_unless_offline(monkeypatch, key, ok):
    with FakeModels() as models:
        monkeypatch.setenv("OPENAI_API_KEY", key)
        monkeypatch.setenv("COACHLINE_MODEL_URL", models.url)
        assert coachline("doctor", "--offline").code == 0
        outcome = coachline("doctor", "--json")
    assert json.loads(outcome.out)["ok"] == ok
    assert key not in outcome.out + outcome.err
    assert [len(body) < 500 for _, body in models.requests] == [True]


async def test_the_health_check_follows_the_server(club, owner, monkeypatch):
    await until(lambda: heartbeat.read_heartbeat(club.app.settings.folder))
    assert coachline("healthcheck").code == 0
    with monkeypatch.context() as patch:
        patch.setattr(heartbeat, "FRESH_FOR", heartbeat.FRESH_FOR * 0)
        assert "silent since" in coachline("healthcheck").err
    await club.stop()
    assert coachline("healthcheck").code == 1
