"""/start: which question comes next, and what each typed answer and button does to the draft profile."""

from bot.chat import plain_text
from bot.chat.onboarding import cards
from bot.chat.onboarding.cards import AnswerSetup, ReopenTopic, ShowSetupPart, all_set
from bot.chat.onboarding.words import ASKS_BACK, BACK, CHANGE, DONE, GIVE_UP, NO, SKIP, YES, respelled
from bot.core.dispatch import handles
from bot.core.glossary import meaning_of
from bot.core.proposals import undo_button
from bot.core.registry import ChatCommand, feature
from bot.core.reply import lines
from bot.core.shared_actions import CorrectDraft
from bot.core.turn import ChatState, Turn
from bot.core.words import say_unused
from bot.features.health.actions import NoFlag
from bot.features.profile.cards import GROUP_NAMES, part_menu
from bot.features.profile.prompts import choices_for
from bot.features.today import say_day
from coach.language.answers.answer import Answer
from coach.language.answers.person import GREETING
from coach.language.answers.reading import DONT_KNOW, conditions_stated
from coach.language.answers.topics import FREE_TEXT, TOPICS, topic_named
from coach.ops import onboarding
from coach.ops.onboarding import CORE, OPTIONAL, onboarding_standing
from coach.ops.plan import new_plan, show_plan
from coach.ops.undo import recent_changes
from coach.records.profile import ESTIMABLE, Draft
from coach.records.profile_text import value_text

EXTRAS, REVIEW = "extras", "review"
WHY_ASKED = "I ask only to fit the plan to you. If you are not sure, or would rather not say, say skip."


def open_question(draft: Draft) -> str:
    """What is being asked: a topic, EXTRAS or REVIEW."""
    if draft.underage:
        return "age"
    waiting = onboarding.missing(draft)
    if draft.step == "collecting_optional":
        waiting += onboarding.missing(draft, OPTIONAL)
    return draft.reopened or next(iter(waiting), EXTRAS if draft.step == "collecting_core" else REVIEW)


def ask(turn: Turn, draft: Draft, lead: str | None = None) -> None:
    """Ask the open question, after `lead`."""
    asked = open_question(draft)
    if draft.underage:
        turn.say(lead or cards.ADULTS_ONLY)
    elif asked == EXTRAS:
        turn.say(cards.extras_offer(draft.profile, lead))
    elif asked == REVIEW:
        _review(turn, onboarding.keep(turn.context, draft.replace(step="reviewing")), lead)
    elif draft.doubt and draft.doubt.topic == asked and lead:
        turn.say(cards.doubt_question(draft.doubt, draft.profile, lead))
    else:
        turn.say(cards.question(asked, draft.profile, _progress(draft, asked), lead))


def _review(turn: Turn, draft: Draft, lead: str | None) -> None:
    profile, estimates = onboarding.completed(turn.context, draft)
    notes, may_finish = onboarding.objections_to(turn.context, profile)
    turn.say(cards.review_card(profile, estimates, notes, lead, may_finish=may_finish))


def _progress(draft: Draft, asked: str) -> str | None:
    if draft.step == "reviewing":
        return None
    if asked in onboarding.topics_of(draft, CORE):
        return f"Part {onboarding.part_of(asked)} of {len(onboarding.PARTS_START_AT)}"
    extras = onboarding.topics_of(draft, OPTIONAL)
    return f"Extra {extras.index(asked) + 1}/{len(extras)}" if asked in extras else None


def finish(turn: Turn, draft: Draft) -> None:
    """Save the profile, make the first plan and show today's card.

    Raises CoachError, with nothing saved, when the answers leave no room for a plan.
    """
    context = turn.context
    replacing = context.has_plan
    onboarding.finalize(context, draft)
    turn.state = ChatState()
    new_plan(context)
    undo = [undo_button(recent_changes(context).changes[0])] if replacing else []
    has_history = bool(context.activities.all())
    turn.say(all_set(context.profile, show_plan(context), *undo, has_history=has_history))
    say_day(turn)


def begin(turn: Turn) -> None:
    """Start from the first question, even for an athlete who has a profile."""
    way_out = "Say cancel to keep the profile you have." if turn.context.has_profile else None
    ask(turn, _fresh_draft(turn), lines(cards.WELCOME, way_out))


