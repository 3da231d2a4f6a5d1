"""For each sport: where the athlete starts, and how far the goal and their limits let it grow."""

from dataclasses import dataclass, replace
from datetime import date
from math import ceil, inf

from coach.planning import limits
from coach.planning.baseline import Baseline, baseline_of, easy_min_per_km
from coach.planning.lengths import ROUND_MIN, rounded
from coach.planning.profile_checks import free_run_weekdays
from coach.planning.regulars import minutes_of
from coach.planning.situation import Situation
from coach.planning.triathlon_hours import SHARES, shared_hours
from coach.planning.workouts.races import event_min
from coach.planning.workouts.swims import minutes_to_swim
from coach.planning.workouts.trails import week_slowing
from coach.records.base import CoachError
from coach.records.calendar import WEEKDAYS
from coach.records.profile import Profile
from coach.records.workout import PlannedSport

EVENT_LONG_RIDE_SHARE = 0.75
LONGEST_RIDE_MIN = 360
RUNNING_SHARES = {"primary": 0.7, "equal": 0.5, "secondary": 0.3}
# A modest goal may double its volume or reach three hours; this stays just inside.
MODEST_GROWTH, MODEST_WEEK_MIN = 1.9, 180
NEW_RUNNER_START_MIN = 75
NEW_RIDER_START_MIN = 120
NEW_SWIMMER_START_MIN, LONGEST_SWIM_MIN, LONG_SWIM_STEPS_MIN = 50, 120, range(3, 11)
# Someone who is fit from another sport may begin with this much.
FIT_RIDER_START_MIN, FIT_SWIMMER_START_MIN = 180, 70
RUN_WALK_WEEK_MIN, RUN_WALK_LONGEST_MIN = 115, 35
# Beyond what a beginner needs, one plan adds at most half to what the athlete is used to.
SEASON_GROWTH = 1.5
SHORTEST_RIDE_MIN, WEEKDAY_RIDE_MIN = 30, 120
USUAL_SHORTEST_RUN_MIN = 20
# Recovery weeks pull the mean down, so it takes loading weeks this much over the usual to gain anything.
LEAST_PEAK_OVER_USUAL, LEAST_PEAK_OVER_ESTABLISHED = 1.15, 1.1
# And this much over the usual to lose nothing.
UPKEEP_OVER_USUAL = 1.08
FIRST_LONG_SHARE_OF_USUAL = 0.9
NEW_RUNNER_FIRST_LONG_MIN, LEAST_FIRST_LONG_RIDE_MIN = 25, 45
# Under both of these, a week and its longest run, someone is new to running whatever they call themselves.
BARELY_RUNS_WEEK_MIN, BARELY_RUNS_LONGEST_MIN = 40, 20
LEAST_EVENT_LONG_RIDE_MIN = 90
# A long session that the athlete is used to stays, up to this length, whether or not the goal needs it.
LONGEST_HABIT_KEPT_MIN = {"running": 120, "cycling": 240}
ROOM_AROUND_LONG_RIDE, LEAST_LONG_RIDE_SHARE = 1.1, 0.3
# The most that a week grows by, and the same for a beginner or after an injury.
GROWTH, CAREFUL_GROWTH = 0.10, 0.08
# The steps by which a long session may grow, the gentlest first. A modest goal never needs the largest.
LEAST_LONG_RUN_STEP_MIN, GENTLE_LONG_RUN_STEPS_MIN = 4, range(2, 11)
ROOM_AROUND_TRAIL_RUN = 1.05
LONG_RIDE_STEPS_MIN = range(10, limits.LONG_RIDE_STEP_MIN + 1)
USUAL_SESSIONS_NEAR_PEAK = 3
# Of a sport's week: a triathlete's long session passes what the race needs only to stay this big.
LONG_SHARE_OF_TRIATHLON = 0.45
# A whole week's mean pace, since some of it is faster than easy.
WEEK_PACE_OVER_EASY = 0.97


