"""The athlete's club nights, parkruns and group rides, as workouts of the plan."""

from collections.abc import Sequence
from datetime import date

from coach.planning.workouts import purposes
from coach.planning.workouts.aims import aimed
from coach.planning.workouts.shapes import Shapes, Steps
from coach.planning.workouts.swims import Swimmer
from coach.records.calendar import WEEKDAYS, weekday_of
from coach.records.profile import Profile, Regular
from coach.records.sports import NOUNS
from coach.records.units import duration_text
from coach.records.workout import Aim, Effort, PlannedSport, Workout
from coach.records.zones import Range

# With no long day named, a regular this long is the long session: at the weekend, and in the week.
LONG_FROM_MIN = {"running": (75, 100), "cycling": (120, 180)}
# The group sets the work, so these only stand for it: its effort, its share of the time, and its most.
WORK: dict[PlannedSport, tuple[Effort, float, int]] = {
    "running": ("threshold", 2 / 3, 20),
    "cycling": ("tempo", 1 / 2, 60),
    "swimming": ("threshold", 1 / 2, 30),
}
LEAST_WORK_MIN, LONGEST_COOLDOWN_MIN = 5, 15
# With less of its time than this, it is not worth the journey, and the day is an ordinary one.
LEAST_SHARE = 0.5
BY_FEEL = Aim(kind="rpe", low=6, high=8)


def regular_on(profile: Profile, day: date, sport: PlannedSport) -> Regular | None:
    return next((each for each in profile.regulars_in(sport) if each.day == weekday_of(day)), None)


def long_regular(profile: Profile, sport: PlannedSport) -> Regular | None:
    """The regular that is the week's long session, or a part of it."""
    regulars, most = profile.regulars_in(sport), profile.constraints.most(sport)
    if most and len(regulars) >= most and profile.goal.spec.sport == sport:
        return max(regulars, key=lambda each: each.duration_min)
    if day := profile.constraints.long_day(sport):
        return next((each for each in regulars if each.day == day), None)
    long = [each for each in regulars if each.duration_min >= LONG_FROM_MIN[sport][each.day in WEEKDAYS[:5]]]
    return max(long, key=lambda each: each.duration_min, default=None)


def minutes_of(regulars: Sequence[Regular]) -> int:
    return sum(regular.duration_min for regular in regulars)


def hard_steps(shapes: Shapes, regular: Regular, minutes: int, fast_min: float) -> Steps | None:
    """None when the week has no room left for faster running."""
    effort, share, most_min = WORK[regular.sport]
    room_min = fast_min if regular.sport == "running" else most_min
    usual_min = min(share * min(minutes, regular.duration_min), most_min)
    work_min = int(min(usual_min, room_min))
    if work_min < max(LEAST_WORK_MIN, LEAST_SHARE * usual_min):
        return None
    cooldown_min = min(LONGEST_COOLDOWN_MIN, (minutes - work_min) // 2)
    work = shapes.step(effort, work_min * 60, "work", purposes.WITH_THE_GROUP).replace(aim=BY_FEEL)
    return [
        shapes.step("easy", (minutes - work_min - cooldown_min) * 60, "warmup"),
        aimed(work, shapes.situation.zones, regular.sport, shapes.situation.profile.goal),
        shapes.step("easy", cooldown_min * 60, "cooldown"),
    ]


def swim_of(regular: Regular, swimmer: Swimmer, key: str, day: date, minutes: int, *, hard: bool) -> Workout:
    """By time and feel, because the club sets the distances."""
    effort, share, most_min = WORK["swimming"]
    work_min = int(min(share * minutes, most_min))
    cooldown_min = (minutes - work_min) // 3
    work = swimmer.with_the_group(60 * work_min, effort)
    steps = (
        swimmer.with_the_group(60 * (minutes - work_min - cooldown_min), "recovery", "warmup"),
        work.replace(rpe=Range(low=BY_FEEL.low, high=BY_FEEL.high)),
        swimmer.with_the_group(60 * cooldown_min, "recovery", "cooldown"),
    )
    swim = Workout(
        id=key,
        date=day,
        sport="swimming",
        kind=effort if hard else "easy",
        title="",
        purpose="",
        steps=steps if hard else (swimmer.with_the_group(60 * minutes, "easy"),),
        pool_length_m=swimmer.pool.length_m,
    )
    return named_after(regular, swim)


def named_after(regular: Regular, workout: Workout) -> Workout:
    """The workout under the regular's name, saying where this week's differs from the usual one."""
    extra_min, noun = round(workout.duration_min) - regular.duration_min, NOUNS[regular.sport]
    title = regular.name
    purpose = ["Your regular session: do what the group does. The steps only stand for its load."]
    if not workout.hard and regular.sport != "swimming":
        purpose = [f"Your regular {noun}, at a pace that lets you talk."]
    if regular.hard and not workout.hard:
        title, why = purposes.taken_easy(title)
        purpose = [why]
    if extra_min > 0:
        title = f"Long {noun} with {title}"
        purpose.append(f"Add {duration_text(extra_min)} easy, before or after, to make it your long {noun}.")
    elif extra_min < 0:
        purpose.append(f"This week has room for {duration_text(-extra_min)} less than usual, so stop early.")
    return workout.replace(title=title, purpose=" ".join(purpose), regular=regular.name)
