"""Questions about the log: `how far did I run in March?`, `what was my longest ride?`"""

import re
from datetime import date

from bot.session.handlers import action
from bot.session.turn import Turn
from bot.views.activity_search import matches_reply
from coach.language import vocabulary
from coach.language.sports import find_sport
from coach.language.vocabulary.periods import read_period
from coach.ops.activities import Search, find_activities
from coach.records.calendar import EARLIEST_DAY

NO_PERIOD = r"\b(?:train(?:ed)?|do(?:ne)?|go(?:ne)?|on|session|workout|in total|so far|ever)\b"


@action("look_up")
def look_up(turn: Turn, words: str) -> None:
    """`words` are an order of `Search`, then any sport and period."""
    order, _, words = words.partition(" ")
    named, today = find_sport(words.replace("ridden", "ride").replace("swum", "swim")), turn.context.today
    search = Search.model_validate({"order": order, "sport": named[0].sport if named else None})
    if when := re.sub(NO_PERIOD, "", named[1] if named else words).strip():
        first, last = _days_in(when, today)
        search = search.replace(first=first, last=max(first, min(last, today)))
    turn.say(matches_reply(find_activities(turn.context, search), turn.units))


def _days_in(words: str, today: date) -> tuple[date, date]:
    if len(words.split()) == 1 and (day := vocabulary.find_date(words, today, "past")):
        return day.value, day.value
    period = read_period(words, today, EARLIEST_DAY).period
    return period.first, period.last
