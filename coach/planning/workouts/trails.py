"""Easy runs for a trail race: how much they climb, and where they hike."""

from coach.planning.periods import Period
from coach.planning.situation import Situation
from coach.planning.workouts.shapes import Shapes, Steps
from coach.planning.workouts.steps import UPHILL, climbing, flat_kmh
from coach.records.profile import CLIMB_PER_EFFORT_KM
from coach.records.workout import Repeat

# A race with fewer metres of climb a km is run throughout, and no training is steeper than the last.
HILLY_FROM_M_PER_KM, STEEPEST_M_PER_KM = 15, 80
# Shares of the race's steepness: at the start of base, at its end, and in the taper.
FIRST_SHARE, BASE_SHARE, TAPER_SHARE = 0.3, 0.55, 0.5
PEAK_WEEK_SHARE, STEEPEST_INDOORS_M_PER_KM = 0.75, 30
FULL_CLIMB_FROM, RECOVERY_SHARE = 0.8, 0.7
MOST_INDOOR_SHARE, LONGEST_INDOOR_MIN, SHORTEST_INDOOR_MIN = 0.4, 75, 10
SHORTEST_HIKE_MIN, LONG_HIKES_FROM_MIN, MOST_HIKES = 35, 60, 5
HIKE_WARMUP_MIN, LEAST_HIKE_COOLDOWN_MIN = 10, 5
ROLLING_CUE = "on hilly trails: hike the steep climbs and run down lightly"
HIKE_BENEFIT = "Brisk hiking, leaning in with short steps, is the cheapest way up the steep parts of"
HOW_TO_CLIMB = {
    "hills": "",
    "treadmill": " Climb on a treadmill: 6-8% to run, 12-15% to hike, and level in between.",
    "stairs": " Climb on stairs or a stair machine, and walk down with care.",
}


def is_hilly(situation: Situation) -> bool:
    """Whether the goal calls for hiking and descents, and the athlete's legs allow them."""
    return situation.profile.goal.climb_m_per_km >= HILLY_FROM_M_PER_KM and not situation.avoid_hills


def week_slowing(situation: Situation) -> float:
    """A peak week's time over that of the same distance on the flat."""
    profile = situation.profile
    most = STEEPEST_M_PER_KM if profile.climbs_on == "hills" else STEEPEST_INDOORS_M_PER_KM
    m_per_km = 0 if situation.avoid_hills else min(profile.goal.climb_m_per_km, most)
    return 1 + PEAK_WEEK_SHARE * m_per_km / CLIMB_PER_EFFORT_KM


def steepness_share(period: Period) -> float:
    if period.phase == "taper":
        return TAPER_SHARE
    if period.phase == "base":
        share = FIRST_SHARE + (BASE_SHARE - FIRST_SHARE) * period.progress
    else:
        share = BASE_SHARE + (1 - BASE_SHARE) * min(1, period.progress / FULL_CLIMB_FROM)
    return share * (RECOVERY_SHARE if period.recovery else 1)


def hilly_run(shapes: Shapes, minutes: int, share: float = BASE_SHARE) -> Steps:
    """Easy, at this share of the race's steepness. Without hills, the climb is one hike in the middle."""
    situation = shapes.situation
    m_per_km = share * min(situation.profile.goal.climb_m_per_km, STEEPEST_M_PER_KM)
    if not m_per_km or situation.avoid_hills or shapes.sport != "running":
        return shapes.steady(minutes)
    m_per_h = m_per_km * flat_kmh(situation.zones, "easy") / (1 + m_per_km / CLIMB_PER_EFFORT_KM)
    if situation.profile.climbs_on == "hills":
        cue = ROLLING_CUE if is_hilly(situation) else "on trails"
        return [climbing(shapes.step("easy", 60 * minutes, cue=cue), situation.zones, m_per_h)]
    part = min(m_per_h / (shapes.step("hike", 60).climb_m_per_h or m_per_h), MOST_INDOOR_SHARE)
    hike_min = 5 * round(min(part * minutes, LONGEST_INDOOR_MIN) / 5)
    if hike_min < SHORTEST_INDOOR_MIN:
        return shapes.steady(minutes)
    last_min = 5 * ((minutes - hike_min) // 15) or 1
    hike = shapes.step("hike", 60 * hike_min, cue=UPHILL)
    return [*shapes.steady(minutes - hike_min - last_min), hike, *shapes.steady(last_min)]


def hike_repeats(shapes: Shapes, minutes: int) -> Steps:
    up_min, down_min = (8, 4) if minutes >= LONG_HIKES_FROM_MIN else (5, 3)
    times = min(MOST_HIKES, (minutes - HIKE_WARMUP_MIN - LEAST_HIKE_COOLDOWN_MIN) // (up_min + down_min))
    up = shapes.step("hike", 60 * up_min, cue=UPHILL)
    down = shapes.step("recovery", 60 * down_min, "recovery", shapes.way_down)
    easy_min = minutes - times * (up_min + down_min)
    left_min = min(easy_min - HIKE_WARMUP_MIN, easy_min // 2)
    return [
        shapes.step("easy", 60 * (easy_min - left_min), "warmup"),
        Repeat(times=times, steps=(up, down)),
        shapes.step("easy", 60 * left_min, "cooldown"),
    ]
