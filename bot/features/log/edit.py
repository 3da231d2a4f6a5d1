"""/log edit and /log delete, and the buttons that correct an activity."""

import re
from datetime import date

from bot.core import tickets
from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.log_draft import just_logged
from bot.core.shared_actions import Cancel, EditActivity
from bot.core.turn import NotAnAnswerError, Question, Turn
from bot.features.health.commands import announce
from bot.features.log import cards
from bot.features.log.cards import DeleteActivity, UndoLogging
from bot.sentences.session_reports import reports_a_session
from coach.language import vocabulary
from coach.language.log_text import names_an_effort, read_account, sport_words
from coach.language.sports import Kind, sport_in
from coach.ops import log
from coach.ops.log import Correction, Logged, WhichActivity, refresh_metric_files
from coach.records.activity import TYPED_SOURCES
from coach.records.base import CoachError

MOST_CHOICES = 5
LONGEST_BARE_CORRECTION_WORDS = 3
THE_LATEST = r"(?i)^(?:(?:my|the|last|latest|that|it|one|activity|entry|session)\b(?! \w+day| night)\s*)+"


class CorrectActivity(Action):
    """A typed answer to the question of what should change."""

    wire = "log_change {activity_id} {text...}"
    activity_id: str
    text: str = ""


class ConfirmDeletion(Action):
    wire = "log_delete_sure {activity_id} {ticket}"
    activity_id: str
    ticket: str = ""


def offer_latest(turn: Turn) -> None:
    latest = [_described(turn, one.id) for one in turn.context.activities.all()[: -MOST_CHOICES - 1 : -1]]
    opening = cards.how_to_log(turn.units) + ("\n\nOr tap one to change it:" if latest else "")
    turn.say(cards.activity_picker(opening, latest, EditActivity, turn.units))


def edit(turn: Turn, words: str) -> None:
    """Handle `/log edit`.

    A day picks the activity (`yesterday rpe 7`), unless it is the correction (`date yesterday`).
    """
    words = re.sub(THE_LATEST, "", words)
    first, _, rest = words.partition(" ")
    if turn.context.activities.get(first):
        choices, words = [first], rest
    elif not first.endswith("/10") and (day := _leading_day(turn, words)):
        choices, words = _chosen(turn, words[: day.end]), words[day.end :].removeprefix("'s")
    else:
        choices = _chosen(turn, "")
    if len(choices) > 1:
        _pick(turn, choices, EditActivity)
    elif words.strip():
        _correct(turn, choices[0], words)
    else:
        on_edit(turn, EditActivity(activity_id=choices[0]))


def delete(turn: Turn, words: str) -> None:
    choices = [words] if turn.context.activities.get(words) else _chosen(turn, re.sub(THE_LATEST, "", words))
    if len(choices) > 1:
        _pick(turn, choices, DeleteActivity)
    else:
        on_delete(turn, DeleteActivity(activity_id=choices[0]))


@handles(EditActivity)
def on_edit(turn: Turn, action: EditActivity) -> None:
    question = Question(on_text=CorrectActivity(activity_id=action.activity_id), on_no=Cancel())
    turn.ask(cards.edit_question(_described(turn, action.activity_id), turn.units), question)


@handles(CorrectActivity)
def on_correct(turn: Turn, action: CorrectActivity) -> None:
    text = action.text
    account = read_account(text, turn.context.today, turn.units)
    figures = (account.duration_min, account.distance_km, account.rpe, account.avg_hr)
    named = account.kind or account.date or names_an_effort(account.rest)
    is_brief = len(text.split()) <= LONGEST_BARE_CORRECTION_WORDS and not re.match(r"(?i)skip|move", text)
    gives_a_change = any(figure is not None for figure in figures) or (named and is_brief)
    # The question stays open for hours, and the next message may be about something else.
    if account.notes or (
        gives_a_change and not reports_a_session(text) and "?" not in text and not account.other_words
    ):
        _correct(turn, action.activity_id, text)
    else:
        raise NotAnAnswerError


