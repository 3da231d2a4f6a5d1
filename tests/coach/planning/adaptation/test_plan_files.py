import shutil
from datetime import timedelta

import pytest

from coach.store import plans as store
from coach.store.errors import BrokenFileError
from tests.coach.planning.adaptation.scenes import MONDAY, THU, TUE, WED, did, go, on, plan_of, with_plan


def week_file(chat, number=1):
    return chat.athlete.folder.root / f"plans/workouts/week_{number:02}.yaml"


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_date_edited_by_hand_is_seen_even_across_weeks(chat):
    assert on(with_plan(chat), TUE) == [("threshold", 45)]
    rewrite(week_file(chat), "2027-01-05", "2027-01-13")
    assert on(chat, TUE) == []
    assert on(chat, WED + timedelta(weeks=1)) == [("threshold", 45)]


def test_a_second_read_parses_no_yaml_and_losing_the_copy_changes_nothing(chat, monkeypatch):
    first = plan_of(with_plan(chat))
    with monkeypatch.context() as patched:
        patched.setattr(store, "_parse", lambda files: pytest.fail("parsed again"))
        assert plan_of(chat) == first
    copy = chat.athlete.folder.root / "cache/plan.json"
    copy.write_bytes(copy.read_bytes()[:200])
    assert plan_of(chat) == first
    shutil.rmtree(copy.parent)
    assert plan_of(chat) == first


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda path: path.unlink(), "missing"),
        (lambda path: path.write_text("workouts: ["), "line"),
        (lambda path: rewrite(path, "2027-01-05", "2029-01-05"), "outside the plan"),
        (lambda path: rewrite(path, "w0107", "w0105"), "two workouts"),
    ],
)
def test_a_damaged_week_is_named_and_never_read_as_empty(chat, damage, problem):
    plan_of(with_plan(chat))
    damage(week_file(chat))
    with pytest.raises(BrokenFileError, match=f"week_01.yaml.*{problem}"):
        plan_of(chat)


def test_a_change_leaves_the_comments_of_other_weeks(chat):
    with_plan(chat)
    week_file(chat, 2).write_text(week_file(chat, 2).read_text() + "# my note\n")
    chat.send("/skip tuesday")
    assert on(chat, TUE) == []
    assert "# my note" in week_file(chat, 2).read_text()


def test_a_new_plan_archives_the_old_and_keeps_what_was_done_this_week(chat):
    go(with_plan(chat), WED).add(did(TUE, rpe=7))
    shown = chat.cli("plan", "new", "--json").json
    assert (chat.athlete.folder.root / "plans/archive/first.yaml").exists()
    assert len(shown["weeks"]) == 12
    kept = shown["weeks"][0]["workouts"][0]
    assert (kept["date"], kept["status"]) == (str(TUE), "completed")


def test_a_plan_with_no_date_rolls_on_and_keeps_its_last_weekend(chat):
    last_saturday = MONDAY + timedelta(weeks=2, days=5)
    rolled = plan_of(go(with_plan(chat), last_saturday))
    assert rolled.id != "first"
    assert rolled.workouts_on(last_saturday + timedelta(days=1))[0].id == "w0124"
    assert rolled.weeks[-1].start > last_saturday + timedelta(weeks=10)
    assert plan_of(chat).id == rolled.id


def test_new_zones_reach_only_the_workouts_to_come(chat):
    before = plan_of(go(with_plan(chat), WED))
    chat.with_profile(vdot=50, goal={"type": "general_fitness"})
    after = plan_of(chat)
    assert after.workouts_on(TUE) == before.workouts_on(TUE)
    old, new = (plan.workouts_on(THU)[0].flat_steps[0].pace_s_per_km for plan in (before, after))
    assert new.low < old.low - 20
