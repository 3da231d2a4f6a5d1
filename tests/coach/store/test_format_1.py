"""A data folder as the first version wrote it. Every later version must open it."""

import pytest

from coach.athlete.changes import latest_changes
from coach.athlete.proposals import pending_proposals
from coach.athlete.recordings import recording_of
from coach.store.documents import WELLNESS
from coach.store.integrity import document_of
from tests.bot.cli.folders import contents, doctor
from tests.bot.cli.lived_in import NOW, write_folder
from tests.bot.delivery.harness import Club
from tests.chat import Chat


def test_every_file_of_it_is_known_and_whole(lived):
    assert doctor(lived)["ok"]
    paths = [*contents(lived.athlete.folder.root), *contents(lived.athlete.data.server.root)]
    assert {path.split("/")[0] for path in paths if not document_of(path)} == {
        "metrics",
        "originals",
        "sources",
    }


def test_its_training_plan_and_health_read_as_they_were_written(lived):
    activities = lived.cli("activities", "--json").json
    assert [(each["date"], each["sport"], round(each["duration_s"] / 60)) for each in activities] == [
        ("2026-12-28", "running", 30),
        ("2026-12-30", "climbing", 90),
        ("2027-01-02", "running", 30),
    ]
    assert lived.athlete.transact(lambda c: recording_of(c, c.activities.all()[0])).streams is not None
    assert lived.athlete.transact(lambda c: c.profile.weight_kg) == 60
    assert len(lived.cli("plan", "show", "--json").json["weeks"]) == 5
    assert [made.change.kind for made in lived.athlete.transact(latest_changes)] == ["away", "new_plan"]
    assert [each.cause.reason for each in lived.athlete.transact(pending_proposals)] == ["A busy day."]
    status = lived.cli("status", "--json").json
    assert [(flag["kind"], flag["severity"]) for flag in status["flags"]] == [("illness", "mild")]
    assert lived.cli("today", "--json").json["workouts"] == []
    assert "left calf" in lived.send("/memory")
    assert lived.athlete.transact(lambda c: c.files.read(WELLNESS.named("2027-01"))).days[0].sleep == 4


async def test_a_server_on_it_knows_its_owner_and_finishes_what_was_waiting(lived, telegram):
    club, athlete = Club(lived.settings.data, telegram), telegram.user(1)
    club.start()
    await athlete.sees("/today")
    await athlete.asks("/memory", "left calf")
    await club.stop()
    assert any("zones" in text.lower() for text in athlete.texts[:2])


@pytest.mark.slow
def test_the_script_still_writes_a_sound_folder(tmp_path):
    assert doctor(Chat(write_folder(tmp_path / "fresh"), NOW))["ok"]
