"""Answers about the goal and other races."""

from datetime import date
from math import inf

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes, own_words
from coach.language.answers.fitness import items_of
from coach.language.goals import (
    UnclearGoalError,
    checked_climb,
    find_target_time,
    is_the_same_distance,
    main_goal,
    read_goal,
    trail_climb,
)
from coach.language.triathlons import Named, triathlon_in
from coach.language.vocabulary.climbs import find_climb
from coach.language.vocabulary.dates import MONTH, month_number
from coach.language.vocabulary.found import pattern
from coach.planning.profile_checks import FURTHEST_GOAL_DAYS
from coach.records.base import CoachError
from coach.records.calendar import date_text, long_date_text, month_name
from coach.records.profile import CLIMB_PER_EFFORT_KM, Goal, TuneUpRace
from coach.records.units import clock_text
from coach.training.performance import credible_vdot

MOST_RACES, LONGEST_EVENT_KM, LONGEST_EVENT_NAME = 20, 2000, 80
FASTEST_PLAUSIBLE_S_PER_KM, SLOWEST_PLAUSIBLE_S_PER_KM = 200, 900
CLIMBED_ON = {
    "hills": "hills?|hilly|mountains?|yes",
    "treadmill": "treadmill|gym",
    "stairs": r"stair\w*|steps",
}
_DENIED = pattern(r"(?:\bno|\bnot|n['’]?t have|\bwithout)\s+(?:(?:any|an?|many|real|big)\s+)?\w+(?: or \w+)?")
_ON_THE_WAY = pattern(r"\b(?:(?:on|along) the way|tune[\s-]?up|warm[\s-]?up race|[bc][\s-]race)\b")
_BEFORE_A_RACE = pattern(r"\s+and\s+|[;\n]|,\s")
_SEPARATE_GOALS = pattern(
    r";|\n|,?\s+(?:and then|then|and also|also)\s+|\s+and\s+(?=(?:an?|to|run|ride|raise|do"
    r"|finish)\b(?! half\s*(?:hours?|$)))"
)


def goal(answer: Answer) -> Changes:
    words = own_words(answer.text)
    chosen = goal_in(answer)
    details = {f"goal.{field}": value for field, value in chosen if value is not None}
    says_more = len(words.split()) > 2 or (chosen.type == "general_fitness" and not answer.says("fitness"))
    # Words with an ISO date are the coach's own, from a question that it asked.
    is_kept = says_more and not answer.says(r"on \d{4}-\d\d-\d\d")
    changes = {"goal": Goal().model_dump(), **details, "goals": (words.lstrip(",;. "),) if is_kept else ()}
    if on_the_way := _goals_in(answer)[1]:
        by_date = {each.date: each for each in (*answer.profile.races, *on_the_way)}
        changes["races"] = tuple(by_date[day] for day in sorted(by_date))
    return changes


def goal_in(answer: Answer) -> Goal:
    return _goals_in(answer)[0]


def _as_km(goal: Goal) -> float:
    return goal.race_km or round(sum(leg.km for leg in goal.spec.legs.values()), 2)


def _as_tune_up(goal: Goal) -> TuneUpRace | None:
    km = _as_km(goal)
    fields: Changes = {
        "date": goal.date,
        "distance_km": km,
        "triathlon": goal.type if goal.is_triathlon else None,
    }
    fields["ascent_m"] = goal.climb_m if goal.is_trail else None
    return TuneUpRace.model_validate(fields) if km and goal.date else None


def _goals_in(answer: Answer) -> tuple[Goal, list[TuneUpRace]]:
    """The main goal, and races on the way. A part that names none is passed over, if another does."""
    goals, doubts, asides = [], [], []
    for part in _SEPARATE_GOALS.split(answer.text):
        try:
            goals.append(read_goal(part, answer.profile, answer.today))
            asides += goals[-1:] if _ON_THE_WAY.search(part) else []
        except UnclearGoalError as doubt:
            doubts.append(doubt)
    if telling := [each for each in doubts if each.offer or each.details or not goals]:
        raise telling[0]
    last = max(goals, key=lambda each: each.date or date.min)
    if last.is_triathlon and all(each.date for each in goals):
        asides += [each for each in goals if (_as_km(each) or inf) < _as_km(last)]
    chosen = main_goal([each for each in goals if each not in asides] or goals)
    _check_date(chosen.date, answer.today)
    _check_time(chosen)
    return chosen, [race for each in asides if each != chosen and (race := _as_tune_up(each))]


