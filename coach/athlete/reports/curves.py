"""Per-activity curves: computed once from each original, and kept in a Parquet file under `cache/`."""

import io
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TYPE_CHECKING

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.recordings import reading_key, streams_of
from coach.records.activity import Activity, Session
from coach.records.sports import PLANNED_SPORTS
from coach.store.cache import read_cache, write_cache

if TYPE_CHECKING:
    from pandas import DataFrame

    from coach.analysis.activity_curves import Point
    from coach.training.progress.curve_table import CurveTable

CURVES = "curves.parquet"
# An interrupted first run over a long history keeps all but the last few hundred.
SAVED_EVERY = 250

Progress = Callable[[int, int], None]


def curves_of(
    context: Context, sessions: Iterable[Session], progress: Progress | None = None
) -> "CurveTable":
    """The sessions' curves, from the cache where it has them.

    A session with no readable original is represented by its stored stream summary, if it has one.
    """
    import pandas as pd

    from coach.analysis.activity_curves import points_of_summary
    from coach.training.progress.curve_table import CurveTable, frame_of

    activities = [session.activity for session in sessions if session.sport in PLANNED_SPORTS]
    by_key = {key: activity for activity in activities if (key := _key_of(context, activity))}
    cached = _with_curves_of(context, by_key, progress)
    cached = cached[cached["key"].isin(by_key) & (cached["value"].notna())]
    frame = cached.assign(key=cached["key"].map({key: activity.id for key, activity in by_key.items()}))
    known = set(frame["key"].unique())
    rest = [
        (one.id, points_of_summary(one.streams)) for one in activities if one.streams and one.id not in known
    ]
    return CurveTable(pd.concat([frame, frame_of(rest)], ignore_index=True))


def _key_of(context: Context, activity: Activity) -> str | None:
    """All that the curves follow from. A file's name holds its digest; a service's is told by its size."""
    from coach.analysis.activity_curves import CURVES_VERSION

    try:
        size = (context.files.folder.root / activity.original).stat().st_size if activity.original else None
    except OSError:
        return None
    left_out = ",".join(doubt.kind for doubt in activity.doubts)
    return f"{CURVES_VERSION}|{size}|{reading_key(activity)}|{left_out}" if size else None


def _with_curves_of(context: Context, wanted: dict[str, Activity], progress: Progress | None) -> "DataFrame":
    import pandas as pd

    from coach.training.progress.curve_table import frame_of

    frame = _read(context)
    cached = set(frame["key"].unique())
    missing = [key for key in wanted if key not in cached]
    if missing:
        frame = frame[frame["key"].isin(_current_keys(context))]
    waiting = iter(enumerate(missing, start=1))
    while batch := list(islice(waiting, SAVED_EVERY)):
        computed = []
        for done, key in batch:
            computed.append((key, _points(context, wanted[key])))
            if progress:
                progress(done, len(missing))
        frame = pd.concat([frame, frame_of(computed)], ignore_index=True)
        write_cache(context.files.folder, CURVES, frame.to_parquet(index=False))
    return frame


def _current_keys(context: Context) -> list[str]:
    return [key for session in history_of(context).sessions if (key := _key_of(context, session.activity))]


def _points(context: Context, activity: Activity) -> list["Point"]:
    """A file with no streams leaves one empty point, so that it is not read again."""
    from coach.analysis.activity_curves import points_of

    streams = streams_of(context, activity)
    if streams is None:
        return [("recorded", 0, float("nan"))]
    return list(points_of(streams, activity.sport))


def _read(context: Context) -> "DataFrame":
    import pandas as pd
    from pyarrow import ArrowException

    from coach.training.progress.curve_table import COLUMN_TYPES, frame_of

    try:
        content = io.BytesIO(read_cache(context.files.folder, CURVES) or b"")
        return pd.read_parquet(content, columns=list(COLUMN_TYPES)).astype(COLUMN_TYPES)
    except (ArrowException, OSError, ValueError, KeyError):
        return frame_of([])
