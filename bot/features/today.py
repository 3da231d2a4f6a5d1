"""/today and /tomorrow: the card of one day."""

from datetime import date, timedelta

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import (
    commitment_text,
    done_text,
    place_text,
    readiness_line,
    session_name,
    workout_text,
)
from bot.core.json_output import proposal_json, workout_json
from bot.core.proposals import WEEK, ask_about, proposal_buttons, proposal_text
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Button, ButtonRows, Reply, lines, paragraphs, rows
from bot.core.shared_actions import (
    AddWorkout,
    ChangeWorkout,
    EaseWorkout,
    LogFixedDay,
    MakeNewPlan,
    MarkDone,
    MoveWorkout,
    SendToWatch,
    SkipWorkout,
)
from bot.core.turn import Turn
from bot.core.words import day_in
from bot.features.health.actions import StillUnwell, TrainAnyway
from bot.features.health.cards import ask_about_recovery, recovered_button
from bot.features.race.cards import command_for, race_day_text
from bot.features.weather.advice import credit_for, move_buttons, weather_text
from bot.features.weather.commands import follow_with_forecast
from coach.athlete.context import Context
from coach.ops.today import Gap, kept_training, today, tomorrow
from coach.records.base import CoachError, Reason
from coach.records.calendar import day_text, weekday_of
from coach.records.profile import Profile
from coach.records.race_text import fuel_text
from coach.records.schedule import DayCard, WhichDay
from coach.records.sports import sport_slug
from coach.records.step_text import steps_text, workout_heading
from coach.records.wording import sentence
from coach.records.workout import Workout, summary_of

MOST_BUTTONS = 6


class KeptTraining(Action):
    """Says that a gap in the log was no break."""

    wire = "kept_training {after}"
    after: date


class MoreButtons(Action):
    wire = "more {day} {workout_id}"
    day: date
    workout_id: str


def day_card(card: DayCard, context: Context) -> Reply:
    profile = context.profile
    question, answers = _question(card)
    text = paragraphs(
        lines(_heading(card), _main(card, profile)),
        lines(weather_text(card.weather, card.workouts, profile), credit_for(card.weather)),
        lines(_readiness(card), *map(sentence, card.notes), _coming_up(card)),
        lines(*card.countdown),
        question,
    )
    moves = () if card.suggestion else rows(move_buttons(card.weather, card.workouts))
    before, after = (*answers, *moves), _day_buttons(card)
    room = MOST_BUTTONS - sum(map(len, (*before, *after)))
    return Reply(text, (*before, *_buttons_within(room, card), *after), heading=True)


def reasons_of(card: DayCard) -> list[str]:
    """Why the day is as it is, most important first."""
    of_workouts = [reason for each in card.workouts for reason in (each.adapted_because, each.purpose)]
    suggested = card.suggestion.cause.reason if card.suggestion else None
    reasons = [
        sentence(card.restriction.reason),
        sentence(card.rest_reason),
        suggested,
        *of_workouts,
        _readiness(card),
        *map(sentence, card.notes),
    ]
    return list(dict.fromkeys(reason for reason in reasons if reason))


def _readiness(card: DayCard) -> str | None:
    """Its advice is left off where the card already says something more exact."""
    readiness = card.readiness
    if readiness is None or readiness.score is None:
        return None
    is_changed = (
        card.restriction.overridden
        or card.restriction.overloaded
        or any(each.expected for each in card.weather)
        or any(each.adapted_from for each in card.workouts)
    )
    if card.workouts and not card.suggestion and not is_changed:
        return readiness_line(readiness)
    rough = " (a rough guess)" if readiness.confidence == "low" and not card.restriction.flags else ""
    return f"Readiness {readiness.score:.0f}{rough}."


def _heading(card: DayCard) -> str:
    day = day_text(card.day.date)
    if card.day.date == card.today + timedelta(days=1):
        day = f"Tomorrow, {day}"
    return f"{day} · {place_text(card.week)}" if card.week else day


