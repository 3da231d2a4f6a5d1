"""The quality sessions of each sport, read from `coach/library/workouts`."""

from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from coach import library
from coach.records.base import Record
from coach.records.workout import Effort, PlannedSport


def _seconds(written: Any) -> Any:
    """`1:30` is 90."""
    if not isinstance(written, str):
        return written
    minutes, seconds = written.split(":")
    return 60 * int(minutes) + int(seconds)


def _listed(written: Any) -> Any:
    return written if isinstance(written, list | tuple) else [written]


Item = TypeVar("Item")
Listed = Annotated[tuple[Item, ...], BeforeValidator(_listed)]
Seconds = Annotated[int, BeforeValidator(_seconds)]


class MainSet(Record):
    """One round of work, done up to `most_times`. Times are in seconds."""

    title: str
    work: Listed[Seconds]
    efforts: tuple[Effort, ...] = Field((), description="One for each piece of work, where they differ.")
    rest: Seconds = 0
    most_times: int = 1
    metres: int | None = Field(None, description="Where pace is known, it ends on this distance instead.")

    @property
    def rests(self) -> int:
        """Mixed efforts run into each other, with one rest after the round."""
        return 1 if self.efforts else len(self.work)

    @model_validator(mode="after")
    def _has_an_effort_for_each_piece(self) -> Self:
        if self.efforts and len(self.efforts) != len(self.work):
            raise ValueError(f"{self.title} needs as many efforts as pieces of work")
        return self


class Template(Record):
    """A kind of session. Its sets run from the gentlest to the most demanding."""

    kind: str
    effort: Effort
    dose_min: tuple[int, int] = Field(description="The work in a plan's first and last such session.")
    week_share: float | None = Field(None, description="The most work, as a share of the sport's week.")
    always_min: int = Field(0, description="Work that even a small week allows.")
    race_share: float | None = Field(None, description="The most work, as a share of the goal race's time.")
    longest: Seconds | None = Field(None, description="A repeat by distance that takes longer stays timed.")
    in_long: bool = Field(False, description="It goes inside the long session, and is no kind of its own.")
    benefit: str = ""
    cue: str | None = None
    sets: tuple[MainSet, ...] = Field(min_length=1)

    def most_work_min(self, week_min: float) -> float:
        """What one session may hold in a week with this much of its sport."""
        return max(self.week_share * week_min, self.always_min) if self.week_share else float("inf")


@cache
def templates_of(sport: PlannedSport) -> dict[str, Template]:
    written = library.read("workouts", sport)
    return {name: Template.model_validate({"kind": name} | fields) for name, fields in written.items()}
