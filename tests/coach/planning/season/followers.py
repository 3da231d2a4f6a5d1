"""Varied athletes who follow their plan to race day. Run it with a count and a first seed for figures."""

import random
import sys
import tempfile
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from coach.records.calendar import days_between, sunday_of, weekday_of
from coach.store.documents import PROFILE
from tests.athletes import random_profile
from tests.chat import Chat
from tests.coach.planning.season.simulator import MONDAY, Season, usual_weeks

GOALS = ("5k", "10k", "half_marathon", "marathon", "ftp", "cycling_event")
NO_FITTER = ("expect to lose some", "rather than raising it", "off your Fitness")
# The longest session of a week, and any other.
USUAL_MOST_MIN = {"running": (150, 90), "cycling": (240, 120)}
DAYS = 16 * 7
RACE_DAY = MONDAY + timedelta(days=DAYS - 1)


@dataclass(frozen=True)
class Result:
    suggestion_days: int
    fitness_at_start: float
    fitness_before_taper: float
    form_on_race_day: float
    warned_of_less_fitness: bool
    limits_allow: bool
    cuts_on_load: int
    weeks_shortened: int

    @property
    def fitter(self):
        return self.fitness_before_taper > self.fitness_at_start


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
        limits_allow_present_training(season),
        cuts_on_load(season),
        sum("too big a step" in each.cause.reason for each in season.raised("weekly_refinement")),
    )


def cuts_on_load(season):
    """A follower never checks in, so any low readiness is from load alone."""
    by_trigger = sum(season.triggers[name] for name in ("acwr_elevated", "low_readiness"))
    reviews = [each.cause.reason for each in season.raised("weekly_refinement")]
    by_review = sum("overreached" in reason or "more load" in reason for reason in reviews)
    return by_trigger + by_review + len(season.said("Train anyway"))


def limits_allow_present_training(season):
    """Whether the hours and days hold what they did or reported at the start. It does not read the plan."""
    profile, history = season.profile, season.history
    before = history.between(MONDAY - timedelta(weeks=4), MONDAY - timedelta(days=1))
    done = {sport: sum(s.duration_min for s in before if s.sport == sport) / 4 for sport in USUAL_MOST_MIN}
    paces = history.zones_on(MONDAY).paces
    run_min = done["running"] or (profile.current_weekly_run_km or 0) * (
        paces.easy.middle / 60 if paces else 6
    )
    ride_min = done["cycling"] or 60 * (profile.current_weekly_ride_hours or 0)
    limits = profile.constraints
    days = [day for day in days_between(MONDAY, sunday_of(MONDAY)) if weekday_of(day) not in limits.rest_days]
    run_days = [day for day in days if weekday_of(day) not in limits.unavailable_run_days]

    def room_min(sport, days, most_days=None):
        longest, usual = USUAL_MOST_MIN[sport]
        caps = sorted((limits.max_session_min.on(day) or longest for day in days), reverse=True)[:most_days]
        return sum(min(cap, usual if at else longest) for at, cap in enumerate(caps))

    in_all = min(60 * profile.hours_per_week, room_min("cycling", days))
    return run_min + ride_min <= in_all and run_min <= room_min(
        "running", run_days, limits.max_run_days_per_week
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
    allowed = [each for each in results if each.limits_allow]
    no_fitter = [each for each in results if not each.fitter]
    print(f"days with a suggestion: {sum(days)} of {DAYS * len(days)}; most for one athlete: {max(days)}")
    print(f"fitter, of those whose limits allow it: {sum(each.fitter for each in allowed)} of {len(allowed)}")
    print(f"no fitter: {len(no_fitter)}; warned: {sum(each.warned_of_less_fitness for each in no_fitter)}")
    print(f"cut on load alone: {sum(each.cuts_on_load > 0 for each in results)}")
    print(f"had a week shortened by the rules: {sum(each.weeks_shortened > 0 for each in results)}")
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