@handles(DeleteActivity)
def on_delete(turn: Turn, action: DeleteActivity) -> None:
    yes = ConfirmDeletion(activity_id=action.activity_id, ticket=tickets.issue(turn.context))
    question = cards.delete_question(_described(turn, action.activity_id), turn.units, yes)
    turn.ask(question, Question(on_yes=yes, on_no=Cancel()))


@handles(ConfirmDeletion)
def on_confirm_deletion(turn: Turn, action: ConfirmDeletion) -> None:
    if tickets.redeem(turn.context, action.ticket):
        _delete_now(turn, action.activity_id)
    else:
        on_delete(turn, DeleteActivity(activity_id=action.activity_id))


def _delete_now(turn: Turn, activity_id: str) -> None:
    deleted = log.delete_activity(turn.context, WhichActivity(activity_id=activity_id))
    refresh_metric_files(turn.context)
    turn.say(f"Deleted: {cards.summary(deleted, turn.units)}")


@handles(UndoLogging)
def on_undo(turn: Turn, action: UndoLogging) -> None:
    latest = just_logged(turn.context)
    # A file may have joined the entry since, and deserves a question.
    if (
        latest
        and latest.id == action.activity_id
        and all(each.source in TYPED_SOURCES for each in latest.origins)
    ):
        _delete_now(turn, action.activity_id)
    else:
        on_delete(turn, DeleteActivity(activity_id=action.activity_id))


def _correct(turn: Turn, activity_id: str, words: str) -> None:
    before = _described(turn, activity_id)
    account = read_account(words, turn.context.today, turn.units)
    notes = account.notes
    if notes is None and names_an_effort(account.rest):
        # A new word for the effort replaces an old one, but never a longer note.
        notes = f"{before.notes}. {account.rest}" if " " in (before.notes or "") else account.rest
    # "Run rpe 7" names the activity, and must not turn a trail run into a road run.
    new_kind = account.kind if account.kind != Kind(before.sport) else None
    correction = Correction(
        activity_id=activity_id,
        sport=sport_words(new_kind) if new_kind else None,
        duration_min=account.duration_min,
        distance_km=account.distance_km,
        date=account.date,
        rpe=account.rpe,
        avg_hr=account.avg_hr,
        notes=notes,
    )
    after = log.correct_activity(turn.context, correction)
    refresh_metric_files(turn.context)
    turn.say(cards.correction_receipt(before, after, turn.units, account.avg_hr))
    if after.flags:
        announce(turn, after.flags)


def _chosen(turn: Turn, words: str) -> list[str]:
    """The ids of the activities that a day or a sport names; with neither, the latest."""
    context = turn.context
    day, kind = vocabulary.find_date(words, context.today, "past"), sport_in(words)
    if words.strip() and not (day or kind):
        raise CoachError("I can't tell which activity you mean. Send /log and tap it, or give its day.")
    if not (day or kind) and (latest := just_logged(context)):
        return [latest.id]
    zone = context.profile_or_default.zone
    found = [
        activity.id
        for activity in context.activities.all()
        if (not day or activity.local_date(zone) == day.value) and (not kind or activity.sport == kind.sport)
    ]
    if not found:
        raise CoachError("I have no such activity in your log. Send /log to see the latest ones.")
    return found if day else found[-1:]


def _leading_day(turn: Turn, words: str) -> vocabulary.Found[date] | None:
    day = vocabulary.find_date(words.partition("note")[0].replace("/10", ""), turn.context.today, "past")
    return day if day and day.start == 0 else None


def _pick(turn: Turn, choices: list[str], then: type[EditActivity | DeleteActivity]) -> None:
    described = [_described(turn, activity_id) for activity_id in choices[-MOST_CHOICES:]]
    turn.say(cards.activity_picker("Which one?", described, then, turn.units))


def _described(turn: Turn, activity_id: str) -> Logged:
    return log.show_activity(turn.context, WhichActivity(activity_id=activity_id))