def goal_date(answer: Answer) -> Changes:
    """The date; a target time or an event's distance beside it is taken too."""
    climb = find_climb(answer.text, answer.profile.units) if answer.profile.goal.is_trail else None
    if climb:
        return goal_date(answer.about(vocabulary.without(answer.text, climb))) | event_climb(answer)
    race_km, named = answer.profile.goal.race_km, vocabulary.find_distance(answer.text)
    triathlon = triathlon_in(answer.text)
    if triathlon and triathlon.type not in (None, answer.profile.goal.type):
        return goal(answer)
    if race_km and named and not is_the_same_distance(named.value, race_km):
        return goal(answer)
    weeks = pattern(r"\s*\d+\s*(?:weeks?|months?)\s*").fullmatch(answer.text)
    text = f"in {answer.text}" if weeks else answer.text
    day = vocabulary.find_date(text, answer.today, "future")
    if not day and (month := pattern(rf"\b{MONTH}").search(text)):
        name = month_name(month_number(month[0]))
        raise CoachError(f"Which day in {name}? A guess such as 20 {name} will do; /goal changes it later.")
    if not day:
        raise CoachError("I need a day, such as 11 April, 2027-04-11 or in 12 weeks. Or say none.")
    _check_date(day.value, answer.today)
    rest = answer.about(vocabulary.without(text, day))
    changes: Changes = {"goal.date": day.value}
    if answer.profile.goal.type == "cycling_event" and vocabulary.find_distance(rest.text):
        changes |= event_distance(rest)
    return changes | (target_time(rest) if find_target_time(rest.text, race_km) else {})


def target_time(answer: Answer) -> Changes:
    if not answer.profile.goal.is_race:
        raise CoachError("A target time needs a race or an event. Name one, such as: 10k in 47:00.")
    km = answer.profile.goal.race_km
    distances = vocabulary.find_distances(answer.text)
    if km and not all(is_the_same_distance(each.value, km) for each in distances):
        raise CoachError("That time is for another distance than your goal's. Give the goal's, or change it.")
    text = vocabulary.without(answer.text, *distances)
    km = km or answer.profile.goal.spec.run_km_alike
    took = vocabulary.find_race_time(text, km) if km else vocabulary.find_duration(text)
    if not took or took.value < 1:
        raise CoachError("I need a finishing time, such as 49:30 or 1h45. Or say none.")
    _check_time(answer.profile.goal.replace(target_time_s=round(took.value)))
    return {"goal.target_time_s": round(took.value)}


def event_distance(answer: Answer) -> Changes:
    if answer.profile.goal.is_triathlon:
        return goal(answer.about(f"{answer.text} triathlon {answer.profile.goal.date or ''}")) | {"goals": ()}
    km = answer.distance_km()
    if km and answer.profile.goal.race_km:
        surface = "trail" if answer.profile.goal.is_trail else "road"
        return goal(answer.about(f"{km:.3f} km {surface} run {answer.profile.goal.date or ''}")) | {
            "goals": ()
        }
    if not km or not 1 <= km <= LONGEST_EVENT_KM:
        raise CoachError(f"I need a distance from 1 to {LONGEST_EVENT_KM:,} km, such as 120 km or 80 miles.")
    return {"goal.distance_km": round(km, 1)}


def event_climb(answer: Answer) -> Changes:
    now, found = answer.profile.goal, find_climb(answer.text, answer.profile.units, bare=True)
    if not now.is_trail:
        raise CoachError("Climb belongs to a trail race. Name one, such as: 25k trail with 900 m of climb.")
    if found is None or answer.text.lstrip().startswith("-"):
        raise CoachError("I need the race's total climb, such as 2000 m or 6500 ft. Or say flat.")
    return {"goal.ascent_m": checked_climb(found.value, now.race_km or 0)}


