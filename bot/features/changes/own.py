"""/add, /change and /harder: the athlete's own workouts, always shown back step by step."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from textwrap import shorten

from bot.core import dispatch
from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.proposals import outcome_reply
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.shared_actions import AddWorkout, ChangeWorkout, LeavePlan, WorkoutAction
from bot.core.turn import NotAnAnswerError, Question, Turn
from bot.core.words import say_unused
from bot.sentences.intents import stops
from bot.sentences.slots import Filling, filling, slot
from coach.athlete.context import Context
from coach.language.sports import find_sport
from coach.language.swim_sets import is_swim_set
from coach.language.workouts.reader import is_workout
from coach.language.workouts.tokens import UnreadableWorkoutError
from coach.language.workouts.wishes import (
    addition_in,
    day_and_workout,
    plain_swim,
    plain_wish,
    sport_meant,
    without_small_talk,
)
from coach.ops import NoArguments
from coach.ops.changes import WhichWorkout
from coach.ops.own_workouts import (
    NewWorkout,
    Rewrite,
    WhichOffer,
    add_workout,
    change_workout,
    harden_workout,
    take_offer,
    workouts_for,
)
from coach.ops.plan import advised_plan
from coach.ops.saved import saved_workouts
from coach.records.base import CoachError
from coach.records.calendar import day_text, days_between, short_day_text
from coach.records.pools import METRE_POOL
from coach.records.text import digest_of
from coach.records.units import duration_text
from coach.records.workout import Workout, summary_of
from coach.records.written import Drafted

WORKOUTS_OFFERED, SAVED_OFFERED, DAYS_OFFERED = 6, 4, timedelta(days=7)
OTHER_COMMANDS = {
    "harder": "/harder",
    "easier": "easier_today",
    "rest": "/skip",
    "rest day": "/skip",
    "off": "/skip",
}
HOW_TO_WRITE = "Type a length, such as 10k or 50 min, or the steps: 2k easy, 6x1k @ 4:10 w/ 90s jog, 2k easy"


class HardenWorkout(WorkoutAction):
    wire = "harder {workout_id} {revision}"


class TakeOffer(Action):
    wire = "offer {key}"
    key: str


class TypedWorkout(Action):
    """The answer to the question of what a day's workout should be."""

    wire = "workout_typed {day} {adds:add} : {text...}"
    day: date
    adds: bool = False
    text: str = ""


class TypedChange(Action):
    """The same answer about one workout, of a day that may have two."""

    wire = "workout_retyped {day} {workout_id} : {text...}"
    day: date
    workout_id: str
    text: str = ""


class UseSaved(Action):
    """With no day, it asks for one."""

    wire = "use_saved {name_digest} {day}"
    name_digest: str
    day: date | None = None


def drafted_card(result: Drafted, context: Context) -> Reply:
    assumed = " ".join(result.assumed)
    if not (result.wanted or result.others):
        reply = outcome_reply(result.replace(note=result.note or assumed or None))
        written = [each.after for each in result.made.change.edits if each.after] if result.made else []
        keep = [
            Button("Save it", f"/saved {each.date}")
            for each in written[:1]
            if len(each.steps) > 1 and not each.is_strength
        ]
        return replace(reply, buttons=(*reply.buttons, *rows(keep)))
    choices = [*result.others, *filter(None, [result.wanted])]
    buttons = rows(
        [*(Button(each.label, TakeOffer(key=each.key)) for each in choices), Button("Leave it", LeavePlan())],
        per_row=1,
    )
    if result.wanted is None:
        options = (lines(*each.change.what) for each in result.others)
        return Reply(
            paragraphs("These fit your time and your week. Nothing changes until you choose.", *options),
            buttons,
        )
    asked = result.wanted.change.what
    steps = "\n" + asked[0].partition("\n")[2]
    fitting = [
        lines(
            f"{other.label}:", *(each.removesuffix(steps) for each in other.change.what if each not in asked)
        )
        for other in result.others
    ]
    text = paragraphs(
        lines("Nothing has changed yet. You asked for:", *result.wanted.change.what),
        assumed,
        lines("I advise against this:", *(f"• {each}" for each in result.warnings)),
        paragraphs("These would fit.", *fitting) if fitting else "Nothing close to it fits the rules.",
    )
    return Reply(text, buttons)


def on_add_command(turn: Turn, words: str) -> None:
    day, text = day_and_workout(words, turn.context.today)
    addition = addition_in(text)
    named = addition and filling("named_day", turn, text.removeprefix(addition))
    onto = day or (date.fromisoformat(named.sent) if named else turn.context.today)
    if addition and _on(turn, onto, text):
        _change_day(turn, onto, f"+ {addition}")
    elif day:
        on_add(turn, AddWorkout(day=day, text=text))
    elif text and not (
        any(map(str.isdigit, text)) or _names_a_workout(turn, text) or sport_meant(text, rides=False)
    ):
        raise UnreadableWorkoutError(text)
    else:
        _ask_for_day(turn, text)


