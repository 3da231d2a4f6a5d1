import threading
from concurrent.futures import ThreadPoolExecutor

from coach.store import activity_index
from tests.chat import Chat, activity

PATIENCE_S = 20


def test_one_athletes_history_loading_holds_up_nobody_else(chat, monkeypatch):
    other = Chat(chat.settings.data, athlete_id="other")
    for each in (chat, other):
        each.with_profile().add(activity("2027-01-03T09:00+01:00"))
    loading, may_finish, read_entry = threading.Event(), threading.Event(), activity_index.read_entry

    def slowly(path, content, root, stamp):
        if root == chat.athlete.folder.root:
            loading.set()
            may_finish.wait()
        return read_entry(path, content, root, stamp)

    def count(context):
        return len(context.activities.all())

    monkeypatch.setattr(activity_index, "read_entry", slowly)
    with ThreadPoolExecutor(2) as threads:
        try:
            threads.submit(chat.athlete.transact, count)
            assert loading.wait(PATIENCE_S)
            assert threads.submit(other.athlete.transact, count).result(PATIENCE_S) == 1
        finally:
            may_finish.set()
