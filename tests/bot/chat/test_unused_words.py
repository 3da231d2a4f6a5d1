"""No command drops words silently."""

import re

import pytest

from bot.core import registry
from tests.coach.planning.adaptation.scenes import THU, on, with_plan

REFUSAL = r"could ?n.t (?:find|read|tell)|cannot tell|is no command|Send /\w+ (?:to|on its own)|three numbers"
# These keep their words as the athlete's own.
KEEP_THE_WORDS = ("log", "injured")


@pytest.mark.parametrize("name", sorted(registry.commands().keys() - set(KEEP_THE_WORDS)))
def test_every_command_refuses_or_names_a_word_that_it_cannot_use(chat, name):
    assert re.search(f"I did not use|{REFUSAL}", with_plan(chat).send(f"/{name} banana"))


@pytest.mark.parametrize(
    ("line", "unused"),
    [
        ("/today friday and saturday", "saturday"),
        ("/tomorrow evening", "evening"),
        ("/week 12 January banana", "banana"),
        ("/last friday banana", "banana"),
        ("/workout tomorrow calendar", "calendar"),
        ("/skip 7 January to 8 January", "8 January"),
        ("/skip long run twice", "twice"),
        ("/move thursday to wednesday at 6", "6"),
        ("/away 11 to 17 January except Friday", "except Friday"),
        ("/settings units miles until March", "until March"),
        ("/goal 10k in 12 weeks barefoot", "barefoot"),
        ("/records cycling", "cycling"),
        ("/intensity running last month", "running"),
        ("/predict 10k barefoot", "barefoot"),
        ("/memory I like hills", "hills"),
        ("/sick since Tuesday", "since Tuesday"),
        ("/recovered yesterday", "yesterday"),
    ],
)
def test_words_beside_those_that_were_read_are_named(chat, line, unused):
    assert f'I did not use "{unused}"' in with_plan(chat).send(line)


@pytest.mark.parametrize(
    "line",
    [
        "/status please",
        "/today on Friday",
        "/skip my long run",
        "/skip thursday's run",
        "/move the long run to Saturday",
        "/away from Thursday to Sunday",
        "/profile weight 70 kg, max hr 188 bpm",
        "/profile other sports climbing Mon 1h",
        "/settings push days Mon-Sat",
        "/settings timezone New York",
        "/goal half marathon on 11 April sub 1:40",
        "signed up for a half on 11 April",
    ],
)
def test_a_request_that_was_read_whole_gets_no_remark(chat, line):
    assert "did not use" not in with_plan(chat).send(line)


@pytest.mark.parametrize("line", ["/profile ftp 220 or maybe 230", "/profile hours 5 from 1 February"])
def test_a_number_with_no_role_stores_nothing_until_a_yes(chat, line):
    before = chat.with_profile().cli("profile", "show").out
    assert "could not place" in chat.send(line)
    assert chat.cli("profile", "show").out == before
    chat.send("yes")
    assert chat.cli("profile", "show").out != before


def test_undo_with_words_undoes_nothing(chat):
    with_plan(chat).send("/skip thursday")
    assert "Nothing was undone" in chat.send("/undo tuesday")
    assert on(chat, THU) == []


def test_a_period_with_words_left_over_is_refused(chat):
    assert "cannot tell which days" in with_plan(chat).send("/trends since 1 December except holidays")


def test_the_command_line_names_them_too(chat):
    assert 'I did not use "indoors"' in chat.with_profile().cli("profile", "set", "ftp 220 indoors").err
