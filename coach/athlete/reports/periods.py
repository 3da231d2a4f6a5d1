"""Turns the words for a period into dates within the history."""

from dataclasses import dataclass
from datetime import date

from coach.language.vocabulary.periods import read_period
from coach.records.base import CoachError
from coach.records.calendar import EARLIEST_DAY, dated_text
from coach.records.progress import Period
from coach.training.history import History

# A holiday shows as empty weeks. After this long, empty weeks would be all there is to show.
OLD_AFTER_DAYS = 28


@dataclass(frozen=True)
class ChosenPeriod:
    """`period` stops at the history's last day; `under_way` says that it was cut there."""

    period: Period
    before: Period
    under_way: bool
    notes: tuple[str, ...]


def is_old(history: History) -> bool:
    return (history.days_since_latest or 0) > OLD_AFTER_DAYS


def last_day(history: History) -> date:
    return history.latest.date if history.latest and is_old(history) else history.today


def choose_period(history: History, words: str) -> ChosenPeriod:
    end = last_day(history)
    earliest = max(history.sessions[0].date, EARLIEST_DAY) if history.sessions else end
    named = read_period(words, end, min(earliest, end))
    first, last = named.period.first, named.period.last
    if first > history.today:
        raise CoachError(f"{named.period.text} has not begun. Name a period in the past.")
    last = min(last, end if first <= end else history.today)
    notes = []
    if is_old(history):
        notes.append(f"Your newest activity is from {dated_text(end)}, so periods count back from that day.")
    elif not history.sessions:
        notes.append("There are no activities yet. Import a file or an export, or log a session.")
    return ChosenPeriod(Period(first=first, last=last), named.before, last < named.period.last, tuple(notes))
