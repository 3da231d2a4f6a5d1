"""How a triathlete's biggest week is shared among the three sports."""

from collections.abc import Mapping

from coach.planning import limits
from coach.planning.lengths import ROUND_MIN
from coach.planning.regulars import minutes_of
from coach.records.profile import Profile
from coach.records.workout import PlannedSport

Minutes = Mapping[PlannedSport, float]

# Coaching convention: the least and the most of the time.
SHARES = {"swimming": (0.12, 0.25), "cycling": (0.42, 0.58), "running": (0.25, 0.38)}
# The sessions that the long one is sized among.
USUAL_SESSIONS = {"swimming": 2, "cycling": 3, "running": 3}


def shared_hours(
    profile: Profile, *, long_min: Minutes, asked_min: Minutes, usual_min: float
) -> dict[PlannedSport, float]:
    """Each sport first gets room for its long session, and the rest goes by the goal's proportions.

    What the athlete asked for in a sport comes before both. `usual_min` is a week that gains on their own.
    """
    goal, hours_min = profile.goal, 60 * profile.hours_per_week
    usual = {sport: goal.spec.needs[sport].week_min[profile.experience] for sport in long_min}
    least = {
        sport: max(
            minutes / limits.long_share(sport, goal, USUAL_SESSIONS[sport]) + ROUND_MIN - 1,
            minutes_of(profile.regulars_in(sport)) + limits.WORTHWHILE_MIN[sport],
            profile.constraints.fewest(sport) * limits.WORTHWHILE_MIN[sport] / limits.RECOVERY_SHARE,
        )
        for sport, minutes in long_min.items()
    }
    least = {sport: _floor(minutes) for sport, minutes in least.items()}
    total_min = min(hours_min, max(sum(usual.values()), sum(least.values()), usual_min))
    least = {sport: min(minutes, SHARES[sport][1] * total_min) for sport, minutes in least.items()}
    fair = _scaled(usual, total_min)
    if (spare_min := total_min - sum(least.values())) > 0:
        more = _scaled({sport: max(fair[sport] - least[sport], 0) for sport in least}, spare_min)
        parts = {sport: least[sport] + more[sport] for sport in least}
    else:
        parts = _scaled({sport: least[sport] + fair[sport] for sport in least}, total_min)
    parts |= asked_min
    parts = _scaled(parts, min(hours_min, sum(parts.values())))
    whole = {sport: _floor(minutes) for sport, minutes in parts.items()}
    return whole | {"cycling": _floor(sum(parts.values()) - whole["running"] - whole["swimming"])}


def _scaled(minutes: Minutes, total_min: float) -> dict[PlannedSport, float]:
    return {sport: each * total_min / (sum(minutes.values()) or 1) for sport, each in minutes.items()}


def _floor(minutes: float) -> float:
    return ROUND_MIN * ((minutes + limits.ROUNDING) // ROUND_MIN)
