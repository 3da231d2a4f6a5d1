"""What a reader hands back: a session's measures with its per-second data."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from coach.records.activity import Measures, Origin

Series = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Streams:
    """One sample per recorded second, with pauses cut out.

    `time_s` counts from the start and jumps over a pause. A channel that was not recorded is None,
    and a missing sample is NaN.
    """

    time_s: NDArray[np.int64]
    hr: Series | None = None
    power_w: Series | None = None
    speed_ms: Series | None = None
    distance_m: Series | None = None
    altitude_m: Series | None = None
    cadence: Series | None = None


@dataclass(frozen=True, eq=False)
class Recording:
    """One session read from a file or a service. `remarks` tell the athlete what had to be assumed."""

    origin: Origin
    measures: Measures
    streams: Streams | None = None
    remarks: tuple[str, ...] = ()
