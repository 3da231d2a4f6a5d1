"""Which hard sessions a week should have, and of what kind."""

from dataclasses import dataclass

from coach.planning.periods import Period, weeks_to_goal
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.records.goal_spec import Rotation, Turns
from coach.records.profile import Goal, Profile
from coach.records.workout import PlannedSport

# A seasoned racer with this much running has two quality runs on one run fewer.
SEASONED_FROM_MIN = 210
USUAL_HARD_DAYS = 2
ULTRA_LIKE_FROM_KM = 32
# From this many sessions a week, a rehearsal comes on top of the quality session.
REHEARSAL_ON_TOP_FROM = 3
# How far through build and peak the early build lasts.
EARLY_BUILD_UNTIL = 0.35
BEGINNER_EASY_SHARE_OF_BASE = 0.5


@dataclass(frozen=True)
class HardSession:
    """A hard session to place. A rehearsal goes inside the long session."""

    sport: PlannedSport
    rehearsal: bool = False


def rotation_of(profile: Profile, sport: PlannedSport, *, is_new: bool) -> Rotation:
    """`is_new` is for someone who was walking a few weeks ago: they neither rehearse nor race a clock."""
    rotation = profile.goal.spec.rotation_in(sport, beginner=is_new or profile.experience == "beginner")
    return rotation.replace(rehearsal=None, time_trial=None) if is_new else rotation


def hard_sessions_of(
    profile: Profile, period: Period, counts: dict[PlannedSport, int], run_min: float, *, new_runner: bool
) -> list[HardSession]:
    """The week's hard sessions.

    The most important first. `counts` holds the sports that may have quality, the goal's first.
    """
    runs_easy = (new_runner and not period.loading) or (profile.experience == "beginner" and period.recovery)
    counts = {s: n for s, n in counts.items() if not (runs_easy and s == "running")}
    eases_in = profile.experience == "beginner" and period.progress < BEGINNER_EASY_SHARE_OF_BASE
    if not counts or profile.allowance.easy_only or (period.phase == "base" and eases_in):
        return []
    rotations = {s: rotation_of(profile, s, is_new=new_runner and s == "running") for s in counts}
    lead = next(iter(counts))
    if period.recovery and period.phase == "base":
        return [HardSession(lead)] if is_trial_week(profile.goal, rotations[lead], period) else []
    is_rehearsal = rehearses(period, rotations[lead])
    left = {sport: _quality_sessions(profile, sport, count, run_min) for sport, count in counts.items()}
    left[lead] += is_rehearsal and counts[lead] >= REHEARSAL_ON_TOP_FROM
    left = {sport: min(count, len(_turns(rotations[sport], period))) for sport, count in left.items()}
    hard_sessions: list[HardSession] = []
    for sport in _hard_days(profile, list(counts)):
        if left.get(sport, 0) > 0:
            hard_sessions.append(HardSession(sport, is_rehearsal and not hard_sessions))
            left[sport] -= 1
    # Before an ultra, the weeks with the longest runs have room for only one.
    is_ultra = profile.goal.is_trail and (profile.goal.race_km or 0) > ULTRA_LIKE_FROM_KM
    if period.loading and period.specific:
        return hard_sessions[:1] if is_ultra and period.loading_left % 2 else hard_sessions
    return hard_sessions[: len(rotations[lead].base) if period.loading else 1]


def _hard_days(profile: Profile, sports: list[PlannedSport]) -> list[PlannedSport]:
    """Whose each hard day is, by the athlete's priority for running."""
    lead, priority = sports[0], profile.running_priority
    if sports == ["cycling"]:
        return [lead, lead]
    if len(sports) == 1:
        shares_the_week = profile.rides or bool(profile.other_sports)
        return [lead] if shares_the_week and priority != "primary" else [lead, lead]
    favoured: PlannedSport = "running" if priority == "primary" else "cycling"
    days = [lead, sports[1] if priority == "equal" else favoured]
    third = sports[1] if days[1] == lead else favoured
    return [*days, third] if profile.constraints.max_hard_sessions > USUAL_HARD_DAYS else days


def _quality_sessions(profile: Profile, sport: PlannedSport, count: int, run_min: float) -> int:
    seasoned = profile.experience != "beginner" and run_min >= SEASONED_FROM_MIN
    races_on_foot = sport == "running" and profile.goal.race_km is not None
    two_from = DISCIPLINES[sport].two_quality_from - (seasoned and races_on_foot)
    return min(count, 2 if count >= two_from else 1)


def rehearses(period: Period, rotation: Rotation) -> bool:
    """Every other loading week, so that the last and longest session before the taper stays easy."""
    is_its_turn = period.loading and period.specific and period.loading_left % 2 == 0
    return is_its_turn and rotation.rehearsal is not None and period.progress >= rotation.rehearsal_from


def is_trial_week(goal: Goal, rotation: Rotation, period: Period) -> bool:
    """One of the goal's weeks for a time trial. A plan with no race to come ends in one."""
    if rotation.time_trial is None or goal.is_for_riding:
        return False
    weeks = weeks_to_goal(goal, period)
    if weeks is None:
        return period.recovery and period.loading_left == 0
    return weeks in rotation.time_trial.weeks_before


def _turns(rotation: Rotation, period: Period) -> Turns:
    early_build = rotation.early_build if period.progress < EARLY_BUILD_UNTIL else ()
    by_phase = {"base": rotation.base, "build": early_build, "peak": rotation.peak, "taper": rotation.taper}
    return by_phase[period.phase] or rotation.build


def quality_kind(goal: Goal, rotation: Rotation, period: Period, order: int) -> str:
    """The kind of a quality session; `order` is 0 for the sport's first of the week.

    Turns are counted back from the last loading week and from race week, so a plan made anew keeps them.
    """
    turns = _turns(rotation, period)
    kinds = turns[min(order, len(turns) - 1)]
    weeks_left = (weeks_to_goal(goal, period) or 0) + 1 if period.phase == "taper" else period.loading_left
    return kinds[-weeks_left % len(kinds)]


def without_one(hard_sessions: list[HardSession], regular: HardSession) -> list[HardSession]:
    """A hard regular takes the place of the least important session like it."""
    alike = [index for index, each in enumerate(hard_sessions) if each == regular]
    return [each for index, each in enumerate(hard_sessions) if index not in alike[-1:]]