@dataclass(frozen=True)
class Need:
    """The wanted figures are the peaks before the athlete's limits cut them."""

    sport: PlannedSport
    baseline: Baseline
    start_min: float
    peak_min: float
    long_start_min: float
    long_peak_min: float
    wanted_week_min: float
    wanted_long_min: float
    long_steps_min: range
    sessions_near_peak: float = USUAL_SESSIONS_NEAR_PEAK
    medium_long_min: float = 0
    growth: float = GROWTH
    run_walk: bool = False
    first_stage: int = 0
    is_asked_for: bool = False

    @property
    def least_peak_min(self) -> float:
        """The loading week that it takes to gain on what the athlete is used to, or that they asked for."""
        return self.peak_min if self.is_asked_for else _gaining_min(self.baseline)

    @property
    def upkeep_min(self) -> float:
        """The loading week that keeps the fitness which the athlete is known to have."""
        return 0 if self.baseline.source == "unknown" else UPKEEP_OVER_USUAL * self.baseline.week_min


def _gaining_min(baseline: Baseline) -> float:
    return max(
        LEAST_PEAK_OVER_USUAL * baseline.week_min, LEAST_PEAK_OVER_ESTABLISHED * baseline.established_min
    )


def needs_of(situation: Situation, first_day: date) -> list[Need]:
    """The need of each planned sport, the goal's first."""
    profile = situation.profile
    if profile.goal.is_triathlon:
        return _triathlon(situation, first_day)
    sports = _planned_sports(profile)
    hours_min = profile.hours_per_week * 60
    if len(sports) == 1:
        return [_need(situation, sports[0], first_day, hours_min, 1)]
    share = RUNNING_SHARES[profile.running_priority]
    fewest_min = (profile.constraints.min_run_days_per_week or 1) * USUAL_SHORTEST_RUN_MIN
    run_min = min(
        max(share * hours_min, fewest_min), hours_min - SHORTEST_RIDE_MIN * (sports[0] == "cycling")
    )
    run_min = _running_part_min(situation, run_min)
    run = _need(situation, "running", first_day, run_min, share)
    ride = _need(situation, "cycling", first_day, hours_min - run_min, 1 - share)
    if sports[0] == "running":
        return [run, _following(situation, ride, run.peak_min * (1 - share) / share)]
    return [ride, _following(situation, run, max(fewest_min, ride.peak_min * share / (1 - share)))]


def _triathlon(situation: Situation, first_day: date) -> list[Need]:
    """The hours are shared out first, and each sport then grows from its own start to its part of them."""
    profile, spec = situation.profile, situation.profile.goal.spec
    sports: tuple[PlannedSport, ...] = ("cycling", "running", "swimming")
    alone = {sport: _need(situation, sport, first_day, inf, 1) for sport in sports}
    table_min = {sport: spec.needs[sport].long_min.get(profile.experience, 0) for sport in sports}
    table_min["swimming"] = alone["swimming"].long_peak_min
    parts = shared_hours(
        profile,
        long_min={sport: min(table_min[sport], need.long_peak_min) for sport, need in alone.items()},
        asked_min={sport: asked for sport in sports if (asked := asked_peak_min(situation, sport))},
        usual_min=sum(need.least_peak_min for need in alone.values()),
    )
    starts = {sport: min(need.start_min, parts[sport]) for sport, need in alone.items()}
    if not profile.allowance.hold_volume:
        starts["cycling"] = max(starts["cycling"], min(1.2 * starts["running"], FIT_RIDER_START_MIN))
        in_step_min = rounded(SHARES["swimming"][0] * 1.2 * sum(starts.values()))
        starts["swimming"] = max(starts["swimming"], min(in_step_min, FIT_SWIMMER_START_MIN))

    def fitted(need: Need) -> Need:
        part_min, start_min = parts[need.sport], min(starts[need.sport], parts[need.sport])
        if profile.allowance.hold_volume:
            return replace(need, start_min=start_min, peak_min=start_min)
        wanted_min = table_min[need.sport]
        long_min = min(need.long_peak_min, max(wanted_min, rounded(LONG_SHARE_OF_TRIATHLON * part_min)))
        return replace(
            need,
            start_min=start_min,
            peak_min=part_min,
            long_start_min=min(need.long_start_min, long_min),
            long_peak_min=long_min,
            wanted_week_min=0,
            wanted_long_min=wanted_min,
            sessions_near_peak=2,
        )

    return [fitted(need) for need in alone.values()]


