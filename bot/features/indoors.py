"""/indoors: a workout in treadmill speeds and inclines, or for the trainer."""

from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import Turn
from bot.core.words import day_in
from coach.athlete.context import Context
from coach.language.vocabulary.found import pattern
from coach.ops.indoors import Indoors, WhichDay, indoors
from coach.records.calendar import day_text
from coach.records.profile import Profile
from coach.records.step_text import EFFORT_WORDS, steps_text, workout_heading
from coach.records.units import duration_text, km_per_unit, speed_unit
from coach.records.workout import Workout

TREADMILL, TRAINER = pattern(r"\b(?:treadmill|run)\b"), pattern(r"\b(?:trainer|turbo|zwift|ride|bike)\b")
# Convention: with no coasting, about four fifths of a long easy ride does the same work.
TRAINER_SHARE, TRAINER_CUT_FROM_MIN = 0.8, 90
ON_A_TREADMILL = "Set 1% incline, and use a fan. Belts differ, so if the speed feels wrong, go by effort."
HILLS = "For the uphill parts, set 5-6% and keep to the effort; recover on the flat."
ON_A_TRAINER = (
    "Use a fan and drink more. Power often reads a little lower indoors, so go by effort if it feels wrong."
)


def indoors_card(result: Indoors, context: Context) -> Reply:
    if not result.workouts:
        return Reply("There is no run or ride left to do then.", rows([Button("This week", "/week")]))
    texts, buttons = [], []
    for each in result.workouts:
        place = "on a treadmill" if each.sport == "running" else "on a trainer"
        heading = lines(f"{day_text(each.date)}, {place}", workout_heading(each, context.profile.units))
        texts += [heading, steps_text(each, context.profile)]
        if each.sport == "running":
            has_hills = any(step.cue == "uphill" for step in each.flat_steps)
            texts += [
                lines(*_speeds(each, context.profile)),
                lines(ON_A_TREADMILL, HILLS if has_hills else None),
            ]
            continue
        texts.append(ON_A_TRAINER)
        buttons.append(Button("Trainer file", f"/workout {each.date} zwo"))
        if each.duration_min >= TRAINER_CUT_FROM_MIN and not each.hard:
            minutes = 5 * round(TRAINER_SHARE * each.duration_min / 5)
            texts.append(f"With no coasting, {duration_text(minutes)} does about the same work.")
            buttons.append(
                Button(f"Make it {duration_text(minutes)}", f"/change {each.date} ride {minutes} min")
            )
    return Reply(paragraphs(*texts), rows([*buttons, Button("This week", "/week")]), heading=True)


def _speeds(workout: Workout, profile: Profile) -> list[str]:
    """A line for each pace in the workout."""
    unit, per_hour = speed_unit(profile.units), 3600 / km_per_unit(profile.units)
    found = {}
    for step in workout.flat_steps:
        if pace := step.pace_s_per_km:
            ends = dict.fromkeys(f"{per_hour / each:.1f}" for each in (pace.high, pace.low))
            found[pace] = (
                f"• {EFFORT_WORDS[step.effort].removeprefix('at ').capitalize()}: {'-'.join(ends)} {unit}"
            )
    return ["Belt speeds:", *found.values()] if found else []


def read_day(turn: Turn, words: str) -> WhichDay:
    sport = "running" if TREADMILL.search(words) else "cycling" if TRAINER.search(words) else None
    day = TREADMILL.sub("", TRAINER.sub("", words)).strip()
    return WhichDay.model_validate(
        {"date": day_in(turn, day, "/indoors tomorrow") if day else None, "sport": sport}
    )


feature(
    indoors,
    indoors_card,
    chat=ChatCommand("indoors", "Training", 9, example="/indoors tomorrow", read_words=read_day),
)
