"""/goal: see the goal, and change it in words or by buttons."""

from bot.session.handlers import action, command
from bot.session.intents import command_for
from bot.session.onboarding import flow
from bot.session.onboarding.words import CANCEL
from bot.session.proposals import ask_about
from bot.session.session_reports import NEARBY_DAYS, reports_a_session
from bot.session.state import NotAnAnswerError, Question
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from bot.views import goal as views
from bot.views.profile_questions import question_text
from bot.views.reply import MAX_ACTION_BYTES, Button, Reply, lines, rows
from coach.language.goal_changes import answers_in
from coach.language.goals import read_goal
from coach.ops.goal import propose_goal, show_goal
from coach.ops.onboarding import current_draft
from coach.ops.registry import NoArguments
from coach.ops.unused_answers import unused_in
from coach.records.base import CoachError
from coach.records.profile import RACE_KM

PARTS = ("goal", "goal_date", "target_time", "event_distance", "races")
NO_DATE = "none"
WHEN = "When is it? For example: 11 April, or in 14 weeks. Add a target time if you have one."
NOT_UNDERSTOOD = "I could not find a goal in that. Pick one, or say it like this: /goal 10k in 12 weeks"


@command("goal", show_goal, example="/goal 10k in 12 weeks")
def on_goal(turn: Turn, words: str) -> None:
    context = turn.context
    is_onboarding = not context.has_profile and current_draft(context) is not None
    if is_onboarding and words:
        flow.correct(turn, f"goal {words}")
    elif is_onboarding:
        flow.begin_or_resume(turn)
    elif not words:
        turn.say(views.goal_card(show_goal(context, NoArguments()), context.today))
    elif answers := answers_in(words, context.profile, context.today):
        say_unused(
            turn, unused_in(context, words, lambda said: answers_in(said, context.profile, context.today))
        )
        _take(turn, answers)
    else:
        ask_for_a_goal(turn, Reply(NOT_UNDERSTOOD, views.goal_buttons(context.profile)))


def ask_for_a_goal(turn: Turn, reply: Reply) -> None:
    turn.ask(reply, Question(on_text="goal_said goal"))


@action("goal_ask")
def ask_for(turn: Turn, topic: str) -> None:
    profile = turn.context.profile
    text = lines(question_text(_part(topic), profile), "Say cancel to leave it.")
    buttons = views.goal_buttons(profile) if topic == "goal" else ()
    turn.ask(Reply(text, buttons), Question(on_text=f"goal_said {topic}"))


@action("goal_pick")
def pick(turn: Turn, words: str) -> None:
    _take(turn, [("goal", words)])


@action("goal_said")
def said(turn: Turn, words: str) -> None:
    """The question stays open for hours, so words that do not answer it are read as a new message."""
    topic, _, text = words.partition(" ")
    context = turn.context
    if CANCEL.fullmatch(text):
        turn.say("Your goal stays as it is.")
    elif _is_another_matter(text):
        raise NotAnAnswerError
    elif _part(topic) != "goal":
        _propose(turn, [(topic, text)])
    elif answers := answers_in(text, context.profile, context.today):
        _take(turn, answers)
    else:
        raise NotAnAnswerError


@action("goal_when")
def when(turn: Turn, words: str) -> None:
    goal, _, day = words.partition(" | ")
    if CANCEL.fullmatch(day):
        turn.say("Your goal stays as it is.")
    elif _is_another_matter(day):
        raise NotAnAnswerError
    else:
        _propose(turn, [("goal", goal), ("goal_date", day or NO_DATE)])


def _is_another_matter(text: str) -> bool:
    is_about_today = len(text.split()) > 1 and NEARBY_DAYS.search(text) is not None
    return "?" in text or is_about_today or reports_a_session(text) or command_for(text) is not None


def _take(turn: Turn, answers: list[tuple[str, str]]) -> None:
    """An event with no date gets one question first, since the date shapes the whole plan."""
    context, (topic, words) = turn.context, answers[0]
    goal = read_goal(words, context.profile, context.today) if len(answers) == 1 and topic == "goal" else None
    if goal is None or goal.date or goal.type not in (*RACE_KM, "cycling_event"):
        _propose(turn, answers)
        return
    then = f"goal_when {words.replace('|', ' ')} |"
    no_date = f"{then} {NO_DATE}"
    fits = len(no_date.encode()) <= MAX_ACTION_BYTES
    reply = Reply(WHEN, rows([Button("No date", no_date)])) if fits else Reply(f"{WHEN} Or say none.")
    turn.ask(reply, Question(on_text=then))


def _propose(turn: Turn, answers: list[tuple[str, str]]) -> None:
    proposal = propose_goal(turn.context, answers)
    ask_about(turn, views.goal_proposal_card(proposal), proposal)


def _part(topic: str) -> str:
    if topic not in PARTS:
        raise CoachError("That button no longer works. Send /goal for new ones.")
    return topic
