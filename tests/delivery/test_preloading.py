import pytest

from bot.delivery import preloading
from bot.delivery.crew import Crew
from bot.delivery.station import Station
from coach.store import activity_index
from coach.store.walk import stored_paths
from tests.chat import Chat, activity


@pytest.mark.parametrize(("largest_club", "is_loaded"), [(2, True), (1, False)])
async def test_a_start_loads_a_club_that_fits_past_a_broken_athlete_and_stores_nothing(
    chat, monkeypatch, largest_club, is_loaded
):
    broken, sound = (Chat(chat.settings.data, athlete_id=name).with_profile() for name in "ab")
    sound.add(activity("2027-01-03T09:00+01:00"))
    (broken.athlete.folder.root / "athlete/profile.yaml").write_text("age: [")

    def contents():
        root = sound.athlete.folder.root
        return {path: (root / path).read_bytes() for path in stored_paths(root)}

    before = contents()
    monkeypatch.setattr(activity_index, "_watches", activity_index.Recent(1000))
    monkeypatch.setattr(preloading, "LARGEST_CLUB", largest_club)
    await preloading.preload(Station(chat.settings, chat.clock, {}), Crew(chat.settings))
    assert (activity_index._watches.get(sound.athlete.folder) is not None) == is_loaded
    assert contents() == before
