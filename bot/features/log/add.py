"""/log: a session in the athlete's words, with a question for what is missing."""

import re
from dataclasses import replace

from bot.core import tickets
from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import log_example
from bot.core.log_draft import LOG_DRAFT, LogDraft, note_logged
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, rows
from bot.core.shared_actions import Cancel
from bot.core.turn import NotAnAnswerError, Question, Turn
from bot.core.words import ask_yes_or_no
from bot.features.health.commands import announce
from bot.features.log import cards, edit
from bot.features.log.cards import AddToDraft
from bot.features.review import follow_up
from bot.sentences.commands import command_for
from coach.athlete.context import Context
from coach.language import vocabulary
from coach.language.log_text import Account, possible_sport, read_account, sessions_in, sport_words
from coach.language.sports import sport_in, sport_named
from coach.ops.log import LogEntry, check_day_and_effort, judge_entry, log_activity
from coach.records.base import CoachError

LONGEST_ANSWER_WORDS = 6
USUAL_KMH = {"running": (5.5, 21), "cycling": (13, 45)}
REPEATS = re.compile(r"\d ?[x×] ?\d")
# With one of these words, a run at the athlete's racing pace was a race.
RACED = re.compile(r"(?i)\b(?:park ?run|p[br]|personal best|the (?:half|marathon))\b")
BARE_MINUTES = r"(?i)(?:about |around )?\d{1,4}"


class AddToDraftTyped(Action):
    wire = "log_answer {text...}"
    text: str = ""


class LogAsRead(Action):
    wire = "log_sure {ticket}"
    ticket: str = ""


def on_log(turn: Turn, words: str) -> None:
    verb, _, rest = words.partition(" ")
    if not words:
        edit.offer_latest(turn)
    elif verb.lower() in ("edit", "change", "fix", "correct"):
        edit.edit(turn, rest)
    elif verb.lower() in ("delete", "del", "remove", "undo"):
        edit.delete(turn, rest)
    else:
        _log(turn, words)


@handles(AddToDraft)
def on_add_to_draft(turn: Turn, action: AddToDraft) -> None:
    draft = _waiting(turn)
    if action.stamp is None:
        # It may have been shown for another session.
        buttons = [Button("Yes", action.stamped(draft.identity)), Button("No", Cancel())]
        turn.say(Reply(f"Is that about this session? {draft.words}", rows(buttons)))
    elif action.was_shown_with(draft.identity):
        _go_on(turn, action.answer)
    else:
        example = log_example(turn.units)
        raise CoachError(
            f"That question was about an earlier session, so I logged nothing. Start again: {example}"
        )


def _waiting(turn: Turn) -> LogDraft:
    draft = turn.context.files.read_or_new(LOG_DRAFT)
    if draft.words is None or draft.at is None:
        raise CoachError(f"Nothing is waiting to be logged. Start again: {log_example(turn.units)}")
    return draft


def _go_on(turn: Turn, answer: str) -> None:
    draft = _waiting(turn)
    if re.fullmatch(BARE_MINUTES, answer):
        answer += " min"
    _log(turn, f"{answer} {draft.words}", begun=draft)


@handles(AddToDraftTyped)
def on_typed_answer(turn: Turn, action: AddToDraftTyped) -> None:
    """Add typed text to the waiting session, unless it is about something else."""
    text = action.text
    short = len(text.split()) <= LONGEST_ANSWER_WORDS
    measured = (
        vocabulary.find_duration(text) or vocabulary.find_distance(text) or re.fullmatch(BARE_MINUTES, text)
    )
    answers = measured or sport_in(text)
    if short and answers and not command_for(text) and _is_about_the_session(turn, text):
        _go_on(turn, text)
    else:
        turn.say("I have not logged that session.")
        raise NotAnAnswerError


@handles(LogAsRead)
def on_log_as_read(turn: Turn, action: LogAsRead) -> None:
    draft = turn.context.files.read_or_new(LOG_DRAFT)
    if (
        draft.words is None
        or not action.was_shown_with(draft.identity)
        or not tickets.redeem(turn.context, action.ticket)
    ):
        raise CoachError("That question has run out, so nothing was logged. Send the session again.")
    _log(turn, draft.words, begun=draft, confirmed=True)


@handles(Cancel)
def on_cancel(turn: Turn, action: Cancel) -> None:
    tickets.withdraw(turn.context)
    turn.say("Nothing was changed.")


def _is_about_the_session(turn: Turn, text: str) -> bool:
    return "?" not in text and not read_account(text, turn.context.today, turn.units).other_words