def _running_part_min(situation: Situation, usual_min: float) -> float:
    """Running's part of the hours. What the athlete asked for in a sport comes before the usual shares."""
    profile = situation.profile
    hours_min, ride_min = profile.hours_per_week * 60, float(minutes_of(profile.regulars_in("cycling")))
    if ride_min and profile.constraints.most("cycling") == len(profile.regulars_in("cycling")):
        usual_min = hours_min
    ride_min = max(ride_min, asked_peak_min(situation, "cycling") or 0)
    run_min = asked_peak_min(situation, "running")
    if not (run_min or ride_min):
        return usual_min
    left_min = max(hours_min - max(ride_min, SHORTEST_RIDE_MIN), min(usual_min, hours_min / 3))
    return min(run_min or usual_min, left_min)


def asked_peak_min(situation: Situation, sport: PlannedSport) -> float | None:
    """The biggest week that the athlete asked for."""
    constraints = situation.profile.constraints
    if sport == "cycling":
        return constraints.peak_weekly_ride_hours and 60 * constraints.peak_weekly_ride_hours
    km = constraints.peak_weekly_run_km if sport == "running" else None
    return km and km * easy_min_per_km(situation) * WEEK_PACE_OVER_EASY * week_slowing(situation)


def _planned_sports(profile: Profile) -> list[PlannedSport]:
    goal = profile.goal
    can_run = bool(free_run_weekdays(profile)) and profile.constraints.max_run_days_per_week != 0
    can_ride = profile.rides and set(profile.constraints.rest_days) != set(WEEKDAYS)
    can_ride = can_ride and profile.constraints.max_ride_days_per_week != 0
    open_to: dict[PlannedSport, bool] = {"running": profile.runs and can_run, "cycling": can_ride}
    sports = [sport for sport, is_open in open_to.items() if is_open]
    if not sports or (goal.race_km and not can_run):
        raise CoachError(
            "Your limits leave no day to train for this goal. Free a day in /profile, then try again."
        )
    rides_first = goal.is_for_riding or (not goal.is_event and profile.primary_sport == "cycling")
    return sports[::-1] if rides_first else sports


def _following(situation: Situation, need: Need, in_proportion_min: float) -> Need:
    """The second sport keeps in proportion to the first, but is not cut below what the athlete does now."""
    if asked_peak_min(situation, need.sport):
        return need
    return replace(need, peak_min=min(need.peak_min, max(need.start_min, need.upkeep_min, in_proportion_min)))


def _need(
    situation: Situation, sport: PlannedSport, first_day: date, ceiling_min: float, share: float
) -> Need:
    profile, baseline = situation.profile, baseline_of(situation, sport, first_day)
    if sport == "cycling":
        need = _riding(profile, baseline, ceiling_min)
    else:
        need = (_running if sport == "running" else _swimming)(situation, baseline)
    start_min, peak_min = min(need.start_min, ceiling_min), min(need.peak_min, ceiling_min)
    if asked_min := asked_peak_min(situation, sport):
        start_min, peak_min = min(start_min, asked_min), min(asked_min, ceiling_min)
    elif profile.goal.spec.modest:
        peak_min = min(
            peak_min, max(MODEST_GROWTH * start_min, MODEST_WEEK_MIN * share, _gaining_min(baseline))
        )
    sessions = profile.constraints.max_session_min
    long_peak_min = min(need.long_peak_min, max(sessions.weekday or inf, sessions.weekend or inf))
    is_careful = situation.was_injured or need.run_walk or profile.experience == "beginner"
    need = replace(
        need,
        start_min=start_min,
        peak_min=peak_min,
        long_start_min=min(need.long_start_min, long_peak_min),
        long_peak_min=long_peak_min,
        is_asked_for=bool(asked_min),
        growth=CAREFUL_GROWTH if is_careful else GROWTH,
    )
    return _held(need) if profile.allowance.hold_volume else need


