"""Changes to one workout. Each keeps its id, date and status."""

from dataclasses import replace
from datetime import date

from coach.planning.situation import Situation
from coach.planning.workouts import purposes
from coach.planning.workouts.aims import aimed
from coach.planning.workouts.builders import ascent_m, distance_km, long_title
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.planning.workouts.lifts import made_light, with_fewer_sets
from coach.planning.workouts.main_sets import choose_set, room_min
from coach.planning.workouts.races import leg_step, race_step, trail_race_step
from coach.planning.workouts.shapes import Shapes, Steps
from coach.planning.workouts.swim_edits import easy_swim, retargeted_swim, shortened_swim
from coach.records.plan import Plan
from coach.records.sports import NOUNS, PLANNED_SPORTS
from coach.records.step_text import main_set_text
from coach.records.workout import EASY_EFFORTS, Repeat, Step, Workout, seconds_of
from coach.training.predictions import at_volume

SHORTEST_MIN, SHORTEST_MEDIUM_LONG_MIN = 5, 60
PACED_BY_GOAL = ("goal_pace", "marathon", "race")
LEAST_EASY_STEP_MIN = 3
REPEATS_FOR_ONE_MORE = 4
LONGER_STEP_FROM_S = 360
SHORTEST_WARM_UP_S, SHORTEST_COOL_DOWN_S = 8 * 60, 60


def shortened_by(workout: Workout, fraction: float) -> Workout:
    """`fraction` 0.2 takes off a fifth, to the nearest 5 minutes where that still shortens it."""
    minutes = workout.duration_min * (1 - fraction)
    rounded = 5 * round(minutes / 5)
    return shortened_to(workout, rounded if 20 <= rounded < workout.duration_min else round(minutes))


def shortened_to(workout: Workout, minutes: float) -> Workout:
    """Fewer repeats and less easy time. When no work fits any more, what is left is easy."""
    target = max(SHORTEST_MIN, int(minutes))
    if target >= workout.duration_min:
        return workout
    if workout.regular:
        workout = workout.replace(purpose=purposes.REGULAR_CUT_SHORT)
    if workout.sport == "swimming":
        return shortened_swim(workout, target)
    if workout.is_strength:
        return with_fewer_sets(workout, target)
    if workout.kind == "medium_long" and target < SHORTEST_MEDIUM_LONG_MIN:
        purpose = "Easy aerobic time, shorter than first planned."
        workout = workout.replace(kind="easy", title=DISCIPLINES[workout.sport].easy_title, purpose=purpose)
    scale = target / workout.duration_min
    for work_scale in () if workout.is_test else (scale, scale * 0.75, scale * 0.5):
        if steps := _fitted(_less_work(workout, work_scale), target):
            return with_steps(workout, _with_no_longer_spell(steps, workout))
    gentle = [step for step in workout.flat_steps if step.effort in EASY_EFFORTS]
    runs = [step for step in gentle if step.effort != "walk"]
    if runs and gentle[0].effort == "walk" and not workout.hard:
        walk_s = target // 3 * 60
        one_round: Steps = [
            gentle[0].replace(duration_s=walk_s),
            runs[0].replace(duration_s=target * 60 - walk_s),
        ]
        return with_steps(workout, _with_no_longer_spell(one_round, workout))
    if not gentle:
        return with_steps(workout, [workout.flat_steps[0].replace(duration_s=target * 60, distance_m=None)])
    step = gentle[0].replace(duration_s=target * 60, role="work", distance_m=None)
    if not workout.hard:
        return with_steps(workout, [step])
    purpose = "Too short for the planned work, so it is simply easy time."
    return with_steps(
        workout, [step], kind="easy", title=DISCIPLINES[workout.sport].easy_title, purpose=purpose
    )


def _with_no_longer_spell(steps: Steps, original: Workout) -> Steps:
    """Fewer rounds of a run-walk must not make one of them longer: the time over is walked."""
    last = original.flat_steps[-1]
    if last.effort != "walk":
        return steps
    most_s = max((step.duration_s for step in original.flat_steps if step.effort != "walk"), default=0)
    kept: Steps = [
        part.replace(duration_s=min(part.duration_s, most_s))
        if isinstance(part, Step) and part.effort != "walk"
        else part
        for part in steps
    ]
    over_s = seconds_of(steps) - seconds_of(kept)
    if over_s and isinstance(kept[-1], Step) and kept[-1].effort == "walk":
        return [*kept[:-1], last.replace(duration_s=kept[-1].duration_s + over_s, role="cooldown")]
    return [*kept, last.replace(duration_s=over_s, role="cooldown")] if over_s else kept


