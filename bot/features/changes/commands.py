"""/move, /skip, and making a workout easier or shorter."""

import re
from datetime import date

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.proposals import change_or_warn, outcome_reply
from bot.core.registry import ChatCommand, feature
from bot.core.shared_actions import EaseWorkout, LeavePlan, MoveWorkout, SkipWorkout, WorkoutAction
from bot.core.turn import Question, Turn
from bot.core.words import day_in
from bot.features.changes.picking import (
    MOVE_EXAMPLE,
    FixedDayAction,
    MoveFixedDay,
    SkipFixedDay,
    bare_day_in,
    day_picker,
    new_day_picker,
    session_named_in,
)
from bot.features.today import only_workout_on, say_day
from coach.language import vocabulary
from coach.ops.changes import (
    FixedDayMove,
    Move,
    SeveralSessions,
    TimeLimit,
    WhichWorkout,
    days_open_to,
    days_to_move_to,
    ease_days,
    ease_workout,
    move_other_sport,
    move_workout,
    shorten_workout,
    skip_other_sport,
    skip_several,
    skip_workout,
)
from coach.records.base import CoachError
from coach.records.profile import DateRange
from coach.records.schedule import FixedDay
from coach.records.text import digest_of

MOST_SKIPPED = 3
BETWEEN_DAYS = re.compile(r"(?:^|\s)(?:to|and|with|for|onto|->|→)\s", re.IGNORECASE)


class MoveWorkoutTyped(WorkoutAction):
    """A typed answer to the question of which day."""

    wire = "move_typed {workout_id} {revision} {text...}"
    text: str = ""


class MoveFixedDayTyped(FixedDayAction):
    """A typed answer to the question of which day."""

    wire = "move_sport_typed {day} {sport_digest} {text...}"
    text: str = ""


class EaseToday(Action):
    wire = "easier_today {day}"
    day: date | None = None


class EaseDays(Action):
    wire = "easier_days {first} to {last}"
    first: date
    last: date


class ShortenToday(Action):
    wire = "shorter_today {minutes} {day}"
    minutes: int
    day: date | None = None


def on_move_command(turn: Turn, words: str) -> None:
    source, target = _two_days(turn, words)
    named = session_named_in(turn, source or ("today" if target else ""), "move", MOVE_EXAMPLE)
    if named is None:
        return
    to = day_in(turn, target, MOVE_EXAMPLE) if target else None
    if isinstance(named, FixedDay):
        on_move_fixed_day(turn, MoveFixedDay.of(named).replace(to=to))
    else:
        on_move(turn, MoveWorkout.of(named).replace(to=to))


def on_skip_command(turn: Turn, words: str) -> None:
    days = re.split(r"(?i),? and |, ", words, maxsplit=MOST_SKIPPED - 1)
    are_days = all(vocabulary.find_date(each, turn.context.today, "future") for each in days)
    found = [session_named_in(turn, each, "skip", "/skip friday") for each in (days if are_days else [words])]
    named = [each for place, each in enumerate(found) if each and each not in found[:place]]
    fixed = [each for each in named if isinstance(each, FixedDay)]
    workouts = [SkipWorkout.of(each) for each in named if not isinstance(each, FixedDay)]
    if len(named) > 1:
        several = SeveralSessions(workouts=tuple(map(_workout, workouts)), fixed_days=tuple(fixed))
        turn.say(outcome_reply(skip_several(turn.context, several)))
    elif fixed:
        on_skip_fixed_day(turn, SkipFixedDay.of(fixed[0]))
    elif workouts:
        on_skip(turn, workouts[0])


@handles(MoveWorkout)
def on_move(turn: Turn, action: MoveWorkout) -> None:
    which = _workout(action)
    if action.to is None:
        typed = MoveWorkoutTyped(workout_id=which.id, revision=which.revision)
        turn.ask(
            day_picker(days_to_move_to(turn.context, which), action),
            Question(on_no=LeavePlan(), on_text=typed),
        )
    else:
        move = Move(workout=which, to=action.to)
        change_or_warn(turn, action, lambda anyway: move_workout(turn.context, move.replace(anyway=anyway)))


