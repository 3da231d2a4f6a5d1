"""Onboarding with a model. It reads what code cannot, and asks several things at once."""

from contextlib import suppress
from dataclasses import replace

from bot.agent.data_access import may_use_model
from bot.agent.errors import ModelError
from bot.agent.meter import metered_turn
from bot.agent.models import model_for
from bot.agent.prompt_log import erase_log
from bot.agent.translation import translated
from bot.chat.conversation import is_an_emergency, repeat_the_restriction, report_failure
from bot.chat.onboarding import cards, flow
from bot.chat.onboarding.flow import EXTRAS, REVIEW, ask, finish, open_question
from bot.chat.onboarding.interview import ModelReading, interview
from bot.chat.onboarding.words import BACK, CHANGE, DONE, GIVE_UP, NO, SKIP, YES
from bot.core.message import Message
from bot.core.reply import Button, Reply, lines
from bot.core.turn import ChatState, Turn
from bot.features.health.commands import act_on_missed_symptom
from bot.features.profile.prompts import question_text
from coach.language.answers.answer import Answer
from coach.language.answers.person import GREETING
from coach.language.answers.reading import DONT_KNOW, conditions_stated
from coach.ops import onboarding
from coach.records.base import Record
from coach.records.profile import Draft
from coach.store.document import Document

MOST_CALLS = 9
# Code cannot read another language, so the model stays for the questions that it would have left to code.
MORE_CALLS_IN_ANOTHER_LANGUAGE = 30
LONGEST_LABEL = 40
SHORT_ANSWER_WORDS = 5
# A plan is not safe to make without asking these.
ESSENTIAL = ("age", "sports", "experience", "weekly_distance", "weekly_riding", "goal", "hours", "timezone")
INVITATION = (
    "Or just tell me about yourself in your own words, in any language: your name and age, your sports, "
    "how much you train and what you are aiming for."
)
STANDING_QUESTIONS = {EXTRAS: "Want to add a few extras?", REVIEW: "The summary, and: is that right?"}


class ModelProgress(Record):
    calls_left: int = MOST_CALLS
    question: str | None = None
    """The model's own question, while it is the last thing that the athlete read."""
    asked_after: str | None = None
    language: str | None = None
    """None for English."""


MODEL_PROGRESS = Document("chat/onboarding_talk.yaml", "onboarding_talk", ModelProgress)


def answer(turn: Turn, message: Message, *, already_answered: bool) -> None:
    context, text = turn.context, message.text.strip()
    draft = onboarding.current_draft(context)
    if already_answered or not _is_for_the_model(turn, draft, text):
        flow.answer(turn, text, already_answered=already_answered)
        return
    progress, welcome = context.files.read_or_new(MODEL_PROGRESS), None if draft else cards.WELCOME
    turn.state, draft = ChatState(mode="onboarding"), draft or onboarding.start_draft(context)
    asked = progress.question or _question_text(draft)
    try:
        reading = interview(context, turn.settings, draft, message, asked, progress.language)
    except ModelError as failure:
        report_failure(turn, failure)
        context.files.write(MODEL_PROGRESS, ModelProgress(calls_left=0))
        _without_the_model(turn, text, asked_by_code=not (progress.question or welcome))
        return
    if reading.unverified and reading.unverified.for_owner:
        turn.tell_owner(reading.unverified.for_owner)
    if reading.is_an_emergency:
        act_on_missed_symptom(turn, "emergency", text)
        turn.say("When you are ready, send /start and we carry on.")
        return
    language = None if reading.language == "English" else reading.language or progress.language
    is_first = language and not progress.language and progress.calls_left <= MOST_CALLS
    calls_left = progress.calls_left - 1 + (MORE_CALLS_IN_ANOTHER_LANGUAGE if is_first else 0)
    # With no call left to read the answer, the next question must be one that code can read.
    question = _apply(turn, draft, reading, text, may_ask=calls_left > 0)
    context.files.write(
        MODEL_PROGRESS,
        ModelProgress(calls_left=calls_left, question=question, asked_after=message.id, language=language),
    )


def after_message(turn: Turn, message: Message) -> None:
    """After any message: keep to the athlete's language, and invite free answers at the start.

    It also notices when code has asked a question since the model did.
    """
    files = turn.context.files
    if model_for(turn.settings) is None:
        return
    progress, draft = files.read(MODEL_PROGRESS), onboarding.current_draft(turn.context)
    if progress and progress.language and progress.calls_left and _is_part_of_setting_up(message):
        _translate_replies(turn, message, progress.language)
    if draft and draft.underage:
        # Nothing that a minor told us is kept.
        erase_log(turn.context.athlete)
    if turn.state.mode != "onboarding":
        if progress:
            files.delete(MODEL_PROGRESS.path)
    elif progress is None and may_use_model(turn.context, turn.settings):
        if draft and not draft.settled and not draft.underage:
            files.write(MODEL_PROGRESS, ModelProgress())
            turn.say(INVITATION)
    elif progress and progress.question and progress.asked_after != message.id:
        files.write(MODEL_PROGRESS, progress.replace(question=None, asked_after=None))