def made_easy(workout: Workout, situation: Situation) -> Workout:
    """The same time, all of it easy."""
    if workout.easy_min == workout.duration_min:
        return workout
    if workout.sport == "swimming":
        return easy_swim(workout, situation)
    if workout.is_strength:
        return made_light(workout, situation.profile)
    goal, minutes = situation.profile.goal, max(1, int(workout.duration_min))
    steps = Shapes(situation, workout.sport).steady(minutes)
    if workout.regular:
        title, purpose = purposes.taken_easy(workout.title)
        kind = "long" if workout.kind == "long" else "easy"
        return with_steps(workout, steps, kind=kind, title=title, purpose=purpose)
    if workout.kind == "long":
        purpose = purposes.long_purpose(goal, workout.sport, minutes, None, False)
        return with_steps(workout, steps, title=f"Long {NOUNS[workout.sport]}", purpose=purpose)
    purpose = purposes.easy_purpose(goal, workout.sport)
    return with_steps(
        workout, steps, kind="easy", title=DISCIPLINES[workout.sport].easy_title, purpose=purpose
    )


def with_quality_inside(workout: Workout, situation: Situation, work_min: float = 10) -> Workout:
    """An easy long session with some threshold work late on; unchanged if there is no room or reason."""
    if workout.sport not in PLANNED_SPORTS:
        return workout
    discipline = DISCIPLINES[workout.sport]
    template = discipline.templates[discipline.inside_long]
    minutes = int(workout.duration_min)
    shapes = Shapes(situation, workout.sport)
    choice = choose_set(shapes.sets(template, by_time=True), work_min, room_min(minutes), progress=0.3)
    if choice is None or workout.hard or workout.is_run_walk:
        return workout
    steps = shapes.quality(minutes, template, choice, "work")
    title = long_title(workout.sport, template)
    purpose = purposes.quality_purpose(situation.profile.goal, workout.sport, template, None, False)
    return with_steps(workout, steps, title=title, purpose=purpose)


def with_more_work(workout: Workout, week_run_min: float) -> Workout:
    """One more repeat, or a minute more on long ones, in the same time; unchanged if there is no room."""
    if workout.sport not in PLANNED_SPORTS:
        return workout
    template = DISCIPLINES[workout.sport].templates.get(workout.kind)
    steps = _fitted([more_work(part) for part in workout.steps], round(workout.duration_min))
    if template is None or steps is None:
        return workout
    harder = with_steps(workout, steps)
    work_min = harder.duration_min - harder.easy_min
    over_the_cap = work_min > template.most_work_min(week_run_min)
    rushed = any(step.role == "warmup" for step in harder.flat_steps) and (
        sum(step.duration_s for step in harder.flat_steps if step.role == "warmup") < SHORTEST_WARM_UP_S
    )
    return workout if over_the_cap or rushed or harder.easy_min >= workout.easy_min else harder


def more_work(part: Step | Repeat) -> Step | Repeat:
    def longer(step: Step) -> Step:
        is_long = step.hard and not step.distance_m and step.duration_s >= LONGER_STEP_FROM_S
        return step.replace(duration_s=step.duration_s + 60) if is_long else step

    if isinstance(part, Step):
        return longer(part)
    if part.times >= REPEATS_FOR_ONE_MORE and any(step.hard for step in part.steps):
        return part.replace(times=part.times + 1)
    return part.replace(steps=tuple(map(longer, part.steps)))


def situation_in(plan: Plan, situation: Situation) -> Situation:
    """What a plan's targets follow from: its own goal, and the volume that it reaches."""
    profile = situation.profile.replace(goal=plan.goal)
    return replace(situation, profile=profile, zones=at_volume(situation.zones, plan.peak_run_km))


def with_goal_paces(plan: Plan, situation: Situation, since: date = date.min) -> Plan:
    """The plan with its races and its work at goal pace set for its own target and volume."""
    situation = situation_in(plan, situation)

    def paced(workout: Workout) -> Workout:
        is_due = workout.sport == "running" and workout.is_open and workout.date >= since
        is_paced = is_due and any(step.effort in PACED_BY_GOAL for step in workout.flat_steps)
        return retargeted(workout, situation) if is_paced else workout

    return plan.replace(
        weeks=[week.replace(workouts=tuple(map(paced, week.workouts))) for week in plan.weeks]
    )


