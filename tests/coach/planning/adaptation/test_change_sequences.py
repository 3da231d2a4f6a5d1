"""Whatever is proposed and accepted, in whatever order, the plan keeps to the rules."""

import random
from contextlib import suppress
from datetime import timedelta
from itertools import pairwise

import pytest

from coach.athlete.changes import latest_changes
from coach.athlete.schedule import schedule_of
from coach.ops.change_plan import change_plan
from coach.ops.plan import new_plan
from coach.ops.proposals import accept_proposal
from coach.ops.undo import undo
from coach.planning.rules import check_plan, violations_added
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.records.base import CoachError
from coach.store.documents import PROFILE
from tests.athletes import random_situation
from tests.chat import Chat
from tests.coach.planning.adaptation.scenes import go, pending

ACTIONS = ("move", "swap", "skip", "easier", "shorten", "replace", "add", "away")
# Doing less can put a later, untouched week over the other rules' limits, which follow from earlier weeks.
ABSOLUTE_RULES = (1,)


def random_request(dice, plan, today):
    ahead = [each for each in plan.workouts if each.is_open and each.date >= today][:10]
    action, workout = dice.choice(ACTIONS), dice.choice(ahead)
    other_day = workout.date + timedelta(days=dice.randint(-3, 3))
    return {
        "action": action,
        "date": other_day if action == "add" else workout.date,
        "to": other_day,
        "minutes": dice.choice((20, 30, 45, 60, 120)),
        "kind": dice.choice((None, "easy", *DISCIPLINES[workout.sport].kinds)),
        "sport": workout.sport,
    }


def check_step(before, after):
    assert violations_added(before.written, after.written, after.situation) == []
    broken = check_plan(after.written, after.situation)
    assert [each for each in broken if each.rule in ABSOLUTE_RULES] == []
    hard_days = sorted(
        each.date for each in after.written.workouts if each.is_open and each.hard and each.kind != "race"
    )
    assert all((later - earlier).days > 1 for earlier, later in pairwise(hard_days))
    limits = after.situation.profile.constraints.max_session_min
    for workout in after.written.workouts:
        assert workout.kind == "race" or workout.duration_min <= (
            limits.on(workout.date) or workout.duration_min
        )


def run_sequence(chat, seed, steps):
    """Returns how many changes were accepted."""
    dice, situation = random.Random(seed), random_situation(seed)
    go(chat, situation.today, "12:00")
    chat.athlete.transact(lambda context: context.files.write(PROFILE, situation.profile))
    chat.add(*(session.activity for session in situation.sessions))
    chat.call(new_plan)
    accepted = 0
    for _ in range(steps):
        before = chat.athlete.transact(schedule_of)
        log = [each for each in chat.athlete.transact(latest_changes) if each.change.kind != "undo"]
        if not any(each.is_open for each in before.written.workouts):
            break
        if log and dice.random() < 0.15:
            entry = dice.choice(log)
            chat.call(undo, id=entry.id, revision=entry.revision)
        elif (waiting := pending(chat)) and dice.random() < 0.6:
            proposal = dice.choice(waiting)
            accepted += bool(chat.call(accept_proposal, id=proposal.id, revision=proposal.revision).made)
        else:
            requests = [
                random_request(dice, before.written, situation.today) for _ in range(dice.choice((1, 1, 2)))
            ]
            with suppress(CoachError):
                chat.call(change_plan, actor="model", changes=requests, reason="A test.")
        check_step(before, chat.athlete.transact(schedule_of))
    return accepted


@pytest.mark.parametrize("seed", range(2))
def test_a_random_sequence_of_accepted_changes_breaks_no_rule(chat, seed):
    assert run_sequence(chat, seed, steps=24) > 0


@pytest.mark.slow
def test_many_random_sequences_break_no_rule(tmp_path):
    accepted = [run_sequence(Chat(tmp_path / str(seed)), seed, steps=30) for seed in range(2, 24)]
    assert sum(accepted) > 50
