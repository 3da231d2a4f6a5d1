"""What is said of today's workout in words: it is done, too hard, or too long for the time there is."""

from bot.session.commands.own_changes import on_easier
from bot.session.commands.review import done
from bot.session.days import say_card, say_day
from bot.session.handlers import action
from bot.session.turn import Turn
from bot.views.proposals import outcome_reply
from coach.ops.own_changes import TimeLimit, WhichWorkout, shorten_workout
from coach.ops.today import today
from coach.ops.weeks import WhichDay
from coach.records.errors import CoachError
from coach.records.workout import Workout
from coach.training.adaptation.edits import revision_of


@action("done_today")
def done_today(turn: Turn, words: str) -> None:
    if workout := _only_workout(turn, "To log a session: /log run 30min"):
        done(turn, workout.id)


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
