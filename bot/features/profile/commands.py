"""/profile and /settings: see and change any field, by buttons or in words."""

from bot.core import dispatch, tickets
from bot.core.dispatch import handles
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Button, Reply, lines, rows
from bot.core.shared_actions import CorrectDraft, LeavePlan, MakeNewPlan, MarkDone
from bot.core.turn import NotAnAnswerError, Question, Turn
from bot.core.words import CANCEL, ask_yes_or_no, say_unused
from bot.features.profile import cards
from bot.features.profile.cards import AskForField, SetField, ShowProfilePart, UndoProfileChange
from bot.features.profile.prompts import choices_for, question_text
from bot.features.routine import say_shaped, wish_in
from bot.features.weather.place import answers_about_place, with_place
from bot.sentences.commands import command_for
from bot.sentences.session_reports import NEARBY_DAYS, reports_a_session
from coach.language import vocabulary
from coach.language.answers.answer import Answer
from coach.language.answers.reading import DONT_KNOW, pairs_in
from coach.language.answers.topics import FREE_TEXT, TOPICS, topic_named
from coach.language.unsure import UnsureError
from coach.ops import profile as profile_edits
from coach.ops.onboarding import current_draft
from coach.ops.plan import advised_plan
from coach.ops.profile import (
    ChangeId,
    ProfileReceipt,
    preview_change,
    show_profile,
    show_settings,
    unused_in,
    update_profile,
)
from coach.ops.routine import shape_week
from coach.records.base import CoachError
from coach.records.profile_text import line_of, value_text
from coach.store.documents import PROFILE_CHANGES

SHORTHANDS = {"pause": "pause on", "resume": "pause off", "unpause": "pause off"}
SETS_TARGETS = ("ftp", "max_hr", "threshold_hr", "recent_race", "vdot", "css", "zones")


def on_profile(turn: Turn, words: str) -> None:
    if words:
        _change(turn, words)
    elif current_draft(turn.context) and not turn.context.has_profile:
        dispatch.run(turn, "/start")
    else:
        turn.say(cards.profile_card(show_profile(turn.context)))


def on_settings(turn: Turn, words: str) -> None:
    if words:
        _change(turn, SHORTHANDS.get(words.lower(), words))
    else:
        turn.say(with_place(cards.settings_card(show_settings(turn.context)), turn))


@handles(ShowProfilePart)
def on_show_part(turn: Turn, action: ShowProfilePart) -> None:
    if action.group == "goal":
        dispatch.run(turn, "/goal")
    else:
        turn.say(cards.part_menu(action.group, turn.context.profile, AskForField))


@handles(AskForField)
def on_ask_for_field(turn: Turn, action: AskForField) -> None:
    topic, known = action.topic, turn.context.profile
    choices = [label for label in choices_for(topic, known) if label != "Skip"]
    text = lines(line_of(topic, known), question_text(topic, known), "Say cancel to leave it.")
    buttons = rows(Button(label, SetField(topic=topic, value=label)) for label in choices)
    turn.ask(Reply(text, buttons), Question(on_text=SetField(topic=topic)))


@handles(SetField)
def on_set_field(turn: Turn, action: SetField) -> None:
    topic, value = action.topic, action.value
    if CANCEL.fullmatch(value):
        turn.say("Left as it was.")
    elif _is_another_matter(topic, value):
        raise NotAnAnswerError
    elif not action.was_shown_with(value_text(topic, turn.context.profile)):
        if not ask_to_change(turn, topic, value):
            turn.say("That has changed since, so I left it. /profile shows how things stand.")
    else:
        _save(turn, [(topic, value)])


@handles(UndoProfileChange)
def on_undo(turn: Turn, action: UndoProfileChange) -> None:
    which = ChangeId(change_id=action.change_id)
    log = turn.context.files.read_or_new(PROFILE_CHANGES).changes
    if any(each.id == which.change_id and not action.was_shown_with(each.revision) for each in log):
        raise CoachError("That change is too old to undo. /profile shows how things stand.")
    _report(turn, profile_edits.undo_profile_change(turn.context, which))


def _is_another_matter(topic: str, text: str) -> bool:
    """The question stays open for hours. A session answers only one about fitness or history."""
    if text.endswith("?"):
        return not DONT_KNOW.fullmatch(text)
    if topic == "regulars":
        return reports_a_session(text) or not (command_for(text) or "/profile regular").startswith(
            ("/profile regular", "/today ")
        )
    if topic in (*FREE_TEXT, "conditions") or TOPICS[topic].group == "fitness":
        return False
    return reports_a_session(text) or bool(NEARBY_DAYS.search(text) and vocabulary.find_duration(text))


