"""The buttons on notices and questions about health."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, Self

from bot.core.actions import Action
from coach.records.health import Complaint, Flag, Restriction

MOST_IDS_ON_A_BUTTON = 8


class FlagsAction(Action):
    """Acts on the flags that it was shown with. After a reset or a restore, a new flag may have an old id."""

    flag_ids: tuple[str, ...] = ()

    @classmethod
    def of(cls, flags: Sequence[Flag]) -> Self:
        return cls(flag_ids=_ids_of(flags)).stamped(flags[0].raised_at.timestamp())


class Misread(FlagsAction):
    wire = "misread {flag_ids}"


class Recovered(FlagsAction):
    """With no ids, it asks first."""

    wire = "recovered {flag_ids}"


class RaiseFlag(Action):
    wire = "flag {kind} {detail...}"
    kind: Literal["illness", "injury"]
    detail: str = ""
    """An illness's severity, or an injury's place."""

    @classmethod
    def of(cls, complaint: Complaint) -> Self:
        return cls(kind=complaint.kind, detail=complaint.severity or complaint.place)


class HurtsAt(Action):
    wire = "hurts_at {place...}"
    place: str = ""


class HurtOrUnwell(Action):
    """Asks what is wrong."""

    wire = "unwell"


class NoFlag(Action):
    wire = "no_flag"


class StillUnwell(Action):
    wire = "still_unwell"


class TrainAnyway(Action):
    """Warns first."""

    wire = "override {day}"
    day: date | None = None


class ConfirmTrainAnyway(Action):
    """It names the flags that were warned of, so that it overrides no later one."""

    wire = "override_sure {day} {flag_ids}"
    day: date | None = None
    flag_ids: tuple[str, ...] = ()

    @classmethod
    def of(cls, restriction: Restriction) -> Self:
        return cls(day=restriction.day, flag_ids=_ids_of(restriction.flags))


class HoldBack(Action):
    wire = "hold_back"


def _ids_of(flags: Sequence[Flag]) -> tuple[str, ...]:
    return tuple(flag.id for flag in flags[:MOST_IDS_ON_A_BUTTON])
