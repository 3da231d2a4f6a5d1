"""A workout as somebody wrote it, the workouts that they keep, and changes that await their choice."""

from coach.records.base import Record
from coach.records.change import Change, Outcome
from coach.records.sports import PlannedSport
from coach.records.workout import Aim, Effort, Repeat, Step, StepRole, Stroke


class Piece(Record):
    """A step before the athlete's zones give it targets. With `metres`, `seconds` is a rough guess."""

    role: StepRole
    seconds: int
    metres: int | None = None
    effort: Effort | None = None
    aim: Aim | None = None
    cue: str | None = None


class Rounds(Record):
    times: int
    pieces: tuple[Piece, ...]


class Written(Record):
    """`assumed` has a sentence for each thing that the text left open."""

    parts: tuple[Piece | Rounds, ...]
    name: str | None = None
    assumed: tuple[str, ...] = ()


class SwimPiece(Record):
    """A swim that ends on `metres` or `seconds`; or a rest, whose `seconds` may be a send-off."""

    role: StepRole = "work"
    effort: Effort | None = None
    stroke: Stroke = "free"
    metres: float | None = None
    seconds: int | None = None
    s_per_100m: float | None = None
    may_be_whole: bool = False
    """The pace was a bare time, which may be that of the whole repeat."""
    over_css_s: float | None = None
    send_off: bool = False
    cue: str | None = None


class SwimRounds(Record):
    times: int
    pieces: tuple[SwimPiece, ...]


class WrittenSwim(Record):
    parts: tuple[SwimRounds, ...]
    pool_length_m: float


class SavedWorkout(Record):
    name: str
    sport: PlannedSport
    kind: str
    pool_length_m: float | None = None
    steps: tuple[Step | Repeat, ...]


class SavedWorkouts(Record):
    workouts: tuple[SavedWorkout, ...] = ()
    dropped: SavedWorkout | None = None
    """The last one deleted or written over, for Undo."""


class Offer(Record):
    """A change of one workout that the athlete has been shown, and may take with a tap."""

    key: str
    label: str
    change: Change
    warnings: tuple[str, ...] = ()


class Offers(Record):
    offers: tuple[Offer, ...] = ()


class Drafted(Outcome):
    """If nothing was made, `wanted` awaits a tap. `others` are changes that break no rule."""

    wanted: Offer | None = None
    others: tuple[Offer, ...] = ()
    assumed: tuple[str, ...] = ()
