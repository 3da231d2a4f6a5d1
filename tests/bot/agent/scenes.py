"""An athlete with a plan, and a model to talk to."""

from bot.agent.messages import Call, scripted
from bot.agent.models import using_model
from coach.athlete.schedule import current_plan
from coach.ops.plan import new_plan
from tests.chat import RUNNER, Chat

SUNDAY = "2027-01-10"


def planned(data, athlete_id="me", profile=None, **settings):
    """On Monday 4 January 2027. Sunday is a rest day."""
    limits = RUNNER["constraints"] | {"rest_days": ["sunday"]}
    chat = Chat(data, athlete_id=athlete_id, **settings).with_profile(constraints=limits, **(profile or {}))
    chat.call(new_plan)
    return chat


def talk(chat, text, *steps):
    """Send a message to a model that answers with these steps. Its requests are left in `chat.requests`."""
    model, chat.requests = scripted(*steps), []

    def recorded(request):
        chat.requests.append(request)
        return model(request)

    with using_model(recorded):
        return chat.send(text)


def workouts(chat):
    return [each for each in chat.athlete.transact(current_plan).workouts if each.is_open]


def change(*changes, reason="As you asked."):
    return Call("change_plan", {"changes": list(changes), "reason": reason})


def skip(workout):
    return {"action": "skip", "date": str(workout.date)}