def retargeted(workout: Workout, situation: Situation) -> Workout:
    """The same steps with targets from the situation's zones and goal; see `situation_in`."""
    goal = situation.profile.goal
    if workout.kind == "race" and situation.profile.has_triathlon_on(workout.date):
        return (
            workout
            if workout.easy_min
            else workout.replace(steps=(leg_step(situation, workout.sport, workout.date),))
        )
    if workout.sport == "swimming":
        return retargeted_swim(workout, situation)
    if workout.is_strength:
        return workout
    is_unpaced = workout.is_run_walk or (workout.kind == "race" and workout.easy_min > 0)
    zones = situation.zones.replace(paces=None) if is_unpaced else situation.zones

    def renewed(step: Step) -> Step:
        if step.effort == "race" and workout.sport == "running" and step.distance_m:
            if trail := situation.profile.trail_race_on(workout.date):
                return trail_race_step(situation, trail)
            goal_km = goal.race_km if workout.date == goal.date else None
            race = race_step(
                situation, goal_km or step.distance_m / 1000, goal.target_time_s if goal_km else None
            )
            return race.replace(cue=step.cue)
        return aimed(step, zones, workout.sport, goal)

    steps: Steps = [
        part.replace(steps=tuple(map(renewed, part.steps))) if isinstance(part, Repeat) else renewed(part)
        for part in workout.steps
    ]
    return with_steps(workout, _as_long_as(workout, steps))


def _as_long_as(workout: Workout, steps: Steps) -> Steps:
    """Repeats by distance take another time at another pace; the cool-down makes up the difference."""
    last = steps[-1]
    if workout.own or not isinstance(last, Step) or last.role != "cooldown":
        return steps
    left_s = round(workout.duration_min * 60) - seconds_of(steps[:-1])
    if left_s == last.duration_s:
        return steps
    return [*steps[:-1], last.replace(duration_s=max(left_s, SHORTEST_COOL_DOWN_S))]


def with_steps(workout: Workout, steps: Steps, **changes: str) -> Workout:
    if workout.own and workout.title == main_set_text(workout.steps, workout.sport):
        changes = {"title": main_set_text(steps, workout.sport) or workout.title} | changes
    return workout.replace(
        steps=tuple(steps), distance_km=distance_km(steps), ascent_m=ascent_m(steps), **changes
    )


def is_filler(part: Step | Repeat) -> bool:
    return isinstance(part, Step) and part.effort in EASY_EFFORTS and part.role != "recovery"


def _less_work(workout: Workout, scale: float) -> Steps:
    steps: Steps = []
    for part in workout.steps:
        if isinstance(part, Repeat):
            times = int(part.times * scale + 0.4)
            steps.extend([part.replace(times=times)] if times > 1 else part.steps)
        elif part.effort in EASY_EFFORTS:
            steps.append(part)
        elif workout.own and part.distance_m:
            metres = min(part.distance_m, max(100, int(round(part.distance_m * scale, -2))))
            seconds = max(1, round(part.duration_s * metres / part.distance_m))
            steps.append(part.replace(duration_s=seconds, distance_m=metres))
        else:
            seconds = min(part.duration_s, max(60, round(part.duration_s * scale / 60) * 60))
            steps.append(part.replace(duration_s=seconds, distance_m=None))
    return steps


def _fitted(steps: Steps, target_min: int) -> Steps | None:
    """The steps with their easy parts resized to reach the target, or None if those would be too short."""
    fillers = {index: part for index, part in enumerate(steps) if isinstance(part, Step) and is_filler(part)}
    fixed_s = seconds_of([part for part in steps if not is_filler(part)])
    left_s = target_min * 60 - fixed_s
    if not fillers or left_s < LEAST_EASY_STEP_MIN * 60 * len(fillers):
        return None
    scale = left_s / sum(step.duration_s for step in fillers.values())
    resized = list(steps)
    longest, *others = sorted(fillers, key=lambda index: -fillers[index].duration_s)
    for index in others:
        seconds = max(1, int(fillers[index].duration_s * scale / 60)) * 60
        resized[index] = fillers[index].replace(duration_s=seconds, distance_m=None)
        left_s -= seconds
    resized[longest] = fillers[longest].replace(duration_s=left_s, distance_m=None)
    return resized
