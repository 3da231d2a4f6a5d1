"""The rules that concern whole weeks."""

from collections.abc import Iterator
from datetime import date

from coach.planning import limits
from coach.planning.baseline import baseline_of
from coach.planning.limits import Measure, Rule
from coach.planning.needs import NEW_RIDER_START_MIN, SHORTEST_RIDE_MIN
from coach.planning.training_days import Entry, Ledger, fitness_gain
from coach.records.calendar import date_text, days_between, sunday_of
from coach.records.plan import Plan, Week
from coach.records.units import count_text, duration_text

# The shares of recovery and taper weeks are approximate by nature.
SHARE_TOLERANCE = 0.05
# Up to this length, only the run that the plan calls long is held to the long run's share.
ORDINARY_RUN_MIN = 60


def week_measures(plan: Plan, ledger: Ledger) -> Iterator[Measure]:
    today = ledger.situation.today
    fitness = ledger.fitness_before(plan.weeks[0].start) if plan.weeks else 0.0
    highest_min, loading_weeks, has_peak = 0.0, 0, False
    for week in plan.weeks:
        easing = week.recovery or week.phase == "taper"
        loading_weeks = 0 if easing else loading_weeks + 1
        if (today - week.start).days < 7:
            planned = [entry for entry in ledger.span(week.start, 7) if entry.workout]
            yield from _totals(week, ledger)
            yield from _fewest_runs(week, plan, ledger)
            yield from _long_share(week, plan, ledger)
            peak_min = highest_min if has_peak else max(highest_min, _usual_week_min(plan, ledger))
            yield from _rhythm(week, plan, ledger, peak_min, loading_weeks)
            yield from _easy_share(week, ledger)
            yield from _riding_gain(week, planned, fitness)
            fitness += fitness_gain(fitness, week.start, planned)
        if not easing:
            has_peak = has_peak or ledger.is_whole_week(week.start)
            as_written = sum(workout.duration_min for workout in week.workouts if workout.kind != "race")
            highest_min = max(highest_min, as_written, ledger.minutes(week.start))


def _named(week: Week) -> str:
    return f"The week of {date_text(week.start)}"


def _measure(rule: Rule, name: str, week: Week, amount: float, limit: float, words: str) -> Measure:
    return Measure(rule, f"{name} {week.start}", week.start, amount, limit, f"{_named(week)} {words}.")


def _totals(week: Week, ledger: Ledger) -> Iterator[Measure]:
    """What is already done breaks no rule, so each total counts only while something is still planned."""
    profile = ledger.situation.profile
    if any(entry.workout for entry in ledger.training(week.start)):
        total, ceiling = ledger.minutes(week.start), profile.hours_per_week * 60
        words = f"would take {duration_text(total)}; you have {duration_text(ceiling)}"
        yield _measure(Rule.TIME, "hours", week, total, ceiling, words)
    runs = ledger.training(week.start, "running")
    if not any(run.workout for run in runs):
        return
    if (most := profile.constraints.max_run_days_per_week) is not None:
        count = len({run.date for run in runs if not run.workout}) + sum(bool(run.workout) for run in runs)
        yield _measure(
            Rule.TIME,
            "runs",
            week,
            count,
            most,
            f"would have {count_text(count, 'run')}; your most is {most}",
        )
    total = sum(run.minutes for run in runs)
    limit = limits.week_limit_min(ledger.highest_run_week_min(week.start))
    before = f"the {limits.WEEKS_LOOKED_BACK} weeks before allow {duration_text(int(limit))}"
    words = f"would have {duration_text(total)} of running; {before}"
    yield _measure(Rule.WEEKLY_GROWTH, "growth", week, total, limit, words)