def _held(need: Need) -> Need:
    """Neither the week nor its long session goes past what the athlete does now."""
    baseline = need.baseline
    week_min = min(need.start_min, max(baseline.week_min, NEW_RUNNER_START_MIN))
    long_min = min(need.long_start_min, baseline.longest_min or inf)
    return replace(
        need,
        start_min=week_min,
        peak_min=week_min,
        wanted_week_min=0,
        long_start_min=long_min,
        long_peak_min=long_min,
        wanted_long_min=0,
    )


def _running(situation: Situation, baseline: Baseline) -> Need:
    profile, pace = situation.profile, easy_min_per_km(situation)
    needs, new = profile.goal.spec.needs_in("running"), _is_new_runner(profile, baseline)
    level = "beginner" if new else profile.experience
    start_min = _first_running_week_min(profile, baseline, new=new)
    goal_min = max(needs.week_min[level], needs.week_km.get(level, 0) * pace)
    week_min = min(goal_min, max(needs.week_min["beginner"], SEASON_GROWTH * baseline.usual_min))
    long_min = min(needs.long_min[level], needs.long_aim_km.get(level, inf) * pace)
    if new:
        week_min, long_min = needs.new_week_min or week_min, needs.new_long_min or long_min
    if profile.goal.is_trail:
        week_min = max(week_min, ROOM_AROUND_TRAIL_RUN * long_min / needs.long_shares[-1])
    steps_min = range(LEAST_LONG_RUN_STEP_MIN, needs.long_step_min + 1)
    peak_min = max(week_min, LEAST_PEAK_OVER_USUAL * start_min, _gaining_min(baseline))
    habit_min = min(
        max(baseline.longest_min, baseline.established_longest_min), LONGEST_HABIT_KEPT_MIN["running"]
    )
    first_long_min = max(limits.ALWAYS_SAFE_RUN_MIN, FIRST_LONG_SHARE_OF_USUAL * baseline.longest_min)
    may_hurry = not (profile.goal.spec.modest or situation.was_injured)
    return Need(
        "running",
        baseline,
        start_min,
        peak_min,
        long_start_min=NEW_RUNNER_FIRST_LONG_MIN if new else first_long_min,
        long_peak_min=min(rounded(max(long_min, habit_min)), limits.long_run_ceiling_min(profile, pace)),
        wanted_week_min=week_min,
        wanted_long_min=long_min,
        long_steps_min=steps_min if may_hurry else GENTLE_LONG_RUN_STEPS_MIN,
        sessions_near_peak=needs.long_sessions.get(level, USUAL_SESSIONS_NEAR_PEAK),
        medium_long_min=needs.medium_long_min.get(level, 0),
        run_walk=new,
    )


def _first_running_week_min(profile: Profile, baseline: Baseline, *, new: bool) -> float:
    fewest = max(3, profile.constraints.min_run_days_per_week or 0)
    least_min = min(limits.ALWAYS_SAFE_WEEK_MIN, fewest * USUAL_SHORTEST_RUN_MIN)
    if new:
        return max(least_min, NEW_RUNNER_START_MIN)
    if baseline.source in ("break", "unknown"):
        least_min = limits.ALWAYS_SAFE_WEEK_MIN
    # Weeks are written in round numbers, and rounding down could take a restart under its share.
    return max(least_min, ROUND_MIN * ceil(baseline.restart_min / ROUND_MIN), rounded(baseline.start_min))


