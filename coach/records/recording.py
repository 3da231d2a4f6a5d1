"""What a reader hands back: a session's measures with its per-second data."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from coach.records.activity import Measures, Origin

Series = NDArray[np.float64]

MAX_LAPS = 100_000


@dataclass(frozen=True, eq=False)
class Streams:
    """One sample per recorded second, with pauses cut out.

    `time_s` counts from the start and jumps over a pause. A channel that was not recorded is None,
    and a missing sample is NaN. `jumps_ms` is the speed that was taken out of the distance as impossible,
    and zero elsewhere.
    """

    time_s: NDArray[np.int64]
    hr: Series | None = None
    power_w: Series | None = None
    speed_ms: Series | None = None
    distance_m: Series | None = None
    altitude_m: Series | None = None
    cadence: Series | None = None
    jumps_ms: Series | float = 0.0

    @property
    def unbroken(self) -> NDArray[np.bool_]:
        """False for the first second after each pause."""
        return np.concatenate(([True], self.time_s[1:] - self.time_s[:-1] == 1))

    def only(self, keep: NDArray[np.bool_]) -> "Streams":
        """These seconds alone. Ground covered or height gained in the others does not count."""
        channels = {name: value[keep] for name, value in vars(self).items() if isinstance(value, np.ndarray)}
        if self.distance_m is not None:
            steps_m = np.diff(self.distance_m, prepend=0.0)[keep]
            channels["distance_m"] = np.cumsum(steps_m) - steps_m[0]
        if self.altitude_m is not None:
            rises_m = np.nan_to_num(np.diff(self.altitude_m, prepend=np.nan))
            channels["altitude_m"] -= np.cumsum(np.where(keep, 0.0, rises_m))[keep]
        return Streams(**channels)


@dataclass(frozen=True)
class Lap:
    """A lap as the device gave it. `start_s` is on the streams' clock, and `duration_s` is timer time."""

    start_s: float
    elapsed_s: float
    duration_s: float
    distance_m: float | None = None
    avg_hr: float | None = None
    ascent_m: float | None = None
    avg_power_w: float | None = None
    avg_cadence: float | None = None


@dataclass(frozen=True)
class Laps:
    """`lengths` are those swum in a pool, without the rests."""

    laps: tuple[Lap, ...] = ()
    lengths: tuple[Lap, ...] = ()


@dataclass(frozen=True, eq=False)
class Recording:
    """One session read from a file or a service. `remarks` tell the athlete what had to be assumed."""

    origin: Origin
    measures: Measures
    streams: Streams | None = None
    remarks: tuple[str, ...] = ()
    damaged: bool = False
    """The file failed its checksum."""
    read_laps: Callable[[], Laps] = Laps
    """Laps are decoded only when asked for, since an import has no use for them."""