def begin_or_resume(turn: Turn) -> None:
    if draft := onboarding.current_draft(turn.context):
        turn.state = ChatState(mode="onboarding")
        ask(turn, draft, None if draft.underage else "Let's pick up where we left off.")
    elif turn.context.has_profile:
        turn.state = ChatState()
        turn.say(cards.welcome_back(turn.context.profile))
    else:
        begin(turn)


def carry_on(turn: Turn, lead: str) -> bool:
    """Repeat the open question after `lead`. False if onboarding has not begun."""
    draft = onboarding.current_draft(turn.context)
    if draft is None:
        return False
    turn.state = ChatState(mode="onboarding")
    if draft.step == "reviewing" and open_question(draft) == REVIEW:
        turn.say(cards.still_open(f"{lead} Are your answers right? /start shows them again.", REVIEW))
    else:
        ask(turn, draft, None if draft.underage else lead)
    return True


def skip(turn: Turn) -> None:
    """Go straight to chat."""
    onboarding.abandon(turn.context)
    if turn.state.mode == "onboarding":
        turn.state = ChatState()


def answer(turn: Turn, text: str, *, already_answered: bool = False) -> None:
    """Take a typed answer. `already_answered` says that the text raised a health notice."""
    draft = onboarding.current_draft(turn.context)
    if draft and already_answered and open_question(draft) not in FREE_TEXT:
        # "My knee hurts" is neither a name nor a goal, and its notice should be read on its own.
        onboarding.apply_answers(
            turn.context, draft, conditions_stated(Answer(text, draft.profile, turn.context.now))
        )
        if not (turn.state.question and turn.state.question.on_no == NoFlag.wire):
            turn.say("When you are ready, send /start and we carry on.")
    elif draft:
        _respond(turn, draft, text)
    elif turn.context.has_profile:
        # A profile was loaded from a file meanwhile.
        turn.state = ChatState()
        plain_text.respond(turn, text, already_answered=already_answered)
    else:
        taken = onboarding.apply_message(turn.context, _fresh_draft(turn), text, None)
        lead = cards.acknowledgement(taken, None, text)
        ask(turn, taken.draft, lead if taken.draft.underage else lines(cards.WELCOME, lead))


@handles(AnswerSetup)
def on_answer(turn: Turn, action: AnswerSetup) -> None:
    """A button answers only the question that it came with."""
    draft = onboarding.current_draft(turn.context)
    if draft is None:
        begin_or_resume(turn)
    elif action.asked == open_question(draft):
        _respond(turn, draft, action.answer)
    else:
        ask(turn, draft, "That button belongs to another question, so nothing changed.")


def correct(turn: Turn, words: str) -> None:
    """Take `ftp 260` as a correction to the draft, whatever question is open."""
    draft = onboarding.current_draft(turn.context) or _fresh_draft(turn)
    taken = onboarding.apply_message(turn.context, draft, words, None)
    ask(turn, taken.draft, cards.acknowledgement(taken, None, words))


def show_part(turn: Turn, group: str) -> None:
    if draft := onboarding.current_draft(turn.context):
        turn.say(part_menu(group, draft.profile, ReopenTopic))
    else:
        begin_or_resume(turn)


def reopen(turn: Turn, topic: str) -> None:
    draft = onboarding.current_draft(turn.context)
    if draft is None or topic not in TOPICS:
        begin_or_resume(turn)
    else:
        so_far = f"So far: {value_text(topic, draft.profile) or 'none'}" if topic in draft.settled else None
        ask(
            turn,
            onboarding.keep(turn.context, draft.replace(reopened=topic)),
            None if draft.underage else so_far,
        )


def _fresh_draft(turn: Turn) -> Draft:
    turn.state = ChatState(mode="onboarding")
    return onboarding.start_draft(turn.context)


