"""How many runs and rides a whole week holds."""

from collections.abc import Sequence
from math import ceil, inf

from coach.planning import limits
from coach.planning.needs import SHORTEST_RIDE_MIN, USUAL_SHORTEST_RUN_MIN, Need
from coach.planning.profile_checks import free_run_weekdays
from coach.planning.regulars import long_regular
from coach.records.calendar import WEEKDAYS
from coach.records.profile import Profile
from coach.records.workout import PlannedSport

USUAL_MOST_SESSIONS = {"beginner": 4, "intermediate": 5, "advanced": 6}
COMFORTABLE_MIN = {"running": 70, "cycling": 90}
LONGEST_MEAN_SESSION_MIN = {"running": 70, "cycling": 130}
ROOMY_RUN_MIN, ROOMY_RIDE_MIN = USUAL_SHORTEST_RUN_MIN + 5, SHORTEST_RIDE_MIN + 10
# A week this much short of one roomy session still gets it.
LONE_SESSION_SLACK_MIN = 10
USUAL_SESSIONS = 3
# The weekly minutes at which a fourth, a fifth and a sixth session are kinder than longer ones.
ANOTHER_SESSION_FROM_MIN = {"running": (195, 280, 440), "cycling": (240, 540, 780)}
SHORT_REGULAR_MIN, ROOM_BESIDE_SHORT_REGULAR_MIN = 40, 140
TRAINING_DAYS = 6
# The day off goes only when the other runs would average more than this.
SEVENTH_RUN_FROM_MIN = 85


def sessions_per_week(profile: Profile, levels: Sequence[tuple[Need, float]]) -> dict[PlannedSport, int]:
    """How many sessions each sport gets.

    `levels` pairs each sport, the goal's first, with its minutes in a loading week.
    """
    counts = {
        need.sport: _wanted(profile, need, level_min, index == 0)
        for index, (need, level_min) in enumerate(levels)
    }
    fewest = {sport: min(count, max(1, _asked_for(profile, sport))) for sport, count in counts.items()}
    if len(counts) > 1 and levels[0][0].sport == "cycling":
        # The goal's sport keeps a day even against the athlete's minimum of runs.
        fewest["running"] = min(
            fewest["running"], len(WEEKDAYS) - 1 - len(set(profile.constraints.rest_days))
        )
    minutes = {need.sport: level_min for need, level_min in levels}
    lead = levels[0][0].sport
    while sum(counts.values()) > _sessions_allowed(profile, fewest):
        spare = [sport for sport in counts if counts[sport] > fewest[sport]]
        if not spare:
            break
        second = [sport for sport in spare if sport != lead]
        if second and counts[lead] <= (USUAL_SESSIONS if counts[second[0]] > 2 else 2):
            spare = second
        # The sport whose sessions are shortest for their kind gives one up.
        counts[min(spare, key=lambda s: minutes[s] / max(1, counts[s] - 1) / COMFORTABLE_MIN[s])] -= 1
    return counts


def _asked_for(profile: Profile, sport: PlannedSport) -> int:
    """The athlete's own minimum, or their regulars with a long session beside them in the goal's sport."""
    regulars = len(profile.regulars_in(sport))
    needs_long = bool(regulars) and profile.goal.spec.sport == sport and not long_regular(profile, sport)
    return max(profile.constraints.fewest(sport), regulars + needs_long)


def _sessions_allowed(profile: Profile, fewest: dict[PlannedSport, int]) -> int:
    """Days of other sports and one day off stay free, unless that leaves too few sessions to train on."""
    free = set(WEEKDAYS) - set(profile.constraints.rest_days)
    taken = {
        day for commitment in profile.other_sports if commitment.sport != "yoga" for day in commitment.days
    }
    both = len(fewest) > 1
    least = max(USUAL_SESSIONS + both, min(sum(fewest.values()) + both, TRAINING_DAYS))
    most = max(TRAINING_DAYS, 0 if both else profile.constraints.most(next(iter(fewest))) or 0)
    least = max(least, min(sum(fewest.values()), most))
    days = max(min(len(free), most) - len(taken & free), min(len(free), least))
    return days + 2 * (profile.constraints.doubles and both)


def _wanted(profile: Profile, need: Need, level_min: float, leads: bool) -> int:
    constraints, running = profile.constraints, need.sport == "running"
    most = USUAL_MOST_SESSIONS[profile.experience]
    habit = round(need.baseline.sessions_per_week)
    fewest = _asked_for(profile, need.sport)
    # Someone who reports many hours already spreads them over many days, whatever they call themselves.
    implied = ceil(need.upkeep_min / LONGEST_MEAN_SESSION_MIN[need.sport])
    if not running and (weekday_min := constraints.max_session_min.weekday):
        # Short weekdays take more rides to keep the hours that the athlete is used to.
        weekend_min = min(constraints.max_session_min.weekend or inf, LONGEST_MEAN_SESSION_MIN[need.sport])
        implied = max(implied, 2 + ceil((need.upkeep_min - 2 * weekend_min) / weekday_min))
    most = max(most, fewest, min(max(habit, implied), TRAINING_DAYS))
    most = constraints.most(need.sport) or most
    if running:
        most = min(most, len(free_run_weekdays(profile)))
    comfortable_min = min(COMFORTABLE_MIN[need.sport], constraints.max_session_min.weekday or inf)
    count = max(USUAL_SESSIONS if leads or need.run_walk else 2, habit if leads else 0)
    if not (profile.runs and profile.rides):
        count = max(
            count, USUAL_SESSIONS + sum(level_min >= each for each in ANOTHER_SESSION_FROM_MIN[need.sport])
        )
    if running and level_min >= ROOM_BESIDE_SHORT_REGULAR_MIN:
        # A parkrun holds too little of the week to stand for one of its few runs.
        has_short = any(each.duration_min < SHORT_REGULAR_MIN for each in profile.regulars_in("running"))
        count = max(count, USUAL_SESSIONS + 1) if has_short else count
    while (
        count < min(most, TRAINING_DAYS) and _ordinary_min(profile, need, level_min, count) > comfortable_min
    ):
        count += 1
    count += count == TRAINING_DAYS and _ordinary_min(profile, need, level_min, count) > SEVENTH_RUN_FROM_MIN
    shortest_min = ROOMY_RUN_MIN if running else ROOMY_RIDE_MIN
    affordable = max(int(level_min // shortest_min), level_min >= shortest_min - LONE_SESSION_SLACK_MIN)
    return min(most, max(fewest, min(count, affordable)))


def _ordinary_min(profile: Profile, need: Need, level_min: float, count: int) -> int:
    """The mean length of the sessions beside the long one."""
    long_min = min(need.long_peak_min, level_min * limits.long_share(need.sport, profile.goal, count))
    return ceil((level_min - long_min) / (count - 1))
