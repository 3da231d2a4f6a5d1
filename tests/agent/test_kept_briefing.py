"""Most of a briefing is kept between turns. It must always read as if it had just been worked out."""

from datetime import timedelta
from random import Random

import pytest

from bot.agent import briefing
from coach.ops.memories import note_memory
from tests.agent.scenes import change, planned, skip, talk, workouts
from tests.chat import Chat, activity


def kept(chat):
    return briefing._the_days_facts(chat.athlete.glance())


def fresh(chat):
    return briefing._the_days_facts.__wrapped__(chat.athlete.glance())


def edit_the_profile(chat):
    file = chat.athlete.folder.root / "athlete/profile.yaml"
    file.write_text(file.read_text().replace("name: Runner", "name: Runner R"))


EVENTS = {
    "a run": lambda chat: chat.add(activity(chat.clock.now() - timedelta(hours=1))),
    "an illness": lambda chat: chat.send("/sick"),
    "an injury": lambda chat: chat.send("I hurt my knee"),
    "a memory": lambda chat: chat.call(note_memory, type="context", text=f"Moved on {chat.clock.now()}"),
    "a proposal": lambda chat: talk(chat, "Skip my next run", change(skip(workouts(chat)[-2])), "Tap it."),
    "a hand edit": edit_the_profile,
    "a day": lambda chat: chat.wait(days=1),
}


def test_a_message_that_changes_nothing_leaves_the_briefing_kept(runner):
    talk(runner, "Hello", "Hello.")
    before = kept(runner)
    runner.wait(hours=3)
    talk(runner, "Hello again", "Hello.")
    assert kept(runner) is before


@pytest.mark.parametrize("event", EVENTS)
def test_the_briefing_follows(runner, event):
    before = kept(runner)
    EVENTS[event](runner)
    assert before != kept(runner) == fresh(runner)


def test_a_flag_that_runs_out_during_the_day_leaves_the_briefing(runner):
    runner.send("I have a slight cold")
    runner.wait(hours=47)
    assert "Active flag" in kept(runner)
    runner.wait(hours=2)
    assert "Active flag" not in kept(runner)


def test_athletes_with_no_activities_do_not_share_a_briefing(tmp_path):
    first, second = (Chat(tmp_path, athlete_id=name).with_profile(name=name) for name in ("Ada", "Bo"))
    assert [('"Ada"' in kept(chat), '"Bo"' in kept(chat)) for chat in (first, second, first)] == [
        (True, False),
        (False, True),
        (True, False),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_through_weeks_of_random_events_the_kept_briefing_is_the_fresh_one(tmp_path, seed):
    chat, dice = planned(tmp_path), Random(seed)
    events = [*EVENTS.values(), *[lambda chat: chat.send("/recovered"), lambda chat: chat.send("/today")] * 2]
    for _ in range(150):
        if dice.random() < 0.3:
            dice.choice(events)(chat)
        else:
            chat.wait(minutes=dice.randrange(10, 300))
        assert kept(chat) == fresh(chat)