def _fewest_runs(week: Week, plan: Plan, ledger: Ledger) -> Iterator[Measure]:
    profile = ledger.situation.profile
    sunday = sunday_of(week.start)
    whole = week.start >= max(plan.starts, ledger.situation.today) and sunday <= (plan.goal.date or sunday)
    if not whole or week.phase == "taper" or not profile.runs:
        return
    days = days_between(week.start, sunday)
    free = sum(limits.why_closed(profile, day, "running") is None for day in days)
    if plan.goal.is_for_riding or profile.primary_sport == "cycling":
        free = min(free, sum(limits.why_closed(profile, day, "cycling") is None for day in days) - 1)
    # A recovery week has three quarters of the hours.
    running_min = profile.hours_per_week * 60 - SHORTEST_RIDE_MIN * profile.rides
    fit = int(running_min * limits.RECOVERY_SHARE // limits.SHORTEST_RUN_MIN)
    fewest = min(profile.constraints.min_run_days_per_week or 0, free, fit)
    entries = ledger.span(week.start, 7)
    count = sum(entry.sport == "running" or entry.race for entry in entries)
    message = f"{_named(week)} has {count_text(count, 'run')}; you asked for at least {fewest}."
    yield Measure(Rule.TIME, f"fewest {week.start}", week.start, fewest - count, 0, message, is_work=False)


def _long_share(week: Week, plan: Plan, ledger: Ledger) -> Iterator[Measure]:
    runs = ledger.training(week.start, "running")
    long_runs = [
        r.minutes for r in runs if r.workout and (r.workout.kind == "long" or r.minutes > ORDINARY_RUN_MIN)
    ]
    if not long_runs or len(runs) < 2:
        return
    share = limits.long_share("running", plan.goal.type, len(runs))
    longest, total = max(long_runs), sum(run.minutes for run in runs)
    words = (
        f"would have {longest / total:.0%} of its running in one run; on "
        f"{len(runs)} runs the limit is {share:.0%}"
    )
    yield _measure(Rule.LONG_RUN, "share", week, longest, (total - longest) * share / (1 - share), words)


def _rhythm(week: Week, plan: Plan, ledger: Ledger, highest_min: float, loading: int) -> Iterator[Measure]:
    allowed = limits.loading_weeks_allowed(ledger.situation.profile)
    words = f"would make {loading} loading weeks in a row; a recovery week is due after {allowed}"
    yield _measure(Rule.RECOVERY, "loading", week, loading, allowed, words)
    if not any(entry.workout for entry in ledger.training(week.start)):
        return
    total = ledger.minutes(week.start)
    if week.phase == "taper" and plan.goal.date:
        share = _taper_share(week.start, plan.goal.type, plan.goal.date)
        limit = highest_min * (share + SHARE_TOLERANCE)
        words = f"is in your taper: {duration_text(total)} is over its {duration_text(int(limit))}"
        yield _measure(Rule.TAPER_AND_RACE, "taper", week, total, limit, words)
    elif week.recovery:
        limit = highest_min * (limits.RECOVERY_SHARE + SHARE_TOLERANCE)
        words = f"is for recovery: {duration_text(total)} is over its {duration_text(int(limit))}"
        yield _measure(Rule.RECOVERY, "recovery", week, total, limit, words)


def _taper_share(monday: date, goal_type: str, race_day: date) -> float:
    shares = limits.taper_shares(goal_type)
    weeks_left = min(max((race_day - monday).days // 7, 0), len(shares) - 1)
    return shares[-1 - weeks_left] * (1 if weeks_left else race_day.weekday() / 6)


def _usual_week_min(plan: Plan, ledger: Ledger) -> float:
    """Stands in for the peak week until the plan has had a whole loading week."""
    riding = baseline_of(ledger.situation, "cycling", plan.starts)
    usual_min = max(ledger.running.week_min, ledger.running.start_min, limits.ALWAYS_SAFE_WEEK_MIN)
    riding_min = max(riding.week_min, riding.start_min, NEW_RIDER_START_MIN)
    return usual_min + (riding_min if ledger.situation.profile.rides else 0)


def _easy_share(week: Week, ledger: Ledger) -> Iterator[Measure]:
    runs = ledger.training(week.start, "running")
    if not any(run.workout and run.easy_min < run.minutes for run in runs):
        return
    total, easy = sum(run.minutes for run in runs), sum(run.easy_min for run in runs)
    applies = len(runs) >= limits.EASY_SHARE_FROM_RUNS
    limit = easy * (1 - limits.EASY_SHARE) / limits.EASY_SHARE if applies else total
    words = f"would have {easy / total:.0%} of its running easy; it needs {limits.EASY_SHARE:.0%}"
    yield _measure(Rule.INTENSITY, "easy", week, total - easy, limit, words)


def _riding_gain(week: Week, planned: list[Entry], fitness: float) -> Iterator[Measure]:
    """Measured in load, so that an easier earlier week does not pass for added work in this one."""
    rides = [entry for entry in planned if entry.sport == "cycling" and not entry.race]
    if not rides:
        return
    added, lost = fitness_gain(0, week.start, rides), -fitness_gain(fitness, week.start, [])
    most = limits.FITNESS_GAIN_PER_WEEK
    words = f"has riding that would raise Fitness by {added - lost:.1f}; the limit is {most} a week"
    yield _measure(Rule.INTENSITY, "fitness", week, added, most + lost, words)
