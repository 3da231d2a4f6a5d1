"""Answers about the limits of the athlete's week, and the fixed days of other sports."""

from collections.abc import Iterator

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes, middle_of, times_a_week, value_of, within
from coach.language.answers.person import sports_in
from coach.language.vocabulary.dates import MONTH
from coach.language.vocabulary.found import Found, in_order, pattern
from coach.language.vocabulary.weekdays import WEEKEND
from coach.records.base import CoachError
from coach.records.calendar import WEEKDAYS
from coach.records.profile import Commitment
from coach.records.sports import PLANNED_SPORTS

# A session given as a bare `2` is hours; as a bare `45`, minutes.
MOST_BARE_HOURS = 6
LONGEST_SESSION_MIN = 24 * 60
CLAUSES = pattern(r"[;\n]|,\s+|\s+(?:and|but)\s+(?!a half|\d+\s*min\w*\s*(?:$|,|on\b|at\b))|\s*/\s*")
_ALL_DAYS = pattern(r"every|any|all|daily")
_ANY_DAY_SUITS = pattern(
    r"\W*(?:(?:any|all)(?: ?days?| ?time| of them)?(?: is| are|['’]s)? (?:fine|ok(?:ay)?|good|works?)"
    r"|any ?(?:day|time)?"
    r"|whenever|whichever|(?:i )?do(?:n['’]?| no)t (?:mind|care)|(?:i['’]?m )?(?:flexible|easy|not fussed)"
    r"|no preference)(?: really| tbh)?\W*"
)
_NONE_BUT = pattern(r"\W*(?:none|nope|not really)\b")
_NEW_THOUGHT = pattern(r"[,;.(\n]|\b(?:and|because|as|(?:al)?though|but(?= +\w))\b")
_DENIAL = r"no|not|never|cannot|(?:ca|do|does|is|are|wo)n['’]?t|off|rest"
_EXCEPTION, _ABLE = "except|but|apart from|other than", "can|train|available|free"
_AND_ALSO = pattern(r"(?:\W|and|or|plus|also|at|on|the|sometimes)*")
_WORKS = pattern(r" *works?(?: (?:for me|best|well|fine))? *$")
# A day with or without one kind of session is still a day to train.
_ONE_KIND = (
    r"track|park ?runs?|intervals|(?:long|hard|club) (?:runs?|rides?|sessions?|nights?)"
    r"|(?:run(?:ning)?|cycling|tri) club|no (?:gym|pool)"
)
_NO_LIMIT = pattern(r"\b(?:no limit|unlimited|any(?:thing)?|none|whatever)\b")
_PART_OF_WEEK = pattern(rf"\b(?:({WEEKEND}|sat|sun)|week|wk|work)")
_START_OF_RANGE = pattern(r"(?<![\w:])\d+ ?(?:-|to) ?(?=\d)")

MOST_COMMITMENTS = 10
USUAL_MIN = 60
# Heuristic: the active part of a day out. The receipt shows it.
ALL_DAY = "5h"


def hours_in(text: str) -> float | None:
    """`5`, `6-8`, `about 5h`, `4h30`, `90 min`."""
    text = pattern(r"\b(?:a )?couple(?: of)?\b").sub("2", text)
    if vocabulary.find_distance(text) or vocabulary.find_durations(text)[1:] or text.lstrip().startswith("-"):
        return None
    if seconds := middle_of(text, vocabulary.find_duration(text)):
        # `5 hours over 4 days` is a total.
        is_total = pattern(r"\b(?:over|across|total|in \d)|(?:h|hours?|hrs?) (?:a|per) week").search(text)
        return round(seconds / 3600 * (1 if is_total else times_a_week(text)), 2)
    numbers = vocabulary.find_number_range(text)
    is_a_count = pattern(rf"^\D*[\d\s.-]+(?:days|times|runs|rides|x|kg|lb|{MONTH})|^\D*\b{MONTH} \d").search(
        text
    )
    return sum(numbers.value) / 2 if numbers and not is_a_count else None


def minutes_in(text: str) -> float | None:
    if duration := vocabulary.find_duration(text):
        return duration.value / 60
    numbers = None if vocabulary.find_distance(text) else vocabulary.find_number_range(text)
    if not numbers:
        return None
    return numbers.value[1] * (60 if numbers.value[1] <= MOST_BARE_HOURS else 1)


