"""A message means what it meant when it was sent, however late it is answered."""

import time
from datetime import datetime

import pytest

from bot.agent.messages import Call
from bot.agent.models import using_model
from bot.core.message import Address, Message
from bot.delivery import inbox
from bot.delivery.inbox import Received
from tests.fakes.platform import until
from tests.fakes.scripted import scripted

TUESDAY_NIGHT = "2027-01-05T21:40:00+01:00"
WEDNESDAY = "2027-01-06T12:00:00+01:00"


async def while_the_server_is_down(user, *texts, until_then=WEDNESDAY):
    club = user.club
    await club.stop()
    club.go_to(TUESDAY_NIGHT)
    for text in texts:
        user.types_unheard(text) if user.channel == "discord" else await user.types(text)
    club.go_to(until_then)
    club.start()


def days_away(club):
    return [
        (str(span.first), str(span.last))
        for span in club.athlete().athlete.read_only().profile.constraints.away
    ]


async def test_today_and_tomorrow_are_those_of_the_night_they_were_typed(athlete):
    await while_the_server_is_down(athlete, "ran 8k today in 45 min", "/away tomorrow")
    logged = await athlete.sees("Logged")
    await athlete.sees("Plan changed")
    assert athlete.club.activities() == [("2027-01-05", 45, 8)]
    assert days_away(athlete.club) == [("2027-01-06", "2027-01-06")]
    assert "You sent this on Tuesday 5 January at 21:40" in logged.text.replace("\\", "")


@pytest.mark.parametrize("typed", [True, False])
async def test_a_question_that_came_late_can_be_answered_late_and_keeps_its_day(athlete, typed):
    await while_the_server_is_down(athlete, "ran 8k today")
    await athlete.sees("How long")
    athlete.club.go_to("2027-01-06T19:00:00+01:00")
    await (athlete.types("45 min") if typed else athlete.presses("45 min"))
    assert "You sent this" not in (await athlete.sees("Logged")).text
    assert athlete.club.activities() == [("2027-01-05", 45, 8)]


async def test_the_model_is_briefed_and_logs_as_of_the_message(athlete):
    model, briefings = scripted(Call("log_activity", {"sport": "run", "duration_min": 45}), "Well done."), []
    with using_model(lambda request: briefings.append(request.briefing) or model(request)):
        await while_the_server_is_down(athlete, "got out for three quarters of an hour today")
        await athlete.sees("Logged")
    assert "Today is Tuesday 5 January" in briefings[0]
    assert athlete.club.activities() == [("2027-01-05", 45, 0)]


async def test_the_morning_card_waits_for_last_nights_messages(athlete):
    await while_the_server_is_down(athlete, "I have a fever", until_then="2027-01-06T08:00:00+01:00")
    await athlete.sees("You sent this")
    assert "No training" in (await athlete.sees("Wednesday 6 January")).text


async def test_late_advice_to_get_medical_care_is_not_put_in_the_past(athlete):
    await while_the_server_is_down(athlete, "I have chest pain")
    advice = (await athlete.sees("medical care today")).text
    assert "Tuesday 5 January" in advice
    assert "means that day" not in advice


async def test_a_yes_sent_before_the_question_was_shown_does_not_answer_it(athlete):
    await while_the_server_is_down(athlete, "/plan new", "yes", "hello")
    await athlete.sees("Hello")
    assert not any("Your new plan" in text for text in athlete.texts)
    await athlete.presses("Replace it")
    await athlete.sees("Your new plan")


async def test_a_late_recovery_leaves_a_later_illness_standing(athlete):
    club = athlete.club
    club.go_to("2027-01-06T06:00:00+01:00")
    club.athlete().send("/sick fever")
    await while_the_server_is_down(athlete, "/recovered")
    await athlete.sees("You sent this")
    assert club.flags() == ["moderate"]


async def test_a_press_that_waited_in_the_inbox_counts_for_its_own_day(athlete, monkeypatch):
    club = athlete.club
    club.go_to(TUESDAY_NIGHT)
    await athlete.asks("/checkin")
    await club.settled()
    monkeypatch.setattr(club.server._dispatcher.tasks, "wake", lambda key: None)
    await athlete.presses("Good")
    await until(lambda: club.files("chat/inbox/*"))
    await while_the_server_is_down(athlete)
    assert "another day" not in (await athlete.sees("You sent this")).text
    assert "2027-01-05" in club.files("athlete/wellness/*")[0].read_text()


@pytest.mark.parametrize("date", [1, 4_000_000_000, None], ids=["1970", "future", "beside a replay"])
async def test_a_time_from_another_clock_is_taken_as_now(club, owner, date):
    club.go_to("2031-01-06T12:00:00+01:00")
    owner.sends(text="/log yoga 30 min", date=date or int(time.time()))
    await owner.sees("Logged")
    assert club.activities() == [("2031-01-06", 30, 0)]


async def test_a_replay_a_few_days_ahead_takes_a_real_message_as_just_sent(club, owner):
    club.app.clock.jump_to(datetime.fromtimestamp(time.time() + 3 * 86_400).astimezone())
    owner.sends(text="/log yoga 30 min", date=int(time.time()))
    assert "You sent this" not in (await owner.sees("Logged")).text


async def test_a_message_stored_with_no_time_is_answered_as_of_now(club, owner):
    message = Message(id="1", address=Address(channel="telegram", chat_id="1"), text="/log yoga 30 min")
    club.athlete().athlete.transact(lambda context: inbox.put(context, Received(message=message)))
    await owner.sees("Logged")
    assert club.activities() == [("2027-01-04", 30, 0)]
