import json

import pytest

from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Call
from bot.agent.models import using_model
from bot.agent.spend import spend_on
from bot.agent.task import Task, run_task
from bot.agent.tools import tools_for
from coach.athlete.health import active_flags
from coach.athlete.memories import remembered
from coach.athlete.proposals import pending_proposals
from coach.records.activity import Origin
from tests.bot.agent.scenes import SUNDAY, change, planned, refusing, skip, talk, workouts
from tests.chat import Chat, activity
from tests.fakes.scripted import scripted

LOG_A_RUN = Call("log_activity", {"sport": "run", "duration_min": 40})


def failing(request):
    raise ModelError("timeout")


def spend(chat):
    return spend_on(chat.athlete, chat.clock.now().date())


def test_several_plan_changes_arrive_as_one_proposal_that_a_typed_yes_accepts(runner):
    before = workouts(runner)
    calls = Answer(calls=(change(skip(before[0])), change(skip(before[1]))))
    talk(runner, "drop my next two runs", calls, "I suggest a lighter week.")
    assert runner.labels == ["Accept", "Decline"]
    assert len(runner.athlete.transact(pending_proposals)) == 1
    assert workouts(runner) == before
    talk(runner, "yes", failing)
    assert not runner.requests
    assert workouts(runner) == before[2:]


def test_a_workout_on_a_rest_day_is_refused_with_the_rule_named(runner):
    before = workouts(runner)
    said = talk(runner, "add a run", change({"action": "add", "date": SUNDAY, "minutes": 120}), "Sorry.")
    assert "breaks a training rule" in said
    assert "Sunday" in said
    assert "breaks a training rule" in runner.requests[1].results[0]
    assert (workouts(runner), runner.athlete.transact(pending_proposals)) == (before, ())


def test_a_refused_addition_leaves_the_first_proposal_standing(runner):
    first, second = (
        change(skip(workouts(runner)[0])),
        change({"action": "add", "date": SUNDAY, "minutes": 60}),
    )
    talk(runner, "rework my week", first, second, "Here is what fits.")
    assert "Plan changed" in runner.press("Accept")


def test_what_a_model_writes_gets_a_receipt_that_undoes_it(runner):
    calls = (
        Call("update_profile", {"field": "weight", "value": "63 kg"}),
        Call("note_memory", {"type": "context", "text": "Has twins."}),
        LOG_A_RUN,
        LOG_A_RUN,
    )
    talk(runner, "63 kg now; twins; jogged for 40", Answer(calls=calls), "Thanks for the news.")

    def stored(context):
        return context.profile.weight_kg, len(remembered(context)), len(context.activities.all())

    assert runner.athlete.transact(stored) == (63, 1, 1)
    for button in [each for each in runner.buttons if each.label == "Undo"]:
        runner.buttons = [button]
        runner.press("Undo")
    assert runner.athlete.transact(stored) == (61, 0, 0)


def test_an_athlete_in_miles_gets_miles_with_no_sum_left_to_the_model(tmp_path):
    chat = planned(tmp_path / "data", profile={"units": "imperial"})
    log = Call("log_activity", {"sport": "run", "duration_min": 45, "distance_mi": 5})
    pace = Call("work_out_pace", {"distance": "half marathon", "time": "1:45"})
    talk(chat, "did 5 in 45; pace for 1:45?", log, Call("find_activities"), pace, Call("zones"), "Good.")
    _, found, worked_out, zones = chat.requests[-1].results
    assert "Mon 4 Jan 2027: Run, 45 min, 5 mi, 9:00/mi" in found
    assert "8:01/mi" in worked_out
    assert "/km" not in zones + chat.requests[0].briefing


def test_one_tool_compares_this_week_with_the_last(runner):
    runner.add(activity("2027-01-02T09:00+01:00", 60, rpe=4), activity("2026-12-26T09:00+01:00", 30, rpe=4))
    now, before = (round(each["load"]) for each in reversed(runner.cli("activities", "--json").json))
    reply = f"Your load was {now} in the last 7 days, against {before} the week before."
    assert talk(runner, "How does this week compare with last?", Call("status"), reply) == reply
    assert f"load {now} ({before} the 7 before)" in runner.requests[1].results[0]


