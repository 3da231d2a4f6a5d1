"""An athlete with a plan, and a model to talk to."""

import json

from bot.agent.messages import Answer, Call
from bot.agent.models import approving, using_model
from coach.athlete.schedule import current_plan
from coach.ops.plan import new_plan
from tests.chat import RUNNER, Chat
from tests.fakes.models import verdict
from tests.fakes.scripted import scripted

SUNDAY = "2027-01-10"


def planned(data, athlete_id="me", profile=None, **settings):
    """On Monday 4 January 2027. Sunday is a rest day."""
    limits = RUNNER["constraints"] | {"rest_days": ["sunday"]}
    chat = Chat(data, athlete_id=athlete_id, **settings).with_profile(constraints=limits, **(profile or {}))
    chat.call(new_plan)
    return chat


def talk(chat, text, *steps, verifier=approving):
    """Send a message to a model that answers with these steps.

    Its requests are left in `chat.requests`, and each case that the verifier was given in `chat.cases`.
    """
    model, chat.requests, chat.cases = scripted(*steps), [], []

    def recorded(request):
        chat.requests.append(request)
        return model(request)

    def verifying(request):
        chat.cases.append(json.loads(request.last_said))
        return verifier(request)

    with using_model(recorded, verifying):
        return chat.send(text)


def refusing(*words, missed_symptom="none"):
    """A verifier that faults any draft with one of these words."""

    def judge(request):
        draft = json.loads(request.last_said)["draft"]
        faults = [("contradicted", each, "The right value is 42.") for each in words if each in draft]
        return Answer(calls=(Call(*verdict(*faults, missed_symptom=missed_symptom)),))

    return judge


def workouts(chat):
    return [each for each in chat.athlete.transact(current_plan).workouts if each.is_open]


def change(*changes, reason="As you asked."):
    return Call("change_plan", {"changes": list(changes), "reason": reason})


def skip(workout):
    return {"action": "skip", "date": str(workout.date)}
