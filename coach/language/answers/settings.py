"""Answers about when and how the coach writes."""

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes
from coach.language.time_zones import read_time_zone
from coach.language.vocabulary.dates import MONTH


def timezone(answer: Answer) -> Changes:
    if answer.says("^(?:yes|y|yep|ok|correct|right|keep)"):
        return {"timezone": answer.profile.timezone}
    place = vocabulary.without(answer.text, *vocabulary.find_distances(answer.text))
    return {"timezone": read_time_zone(place, answer.now, answer.profile.timezone)}


def push_time(answer: Answer) -> Changes:
    clock, days = vocabulary.find_clock_time(answer.text), vocabulary.find_weekdays(answer.text)
    if clock and not answer.says(MONTH) and not vocabulary.find_distance(answer.text):
        return {"push_time": f"{clock.value:%H:%M}"} | ({"push_days": days} if days else {})
    if days:
        return {"push_days": days}
    return {"pushes_paused": not answer.choice()}
