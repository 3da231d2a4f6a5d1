"""Syncs that a running server starts by itself."""

import asyncio
import threading

import pytest

from coach.athlete.sync.connections import change_connection
from tests.bot.delivery.conftest import short_waits, telegram  # noqa: F401
from tests.bot.delivery.harness import Club
from tests.coach.athlete.sync.world import days_ago, settings_for
from tests.fakes.platform import until
from tests.fakes.strava import INACTIVE

pytestmark = pytest.mark.slow


@pytest.fixture
async def club(tmp_path, telegram, fakes, clock):  # noqa: F811
    club = Club(tmp_path / "data", telegram, **settings_for(fakes))
    fakes["strava"].now = club.app.clock.now
    club.owner = club.admit(telegram.user(1))
    club.go_to("2027-01-04T13:00:00+01:00")
    club.start()
    yield club
    await club.stop()


async def connect(club, intervals, choice="Sync automatically"):
    await club.owner.asks(f"/connect intervals {intervals.key}", "nothing new")
    await club.owner.presses(choice)
    await club.owner.sees("I will sync")
    await club.settled()
    intervals.calls.clear()


async def moved_to(club, instant):
    """What is said once the clock is there."""
    said = len(club.owner.texts)
    club.go_to(instant)
    await club.settled()
    return club.owner.texts[said:]


async def test_nothing_is_synced_unless_the_athlete_allows(club, intervals):
    await connect(club, intervals, "Only when I ask")
    await moved_to(club, "2027-01-05T06:58:00+01:00")
    assert not intervals.calls_to(intervals.listing)


async def test_an_interval_sync_is_quiet_until_there_is_something_to_review(club, intervals):
    await connect(club, intervals)
    assert not await moved_to(club, "2027-01-04T13:50:00+01:00") and not intervals.calls
    assert not await moved_to(club, "2027-01-04T14:05:00+01:00")
    assert len(intervals.calls_to(intervals.listing)) == 1
    intervals.add(days_ago(0, hour=14))
    news, review, *_ = await moved_to(club, "2027-01-04T15:10:00+01:00")
    assert "1 new activity" in news and "Load" in review


async def test_a_service_that_hangs_before_the_morning_push_does_not_hold_it_up(club, intervals):
    await connect(club, intervals)
    await moved_to(club, "2027-01-05T06:40:00+01:00")
    intervals.calls.clear()
    released = threading.Event()
    intervals.fail(intervals.listing, lambda call: released.wait(30) and None)
    club.go_to("2027-01-05T06:56:00+01:00")
    await until(lambda: intervals.calls_to(intervals.listing))
    said = len(club.owner.texts)
    club.go_to("2027-01-05T07:00:00+01:00")
    await until(lambda: club.owner.texts[said:])
    assert not intervals.calls_to("wellness")
    released.set()


async def test_a_short_outage_is_not_mentioned_and_a_refused_key_is_once(club, intervals):
    await connect(club, intervals)
    intervals.fail(intervals.listing, 503)
    assert not await moved_to(club, "2027-01-04T14:05:00+01:00")
    intervals.mend()
    intervals.revoke_key()
    (notice,) = await moved_to(club, "2027-01-04T15:10:00+01:00")
    assert "reconnect" in notice
    intervals.calls.clear()
    assert not await moved_to(club, "2027-01-04T17:00:00+01:00") and not intervals.calls


async def test_an_inactive_strava_application_is_not_asked_every_hour(club, chat, strava):
    chat.go_to(club.app.clock.now())
    await asyncio.to_thread(chat.connect, strava)
    chat.athlete.transact(lambda context: change_connection(context, "strava", automatic=True))
    strava.fail("/api/", INACTIVE)
    (notice,) = await moved_to(club, "2027-01-04T14:05:00+01:00")
    assert "subscription" in notice
    strava.calls.clear()
    assert not await moved_to(club, "2027-01-04T17:00:00+01:00") and not strava.calls


async def test_a_plan_made_on_the_command_line_reaches_the_calendar_and_rolls_on(club, intervals):
    await connect(club, intervals, "Only when I ask")
    assert club.athlete().cli("plan", "new").code == 0
    await club.settled()
    assert intervals.events
    await moved_to(club, "2027-01-08T00:01:00+01:00")
    assert max(event["start_date_local"] for event in intervals.events.values()) > "2027-01-11"


async def test_a_push_that_fails_after_sending_is_told_at_the_next_sync(club, intervals):
    await connect(club, intervals)
    assert club.athlete().cli("plan", "new").code == 0
    await club.settled()
    intervals.fail_to_push("Authorization has expired")
    (notice,) = await moved_to(club, "2027-01-04T14:05:00+01:00")
    assert "Authorization has expired" in notice
    intervals.calls.clear()
    assert not await moved_to(club, "2027-01-04T15:10:00+01:00") and not intervals.calls_to("events")


async def test_someone_who_revokes_strava_and_blocks_the_bot_has_that_data_erased(
    club,
    chat,
    strava,
    telegram,  # noqa: F811
):
    chat.go_to(club.app.clock.now())
    strava.add(days_ago(1))
    await asyncio.to_thread(chat.connect, strava)
    assert chat.stored
    strava.revoke_key()
    telegram.blocked.add(club.owner.chat_id)
    await moved_to(club, "2027-01-05T14:00:00+01:00")
    await until(lambda: chat.connection("strava").failure)
    await moved_to(club, "2027-01-12T15:00:00+01:00")
    await until(lambda: not chat.stored)
