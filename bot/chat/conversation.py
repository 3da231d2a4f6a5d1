"""Free text: answered by the model, or by plain sentences when there is none or it fails."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from bot.agent.chat import Outcome, converse
from bot.agent.data_access import WHY_WITHHELD, is_withheld
from bot.agent.errors import ModelError
from bot.agent.models import model_for
from bot.agent.tool_calls import JUST_NOW, ToolCalls
from bot.chat import plain_text
from bot.core import dispatch
from bot.core.log_draft import note_logged
from bot.core.message import Message
from bot.core.proposals import offer
from bot.core.reply import Reply
from bot.core.turn import Turn
from bot.features.health.cards import flag_notice
from bot.features.review import follow_up
from bot.sentences.commands import command_for
from coach.language.vocabulary.weekdays import WHOLE_WEEKDAY
from coach.ops.health import current_flags, todays_restriction
from coach.ops.log import Logged, refresh_metric_files
from coach.ops.proposals import open_proposals
from coach.records.base import CoachError, Record
from coach.records.wording import sentence
from coach.store.document import Document
from coach.store.errors import ConflictError, StorageError

MOST_CARDS = 2
WITHHELD = "I could not confirm my answer against your data, so here is what the data says."
ONLY_SHOW = ("/today", "/tomorrow", "/week", "/plan", "/status", "/zones", "/predict", "/last", "/compare")
ABOUT_THE_GOAL = re.compile(r"(?i)\b(?:my|the) (?:race|goal|event|plan)\b(?! pace)")
ABOUT_THE_WEEK = re.compile(rf"(?i)\b(?:week\w*|move|swap|skip|away|total|{WHOLE_WEEKDAY})\b")


class ModelNotices(Record):
    told_why_withheld: bool = False


MODEL_NOTICES = Document("chat/model_notices.yaml", "model_notices", ModelNotices)


def respond(turn: Turn, message: Message, *, already_answered: bool, may_write: bool = True) -> None:
    text = message.text.strip()
    if already_answered and _is_an_emergency(turn):
        # Nothing may follow "get medical help now" that could soften it.
        return
    if not text or not model_may_answer(turn):
        plain_text.respond(turn, text, already_answered=already_answered)
        return
    outcome = converse(
        turn.context, turn.settings, text, message.key, after_notice=already_answered, may_write=may_write
    )
    if outcome.failure:
        report_failure(turn, outcome.failure)
        show_receipts(turn, outcome.calls)
        with _saying_refusals(turn):
            plain_text.respond(turn, text, already_answered=already_answered or bool(outcome.calls.writes))
    else:
        _show(turn, outcome, text, already_answered=already_answered)


def model_may_answer(turn: Turn) -> bool:
    """Whether there is a model that may see this athlete's data. If it may not, they are told why, once."""
    if model_for(turn.settings) is None:
        return False
    withheld, files = is_withheld(turn.context, turn.settings), turn.context.files
    if withheld != files.read_or_new(MODEL_NOTICES).told_why_withheld:
        files.write(MODEL_NOTICES, ModelNotices(told_why_withheld=withheld))
        if withheld:
            turn.say(WHY_WITHHELD)
    return not withheld


def report_failure(turn: Turn, failure: ModelError) -> None:
    turn.say(failure.for_athlete)
    if failure.for_owner:
        turn.tell_owner(failure.for_owner)


@contextmanager
def _saying_refusals(turn: Turn) -> Iterator[None]:
    """A step that refuses must not take the rest of the turn with it, least of all a flag."""
    try:
        with turn.all_or_nothing():
            yield
    except (ConflictError, StorageError):
        raise
    except CoachError as refusal:
        turn.say(str(refusal))


def _run(turn: Turn, line: str) -> None:
    with _saying_refusals(turn):
        dispatch.run(turn, line)


def _is_an_emergency(turn: Turn) -> bool:
    if model_for(turn.settings) is None:
        return False
    now = turn.context.now
    return any(
        flag.severity == "severe" and now - flag.raised_at <= JUST_NOW
        for flag in current_flags(turn.context).flags
    )


def _show(turn: Turn, outcome: Outcome, text: str, *, already_answered: bool) -> None:
    calls = outcome.calls
    refusal = None if calls.proposing else _latest_card(calls, "propose")
    by_code = calls.writes or calls.proposing or outcome.cards or refusal
    if outcome.text:
        turn.say(Reply(outcome.text, markdown=True))
        if not (already_answered or by_code):
            _repeat_a_severe_warning(turn)
    elif not by_code and not already_answered:
        _show_the_data(turn, calls, text)
    if refusal:
        turn.say(refusal)
    show_receipts(turn, calls)
    follow_up_on(turn, calls)
    for wanted in outcome.cards[:MOST_CARDS]:
        if not (calls.proposing and wanted.card in ("suggestions", "today")):
            _run(turn, wanted.command)
    # It comes last, so that a typed yes is about it.
    proposal = calls.proposing and calls.proposing.result.proposal
    if proposal and proposal in open_proposals(turn.context).proposals:
        offer(turn, proposal)


def _repeat_a_severe_warning(turn: Turn) -> None:
    """The check of a model's words may miss, above all outside English, so code has the last word."""
    restriction = todays_restriction(turn.context)
    if restriction.reason and any(flag.severity == "severe" for flag in restriction.flags):
        turn.say(sentence(restriction.reason))


def _show_the_data(turn: Turn, calls: ToolCalls, text: str) -> None:
    line = command_for(text) or ""
    if line.startswith("/log "):
        # The athlete reported a session and the model did not store it.
        _run(turn, line)
        return
    turn.say(WITHHELD)
    if card := _latest_card(calls, "read", "suggest"):
        turn.say(card)
    elif line.partition(" ")[0] in ONLY_SHOW:
        _run(turn, line)
    elif ABOUT_THE_GOAL.search(text):
        _run(turn, "/plan")
    else:
        _run(turn, "/week" if ABOUT_THE_WEEK.search(text) else "/today")


def _latest_card(calls: ToolCalls, *effects: str) -> Reply | None:
    cards = [step.result.card for step in calls.made if step.tool.effect in effects and step.result.card]
    return cards[-1] if cards else None


def show_receipts(turn: Turn, calls: ToolCalls) -> None:
    for step in calls.writes:
        if step.result.card:
            turn.say(step.result.card)
        if isinstance(step.result.value, Logged) and step.result.value.flags:
            turn.say(flag_notice(step.result.value.flags))


def follow_up_on(turn: Turn, calls: ToolCalls) -> None:
    logged = [step.result.value.activity_id for step in calls.writes if isinstance(step.result.value, Logged)]
    if not logged:
        return
    note_logged(turn.context, logged[-1])
    if calls.proposing:
        # The usual follow-up may offer a suggestion, and one proposal at a time is enough.
        refresh_metric_files(turn.context)
    else:
        with _saying_refusals(turn):
            follow_up.after_new_activities(turn, logged)
