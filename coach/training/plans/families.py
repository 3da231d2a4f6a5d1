"""What a family of quality sessions is made of."""

from dataclasses import dataclass

from coach.records.workout import Effort


@dataclass(frozen=True)
class MainSet:
    """Efforts with a recovery after each. A single length is repeated; several make one ladder."""

    work_s: tuple[int, ...]
    rest_s: int
    title: str
    most_times: int = 12
    work_m: int | None = None
    """For a repeat that ends on distance; `work_s` is then what that takes at the athlete's pace."""


@dataclass(frozen=True)
class Track:
    """Repeats by distance, as metres and seconds of recovery. None may take longer than `longest_s`."""

    title: str
    longest_s: int
    repeats: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Family:
    """`dose_min` is the work in its first and last session; `week_share` caps it for runs."""

    kind: str
    effort: Effort
    dose_min: tuple[int, int]
    week_share: float
    benefit: str
    sets: tuple[MainSet, ...]
    cue: str | None = None
    track: Track | None = None


def repeats(title: str, *shapes: tuple[int, int], most_times: int = 12) -> tuple[MainSet, ...]:
    return tuple(MainSet((work_s,), rest_s, title, most_times) for work_s, rest_s in shapes)


def ladder(title: str, rest_s: int, *work_min: int) -> MainSet:
    return MainSet(tuple(minutes * 60 for minutes in work_min), rest_s, title, 1)


def block(title: str, work_min: int) -> MainSet:
    return MainSet((work_min * 60,), 0, title, 1)
