"""Rich, edited, forwarded and unreadable messages: each is answered, and nothing is done twice."""

from datetime import datetime

import pytest

from bot.agent.messages import Call
from bot.agent.models import using_model
from tests.builders.fit import fit_file, run
from tests.fakes.scripted import scripted

RUN = ("2027-01-04", 45, 8)
only_discord = pytest.mark.parametrize("athlete", ["discord"], indirect=True)


def paragraph(text):
    return {"type": "paragraph", "text": text}


def cell(text):
    return {"text": text, "align": "left", "valign": "top"}


CHEST_PAIN = ["I have ", {"type": "bold", "text": ["ch", {"type": "italic", "text": "est"}]}, " pain"]
PHOTO = {"type": "photo", "photo": [{"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}]}
RICH = {
    "paragraphs": [{"type": "heading", "text": "No", "size": 1}, {"type": "divider"}, paragraph(CHEST_PAIN)],
    "list": [{"type": "list", "items": [{"label": "•", "blocks": [paragraph(CHEST_PAIN)]}]}],
    "table": [{"type": "table", "cells": [[cell("Day"), cell("Note")], [cell("Today"), cell(CHEST_PAIN)]]}],
    "details": [{"type": "details", "summary": "More", "blocks": [paragraph(CHEST_PAIN)]}],
    "caption": [PHOTO | {"caption": {"text": CHEST_PAIN}}],
}


@pytest.mark.parametrize("kind", RICH)
async def test_a_rich_message_is_read_as_text(club, owner, kind):
    owner.sends(rich_message={"blocks": RICH[kind]})
    await owner.sees("medical")
    assert club.flags() == ["severe"]


async def test_whatever_else_telegram_brings_is_answered(owner):
    place = {"latitude": 1, "longitude": 2}
    sticker = {"type": "regular", "width": 1, "height": 1, "is_animated": False, "is_video": False}
    for content in (
        {"sticker": sticker | {"file_id": "s", "file_unique_id": "s"}},
        {"location": place},
        {"dice": {"emoji": "🎲", "value": 3}},
        {"story": {"chat": {"id": 5, "type": "private"}, "id": 1}},
        {"rich_message": {"blocks": [PHOTO]}},
        {"not_yet_invented": {}},
    ):
        owner.sends(**content)
        await owner.sees("I can't read")


async def test_a_live_location_is_answered_once(club, telegram, owner):
    update = owner.sends(location={"latitude": 1, "longitude": 2, "live_period": 900})
    await owner.sees("locations")
    telegram.deliver({"edited_message": update["message"] | {"edit_date": update["message"]["date"] + 5}})
    await owner.asks("hello", "Hello")
    assert len(owner.texts) == 2


@only_discord
async def test_whatever_else_discord_brings_is_answered_but_for_a_link_preview(athlete):
    message = await athlete.types("", sticker_items=[{"id": "1", "name": "wave", "format_type": 1}])
    await athlete.sees("stickers")
    await athlete.platform.dispatch("MESSAGE_UPDATE", message | {"embeds": [{"title": "A page"}]})
    await athlete.types("")
    await athlete.sees("I can't read")
    await athlete.club.settled()
    assert len(athlete.texts) == 3


async def test_an_edit_is_screened_and_logs_nothing_twice(athlete):
    message = await athlete.types("ran 8k in 45 min")
    await athlete.sees("Logged")
    await athlete.edits(message, "ran 8k in 45 min, had chest pain at the end")
    await athlete.sees("medical")
    await athlete.club.settled()
    assert (athlete.club.activities(), athlete.club.flags()) == ([RUN], ["severe"])


async def test_an_edit_corrects_the_entry_and_keeps_its_day(athlete):
    message = await athlete.types("ran 8k today in 45 min")
    await athlete.sees("Logged")
    athlete.club.go_to("2027-01-05T12:00:00+01:00")
    for km in (9, 10):
        await athlete.edits(message, f"ran {km}k today in 45 min")
        await athlete.sees("Corrected")
        assert athlete.club.activities() == [("2027-01-04", 45, km)]


async def test_a_mended_typo_is_acted_on_once(athlete):
    message = await athlete.types("/lgo run 8k 45 min")
    await athlete.sees("don't know")
    await athlete.edits(message, "/log run 8k 45 min")
    await athlete.sees("Logged")
    await athlete.edits(message, "/log run 8k 45 min easy")
    await athlete.sees("Corrected")
    assert athlete.club.activities() == [RUN]


async def test_an_edit_does_not_log_what_a_later_answer_already_did(athlete):
    message = await athlete.types("ran 8k today")
    await athlete.sees("How long")
    await athlete.asks("45 min", "Logged")
    await athlete.edits(message, "ran 8k today in 45 min")
    await athlete.sees("changed nothing")
    assert athlete.club.activities() == [RUN]


async def test_an_edit_does_not_change_the_plan_a_second_time(athlete):
    message = await athlete.types("/away tomorrow")
    await athlete.sees("Plan changed")
    await athlete.edits(message, "/away friday")
    await athlete.sees("changed nothing")
    assert len(athlete.club.athlete().athlete.read_only().profile.constraints.away) == 1
    await athlete.edits(message, "/today friday")
    await athlete.sees("Friday 8 January")


async def test_an_edit_answers_no_question(athlete):
    message = await athlete.types("hi")
    await athlete.asks("/plan new", "Replace your plan")
    await athlete.edits(message, "yes")
    await athlete.sees("No question is open")
    message = await athlete.types("hi")
    await athlete.asks("/start over", "call you")
    await athlete.edits(message, "Hilda")
    assert "call you" in (await athlete.sees("edited")).text


@only_discord
async def test_an_edit_does_not_move_the_place_where_catching_up_starts(athlete):
    message = await athlete.types("/tody")
    await athlete.sees("don't know")
    await athlete.edits(message, "/today")
    await athlete.sees("Monday 4 January")
    await athlete.club.stop()
    athlete.types_unheard("hello")
    athlete.club.start()
    await athlete.sees("Hello")


async def test_a_forward_is_screened(athlete):
    await athlete.forwards("I fainted after the run")
    await athlete.sees("medical")
    assert athlete.club.flags() == ["severe"]


async def test_a_forward_changes_nothing_unasked(athlete):
    await athlete.forwards("/profile weight 90")
    await athlete.sees("changed nothing")
    await athlete.forwards("ran 8k in 45 min")
    await athlete.sees("forwarded")
    assert (athlete.club.activities(), athlete.club.athlete().athlete.read_only().profile.weight_kg) == (
        [],
        61,
    )
    await athlete.presses("Log it")
    await athlete.sees("Logged")
    assert athlete.club.activities() == [RUN]


async def test_a_model_may_flag_but_not_log_from_a_forward(athlete):
    log = Call("log_activity", {"sport": "run", "duration_min": 45})
    flag = Call("raise_flag", {"kind": "illness", "severity": "moderate"})
    with using_model(scripted(log, flag, "Rest for now.")):
        await athlete.forwards("Juoksin kolme varttia ja nyt on kuumetta")
        await athlete.sees("Rest for now")
    assert (athlete.club.activities(), athlete.club.flags()) == ([], ["moderate"])


@only_discord
async def test_a_forwarded_file_is_imported(athlete):
    content = fit_file(run(40, start=datetime.fromisoformat("2027-01-03T08:00:00Z")))
    await athlete.forwards("", [athlete.attachment("run.fit", content)])
    await athlete.sees("Imported 1 activity")
