"""/goal: see the goal, and change it in words or by buttons."""

from datetime import date
from functools import partial
from typing import Literal

from bot.core import dispatch
from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.proposals import ask_about, proposal_buttons
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, ButtonRows, Reply, lines, paragraphs, rows
from bot.core.shared_actions import Cancel, CorrectDraft
from bot.core.turn import NotAnAnswerError, Question, Turn
from bot.core.words import CANCEL, say_unused
from bot.features.profile.prompts import question_text
from bot.sentences.commands import command_for
from bot.sentences.session_reports import NEARBY_DAYS, reports_a_session
from coach.language.answers.aims import event_climb, goal_in
from coach.language.answers.answer import Answer
from coach.language.goal_changes import answers_in, completed_goal
from coach.language.goals import WHICH_TRIATHLON, UnclearGoalError, UnclearSurfaceError
from coach.language.triathlons import LABELS as TRIATHLONS
from coach.language.vocabulary.found import pattern
from coach.ops.goal import propose_goal, show_goal
from coach.ops.onboarding import current_draft
from coach.ops.profile import unused_in
from coach.records.calendar import day_text
from coach.records.change import Proposal
from coach.records.profile import Profile
from coach.records.profile_text import line_of
from coach.records.season import SeasonEnd
from coach.records.units import count_text

RUN_GOALS = ("5k", "10k", "Half marathon", "Marathon", "Trail or ultra")
RIDE_GOALS = ("Cycling event", "Raise FTP")
NO_DATE = "none"
UNKNOWN = pattern(r"\W*(?:i )?(?:do ?n['’o]?t know|no idea|not sure|unknown|dunno|idk)\b\D*")
WHEN = "When is it? For example: 11 April, or in 14 weeks. Add a target time if you have one."
NOT_UNDERSTOOD = "I could not find a goal in that. Pick one, or say it like this: /goal 10k in 12 weeks"
Part = Literal["goal", "goal_date", "target_time", "event_distance", "event_climb", "races"]


class AskForGoal(Action):
    wire = "goal_ask {part}"
    part: Part


class PickGoal(Action):
    wire = "goal_pick {words...}"
    words: str


class GoalTyped(Action):
    wire = "goal_said {part} {text...}"
    part: Part
    text: str = ""


class GoalDate(Action):
    """The date of a goal that was given without one."""

    wire = "goal_when {goal...} | {when...}"
    goal: str
    when: str = ""


class GoalClimb(Action):
    """The climb of a trail race that was given without it."""

    wire = "goal_up {goal...} | {climb...}"
    goal: str
    climb: str = ""


class GoalChosen(Action):
    """The kind of a goal whose `details`, its day and time, were given first."""

    wire = "goal_for {details...} | {words...}"
    details: str
    words: str = ""


def goal_card(profile: Profile, today: date) -> Reply:
    goal = profile.goal
    ahead = profile.replace(races=tuple(race for race in profile.races if race.date >= today))
    example = "10k in 12 weeks" if profile.runs else "gran fondo of 120 km in 14 weeks"
    text = paragraphs(
        lines(line_of("goal", profile), _time_left(goal.date, today)),
        line_of("races", ahead) if ahead.races else None,
        f"To change it, pick a part or say it: /goal {example}",
    )
    buttons = [Button("New goal", AskForGoal(part="goal"))]
    if goal.date is None or goal.date >= today:
        buttons.append(Button("Date", AskForGoal(part="goal_date")))
        buttons += (
            [Button("Target time", AskForGoal(part="target_time"))]
            if goal.race_km or goal.is_triathlon
            else []
        )
        buttons += (
            [Button("Distance", AskForGoal(part="event_distance"))] if goal.type == "cycling_event" else []
        )
        buttons += [Button("Climb", AskForGoal(part="event_climb"))] if goal.is_trail else []
        buttons.append(Button("Tune-up race", AskForGoal(part="races")))
    return Reply(text, rows(buttons), heading=True)


def goal_buttons(profile: Profile) -> ButtonRows:
    return rows(Button(label, PickGoal(words=label)) for label in _goal_labels(profile))


def _goal_labels(profile: Profile) -> tuple[str, ...]:
    return (
        *(RUN_GOALS if profile.runs else ()),
        *(RIDE_GOALS if profile.rides else ()),
        *["Triathlon"] * profile.swims,
        "Fitness",
    )


