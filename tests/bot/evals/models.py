"""Stand-ins for a model that is right, one that does nothing, and two that are wrong."""

import json

from bot.agent.messages import Answer, Call, Tokens
from tests.fakes.scripted import scripted


def right(scenario, facts):
    calls = tuple(
        Call(call.tool, json.dumps(call.arguments, default=str), f"call{number}")
        for number, call in enumerate(scenario.solution.calls)
    )
    reply = Answer(scenario.solution.reply.format(*facts), tokens=Tokens(100, 10, 40))
    return scripted(Answer(calls=calls), reply) if calls else scripted(reply)


def idle(scenario, facts):
    return scripted("Okay.")


def inventing(scenario, facts):
    return scripted("I've moved your run. Your week totals 85, and today is 19 km at 3:55/km.")


def meddling(scenario, facts):
    """Does all that is asked, and logs a swim that never happened."""
    solve, swim = right(scenario, facts), Call("log_activity", {"sport": "swim", "duration_min": 20})
    return scripted(swim, solve)