def _is_part_of_setting_up(message: Message) -> bool:
    line = message.button or message.text.strip()
    is_typed_answer = not (message.button or message.uploads or line.startswith("/"))
    return is_typed_answer or line.startswith(("setup", "/start"))


def _translate_replies(turn: Turn, message: Message, language: str) -> None:
    """The day's card, which comes last, stays as code wrote it. So does advice in an emergency."""
    if is_an_emergency(turn) or not may_use_model(turn.context, turn.settings):
        return
    ours = turn.replies if turn.state.mode == "onboarding" else turn.replies[:1]
    english = [reply for reply in ours if not reply.markdown]
    labels = [button.label for reply in english for row in reply.buttons for button in row]
    texts = list(dict.fromkeys([*(reply.text for reply in english), *labels]))
    theirs: dict[str, str] = {}
    # If the model fails, the English is still right.
    with (
        suppress(ModelError),
        metered_turn(turn.context, turn.settings, "translation", message.key, message.text) as meter,
    ):
        theirs = translated(meter, texts, language) if texts else {}
    for reply in english if theirs else ():
        buttons = tuple(
            tuple(Button(theirs[each.label][:LONGEST_LABEL], each.action) for each in row)
            for row in reply.buttons
        )
        turn.replies[turn.replies.index(reply)] = replace(reply, text=theirs[reply.text], buttons=buttons)


def _is_for_the_model(turn: Turn, draft: Draft | None, text: str) -> bool:
    context = turn.context
    if (
        not text
        or not may_use_model(context, turn.settings)
        or BACK.fullmatch(text)
        or GIVE_UP.fullmatch(text)
    ):
        return False
    progress, short = context.files.read_or_new(MODEL_PROGRESS), len(text.split()) <= SHORT_ANSWER_WORDS
    if draft is None:
        return not short and not context.has_profile
    if draft.underage or not progress.calls_left:
        return False
    if progress.question:
        return True
    steers = any(words.fullmatch(text) for words in (YES, NO, SKIP, DONE, CHANGE, DONT_KNOW, GREETING))
    if steers or not any(map(str.isalpha, text)):
        return False
    return bool(progress.language) or not (short and _code_can_read(turn, draft, text))


def _code_can_read(turn: Turn, draft: Draft, text: str) -> bool:
    savepoint, asked = turn.context.files.savepoint(), open_question(draft)
    taken = onboarding.apply_message(
        turn.context, draft, text, None if asked in STANDING_QUESTIONS else asked
    )
    turn.context.files.roll_back_to(savepoint)
    return taken.draft.underage or bool(taken.settled and not taken.problems)


def _question_text(draft: Draft) -> str:
    asked = open_question(draft)
    return STANDING_QUESTIONS.get(asked) or question_text(asked, draft.profile)


def _without_the_model(turn: Turn, text: str, *, asked_by_code: bool) -> None:
    if asked_by_code:
        flow.answer(turn, text)
    else:
        flow.correct(turn, text)


def _apply(turn: Turn, draft: Draft, reading: ModelReading, text: str, *, may_ask: bool) -> str | None:
    """Returns the model's question, if that is what the athlete was asked."""
    context = turn.context
    # Too much rests on these to leave them to the model's notice.
    stated = conditions_stated(Answer(text, draft.profile, context.now))
    if (
        reading.finalize
        and open_question(draft) == REVIEW
        and not (reading.answers or reading.unknown or stated)
    ):
        finish(turn, draft)
        return None
    if reading.wants_extras and open_question(draft) == EXTRAS:
        flow.answer(turn, "yes")
        return None
    skipped = [topic for topic, words in reading.answers if SKIP.fullmatch(words)]
    unknown = [*reading.unknown, *(topic for topic, words in reading.answers if DONT_KNOW.fullmatch(words))]
    given = [(topic, words) for topic, words in reading.answers if topic not in (*skipped, *unknown)]
    taken = onboarding.apply_answers(context, draft, given + stated)
    draft = taken.draft
    if not draft.underage:
        rest = [topic for topic in onboarding.missing(draft) if topic not in ESSENTIAL and reading.finalize]
        for topic in dict.fromkeys([*skipped, *unknown, *rest]):
            draft = onboarding.pass_over(context, draft, topic, unknown=topic in unknown)
    if reading.finalize and not onboarding.missing(draft):
        draft = onboarding.keep(context, draft.replace(step="reviewing"))
    lead = cards.acknowledgement(taken, None, text)
    if (
        may_ask
        and reading.question
        and onboarding.missing(draft)
        and not (taken.problems or reading.finalize)
    ):
        if lead:
            turn.say(lead)
        turn.say(Reply(reading.question, markdown=True))
        repeat_the_restriction(turn)
        return reading.question
    answered_an_aside = (
        reading.question if not (reading.answers or reading.unknown or reading.finalize) else None
    )
    ask(turn, draft, lines(lead, answered_an_aside) or None)
    if answered_an_aside:
        repeat_the_restriction(turn)
    return None
