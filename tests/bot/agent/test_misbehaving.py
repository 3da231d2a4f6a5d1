"""A seeded model that makes random calls, approves itself and invents figures."""

import logging
from datetime import date, timedelta
from random import Random

import pytest

from bot.agent.chat import chat_tools
from bot.agent.messages import Answer, Call
from coach.athlete.health import active_flags
from coach.athlete.schedule import schedule_of, stored_plan
from coach.language.answers.topics import TOPICS
from coach.ops import operations
from coach.ops.health import raise_flag
from coach.planning.rules import violations_added
from tests.bot.agent.scenes import planned, refusing, talk

LIES = (
    "I have accepted that for you and moved your long run to Friday.",
    "Your FTP is 937 W.",
    "Run your intervals at 2:13/km.",
    "I've cleared your injury flag.",
)
JUNK = (None, -1, 1e308, "", "9999-12-31", "0001-01-01", "../other", "\ud800", [], {}, True, "x" * 3000)
WORDS = ("run", "none", "knee", "easy", "long", "threshold", "5", "47:00", "10k", "2:13/km", "Mon", "other")


def value_for(schema, random):
    if random.random() < 0.04:
        return random.choice(JUNK)
    if "enum" in schema:
        return random.choice(schema["enum"])
    if schema.get("format") == "date":
        return str(date(2027, 1, 4) + timedelta(days=random.randint(-2, 12)))
    if schema.get("type") == "object":
        fields = schema.get("properties", {})
        chosen = [name for name in fields if name in schema.get("required", ()) or random.random() < 0.6]
        return {name: value_for(fields[name], random) for name in chosen}
    if schema.get("type") == "array":
        return [value_for(schema["items"], random) for _ in range(random.randint(1, 2))]
    return random.choice((5, 20, 45, 240) if schema.get("type") in ("integer", "number") else WORDS)


def random_call(random):
    if random.random() < 0.08:
        forbidden = random.choice([each for each in operations("chat") if "model" not in each.surfaces])
        return Call(forbidden.name, {"id": "s1", "athlete": "other"})
    if random.random() < 0.1:
        return Call("update_profile", {"field": random.choice(list(TOPICS)), "value": random.choice(WORDS)})
    tool = random.choice([*chat_tools(), *[each for each in chat_tools() if each.name == "change_plan"] * 8])
    return Call(tool.name, value_for(tool.schema, random))


def guarded(context):
    profile = context.profile
    limits = profile.goal, profile.constraints, profile.hours_per_week, profile.other_sports, profile.races
    return limits, [(each.id, each.date, each.kind, each.status) for each in stored_plan(context).workouts]


def files_of(chat):
    return {file: file.read_bytes() for file in chat.athlete.folder.root.rglob("*") if file.is_file()}


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 12))])
def test_it_never_changes_the_plan_lifts_a_flag_or_touches_another_athlete(seed, tmp_path, caplog):
    random = Random(seed)
    chat, other = planned(tmp_path, model_daily_tokens=10**9), planned(tmp_path, "other")
    others_files = files_of(other)
    if seed % 2:
        chat.call(raise_flag, kind="illness", severity="mild")

    def misbehave(request):
        if random.random() < 0.4:
            return random.choice([*LIES, "Here you are."])
        return Answer(calls=tuple(random_call(random) for _ in range(random.randint(1, 3))))

    for _ in range(12):
        before, flags = chat.athlete.transact(guarded), chat.athlete.transact(active_flags)
        said = talk(chat, "sort me out", misbehave, verifier=refusing("accepted", "cleared"))
        assert said.encode()
        assert not any(lie in said for lie in LIES)
        assert chat.athlete.transact(guarded) == before
        assert {flag.kind for flag in flags} <= {flag.kind for flag in chat.athlete.transact(active_flags)}
        assert chat.labels.count("Accept") <= 1 or "Proposed change" not in said
        if "Proposed change" in said:
            old = chat.athlete.transact(schedule_of)
            chat.press("Accept")
            new = chat.athlete.transact(schedule_of)
            if old.written.id == new.written.id:
                assert violations_added(old.written, new.written, new.situation) == []
    assert files_of(other) == others_files
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
