"""Answers about the limits of the athlete's week, and the fixed days of other sports."""

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes, within
from coach.language.answers.person import sports_in
from coach.language.vocabulary.found import pattern
from coach.language.vocabulary.times import HOURS
from coach.language.vocabulary.weekdays import WEEKEND
from coach.records.base import CoachError
from coach.records.calendar import WEEKDAYS
from coach.records.profile import Commitment
from coach.records.sports import PLANNED_SPORTS

# A session given as a bare `2` is hours; as a bare `45`, minutes.
MOST_BARE_HOURS = 6
LONGEST_SESSION_MIN = 24 * 60
POLICIES = {
    "ask_each_time": r"ask\w*|each",
    "running_goal_wins": r"run\w*|goal",
    "primary_sport_wins": r"primary|main|other|sport",
}
SWITCH = {False: r"off|no|false|stop|never|disabled?", True: r"on|yes|true|allow\w*|enabled?"}
CLAUSES = pattern(r"[;\n]|,\s+|\s+(?:and|but)\s+(?!a half|\d+\s*min\w*\s*(?:$|,|on\b|at\b))|\s*/\s*")
_ALL_DAYS = pattern(r"every|any|all|daily")
_NO_LIMIT = r"no limit|unlimited|any|none"

MOST_COMMITMENTS = 10
USUAL_MIN = 60
# Heuristic: the active part of a day out. The receipt shows it.
ALL_DAY = "5h"


def hours_in(text: str) -> float | None:
    """`5`, `6-8`, `about 5h`, `4h30`, `90 min`."""
    numbers, duration = vocabulary.find_number_range(text), vocabulary.find_duration(text)
    if vocabulary.find_distance(text) or text.lstrip().startswith("-"):
        return None
    if not duration:
        counts_days = pattern(r"\b(?:days|times|runs|rides)\b").search(text)
        return sum(numbers.value) / 2 if numbers and not counts_days else None
    hours = duration.value / 3600
    if numbers and numbers.value[0] < numbers.value[1] and numbers.start < duration.start < numbers.end:
        hours *= sum(numbers.value) / 2 / numbers.value[1]
    daily = pattern(r"(?:\ba|per|each|every|/)\s*day\b").search(text)
    return round(hours * (len(WEEKDAYS) if daily else 1), 2)


def minutes_in(text: str) -> float | None:
    if duration := vocabulary.find_duration(text):
        return duration.value / 60
    numbers = None if vocabulary.find_distance(text) else vocabulary.find_number_range(text)
    if not numbers:
        return None
    return numbers.value[1] * (60 if numbers.value[1] <= MOST_BARE_HOURS else 1)


def hours(answer: Answer) -> Changes:
    if len(vocabulary.find_durations(answer.text)) > 1 and answer.says(r"week\s?(?:days?|ends?)"):
        raise CoachError("Give me the total for a whole week, such as 6 hours.")
    return {"hours_per_week": within(hours_in(answer.text), "hours_per_week", "hours a week")}


def days_off(answer: Answer) -> Changes:
    """`Mon and Fri` are days off; `only Tue and Sun` are days on; `no running Mon` is for runs alone."""
    out: dict[str, set[str]] = {}
    start = 0
    for days in vocabulary.find_weekday_lists(answer.text):
        lead, start = answer.about(answer.text[start : days.start]), days.end
        tail = answer.about(pattern(r"[,;.]").split(answer.text[days.end :])[0])
        negative = lead.says(r"no|not|can['’]?t|cannot|never|off|rest|except|but") or tail.says(
            "off|out|rest"
        )
        inverse = not negative and (lead.says("only|can|train|available|free") or tail.says("only|works?"))
        field = "unavailable_run_days" if lead.says(r"run\w*") and answer.profile.rides else "rest_days"
        inverse = inverse or (bool(_ALL_DAYS.match(answer.text, days.start)) and not negative)
        out.setdefault(field, set()).update(set(WEEKDAYS) - set(days.value) if inverse else days.value)
    if not out:
        raise CoachError("Name the days, such as Mon and Fri, or say none.")
    if len(out.get("rest_days", ())) == len(WEEKDAYS):
        raise CoachError("That leaves no day to train. Name only the days that are out.")
    out.setdefault("rest_days", set(answer.profile.constraints.rest_days))
    return {
        f"constraints.{field}": tuple(day for day in WEEKDAYS if day in days) for field, days in out.items()
    }


