import io
import zipfile

from bot.features.services.keys import hide_secrets
from coach.ops.own_data import export_data
from tests.coach.planning.adaptation.scenes import plan_of, with_plan


def test_an_export_holds_the_training_and_no_key(chat):
    with_plan(chat).athlete.transact(lambda context: hide_secrets(context, "/connect intervals hunter2key"))
    chat.send("/export")
    archive = zipfile.ZipFile(io.BytesIO(chat.replies[0].attachments[0].content))
    assert {"athlete/profile.yaml", "plans/current_plan.yaml"} <= set(archive.namelist())
    assert sum(name.startswith("activities/") for name in archive.namelist()) == 24
    assert not any(b"hunter2key" in archive.read(name) for name in archive.namelist())


def test_a_large_export_comes_in_parts_that_each_fit(chat):
    [whole] = with_plan(chat).call(export_data).parts
    parts = chat.call(export_data, part_bytes=8000).parts
    assert len(parts) > 1
    assert max(map(len, parts)) <= 8000
    names = [name for part in parts for name in zipfile.ZipFile(io.BytesIO(part)).namelist()]
    assert names == zipfile.ZipFile(io.BytesIO(whole)).namelist()


def test_a_soft_reset_archives_the_plan_and_keeps_the_history(chat):
    with_plan(chat).send("/reset")
    chat.press("Soft reset")
    chat.send("yes")
    assert plan_of(chat).id != "first"
    assert (chat.athlete.folder.root / "plans/archive/first.yaml").exists()
    assert len(chat.cli("activities", "--json").json) == 24


def test_a_hard_reset_needs_its_exact_phrase(chat):
    with_plan(chat).send("/reset hard")
    assert "nothing was changed" in chat.send("yes")
    chat.send("confirm hard reset")
    assert plan_of(chat).id == "first"


def test_a_hard_reset_leaves_nothing_of_the_athlete(chat):
    with_plan(chat, name="Zyx").send("/status")
    chat.send("/reset hard")
    assert "erased" in chat.send("Confirm hard reset")
    assert [path for path in chat.athlete.folder.root.rglob("*") if path.is_file()] == []
    assert chat.cli("activities", "--json").json == []


def test_an_unknown_command_gets_the_nearest_ones(chat):
    assert "don't know the command /todya" in chat.send("/todya")
    assert "/today" in chat.labels


def test_help_lists_the_commands_and_keeps_the_owners_to_the_owner(chat):
    assert "/invite" in chat.send("/help account")
    guest = type(chat)(chat.settings.data, athlete_id="guest")
    assert "/today" in guest.send("/help")
    assert "/invite" not in guest.send("/help all")
    assert "Only the owner" in guest.send("/invite")
