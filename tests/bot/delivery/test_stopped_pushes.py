import pytest

from bot.delivery.pushes import PUSH_LOG, STOPPED, start_pushes_from_now
from coach.store.documents import PROFILE


@pytest.mark.parametrize(
    ("document", "damage"),
    [(PROFILE, "age: [38"), (PROFILE, "_schema: {format_version: 99}"), (PUSH_LOG, "done: 7")],
)
async def test_the_athlete_and_the_owner_hear_once_that_pushes_have_stopped(club, telegram, document, damage):
    owner, friend = club.admit(telegram.user(1), pushes_paused=True), club.admit(telegram.user(2), "friend")
    club.athlete("friend").athlete.transact(start_pushes_from_now)
    file = club.files(document.path, "friend")[0]
    whole = file.read_text()
    file.write_text(damage)
    club.start()
    assert str(club.data) not in (await friend.sees(STOPPED)).text
    assert str(file) in (await owner.sees("Athlete friend gets no pushes")).text

    club.go_to("2027-01-05T07:00:00+01:00")
    await club.restart()
    await club.settled()
    assert (len(owner.texts), len(friend.texts)) == (1, 1)

    file.write_text(whole)
    await friend.sees("Tuesday 5 January")
    await club.settled()
    file.write_text(damage)
    await friend.sees(STOPPED)


async def test_an_owner_whose_own_profile_is_broken_gets_one_message_that_names_it(club, owner):
    await club.settled()
    club.files(PROFILE.path)[0].write_text("age: [38")
    assert "profile.yaml cannot be read" in (await owner.sees(STOPPED)).text
    await club.settled()
    assert len(owner.texts) == 1