def on_change_command(turn: Turn, words: str) -> None:
    day, text = day_and_workout(words, turn.context.today)
    day_named = day or turn.context.today
    if command := OTHER_COMMANDS.get(text.lower().removeprefix("bit ")):
        dispatch.run(turn, f"{command} {day_named}")
    elif day and (other := day_and_workout(text, turn.context.today)) and other[0] and not other[1]:
        dispatch.run(turn, f"/move {day} to {other[0]}")
    elif day or text:
        _change_day(turn, day_named, "" if text.lower() in ("longer", "shorter") else text)
    else:
        _ask_which(turn, _ahead(turn), ChangeWorkout)


def on_harder_command(turn: Turn, words: str) -> None:
    day, text = day_and_workout(words, turn.context.today)
    found = [each for each in _on(turn, day or turn.context.today, text) if each.is_open]
    if len(found) != 1:
        say_unused(turn, text, shown="harder bit")
        _ask_which(turn, found or _ahead(turn), HardenWorkout)
        return
    say_unused(turn, text, shown=f"{found[0].title} harder bit")
    on_harden(turn, HardenWorkout.of(found[0]))


@handles(AddWorkout)
def on_add(turn: Turn, action: AddWorkout) -> None:
    if action.text:
        _say(turn, add_workout(turn.context, NewWorkout(date=action.day, words=action.text)))
        return
    easy = [Button(f"Easy {each} min", action.replace(text=f"easy {each} min")) for each in (30, 45, 60)]
    _ask_what(
        turn, f"What shall I add on {day_text(action.day)}?", easy, TypedWorkout(day=action.day, adds=True)
    )


@handles(ChangeWorkout)
def on_change(turn: Turn, action: ChangeWorkout) -> None:
    which = WhichWorkout(id=action.workout_id, revision=action.revision)
    if action.text:
        _say(turn, change_workout(turn.context, Rewrite(workout=which, words=action.text)))
        return
    workout = next((each for each in _ahead(turn) if each.id == which.id), None)
    if workout is None:
        raise CoachError("That workout is no longer ahead of you. See /week")
    lengths = [each for more in (-10, 10) if (each := 5 * round(workout.duration_min / 5) + more) > 10]
    buttons = [
        Button(duration_text(each), ChangeWorkout.of(workout).replace(text=f"{each} min")) for each in lengths
    ]
    question = f"{day_text(workout.date)} is {summary_of(workout)}. What shall it be?"
    _ask_what(
        turn,
        question,
        [*buttons, Button("Harder", HardenWorkout.of(workout))],
        TypedChange(day=workout.date, workout_id=workout.id),
    )


@handles(HardenWorkout)
def on_harden(turn: Turn, action: HardenWorkout) -> None:
    _say(turn, harden_workout(turn.context, WhichWorkout(id=action.workout_id, revision=action.revision)))


@handles(TakeOffer)
def on_take_offer(turn: Turn, action: TakeOffer) -> None:
    _say(turn, take_offer(turn.context, WhichOffer(key=action.key)))


@handles(TypedWorkout)
def on_typed(turn: Turn, action: TypedWorkout) -> None:
    text = _workout_typed(turn, action)
    if action.adds:
        on_add(turn, AddWorkout(day=action.day, text=text))
    else:
        _change_day(turn, action.day, text)


@handles(TypedChange)
def on_typed_change(turn: Turn, action: TypedChange) -> None:
    _change_day(turn, action.day, _workout_typed(turn, action), action.workout_id)


def _workout_typed(turn: Turn, action: TypedWorkout | TypedChange) -> str:
    day, text = day_and_workout(action.text, turn.context.today)
    # A set with a slip in it is still an answer, and hears which part could not be read.
    if day not in (None, action.day) or not (_names_a_workout(turn, text) or text[:1].isdigit()):
        raise NotAnAnswerError
    return text


@handles(UseSaved)
def on_use_saved(turn: Turn, action: UseSaved) -> None:
    name = saved_name(turn, action.name_digest)
    if action.day:
        _change_day(turn, action.day, name)
        return
    buttons = [Button(short_day_text(day), action.replace(day=day)) for day in _week_ahead(turn)]
    turn.say(Reply(f"{name} on which day? It takes the place of that day's workout.", rows(buttons)))


def saved_name(turn: Turn, digest: str) -> str:
    name = next((each for each in _saved_names(turn) if digest_of(each) == digest), None)
    if name is None:
        raise CoachError("That workout is no longer saved. See /saved")
    return name


