"""A workout, a rest day or a race must be on the day that a reply gives it. English only."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from bot.agent.check.diary import (
    A_RACE,
    A_SESSION,
    AHEAD,
    BEHIND,
    RACE_NAME,
    YOU_HAVE_DONE,
    entries_like,
    sessions_on,
)
from bot.agent.check.evidence import Evidence
from bot.agent.check.namings import NOTHING_TO_DO, Naming, namings_in
from bot.agent.check.patterns import ending, words

HARD = r"(?:hard|quality|key) (?:session|workout|run|ride|day)"
# Each kind as a reply names it, and as the plan does.
WORKOUTS = {
    r"long run": r"long run",
    r"long ride": r"long ride",
    r"(?:threshold|tempo) (?:run|ride|session|workout|day)": r"threshold|tempo|cruise",
    r"hill (?:repeats|session)": r"hill",
    r"fartlek": r"fartlek",
    r"easy run": r"easy run",
    r"endurance ride": r"endurance ride",
    r"ftp test": r"ftp test",
    HARD: r"\(hard\)",
}
RACE = rf"{RACE_NAME}(?: day)?(?![ -](?:pace|effort|plan|goal|training|specific|of))"
REST = r"rest day|day off"
YOU_DID = ending(YOU_HAVE_DONE)
YOU_MISSED = ending(r"you(?:'ve| have)? (?:missed|skipped)")
SAYS_THEY_TRAINED = words(r"ran|rode|did|done|finished|completed|was|were|went|felt|back")


def misplaced_workouts(sentences: list[str], evidence: Evidence) -> Iterator[str]:
    """After a proposal, a reply may rightly speak of the plan either way."""
    if evidence.has_proposal:
        return
    names_another_week = any("next week" in sentence for sentence in sentences)
    for sentence in sentences:
        for naming in namings_in(sentence, evidence.today):
            if (
                _is_no_race_day(naming, evidence)
                or _lacks_the_workout(naming, evidence)
                or (not names_another_week and _is_no_rest_day(naming, evidence))
            ):
                yield f'"{sentence}": the plan does not have that on that day.'
            elif _is_not_done(naming, evidence):
                yield f'"{sentence}": nothing is logged for that day.'
            elif _is_not_missed(naming, evidence):
                yield f'"{sentence}": a session is logged for that day.'


def _is_no_race_day(naming: Naming, evidence: Evidence) -> bool:
    if not naming.is_given(RACE) or naming.looks_back:
        return False
    day = naming.day
    if naming.before.endswith("this ") and not day.dates:
        day = replace(day, dates=(naming.date_meant(evidence.today),))
    races = [
        one for one in entries_like(A_RACE, evidence) if one.day.dates or one.line in evidence.lines_said
    ]
    return bool(races) and not any(day.may_be(race.day) for race in races)


def _lacks_the_workout(naming: Naming, evidence: Evidence) -> bool:
    kind = next(filter(naming.is_given, WORKOUTS), None)
    if kind is None or evidence.receipts:
        return False
    ahead = naming.date_meant(evidence.today) - evidence.today
    if ahead < timedelta(0):
        # The briefing gives no kind to a session that is done, but it counts the hard ones.
        return kind == HARD and -ahead < BEHIND and any("(none hard)" in line for line in evidence.lines)
    days = [entry.day for entry in entries_like(WORKOUTS[kind], evidence)]
    if not days or ahead > AHEAD:
        return False
    if naming.after.startswith(("'s", ":", " -")):
        # With no verb to give its tense, it may be the session of last week.
        days += [entry.day for entry in entries_like(A_SESSION, evidence) if entry.is_recorded]
    return not any(map(naming.day.may_be, days))


def _is_no_rest_day(naming: Naming, evidence: Evidence) -> bool:
    if not (naming.is_given(REST) or NOTHING_TO_DO.search(naming.before)) or evidence.receipts:
        return False
    if any("no training" in line for line in evidence.lines):
        return False
    meant = naming.date_meant(evidence.today)
    sessions = sessions_on(meant, evidence)
    if meant < evidence.today:
        return any(session.is_recorded for session in sessions)
    return bool(sessions) and not any(one.day.dates == (meant,) for one in entries_like("rest", evidence))


def _is_not_done(naming: Naming, evidence: Evidence) -> bool:
    if naming.day.dates != (evidence.today,) or not YOU_DID.search(naming.before):
        return False
    if evidence.receipts or any(map(SAYS_THEY_TRAINED.search, evidence.lines_said[-1:])):
        return False
    return not any(session.is_recorded for session in sessions_on(evidence.today, evidence))


def _is_not_missed(naming: Naming, evidence: Evidence) -> bool:
    """A day with two workouts may have one of each."""
    if not YOU_MISSED.search(naming.before) or any(
        re.search(r"missed|skipped|✗", line) for line in evidence.lines
    ):
        return False
    return any(session.is_recorded for session in sessions_on(naming.date_meant(evidence.today), evidence))
