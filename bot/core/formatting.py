"""Phrases that several cards share."""

from coach.records.activity import ScoredActivity
from coach.records.metrics import Readiness, ReadinessBand, ReadinessInput
from coach.records.pools import METRE_POOL, USUAL_LENGTH, YARD_POOL, Pool
from coach.records.profile import Commitment
from coach.records.schedule import DoneLine, WeekLine, WorkoutLine
from coach.records.sports import ON_FOOT, sport_text
from coach.records.units import Units, count_text, distance_text, duration_text, pace_text

SESSION_NAMES = {"running": "Run", "cycling": "Ride", "swimming": "Swim", "walking": "Walk", "hiking": "Hike"}
# A distance this near to whole lengths of 25 yards was swum in such a pool.
EXACT_YARDS_WITHIN_M = 0.06
LONGEST_NAME = 50
METHOD_NAMES = {"power": "power", "pace": "pace", "hr": "heart rate", "rpe": "effort"}
ADVICE: dict[ReadinessBand, str] = {
    "primed": "primed: train as planned",
    "as_planned": "train as planned",
    "hold_back": "hold back a little",
    "easy_only": "easy training only",
    "rest": "rest today",
}
INPUT_NAMES: dict[ReadinessInput, str] = {
    "form": "form",
    "recent_load": "the last three days",
    "sleep": "sleep",
    "wellness": "energy and soreness",
    "hrv": "HRV",
}
DRAGS_UNDER = 55
THRESHOLD_NAMES = {
    "max_hr": "max HR",
    "resting_hr": "resting HR",
    "lthr": "threshold HR",
    "ftp": "FTP",
    "vdot": "VDOT",
    "css": "CSS",
}
HOW_TO_GET_A_VDOT = "Add a recent race or time trial in /profile, such as 10k in 47:00"
EFFORT_CHOICES = (
    ("Very easy", 2),
    ("Easy", 4),
    ("Steady", 6),
    ("Hard", 7),
    ("Very hard", 8),
    ("All out", 10),
)
EXAMPLE_DISTANCES: dict[Units, str] = {"metric": "8k", "imperial": "5 mi"}


def session_name(sport: str) -> str:
    """`Run`, `Cross country skiing`."""
    return SESSION_NAMES.get(sport, sport_text(sport).capitalize())


def session_distance_text(distance_km: float, sport: str, units: Units, decimals: int = 1) -> str:
    """`8.2 km`, `5 mi`; a swim is `1,500 m` or `1,650 yd`."""
    if sport != "swimming":
        return distance_text(distance_km, units, decimals)
    pool = pool_of(1000 * distance_km, units)
    return f"{1000 * distance_km / pool.unit_m:,.0f} {pool.unit}"


def swim_pace_text(sport: str, distance_km: float | None, seconds: float, units: Units) -> str | None:
    """`1:55/100 m`, in the unit of its distance; None for anything but a swim that has both."""
    if sport != "swimming" or not distance_km or not seconds:
        return None
    return pool_of(1000 * distance_km, units).pace_text(seconds / distance_km / 10)


def pool_of(metres: float, units: Units) -> Pool:
    """Many who think in miles swim in a pool of metres, and some the other way round."""
    fits_metres, fits_yards = _fits_a_pool(metres), _fits_a_pool(metres / YARD_POOL.unit_m)
    if units == "metric":
        is_exact = abs(YARD_POOL.whole(metres) - metres) < EXACT_YARDS_WITHIN_M
        return YARD_POOL if is_exact and not fits_metres else METRE_POOL
    return METRE_POOL if fits_metres and not fits_yards else YARD_POOL


def _fits_a_pool(distance: float) -> bool:
    return round(distance) % USUAL_LENGTH == 0


def short_line(text: str, longest: int = LONGEST_NAME) -> str:
    """Someone else's words, short and with nothing that a terminal would obey."""
    words = "".join(sign if sign.isprintable() else " " for sign in text).split()
    flat = " ".join(words)
    return flat if len(flat) <= longest else f"{flat[: longest - 1]}…"


def activity_text(activity: ScoredActivity, units: Units) -> str:
    km = (activity.distance_m or 0) / 1000
    paced = km and activity.sport in ON_FOOT
    parts = (
        short_line(session_name(activity.sport)) + (" (hard)" if activity.hard else ""),
        duration_text(activity.duration_s / 60),
        session_distance_text(km, activity.sport, units) if km else None,
        pace_text(activity.duration_s / km, units) if paced else None,
        swim_pace_text(activity.sport, km, activity.swum_s or activity.duration_s, units),
        f"{activity.avg_power_w:.0f} W" if activity.avg_power_w and activity.sport == "cycling" else None,
        f"{activity.avg_hr:.0f} bpm" if activity.avg_hr else None,
        f"Load {activity.load:.0f}",
    )
    return ", ".join(part for part in parts if part)


def place_text(week: WeekLine) -> str:
    """`Build, week 6 of 14`."""
    return f"{week.phase.title()}, week {week.number} of {week.of}" + (" (recovery)" if week.recovery else "")


def workout_text(workout: WorkoutLine) -> str:
    return f"{workout.title}, {duration_text(workout.duration_min)}"


def commitment_text(commitment: Commitment) -> str:
    return f"{session_name(commitment.sport)}, {duration_text(commitment.duration_min)}"


def done_text(done: DoneLine, units: Units) -> str:
    name = done.completes.title if done.completes else session_name(done.sport)
    distance = f", {session_distance_text(done.distance_km, done.sport, units)}" if done.distance_km else ""
    if pace := swim_pace_text(done.sport, done.distance_km, done.swum_s or 60 * done.duration_min, units):
        distance += f", {pace}"
    differs = done.completes and round(done.completes.duration_min) != round(done.duration_min)
    planned = f" (planned {duration_text(done.completes.duration_min)})" if done.completes and differs else ""
    return f"✓ {name}, {duration_text(done.duration_min)}{distance}{planned}"


def readiness_line(readiness: Readiness) -> str | None:
    """`Readiness 74, train as planned.`"""
    if readiness.score is None or readiness.band is None:
        return None
    is_rough = readiness.confidence == "low" and readiness.limited_by != "health"
    return (
        f"Readiness {readiness.score:.0f}{' (a rough guess)' if is_rough else ''}, {ADVICE[readiness.band]}."
    )


def readiness_reason(readiness: Readiness) -> str | None:
    """What holds the score down, if anything does."""
    if readiness.limited_by == "health":
        return "It stays low until your health flag ends."
    if readiness.limited_by == "load_ratio":
        return "It is held down by this week's jump in load."
    low = [INPUT_NAMES[name] for name, score in readiness.inputs.items() if score < DRAGS_UNDER]
    return f"Pulling it down: {', '.join(low)}." if low else None


def log_example(units: Units) -> str:
    return f"/log run {EXAMPLE_DISTANCES[units]} 45min easy"


def doubted_count_text(count: int) -> str | None:
    if not count:
        return None
    has = "has parts" if count == 1 else "have parts"
    return f"{count_text(count, 'recording')} {has} that cannot be right, which I left out. See /doubts."
