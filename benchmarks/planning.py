"""`coachline plan new` for a marathon 24 weeks away, from process start to exit."""

import json
import shutil
from datetime import timedelta
from pathlib import Path
from statistics import median

from benchmarks.athletes import AFTERNOON, FOUR_MONTHS, PROFILE, TODAY, athlete_with
from benchmarks.figure import Figure, Setup, require
from benchmarks.processes import coachline, environment
from coach.athlete.context import Athlete, Clock
from coach.records.calendar import monday_of
from coach.records.profile import Goal, Profile, SessionLimits
from coach.store.activity_index import current_index
from coach.store.documents import PROFILE as PROFILE_FILE
from coach.store.folder import DataFolder

WEEKS = 24
RUNS = 9
MOST_S = 1.0
GOAL = Goal(type="marathon", date=monday_of(TODAY) + timedelta(weeks=WEEKS, days=-1))
FREE = PROFILE.replace(goal=GOAL, hours_per_week=9)
# The plan is written again without each limit that holds it back, which is the most work that it can be.
TIGHT = PROFILE.constraints.replace(
    max_run_days_per_week=4, max_long_run_min=120, max_session_min=SessionLimits(weekday=45, weekend=120)
)
LIMITED = FREE.replace(hours_per_week=4.5, constraints=TIGHT)


def measure(setup: Setup) -> list[Figure]:
    rounds = [_round(setup) for _ in range(RUNS)]
    free_s, limited_s, today_s = map(median, zip(*rounds, strict=True))
    return [
        Figure(
            f"`coachline plan new` for {WEEKS} weeks, whole process",
            f"{free_s:.2f} s; held back by five limits: {limited_s:.2f} s",
            f"`coachline today`: {today_s:.2f} s",
            f"under {MOST_S} s",
            max(free_s, limited_s) < MOST_S,
        )
    ]


def _round(setup: Setup) -> list[float]:
    """Each plan is made in a fresh copy of the athlete's folder."""
    seconds, root = [], setup.scratch / "planning"
    variables = environment(setup, root, AFTERNOON)
    for profile in (FREE, LIMITED):
        _copy_athlete(setup, root, profile)
        run = coachline(setup, variables, "plan", "new", "--json")
        require(len(json.loads(run.out)["weeks"]) == WEEKS, f"`plan new` printed {run.out[:200]!r}")
        seconds.append(run.seconds)
    return [*seconds, coachline(setup, variables, "today").seconds]


def _copy_athlete(setup: Setup, root: Path, profile: Profile) -> None:
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(athlete_with(FOUR_MONTHS, setup.scratch).data.root, root)
    athlete = Athlete(DataFolder(root), "me", Clock(AFTERNOON))
    athlete.transact(lambda context: context.files.write(PROFILE_FILE, profile))
    # Copying gives every activity file a new stamp, and an athlete's own folder has its index up to date.
    current_index(athlete.folder, check_all=True)
