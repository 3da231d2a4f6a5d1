import sys

import pytest
from mcp import Client, StdioServerParameters

from bot.agent.models import using_model
from bot.agent.tools import tools_for
from bot.delivery.direct import DirectChat, Screen
from bot.mcp_server import server_for
from coach.ops.samples import EVAL_NOW, create_eval_athlete
from coach.records.activity import Origin
from tests.bot.agent.scenes import refusing
from tests.chat import Chat, activity
from tests.fakes.scripted import scripted
from tests.paths import ROOT

MOVE = {
    "reason": "Busy on Friday.",
    "changes": [{"action": "move", "date": "2027-01-08", "to": "2027-01-09"}],
}


@pytest.fixture
def runner(tmp_path):
    chat = Chat(tmp_path / "data", now=EVAL_NOW.isoformat())
    chat.athlete.transact(create_eval_athlete)
    return chat


async def call(chat, name, /, **arguments):
    async with Client(server_for(chat.athlete, chat.settings)) as client:
        result = await client.call_tool(name, arguments)
    return result.is_error, result.content[0].text


def waiting_in_chat(chat):
    replies = []
    DirectChat(chat.athlete, chat.settings).resume(Screen(replies.append, print))
    chat.buttons += [button for reply in replies for row in reply.buttons for button in row]
    return "\n".join(reply.text for reply in replies)


async def test_the_client_lists_and_calls_the_tools_of_the_real_command(runner):
    command = StdioServerParameters(
        command=sys.executable,
        args=["-m", "bot", "mcp", "--data", str(runner.settings.data)],
        env={"COACHLINE_NOW": EVAL_NOW.isoformat(), "PYTHONPATH": str(ROOT)},
    )
    async with Client(command) as client:
        listed = {tool.name: tool for tool in (await client.list_tools()).tools}
        result = await client.call_tool("today", {"date": "2027-01-08"})
    assert set(listed) == {"briefing", *(tool.name for tool in tools_for("mcp"))}
    assert not {"accept_proposal", "decline_proposal"} & set(listed)
    assert listed["show_week"].annotations.read_only_hint
    assert not listed["today"].annotations.read_only_hint
    assert not listed["log_activity"].annotations.read_only_hint
    assert "Easy run · 35 min" in result.content[0].text


async def test_every_reading_tool_answers_and_sends_nothing_to_the_chat(runner):
    assert "Today is Wednesday 6 January 2027" in (await call(runner, "briefing"))[1]
    for tool in tools_for("mcp"):
        reads = tool.effect in ("read", "suggest")
        if reads and tool.name != "work_out_pace" and not tool.schema.get("required"):
            is_error, text = await call(runner, tool.name)
            assert not is_error, f"{tool.name}: {text}"
    assert waiting_in_chat(runner) == ""


@pytest.mark.parametrize("accept", [lambda chat: chat.press("Accept"), lambda chat: chat.send("yes")])
async def test_a_proposal_goes_to_the_chat_and_changes_nothing_until_accepted_there(runner, accept):
    is_error, text = await call(runner, "change_plan", **MOVE)
    assert not is_error
    assert "Proposed only" in text
    assert "Fri 8: Easy run" in (await call(runner, "show_week"))[1]
    assert waiting_in_chat(runner).count("Fri 8 Jan → Sat 9 Jan") == 1
    accept(runner)
    assert "Sat 9: Easy run" in runner.send("/week")


@pytest.mark.parametrize(
    ("reason", "is_shown"),
    [("Your load this week is 85.", False), ("Friday's 35 minutes fit Saturday.", True)],
)
async def test_a_proposals_reason_reaches_the_chat_only_if_it_is_true(runner, reason, is_shown):
    with using_model(scripted("Unused."), refusing("85")):
        await call(runner, "change_plan", **MOVE | {"reason": reason})
    told = waiting_in_chat(runner)
    assert "Fri 8 Jan → Sat 9 Jan" in told
    assert (reason in told) == is_shown


async def test_with_no_model_to_verify_it_a_reason_is_not_shown(runner):
    await call(runner, "change_plan", **MOVE)
    assert "From our conversation.\nEasy run" in waiting_in_chat(runner)


async def test_a_change_of_limits_is_proposed_in_the_chat(runner):
    await call(runner, "change_goal", changes=[{"field": "hours", "value": "7"}])
    assert "7 h" in waiting_in_chat(runner)
    assert "Hours a week: up to 5 h" in (await call(runner, "briefing"))[1]
    runner.press("Accept")
    assert "Hours a week: up to 7 h" in (await call(runner, "briefing"))[1]


async def test_a_write_sends_a_receipt_that_can_take_it_back(runner):
    await call(runner, "update_profile", field="weight", value="64 kg")
    assert "From your desktop assistant:\nWeight: 64 kg" in waiting_in_chat(runner)
    runner.press("Undo")
    assert "Weight: 66 kg" in runner.send("/profile")


async def test_a_logged_run_is_reviewed_in_the_chat(runner):
    await call(runner, "log_activity", sport="run", duration_min=45, distance_km=8)
    told = waiting_in_chat(runner)
    assert "Logged: Running" in told
    assert "Planned: Cruise intervals" in told


@pytest.mark.parametrize(
    ("name", "arguments", "why"),
    [
        (
            "change_plan",
            MOVE | {"changes": [{"action": "add", "date": "2027-01-11", "minutes": 30}]},
            "rest day",
        ),
        ("today", {"date": "soon"}, "Wrong arguments: date"),
        ("today", {"athlete": "other"}, "no such field"),
        ("accept_proposal", {"id": "s1"}, "no such tool"),
    ],
)
async def test_a_refusal_is_a_tool_error_that_says_why(runner, name, arguments, why):
    is_error, text = await call(runner, name, **arguments)
    assert is_error
    assert why in text
    assert waiting_in_chat(runner) == ""


async def test_an_athlete_with_no_profile_is_told_how_to_make_one(chat):
    is_error, text = await call(chat, "briefing")
    assert is_error
    assert "coachline profile load" in text


async def test_data_from_stravas_api_closes_every_tool_unless_permitted(runner):
    runner.add(activity("2027-01-04T07:00:00+00:00", origins=(Origin(source="strava", id="1"),)))
    for name in ("briefing", "status", "find_activities"):
        is_error, text = await call(runner, name)
        assert is_error
        assert "Strava's terms" in text
    permitted = Chat(runner.settings.data, now=EVAL_NOW.isoformat(), strava={"model_permitted": True})
    assert "Fitness" in (await call(permitted, "status"))[1]


async def test_a_written_workout_is_saved_and_proposed_with_its_steps(runner):
    steps = "4 x 400 m at 5:00/km (in 2:00), 200 m jog between"
    written = "10 min easy, 4x400 @ 5:00/km w/ 200 jog, 10 min easy"
    assert steps in (await call(runner, "save_workout", name="Track", steps=written))[1]
    assert "Track" in (await call(runner, "saved_workouts"))[1]
    change = {"action": "replace", "date": "2027-01-08", "steps": "track"}
    is_error, text = await call(runner, "change_plan", changes=[change], reason="Club night.")
    assert not is_error, text
    assert steps in waiting_in_chat(runner)
    runner.press("Accept")
    assert steps in runner.send("/today friday")
