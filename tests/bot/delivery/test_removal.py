"""Work that is under way when the owner removes an athlete must not bring their folder back."""

from pathlib import Path

import pytest

from bot.agent.models import using_model
from bot.delivery import access
from bot.delivery import access as roster
from coach.athlete.intake.importing import FEWEST_FILES_FOR_PROGRESS, import_paths
from coach.records.base import CoachError
from coach.records.imports import Choices
from coach.store.cache import write_cache
from tests.builders.fit import fit_file, run
from tests.chat import Chat
from tests.fakes.platform import until
from tests.fakes.scripted import scripted


@pytest.fixture
def friend(tmp_path):
    return Chat(tmp_path / "data", athlete_id="friend").with_profile()


async def test_a_removal_while_the_model_thinks_leaves_no_spend_and_no_prompt_log(club, telegram, owner):
    friend, data, asked = club.admit(telegram.user(2), "friend"), club.app.settings.folder, []

    def model(request):
        roster.remove(data, "friend")
        asked.append(request)
        return scripted("Take it easy.")(request)

    with using_model(model):
        await friend.types("what do you make of my training lately?")
        await until(lambda: asked)
        await club.settled()
    assert data.athlete_ids() == ["me"]


async def test_a_removal_just_after_a_message_is_admitted_makes_it_a_strangers(
    club, telegram, owner, monkeypatch
):
    friend, data, admit = club.admit(telegram.user(2), "friend"), club.app.settings.folder, access.admit

    def admit_then_remove(*arguments):
        admission = admit(*arguments)
        if admission.athlete_id == "friend":
            roster.remove(data, "friend")
        return admission

    monkeypatch.setattr(access, "admit", admit_then_remove)
    await friend.asks("/status", "This coach is private")
    await club.settled()
    assert data.athlete_ids() == ["me"]


def test_a_removal_during_an_import_stops_it(friend, tmp_path):
    data, file = friend.settings.folder, tmp_path / "run.fit"
    file.write_bytes(fit_file(run(5)))

    def remove(done, total):
        if data.athlete_ids():
            roster.remove(data, "friend")

    with pytest.raises(CoachError, match="has been removed"):
        import_paths(
            friend.athlete, [(file.name, file)] * FEWEST_FILES_FOR_PROGRESS, Choices(None, False), remove
        )
    assert data.athlete_ids() == []


def test_the_id_of_a_removed_athlete_can_be_used_again(friend):
    roster.remove(friend.settings.folder, "friend")
    Chat(friend.settings.data, athlete_id="friend").with_profile()
    assert friend.settings.folder.athlete_ids() == ["friend"]


def test_a_removal_just_before_a_cache_is_written_leaves_no_cache(friend, monkeypatch):
    data, make_folder = friend.settings.folder, Path.mkdir

    def remove_first(path, *arguments, **options):
        monkeypatch.setattr(Path, "mkdir", make_folder)
        roster.remove(data, "friend")
        make_folder(path, *arguments, **options)

    monkeypatch.setattr(Path, "mkdir", remove_first)
    write_cache(friend.athlete.folder, "streams/run.bin", b"private")
    assert data.athlete_ids() == []
