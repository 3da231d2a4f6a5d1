"""A broken file is named with its line, is left alone, and blocks only what needs it."""

import re

import pytest

from tests.bot.cli.folders import NOT_YAML, broken, edit, file_of
from tests.fakes.platform import until

NEEDED_BY = {
    "athlete/profile.yaml": ("/today", "/memory"),
    "athlete/health.yaml": ("/today", "/zones"),
    "athlete/memories.yaml": ("/memory", "/status"),
    "athlete/wellness/*": ("/status", "/week"),
    "plans/current_plan.yaml": ("/week", "/status"),
    "plans/workouts/week_03.yaml": ("/plan", "/zones"),
    "plans/pending_suggestions.yaml": ("/suggestions", "/status"),
    "chat/state.yaml": ("yes", "/today"),
}


@pytest.mark.parametrize("pattern", NEEDED_BY)
def test_a_broken_file_stops_what_needs_it_and_nothing_else(lived, pattern):
    file, (needs_it, does_not) = broken(lived, pattern), NEEDED_BY[pattern]
    assert f"{file} cannot be read (line 3" in lived.send(needs_it)
    assert "cannot be read" not in lived.send(does_not)
    assert "Logged" in lived.send("/log yoga 20 min rpe 2") or "profile" in pattern
    assert file.read_bytes() == NOT_YAML


@pytest.mark.parametrize(
    "pattern", ["athlete/profile.yaml", "athlete/health.yaml", "plans/workouts/week_01.yaml"]
)
@pytest.mark.parametrize("content", [NOT_YAML, b"", b"\0" * 40, b"- a list\n"])
def test_the_command_line_names_it_in_one_line_and_gives_no_workout(lived, pattern, content):
    file = broken(lived, pattern, content)
    outcome = lived.cli("today", "--json")
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (1, "", 1)
    assert re.match(rf"{re.escape(str(file))} cannot be read \(line \d", outcome.err)


def test_a_health_file_cut_off_after_its_header_does_not_read_as_healthy(lived):
    file = file_of(lived, "athlete/health.yaml")
    file.write_text(file.read_text().partition("flags:")[0])
    assert "health.yaml cannot be read" in lived.send("/today")


def test_symptoms_get_their_warning_though_they_cannot_be_stored(lived):
    broken(lived, "athlete/health.yaml")
    assert "emergency number" in lived.send("I have chest pain")


@pytest.mark.parametrize("name", ["athlete/memories", "athlete/profile", "chat/state", "chat/screened"])
def test_no_other_broken_file_keeps_a_flag_from_being_stored(lived, name):
    broken(lived, f"{name}.yaml")
    lived.send("My knee hurts, and I hate hills")
    assert "knee" in file_of(lived, "athlete/health.yaml").read_text()


def test_todays_card_says_that_a_session_is_left_out(lived):
    edit(file_of(lived, "activities/*/*"), "duration_s: ", "duration_s: x")
    assert re.search(r"left out.*2027-01-02_running_0900.yaml cannot be read \(line \d", lived.send("/today"))


async def test_only_the_owner_is_shown_the_servers_paths(club, telegram, owner):
    guest = club.admit(telegram.user(2), "guest")
    for athlete_id in ("me", "guest"):
        broken(club.athlete(athlete_id), "athlete/profile.yaml")
    assert str(club.data) in (await owner.asks("/today", "cannot be read")).text
    told = (await guest.asks("/today", "cannot be read (")).text
    assert told.startswith("athlete/profile.yaml cannot be read (line 3")
    assert "owner" in told
    assert "doctor" not in told


@pytest.mark.parametrize("pattern", ["server/people/me.yaml", "server/invitations.yaml", "chat/handled.yaml"])
async def test_a_known_chat_is_answered_whatever_its_bookkeeping(lived, club, telegram, pattern):
    file = broken(lived, pattern)
    club.start()
    await telegram.user(1).asks("/memory", "left calf")
    assert file.read_bytes() == NOT_YAML


async def test_a_chat_whose_tie_is_broken_is_told_and_so_is_the_owner(club, telegram, owner):
    guest = club.admit(telegram.user(2), "guest")
    broken(club.athlete(), "server/chats/telegram-2.yaml")
    assert str(club.data) not in (await guest.asks("/today", "tell the bot's owner")).text
    await owner.sees("telegram-2.yaml cannot be read (line 3")


@pytest.mark.parametrize("queue", ["inbox", "outbox"])
async def test_a_broken_entry_is_parked_whole_and_the_queue_moves_on(lived, club, telegram, caplog, queue):
    file = broken(lived, f"chat/{queue}/*.yaml")
    club.start()
    await telegram.user(1).asks("/memory", "left calf")
    [parked] = await until(lambda: club.files(f"chat/parked/{queue}/*"))
    assert parked.read_bytes() == NOT_YAML
    assert f"{file} cannot be read (line 3" in caplog.text


@pytest.mark.parametrize("command", ["/sick chest pain", "/injured chest"])
def test_a_health_command_gets_its_warning_though_it_cannot_be_stored(lived, command):
    broken(lived, "athlete/health.yaml")
    assert "emergency number" in lived.send(command)