def climbs_on(answer: Answer) -> Changes:
    """Hills win where there are any, and `no hills` needs something in their place."""
    said = answer.about(_DENIED.sub(" ", answer.text))
    if place := next((place for place, words in CLIMBED_ON.items() if said.says(words)), None):
        return {"climbs_on": place}
    raise CoachError("Say hills, treadmill or stairs. With no hills nearby, either of the others will do.")


def event_name(answer: Answer) -> Changes:
    return {"goal.name": own_words(answer.text)[:LONGEST_EVENT_NAME]}


def races(answer: Answer) -> Changes:
    """`10k on 7 March, half 2 May priority c` adds races; `remove 7 March` drops one."""
    by_date = {race.date: race for race in answer.profile.races if race.date >= answer.today}
    for words in _races_in(answer):
        climb = find_climb(words, answer.profile.units)
        item = answer.about(vocabulary.without(words, climb))
        day = vocabulary.find_date(item.text, answer.today, "future")
        distance = vocabulary.find_distance(vocabulary.without(item.text, day))
        if day and item.says("remove|delete|drop|cancel"):
            if by_date.pop(day.value, None) is None:
                raise CoachError(f"You have no race on {date_text(day.value)}.")
        elif day and ((named := triathlon_in(item.text)) or (distance and distance.value)):
            _check_date(day.value, answer.today)
            rank = pattern(r"priority\W*([abc])\b|\b([abc])[\s-]race|\b([abc])\W*$").search(item.text)
            priority = (rank[1] or rank[2] or rank[3]).lower() if rank else "b"
            fields: Changes = {"date": day.value, "priority": priority}
            if named:
                fields |= _triathlon_fields(triathlon_in(vocabulary.without(item.text, day)) or named)
            elif distance:
                fields["distance_km"] = round(distance.value, 4)
                climb_m = climb.value if climb else None
                fields["ascent_m"] = trail_climb(words, distance.value, climb_m, answer.profile.goal)
            by_date[day.value] = TuneUpRace.model_validate(fields)
        else:
            raise CoachError("I need each race's distance and date, such as: 10k on 7 March.")
    return {"races": tuple(by_date[day] for day in sorted(by_date))[:MOST_RACES]}


def _races_in(answer: Answer) -> list[str]:
    """A triathlon's legs and a climb are distances too, so a list that holds one is split by its dates."""
    if not (triathlon_in(answer.text) or find_climb(answer.text, answer.profile.units)):
        return items_of(answer.text)
    items: list[str] = []
    for part in _BEFORE_A_RACE.split(answer.text):
        if items and not all(
            vocabulary.find_date(each, answer.today, "future") for each in (items[-1], part)
        ):
            items[-1] += f" {part}"
        else:
            items.append(part)
    return items


def _triathlon_fields(named: Named) -> Changes:
    if named.fault or not named.type:
        fault = named.fault or "I can't tell how long that triathlon is."
        raise CoachError(f"{fault} Say sprint, Olympic, half or full, as in: sprint tri on 7 March.")
    return {"triathlon": named.type, "distance_km": _as_km(Goal(type=named.type))}


def _check_date(day: date | None, today: date) -> None:
    if day and not 0 <= (day - today).days <= FURTHEST_GOAL_DAYS:
        fault = "is in the past" if day < today else "is over three years away"
        raise CoachError(f"{long_date_text(day)} {fault}. Check the date.")


def _check_time(goal: Goal) -> None:
    km, seconds = goal.race_km or goal.spec.run_km_alike, goal.target_time_s
    if not (km and seconds):
        return
    # A slow target is a fair one, for a walker say, until it is slower than a stroll.
    is_too_fast = credible_vdot(km, seconds) is None and seconds / km < FASTEST_PLAUSIBLE_S_PER_KM
    if is_too_fast or seconds / (km + goal.climb_m / CLIMB_PER_EFFORT_KM) > SLOWEST_PLAUSIBLE_S_PER_KM:
        fault = "faster than anyone has run" if is_too_fast else "slower than a walk for"
        raise CoachError(f"{clock_text(seconds)} is {fault} that distance. Check the time and the distance.")