def test_a_card_that_the_model_asks_for_comes_with_its_buttons(runner):
    day = workouts(runner)[0]
    said = talk(runner, "what's on?", Call("send_card", {"card": "today", "date": str(day.date)}), "Here.")
    assert day.title in said
    assert "Move" in runner.labels


def test_the_model_knows_the_cards_that_commands_sent_but_no_join_code(runner):
    talk(runner, "/predict", failing)
    code = talk(runner, "/link", failing).partition("/start ")[2].split()[0]
    talk(runner, "is that realistic?", "It is.")
    earlier = " ".join(message.text for message in runner.requests[0].messages)
    assert "Race predictions" in earlier
    assert code not in earlier


def test_a_forgotten_memory_is_not_recalled_from_the_transcript(runner):
    talk(runner, "a secret", Call("note_memory", {"type": "context", "text": "Has twins."}), "Thanks.")
    runner.send("/memory")
    runner.press("Forget 1")
    talk(runner, "hello", "Hello.")
    assert "twins" not in repr(runner.requests[0])


def test_the_model_is_told_of_a_flag_just_raised_and_may_not_talk_past_it(runner):
    again = Call("raise_flag", {"kind": "illness", "severity": "moderate"})
    said = talk(
        runner,
        "I have a fever, can I run?",
        again,
        "Sure, you can still run today.",
        verifier=refusing("still run"),
    )
    assert "Active flag: moderate illness" in runner.requests[0].briefing
    assert "Do not contradict" in runner.requests[0].briefing
    assert "still run" not in said
    assert "already flagged" in runner.requests[1].results[0]
    careful = "Don't push through it. You can run again once the fever has gone."
    assert talk(runner, "are you sure?", careful).startswith(careful)


def test_no_model_speaks_after_an_emergency_notice(runner):
    said = talk(runner, "I have chest pain and can't breathe", "Probably nothing.")
    assert said
    assert not runner.requests


@pytest.mark.parametrize(
    "then",
    [
        failing,
        "",
        Call("status"),
        Call("today", "{not json"),
        Call("accept_proposal"),
        Answer("Yo", cut_short=True),
    ],
    ids=["timeout", "empty", "endless", "malformed", "unknown tool", "cut off"],
)
def test_a_failed_turn_keeps_only_a_flag_and_its_spend(runner, then):
    flag = Call("raise_flag", {"kind": "injury", "body_part": "knee"})
    calls = Answer(calls=(LOG_A_RUN, change(skip(workouts(runner)[0])), flag))
    said = talk(runner, "what should I do today?", calls, then)
    assert "answering without it" in runner.replies[0].text
    assert "Monday 4 January" in said
    assert runner.cli("activities", "--json").json == []
    assert all(proposal.by != "model" for proposal in runner.athlete.transact(pending_proposals))
    assert [each.body_part for each in runner.athlete.transact(active_flags)] == ["knee"]
    assert (
        2
        <= spend(runner).calls
        == len(runner.requests) + len(runner.cases)
        <= runner.settings.model_calls_per_turn
    )


def test_a_flag_outlives_a_failed_turn_whose_fallback_refuses_too(runner):
    flag = Call("raise_flag", {"kind": "injury", "body_part": "knee"})
    assert "answering without it" in talk(runner, "ran 900k in 10 min", flag, failing)
    assert [each.body_part for each in runner.athlete.transact(active_flags)] == ["knee"]


def test_a_new_goal_is_only_ever_proposed(runner):
    def goal(context):
        return context.profile.goal.type

    direct = Call("update_profile", {"field": "goal", "value": "10k"})
    wish = Call("change_goal", {"changes": [{"field": "goal", "value": "10k on 14 March"}]})
    talk(runner, "I want a 10k on 14 March instead", direct, wish, "Here is my suggestion.")
    assert runner.athlete.transact(goal) == "half_marathon"
    runner.press("Accept")
    assert runner.athlete.transact(goal) == "10k"


