"""The plan rules and what makes a plan worth following, restated from a plan's plain facts.

Nothing here uses the checker or its constants. Each function yields a line for every fault it finds.
"""

import math
from datetime import timedelta
from itertools import pairwise
from statistics import median
from types import SimpleNamespace

from coach.records.calendar import weekday_of

DAY = timedelta(days=1)
RACES = ("5k", "10k", "half_marathon", "marathon")
SHARES = {"half_marathon": (100, 60, 50, 45, 40), "marathon": (100, 60, 55, 55, 50)}
TAPERS = {"marathon": (80, 60, 40), "half_marathon": (70, 50)}


class Facts:
    def __init__(self, plan, situation):
        self.plan, self.situation, self.profile, self.goal = plan, situation, situation.profile, plan.goal
        self.limits = situation.profile.constraints
        self.weeks = [self._week(week) for week in plan.weeks]
        self.all = [workout for week in self.weeks for workout in week.all]
        self.training = [workout for workout in self.all if workout.kind != "race"]
        self.lifts = [workout for workout in plan.workouts if workout.sport == "strength"]
        self.done_runs = [s for s in situation.sessions if s.sport == "running"]

    def _week(self, week):
        days = [week.start + offset * DAY for offset in range(7)]
        workouts = [self._workout(workout) for workout in week.workouts if workout.sport != "strength"]
        training = [workout for workout in workouts if workout.kind != "race"]
        return SimpleNamespace(
            start=week.start,
            phase=week.phase,
            recovery=week.recovery,
            loading=not week.recovery and week.phase != "taper",
            days=days,
            all=workouts,
            training=training,
            runs=[workout for workout in training if workout.sport == "running"],
            rides=[workout for workout in training if workout.sport == "cycling"],
            done=[session for session in self.situation.sessions if session.date in days],
            whole=week.start >= self.plan.starts and days[-1] <= (self.goal.date or days[-1]),
            away=any(trip.covers(day) for trip in self.limits.away for day in days),
            returning=any(
                (trip.last - trip.first).days >= 5 and 0 < (day - trip.last).days <= 18
                for trip in self.limits.away
                for day in days
            ),
            races=len(training) < len(workouts),
        )

    @staticmethod
    def _workout(workout):
        by_effort = {}
        for step in workout.flat_steps:
            by_effort[step.effort] = by_effort.get(step.effort, 0) + step.duration_s / 60
        fields = {
            name: getattr(workout, name)
            for name in ("date", "sport", "kind", "hard", "load", "easy_min", "distance_km", "regular")
        }
        return SimpleNamespace(**fields, duration_min=workout.duration_min, by_effort=by_effort)

    @property
    def begins_by_walking(self):
        return any("walk" in workout.by_effort for workout in self.training)

    def may_run(self, day):
        return self.is_free(day) and weekday_of(day) not in self.limits.unavailable_run_days

    def is_free(self, day):
        return weekday_of(day) not in self.limits.rest_days and not any(
            t.covers(day) for t in self.limits.away
        )

    def is_club_day(self, workout):
        return any(
            (r.sport, r.day) == (workout.sport, weekday_of(workout.date)) for r in self.profile.regulars
        )

    def hard_commitment(self, day):
        return any(c.hard and weekday_of(day) in c.days for c in self.profile.other_sports)


def minutes(sessions):
    return sum(session.duration_min for session in sessions)


