"""/saved: naming, listing and reusing workouts, and finding one for the time at hand."""

import re

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import Turn
from bot.features.changes.own import UseSaved, drafted_card, saved_name
from coach.athlete.context import Context
from coach.language import vocabulary
from coach.language.workouts.wishes import day_and_workout, plain_wish, sport_meant
from coach.ops import NoArguments
from coach.ops.own_workouts import TimeAtHand, workouts_for
from coach.ops.saved import (
    Kept,
    Named,
    Shelf,
    ToSave,
    delete_saved,
    last_dropped,
    restore_saved,
    save_workout,
    saved_workouts,
)
from coach.records.base import CoachError
from coach.records.step_text import steps_text, workout_heading
from coach.records.text import digest_of
from coach.records.workout import Workout

HOW = (
    "/saved tuesday as Club night keeps that day's workout, and /saved Club night: 6x1k @ 4:10 keeps one "
    "that you write. /saved 45 min finds one for the time that you have."
)
DELETE = re.compile(r"(?i)(?:delete|remove|forget) (.+)")
SAVE = re.compile(r"(?i)^(?:please |can you )*(?:save|keep)\s+")


class ShowSaved(Action):
    wire = "show_saved {name_digest}"
    name_digest: str


class DeleteSaved(Action):
    wire = "delete_saved {name_digest}"
    name_digest: str


class RestoreSaved(Action):
    wire = "restore_saved {name_digest}"
    name_digest: str


def shelf_card(shelf: Shelf, context: Context) -> Reply:
    listed = [workout_heading(each, context.profile.units) for each in shelf.workouts]
    buttons = [Button(each.title, ShowSaved(name_digest=digest_of(each.title))) for each in shelf.workouts]
    text = lines("Your saved workouts", *listed) if listed else "You have no saved workouts yet."
    return Reply(paragraphs(text, HOW), rows(buttons[-20:], per_row=2))


def kept_card(kept: Kept, context: Context) -> Reply:
    digest = digest_of(kept.workout.title)
    undo = RestoreSaved(name_digest=digest) if kept.replaced else DeleteSaved(name_digest=digest)
    heading = "Saved, in place of the one with that name." if kept.replaced else "Saved."
    text = paragraphs(lines(heading, _described(kept.workout, context)), " ".join(kept.assumed))
    return Reply(text, rows([Button("Undo", undo), Button("Use it", UseSaved(name_digest=digest))]))


def on_saved_command(turn: Turn, words: str) -> None:
    context, words = turn.context, SAVE.sub("", words.strip())
    shelf = saved_workouts(context, NoArguments())
    names = {each.title.casefold(): each.title for each in shelf.workouts}
    if not words or words.lower() == "list":
        turn.say(shelf_card(shelf, context))
    elif words.casefold() in names:
        on_show(turn, ShowSaved(name_digest=digest_of(names[words.casefold()])))
    elif deleted := DELETE.fullmatch(words):
        _delete(turn, deleted[1])
    elif time := _time_at_hand(turn, words):
        turn.say(drafted_card(workouts_for(context, time), context))
    else:
        turn.say(kept_card(save_workout(context, _to_save(turn, words)), context))


@handles(ShowSaved)
def on_show(turn: Turn, action: ShowSaved) -> None:
    name, digest = saved_name(turn, action.name_digest), action.name_digest
    workout = next(
        each for each in saved_workouts(turn.context, NoArguments()).workouts if each.title == name
    )
    buttons = [
        Button("Use it", UseSaved(name_digest=digest)),
        Button("Delete", DeleteSaved(name_digest=digest)),
    ]
    turn.say(Reply(_described(workout, turn.context), rows(buttons)))


@handles(DeleteSaved)
def on_delete(turn: Turn, action: DeleteSaved) -> None:
    _delete(turn, saved_name(turn, action.name_digest))


@handles(RestoreSaved)
def on_restore(turn: Turn, action: RestoreSaved) -> None:
    name = last_dropped(turn.context)
    restore_saved(turn.context, Named(name=name if digest_of(name) == action.name_digest else ""))
    turn.say(Reply(f"{name} is back as it was.", rows([Button("Saved workouts", "/saved")])))


def _delete(turn: Turn, name: str) -> None:
    name = delete_saved(turn.context, Named(name=name)).name
    undo = Button("Undo", RestoreSaved(name_digest=digest_of(name)))
    turn.say(Reply(f"Deleted {name}. Your plan stays as it is.", rows([undo])))


def _described(workout: Workout, context: Context) -> str:
    return lines(workout_heading(workout, context.profile.units), steps_text(workout, context.profile))


def _time_at_hand(turn: Turn, words: str) -> TimeAtHand | None:
    if re.search(r"(?i):|\bas\b", words):
        return None
    day, text = day_and_workout(words, turn.context.today)
    plain = plain_wish(text, ())
    if plain is None or plain.minutes is None:
        return None
    if not 10 <= plain.minutes <= 720:
        raise CoachError("Give a time from 10 min to 12 hours, as in /saved 45 min")
    sport = sport_meant(text, rides=False)
    known = sport if sport in ("running", "cycling") else None
    return TimeAtHand.model_validate({"minutes": round(plain.minutes), "date": day, "sport": known})


def _to_save(turn: Turn, words: str) -> ToSave:
    if named := re.fullmatch(r"(?s)(.+?):\s+(.+)", words):
        return ToSave(name=named[1], steps=named[2])
    what, *name = re.split(r"(?i)\s+as\s+", words, maxsplit=1)
    day, text = day_and_workout(what, turn.context.today)
    if (text[:1].isdigit() and vocabulary.find_numbers(text)) or ("x" in text and day is None):
        return ToSave(name="".join(name), steps=text)
    if day is None and not name:
        raise CoachError(f"I could not find a saved workout of that name. {HOW}")
    return ToSave(name="".join(name), date=day)


feature(
    saved_workouts,
    shelf_card,
    chat=ChatCommand(
        "saved",
        "Changes",
        4,
        example="/saved tuesday as Club night, or /saved 45 min",
        handler=on_saved_command,
    ),
)
feature(save_workout, kept_card)
