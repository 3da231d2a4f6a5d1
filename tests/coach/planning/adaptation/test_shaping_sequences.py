"""Random changes to the shape of the week: what is stored is what was shown, and Undo restores it exactly."""

import random
import re
from datetime import timedelta

import pytest

from coach.athlete.changes import latest_changes
from coach.athlete.schedule import current_plan, situation_of, stored_plan
from coach.planning.rules import check_plan
from coach.planning.season.whole_weeks import minutes_left
from coach.records.calendar import WEEKDAYS, monday_of, short_day_text
from coach.records.profile_text import regular_text, value_text
from coach.records.units import duration_text
from coach.records.workout import summary_of
from coach.store.documents import PROFILE
from tests.athletes import shaped_situation
from tests.chat import Chat

TOPICS = {"Long run day": "long_run_day", "Long ride day": "long_ride_day", "Rides a week": "rides"}
TOPICS |= {
    "Running to build to": "peak_running",
    "Riding to build to": "peak_riding",
    "Hours a week": "hours",
}


def random_command(dice, today):
    day, leaves = dice.choice(WEEKDAYS), today + timedelta(days=dice.randint(0, 9))
    name = dice.choice(["club track", "parkrun", "group ride", "social run"])
    limit = dice.choice(["easy only", "30 min", "no bike"])
    return dice.choice(
        [
            f"/volume {dice.choice(['25k', '60k', '30 miles', '4h', '9h', 'default'])}",
            f"/volume {dice.choice(['more', 'less'])}",
            f"/profile long {dice.choice(['run', 'ride'])} day {day}",
            f"/profile rides {dice.choice(['2', '3-4', '5'])}",
            f"/profile regular {name} {day} {dice.choice([30, 60, 120])} min",
            f"/profile regular remove {dice.choice([name, day])}",
            f"/repeat {dice.choice(['this', 'last'])} week",
            f"/paces {dice.choice(['slower', 'faster'])}",
            f"/away {leaves} to {leaves + timedelta(days=4)} {limit}",
        ]
    )


def state(chat):
    return chat.athlete.transact(
        lambda c: (c.profile, stored_plan(c), len(latest_changes(c)) and latest_changes(c)[0].id)
    )


def check_shown(chat, reply):
    """Returns how many lines of the receipt it could hold against the stored data."""
    profile, stored, _ = state(chat)
    plan, today, checked = chat.athlete.transact(current_plan), chat.clock.now().date(), 0
    weeks = [
        [w for w in week.workouts if w.kind != "race" and w.date >= stored.starts]
        for week in stored.weeks
        if week.start >= monday_of(stored.starts)
    ]
    for line in reply.splitlines():
        label, _, value = line.partition(": ")
        value = value.partition(" · was ")[0].rpartition(" → ")[2]
        on_that_day = [w for w in plan.workouts if short_day_text(w.date) == label and w.date >= today]
        if label in TOPICS:
            assert value == (value_text(TOPICS[label], profile) or "none")
        elif label in ("Every week", "No longer"):
            assert (value in map(regular_text, profile.regulars)) == (label == "Every week")
        elif label == "VDOT":
            assert float(value) == profile.vdot
        elif label == "Longest ride":
            assert value == duration_text(
                max(w.duration_min for week in weeks for w in week if w.sport == "cycling")
            )
        elif on_that_day and not re.match("remove|rest", value):
            assert value.removeprefix("add ") in map(summary_of, on_that_day)
        else:
            continue
        checked += 1
    return checked


def run_sequence(folder, seed, steps):
    dice, situation = random.Random(seed), shaped_situation(seed)
    chat = Chat(folder / str(seed), now=f"{situation.today}T09:00:00+00:00")
    chat.athlete.transact(lambda context: context.files.write(PROFILE, situation.profile))
    chat.cli("plan", "new")
    checked = 0
    for _ in range(steps):
        profile, plan, latest = state(chat)
        command = random_command(dice, situation.today)
        reply = chat.send(command)
        if reply.startswith("Nothing has changed yet"):
            assert state(chat)[:2] == (profile, plan), (seed, command)
            reply = chat.press(chat.labels[0])
        if state(chat)[2] == latest:
            assert state(chat)[:2] == (profile, plan), (seed, command)
            continue
        checked += check_shown(chat, reply)
        if command == "/volume less":
            monday = monday_of(chat.clock.now().date()) + timedelta(weeks=1)
            assert minutes_left(state(chat)[1], monday) <= minutes_left(plan, monday), seed
        if state(chat)[1].id != plan.id and not any(w.own for w in plan.workouts):
            broken = chat.athlete.transact(lambda c: check_plan(stored_plan(c), situation_of(c)))
            assert [each for each in broken if each.date >= state(chat)[1].starts] == [], (seed, command)
        if dice.random() < 0.5:
            if "advise against" in chat.press("Undo"):
                chat.press("Do it anyway")
            assert state(chat)[:2] == (profile, plan), (seed, command)
    return checked


@pytest.mark.parametrize(
    "seeds", [range(2), pytest.param(range(2, 9), marks=pytest.mark.slow)], ids=["some", "many"]
)
def test_what_is_stored_was_shown_and_undo_restores_it(tmp_path, seeds):
    assert sum(run_sequence(tmp_path, seed, steps=6) for seed in seeds) >= 2 * len(seeds)