def days_and_ceilings(facts):
    for w in facts.training:
        is_open = facts.may_run(w.date) if w.sport == "running" else facts.is_free(w.date)
        if not is_open or w.date < facts.plan.starts:
            yield f"closed day {w.date}"
        if sum(other.date == w.date for other in facts.all) > 1 + facts.limits.doubles:
            yield f"two on {w.date}"
        if not w.regular and w.duration_min > (facts.limits.max_session_min.on(w.date) or math.inf):
            yield f"session too long {w.date}"
    for week in facts.weeks:
        if week.training and minutes(week.training + week.done) > facts.profile.hours_per_week * 60 + 1e-6:
            yield f"hours {week.start}"
        done = sum(session.sport == "running" for session in week.done)
        if week.runs and len(week.runs) + done > (facts.limits.max_run_days_per_week or 7):
            yield f"too many runs {week.start}"
        if len(week.rides) > (facts.limits.max_ride_days_per_week or 7):
            yield f"too many rides {week.start}"
        fewest = min(facts.limits.min_run_days_per_week or 0, sum(map(facts.may_run, week.days)))
        if facts.profile.primary_sport == "cycling":
            fewest = min(fewest, sum(facts.is_free(day) for day in week.days) - 1)
        count = sum(w.sport == "running" or w.kind == "race" for w in week.all) + done
        group_rides = [each for each in facts.profile.regulars if each.sport == "cycling"]
        fewest -= len(group_rides)
        has_time = (
            facts.profile.hours_per_week * 60 >= 20 * fewest + 30 + minutes(group_rides) and not week.done
        )
        if facts.profile.runs and week.whole and week.phase != "taper" and has_time and count < fewest:
            yield f"too few runs {week.start}"


def hard_days(facts):
    ours = [w.date for w in facts.training if w.hard]
    given = [w.date for w in facts.all if w.kind == "race"] + [
        s.date for s in facts.situation.sessions if s.hard
    ]

    def count(days):
        return sum(ours.count(d) + max(given.count(d), facts.hard_commitment(d)) for d in days)

    for day in ours:
        if count([day - DAY, day, day + DAY]) > 1:
            yield f"hard days touch {day}"
        if (
            count(day + (offset - day.weekday()) * DAY for offset in range(7))
            > facts.limits.max_hard_sessions
        ):
            yield f"too many hard days in the week of {day}"


def long_sessions(facts):
    shares = SHARES.get(facts.goal.type, (100, 60, 45, 38, 30))
    own, marathon = facts.limits.max_long_run_min, facts.goal.type == "marathon"
    on_four_rides = 55 if facts.goal.type == "cycling_event" else 45
    for week in facts.weeks:
        longest = max((run.duration_min for run in week.runs), default=0)
        furthest = max((run.distance_km or 0 for run in week.runs), default=0)
        if longest > (own or (210 if marathon else 150)) or (marathon and not own and furthest > 35):
            yield f"long run over its ceiling {week.start}"
        longest = max(
            (r.duration_min for r in week.runs if not facts.is_club_day(r) or r.duration_min > 60), default=0
        )
        if week.runs and 100 * longest > shares[min(len(week.runs), 5) - 1] * minutes(week.runs) + 1e-6:
            yield f"long run over its share {week.start}"
        longest = max((ride.duration_min for ride in week.rides if not facts.is_club_day(ride)), default=0)
        if (
            len(week.rides) > 1
            and 100 * longest > (on_four_rides if len(week.rides) > 3 else 60) * minutes(week.rides) + 1e-6
        ):
            yield f"long ride over its share {week.start}"


def growth(facts):
    runs = facts.done_runs + [w for w in facts.training if w.sport == "running"]
    profile, paces = facts.profile, facts.situation.zones.paces
    known = len(facts.done_runs) > 2 and (facts.plan.starts - facts.done_runs[0].date).days >= 14
    guessed_pace = {"beginner": 7, "intermediate": 6.2, "advanced": 5.5}[profile.experience]
    pace = paces.easy.middle / 60 if paces else guessed_pace
    said_week = 0 if known else (profile.current_weekly_run_km or 0) * pace
    said_longest = (
        0
        if known
        else profile.current_longest_run_min
        or said_week / min(3, profile.constraints.max_run_days_per_week or 3)
    )
    for week in facts.weeks:
        earlier = [
            minutes(r for r in runs if 0 < (week.start - r.date).days - 7 * back <= 7) for back in range(12)
        ]
        established = median(sorted(earlier)[6:])
        highest = max(*earlier[:6], said_week if (week.start - facts.plan.starts).days <= 35 else 0)
        total = minutes(run for run in runs if run.date in week.days)
        most = max(90, highest + 30, highest * 1.15, min(highest * 1.25, established))
        if (week.start - facts.plan.starts).days < 7:
            # The restart after a long dip.
            most = max(most, median(sorted(each for each in earlier if each)[-6:] or [0]) / 3)
        if week.runs and total > most + 1e-6:
            yield f"week grows from {highest:.0f} to {total:.0f} {week.start}"
        for run in week.runs:
            before = [r.duration_min for r in runs if 0 < (run.date - r.date).days <= 30]
            longest = max([*before, said_longest if (run.date - facts.plan.starts).days < 30 else 0])
            used_to = [r.duration_min for r in runs if 0 < (run.date - r.date).days <= 84]
            regained = min(longest + 20, max([said_longest, *used_to]))
            step = 10 if "walk" in run.by_effort else 15
            if run.duration_min > max(30, longest + step, longest * 1.1, regained) + 1e-6:
                yield f"run grows from {longest:.0f} to {run.duration_min:.0f} {run.date}"