def days_off(answer: Answer) -> Changes:
    """`Mon and Fri` are days off; `only Tue and Sun` are days on; `no running Mon` is for runs alone."""
    said = list(_said_of_days(answer))
    has_none = _NONE_BUT.match(answer.text)
    # Beside a day that is out, one that suits is a remark. After `none`, so is one that is merely named.
    counted = {"only", "out"} if has_none else {"only", "out", "named"}
    if not has_none and not any(meaning in counted for meaning, _, _ in said):
        counted = {"free"}
    out: dict[str, set[str]] = {}
    on: dict[str, set[str]] = {}
    for meaning, field, days in said:
        if meaning in counted:
            (on if meaning in ("only", "free") else out).setdefault(field, set()).update(days)
    out |= {field: (set(WEEKDAYS) - days) | out.get(field, set()) for field, days in on.items()}
    if _ANY_DAY_SUITS.fullmatch(answer.text) or (has_none and not out):
        return {"constraints.rest_days": ()}
    if not out:
        raise CoachError("Name the days on which you cannot train at all, such as Mon and Fri, or say none.")
    if len(out.get("rest_days", ())) == len(WEEKDAYS):
        raise CoachError("That leaves no day to train. Name only the days that are out.")
    out.setdefault("rest_days", set(answer.profile.constraints.rest_days))
    return {
        f"constraints.{field}": tuple(day for day in WEEKDAYS if day in days) for field, days in out.items()
    }


def _said_of_days(answer: Answer) -> Iterator[tuple[str, str, set[str]]]:
    """What each clause says of its days, the field that it is about, and the days."""
    text, start, meaning = answer.text, 0, "named"
    for days in vocabulary.find_weekday_lists(text):
        between, start = text[start : days.start], days.end
        lead = answer.about(_NEW_THOUGHT.split(between)[-1])
        tail = answer.about(_NEW_THOUGHT.split(text[days.end :])[0])
        if lead.says(_ONE_KIND) or (tail.says(_ONE_KIND) and not tail.says("off|out|rest")):
            continue
        suits = tail.says("fine|ok(?:ay)?|good|best|great|ideal|free")
        if tail.says(rf"{_DENIAL}|out") or (lead.says(rf"{_DENIAL}|{_EXCEPTION}") and not suits):
            meaning = "out"
        elif lead.says("only") or tail.says("only"):
            meaning = "only"
        elif lead.says(_ABLE) or _WORKS.match(tail.text) or _ALL_DAYS.match(text, days.start):
            meaning = "free"
        elif suits or not _AND_ALSO.fullmatch(between):
            meaning = "suits" if suits else "named"
        is_for_runs = lead.says(r"run\w*") and answer.profile.rides
        yield meaning, "unavailable_run_days" if is_for_runs else "rest_days", set(days.value)


def hours(answer: Answer) -> Changes:
    if vocabulary.find_durations(answer.text)[1:]:
        raise CoachError("Give me the total for a whole week, such as 6 hours.")
    return {"hours_per_week": within(hours_in(answer.text), "hours_per_week", "hours a week")}


def runs(answer: Answer) -> Changes:
    return sessions_a_week(answer, "run")


def sessions_a_week(answer: Answer, noun: str) -> Changes:
    text = pattern(r"\bonce\b").sub("1", pattern(r"\btwice\b").sub("2", answer.text))
    text = vocabulary.without(text, *vocabulary.find_distances(text), *vocabulary.find_durations(text))
    fewest, most = f"constraints.min_{noun}_days_per_week", f"constraints.max_{noun}_days_per_week"
    counts = [round(within(found.value, most, f"{noun}s a week")) for found in vocabulary.find_numbers(text)]
    if not counts:
        counts = [round(within(len(vocabulary.find_weekdays(text)) or None, most, f"{noun}s a week"))]
    if len(counts) == 1 and answer.says(r"at least|min\w*|fewest|or more"):
        return {fewest: counts[0], most: value_of(answer.profile, most)}
    if len(counts) == 1 and answer.says(r"at most|up to|max\w*|most|no more than"):
        return {most: counts[0], fewest: min(value_of(answer.profile, fewest) or 0, counts[0]) or None}
    return {fewest: min(counts), most: max(counts)}


