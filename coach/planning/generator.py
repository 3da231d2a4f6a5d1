"""The master plan: from the athlete's situation to every workout up to the goal."""

from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256

from coach.planning.baseline import easy_min_per_km, is_cold_start, load_has_jumped
from coach.planning.cautions import least_form_on, plan_warnings
from coach.planning.needs import Need, needs_of
from coach.planning.periods import Period, PlanSetup, last_day_of, outline
from coach.planning.profile_checks import planning_errors
from coach.planning.returns import returns_of
from coach.planning.situation import Situation
from coach.planning.training_days import TrainingCalendar
from coach.planning.week_planner import WeekPlanner
from coach.planning.workouts.edits import with_goal_paces
from coach.planning.workouts.races import race_workouts, tune_up_offer
from coach.records.base import CoachError
from coach.records.calendar import date_text, monday_of
from coach.records.plan import Plan, Week
from coach.records.profile import Goal
from coach.records.wording import sentence
from coach.training.predictions import at_volume

PLAN_ID_LENGTH = 5
# What is kept of the earlier taper weeks and of race week, tried in turn.
TAPER_DEPTHS = ((1, 1), (0.9, 0.8), (0.8, 0.7), (0.7, 0.55))
FRESH_FORM = 0.3
FRESHNESS_FROM_WEEKS = 5
EASY_RETURN_AFTER_DAYS_OFF = 10


def generate_plan(
    situation: Situation, *, first_day: date | None = None, previous: Plan | None = None
) -> Plan:
    """A plan from `first_day`, today by default. `previous` is the plan it replaces, if any."""
    first_day = max(first_day or situation.today, situation.today)
    situation, notes = _with_a_goal_ahead(situation, first_day)
    profile = situation.profile
    if errors := planning_errors(profile, situation.today):
        raise CoachError(sentence(errors[0]))
    needs = needs_of(situation, first_day)
    situation = _at_peak_volume(situation, needs)
    plan_id, last_day = _plan_id(situation, first_day, previous), last_day_of(profile, first_day)
    new_runner = needs[0].run_walk
    races = race_workouts(situation, plan_id, first_day, last_day, new_runner=new_runner)
    easy_until = _easy_until(situation, needs[0], first_day)
    still_to_come = [
        w for w in (previous.workouts if previous else []) if situation.today <= w.date < first_day
    ]
    assumed_hard = frozenset(workout.date for workout in still_to_come if workout.hard and workout.is_open)
    returns = returns_of(situation, needs[0].sport, first_day, last_day)
    setup = PlanSetup(plan_id, last_day, easy_until, races, assumed_hard, returns)
    kept = previous.week_of(situation.today) if previous else None
    after_loading = bool(
        kept and kept.start < monday_of(first_day) and not kept.recovery and kept.phase != "taper"
    )
    periods = outline(
        profile, first_day, easy_until, returns, after_loading=after_loading, run_walk=new_runner
    )
    weeks = _weeks(situation, first_day, needs, setup, periods)
    plan = Plan(
        id=plan_id, goal=profile.goal, starts=first_day, cold_start=is_cold_start(situation), weeks=weeks
    )
    plan = with_goal_paces(plan, situation)
    return plan.replace(
        warnings=(*notes, *plan_warnings(plan, situation, needs), *tune_up_offer(plan, profile))
    )


def _weeks(
    situation: Situation, first_day: date, needs: list[Need], setup: PlanSetup, periods: list[Period]
) -> tuple[Week, ...]:
    """The taper is deepened when the usual one would leave the athlete tired on race day."""
    races_after_training = periods[-1].phase == "taper" and len(periods) >= FRESHNESS_FROM_WEEKS
    race_days = [race.date for race in setup.races]
    for earlier, last in TAPER_DEPTHS:
        calendar = TrainingCalendar(situation, first_day, setup.races)
        planner = WeekPlanner(calendar, needs, setup)
        depths = [earlier] * (len(periods) - 1) + [last]
        deepened = [
            replace(p, taper_share=p.taper_share * depth) for p, depth in zip(periods, depths, strict=True)
        ]
        weeks = tuple(planner.plan(period) for period in deepened)
        if not races_after_training or least_form_on(setup.last_day, calendar, race_days) >= FRESH_FORM:
            break
    return weeks


def _at_peak_volume(situation: Situation, needs: list[Need]) -> Situation:
    """Near enough to size the work at marathon pace. Its targets follow once the weeks are written."""
    run_min = sum(need.peak_min for need in needs if need.sport == "running")
    return replace(situation, zones=at_volume(situation.zones, round(run_min / easy_min_per_km(situation))))


def _with_a_goal_ahead(situation: Situation, first_day: date) -> tuple[Situation, list[str]]:
    profile = situation.profile
    if profile.goal.date is None or profile.goal.date >= first_day:
        return situation, []
    # The goal may be all that says which sports they do.
    sports = (*profile.sports, *["running"] * profile.runs, *["cycling"] * profile.rides)
    note = f"Your goal date, {date_text(profile.goal.date)}, has passed, so this plan is for general fitness."
    general = profile.replace(goal=Goal(), sports=sports)
    return replace(situation, profile=general), [f"{note} Set a new /goal."]


def _easy_until(situation: Situation, lead: Need, first_day: date) -> date:
    """The first day on which anything faster than easy may be planned."""
    unproven = is_cold_start(situation) or lead.baseline.source != "history" or load_has_jumped(situation)
    if not unproven and lead.baseline.days_off < EASY_RETURN_AFTER_DAYS_OFF:
        return monday_of(first_day)
    while situation.profile.constraints.is_away(first_day):
        first_day += timedelta(days=1)
    return first_day + timedelta(days=7)


def _plan_id(situation: Situation, first_day: date, previous: Plan | None) -> str:
    """The same inputs give the same id, and a plan never shares the id of the one it replaces."""
    replaced = previous.id if previous else ""
    seed = f"{replaced} {first_day} {len(situation.sessions)} {situation.profile.model_dump_json()}"
    return sha256(seed.encode()).hexdigest()[:PLAN_ID_LENGTH]
