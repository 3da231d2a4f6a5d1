import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.delivery import pushes
from bot.delivery.pushes import PushLog, next_push
from bot.delivery.rate_limits import RateLimiter
from coach.records.profile import Profile
from coach.store.documents import PROFILE
from tests.fakes.platform import until


@pytest.fixture(autouse=True)
def plain_pushes(monkeypatch):
    for kind in pushes.PUSHES:
        monkeypatch.setitem(
            pushes.PUSHES, kind, lambda turn, kind=kind: turn.say(f"{kind} {turn.context.today}")
        )


def mornings(profile, first, days):
    """The local time of each morning push, with the clock stepped by half an hour."""
    log, sent = PushLog(), []
    start = datetime.fromisoformat(first).replace(tzinfo=profile.zone).astimezone(UTC)
    for now in (start + timedelta(minutes=30 * step) for step in range(days * 48 - 4)):
        push = next_push(profile, log, now)
        if push.at <= now:
            log = log.replace(done=(*log.done, push.key))
            sent += [now.astimezone(profile.zone)] if push.kind == "morning" else []
    return sent


@pytest.mark.parametrize(
    ("zone", "push_time", "first"),
    [
        *((zone, clock, first) for zone, clock in [("Europe/Berlin", "07:00"), ("Europe/Berlin", "02:30")]
          for first in ("2026-10-23", "2027-03-26")),
        ("America/New_York", "00:30", "2026-10-30"),
        ("America/New_York", "00:30", "2027-03-12"),
        ("America/Santiago", "00:00", "2026-09-04"),
    ],
)  # fmt: skip
def test_each_local_day_gets_one_push_across_a_clock_change(zone, push_time, first):
    sent = mornings(Profile(timezone=zone, push_time=push_time), first, days=5)
    start = datetime.fromisoformat(first).date()
    assert [local.date() for local in sent] == [start + timedelta(days=day) for day in range(5)]
    assert sum(local.strftime("%H:%M") == push_time for local in sent) >= 4


async def test_the_card_comes_once_at_its_time_across_restarts(club, owner):
    club.go_to("2027-01-05T06:50:00+01:00")
    await club.settled()
    assert owner.texts == []
    club.go_to("2027-01-05T07:00:00+01:00")
    await owner.sees("morning 2027-01-05")
    await club.restart()
    await club.settled()
    assert owner.texts == ["morning 2027-01-05"]


@pytest.mark.parametrize(("back_at", "expected"), [("10:55", ["morning 2027-01-05"]), ("11:05", [])])
async def test_after_downtime_a_push_is_up_to_four_hours_late(club, telegram, back_at, expected):
    user = club.admit(telegram.user(1))
    club.go_to(f"2027-01-05T{back_at}:00+01:00")
    club.start()
    await club.settled()
    assert user.texts == expected


async def test_a_push_stuck_in_the_outbox_is_dropped_once_it_is_stale(club, telegram, owner):
    telegram.failures["sendMessage"].extend([429] * 50)
    club.go_to("2027-01-05T07:00:00+01:00")
    await until(lambda: len(telegram.failures["sendMessage"]) < 50)
    await club.stop()
    telegram.failures.clear()
    club.go_to("2027-01-05T12:00:00+01:00")
    club.start()
    await club.settled()
    assert (owner.texts, club.files("chat/outbox/*")) == ([], [])


async def test_a_move_west_brings_no_second_card_for_the_same_date(club, owner):
    club.go_to("2027-01-05T07:00:00+01:00")
    await owner.sees("morning 2027-01-05")
    club.athlete().with_profile(timezone="America/New_York")
    club.go_to("2027-01-05T07:01:00-05:00")
    await club.settled()
    club.go_to("2027-01-06T07:01:00+01:00")
    await club.settled()
    assert len(owner.texts) == 1
    club.go_to("2027-01-06T07:01:00-05:00")
    await owner.sees("morning 2027-01-06")


async def test_a_hand_edit_of_the_push_time_is_seen(club, owner):
    await club.settled()
    profile = club.files(PROFILE.path)[0]
    profile.write_text(profile.read_text().replace("07:00", "11:59"))
    await owner.sees("morning 2027-01-04")


async def test_days_off_a_pause_the_nudge_and_the_sunday_review_follow_the_settings(club, telegram):
    usual = club.admit(telegram.user(1))
    keen = club.admit(telegram.user(2), "keen", evening_nudge=True, push_days=["monday"])
    paused = club.admit(telegram.user(3), "paused", evening_nudge=True, pushes_paused=True)
    club.start()
    for clock in ("07:00", "18:00", "20:00"):
        club.go_to(f"2027-01-10T{clock}:00+01:00")
        await club.settled()
    assert usual.texts == ["morning 2027-01-10", "week_review 2027-01-10"]
    assert keen.texts == ["week_review 2027-01-10", "nudge 2027-01-10"]
    assert paused.texts == []


async def test_an_athlete_who_was_just_set_up_waits_for_tomorrows_push(club, owner, teach):
    def finish(turn, words):
        turn.context.files.write(PROFILE, Profile(timezone="Europe/Berlin"))
        turn.say("your first card")

    teach(finish)
    club.files(PROFILE.path)[0].unlink()
    club.go_to("2027-01-05T08:00:00+01:00")
    await owner.asks("/finish", "first card")
    await club.settled()
    club.go_to("2027-01-06T07:00:00+01:00")
    await owner.sees("morning")
    assert owner.texts == ["your first card", "morning 2027-01-06"]


async def test_an_athlete_who_blocked_the_bot_gets_nothing_until_they_write(club, telegram, owner, teach):
    telegram.blocked.add(1)
    club.go_to("2027-01-05T07:00:00+01:00")
    await club.settled()
    telegram.blocked.clear()
    club.go_to("2027-01-06T07:00:00+01:00")
    await club.settled()
    assert owner.texts == []
    await owner.asks("/count", "morning 2027-01-06")


async def test_a_push_that_fails_says_so_once(club, owner, monkeypatch):
    monkeypatch.setitem(pushes.PUSHES, "morning", lambda turn: {}["fault"])
    club.go_to("2027-01-05T07:00:00+01:00")
    await club.settled()
    assert owner.texts == [pushes.APOLOGY]


async def test_replies_pass_the_pushes_that_are_waiting():
    limiter, order = RateLimiter(per_s=1000), []

    async def send(chat_id, urgent):
        await limiter.wait(chat_id, urgent=urgent)
        order.append(chat_id)

    sends = [asyncio.create_task(send(chat_id, chat_id == "reply")) for chat_id in ("a", "b", "c", "reply")]
    await asyncio.sleep(0)
    limiter.prioritize("c")
    await asyncio.gather(*sends)
    assert order == ["reply", "c", "a", "b"]
