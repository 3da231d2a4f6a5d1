"""Days of the week, alone, in lists and in ranges."""

from coach.language.vocabulary.found import Found, pattern
from coach.records.calendar import WEEKDAYS, Weekday

_LONG = "(?:mon|tues|wednes|wedns|wens|thurs|fri|satur|sun)day"
_SHORT = "mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun"
WEEKDAY = rf"\b(?:{_LONG}s?|{_SHORT})\b"
WEEKDAY_STEM = f"(?:{_LONG}|{_SHORT})"
"""With no plural and no word boundaries, for a pattern that adds its own ending."""
WHOLE_WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
"""For free text, in which `sat` and `sun` are other words."""
WEEKEND = r"(?:week\s?end|wke?nd)s?"
_SPAN = pattern(
    rf"({WEEKDAY})(?:\.?\s*(?:-|–|—|to|through|thru|till?|until)\s*({WEEKDAY}))?"
    rf"|\b({WEEKEND})\b|\b((?:week|work|wk)[\s_]?days?)\b|\b(?:every\s?day|daily|all (?:days|week)|any day)\b"
)
_EXCEPT = pattern(r"\s*,?\s*(?:but(?: not)?|except(?: for| on)?|apart from|other than|not(?: on)?)\s*")
_JOINED = pattern(r"(?:[\s,/&+.;]|\b(?:and|or|on)\b)*")


def weekday_named(word: str) -> Weekday:
    """The day of text that matched `WEEKDAY`."""
    return next(day for day in WEEKDAYS if pattern(day[:2]).match(word))


def find_weekday_lists(text: str) -> list[Found[tuple[Weekday, ...]]]:
    """Each run of days: `Mon, Wed and Fri`, `tue-thu`, `weekends`, `every day but Sunday`."""
    lists: list[Found[tuple[Weekday, ...]]] = []
    excepting = False
    for match in _SPAN.finditer(text):
        days, start = set(_days_of(*match.groups())), match.start()
        between = text[lists[-1].end : start] if lists else "-"
        starts_exception = bool(_EXCEPT.fullmatch(between)) and days < set(lists[-1].value)
        if starts_exception or _JOINED.fullmatch(between):
            excepting = excepting or starts_exception
            earlier = lists.pop()
            days, start = set(earlier.value) - days if excepting else days | set(earlier.value), earlier.start
        else:
            excepting = False
        lists.append(Found(tuple(day for day in WEEKDAYS if day in days), start, match.end()))
    return lists


def find_weekdays(text: str) -> tuple[Weekday, ...]:
    """All the days named, Monday first."""
    named = {day for found in find_weekday_lists(text) for day in found.value}
    return tuple(day for day in WEEKDAYS if day in named)


def _days_of(first: str | None, last: str | None, weekend: str | None, work: str | None) -> list[Weekday]:
    if not first:
        return list(WEEKDAYS[5:] if weekend else WEEKDAYS[:5] if work else WEEKDAYS)
    start, end = (WEEKDAYS.index(weekday_named(word)) for word in (first, last or first))
    return [WEEKDAYS[(start + offset) % 7] for offset in range((end - start) % 7 + 1)]
