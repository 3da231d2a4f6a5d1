"""/volume, /repeat and /paces, and the regular sessions and long days of /profile."""

from dataclasses import replace
from typing import Literal, get_args

from bot.core.actions import RiskyAction
from bot.core.dispatch import handles
from bot.core.proposals import ask_about, change_or_warn, outcome_reply, proposal_buttons
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import Turn
from bot.core.words import say_unused
from coach.athlete.context import Context
from coach.language.vocabulary.found import pattern
from coach.ops.paces import Feel, adjust_paces, day_for_a_test, sport_of_targets
from coach.ops.routine import Part, Shaped, WeeklyVolume, Wish, shape_week, weekly_volume
from coach.ops.whole_weeks import WhichWeek, repeat_week, train_away
from coach.records.base import CoachError
from coach.records.profile import Profile
from coach.records.sports import PlannedSport

STEP_WORDS = {
    "more": pattern(r"more|up|higher|too easy|increase"),
    "less": pattern(r"less|down|lower|too (?:hard|much)|reduce"),
}
SLOWER = pattern(r"\b(?:too (?:fast|hard|high|quick)|slower|easier|lower|down)\b")
FASTER = pattern(r"\b(?:too (?:slow|easy|low)|faster|quicker|harder|higher|up)\b")
RUN, RIDE = pattern(r"\b(?:run|running|vdot)\b"), pattern(r"\b(?:ride|riding|cycling|bike|power|watts|ftp)\b")


class RepeatWeek(RiskyAction):
    wire = "repeat {week} {fitted:fitted} {anyway:anyway}"
    week: Literal["this", "last"]
    fitted: bool = False


def shaped_card(result: Shaped, context: Context) -> Reply:
    if result.proposal is None:
        return outcome_reply(result)
    options = result.proposal.options
    choices = (
        lines(f"{each.label}:" if options[1:] else "What I can do:", *each.what, each.trade_off)
        for each in options
    )
    text = paragraphs(lines("Nothing has changed yet.", *result.warnings), *choices)
    return Reply(text, proposal_buttons(result.proposal))


def say_shaped(turn: Turn, result: Shaped, *more: Button) -> None:
    card = shaped_card(result, turn.context)
    card = replace(card, buttons=(*card.buttons, *rows(more)))
    if result.proposal:
        ask_about(turn, card, result.proposal)
    else:
        turn.say(card)


def wish_in(topic: str, words: str, profile: Profile) -> Wish | None:
    """The answer to a topic of the profile, if it is one that reshapes the plan at once."""
    if topic == "long_run_day" and not profile.runs:
        topic = "long_ride_day"
    if topic == "peak_riding" and words.replace(".", "", 1).isdecimal():
        words = f"{words} hours riding"
    part = "volume" if topic.startswith("peak_") else topic
    return Wish.model_validate({"part": part, "value": words}) if part in get_args(Part) else None


def volume_card(volume: WeeklyVolume, context: Context) -> Reply:
    profile = context.profile
    example = "8h" if not profile.runs else "60k" if profile.units == "metric" else "40 miles"
    text = lines(
        volume.this_week and f"This week: {volume.this_week}",
        volume.peak
        and f"Biggest week to come: {volume.peak}, set by {'you' if volume.is_chosen else 'your goal'}",
        f"Pick one, or name the week to build up to: /volume {example}",
    )
    own = [Button("Let the goal decide", "/volume default")] * volume.is_chosen
    return Reply(text, rows([Button("More", "/volume more"), Button("Less", "/volume less"), *own]))


def on_volume(turn: Turn, words: str) -> None:
    if not words:
        turn.say(volume_card(weekly_volume(turn.context), turn.context))
        return
    step = next((name for name, said in STEP_WORDS.items() if said.fullmatch(words)), None)
    others = {
        "more": [Button("A harder workout", "/harder"), Button("Faster targets", "/paces faster")],
        "less": [Button("Repeat this week", "/repeat"), Button("Slower targets", "/paces slower")],
    }
    say_shaped(
        turn, shape_week(turn.context, Wish(part="volume", value=step or words)), *others.get(step or "", ())
    )


def on_repeat_command(turn: Turn, words: str) -> None:
    say_unused(turn, words, shown="this last week again")
    on_repeat(turn, RepeatWeek(week="last" if "last" in words.lower() else "this"))


@handles(RepeatWeek)
def on_repeat(turn: Turn, action: RepeatWeek) -> None:
    def repeat(anyway: bool) -> Shaped:
        how = "anyway" if anyway else "fitted" if action.fitted else "checked"
        return repeat_week(turn.context, WhichWeek.model_validate({"week": action.week, "how": how}))

    fitted = (
        [] if action.fitted else [Button("Repeat it, cut to fit", RepeatWeek(week=action.week, fitted=True))]
    )
    change_or_warn(turn, action, repeat, *fitted)


def on_paces(turn: Turn, words: str) -> None:
    context = turn.context
    sport: PlannedSport = (
        "cycling"
        if RIDE.search(words)
        else "running"
        if RUN.search(words)
        else sport_of_targets(context.profile)
    )
    day, name = day_for_a_test(context, sport), "time trial" if sport == "running" else "ftp test"
    test = [Button("Test me instead", f"/change {day} {name}")] if day else []
    slower, faster = SLOWER.search(words), FASTER.search(words)
    if bool(slower) != bool(faster):
        say_unused(turn, SLOWER.sub("", FASTER.sub("", RUN.sub("", RIDE.sub("", words)))))
        say_shaped(
            turn, adjust_paces(context, Feel(want="slower" if slower else "faster", sport=sport)), *test
        )
    elif RUN.sub("", RIDE.sub("", words)).strip():
        raise CoachError(f'I could not read "{words[:40]}". Say /paces slower or /paces faster.')
    else:
        steps = [Button("Too hard", f"/paces slower {sport}"), Button("Too easy", f"/paces faster {sport}")]
        turn.say(
            Reply(
                "How do your targets feel? I can move them a small step.",
                rows([*steps, *test, Button("My zones", "/zones")]),
            )
        )


feature(
    weekly_volume,
    chat=ChatCommand("volume", "Changes", 5, example="/volume 60k, or /volume 8h", handler=on_volume),
)
feature(shape_week, shaped_card)
feature(train_away, shaped_card)
feature(
    repeat_week,
    shaped_card,
    chat=ChatCommand("repeat", "Changes", 5, example="/repeat last week", handler=on_repeat_command),
)
feature(
    adjust_paces,
    shaped_card,
    chat=ChatCommand("paces", "Changes", 5, example="/paces slower", handler=on_paces),
)
