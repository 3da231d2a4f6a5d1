"""The caches in memory give what reading the files would."""

from coach.athlete.history import history_of
from coach.store.cache import MemoryCache, temporary_caching
from tests.chat import activity


def test_the_kept_history_follows_a_write_and_its_undoing(chat):
    def counts(context):
        savepoint, seen = context.files.savepoint(), [len(history_of(context).sessions)]
        context.activities.save(activity("2027-01-03T09:00+01:00"), zone=context.profile.zone)
        seen.append(len(history_of(context).sessions))
        context.files.roll_back_to(savepoint)
        return [*seen, len(history_of(context).sessions)]

    assert chat.with_profile().athlete.transact(counts) == [0, 1, 0]


def test_memory_keeps_what_was_used_last_within_its_room():
    cache = MemoryCache(max_size=10)
    for key, size in [("a", 4), ("b", 4), ("a", 5), ("c", 4)]:
        cache.put(key, key.upper(), size)
    assert [cache.get(key) for key in "abc"] == ["A", None, "C"]
    cache.put("d", "D", 99)
    assert [cache.get(key) for key in "acd"] == [None, None, "D"]


def test_what_is_cached_temporarily_is_dropped_and_evicts_nothing():
    cache = MemoryCache(max_size=10)
    cache.put("chatting", 1, 4)
    for pushed in "abc":
        with temporary_caching():
            cache.put(pushed, 2, 4)
            assert (cache.get(pushed), cache.get("chatting")) == (2, 1)
    assert [cache.get(key) for key in ("chatting", "a", "b", "c")] == [1, None, None, None]
