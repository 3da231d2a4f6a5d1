"""One conversation suite for Telegram, Discord and the terminal."""

import re
from datetime import datetime
from pathlib import Path

import pytest

from bot.channels.terminal import Terminal
from bot.core.reply import Attachment, Button, Reply, rows
from bot.delivery.direct import DirectChat
from tests.bot.delivery.harness import Club
from tests.bot.delivery.newcomer import answer_the_rest
from tests.builders.fit import fit_file, run
from tests.fakes.discord import FakeDiscord
from tests.fakes.platform import FakePlatform, Shown, User, until


class TerminalUser(User):
    channel = "terminal"

    def __init__(self, club, capsys):
        super().__init__(FakePlatform(), "me")
        self._capsys = capsys
        self._terminal = Terminal(DirectChat(club.app.athlete(), club.app.settings), Path("downloads"))

    async def types(self, text):
        self._terminal.take(text)
        printed = self._capsys.readouterr().out
        buttons = {label: number for number, label in re.findall(r"\[(\d+)\] (.+?)(?=  |\n)", printed)}
        self.shown.append(Shown(len(self.shown), printed, buttons))
        for path in map(Path, re.findall("Saved: (.+)", printed)):
            self.shown.append(Shown(len(self.shown), file=("file", path.name, path.read_bytes())))

    async def uploads(self, name, content):
        Path(name).write_bytes(content)
        await self.types(name)

    async def _press(self, message, number):
        await self.types(number)


@pytest.fixture(params=["telegram", "discord", "terminal"])
async def user(request, tmp_path, telegram, capsys, teach):
    async with FakeDiscord() as discord:
        platform = discord if request.param == "discord" else telegram
        club = Club(tmp_path / "data", platform)
        user = club.admit(platform.user(100))
        if request.param == "terminal":
            user = TerminalUser(club, capsys)
        else:
            club.start()
        user.club = club
        yield user
        await club.stop()
        assert platform.refusals == []


async def test_help_lists_the_commands_and_a_typo_offers_the_nearest(user):
    await user.asks("/hepl", "don't know")
    await user.presses("/help")
    await user.sees("/today")
    await user.presses("Account")
    await user.sees("/link")


async def test_any_number_of_buttons_arrive_and_work(user, teach):
    def pick(turn, words):
        turn.say(
            Reply("Which?", rows((Button(f"Day {n}", f"/count {n}") for n in range(10, 40)), per_row=10))
        )

    teach(pick)
    await user.asks("/pick", "Which?")
    await until(lambda: sum(len(message.buttons) for message in user.shown) == 30)
    await user.presses("Day 39")
    await user.sees("count 1 39")


async def test_pictures_and_documents_arrive_whole(user, teach):
    def files(turn, words):
        turn.say(
            Reply("Here", attachments=(Attachment("chart.png", b"\x89PNG"), Attachment("a.fit", b"\0\1")))
        )

    teach(files)
    await user.asks("/files", "Here")
    await until(lambda: len(user.shown) == 3)
    assert [shown.file[1:] for shown in user.shown[1:]] == [("chart.png", b"\x89PNG"), ("a.fit", b"\0\1")]


async def test_a_long_reply_with_a_table_signs_and_emoji_arrives_whole(user, teach):
    table = "| Zone | Pace |\n|---|---|\n| Easy | 5:40 |"
    across_the_limit = "**" + " ".join(f"word{number}🏃" for number in range(700)) + "**"

    def long(turn, words):
        turn.say(
            Reply(f"{table}\n\nHR <150 & 5*3min then 4*2min\n\n{across_the_limit}\n\nEnd", markdown=True)
        )

    teach(long)
    await user.asks("/long", "End")
    whole = "\n".join(user.texts).replace("\\", "")
    assert re.search(r"Easy\W+5:40", whole)
    assert "HR <150 & 5*3min then 4*2min" in whole
    assert re.findall(r"word(\d+)🏃", whole) == [str(number) for number in range(700)]


async def test_a_sent_file_is_imported(user):
    await user.uploads("run.fit", fit_file(run(40, start=datetime.fromisoformat("2027-01-03T08:00:00Z"))))
    await user.sees("7.2 km")
    assert len(user.club.athlete().cli("activities", "--json").json) == 1


async def test_today_reads_the_same_as_without_a_channel(user):
    chat = user.club.athlete()
    assert chat.cli("plan", "new").code == 0
    card = chat.send("/today")
    shown = await user.asks("/today", "Monday 4 January")
    assert card in shown.text.replace("**", "").replace("\\", "")


@pytest.mark.slow
async def test_onboarding_ends_with_todays_card(user):
    user.club.files("athlete/profile.yaml")[0].unlink()
    await answer_the_rest(user, await user.asks("/start", "call you"))
    await until(lambda: "Monday 4 January" in user.texts[-1])
    profile = user.club.athlete().cli("profile", "show", "--json").json
    assert (profile["name"], profile["age"], profile["timezone"]) == ("Ada", 34, "Europe/Berlin")
