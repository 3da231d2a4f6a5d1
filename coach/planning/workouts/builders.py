"""Single workouts made to order, for the generator, suggestions and a model's proposals."""

from collections.abc import Sequence
from datetime import date

from coach.planning.baseline import easy_min_per_km
from coach.planning.situation import Situation
from coach.planning.workouts import purposes, trails
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.lifts import strength_workout
from coach.planning.workouts.main_sets import choose_set, room_min
from coach.planning.workouts.shapes import FTP_TEST_MIN, TRIAL_EASY_MIN, TRIAL_STRIDES, Shapes
from coach.planning.workouts.swims import swim_workout
from coach.planning.workouts.templates import Template
from coach.records.base import CoachError
from coach.records.plan import Plan
from coach.records.profile import Goal
from coach.records.sports import NOUNS
from coach.records.workout import PlannedSport, Repeat, Step, Workout, written_out
from coach.training.predictions import predicted_s

SHORTEST_MIN = {"strides": 15, "run_walk": 10, "hike": trails.SHORTEST_HIKE_MIN, "ftp_test": FTP_TEST_MIN}
ID_LETTERS = {"running": "r", "cycling": "c", "swimming": "s", "strength": "g"}
SHORTEST_ANY_MIN = 5
LONGEST_ANY_MIN = 12 * 60
SHORT_TRIAL_M, USUAL_TRIAL_M, LONGEST_TRIAL_MIN = 3000, 5000, 28
# Where no pace is known, a time trial is taken to last this share of the time at easy pace.
TRIAL_SHARE_OF_EASY = 0.85


def workout_id(plan_id: str, day: date, sport: PlannedSport) -> str:
    return f"{plan_id}{day:%y%m%d}{ID_LETTERS[sport]}"


def new_workout_id(plan: Plan, day: date, sport: PlannedSport) -> str:
    """An id that no workout of the plan has, even one that was moved away from this day."""
    taken = {workout.id for workout in plan.workouts}
    stem = workout_id(plan.id, day, sport)
    candidates = (stem, *(f"{stem}{number}" for number in range(2, len(taken) + 2)))
    return next(candidate for candidate in candidates if candidate not in taken)


def distance_km(steps: Sequence[Step | Repeat]) -> float | None:
    """About how far the steps go.

    Steps without a pace, such as strides and hills, count at the slowest pace of the others.
    """
    flat = [step for step in written_out(steps) if not (step.aim and step.cue == "rest")]
    known = (step.pace_s_per_km.middle if step.pace_s_per_km else step.ground_s_per_km for step in flat)
    paces = [pace for pace in known if pace]
    if not paces and not all(step.distance_m for step in flat):
        return None
    return round(sum(step.expected_km or step.duration_s / max(paces) for step in flat), 1)


def ascent_m(steps: Sequence[Step | Repeat]) -> int | None:
    """About how much the steps climb."""
    metres = sum((step.climb_m_per_h or 0) * step.duration_s / 3600 for step in written_out(steps))
    return int(round(metres, -1)) or None


def assemble(
    workout_id: str,
    day: date,
    sport: PlannedSport,
    kind: str,
    title: str,
    purpose: str,
    steps: Sequence[Step | Repeat],
) -> Workout:
    return Workout(
        id=workout_id,
        date=day,
        sport=sport,
        kind=kind,
        title=title,
        purpose=purpose,
        steps=tuple(steps),
        distance_km=distance_km(steps),
        ascent_m=ascent_m(steps),
    )


def easy_workout(
    situation: Situation, workout_id: str, day: date, sport: PlannedSport, minutes: float
) -> Workout:
    if sport == "swimming":
        return swim_workout(situation, workout_id, day, "easy", minutes)
    steps = Shapes(situation, sport).steady(max(1, int(minutes)))
    purpose = purposes.easy_purpose(situation.profile.goal, sport)
    return assemble(workout_id, day, sport, "easy", DISCIPLINES[sport].easy_title, purpose, steps)