def _respond(turn: Turn, draft: Draft, text: str) -> None:
    asked = open_question(draft)
    if turn.context.has_profile and GIVE_UP.fullmatch(text):
        skip(turn)
        turn.say("Fine, your profile stays as it was.")
    elif draft.underage:
        taken = onboarding.apply_answers(turn.context, draft, [("age", text)])
        ask(turn, taken.draft, None if taken.draft.underage else "Thanks, let's start again.")
    elif BACK.fullmatch(text):
        _go_back(turn, draft, asked)
    elif draft.doubt and draft.doubt.offer and draft.doubt.topic == asked and YES.fullmatch(text):
        taken = onboarding.apply_answers(turn.context, draft, [(asked, draft.doubt.offer)])
        ask(turn, taken.draft, cards.acknowledgement(taken, None, text))
    elif draft.doubt and draft.doubt.offer and draft.doubt.topic == asked and NO.fullmatch(text):
        ask(turn, onboarding.keep(turn.context, draft.replace(doubt=None)))
    elif asked == EXTRAS:
        _at_the_offer(turn, draft, text)
    elif asked == REVIEW:
        _at_the_review(turn, draft, text)
    elif draft.step == "collecting_optional" and DONE.fullmatch(text):
        ask(turn, onboarding.keep(turn.context, draft.replace(step="reviewing", reopened=None)))
    elif SKIP.fullmatch(text) or DONT_KNOW.fullmatch(text) or (asked in ESTIMABLE and NO.fullmatch(text)):
        draft = onboarding.pass_over(turn.context, draft, asked, unknown=not SKIP.fullmatch(text))
        ask(turn, draft, "No problem, I'll estimate it." if asked in draft.to_estimate else None)
    elif query := ASKS_BACK.fullmatch(text):
        ask(turn, draft, meaning_of(query["term"] or "") or WHY_ASKED)
    elif GREETING.fullmatch(text) or text.lower() == "help":
        ask(turn, draft, "Answer in your own words, or say back, skip or don't know.")
    else:
        _take(turn, draft, text, asked)


def _go_back(turn: Turn, draft: Draft, asked: str) -> None:
    order = [*onboarding.topics_of(draft, CORE), *onboarding.topics_of(draft, OPTIONAL)]
    earlier = [
        topic
        for topic in (order[: order.index(asked)] if asked in order else order)
        if topic in draft.settled
    ]
    if earlier:
        reopen(turn, earlier[-1])
    else:
        ask(turn, draft, "This is the first question.")


def _at_the_offer(turn: Turn, draft: Draft, text: str) -> None:
    if YES.fullmatch(text):
        draft = onboarding.keep(turn.context, draft.replace(step="collecting_optional"))
        ask(turn, draft, "Skip any of these, or say done to finish.")
    elif any(words.fullmatch(text) for words in (NO, SKIP, DONE, DONT_KNOW)):
        ask(turn, onboarding.keep(turn.context, draft.replace(step="reviewing")))
    else:
        _take(turn, draft, text, None)


def _at_the_review(turn: Turn, draft: Draft, text: str) -> None:
    parts = {name.lower(): group for group, name in GROUP_NAMES.items()} | {"settings": "settings"}
    if any(words.fullmatch(text) for words in (YES, DONE, SKIP)):
        finish(turn, draft)
    elif NO.fullmatch(text) or CHANGE.fullmatch(text):
        turn.say(cards.change_menu())
    elif text.lower() in parts:
        show_part(turn, parts[text.lower()])
    else:
        _take(turn, draft, text, None)


def _take(turn: Turn, draft: Draft, text: str, asked: str | None) -> None:
    named = topic_named(text)
    if named and not named[1] and (asked is None or text.lower().startswith("change")):
        reopen(turn, named[0].name)
        return
    taken = onboarding.apply_message(turn.context, draft, text, asked)
    if asked and not (taken.settled or taken.draft.underage or taken.draft.doubt):
        meant = respelled(text, choices_for(asked, draft.profile))
        taken = onboarding.apply_message(turn.context, draft, meant, asked)
    lead = cards.acknowledgement(taken, asked, text)
    if asked is None and not (taken.settled or taken.draft.underage or taken.draft.doubt):
        hint = (
            "I didn't catch that. Say yes or no, or name what to change with its new value, such as: age 41."
        )
        turn.say(cards.still_open(lead or hint, open_question(draft)))
    else:
        ask(turn, taken.draft, lead)


def on_start(turn: Turn, words: str) -> None:
    if words.lower() in ("over", "again"):
        begin(turn)
    else:
        # A newcomer's word may be a join code.
        if turn.context.has_profile:
            say_unused(turn, words, "/start over asks the questions again.")
        begin_or_resume(turn)


@handles(ShowSetupPart)
def on_show_part(turn: Turn, action: ShowSetupPart) -> None:
    show_part(turn, action.group)


@handles(ReopenTopic)
def on_reopen(turn: Turn, action: ReopenTopic) -> None:
    reopen(turn, action.topic)


@handles(CorrectDraft)
def on_correct(turn: Turn, action: CorrectDraft) -> None:
    correct(turn, action.words)


feature(onboarding_standing, chat=ChatCommand("start", example="/start over", handler=on_start))