@slot
def own_workout(turn: Turn, text: str) -> Filling | None:
    """The day and the workout in a sentence, if the rest of it is nothing but a workout."""
    with suppress(CoachError):
        day, words = day_and_workout(text, turn.context.today)
        if (
            turn.context.has_plan
            and words
            and _names_a_workout(turn, words)
            and not stops("no_workout", words)
        ):
            on = f" on {short_day_text(day)}" if day else ""
            return Filling(f"{day or ''} {words}".strip(), shorten(words, 30, placeholder="…") + on)
    return None


@slot
def sized_workout(turn: Turn, text: str) -> Filling | None:
    found = own_workout(turn, text)
    return found if found and any(map(str.isdigit, day_and_workout(text, turn.context.today)[1])) else None


def _names_a_workout(turn: Turn, text: str) -> bool:
    if _is_swim_or_strength(text):
        return True
    return is_workout(addition_in(text) or text) or text.casefold() in (
        without_small_talk(each).casefold() for each in _saved_names(turn)
    )


def _is_swim_or_strength(text: str) -> bool:
    named = find_sport(text)
    if named and named[0].sport == "strength":
        return plain_wish(named[1], ()) is not None
    return is_swim_set(text) or bool(named and named[0].sport == "swimming" and plain_swim(text, METRE_POOL))


def _saved_names(turn: Turn) -> list[str]:
    return [each.title for each in saved_workouts(turn.context, NoArguments()).workouts]


def _say(turn: Turn, result: Drafted) -> None:
    turn.say(drafted_card(result, turn.context))


def _change_day(turn: Turn, day: date, text: str, chosen_id: str | None = None) -> None:
    """On a day with nothing left to change, the workout is added."""
    found = [each for each in _ahead(turn) if each.id == chosen_id] or _on(turn, day, text)
    if len(found) > 1 and text:
        raise CoachError(f"{day_text(day)} has two workouts. Name the sport, or tap Change on /today {day}")
    if len(found) > 1:
        _ask_which(turn, found, ChangeWorkout)
    elif found and (found[0].is_open or text):
        on_change(turn, ChangeWorkout.of(found[0]).replace(text=text))
    else:
        on_add(turn, AddWorkout(day=day, text=text))


def _on(turn: Turn, day: date, text: str) -> list[Workout]:
    """The day's workouts that are not done: the open ones, and of those the sport that the text points to."""
    found = [each for each in advised_plan(turn.context).workouts_on(day) if each.status != "completed"]
    found = [each for each in found if each.is_open] or found[:1]
    named = [each for each in found if each.sport == sport_meant(text, rides=True)]
    return named or [each for each in found if not each.is_strength] or found * (not text)


def _ahead(turn: Turn) -> list[Workout]:
    workouts = advised_plan(turn.context).workouts
    return [
        each for each in workouts if each.is_open and each.date >= turn.context.today and each.kind != "race"
    ]


def _week_ahead(turn: Turn) -> list[date]:
    return list(days_between(turn.context.today, turn.context.today + DAYS_OFFERED))[:-1]


def _ask_which(turn: Turn, workouts: list[Workout], kind: type[WorkoutAction]) -> None:
    buttons = [
        Button(f"{short_day_text(each.date)}: {each.title}", kind.of(each))
        for each in workouts[:WORKOUTS_OFFERED]
    ]
    text = "Which workout?" if buttons else "Your plan has no workout left to change. /add makes one."
    turn.say(Reply(text, rows(buttons, per_row=1)))


def _ask_for_day(turn: Turn, text: str) -> None:
    plan = advised_plan(turn.context)
    free = [day for day in _week_ahead(turn) if not any(each.is_open for each in plan.workouts_on(day))]
    actions = [AddWorkout(day=day, text=text) for day in free or _week_ahead(turn)]
    if not actions[0].fits_a_button:
        raise CoachError("Begin with the day, as in /add friday easy 40 min")
    turn.say(Reply("On which day?", rows([Button(short_day_text(each.day), each) for each in actions])))


def _ask_what(turn: Turn, question: str, buttons: list[Button], typed: TypedWorkout | TypedChange) -> None:
    names = _saved_names(turn)[-SAVED_OFFERED:]
    buttons += [Button(each, UseSaved(name_digest=digest_of(each), day=typed.day)) for each in names]
    reply = Reply(lines(question, HOW_TO_WRITE), rows([*buttons, Button("Leave it", LeavePlan())]))
    turn.ask(reply, Question(on_no=LeavePlan(), on_text=typed))


feature(
    add_workout,
    chat=ChatCommand("add", "Changes", 3, example="/add friday easy 40 min", handler=on_add_command),
)
feature(
    change_workout,
    chat=ChatCommand(
        "change",
        "Changes",
        3,
        example="/change thursday 10k, or /change tuesday 6x1k @ 4:10",
        handler=on_change_command,
    ),
)
feature(
    harden_workout,
    chat=ChatCommand("harder", "Changes", 3, example="/harder thursday", handler=on_harder_command),
)
feature(workouts_for, drafted_card)