def _is_new_runner(profile: Profile, baseline: Baseline) -> bool:
    if baseline.restart_min >= NEW_RUNNER_START_MIN:
        return False
    if baseline.source == "break":
        return profile.experience == "beginner"
    if baseline.source == "unknown":
        has_raced = profile.recent_race is not None or profile.vdot is not None
        return not has_raced and (profile.experience == "beginner" or profile.primary_sport != "running")
    # The first weeks of run-walk are history too, but no proof that the athlete can run without walking.
    still_walks = baseline.week_min < NEW_RUNNER_START_MIN or (
        baseline.week_min < RUN_WALK_WEEK_MIN and baseline.longest_min <= RUN_WALK_LONGEST_MIN
    )
    if profile.current_weekly_run_km == 0 and still_walks:
        return True
    barely_runs = baseline.week_min < BARELY_RUNS_WEEK_MIN and baseline.longest_min < BARELY_RUNS_LONGEST_MIN
    return baseline.week_min == 0 or barely_runs


def _swimming(situation: Situation, baseline: Baseline) -> Need:
    metres = 1000 * situation.profile.goal.spec.needs["swimming"].long_km
    start_min = max(rounded(baseline.start_min), NEW_SWIMMER_START_MIN)
    first_long_min = max(NEW_SWIMMER_START_MIN / 2, FIRST_LONG_SHARE_OF_USUAL * baseline.longest_min)
    long_min = min(LONGEST_SWIM_MIN, max(minutes_to_swim(situation, metres), rounded(first_long_min)))
    return Need(
        "swimming", baseline, start_min, start_min, first_long_min, long_min, 0, long_min, LONG_SWIM_STEPS_MIN
    )


def _riding(profile: Profile, baseline: Baseline, ceiling_min: float) -> Need:
    start_min = max(
        baseline.start_min, limits.ALWAYS_SAFE_WEEK_MIN if baseline.week_min else NEW_RIDER_START_MIN
    )
    needs = profile.goal.spec.needs_in("cycling")
    long_peak_min = needs.long_min[profile.experience]
    long_start_min = max(LEAST_FIRST_LONG_RIDE_MIN, FIRST_LONG_SHARE_OF_USUAL * baseline.longest_min)
    if profile.goal.type == "cycling_event":
        long_peak_min = min(
            LONGEST_RIDE_MIN, max(LEAST_EVENT_LONG_RIDE_MIN, EVENT_LONG_RIDE_SHARE * event_min(profile))
        )
    wanted_long_min = long_peak_min if profile.goal.type == "cycling_event" else 0
    # Hours are a ceiling: riding grows by half, or to what the long ride needs around it.
    around_long_min = long_peak_min / needs.long_shares[-1] * ROOM_AROUND_LONG_RIDE
    peak_min = min(ceiling_min, max(SEASON_GROWTH * start_min, around_long_min, _gaining_min(baseline)))
    # On few days, the long ride takes what the others have no room for.
    days = min(
        len(WEEKDAYS) - len(set(profile.constraints.rest_days)), profile.constraints.most("cycling") or 7
    )
    left_over_min = min(peak_min, _gaining_min(baseline)) - (days - 1) * WEEKDAY_RIDE_MIN
    long_peak_min = max(
        long_peak_min,
        min(max(long_start_min, left_over_min), LONGEST_HABIT_KEPT_MIN["cycling"]),
        min(LEAST_LONG_RIDE_SHARE * peak_min, LONGEST_RIDE_MIN),
    )
    return Need(
        "cycling",
        baseline,
        start_min,
        peak_min,
        long_start_min,
        rounded(long_peak_min),
        wanted_week_min=baseline.week_min,
        wanted_long_min=wanted_long_min,
        long_steps_min=LONG_RIDE_STEPS_MIN,
    )
