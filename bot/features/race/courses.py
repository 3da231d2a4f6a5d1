"""A route sent in chat, offered as a race's course."""

from collections.abc import Sequence
from pathlib import Path

from bot.core import dispatch
from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import short_line
from bot.core.reply import Button, Reply, rows
from bot.core.shared_actions import Cancel
from bot.core.turn import NotAnAnswerError, Question, Turn, awaits_answer
from bot.core.words import CANCEL
from bot.features.race.cards import AskForCourse, SetCourse
from coach.ops.race import CourseChoice, course_in, keep_route, last_route, set_course, upcoming_races
from coach.records.race import Course
from coach.records.units import distance_text

LARGEST_ROUTE_BYTES = 30 * 1024 * 1024
MOST_OFFERED = 4


class PlanRoute(Action):
    wire = "route_plan {sport}"
    sport: str


def awaited_course(turn: Turn) -> str | None:
    """The key of the race whose course has just been asked for."""
    question = turn.state.question if awaits_answer(turn) else None
    asked = AskForCourse.parse(question.on_text or "") if question else None
    return asked.key if asked else None


def course_among(files: Sequence[tuple[str, Path]], *, awaited: bool) -> Course | None:
    """A lone file's route. A recording counts only if a course is `awaited`."""
    if len(files) != 1:
        return None
    [(name, path)] = files
    if not path.is_file() or path.stat().st_size > LARGEST_ROUTE_BYTES:
        return None
    return course_in(path.read_bytes(), name, routes_only=not awaited)


def offer_course(turn: Turn, course: Course, key: str | None) -> None:
    context = turn.context
    keep_route(context, course)
    if key:
        on_set_course(turn, SetCourse(key=key))
        return
    races, profile = upcoming_races(context)[-MOST_OFFERED:], context.profile
    buttons = [
        Button(f"Course of {short_line(each.name, 24)}", SetCourse(key=each.key).stamped(course))
        for each in races
    ]
    sports = ["run"] * profile.runs + ["ride"] * profile.rides
    buttons += [Button(f"Just pace it as a {each}", PlanRoute(sport=each).stamped(course)) for each in sports]
    length = distance_text(course.length_m / 1000, turn.units)
    text = f"{short_line(course.name)} is a route of {length}, with no recording in it, so I logged nothing."
    if not races:
        turn.say(Reply(text, rows(buttons, 1)))
        return
    only = buttons[0].action if len(races) == 1 else None
    turn.ask(
        Reply(f"{text} Is it your race's course?", rows(buttons, 1)), Question(on_yes=only, on_no=Cancel())
    )


@handles(AskForCourse)
def on_ask_for_course(turn: Turn, action: AskForCourse) -> None:
    if CANCEL.fullmatch(action.text):
        turn.say("The race stays as it is.")
    elif action.text:
        raise NotAnAnswerError
    else:
        turn.ask(
            "Send me the course as a GPX, TCX or FIT file. "
            "The organiser's route or an earlier recording will do. "
            "I take the next file as the course, and do not log it. Say cancel to leave it.",
            Question(on_text=action),
        )


@handles(SetCourse)
def on_set_course(turn: Turn, action: SetCourse) -> None:
    if action.remove or _is_last_route(turn, action):
        race = set_course(turn.context, CourseChoice(key=action.key, keep=not action.remove))
        turn.say(f"{short_line(race.name)} has {'no course now' if action.remove else 'its course'}.")
        if not turn.context.profile.allowance.no_tests_or_races:
            dispatch.run(turn, f"/race {race.date or 'goal'}")


@handles(PlanRoute)
def on_plan_route(turn: Turn, action: PlanRoute) -> None:
    if _is_last_route(turn, action):
        dispatch.run(turn, f"/race {action.sport} route")


def _is_last_route(turn: Turn, action: Action) -> bool:
    if not (same := action.was_shown_with(last_route(turn.context))):
        turn.say("You have sent another route since, and I keep only the last. Send this one again.")
    return same