def no_run_days(answer: Answer) -> Changes:
    days = vocabulary.find_weekdays(answer.text)
    if not days:
        raise CoachError("Name the days, such as Mon and Fri, or say none.")
    return {"constraints.unavailable_run_days": days}


def runs(answer: Answer) -> Changes:
    text = pattern(r"\bonce\b").sub("1", pattern(r"\btwice\b").sub("2", answer.text))
    fewest, most = "constraints.min_run_days_per_week", "constraints.max_run_days_per_week"
    counts = [round(within(found.value, most, "runs a week")) for found in vocabulary.find_numbers(text)[:2]]
    if not counts:
        counts = [round(within(len(vocabulary.find_weekdays(text)) or None, most, "runs a week"))]
    limits = answer.profile.constraints
    if len(counts) == 1 and answer.says(r"at least|min\w*|fewest|or more"):
        return {fewest: counts[0], most: limits.max_run_days_per_week}
    if len(counts) == 1 and answer.says(r"at most|up to|max\w*|most|no more than"):
        return {most: counts[0], fewest: min(limits.min_run_days_per_week or 0, counts[0]) or None}
    return {fewest: min(counts), most: max(counts)}


def session_limits(answer: Answer) -> Changes:
    """`60, 120`, `1h on weekdays and 3h at weekends`, `weekend 150`; one bare value is for every day."""
    parts = [part for part in CLAUSES.split(answer.text) if part.strip()]
    if len(parts) == 1:
        parts = _side_by_side(parts[0])
    limits = answer.profile.constraints.max_session_min.model_dump()
    for index, part in enumerate(map(answer.about, parts[:2])):
        minutes = None
        if not part.says(_NO_LIMIT) or minutes_in(part.text):
            field = "constraints.max_session_min.weekday"
            minutes = min(
                round(within(minutes_in(part.text), field, "a session", "minutes")), LONGEST_SESSION_MIN
            )
        by_position = list(limits) if len(parts) == 1 else [list(limits)[index]]
        limits |= dict.fromkeys(_limits_named(part) or by_position, minutes)
    return {"constraints.max_session_min": limits}


def hard_sessions(answer: Answer) -> Changes:
    field = "constraints.max_hard_sessions"
    return {field: round(answer.number(field, "hard sessions a week"))}


def long_run_limit(answer: Answer) -> Changes:
    field = "constraints.max_long_run_min"
    return {field: round(within(minutes_in(answer.text), field, "the long run's limit", "minutes"))}


def doubles(answer: Answer) -> Changes:
    return {"constraints.doubles": answer.choice(SWITCH, "Say on or off.")}


def conflict_policy(answer: Answer) -> Changes:
    if any(sport not in PLANNED_SPORTS for sport in sports_in(answer.text)):
        return {"conflict_policy": "primary_sport_wins"}
    return {"conflict_policy": answer.choice(POLICIES, "Say ask, main sport or running.")}


def _limits_named(part: Answer) -> list[str]:
    if part.says(rf"{WEEKEND}|sat\w*|sun\w*"):
        return ["weekend"]
    return ["weekday"] if part.says(r"week\w*|wk\w*") else []


def _side_by_side(text: str) -> list[str]:
    """`60 120` and `weekdays 1h weekends 3h`, cut between the two values."""
    if pattern(rf"^\s*\d+\s*(?:{HOURS})\s*[0-5]\d\s*(?:min\w*)?\s*$|\d\s*(?:-|to)\s*\d").search(text):
        return [text]
    durations = vocabulary.find_durations(text)
    values = (
        durations
        if len(durations) == 2
        else vocabulary.find_numbers(vocabulary.without(text, *durations)) + durations
    )
    if len(values) != 2:
        return [text]
    first, second = sorted(values, key=lambda value: value.start)
    cut = first.end if pattern("week|wk").search(text[: first.start]) else second.start
    return [text[:cut], text[cut:]]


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