def test_the_days_allowance_stops_calls_until_tomorrow_and_usage_shows_it(tmp_path):
    chat = planned(tmp_path / "data", model_daily_tokens=1000)
    talk(chat, "hello", "Hello.")
    assert "allowance" in talk(chat, "hello", "Hello.")
    assert not chat.requests
    assert "Today: 1 call" in chat.send("/usage")
    chat.wait(days=1)
    chat.settings = chat.settings.replace(model_daily_tokens=20_000)
    assert talk(chat, "hello", "Hello.") == "Hello."
    assert chat.cli("usage", "--json").json["last_30_days"]["calls"] == 3
    assert "Only the owner" in Chat(tmp_path / "data", athlete_id="guest").send("/usage")


def test_a_turn_that_meets_a_conflict_writes_once_and_pays_once(runner):
    def meanwhile(request):
        runner.with_profile(
            push_time="06:00", constraints=runner.athlete.transact(lambda c: c.profile.constraints)
        )
        return "Well done."

    talk(runner, "jogged for 40", LOG_A_RUN, meanwhile)
    assert len(runner.cli("activities", "--json").json) == 1
    assert (len(runner.requests), len(runner.cases), spend(runner).calls) == (2, 1, 3)


def test_conflicts_without_end_cannot_pass_the_bound_on_calls(runner):
    def meanwhile(request):
        runner.with_profile(age=40 + len(runner.requests))
        return "Hello."

    assert "answering without it" in talk(runner, "hello", meanwhile)
    assert len(runner.requests) + len(runner.cases) == runner.settings.model_calls_per_turn


def test_data_from_stravas_api_keeps_the_model_out_and_the_athlete_is_told_once(runner):
    origins = (Origin(source="file", id="a"), Origin(source="strava", id="1"))
    runner.add(activity("2027-01-02T09:00+01:00", origins=origins))
    assert "Strava" in talk(runner, "hello", "From the model.")
    assert "Strava" not in talk(runner, "hello", "From the model.")
    assert not runner.requests
    with using_model(scripted("From the model.")), pytest.raises(ModelError):
        run_task(runner.athlete, runner.settings, Task("report", "Sum up.", "Go.", (), 7))
    runner.settings = runner.settings.replace(strava={"model_permitted": True})
    assert talk(runner, "hello", "From the model.") == "From the model."


def test_the_prompt_log_is_readable_bounded_and_erased_by_a_reset(runner, monkeypatch):
    monkeypatch.setattr("bot.agent.prompt_log.FILE_BYTES", 5000)
    for number in range(8):
        talk(runner, f"question {number}\x1b[2J", Call("zones"), "See your zones.")
    shown = runner.cli("prompts", "--last", "1").out
    assert all(
        part in shown
        for part in ("# Briefing", "question 7", "result of zones", "See your zones.", "verifier")
    )
    assert "\x1b" not in shown
    assert len(runner.cli("prompts", "--last", "50", "--json").json) < 8
    runner.send("/reset hard")
    talk(runner, "confirm hard reset", failing)
    assert runner.cli("prompts", "--json").json == []
    assert not (runner.athlete.folder.root / "chat/transcript.yaml").exists()
    assert spend(runner).calls == 24


def test_a_task_returns_only_verified_text(runner):
    task = Task("report", "Sum up.", "How fast are they?", tools_for("model"), most_calls=7)
    with using_model(scripted(Call("predict"), "You can run 10k in 31:07.", "In 31:08."), refusing("31:0")):
        assert run_task(runner.athlete, runner.settings, task) is None
    assert spend(runner).calls == 5


def test_every_tool_gives_the_model_words_and_not_raw_figures():
    assert [tool.name for tool in tools_for("model") if not tool.card and tool.effect != "propose"] == []


def test_no_tool_takes_an_athlete_or_needs_a_reference_resolved():
    for tool in tools_for("model"):
        assert "$ref" not in json.dumps(tool.schema)
        assert not any("athlete" in name for name in tool.schema["properties"])


def test_a_reported_run_is_logged_by_code_when_the_model_only_claims_to_have(runner):
    before = len(runner.cli("activities", "--json").json)
    claim = "I have logged your run and moved tomorrow's workout."
    assert "moved" not in talk(runner, "ran 5k in 28 min", claim, verifier=refusing("moved"))
    assert len(runner.cli("activities", "--json").json) == before + 1
