"""What is said of today's workout in words: it is done, off, too hard or too long; and which is next."""

from bot.session.commands.own_changes import on_easier
from bot.session.commands.review import did_fixed, done
from bot.session.days import say_card, say_day
from bot.session.handlers import action
from bot.session.turn import Turn
from bot.views.pickers import ways_out
from bot.views.proposals import outcome_reply
from coach.athlete.schedule import require_plan
from coach.language.sports import sport_in
from coach.ops.changes import TimeLimit, WhichWorkout, shorten_workout
from coach.ops.plan import WhichDay
from coach.ops.today import today
from coach.planning.adaptation.edits import revision_of
from coach.records.base import CoachError
from coach.records.sports import sport_slug
from coach.records.workout import Workout


@action("done_today")
def done_today(turn: Turn, words: str) -> None:
    card = today(turn.context, WhichDay())
    if not card.workouts and len(card.day.commitments) == 1:
        did_fixed(turn, f"{card.today} {sport_slug(card.day.commitments[0].sport)}")
    elif workout := _only_workout(turn, "To log a session: /log run 30min"):
        done(turn, workout.id)


@action("not_today")
def not_today(turn: Turn, words: str) -> None:
    if workout := _only_workout(turn, "Enjoy the rest."):
        turn.say(ways_out(workout))


@action("next_workout")
def next_workout(turn: Turn, words: str) -> None:
    """`words` may name its kind or its sport."""
    kind, plan = sport_in(words), require_plan(turn.context)
    for workout in plan.workouts:
        is_meant = (kind is None or kind.sport == workout.sport) and (
            "long" not in words or workout.kind == "long"
        )
        if is_meant and workout.is_open and workout.date >= turn.context.today:
            say_day(turn, workout.date)
            return
    raise CoachError("Your plan has no such workout ahead. /plan shows all of it.")


@action("easier_today")
def easier_today(turn: Turn, words: str) -> None:
    if workout := _only_workout(turn, "/week shows what is coming."):
        on_easier(turn, f"{workout.id} {revision_of(workout)}")


@action("shorter_today")
def shorter_today(turn: Turn, minutes: str) -> None:
    if workout := _only_workout(turn, "/week shows what is coming."):
        which = WhichWorkout(id=workout.id, revision=revision_of(workout))
        limit = TimeLimit.model_validate({"workout": which, "minutes": minutes})
        outcome = shorten_workout(turn.context, limit)
        turn.say(outcome_reply(outcome))
        if outcome.made:
            say_day(turn)


def _only_workout(turn: Turn, otherwise: str) -> Workout | None:
    """With two on the day, the card's buttons tell them apart."""
    card = today(turn.context, WhichDay())
    if not card.workouts:
        raise CoachError(f"There is no workout left to do today. {otherwise}")
    if len(card.workouts) == 1:
        return card.workouts[0]
    turn.say("You have two workouts today. Tap the one you mean.")
    say_card(turn, card)
    return None
