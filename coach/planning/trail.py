"""Back-to-back weekends for a trail race, and what to say when a plan falls short of one."""

from collections.abc import Iterator
from math import ceil

from coach.planning.lengths import ROUND_MIN
from coach.planning.periods import Period, weeks_to_goal
from coach.planning.situation import Situation
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.units import count_text, duration_text, height_text

LAST_WEEKS, FEWEST_BACK_TO_BACKS, FEWEST_RUNS = 10, 2, 3
# The loading weeks that hold one, counted back from the taper, the most wanted first.
BACK_TO_BACK_WEEKS = (1, 3, 5, 4)
# The second run's share of the long one.
LEAST_SHARE, USUAL_SHARE, MOST_SHARE = 0.4, 0.55, 2 / 3
SHORTEST_SECOND_MIN, OTHER_RUN_MIN = 50, 45
# A longest run under this share of the need is no preparation for the race.
FAR_SHORT_SHARE = 0.7


def has_back_to_back(profile: Profile, period: Period) -> bool:
    weeks = weeks_to_goal(profile.goal, period)
    is_its_turn = period.loading_left in BACK_TO_BACK_WEEKS[: _back_to_backs(profile)]
    return is_its_turn and period.loading and period.specific and (weeks or 0) < LAST_WEEKS


def second_run_min(long_min: float, week_min: float, runs: int, most_min: float) -> int:
    """What the day beside the long run takes, or 0 if the week has no room for a run worth the name."""
    least_min = ROUND_MIN * ceil(LEAST_SHARE * long_min / ROUND_MIN)
    spare_min = week_min - long_min - (runs - 2) * OTHER_RUN_MIN
    minutes = ROUND_MIN * int(
        min(max(min(USUAL_SHARE * long_min, spare_min), least_min), most_min) / ROUND_MIN
    )
    return minutes if runs >= FEWEST_RUNS and is_back_to_back(minutes, long_min) else 0


def is_back_to_back(second_min: float, long_min: float) -> bool:
    return max(LEAST_SHARE * long_min, SHORTEST_SECOND_MIN) <= second_min <= MOST_SHARE * long_min


def _back_to_backs(profile: Profile) -> int:
    is_held = profile.experience == "beginner" or profile.allowance.hold_volume
    return 0 if is_held else profile.goal.spec.needs_in("running").back_to_backs


def trail_warnings(plan: Plan, situation: Situation) -> Iterator[str]:
    goal, profile = plan.goal, situation.profile
    if not goal.is_trail:
        return
    if goal.ascent_m is None:
        yield (
            "I do not know how much your race climbs, so I assume "
            f"{height_text(goal.climb_m, profile.units)}. Give it as in /goal climb 1500 m."
        )
    if situation.avoid_hills:
        yield "This plan has no hills because of your recent injury. Ask for a new one once that has settled."
    if not goal.date or all(week.phase == "taper" for week in plan.weeks[1:]):
        return
    done = situation.between(plan.began or plan.starts, plan.starts)
    runs = [each for each in plan.workouts if each.sport == "running" and each.kind != "race"]
    done_min = [each.duration_min for each in done if each.sport == "running"]
    longest_min = max([0, *done_min, *(each.duration_min for each in runs)])
    needed_min = goal.spec.needs_in("running").long_min["beginner"]
    if longest_min < needed_min:
        advice = "Start gently, and hike every climb from the first."
        if longest_min < FAR_SHORT_SHARE * needed_min:
            advice = "That is too far short to race safely: choose a shorter race or a later one."
        yield (
            f"Your longest run reaches {duration_text(longest_min)}; a {goal.spec.name} calls for "
            f"{duration_text(needed_min)} or more. {advice}"
        )
    count = sum(each.kind == "back_to_back" for each in runs)
    if _back_to_backs(profile) and count < FEWEST_BACK_TO_BACKS and plan.began == plan.starts:
        yield (
            f"This plan has room for {count_text(count, 'back-to-back weekend')}; {FEWEST_BACK_TO_BACKS} or "
            f"more are usual. Each takes two free days in a row, in a week of {FEWEST_RUNS} runs or more."
        )
