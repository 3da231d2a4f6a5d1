from datetime import timedelta

import pytest

from coach.athlete.new_plans import new_plan_change
from coach.athlete.proposals import propose
from coach.ops.change_plan import change_plan
from coach.ops.changes import skip_workout
from coach.records.change import Cause, RefusedChangeError
from coach.records.workout import revision_of
from tests.coach.planning.adaptation.scenes import (
    FRI,
    MONDAY,
    SAT,
    SUN,
    THU,
    TUE,
    WED,
    did,
    go,
    log,
    on,
    pending,
    plan_of,
    with_plan,
)

WEEK = timedelta(weeks=1)


def ask(chat, *changes):
    chat.call(change_plan, actor="model", changes=changes, reason="You asked for it.")
    return chat.send("/suggestions")


def test_two_hours_on_a_rest_day_are_refused_with_the_rule_named(chat):
    with_plan(chat, constraints={"rest_days": ["saturday"]})
    with pytest.raises(RefusedChangeError, match=r"Saturday 9 January is .*rest day.*\(Rule 1\)"):
        ask(chat, {"action": "add", "date": SAT, "minutes": 120})
    assert pending(chat) == ()


def test_a_model_only_ever_proposes(chat):
    before = plan_of(with_plan(chat))
    ask(chat, {"action": "shorten", "date": TUE, "minutes": 30})
    with pytest.raises(PermissionError):
        chat.call(skip_workout, actor="model", id="w0105", revision=revision_of(before.workouts[0]))
    assert plan_of(chat) == before
    chat.send("yes")
    assert on(chat, TUE) == [("threshold", 30)]
    assert (log(chat)[0].by, log(chat)[0].approved) == ("model", True)


def test_five_changes_are_one_proposal_and_one_tap(chat):
    before = plan_of(with_plan(chat))
    ask(
        chat,
        {"action": "swap", "date": TUE + WEEK, "to": THU + WEEK},
        {"action": "skip", "date": FRI + WEEK},
        {"action": "easier", "date": SUN + WEEK},
        {"action": "add", "date": SAT + WEEK, "minutes": 30},
    )
    assert [len(proposal.options[0].edits) for proposal in pending(chat)] == [5]
    chat.press("Accept")
    days = [on(chat, day + WEEK) for day in (TUE, THU, FRI, SAT, SUN)]
    assert days == [[("easy", 40)], [("threshold", 45)], [], [("easy", 30)], [("long", 50)]]
    chat.press("Undo")
    assert plan_of(chat) == before


def test_accepting_twice_applies_once(chat):
    ask(with_plan(chat), {"action": "easier", "date": SUN})
    chat.press("Accept")
    assert "already accepted" in chat.press("Accept")
    assert "already accepted" in chat.press("Decline")
    assert (on(chat, SUN), len(log(chat))) == ([("long", 50)], 1)


@pytest.mark.parametrize(
    ("meanwhile", "answer"),
    [
        (lambda chat: chat.cli("plan", "new"), "you have a new plan"),
        (lambda chat: go(chat, WED, "00:01"), "its day has passed"),
        (lambda chat: chat.send("/move tuesday to wednesday"), "has changed since"),
        (lambda chat: go(chat, TUE).add(did(TUE)), "already done"),
        (lambda chat: ask(chat, {"action": "skip", "date": TUE}), "newer suggestion replaced"),
    ],
)
def test_a_late_accept_changes_nothing_and_says_why(chat, meanwhile, answer):
    ask(with_plan(chat), {"action": "easier", "date": TUE})
    buttons = list(chat.buttons)
    meanwhile(chat)
    before, chat.buttons = plan_of(chat), buttons
    assert answer in chat.press("Accept")
    assert plan_of(chat) == before


def test_a_proposal_lasts_to_the_end_of_its_local_day(chat):
    ask(with_plan(chat), {"action": "easier", "date": TUE})
    assert "Plan changed" in go(chat, TUE, "23:58").press("Accept")


def test_the_rules_are_checked_again_at_the_tap(chat):
    ask(with_plan(chat), {"action": "move", "date": TUE, "to": WED})
    chat.with_profile(goal={"type": "general_fitness"}, constraints={"rest_days": ["wednesday"]})
    assert "(Rule 1)" in chat.press("Accept")
    assert on(chat, WED) == []


def test_a_new_goal_and_its_plan_are_one_proposal_that_keeps_this_week(chat):
    def offer_goal(context):
        wanted = context.profile.replace(goal={"type": "10k", "date": "2027-03-28"})
        return propose(context, Cause(reason="A new goal."), new_plan_change(context, wanted, MONDAY + WEEK))

    def goal():
        return chat.athlete.transact(lambda context: context.profile.goal.type)

    go(with_plan(chat), THU).athlete.transact(offer_goal, "model")
    assert goal() == "general_fitness"
    chat.send("/suggestions")
    chat.press("Accept")
    assert (goal(), plan_of(chat).goal.type, on(chat, SUN)) == ("10k", "10k", [("long", 70)])
    assert list((chat.athlete.folder.root / "plans").glob("proposed/*")) == []
    assert "Undone" in chat.press("Undo")
    assert (goal(), plan_of(chat).id) == ("general_fitness", "first")
