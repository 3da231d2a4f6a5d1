"""Varied athletes who follow their plan to race day. Run it with a count and a first seed for figures."""

import random
import sys
import tempfile
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from coach.store.documents import PROFILE
from tests.athletes import random_profile
from tests.chat import Chat
from tests.coach.planning.season.simulator import MONDAY, Season, usual_weeks

GOALS = ("5k", "10k", "half_marathon", "marathon", "ftp", "cycling_event")
NO_FITTER = ("expect to lose some", "rather than raising it", "off your Fitness")
DAYS = 16 * 7
RACE_DAY = MONDAY + timedelta(days=DAYS - 1)


@dataclass(frozen=True)
class Result:
    suggestion_days: int
    fitness_at_start: float
    fitness_before_taper: float
    form_on_race_day: float
    warned_of_less_fitness: bool


def follower(folder, seed):
    """Half of them bring six weeks of what they say they do, and one in three sends files."""
    rng = random.Random(seed)
    profile = random_profile(rng, MONDAY, GOALS[seed % len(GOALS)])
    profile = profile.replace(goal=profile.goal.replace(date=RACE_DAY))
    chat = Chat(folder / str(seed), now=f"{MONDAY}T06:00:00+00:00")
    chat.athlete.transact(lambda context: context.files.write(PROFILE, profile))
    if rng.random() < 0.5:
        _bring_history(chat, profile)
    return Season(chat, seed, sends_files=rng.random() < 1 / 3).start()


def result_of(season):
    history = season.history
    taper = next(week.start for week in season.plan.weeks if week.phase == "taper")
    # With no history, fitness is seeded from the first two weeks.
    start = history.metrics_on(MONDAY - timedelta(days=1)) or history.metrics_on(history.sessions[0].date)
    return Result(
        len(season.suggestion_days),
        start.fitness,
        history.metrics_on(taper - timedelta(days=1)).fitness,
        history.metrics_on(RACE_DAY).form,
        any(words in each for each in season.plan.warnings for words in NO_FITTER),
    )


def _bring_history(chat, profile):
    room_min = 0.6 * 60 * profile.hours_per_week / (profile.runs + profile.rides)
    reported = {
        "running": (6 * (profile.current_weekly_run_km or 0), (1, 3, 6)),
        "cycling": (60 * (profile.current_weekly_ride_hours or 0), (0, 2, 5)),
    }
    for sport, (week_min, days) in reported.items():
        if week_min := min(week_min, room_min):
            lengths = dict(zip(days, (0.3 * week_min, 0.28 * week_min, 0.42 * week_min), strict=True))
            chat.add(*usual_weeks(lengths, sport=sport))


def _print_figures(results):
    days = [each.suggestion_days for each in results]
    no_fitter = [each for each in results if each.fitness_before_taper <= each.fitness_at_start]
    print(f"days with a suggestion: {sum(days)} of {DAYS * len(days)}; most for one athlete: {max(days)}")
    print(f"fitness rose: {len(results) - len(no_fitter)} of {len(results)}")
    print(f"of the others, warned by their plan: {sum(each.warned_of_less_fitness for each in no_fitter)}")
    print(f"positive form on race day: {sum(each.form_on_race_day > 0 for each in results)}")


def main(count, first_seed=0):
    results = []
    for seed in range(first_seed, first_seed + count):
        with tempfile.TemporaryDirectory() as scratch, patch("os.fsync"):
            results.append(result_of(follower(Path(scratch), seed).live(DAYS)))
        print(seed, results[-1], flush=True)
    _print_figures(results)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