def _main(card: DayCard, profile: Profile) -> str:
    """What follows the heading: first what the day holds, then why."""
    done = [done_text(each, profile.units) for each in card.day.done]
    others = ", ".join(commitment_text(commitment) for commitment in card.day.commitments)
    if card.workouts:
        # A triathlon's plan stands for all its legs.
        later_legs = [each for each in card.workouts if card.race and each.kind == "race"][1:]
        workouts = paragraphs(
            *(_workout(each, card, profile) for each in card.workouts if each not in later_legs)
        )
        return lines(*done, workouts, f"Also on this day: {others}." if others else None)
    if card.restriction.level == "rest":
        title = "" if done else "Day off"
    elif others or done or card.stage != "training":
        title = others
    else:
        title = "Away" if card.day.away else "Rest day"
    is_said = card.rest_reason and card.rest_reason.values.get("because") == card.restriction.reason
    health = None if is_said else sentence(card.restriction.reason)
    if health and title == "Rest day":
        return paragraphs(title, lines(sentence(card.rest_reason), f"If you do train: {health}"))
    return paragraphs(lines(*done, title), lines(health, sentence(card.rest_reason)))


def _workout(workout: Workout, card: DayCard, profile: Profile) -> str:
    health = None if workout.id in card.held_back else sentence(card.restriction.reason)
    why = None if profile.detail == "brief" or card.suggestion else f"Why: {workout.purpose}"
    if card.race and workout.kind == "race":
        return paragraphs(
            race_day_text(card.race, workout.title, profile.units), lines(health, _what_changed(workout))
        )
    fuel = card.fuel.get(workout.id)
    return paragraphs(
        workout_heading(workout, profile.units),
        lines(steps_text(workout, profile), f"Fuel: {fuel_text(fuel, profile.units)}" if fuel else None),
        lines(health, _what_changed(workout), why, _estimate(workout, card, profile)),
    )


def _estimate(workout: Workout, card: DayCard, profile: Profile) -> str | None:
    """Heart-rate targets say "about" for themselves."""
    if profile.allowance.effort_only:
        return None
    if workout.sport == "cycling":
        is_guessed = "ftp" in profile.estimated and not profile.zones.power_w
        return "The watts come from an estimated FTP." if is_guessed else None
    has_paces = profile.intensity_metric == "pace" and any(step.pace_s_per_km for step in workout.flat_steps)
    is_guessed = card.paces_estimated and has_paces and workout.sport == "running"
    return "The paces are estimates." if is_guessed else None


def _what_changed(workout: Workout) -> str | None:
    if workout.adapted_from is None:
        return None
    first_day = workout.moved_from
    if not first_day and workout.adapted_from == summary_of(workout) and workout.adapted_because:
        return f"Changed. {workout.adapted_because}"
    change = f"Moved from {day_text(first_day)}." if first_day else f"Changed from {workout.adapted_from}."
    return f"{change} {workout.adapted_because or ''}".rstrip()


def _coming_up(card: DayCard) -> str | None:
    upcoming = card.next_workout
    if card.workouts or upcoming is None:
        return None
    days = (upcoming.date - card.today).days
    when = weekday_of(upcoming.date).title() if days < 7 else day_text(upcoming.date)
    return f"Next, {'tomorrow' if days == 1 else when}: {workout_text(upcoming)}."


def _question(card: DayCard) -> tuple[str | None, ButtonRows]:
    """At most one, and only one whose answer changes the advice."""
    if card.restriction.ask_before_resuming and card.day.date == card.today:
        answers = [recovered_button(card.restriction.flags), Button("Not yet", StillUnwell())]
        return "Have you recovered?", rows(answers)
    if card.suggestion:
        return f"Suggestion: {proposal_text(card.suggestion)}", proposal_buttons(card.suggestion)
    if card.presumed_break_since:
        answer = Button("I kept training", KeptTraining(after=card.presumed_break_since))
        return "Did you keep training without logging it? Tell me, and the full plan is back.", rows([answer])
    if card.stage == "finished" and card.day.date == card.today:
        return "What would you like to train for next?", rows([Button("Choose a goal", "/goal")])
    return None, ()


