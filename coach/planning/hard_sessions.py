"""Which hard sessions a week should have, and of what kind."""

from dataclasses import dataclass

from coach.planning.periods import Period
from coach.records.profile import RACE_KM, Profile
from coach.records.workout import PlannedSport

# For each goal: the rotation of the week's first quality session in build and peak, then of its second.
RUN_ROTATIONS = {
    "5k": (("intervals", "repetitions", "intervals"), ("threshold",)),
    "10k": (("threshold",), ("intervals", "repetitions", "intervals")),
    "half_marathon": (("threshold",), ("intervals", "hills", "intervals", "repetitions")),
    "marathon": (("threshold", "threshold", "intervals"), ("marathon_pace",)),
    "general_fitness": (
        ("fartlek", "tempo", "hills", "threshold"),
        ("threshold", "fartlek", "tempo", "fartlek"),
    ),
}
BASE_RUN_ROTATION = ("fartlek", "hills", "tempo")
PEAK_RUN_KINDS = {
    "5k": ("intervals", "threshold"),
    "10k": ("threshold", "intervals"),
    "half_marathon": ("threshold", "intervals"),
    "marathon": ("threshold", "marathon_pace"),
}
TAPER_RUN_KINDS = {"5k": "intervals", "general_fitness": "fartlek"}
TWO_QUALITY_RIDES_FROM, TWO_QUALITY_RUNS_FROM = 4, 5
# A seasoned racer with this much running has two quality runs on one run fewer.
SEASONED_FROM_MIN = 210
USUAL_HARD_DAYS = 2
# How far through build and peak a rider moves from sweet spot to threshold, and starts to rehearse.
THRESHOLD_RIDES_FROM, REHEARSAL_RIDES_FROM = 0.35, 0.5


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
    if sport == "cycling":
        return min(count, 2 if count >= TWO_QUALITY_RIDES_FROM else 1)
    seasoned = profile.experience != "beginner" and run_min >= SEASONED_FROM_MIN
    two_from = TWO_QUALITY_RUNS_FROM - (seasoned and profile.goal.type in RACE_KM)
    return min(count, 2 if count >= two_from else 1)


def _rehearses(profile: Profile, period: Period, sport: PlannedSport) -> bool:
    """Every other loading week, ending with the last before the taper."""
    if not (period.loading and period.specific and period.loading_left % 2):
        return False
    if sport == "running":
        return profile.goal.type == "marathon"
    return profile.goal.type == "cycling_event" and period.progress > REHEARSAL_RIDES_FROM


def quality_kind(goal_type: str, sport: PlannedSport, period: Period, order: int, turn: int) -> str:
    """The kind of a quality session.

    `order` is 0 for the sport's first quality session of the week; `turn` counts the weeks.
    """
    if sport == "cycling":
        return _ride_kind(period, order)
    goal = goal_type if goal_type in RUN_ROTATIONS else "general_fitness"
    if period.phase == "taper":
        return "marathon_pace" if goal == "marathon" and turn % 2 else TAPER_RUN_KINDS.get(goal, "threshold")
    if period.phase == "peak" and goal in PEAK_RUN_KINDS:
        return PEAK_RUN_KINDS[goal][order]
    rotation = BASE_RUN_ROTATION if period.phase == "base" else RUN_ROTATIONS[goal][order]
    return rotation[turn % len(rotation)]


def _ride_kind(period: Period, order: int) -> str:
    if period.phase == "base":
        return "tempo"
    if period.phase == "taper":
        return "threshold"
    if period.phase == "peak":
        return ("intervals", "threshold")[order]
    if period.progress < THRESHOLD_RIDES_FROM:
        return ("sweet_spot", "tempo")[order]
    return ("threshold", "sweet_spot")[order]
