"""The targets of a step whose pace, power, heart rate or effort the athlete wrote."""

from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.steps import climbing, make_step, over_distance
from coach.planning.workouts.targets import LEVELS
from coach.records.profile import Goal
from coach.records.workout import Aim, Effort, PlannedSport, Step
from coach.records.written import Piece
from coach.records.zones import Range, Zones
from coach.training.performance import pace_range
from coach.training.predictions import MARATHON_KM, goal_pace

# Nobody holds one figure, so a single target gets this much on either side.
POWER_MARGIN, HR_MARGIN = 0.02, 3
GENTLEST_FIRST: tuple[Effort, ...] = ("recovery", "easy", "tempo", "threshold", "interval", "repetition")
# Where each of those efforts but the last ends.
RUN_SHARES, RIDE_SHARES = (0.72, 0.88, 0.97, 1.04, 1.13), (0.56, 0.76, 0.94, 1.06, 1.21)
LTHR_SHARES, RPES, RACE_KMS = (0.8, 0.9, 0.96, 1.02, 2), (2.5, 4.5, 6.5, 8, 9.5), (-99, -50, -18, -7, -2)
SWEET_SPOT_FROM, LTHR_OF_MAX = 0.875, 0.9


def step_of(piece: Piece, zones: Zones, sport: PlannedSport, goal: Goal) -> Step:
    """The effort that a figure comes to is settled here, and new zones leave it as it is."""
    effort = piece.effort
    if piece.aim and piece.aim.kind != "free":
        effort = _effort(piece.aim, zones, sport, goal) or effort
    effort = effort or ("threshold" if piece.role == "work" else "easy")
    is_unpaced = sport == "running" and piece.role == "recovery" and piece.effort == "recovery"
    aim = piece.aim or (Aim(kind="free") if is_unpaced and _stops_running(piece.cue) else None)
    return aimed(piece.replace(effort=effort, aim=aim), zones, sport, goal)


def aimed(like: Piece | Step, zones: Zones, sport: PlannedSport, goal: Goal) -> Step:
    """The step with its targets in these zones."""
    seconds, metres = (
        (like.seconds, like.metres) if isinstance(like, Piece) else (like.duration_s, like.distance_m)
    )
    # A distance or a target that the athlete wrote keeps its pace, even on the way to a trail race.
    paced_by = None if goal.is_trail and (metres or like.aim) else goal
    step = make_step(zones, sport, like.effort or "easy", seconds, like.role, like.cue, paced_by)
    if isinstance(like, Step) and like.climb_m_per_h:
        step = climbing(step, zones, like.climb_m_per_h)
    if like.aim is None:
        return over_distance(step, metres) if metres else step
    targets = {"pace_s_per_km": None, "power_w": None, "hr": None} | _targets(like.aim, zones, sport, goal)
    share = _share(like.aim, zones, sport, goal) or step.intensity
    if like.aim.kind == "free" and like.role == "recovery":
        share = LEVELS["walk"].run_intensity
    step = step.replace(aim=like.aim, intensity=round(min(share, 2), 2), **targets)
    return over_distance(step, metres) if metres else step


def _stops_running(cue: str | None) -> bool:
    return (cue or "").startswith(("walk", "rest"))


def _targets(aim: Aim, zones: Zones, sport: PlannedSport, goal: Goal) -> dict[str, Range | None]:
    known = zones.thresholds
    if aim.kind == "rpe":
        return {"rpe": Range(low=aim.low, high=aim.high)}
    if aim.kind in ("bpm", "max_hr", "lthr"):
        whole = {"bpm": 1, "max_hr": known.max_hr, "lthr": known.lthr}[aim.kind]
        return {"hr": _range(aim.low * whole, aim.high * whole, HR_MARGIN) if whole else None}
    if sport == "running":
        return {"pace_s_per_km": _pace(aim, zones, goal)}
    whole = 1 if aim.kind == "watts" else known.ftp if aim.kind == "share" else None
    margin = POWER_MARGIN * aim.low * (whole or 0)
    return {"power_w": _range(aim.low * whole, aim.high * whole, margin) if whole else None}


def _range(low: float, high: float, margin: float) -> Range:
    margin = margin if low == high else 0
    return Range(low=round(low - margin), high=round(high + margin))


def _race_pace(km: float, zones: Zones, goal: Goal) -> Range | None:
    """The marathon's is that of the effort `marathon`, so `MP + 30 s` starts from what `MP` gives."""
    if km != MARATHON_KM:
        return goal_pace(zones, km)
    return make_step(zones, "running", "marathon", 60, goal=None if goal.is_trail else goal).pace_s_per_km


def _pace(aim: Aim, zones: Zones, goal: Goal) -> Range | None:
    ends = [aim.low, aim.high] if aim.kind == "pace" else []
    if aim.kind == "race":
        paces = [_race_pace(km, zones, goal) for km in (aim.low, aim.high)]
        ends = sorted(pace.middle + aim.slower_s_per_km for pace in paces if pace)
    if aim.kind == "share" and zones.paces:
        ends = [zones.paces.threshold.middle / share for share in (aim.high, aim.low)]
    if not ends:
        return None
    return pace_range(ends[0]) if ends[0] == ends[1] else Range(low=round(ends[0]), high=round(ends[1]))


def _share(aim: Aim, zones: Zones, sport: PlannedSport, goal: Goal) -> float | None:
    """Of threshold pace or power, where the aim says."""
    middle, ftp = (aim.low + aim.high) / 2, zones.thresholds.ftp
    if aim.kind == "share":
        return middle
    if aim.kind == "watts":
        return middle / ftp if ftp else None
    threshold, pace = DISCIPLINES[sport].output(zones, "threshold").pace, _pace(aim, zones, goal)
    return threshold.middle / pace.middle if threshold and pace else None


def _effort(aim: Aim, zones: Zones, sport: PlannedSport, goal: Goal) -> Effort | None:
    known, middle = zones.thresholds, (aim.low + aim.high) / 2
    lthr = known.lthr or LTHR_OF_MAX * (known.max_hr or 0)
    value: float | None
    if aim.kind == "race":
        value, ends = -middle, tuple(map(float, RACE_KMS))
    elif aim.kind == "rpe":
        value, ends = middle, RPES
    elif aim.kind in ("bpm", "max_hr", "lthr"):
        whole = {"bpm": lthr, "max_hr": LTHR_OF_MAX, "lthr": 1}[aim.kind]
        value, ends = max(middle, 0.95 * aim.high) / whole if whole else None, LTHR_SHARES
    else:
        value, ends = _share(aim, zones, sport, goal), RUN_SHARES if sport == "running" else RIDE_SHARES
    if value is None:
        return None
    effort = GENTLEST_FIRST[sum(value >= end for end in ends)]
    return "sweet_spot" if (ends, effort) == (RIDE_SHARES, "tempo") and value >= SWEET_SPOT_FROM else effort
