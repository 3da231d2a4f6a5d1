"""The flags that answer what a list of sessions leaves open."""

from typing import Annotated

import typer

from coach.language.list_answers import read_answer
from coach.records.base import CoachError
from coach.records.imports import SPORT_NAMED, Asked
from coach.records.text import key_of, series_text

FORMS = {
    "units": "km|mi|minutes",
    "pool": "m|yd",
    "dates": "day-first|month-first",
    "times": "h:mm|mm:ss|hours|minutes|seconds",
    "year": "YYYY",
    "pace": "5:30/km|9:00/mi",
    "sport": "SPORT|NAME=SPORT",
}

Units = Annotated[
    str | None, typer.Option(metavar=FORMS["units"], help="For a list's figures that name no unit.")
]
Pool = Annotated[str | None, typer.Option(metavar=FORMS["pool"], help="For the swims of a list in miles.")]
Dates = Annotated[str | None, typer.Option(metavar=FORMS["dates"], help="For dates such as 03/04/2026.")]
Times = Annotated[str | None, typer.Option(metavar=FORMS["times"], help="For times that no speed settles.")]
Year = Annotated[str | None, typer.Option(metavar=FORMS["year"], help="The first year of a list with none.")]
Pace = Annotated[str | None, typer.Option(metavar=FORMS["pace"], help="For a list of runs with no times.")]
Sports = Annotated[
    list[str] | None,
    typer.Option(
        metavar=FORMS["sport"], help="For rows that name no sport, or for a name that is not known."
    ),
]


def list_answers(sports: list[str] | None, **flags: str | None) -> dict[str, str]:
    given = {topic: text for topic, text in flags.items() if text is not None}
    for each in sports or ():
        name, _, sport = each.rpartition("=")
        given[SPORT_NAMED + key_of(name) if name else "sport"] = sport
    answers = {}
    for topic, text in given.items():
        if (answer := read_answer(topic, text)) is None:
            flag = topic.partition(":")[0]
            raise CoachError(
                f"I could not read --{flag} {text}. It takes {FORMS[flag].replace('|', ' or ')}."
            )
        answers[topic] = answer
    return answers


def question_text(asked: Asked) -> str:
    flag, _, name = asked.topic.partition(":")
    choices = series_text((f"{name}={answer}" if name else answer for answer in asked.answers.values()), "or")
    return f"{asked.name}: {asked.text} Run this again with --{flag} {choices}."