def session_limits(answer: Answer) -> Changes:
    """`60, 120`, `1h on weekdays and 3h at weekends`, `weekend 150`; one bare value is for every day."""
    text = _START_OF_RANGE.sub(" ", pattern(r"(?<=[,;] )hour").sub("an hour", answer.text))
    values = [
        *vocabulary.find_durations(text),
        *(Found(0.0, *each.span()) for each in _NO_LIMIT.finditer(text)),
    ]
    values = in_order([*values, *vocabulary.find_numbers(vocabulary.without(text, *values))])
    named = list(dict.fromkeys("weekend" if each[1] else "weekday" for each in _PART_OF_WEEK.finditer(text)))
    if not 1 <= len(values) <= 2:
        raise CoachError("Give one length, or one for weekdays and one for weekends, such as: 1h, 2h30.")
    weekend_first = named[:1] == ["weekend"] and (named[1:] or _PART_OF_WEEK.search(CLAUSES.split(text)[0]))
    order = ["weekend", "weekday"] if weekend_first else ["weekday", "weekend"]
    limits = answer.profile.constraints.max_session_min.model_dump()
    for part, value in (
        zip(order, values, strict=True) if values[1:] else ((each, values[0]) for each in named or order)
    ):
        words, field = text[value.start : value.end], "constraints.max_session_min.weekday"
        minutes = None if _NO_LIMIT.match(words) else within(minutes_in(words), field, "a session", "minutes")
        limits[part] = minutes and min(round(minutes), LONGEST_SESSION_MIN)
    return {"constraints.max_session_min": limits}


def clashes(answer: Answer) -> Changes:
    names_another = any(sport not in PLANNED_SPORTS for sport in sports_in(answer.text))
    return {"conflict_policy": "primary_sport_wins" if names_another else answer.choice()}


def other_sports(answer: Answer) -> Changes:
    """`climbing Mon and Thu 2h hard, yoga Sun`. A sport that is named replaces its earlier days."""
    unnamed = [sport for sport in answer.profile.sports if sport not in PLANNED_SPORTS]
    given, dropped = [], []
    for part in map(
        answer.about, _one_per_sport(pattern(r"\b(?:all|whole|full) day\b").sub(ALL_DAY, answer.text))
    ):
        named = sports_in(part.text) or (unnamed if len(unnamed) == 1 else [])
        days, duration = vocabulary.find_weekdays(part.text), vocabulary.find_duration(part.text)
        if named and not days and part.says(r"remove|delete|drop|stop\w*|no|none"):
            dropped += named
            continue
        if not (named and days):
            raise CoachError(
                "Name the sport and its days, such as: climbing Mon and Thu 90 min hard. Or say none."
            )
        # New days alone leave the sport's length and effort as they were.
        known = next((each for each in answer.profile.other_sports if each.sport == named[0]), None)
        minutes = known.duration_min if known else USUAL_MIN
        hard = bool(known and known.hard and not duration) or part.says("hard|intense|tough")
        if duration:
            minutes = min(max(round(duration.value / 60), 1), LONGEST_SESSION_MIN)
        hard = hard and not part.says("not|easy")
        given.append(Commitment(sport=named[0], days=days, duration_min=minutes, hard=hard))
    replaced = {*dropped, *(commitment.sport for commitment in given)}
    kept = [commitment for commitment in answer.profile.other_sports if commitment.sport not in replaced]
    return {"other_sports": (*kept, *given)[-MOST_COMMITMENTS:]}


def _one_per_sport(text: str) -> list[str]:
    parts: list[str] = []
    for clause in CLAUSES.split(pattern(r"\bno\b").sub("remove", text)):
        earlier = parts[-1] if parts else ""
        own_length = (
            vocabulary.find_weekdays(clause)
            and vocabulary.find_duration(clause)
            and vocabulary.find_duration(earlier)
        )
        if not parts or (sports_in(clause) and (sports_in(earlier) or vocabulary.find_weekdays(earlier))):
            parts.append(clause)
        elif own_length:
            parts.append(f"{' '.join(sports_in(earlier)[:1])} {clause}")
        else:
            parts[-1] += f", {clause}"
    return parts
