"""Answers about when and how the coach writes."""

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes
from coach.language.answers.week import SWITCH
from coach.language.time_zones import read_time_zone
from coach.language.vocabulary.dates import MONTH
from coach.records.base import CoachError

DETAIL = {
    "brief": r"brief|short|less|low",
    "normal": r"normal|medium|default",
    "full": r"full|more|detailed|high",
}
LEADING_TARGET = {"pace": "pace", "hr": r"hr|heart\s?rate|pulse", "rpe": "rpe|effort|feel"}


def timezone(answer: Answer) -> Changes:
    if answer.says("^(?:yes|y|yep|ok|correct|right|keep)"):
        return {"timezone": answer.profile.timezone}
    return {"timezone": read_time_zone(answer.text, answer.now, answer.profile.timezone)}


def push_time(answer: Answer) -> Changes:
    clock, days = vocabulary.find_clock_time(answer.text), vocabulary.find_weekdays(answer.text)
    if clock and not answer.says(MONTH) and not vocabulary.find_distance(answer.text):
        return {"push_time": f"{clock.value:%H:%M}"} | ({"push_days": days} if days else {})
    if days:
        return {"push_days": days}
    return {"pushes_paused": not answer.choice(SWITCH, "I need a time of day, such as 06:30 or 7am.")}


def push_days(answer: Answer) -> Changes:
    days = vocabulary.find_weekdays("daily" if answer.text.strip().lower() == "all" else answer.text)
    if not days:
        raise CoachError(
            "Name the days, such as Mon-Fri or every day. To stop the card, use /settings pause."
        )
    return {"push_days": days}


def detail(answer: Answer) -> Changes:
    return {"detail": answer.choice(DETAIL, "Say brief, normal or full.")}


def leading_target(answer: Answer) -> Changes:
    return {"intensity_metric": answer.choice(LEADING_TARGET, "Say pace, heart rate or effort.")}


def nudge(answer: Answer) -> Changes:
    return {"evening_nudge": answer.choice(SWITCH, "Say on or off.")}


def pause(answer: Answer) -> Changes:
    return {"pushes_paused": answer.choice(SWITCH, "Say on or off. A pause lasts until /settings resume.")}
