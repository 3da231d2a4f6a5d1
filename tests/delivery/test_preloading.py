from bot.delivery import preloading
from bot.delivery.station import Station
from coach.store import activity_index
from coach.store.walk import stored_paths
from tests.chat import Chat, activity


async def test_a_start_loads_the_latest_athletes_past_a_broken_one_and_stores_nothing(chat, monkeypatch):
    first, second, broken = (Chat(chat.settings.data, athlete_id=name).with_profile() for name in "abc")
    for each in (first, second, broken):
        each.add(activity("2027-01-03T09:00+01:00"))
    (broken.athlete.folder.root / "athlete/profile.yaml").write_text("age: [")

    def contents():
        root = second.athlete.folder.root
        return {path: (root / path).read_bytes() for path in stored_paths(root)}

    before = contents()
    monkeypatch.setattr(activity_index, "_watches", activity_index.Recent(1000))
    monkeypatch.setattr(preloading, "MOST_ATHLETES", 2)
    await preloading.preload(Station(chat.settings, chat.clock, {}))
    loaded = [activity_index._watches.get(each.athlete.folder) is not None for each in (first, second)]
    assert loaded == [False, True]
    assert contents() == before