def goal_proposal_card(proposal: Proposal) -> Reply:
    change = proposal.options[0]
    kept = (
        "What you have done is kept, and your old plan is archived. "
        if change.plan_id and proposal.plan_id
        else ""
    )
    text = paragraphs(
        "Shall I make this change?", lines(*change.what), f"{kept}Nothing changes until you accept."
    )
    return Reply(text, proposal_buttons(proposal), heading=True)


def season_end_card(end: SeasonEnd, profile: Profile) -> Reply:
    opening = "That was the day you trained for. Well done." if end.race else "Your plan is complete."
    easy = None
    if end.easy_until and end.rest_until:
        rest, until = day_text(end.rest_until), day_text(end.easy_until)
        easy = f"Now rest until {rest}, then keep it short and easy, until {until}."
    elif end.easy_until:
        lead = "Now" if end.race else "If you raced,"
        easy = f"{lead} rest, or keep it short and easy, until {day_text(end.easy_until)}."
    question = "What would you like to train for next?" + (
        " A new plan keeps those days easy." if easy else ""
    )
    return Reply(paragraphs(lines(opening, easy), question), goal_buttons(profile))


def _time_left(day: date | None, today: date) -> str:
    if day is None:
        return "It has no date, so your plan rolls on."
    if day <= today:
        return "That is today." if day == today else "That day has passed."
    weeks, days = divmod((day - today).days, 7)
    parts = [count_text(count, unit) for count, unit in ((weeks, "week"), (days, "day")) if count]
    return f"{' and '.join(parts)} to go."


def on_goal(turn: Turn, words: str) -> None:
    context = turn.context
    is_onboarding = not context.has_profile and current_draft(context) is not None
    if is_onboarding and words:
        dispatch.run(turn, CorrectDraft(words=f"goal {words}"))
    elif is_onboarding:
        dispatch.run(turn, "/start")
    elif not words:
        turn.say(goal_card(show_goal(context), context.today))
    elif answers := answers_in(words, context.profile, context.today):
        _take(turn, answers, words)
    else:
        ask_for_a_goal(turn, Reply(NOT_UNDERSTOOD, goal_buttons(context.profile)))


def ask_for_a_goal(turn: Turn, reply: Reply) -> None:
    turn.ask(reply, Question(on_text=GoalTyped(part="goal")))


@handles(AskForGoal)
def on_ask_for_goal(turn: Turn, action: AskForGoal) -> None:
    profile = turn.context.profile
    text = lines(question_text(action.part, profile), "Say cancel to leave it.")
    buttons = goal_buttons(profile) if action.part == "goal" else ()
    turn.ask(Reply(text, buttons), Question(on_text=GoalTyped(part=action.part)))


@handles(PickGoal)
def on_pick(turn: Turn, action: PickGoal) -> None:
    _take(turn, [("goal", action.words)])


@handles(GoalTyped)
def on_typed(turn: Turn, action: GoalTyped) -> None:
    """Take a typed answer about the goal.

    The question stays open for hours, so words that do not answer it are read as a new message.
    """
    context, text = turn.context, action.text
    if CANCEL.fullmatch(text):
        turn.say("Your goal stays as it is.")
    elif _is_another_matter(text):
        raise NotAnAnswerError
    elif action.part != "goal":
        _propose(turn, [(action.part, text)])
    elif answers := answers_in(text, context.profile, context.today):
        _take(turn, answers)
    else:
        raise NotAnAnswerError


@handles(GoalDate)
def on_date(turn: Turn, action: GoalDate) -> None:
    if CANCEL.fullmatch(action.when):
        turn.say("Your goal stays as it is.")
    elif _is_another_matter(action.when):
        raise NotAnAnswerError
    else:
        _propose(turn, [("goal", action.goal), ("goal_date", action.when or NO_DATE)])


@handles(GoalClimb)
def on_climb(turn: Turn, action: GoalClimb) -> None:
    context, words = turn.context, action.goal
    if CANCEL.fullmatch(action.climb):
        turn.say("Your goal stays as it is.")
        return
    if not UNKNOWN.fullmatch(action.climb):
        if _is_another_matter(action.climb):
            raise NotAnAnswerError
        profile = context.profile.replace(goal=goal_in(Answer(words, context.profile, context.now)))
        climb_m = event_climb(Answer(action.climb, profile, context.now))["goal.ascent_m"]
        words += f" with {climb_m:g} m of climb"
    _propose_or_ask_when(turn, [("goal", words)], asks_for_climb=False)