def _buttons_within(room: int, card: DayCard) -> ButtonRows:
    """On a crowded card each workout keeps the buttons that matter most, and More brings them all."""
    shown: list[tuple[Button, ...]] = []
    for workout in card.workouts:
        buttons, kept = _workout_buttons(workout, card), max(1, room // len(card.workouts) - 1)
        if len(buttons) > kept + 1:
            first = sorted(buttons, key=buttons.__getitem__)[:kept]
            more = MoreButtons(day=card.day.date, workout_id=workout.id)
            shown.extend(
                rows(
                    [
                        *(each for each in buttons if each in first),
                        Button(f"More{_which(workout, card)}", more),
                    ]
                )
            )
        else:
            shown.extend(rows(buttons))
    return tuple(shown)


def _day_buttons(card: DayCard) -> ButtonRows:
    extra = []
    is_today, restriction = card.day.date == card.today, card.restriction
    if card.day.date <= card.today and not (restriction.level == "rest" and restriction.flags):
        extra += _log_buttons(card)
    if is_today and card.held_back and restriction.may_override:
        extra.append(Button("Train anyway", TrainAnyway(day=card.today)))
    if is_today and restriction.flags and not restriction.ask_before_resuming:
        extra.append(recovered_button(restriction.flags))
    if card.race or card.countdown:
        extra.append(Button("Race plan", command_for(card.race) if card.race else "/race"))
    if card.stage == "no_plan":
        extra.append(Button("Make my plan", MakeNewPlan()))
    elif card.needs_new_plan:
        extra.append(Button("Make a new plan", MakeNewPlan()))
    if waiting := len(card.pending) - bool(card.suggestion):
        extra.append(Button(f"Suggestions ({waiting})", "/suggestions"))
    if not card.workouts and card.stage in ("training", "not_started"):
        extra += [Button("Tomorrow", "/tomorrow"), WEEK] if is_today else [WEEK]
        is_free = restriction.level == "none" and not (card.day.done or card.day.away or card.day.commitments)
        if is_free and card.stage == "training" and card.day.date >= card.today:
            extra.append(Button("Add a workout", AddWorkout(day=card.day.date)))
    return rows(extra)


def _log_buttons(card: DayCard) -> list[Button]:
    """A fixed day of another sport counts as load only once it is logged."""
    sports = dict.fromkeys(commitment.sport for commitment in card.day.commitments)
    return [
        Button(
            f"Log {session_name(sport).lower()}", LogFixedDay(day=card.day.date, sport_slug=sport_slug(sport))
        )
        for sport in sports
    ]


def _which(workout: Workout, card: DayCard) -> str:
    return "" if len(card.workouts) == 1 else f" {session_name(workout.sport).lower()}"


def _workout_buttons(workout: Workout, card: DayCard) -> dict[Button, int]:
    """In the order shown, each with its rank for a place on a crowded card."""
    which = _which(workout, card)
    buttons = {Button(f"Done{which}", MarkDone.of(workout)): 1} if workout.date <= card.today else {}
    if workout.kind != "race" and not card.suggestion:
        buttons[Button(f"Move{which}", MoveWorkout.of(workout))] = 3
        buttons[Button(f"Easier{which}", EaseWorkout.of(workout))] = 4
        buttons[Button(f"Change{which}", ChangeWorkout.of(workout))] = 6
    buttons[Button(f"Skip{which}", SkipWorkout.of(workout))] = 7 if workout.kind == "race" else 2
    buttons[Button(f"Send{which} to watch", SendToWatch(workout_id=workout.id))] = 5
    return buttons


@handles(MoreButtons)
def on_more_buttons(turn: Turn, action: MoreButtons) -> None:
    card = today(turn.context, WhichDay(date=action.day))
    workout = next((each for each in card.workouts if each.id == action.workout_id), None)
    if workout is None:
        raise CoachError("That workout is done or has changed. Send /today for the current card.")
    turn.say(Reply(f"{day_text(action.day)}: {summary_of(workout)}.", rows(_workout_buttons(workout, card))))


def say_day(turn: Turn, day: date | None = None) -> None:
    say_card(turn, today(turn.context, WhichDay(date=day)))


def say_card(turn: Turn, card: DayCard) -> None:
    if not turn.may_ask:
        card = _without_questions(card)
    reply = day_card(card, turn.context)
    if card.restriction.ask_before_resuming and card.day.date == card.today:
        ask_about_recovery(turn, card.restriction.flags, reply)
    elif card.suggestion:
        ask_about(turn, reply, card.suggestion)
    else:
        turn.say(reply)
    if card.workouts:
        follow_with_forecast(turn, WhichDay(date=card.day.date))


def _without_questions(card: DayCard) -> DayCard:
    """A suggestion's warning stays, and "train as planned" must not stand beside it."""
    if card.suggestion:
        warning = Reason("suggestion_waits", because=card.suggestion.cause.reason)
        card = card.replace(suggestion=None, readiness=None, notes=(warning, *card.notes))
    return card.replace(presumed_break_since=None)


@handles(KeptTraining)
def on_kept_training(turn: Turn, action: KeptTraining) -> None:
    kept_training(turn.context, Gap(after=action.after))
    turn.say(
        "Good, the plan is back as written. Tap Done or send me the file after a workout, so I can follow."
    )
    say_day(turn)


def nudge_card(workout: Workout) -> Reply:
    move = [] if workout.kind == "race" else [Button("Move", MoveWorkout.of(workout))]
    buttons = [
        Button("Done", MarkDone.of(workout)),
        *move,
        Button("Skip", SkipWorkout.of(workout)),
    ]
    return Reply(
        f"I have nothing yet for today's workout: {summary_of(workout)}. Did you do it?", rows(buttons)
    )


def only_workout_on(turn: Turn, day: date | None, otherwise: str, *, main: bool = False) -> Workout | None:
    """The one workout of the day, or of today. With two, it shows the card that tells them apart.

    With `main`, a strength session beside one other workout is passed over.
    """
    card = today(turn.context, WhichDay(date=day))
    when = f"on {day_text(day)}" if day and day != card.today else "today"
    if not card.workouts:
        raise CoachError(f"There is no workout left to do {when}. {otherwise}")
    meant = [each for each in card.workouts if not (main and each.is_strength)] or card.workouts
    if len(meant) == 1:
        return meant[0]
    turn.say(f"You have two workouts {when}. Tap the one you mean.")
    say_card(turn, card)
    return None


def _day_named(turn: Turn, words: str) -> WhichDay:
    return WhichDay(date=day_in(turn, words, "/today friday") if words else None)


def _cli_text(card: DayCard, context: Context) -> str:
    hint = "Run `coachline plan new` to make one." if card.stage == "no_plan" else None
    return paragraphs(day_card(card, context).text, hint)


def _cli_json(card: DayCard, context: Context) -> dict[str, object]:
    weather = (*card.weather, card.race and card.race.weather)
    return {
        "date": card.day.date,
        "workouts": [workout_json(workout) for workout in card.workouts],
        "reasons": reasons_of(card),
        "suggestions": [proposal_json(proposal) for proposal in card.pending],
        "weather": [advice.model_dump(mode="json") for advice in weather if advice],
    }


feature(
    today,
    day_card,
    chat=ChatCommand("today", "Training", 1, read_words=_day_named, show=say_card),
    cli=CliCommand("today", flags={"date": None}, text=_cli_text, json=_cli_json),
)


feature(tomorrow, chat=ChatCommand("tomorrow", "Training", 2, show=say_card))
