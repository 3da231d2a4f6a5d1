import re

from bot.delivery import receiver
from tests.bot.delivery.harness import Club
from tests.chat import coachline
from tests.fakes.platform import until


def invite(club, *flags):
    return coachline("invite", "--json", "--data", club.data, *flags).json["code"]


def listed(club):
    return coachline("athletes", "list", "--json", "--data", club.data).json


async def test_a_stranger_is_refused_and_leaves_no_files(club, telegram, owner):
    await club.settled()
    before = set(club.data.rglob("*"))
    stranger = telegram.user(7)
    await stranger.asks("/today", "private")
    await stranger.uploads("run.fit", b"x")
    await stranger.sees("private")
    await stranger.asks("/start BCDFGHJKMNPQ", "wrong")
    assert set(club.data.rglob("*")) == before


async def test_the_first_start_prints_a_code_that_makes_one_chat_the_owners(club, telegram, capsys):
    printed = []

    def codes():
        printed.extend(re.findall(r"Owner code: (\w+)", capsys.readouterr().out))
        return len(printed)

    club.start()
    await until(lambda: codes() == 1)
    await club.restart()
    await until(lambda: codes() == 2)
    await telegram.user(1).asks(f"/start {printed[1].lower()}")
    for used in printed:
        await telegram.user(2).asks(f"/start {used}", "wrong, used")
    assert [(member["id"], member["channels"]) for member in listed(club)] == [("me", ["telegram"])]


async def test_an_invitation_admits_one_athlete_with_data_of_their_own(club, telegram, owner, teach):
    await owner.asks("/count", "count 1")
    code = re.search(r"/start (\w+)", (await owner.asks("/invite")).text)[1]
    await owner.asks(f"/start {code}")
    friend = telegram.user(2)
    await friend.asks(f"/start {code}")
    await friend.asks("/count", "count 1")
    await friend.asks("/invite", "Only the owner")
    await telegram.user(3).asks(f"/start {code}", "wrong, used")
    assert len(listed(club)) == 2


async def test_a_code_ends_after_a_week(club, telegram, owner):
    code = club.athlete().cli("invite", "--json").json["code"]
    club.go_to("2027-01-11T12:05:00+01:00")
    await telegram.user(2).asks(f"/start {code}", "out of date")


async def test_after_five_wrong_codes_even_a_right_one_must_wait(club, telegram, owner):
    guesser = telegram.user(2)
    code = club.athlete().cli("invite", "--json").json["code"]
    for _ in range(receiver.GUESSES):
        await guesser.types("/start BCDFGHJKMNPQ")
    await guesser.asks(f"/start {code}", "too many")
    club.go_to("2027-01-04T12:10:00+01:00")
    await guesser.asks(f"/start {code}", "linked")


async def test_a_code_for_someone_else_never_strands_a_profile(club, telegram, owner):
    friend = club.admit(telegram.user(2), "friend")
    await friend.asks(f"/start {club.athlete().cli('invite', '--json').json['code']}", "leave behind")
    assert {member["id"]: member["channels"] for member in listed(club)}["friend"] == ["telegram"]


async def test_open_access_admits_everyone_but_groups(tmp_path, telegram, teach):
    club = Club(tmp_path / "data", telegram, access="open")
    club.start()
    await telegram.user(5).asks("/count", "count 1")
    await telegram.user(-9, "group").asks("/count", "private chats only")
    await club.stop()
    assert [member["id"] == "me" for member in listed(club)] == [False]


async def test_a_removed_athlete_is_a_stranger_again(club, telegram, owner):
    friend = club.admit(telegram.user(2), "friend")
    code = invite(club, "--athlete", "friend")
    assert coachline("athletes", "remove", "friend", "--data", club.data).code == 0
    await friend.asks("/today", "private")
    await friend.asks(f"/start {code}", "wrong")
    assert [path.name for path in (club.data / "athletes").iterdir()] == ["me"]


def test_an_unknown_athlete_can_be_neither_removed_nor_invited():
    for arguments in (("athletes", "remove", "nobody"), ("invite", "--athlete", "nobody")):
        outcome = coachline(*arguments)
        assert (outcome.code, outcome.out) == (1, "")
        assert "There is no athlete nobody" in outcome.err


def test_the_athlete_variable_does_not_turn_an_invitation_into_a_link(monkeypatch):
    monkeypatch.setenv("COACHLINE_ATHLETE", "me")
    assert "admits one new athlete" in coachline("invite").out