@handles(MoveWorkoutTyped)
def on_move_typed(turn: Turn, action: MoveWorkoutTyped) -> None:
    to = bare_day_in(turn, action.text)
    on_move(turn, MoveWorkout(workout_id=action.workout_id, revision=action.revision, to=to))


@handles(SkipWorkout)
def on_skip(turn: Turn, action: SkipWorkout) -> None:
    turn.say(outcome_reply(skip_workout(turn.context, _workout(action))))


@handles(EaseWorkout)
def on_ease(turn: Turn, action: EaseWorkout) -> None:
    outcome = ease_workout(turn.context, _workout(action))
    turn.say(outcome_reply(outcome))
    if outcome.made:
        say_day(turn, outcome.made.change.dates[0])


@handles(MoveFixedDay)
def on_move_fixed_day(turn: Turn, action: MoveFixedDay) -> None:
    which = _fixed_day(turn, action)
    if action.to is None:
        question = Question(on_no=LeavePlan(), on_text=MoveFixedDayTyped.of(which))
        turn.ask(new_day_picker(which, days_open_to(turn.context, which)), question)
    else:
        move = FixedDayMove(which=which, to=action.to)
        change_or_warn(
            turn, action, lambda anyway: move_other_sport(turn.context, move.replace(anyway=anyway))
        )


@handles(MoveFixedDayTyped)
def on_move_fixed_day_typed(turn: Turn, action: MoveFixedDayTyped) -> None:
    to = bare_day_in(turn, action.text)
    on_move_fixed_day(turn, MoveFixedDay(day=action.day, sport_digest=action.sport_digest, to=to))


@handles(SkipFixedDay)
def on_skip_fixed_day(turn: Turn, action: SkipFixedDay) -> None:
    turn.say(outcome_reply(skip_other_sport(turn.context, _fixed_day(turn, action))))


@handles(EaseToday)
def on_ease_today(turn: Turn, action: EaseToday) -> None:
    if workout := only_workout_on(turn, action.day, "/week shows what is coming.", main=True):
        on_ease(turn, EaseWorkout.of(workout))


@handles(EaseDays)
def on_ease_days(turn: Turn, action: EaseDays) -> None:
    turn.say(outcome_reply(ease_days(turn.context, DateRange(first=action.first, last=action.last))))


@handles(ShortenToday)
def on_shorten_today(turn: Turn, action: ShortenToday) -> None:
    if workout := only_workout_on(turn, action.day, "/week shows what is coming.", main=True):
        limit = TimeLimit(workout=_workout(WorkoutAction.of(workout)), minutes=action.minutes)
        outcome = shorten_workout(turn.context, limit)
        turn.say(outcome_reply(outcome))
        if outcome.made:
            say_day(turn, workout.date)


def _workout(action: WorkoutAction) -> WhichWorkout:
    return WhichWorkout(id=action.workout_id, revision=action.revision)


def _fixed_day(turn: Turn, action: FixedDayAction) -> FixedDay:
    for commitment in turn.context.profile.other_sports:
        if digest_of(commitment.sport) == action.sport_digest:
            return FixedDay(sport=commitment.sport, date=action.day)
    raise CoachError("Your other sports have changed since, so I left them alone. See /week")


def _two_days(turn: Turn, words: str) -> tuple[str, str]:
    """The words that name the workout, and those that name where it goes."""
    words = words.rstrip("! ")
    parts = BETWEEN_DAYS.split(words, maxsplit=1)
    if len(parts) == 2:
        return parts[0].strip(), parts[1].strip()
    halves = words.split()
    if len(halves) == 2 and all(vocabulary.find_date(half, turn.context.today, "future") for half in halves):
        return halves[0], halves[1]
    return words, ""


feature(move_workout, chat=ChatCommand("move", "Changes", 1, example=MOVE_EXAMPLE, handler=on_move_command))


feature(skip_workout, chat=ChatCommand("skip", "Changes", 2, example="/skip friday", handler=on_skip_command))