def named_workout(
    situation: Situation,
    workout_id: str,
    day: date,
    sport: PlannedSport,
    kind: str,
    minutes: float,
    week_min: float | None = None,
) -> Workout:
    """One of the discipline's kinds. Give the week's running as `week_min` to cap its faster work."""
    if sport == "swimming":
        return swim_workout(situation, workout_id, day, kind, minutes)
    if sport == "strength":
        return strength_workout(situation.profile, workout_id, day, kind, max(minutes, SHORTEST_ANY_MIN))
    kinds = DISCIPLINES[sport].kinds
    if kind not in kinds:
        raise CoachError(f"There is no {NOUNS[sport]} of kind '{kind}'. Choose from: {', '.join(kinds)}.")
    shortest = SHORTEST_MIN.get(kind, SHORTEST_ANY_MIN)
    if not shortest <= minutes <= LONGEST_ANY_MIN:
        raise CoachError(
            f"That workout needs from {shortest} to {LONGEST_ANY_MIN} minutes. Give another length."
        )
    if kind == "easy":
        return easy_workout(situation, workout_id, day, sport, minutes)
    if kind == "time_trial":
        if trial := time_trial(situation, workout_id, day, int(minutes), USUAL_TRIAL_M, minutes):
            return trial
        raise _no_room(minutes)
    if kind in DISCIPLINES[sport].plain_kinds:
        title, purpose, steps = _plain(situation, sport, kind, int(minutes))
    else:
        template = template_for(situation.profile.goal, sport, kind)
        kind = template.kind
        title, purpose, steps = _quality(situation, sport, template, int(minutes), week_min)
    return assemble(workout_id, day, sport, "easy" if kind == "strides" else kind, title, purpose, steps)


def template_for(goal: Goal, sport: PlannedSport, kind: str) -> Template:
    """Each race has its own template for `goal_pace`."""
    name = goal.spec.rotation_in(sport).goal_pace if kind == "goal_pace" else kind
    if name is None:
        raise CoachError(
            f"Your goal has no race pace for {sport}. Choose another kind, or set a race with /goal."
        )
    return DISCIPLINES[sport].templates[name]


def long_title(sport: PlannedSport, template: Template) -> str:
    return f"Long {NOUNS[sport]} with {template.kind.replace('_', ' ')}"


def time_trial(
    situation: Situation, workout_id: str, day: date, minutes: int, metres: int, fast_min: float
) -> Workout | None:
    """Over `metres`, or a shorter distance if that would take too long. None when neither fits."""
    room = min(LONGEST_TRIAL_MIN, minutes - TRIAL_EASY_MIN - TRIAL_STRIDES, fast_min - TRIAL_STRIDES / 2)
    for length in (metres, SHORT_TRIAL_M):
        km = length / 1000
        expected_s = predicted_s(situation.zones, km) or 60 * TRIAL_SHARE_OF_EASY * km * easy_min_per_km(
            situation
        )
        if (effort_min := round(expected_s / 60)) <= room:
            steps = Shapes(situation, "running").time_trial(minutes, length, effort_min)
            purpose = purposes.trial_purpose(f"{km:g}k")
            return assemble(workout_id, day, "running", "time_trial", f"{km:g}k time trial", purpose, steps)
    return None


def _no_room(minutes: float) -> CoachError:
    return CoachError(
        f"{minutes:.0f} min leaves no room for that work after a warm-up. Allow more time, or go easy."
    )


def _quality(
    situation: Situation, sport: PlannedSport, template: Template, minutes: int, week_min: float | None
) -> tuple[str, str, list[Step | Repeat]]:
    shapes, goal, work_min = Shapes(situation, sport), situation.profile.goal, sum(template.dose_min) / 2
    if week_min:
        work_min = min(work_min, template.most_work_min(week_min))
    if template.race_share and goal.race_km and (race_s := predicted_s(situation.zones, goal.race_km)):
        work_min = min(work_min, template.race_share * race_s / 60)
    choice = choose_set(shapes.sets(template, by_time=True), work_min, room_min(minutes), progress=0.4)
    if choice is None:
        raise _no_room(minutes)
    purpose = purposes.quality_purpose(goal, sport, template, None, False)
    return choice.main.title, purpose, shapes.quality(minutes, template, choice)


def _plain(
    situation: Situation, sport: PlannedSport, kind: str, minutes: int
) -> tuple[str, str, list[Step | Repeat]]:
    shapes, goal = Shapes(situation, sport), situation.profile.goal
    if kind == "long":
        return (
            f"Long {NOUNS[sport]}",
            purposes.long_purpose(goal, sport, minutes, None, False),
            trails.hilly_run(shapes, minutes),
        )
    if kind == "hike":
        purpose = f"{trails.HIKE_BENEFIT} {purposes.goal_text(goal) if goal.is_trail else 'a hill'}."
        return "Power hike", purpose, trails.hike_repeats(shapes, minutes)
    if kind == "medium_long":
        return "Medium-long run", purposes.medium_long_purpose(goal), shapes.steady(minutes)
    if kind == "strides":
        return "Easy run with strides", purposes.strides_purpose(goal), shapes.with_strides(minutes, 5)
    if kind == "run_walk":
        return "Run-walk", purposes.run_walk_purpose(goal), shapes.run_walk(minutes, 2)
    if kind == "ftp_test":
        return "FTP test", purposes.test_purpose(bool(situation.zones.power_w)), shapes.ftp_test(minutes)
    purpose = "Gentle movement that helps you recover; slower is better."
    return f"Recovery {NOUNS[sport]}", purpose, shapes.steady(minutes, "recovery")