def rhythm(facts):
    streak, highest = 0, 0
    run_walk = any("walk" in workout.by_effort for workout in facts.training)
    for week, following in pairwise([*facts.weeks, None]):
        streak = streak + 1 if week.loading else 0
        if streak > (4 if run_walk else 2 if facts.profile.age >= 45 else 3):
            yield f"no recovery by {week.start}"
        if week.recovery and following and following.phase == "taper":
            yield f"recovery right before the taper {week.start}"
        if week.recovery and highest and minutes(week.training) > 0.85 * highest:
            yield f"heavy recovery week {week.start}"
        if week.loading and week.whole and not week.away:
            highest = max(highest, minutes(week.training + week.done))


def taper(facts):
    if not facts.goal.date or facts.goal.type == "general_fitness":
        return
    if (facts.all[-1].kind, facts.all[-1].date) != ("race", facts.goal.date):
        yield "the race does not end the plan"
    shares = list(TAPERS.get(facts.goal.type, (80, 45)))
    shares[-1] *= facts.goal.date.weekday() / 6
    peak = max(
        (minutes(w.training + w.done) for w in facts.weeks if w.loading and w.whole and not w.away), default=0
    )
    if facts.goal.type in ("5k", "10k") and facts.begins_by_walking and facts.goal.date.weekday() >= 3:
        shares = shares[-1:]
    for week, share in zip(reversed(facts.weeks), reversed(shares), strict=False):
        if week.phase != "taper" or (peak and 100 * minutes(week.training) > share * peak + 1e-6):
            yield f"taper {week.start}"


def intensity(facts):
    for week in facts.weeks:
        total = minutes(week.runs)
        if len(week.runs) >= 3 and sum(run.easy_min for run in week.runs) < 0.75 * total:
            yield f"too little easy running {week.start}"
        caps = {"threshold": max(20, 0.1 * total), "interval": 0.08 * total, "repetition": 0.05 * total}
        for run in week.runs:
            if any(run.by_effort.get(effort, 0) > cap + 1e-6 for effort, cap in caps.items()):
                yield f"too much work in one run {run.date}"
    first_week = [w for w in facts.training if (w.date - facts.plan.starts).days < 7]
    if facts.plan.cold_start and any(w.hard and not w.regular for w in first_week):
        yield "the first week of a cold start is not easy"


def daily_metrics(facts):
    """Fitness, form and load ratio for each day of someone who does every workout as written."""
    sessions = [*facts.situation.sessions, *facts.all]
    first = min(session.date for session in sessions)
    loads = [0.0] * ((facts.all[-1].date - first).days + 1)
    for session in sessions:
        loads[(session.date - first).days] += session.load
    fitness = fatigue = sum(loads[:14]) / 14
    days = {}
    for index, load in enumerate(loads):
        form = fitness - fatigue
        fitness += (1 - math.exp(-1 / 42)) * (load - fitness)
        fatigue += (1 - math.exp(-1 / 7)) * (load - fatigue)
        month = sum(loads[index - 27 : index + 1]) / 28 if index >= 27 else 0
        ratio = sum(loads[index - 6 : index + 1]) / 7 / month if month >= 10 else None
        days[first + index * DAY] = SimpleNamespace(fitness=fitness, form=form, ratio=ratio)
    return days


def riding_gain(facts):
    days = daily_metrics(facts) if facts.all else {}
    for week in facts.weeks:
        before, after = days.get(week.start - DAY), days.get(week.days[-1])
        if week.rides and not week.runs and not week.races and not week.done and before and after:
            gain = after.fitness - before.fitness
            if gain > 6:
                yield f"fitness rises by {gain:.1f} {week.start}"


