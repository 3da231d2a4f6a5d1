"""For each sport: where the athlete starts, and how far the goal and their limits let it grow."""

from dataclasses import dataclass, replace
from datetime import date

from coach.planning import limits
from coach.planning.baseline import Baseline, baseline_of
from coach.planning.profile_checks import free_run_weekdays
from coach.planning.situation import Situation
from coach.planning.workouts.races import event_min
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
RUN_WALK_WEEK_MIN, RUN_WALK_LONGEST_MIN = 115, 35
# Beyond what a beginner needs, one plan adds at most half to what the athlete is used to.
SEASON_GROWTH = 1.5
SHORTEST_RIDE_MIN = 30
USUAL_SHORTEST_RUN_MIN = 20
# Recovery weeks pull the mean down, so it takes loading weeks this much over the usual to gain anything.
LEAST_PEAK_OVER_USUAL = 1.15
# The same, to lose nothing.
UPKEEP_OVER_USUAL = 1.08
FIRST_LONG_SHARE_OF_USUAL = 0.9
NEW_RUNNER_FIRST_LONG_MIN, LEAST_FIRST_LONG_RIDE_MIN = 25, 45
# Under both of these, a week and its longest run, someone is new to running whatever they call themselves.
BARELY_RUNS_WEEK_MIN, BARELY_RUNS_LONGEST_MIN = 40, 20
LEAST_EVENT_LONG_RIDE_MIN, LONGEST_HABIT_KEPT_MIN = 90, 240
ROOM_AROUND_LONG_RIDE, LEAST_LONG_RIDE_SHARE = 1.1, 0.3


@dataclass(frozen=True)
class Need:
    sport: PlannedSport
    baseline: Baseline
    start_min: float
    peak_min: float
    long_start_min: float
    long_peak_min: float
    run_walk: bool = False

    @property
    def upkeep_min(self) -> float:
        """The loading week that keeps the fitness which the athlete is known to have."""
        return 0 if self.baseline.source == "unknown" else UPKEEP_OVER_USUAL * self.baseline.week_min


def needs_of(situation: Situation, first_day: date) -> list[Need]:
    """The need of each planned sport, the goal's first."""
    profile = situation.profile
    sports = _planned_sports(profile)
    hours_min = profile.hours_per_week * 60
    if len(sports) == 1:
        return [_need(situation, sports[0], first_day, hours_min, 1)]
    share = RUNNING_SHARES[profile.running_priority]
    fewest_min = (profile.constraints.min_run_days_per_week or 1) * USUAL_SHORTEST_RUN_MIN
    run_min = min(
        max(share * hours_min, fewest_min), hours_min - SHORTEST_RIDE_MIN * (sports[0] == "cycling")
    )
    run = _need(situation, "running", first_day, run_min, share)
    ride = _need(situation, "cycling", first_day, hours_min - run_min, 1 - share)
    if sports[0] == "running":
        return [run, _following(ride, run.peak_min * (1 - share) / share)]
    return [ride, _following(run, max(fewest_min, ride.peak_min * share / (1 - share)))]


def _planned_sports(profile: Profile) -> list[PlannedSport]:
    goal = profile.goal
    can_run = bool(free_run_weekdays(profile)) and profile.constraints.max_run_days_per_week != 0
    can_ride = profile.rides and set(profile.constraints.rest_days) != set(WEEKDAYS)
    open_to: dict[PlannedSport, bool] = {"running": profile.runs and can_run, "cycling": can_ride}
    sports = [sport for sport, is_open in open_to.items() if is_open]
    if not sports or (goal.race_km and not can_run):
        raise CoachError(
            "Your limits leave no day to train for this goal. Free a day in /profile, then try again."
        )
    rides_first = goal.is_for_riding or (not goal.is_event and profile.primary_sport == "cycling")
    return sports[::-1] if rides_first else sports


def _following(need: Need, in_proportion_min: float) -> Need:
    """The second sport keeps in proportion to the first, but is not cut below what the athlete does now."""
    return replace(need, peak_min=min(need.peak_min, max(need.start_min, need.upkeep_min, in_proportion_min)))


def _need(
    situation: Situation, sport: PlannedSport, first_day: date, ceiling_min: float, share: float
) -> Need:
    profile, baseline = situation.profile, baseline_of(situation, sport, first_day)
    need = _running(profile, baseline) if sport == "running" else _riding(profile, baseline, ceiling_min)
    start_min = min(need.start_min, ceiling_min)
    peak_min = min(need.peak_min, ceiling_min)
    if profile.goal.spec.modest:
        peak_min = min(peak_min, max(MODEST_GROWTH * start_min, MODEST_WEEK_MIN * share))
    sessions = profile.constraints.max_session_min
    long_peak_min = need.long_peak_min
    if sessions.weekday and sessions.weekend:
        long_peak_min = min(long_peak_min, max(sessions.weekday, sessions.weekend))
    long_start_min = min(need.long_start_min, long_peak_min)
    return Need(sport, baseline, start_min, peak_min, long_start_min, long_peak_min, need.run_walk)


def _running(profile: Profile, baseline: Baseline) -> Need:
    needs, new = profile.goal.spec.needs_in("running"), _is_new_runner(profile, baseline)
    level = "beginner" if new else profile.experience
    fewest = max(3, profile.constraints.min_run_days_per_week or 0)
    least_min = min(limits.ALWAYS_SAFE_WEEK_MIN, fewest * USUAL_SHORTEST_RUN_MIN)
    if new:
        start_min = float(max(least_min, NEW_RUNNER_START_MIN))
    elif baseline.source in ("break", "unknown"):
        start_min = limits.ALWAYS_SAFE_WEEK_MIN
    else:
        start_min = max(least_min, baseline.start_min)
    week_min = min(needs.week_min[level], max(needs.week_min["beginner"], SEASON_GROWTH * baseline.week_min))
    long_min = needs.long_min[level]
    if new:
        week_min, long_min = needs.new_week_min or week_min, needs.new_long_min or long_min
    peak_min = max(week_min, LEAST_PEAK_OVER_USUAL * max(start_min, baseline.week_min))
    usual_long_min = min(baseline.longest_min, needs.long_min["advanced"])
    long_peak_min = min(max(long_min, usual_long_min), profile.constraints.max_long_run_min)
    first_long_min = max(limits.ALWAYS_SAFE_RUN_MIN, FIRST_LONG_SHARE_OF_USUAL * baseline.longest_min)
    long_start_min = NEW_RUNNER_FIRST_LONG_MIN if new else first_long_min
    return Need("running", baseline, start_min, peak_min, long_start_min, long_peak_min, new)


def _is_new_runner(profile: Profile, baseline: Baseline) -> bool:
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
    # Hours are a ceiling: riding grows by half, or to what the long ride needs around it.
    around_long_min = long_peak_min / needs.long_shares[-1] * ROOM_AROUND_LONG_RIDE
    peak_min = min(ceiling_min, max(SEASON_GROWTH * start_min, around_long_min))
    long_peak_min = max(
        long_peak_min,
        min(long_start_min, LONGEST_HABIT_KEPT_MIN),
        min(LEAST_LONG_RIDE_SHARE * peak_min, LONGEST_RIDE_MIN),
    )
    return Need("cycling", baseline, start_min, peak_min, long_start_min, long_peak_min)
