"""A typed answer to "How did it feel?". That question holds no state, so it never blocks another."""

import re
from datetime import timedelta

from bot.session.turn import Turn
from bot.views.review import EFFORT_CHOICES

# Long enough for an evening session that is rated the next day.
RATED_WITHIN = timedelta(hours=36)
BY_WORD = {word.lower(): rpe for word, rpe in EFFORT_CHOICES} | {"moderate": 6, "tough": 7, "brutal": 10}
ANSWER = (
    r"(?:(?:it|that) )?(?:(?:was|felt) )?(?:(?:pretty|quite|fairly|about|like|an?|rpe|effort) )*"
    r"(?:(10|[1-9])(?: ?(?:/|out of) ?10)?|([a-z ]+))"
)


def rating_action(turn: Turn, text: str) -> str | None:
    """The action that rates the latest session, if the text is a rating for it."""
    said = re.fullmatch(ANSWER, re.sub(r"\b(?:really|super)\b", "very", text.lower().strip(" .!")))
    rpe = said and (said[1] or BY_WORD.get(said[2]))
    if not rpe:
        return None
    for latest in turn.context.activities.all()[-1:]:
        # A bare number rates a session once. To change a rating, it must say that it is one.
        if (
            latest.rpe is None or re.search(r"(?i)rpe|effort|/ ?10", text)
        ) and turn.context.now - latest.start <= RATED_WITHIN:
            return f"felt {latest.id} {rpe}"
    return None
