"""Free text: answered by the model, or by plain sentences when there is none or it fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.agent.chat import Outcome, converse
from bot.agent.data_access import WHY_WITHHELD, is_withheld
from bot.agent.errors import FOR_ATHLETE, ModelError
from bot.agent.models import model_for
from bot.agent.restriction import flag_reminder
from bot.agent.tool_calls import JUST_NOW, ToolCalls
from bot.chat import plain_text
from bot.core import dispatch
from bot.core.log_draft import note_logged
from bot.core.message import Message
from bot.core.proposals import TODAY, WEEK, offer
from bot.core.reply import Button, Reply, rows
from bot.core.turn import Turn
from bot.features.health.cards import flag_notice
from bot.features.health.commands import act_on_missed_symptom
from bot.features.review import follow_up
from bot.sentences.commands import command_for
from coach.ops.health import current_flags
from coach.ops.log import Logged, refresh_metric_files
from coach.ops.proposals import open_proposals
from coach.records.base import CoachError, Record
from coach.store.document import Document
from coach.store.errors import ConflictError, StorageError

MOST_CARDS = 2
UNCONFIRMED = "I could not confirm my answer against your data"
ONLY_SHOW = ("/today", "/tomorrow", "/week", "/plan", "/status", "/zones", "/predict", "/last", "/compare")


class ModelNotices(Record):
    told_why_withheld: bool = False


MODEL_NOTICES = Document("chat/model_notices.yaml", "model_notices", ModelNotices)


def respond(turn: Turn, message: Message, *, already_answered: bool, may_write: bool = True) -> None:
    text = message.text.strip()
    if already_answered and model_for(turn.settings) and is_an_emergency(turn):
        # Nothing may follow "get medical help now" that could soften it.
        return
    if not text or not model_may_answer(turn):
        plain_text.respond(turn, text, already_answered=already_answered)
        return
    outcome = converse(
        turn.context, turn.settings, text, message.key, after_notice=already_answered, may_write=may_write
    )
    calls, symptom = outcome.calls, outcome.missed_symptom
    if outcome.unverified and outcome.unverified.for_owner:
        turn.tell_owner(outcome.unverified.for_owner)
    if symptom == "emergency" and not is_an_emergency(turn):
        show_receipts(turn, calls)
        act_on_missed_symptom(turn, symptom, text)
        return
    if outcome.failure:
        report_failure(turn, outcome.failure)
        show_receipts(turn, calls)
        _without_the_model(turn, text, already_answered=already_answered or bool(calls.writes))
    else:
        _show(turn, outcome, text, already_answered=already_answered, may_write=may_write)
    if turn.may_ask and symptom in ("injury", "illness"):
        act_on_missed_symptom(turn, symptom, text)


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


def repeat_the_restriction(turn: Turn) -> None:
    if reminder := flag_reminder(turn.context):
        turn.say(reminder)


def is_an_emergency(turn: Turn) -> bool:
    """Whether the athlete has just been told to get medical help."""
    flags, now = current_flags(turn.context).flags, turn.context.now
    return any(flag.severity == "severe" and now - flag.raised_at <= JUST_NOW for flag in flags)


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


def _without_the_model(turn: Turn, text: str, *, already_answered: bool) -> None:
    with _saying_refusals(turn):
        plain_text.respond(turn, text, already_answered=already_answered)


def _show(turn: Turn, outcome: Outcome, text: str, *, already_answered: bool, may_write: bool) -> None:
    calls = outcome.calls
    refusals = [step.result.card for step in calls.made if step.tool.effect == "propose" and step.result.card]
    refusal = refusals[-1] if refusals and not calls.proposing else None
    if outcome.text:
        turn.say(Reply(outcome.text, markdown=True))
    elif not (calls.writes or calls.proposing or outcome.cards or refusal or already_answered):
        _in_place_of_the_reply(turn, outcome, text, may_write=may_write)
    if refusal:
        turn.say(refusal)
    show_receipts(turn, calls)
    if outcome.text:
        repeat_the_restriction(turn)
    follow_up_on(turn, calls)
    for wanted in outcome.cards[:MOST_CARDS]:
        if not (calls.proposing and wanted.card in ("suggestions", "today")):
            _run(turn, wanted.command)
    # It comes last, so that a typed yes is about it.
    proposal = calls.proposing and calls.proposing.result.proposal
    if proposal and proposal in open_proposals(turn.context).proposals:
        offer(turn, proposal)


def _in_place_of_the_reply(turn: Turn, outcome: Outcome, text: str, *, may_write: bool) -> None:
    """The cards of the tools that ran, or the one that the message plainly asks for, or one honest line."""
    failure = outcome.unverified
    why = FOR_ATHLETE[failure.failure] if failure else UNCONFIRMED
    cards = list(dict.fromkeys(step.result.card for step in outcome.calls.reads if step.result.card))
    line = command_for(text) or ""
    if may_write and line.startswith("/log "):
        # The athlete reported a session and the model did not store it.
        _run(turn, line)
    elif cards or line.partition(" ")[0] in ONLY_SHOW:
        turn.say(f"{why}, so here is what the data says.")
        for card in cards[-MOST_CARDS:]:
            turn.say(card)
        if not cards:
            _run(turn, line)
    elif failure and may_write:
        turn.say(failure.for_athlete)
        _without_the_model(turn, text, already_answered=False)
    else:
        buttons = rows([TODAY, WEEK, Button("Status", "/status")])
        turn.say(Reply(f"{why}, so I have not sent it. Try asking another way.", buttons))


def show_receipts(turn: Turn, calls: ToolCalls) -> None:
    for step in calls.writes:
        if step.result.card:
            turn.say(step.result.card)
        if isinstance(step.result.value, Logged) and step.result.value.flags:
            turn.say(flag_notice(step.result.value.flags))


def follow_up_on(turn: Turn, calls: ToolCalls) -> None:
    values = (step.result.value for step in calls.writes if step.tool.name == "log_activity")
    logged = [value.activity_id for value in values if isinstance(value, Logged)]
    if not logged:
        return
    note_logged(turn.context, logged[-1])
    if calls.proposing:
        # The usual follow-up may offer a suggestion, and one proposal at a time is enough.
        refresh_metric_files(turn.context)
    else:
        with _saying_refusals(turn):
            follow_up.after_new_activities(turn, logged)
