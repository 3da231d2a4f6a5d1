"""A stand-in for a model, with no server."""

from bot.agent.messages import Answer, Call


def scripted(*steps):
    """A model that gives these answers in order, and then repeats the last."""
    remaining = list(steps)

    def answer(request):
        step = remaining.pop(0) if len(remaining) > 1 else remaining[0]
        given = step(request) if callable(step) else step
        if isinstance(given, Call):
            return Answer(calls=(given,))
        return Answer(given) if isinstance(given, str) else given

    return answer