def _change(turn: Turn, words: str) -> None:
    if answers_about_place(turn, words):
        return
    named = topic_named(words)
    if current_draft(turn.context) and not turn.context.has_profile:
        dispatch.run(turn, CorrectDraft(words=words))
    elif named and not named[1]:
        on_ask_for_field(turn, AskForField(topic=named[0].name))
    elif named and named[0].name == "goal":
        dispatch.run(turn, f"/goal {named[1]}")
    elif named and named[0].name == "long_run_limit" and vocabulary.find_weekdays(named[1]):
        _save(turn, [("long_run_day", named[1])])
    elif named and named[0].name in ("regulars", "long_run_day", "long_ride_day") and "," not in words:
        # The rest is all its answer, whatever other topic it seems to name.
        _save(turn, [(named[0].name, named[1])])
    elif pairs := pairs_in(Answer(words, turn.context.profile, turn.context.now)):
        _save(turn, pairs, words)
    else:
        raise CoachError(
            "I couldn't tell what to change. Name it and its new value, such as /profile ftp 260 or "
            "/settings push 6:30. /profile alone has buttons for everything."
        )


def _save(turn: Turn, pairs: list[tuple[str, str]], typed: str = "") -> None:
    try:
        if turn.context.has_plan and not pairs[1:] and (wish := wish_in(*pairs[0], turn.context.profile)):
            say_shaped(turn, shape_week(turn.context, wish))
            return
        say_unused(turn, typed and unused_in(turn.context, typed))
        _report(turn, profile_edits.change_in_words(turn.context, pairs))
    except UnsureError as doubt:
        topic = pairs[0][0]
        action = SetField(topic=topic, value=doubt.offer or "").stamped(
            value_text(topic, turn.context.profile)
        )
        if pairs[1:] or not (doubt.offer and action.fits_a_button):
            raise
        ask_yes_or_no(turn, f"{doubt.why} Shall I take that?", Button("Yes", action))


def _report(turn: Turn, receipt: ProfileReceipt) -> None:
    planned = turn.context.has_plan
    if not receipt.shapes_the_plan and any(each.field == "conditions" for each in receipt.differences):
        turn.say(cards.receipt_reply(receipt, None, *cards.clearance_buttons(turn.context.profile)))
    elif planned and receipt.shapes_the_plan:
        offer = (
            "Your plan was made before this change. Shall I make one that fits? What you have done is kept."
        )
        yes = MakeNewPlan(ticket=tickets.issue(turn.context))
        buttons = Button("Yes, new plan", yes), Button("No, keep it", LeavePlan())
        question = Question(on_yes=yes, on_no=LeavePlan())
        turn.ask(cards.receipt_reply(receipt, offer, *buttons), question)
    elif turn.context.profile.pushes_paused and any(
        change.field in ("pause", "pushes_paused") for change in receipt.differences
    ):
        turn.say(cards.receipt_reply(receipt, "I will write only when you do, until you say resume."))
    elif planned and any(change.field in SETS_TARGETS for change in receipt.differences):
        note = "The targets of your coming workouts follow it from today."
        turn.say(cards.receipt_reply(receipt, note, *_test_buttons(turn, receipt)))
    else:
        turn.say(cards.receipt_reply(receipt))


def _test_buttons(turn: Turn, receipt: ProfileReceipt) -> list[Button]:
    """A swim test's times come before anyone thinks of logging the swim."""
    if all(change.field != "css" for change in receipt.differences):
        return []
    todays = advised_plan(turn.context).workouts_on(turn.context.today)
    tests = (each for each in todays if each.kind == "css_test" and each.is_open)
    return [Button("Mark the test done", MarkDone.of(each)) for each in tests]


def ask_to_change(turn: Turn, topic: str, words: str) -> bool:
    profile = turn.context.profile
    action = SetField(topic=topic, value=words).stamped(value_text(topic, profile))
    if not action.fits_a_button:
        return False
    try:
        differences = preview_change(turn.context, topic, words)
    except CoachError:
        return False
    question = lines("Shall I change your profile?", *differences)
    return bool(differences) and ask_yes_or_no(turn, question, Button("Change it", action))


feature(
    show_profile,
    chat=ChatCommand("profile", example="/profile ftp 260", handler=on_profile),
    cli=CliCommand(
        "profile show", "Show the profile", text=lambda profile, _: cards.whole_profile_text(profile)
    ),
)


feature(show_settings, chat=ChatCommand("settings", example="/settings push 6:30", handler=on_settings))


feature(update_profile, lambda receipt, _: cards.receipt_reply(receipt))