def _is_another_matter(text: str) -> bool:
    is_about_today = len(text.split()) > 1 and NEARBY_DAYS.search(text) is not None
    command = command_for(text)
    # On its own, `14 March` asks for that day's card; here it is the answer.
    is_a_date = command and command.startswith("/today ") and any(map(str.isdigit, text))
    is_a_request = command is not None and not command.startswith("/goal ") and not is_a_date
    return "?" in text or is_about_today or reports_a_session(text) or is_a_request


@handles(GoalChosen)
def on_chosen(turn: Turn, action: GoalChosen) -> None:
    context = turn.context
    words = completed_goal(action.words, action.details, context.units, context.today)
    if CANCEL.fullmatch(action.words):
        turn.say("Your goal stays as it is.")
    elif _is_another_matter(action.words) or not answers_in(words, context.profile, context.today):
        raise NotAnAnswerError
    else:
        _take(turn, [("goal", words)])


def _take(turn: Turn, answers: list[tuple[str, str]], typed: str = "") -> None:
    context = turn.context
    try:
        split = partial(answers_in, profile=context.profile, today=context.today)
        say_unused(turn, typed and unused_in(context, typed, split))
        _propose_or_ask_when(turn, answers)
    except UnclearGoalError as doubt:
        _ask_which(turn, doubt)


def _ask_which(turn: Turn, doubt: UnclearGoalError) -> None:
    chosen = GoalChosen(details=doubt.details.replace("|", " "))
    offered = PickGoal(words=doubt.offer) if doubt.offer else None
    if offered and isinstance(doubt, UnclearSurfaceError):
        ways = (("Trails", offered), ("Road", chosen.replace(words="road")))
        buttons = rows(Button(label, action) for label, action in ways if action.fits_a_button)
        turn.ask(Reply(doubt.why, buttons), Question(on_yes=offered, on_no=ways[1][1], on_text=chosen))
        return
    actions: list[tuple[str, Action]] = [("Yes", offered)] if offered else []
    actions += [
        (label, chosen.replace(words=label) if doubt.details else PickGoal(words=label))
        for label in (TRIATHLONS if doubt.why == WHICH_TRIATHLON else _goal_labels(turn.context.profile))
    ]
    text = f"{doubt.why} Shall I take that? Or pick another goal." if offered else doubt.why
    # Long details fit no button, but a typed answer still gets them.
    buttons = rows(Button(label, action) for label, action in actions if action.fits_a_button)
    turn.ask(
        Reply(text, buttons),
        Question(on_yes=offered, on_no=Cancel(), on_text=chosen if doubt.details else GoalTyped(part="goal")),
    )


def _propose_or_ask_when(turn: Turn, answers: list[tuple[str, str]], *, asks_for_climb: bool = True) -> None:
    """An event with no date gets one question first, since the date shapes the whole plan.

    So does a trail race with no climb.
    """
    context, (topic, words) = turn.context, answers[0]
    is_whole = len(answers) == 1 and topic == "goal"
    goal = goal_in(Answer(words, context.profile, context.now)) if is_whole else None
    if goal and goal.is_trail and goal.ascent_m is None and asks_for_climb:
        up = GoalClimb(goal=words.replace("|", " "))
        ways = (Button(label, up.replace(climb=label)) for label in ("Flat", "Don't know"))
        fitting = rows(ways if up.replace(climb="Don't know").fits_a_button else ())
        text = f"{question_text('event_climb', context.profile)} Or say don't know."
        turn.ask(Reply(text, fitting), Question(on_text=up))
        return
    if goal is None or goal.date or not goal.is_race:
        _propose(turn, answers)
        return
    then = GoalDate(goal=words.replace("|", " "))
    no_date = then.replace(when=NO_DATE)
    reply = (
        Reply(WHEN, rows([Button("No date", no_date)]))
        if no_date.fits_a_button
        else Reply(f"{WHEN} Or say none.")
    )
    turn.ask(reply, Question(on_text=then))


def _propose(turn: Turn, answers: list[tuple[str, str]]) -> None:
    proposal = propose_goal(turn.context, answers)
    ask_about(turn, goal_proposal_card(proposal), proposal)


feature(show_goal, chat=ChatCommand("goal", "Changes", 7, example="/goal 10k in 12 weeks", handler=on_goal))
