"""An operation that is declared to read leaves its transaction unwritten, whatever is out of date."""

import pkgutil
from contextlib import nullcontext, suppress
from datetime import timedelta

import pytest

from coach import ops
from coach.athlete.catch_up import catch_up
from coach.athlete.history import history_of
from coach.athlete.schedule import current_plan
from coach.ops import operations
from coach.ops.change_plan import change_plan
from coach.records.base import CoachError
from tests.chat import activity
from tests.coach.planning.adaptation.scenes import FRI, MONDAY, THU, go, with_plan

READS = {
    each.name: each
    for surface in ("chat", "cli", "model", "mcp")
    for each in operations(surface)
    if each.effect == "read"
}
ALWAYS_ANSWER = {"status", "show_plan", "show_week", "predict", "zones"}
ARGUMENTS = {
    "calculate": {"operation": "sum", "first": "1", "second": "2"},
    "work_out_pace": {"distance": "10k", "time": "50:00"},
    "judge_entry": {"sport": "run", "duration_min": 40},
    "coaching_note": {"topic": "stitch"},
    "show_activity": {"activity_id": "run1"},
}


def edit_profile(chat, old, new):
    path = chat.athlete.folder.root / "athlete/profile.yaml"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


OUTDATED = {
    "a new threshold": lambda chat: edit_profile(chat, "max_hr: 186", "max_hr: 200"),
    "a new weight": lambda chat: edit_profile(chat, "weight_kg: 61", "weight_kg: 64"),
    "a new time zone": lambda chat: edit_profile(chat, "Europe/Berlin", "America/Denver"),
    "a plan that ran out": lambda chat: go(chat, MONDAY + timedelta(weeks=4)),
}
CHANGES = OUTDATED | {"nothing": lambda chat: None, "a proposal whose day passed": lambda chat: go(chat, FRI)}


@pytest.fixture
def runner(chat):
    with_plan(chat).add(activity("2026-12-30T00:30:00+01:00", own_offset=False, id="run1"))
    chat.call(change_plan, changes=[{"action": "skip", "date": THU}], reason="A busy day.")
    return chat


@pytest.mark.parametrize("change", CHANGES)
def test_no_read_writes(runner, change):
    CHANGES[change](runner)
    assert READS.keys() >= ALWAYS_ANSWER
    for name, read in READS.items():
        context = runner.athlete.read_only()
        # Some have nothing to show this athlete, such as the debrief of a race.
        with suppress(CoachError) if name not in ALWAYS_ANSWER else nullcontext():
            read(context, read.arguments(**ARGUMENTS.get(name, {})))
        assert context.files.written("") == {}, name


@pytest.mark.parametrize("change", OUTDATED)
def test_a_read_shows_what_the_next_write_stores(runner, change):
    def seen(context):
        history = history_of(context)
        return current_plan(context), history.thresholds, [(one.date, one.load) for one in history.sessions]

    before = seen(runner.athlete.read_only())
    OUTDATED[change](runner)
    derived = seen(runner.athlete.read_only())
    assert runner.athlete.transact(lambda context: catch_up(context) or context.files.written(""))
    assert seen(runner.athlete.read_only()) == derived
    assert derived[2] == before[2] or change == "a new threshold"
    assert derived[:2] != before[:2] or change == "a new time zone"
    assert not runner.athlete.transact(lambda context: catch_up(context) or context.files.written(""))


def test_every_module_of_ops_declares_an_operation():
    declaring = {each.function.__module__ for surface in ("chat", "cli") for each in operations(surface)}
    assert {f"coach.ops.{module.name}" for module in pkgutil.iter_modules(ops.__path__)} <= declaring
