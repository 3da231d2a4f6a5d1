"""Which hard sessions a week should have, and of what kind."""

from dataclasses import dataclass

from coach.planning.periods import Period
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.records.profile import Goal, Profile
from coach.records.workout import PlannedSport

# A seasoned racer with this much running has two quality runs on one run fewer.
SEASONED_FROM_MIN = 210
USUAL_HARD_DAYS = 2
# How far through build and peak the early build lasts.
EARLY_BUILD_UNTIL = 0.35


@dataclass(frozen=True)
class HardSession:
    """A hard session to place. A rehearsal goes inside the long session."""

    sport: PlannedSport
    rehearsal: bool = False


def hard_sessions_of(
    profile: Profile, period: Period, counts: dict[PlannedSport, int], run_min: float
) -> list[HardSession]:
    """The week's hard sessions.

    The most important first. `counts` holds the sports that may have quality, the goal's first.
    """
    if not counts or (period.recovery and period.phase == "base"):
        return []
    left = {sport: _quality_sessions(profile, sport, count, run_min) for sport, count in counts.items()}
    lead = next(iter(counts))
    if _rehearses(profile, period, lead):
        # The rehearsal is the long session itself, so it takes nobody's place in the count.
        left[lead] += counts[lead] > 1
    hard_sessions: list[HardSession] = []
    for sport in _hard_days(profile, list(counts)):
        if left.get(sport, 0) > 0:
            hard_sessions.append(HardSession(sport, not hard_sessions and _rehearses(profile, period, sport)))
            left[sport] -= 1
    return hard_sessions if period.loading and period.specific else hard_sessions[:1]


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


def _rehearses(profile: Profile, period: Period, sport: PlannedSport) -> bool:
    """Every other loading week, ending with the last before the taper."""
    if not (period.loading and period.specific and period.loading_left % 2):
        return False
    rotation = profile.goal.spec.rotation_in(sport)
    return rotation.rehearsal is not None and period.progress >= rotation.rehearsal_from


def quality_kind(goal: Goal, sport: PlannedSport, period: Period, order: int, turn: int) -> str:
    """The kind of a quality session.

    `order` is 0 for the sport's first quality session of the week; `turn` counts the weeks.
    """
    rotation = goal.spec.rotation_in(sport)
    early_build = rotation.early_build if period.progress < EARLY_BUILD_UNTIL else ()
    by_phase = {"base": rotation.base, "build": early_build, "peak": rotation.peak, "taper": rotation.taper}
    turns = by_phase[period.phase] or rotation.build
    kinds = turns[min(order, len(turns) - 1)]
    return kinds[turn % len(kinds)]