def quality(facts):
    """Weeks crowded by races, trips, regulars or a used-up allowance of hard days are left out."""
    crowded = any(c.hard for c in facts.profile.other_sports) or facts.profile.hours_per_week < 2
    crowded = crowded or bool(facts.profile.regulars)
    wanted = {"5k": ("interval", "repetition"), "10k": ("threshold",), "half_marathon": ("threshold",)}
    for earlier, week, later in zip(facts.weeks, facts.weeks[1:], [*facts.weeks[2:], None], strict=False):
        walking = any("walk" in run.by_effort for run in week.runs)
        if crowded or walking or week.phase not in ("build", "peak") or not week.whole:
            continue
        tight = facts.limits.max_hard_sessions == 1 and later and later.races
        if week.away or week.returning or week.races or earlier.races or tight:
            continue
        if not week.recovery and not any(w.hard for w in week.training):
            yield f"no quality {week.start}"
        efforts = {effort for run in week.runs for effort in run.by_effort}
        is_new = facts.profile.experience == "beginner" or facts.begins_by_walking
        specific = {*wanted.get(facts.goal.type, ()), "goal_pace", "test", *["tempo", "interval"] * is_new}
        if facts.goal.type in wanted and not efforts & specific and not (is_new and week.recovery):
            yield f"nothing specific {week.start}"
        if facts.goal.type in ("half_marathon", "marathon") and not any(
            run.kind == "long" for run in week.runs
        ):
            yield f"no long run {week.start}"


def modesty(facts):
    whole = [week for week in facts.weeks if week.whole and week.loading and not (week.away or week.races)]
    is_asked_for = facts.limits.peak_weekly_run_km or facts.profile.regulars
    is_modest = facts.goal.type in ("5k", "10k", "general_fitness") and not is_asked_for
    if is_modest and whole and not facts.situation.sessions:
        start, most = minutes(whole[0].runs), max(minutes(week.runs) for week in whole)
        if most > max(2 * start, 180):
            yield f"running goes from {start:.0f} to {most:.0f}"


def strength(facts):
    key_days = {w.date for w in facts.all if (w.hard or w.kind in ("long", "race")) and w.sport != "swimming"}
    days, goal = [lift.date for lift in facts.lifts], facts.goal
    for lift in facts.lifts:
        if not facts.is_free(lift.date) or lift.date < facts.plan.starts:
            yield f"lifting on a closed day {lift.date}"
        if lift.date + DAY in key_days or facts.hard_commitment(lift.date + DAY) or lift.date + DAY in days:
            yield f"lifting on the eve of a key session or of more lifting {lift.date}"
        if goal.type != "general_fitness" and goal.date and (goal.date - lift.date).days <= 7:
            yield f"lifting in the last week {lift.date}"
        if lift.duration_min > (facts.limits.max_session_min.on(lift.date) or math.inf):
            yield f"lifting for too long {lift.date}"
    weeks, fewer = [[lift for lift in facts.lifts if lift.date in week.days] for week in facts.weeks], []
    for week, lifts in zip(facts.weeks, weeks, strict=True):
        wanted = min(facts.profile.strength_per_week, 1 if week.phase in ("peak", "taper") else 2)
        if len(lifts) > wanted:
            yield f"too much lifting {week.start}"
        fewer += [len(lifts) < wanted] if week.whole and week.phase != "taper" else []
    if sum(fewer) > len(fewer) / 3 and not any("strength" in warning for warning in facts.plan.warnings):
        yield "fewer strength sessions than asked for, with no warning"
    for lifts in [each for each in weeks if each][:3]:
        doses = {
            (part.times, part.steps[0].exercise.reps) for part in lifts[0].steps if hasattr(part, "times")
        }
        if not doses <= {(2, 10), (2, None)}:
            yield f"no gentle start to lifting {lifts[0].date}"


CHECKS = (
    strength,
    days_and_ceilings,
    hard_days,
    long_sessions,
    growth,
    rhythm,
    taper,
    intensity,
    riding_gain,
    quality,
    modesty,
)


def faults(facts):
    return [fault for check in CHECKS for fault in check(facts)]
