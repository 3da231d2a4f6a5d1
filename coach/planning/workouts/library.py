"""The quality sessions, as families of main sets that run from the gentlest to the most demanding."""

from dataclasses import dataclass

from coach.planning.workouts.targets import UPHILL
from coach.records.workout import Effort, PlannedSport

# Run and walk seconds, one stage for each loading week, until a beginner runs without a break.
RUN_WALK_STAGES = (
    (60, 120),
    (120, 120),
    (180, 120),
    (300, 120),
    (480, 120),
    (720, 60),
    (1200, 60),
    (1680, 60),
)


@dataclass(frozen=True)
class MainSet:
    """Efforts with a recovery after each. A single length is repeated; several make one ladder."""

    work_s: tuple[int, ...]
    rest_s: int
    title: str
    most_times: int = 12
    work_m: int | None = None
    """For a repeat that ends on distance; `work_s` is then what that takes at the athlete's pace."""


@dataclass(frozen=True)
class Track:
    """Repeats by distance, as metres and seconds of recovery. None may take longer than `longest_s`."""

    title: str
    longest_s: int
    repeats: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Family:
    """`dose_min` is the work in its first and last session; `week_share` caps it for runs."""

    kind: str
    effort: Effort
    dose_min: tuple[int, int]
    week_share: float
    benefit: str
    sets: tuple[MainSet, ...]
    cue: str | None = None
    track: Track | None = None


def repeats(title: str, *shapes: tuple[int, int], most_times: int = 12) -> tuple[MainSet, ...]:
    return tuple(MainSet((work_s,), rest_s, title, most_times) for work_s, rest_s in shapes)


def ladder(title: str, rest_s: int, *work_min: int) -> MainSet:
    return MainSet(tuple(minutes * 60 for minutes in work_min), rest_s, title, 1)


def block(title: str, work_min: int) -> MainSet:
    return MainSet((work_min * 60,), 0, title, 1)


# Paces, lengths and the weekly shares follow Daniels' Running Formula; the order is our own.
RUN_FAMILIES = (
    Family(
        "threshold",
        "threshold",
        (18, 40),
        0.10,
        "Threshold running raises the pace you can hold without fading",
        (
            *(block("Threshold pick-up", minutes) for minutes in (2, 4)),
            *repeats("Cruise intervals", (120, 60), (180, 60), (240, 60), (300, 60), most_times=8),
            ladder("Threshold ladder", 60, 6, 5, 4, 3),
            *repeats("Threshold run", (360, 120), (420, 120), (480, 120)),
            ladder("Threshold ladder", 120, 8, 7, 5),
            *repeats("Threshold run", (540, 120), (600, 120)),
            block("Continuous threshold run", 20),
            ladder("Threshold ladder", 120, 12, 8, 5),
            *repeats("Threshold run", (720, 120)),
            ladder("Threshold ladder", 120, 15, 10, 5),
            *repeats("Threshold run", (900, 180), (1200, 180)),
        ),
        track=Track("Cruise intervals", 720, ((800, 60), (1000, 60), (1600, 90), (2000, 120))),
    ),
    Family(
        "tempo",
        "tempo",
        (10, 25),
        0.10,
        "Controlled running just below threshold builds strength at little cost",
        (
            block("Tempo pick-up", 3),
            *repeats("Tempo repeats", (120, 60), (240, 120), (300, 120), most_times=5),
            block("Tempo run", 12),
            *repeats("Tempo repeats", (360, 120), (480, 120)),
            block("Tempo run", 15),
            *repeats("Tempo repeats", (600, 120)),
            block("Tempo run", 20),
            block("Tempo run", 25),
        ),
    ),
    Family(
        "intervals",
        "interval",
        (12, 26),
        0.08,
        "Fast repeats raise your aerobic ceiling, so race pace feels easier",
        (
            *repeats("Short intervals", (30, 30), (60, 60), (90, 90)),
            *repeats("Intervals", (120, 120)),
            ladder("Interval pyramid", 120, 1, 2, 3, 2, 1),
            *repeats("Intervals", (120, 60), (150, 90), (180, 120)),
            ladder("Interval ladder", 120, 4, 3, 3, 2, 1),
            *repeats("Long intervals", (210, 150), (240, 180)),
            ladder("Interval pyramid", 120, 2, 3, 4, 4, 3, 2),
            *repeats("Long intervals", (300, 180)),
        ),
        track=Track("Track intervals", 300, ((400, 90), (600, 120), (800, 120), (1000, 150), (1200, 180))),
    ),
    Family(
        "repetitions",
        "repetition",
        (4, 10),
        0.05,
        "Short, fast repeats with full recovery make your stride cheaper",
        repeats("Speed repeats", (20, 100), (30, 90), (40, 80), (45, 135), (60, 120), (75, 165), (90, 150)),
        track=Track("Speed repeats", 120, ((200, 90), (300, 120), (400, 180))),
    ),
    Family(
        "hills",
        "repetition",
        (4, 10),
        0.05,
        "Short climbs build leg strength and form with little impact",
        repeats("Hill repeats", (20, 100), (30, 90), (40, 80), (45, 75), (60, 120), (75, 105), most_times=10),
        UPHILL,
    ),
    Family(
        "fartlek",
        "interval",
        (6, 14),
        0.08,
        "Relaxed surges get your legs used to running faster",
        (
            *repeats("Fartlek", (30, 90), (45, 75), (60, 120), (60, 60), (90, 90), most_times=10),
            ladder("Fartlek pyramid", 120, 1, 2, 3, 2, 1),
            *repeats("Fartlek", (120, 120)),
            ladder("Fartlek ladder", 120, 3, 3, 2, 2, 1, 1),
        ),
    ),
    Family(
        "marathon_pace",
        "marathon",
        (20, 45),
        0.20,
        "Running at marathon pace makes its rhythm second nature",
        repeats(
            "Marathon-pace run",
            (180, 60),
            (300, 120),
            (480, 120),
            (600, 120),
            (900, 180),
            (1200, 180),
            most_times=4,
        ),
    ),
)

