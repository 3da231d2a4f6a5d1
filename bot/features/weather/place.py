"""`/settings place`: choosing and removing the place that forecasts are for."""

import re
from dataclasses import replace

from pydantic import Field

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import short_line
from bot.core.jobs import RunningJob, job
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.shared_actions import Cancel
from bot.core.turn import Question, Turn
from bot.features.weather.commands import FETCH, Fetch
from coach.ops.weather import ChosenPlace, PlacesFound, find_places, set_place, show_place
from coach.records.base import CoachError, Record
from coach.records.schedule import WhichDay
from coach.records.weather import CREDIT, Place

SEARCH = "place"
LONGEST_SEARCH = 80
NAMED = re.compile(r"(?is)(?:my )?(?:weather place|place|location|weather)\b(?: +(?:is|to)\b|:)?(.*)")
OFF = re.compile(r"(?i)off|none|no|remove|delete|clear|forget|cancel")
WHAT_IS_SENT = (
    "I look the name up at Open-Meteo. After that it gets only the town's coordinates, to about 11 km."
)
REMOVE = Button("Remove my place", "/settings place off")


class Search(Record):
    words: str


class ChoosePlace(Action):
    wire = "place {latitude} {longitude} {name...}"
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)
    name: str = Field(max_length=120)

    @classmethod
    def of(cls, place: Place) -> "ChoosePlace":
        """A name too long for a button loses its country, then its region, then its end."""
        action = cls(**dict(place))
        while not action.fits_a_button:
            action = action.replace(name=action.name.rpartition(",")[0] or action.name[:-1])
        return action


def answers_about_place(turn: Turn, words: str) -> bool:
    """Whether the words after /settings were about the place, and are now answered."""
    named = NAMED.fullmatch(words)
    if named is None:
        return False
    town, place = short_line(named[1], LONGEST_SEARCH), show_place(turn.context).place
    if OFF.fullmatch(town):
        set_place(turn.context, ChosenPlace(place=None))
        turn.say("Weather is off. I hold no place for you, and ask for no forecasts.")
    elif town.lower() not in ("", "on"):
        if not turn.context.has_profile:
            raise CoachError("That comes once you are set up. Send /start")
        turn.start_job(SEARCH, Search(words=town))
    elif place:
        text = f"Your forecasts are for {short_line(place.name)}. To change it: /settings place Porto"
        turn.say(Reply(text, rows([REMOVE])))
    else:
        turn.say(
            lines("Weather is off. To turn it on, give me your town: /settings place Lisbon", WHAT_IS_SENT)
        )
    return True


def with_place(settings: Reply, turn: Turn) -> Reply:
    """The settings card, with a line and a button for the place."""
    place = show_place(turn.context).place
    listed, _, hint = settings.text.rpartition("\n\n")
    text = paragraphs(lines(listed, f"Weather: {short_line(place.name) if place else 'off'}"), hint)
    buttons = [button for row in settings.buttons for button in row]
    return replace(settings, text=text, buttons=rows([*buttons, Button("Weather", "/settings place")]))


@job(SEARCH)
def search(running: RunningJob) -> None:
    words = Search.model_validate_json(running.details).words
    found = find_places(words, running.settings.weather_url, running.athlete.clock)
    running.finish(lambda turn: _offer(turn, found))


def _offer(turn: Turn, found: PlacesFound) -> None:
    if found.is_certain:
        _choose(turn, found.places[0])
        return
    buttons = [Button(short_line(place.name), ChoosePlace.of(place)) for place in found.places]
    only = buttons[0] if len(buttons) == 1 else None
    question = (
        f"Do you mean {only.label}?"
        if only
        else "Which one? If none, add its region: /settings place Paris, Texas"
    )
    reply = Reply(lines(question, CREDIT), rows([*buttons, Button("None of these", Cancel())], 1))
    turn.ask(reply, Question(on_yes=only.action if only else None, on_no=Cancel(), plain_yes=True))


@handles(ChoosePlace)
def on_choose_place(turn: Turn, action: ChoosePlace) -> None:
    _choose(turn, Place(name=action.name, latitude=action.latitude, longitude=action.longitude))


def _choose(turn: Turn, place: Place) -> None:
    set_place(turn.context, ChosenPlace(place=place))
    latitude, longitude = place.cell
    text = lines(
        f"Weather is on, for {short_line(place.name)}. Your cards will mention it only when it matters.",
        f"Forecasts come from Open-Meteo, which gets only the coordinates {latitude}, {longitude}.",
    )
    turn.say(Reply(text, rows([Button("The weather", "/weather"), REMOVE])))
    turn.start_job(FETCH, Fetch(day=WhichDay(), asked=False))