def _sport_of(context: Context, account: Account) -> str | None:
    """The sport that is named, or else the athlete's only one, if the rest of the account fits that."""
    profile = context.profile_or_default
    if account.kind:
        return sport_words(account.kind)
    if name := possible_sport(account):
        done = {each.sport for each in profile.other_sports} | {
            each.sport for each in context.activities.all()
        }
        return name if sport_named(name).sport in done - {"other", "workout"} else None
    if not context.has_profile or profile.runs == profile.rides:
        return None
    own = "running" if profile.runs else "cycling"
    if not account.distance_km:
        return None if account.other_words or profile.other_sports else own
    slowest, fastest = USUAL_KMH[own]
    return (
        own
        if not account.duration_min or slowest <= account.distance_km / account.duration_min * 60 <= fastest
        else None
    )


def _ask_for_what_is_missing(turn: Turn, draft: LogDraft, account: Account, sport: str | None) -> None:
    new_sport = None if sport else possible_sport(account)
    question = (
        cards.duration_question(draft.identity) if sport else cards.sport_question(draft.identity, new_sport)
    )
    yes = AddToDraft(answer=f"sport:{new_sport}").stamped(draft.identity) if new_sport else None
    turn.context.files.write(LOG_DRAFT, draft)
    turn.ask(question, Question(on_yes=yes, plain_yes=True, on_text=AddToDraftTyped(), on_no=Cancel()))


def propose(turn: Turn, words: str, lead: str) -> None:
    """Show a session that the athlete did not word, after `lead`. It is logged only on their answer."""
    state, first = turn.state, len(turn.replies)
    _log(turn, words, unsure=True)
    turn.replies[first] = replace(turn.replies[first], text=lines(lead, turn.replies[first].text))
    if not turn.may_ask:
        turn.state = state


def _log(
    turn: Turn, words: str, begun: LogDraft | None = None, *, confirmed: bool = False, unsure: bool = False
) -> None:
    context = turn.context
    # An answer that comes after midnight does not move the session to the next day.
    said_at = begun.at if begun and begun.at else context.now
    said_on = said_at.astimezone(context.profile_or_default.zone).date()
    if len(parts := sessions_in(words, said_on, turn.units)) > 1:
        if begun:
            context.files.write(LOG_DRAFT, LogDraft())
        for part in parts:
            _log(turn, part, LogDraft(at=said_at, words=part), unsure=unsure)
        return
    account = read_account(words, said_on, turn.units)
    check_day_and_effort(context, account.date or said_on, account.rpe)
    if not (begun or account.kind or account.duration_min or account.distance_km or REPEATS.search(words)):
        raise CoachError(cards.how_to_log(turn.units))
    draft, sport = LogDraft(at=said_at, words=words), _sport_of(context, account)
    if sport is None or account.duration_min is None:
        _ask_for_what_is_missing(turn, draft, account, sport)
        return
    entry = LogEntry(
        sport=sport,
        duration_min=account.duration_min,
        distance_km=account.distance_km,
        date=account.date or said_on,
        rpe=account.rpe,
        avg_hr=account.avg_hr,
        ascent_m=account.ascent_m,
        notes=" ".join(part for part in (account.rest.replace(sport, "").strip(), account.notes) if part)
        or None,
        confirmed=confirmed,
    )
    judged = judge_entry(context, entry)
    if not confirmed and (unsure or judged.doubt or not account.is_whole):
        context.files.write(LOG_DRAFT, draft)
        yes = LogAsRead(ticket=tickets.issue(context)).stamped(draft.identity)
        doubt = judged.doubt or ("unsure" if unsure else None)
        question = Question(on_yes=yes, on_no=Cancel(), plain_yes=unsure)
        turn.ask(cards.reading_question(entry, doubt, turn.units, yes), question)
        return
    logged = log_activity(context, entry.replace(race=judged.at_race_pace and bool(RACED.search(words))))
    note_logged(context, logged.activity_id)
    turn.say(cards.log_receipt(logged, context))
    if logged.flags:
        announce(turn, logged.flags)
    follow_up.after_new_activities(turn, [logged.activity_id])


def ask_to_log(turn: Turn, text: str, question: str) -> bool:
    draft = LogDraft(at=turn.context.now, words=text)
    turn.context.files.write(LOG_DRAFT, draft)
    return ask_yes_or_no(turn, question, Button("Log it", AddToDraft().stamped(draft.identity)))


feature(
    log_activity,
    cards.log_receipt,
    chat=ChatCommand("log", "Training", 5, example="/log run 8k 45min easy", handler=on_log),
)