RIDE_FAMILIES = (
    Family(
        "tempo",
        "tempo",
        (30, 70),
        1,
        "Steady tempo builds the endurance that harder riding stands on",
        (
            *repeats("Tempo ride", (180, 60), (300, 120), (480, 180), (600, 180), (720, 180), most_times=5),
            ladder("Tempo ladder", 180, 15, 12, 8),
            *repeats("Tempo ride", (900, 300), (1200, 300), (1500, 300), (1800, 300)),
        ),
    ),
    Family(
        "sweet_spot",
        "sweet_spot",
        (32, 70),
        1,
        "Sweet spot lifts your sustainable power and is quick to recover from",
        (
            *repeats("Sweet spot", (180, 60), (360, 120), (480, 180), (600, 180), (720, 240), most_times=5),
            ladder("Sweet spot ladder", 240, 16, 12, 8),
            *repeats("Sweet spot", (900, 300), (1080, 300), (1200, 300), (1500, 300), (1800, 300)),
        ),
    ),
    Family(
        "threshold",
        "threshold",
        (24, 50),
        1,
        "Riding at threshold raises the power you can hold for an hour",
        (
            *repeats(
                "Threshold ride", (120, 60), (300, 180), (360, 180), (480, 240), (600, 300), most_times=6
            ),
            ladder("Threshold ladder", 240, 12, 10, 8),
            *repeats("Threshold ride", (720, 300), (900, 300), (1080, 360), (1200, 360)),
        ),
    ),
    Family(
        "intervals",
        "interval",
        (12, 24),
        1,
        "VO2 efforts raise your aerobic ceiling, and threshold follows it up",
        (
            *repeats("VO2 intervals", (60, 60), (120, 120), (150, 150), (180, 180)),
            ladder("VO2 ladder", 180, 5, 4, 3, 2, 2),
            *repeats("VO2 intervals", (240, 240), (300, 300)),
        ),
    ),
)

# Work inside the long session that rehearses the goal.
REHEARSALS: dict[PlannedSport, Family] = {
    "running": Family(
        "marathon_pace",
        "marathon",
        (25, 70),
        0.20,
        "",
        (
            *(block("Long run with a marathon-pace finish", minutes) for minutes in (3, 6, 10, 15, 20)),
            *repeats("Long run with marathon-pace blocks", (600, 180), (900, 300), most_times=4),
            *(block("Long run with a marathon-pace block", minutes) for minutes in (30, 40)),
            *repeats(
                "Long run with marathon-pace blocks", (1200, 300), (1500, 300), (1800, 300), most_times=3
            ),
            *(block("Long run with a marathon-pace block", minutes) for minutes in (50, 60, 70)),
        ),
    ),
    "cycling": Family(
        "tempo",
        "tempo",
        (30, 75),
        1,
        "",
        repeats(
            "Event rehearsal ride",
            (180, 60),
            (300, 300),
            (600, 300),
            (900, 600),
            (1200, 600),
            (1500, 600),
            most_times=4,
        ),
    ),
}

FAMILIES: dict[PlannedSport, dict[str, Family]] = {
    "running": {family.kind: family for family in RUN_FAMILIES},
    "cycling": {family.kind: family for family in RIDE_FAMILIES},
}
