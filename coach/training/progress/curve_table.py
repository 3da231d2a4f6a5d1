"""The per-activity curves of many sessions, as one table to query."""

from collections.abc import Iterable
from dataclasses import dataclass

import pandas as pd

from coach.analysis.activity_curves import Kind, Point
from coach.records.activity import Session

COLUMN_TYPES = {"key": "str", "kind": "str", "at": "float64", "value": "float64"}


def frame_of(points_by_key: Iterable[tuple[str, Iterable[Point]]]) -> pd.DataFrame:
    rows = [(key, *point) for key, points in points_by_key for point in points]
    return pd.DataFrame(rows, columns=list(COLUMN_TYPES)).astype(COLUMN_TYPES)


@dataclass(frozen=True, eq=False)
class CurveTable:
    """`frame` has a row for each point, with the activity's id as its key."""

    frame: pd.DataFrame

    def points(self, kind: Kind, sessions: Iterable[Session]) -> pd.DataFrame:
        of_kind = self.frame[self.frame["kind"] == kind]
        return of_kind[of_kind["key"].isin([session.activity.id for session in sessions])]

    def values(self, kind: Kind, sessions: Iterable[Session]) -> dict[str, float]:
        """For a kind that has one point a session, its value by activity id."""
        points = self.points(kind, sessions)
        return dict(zip(points["key"], points["value"], strict=True))

    def best(
        self, kind: Kind, sessions: Iterable[Session], *, lowest: bool = False
    ) -> dict[float, tuple[float, Session]]:
        """At each duration or distance, the best value and its session. The earlier one wins a tie."""
        by_id = {session.activity.id: session for session in sessions}
        points = self.points(kind, by_id.values())
        order = points["key"].map({key: place for place, key in enumerate(by_id)})
        ranked = points.assign(order=order).sort_values(
            ["at", "value", "order"], ascending=[True, lowest, True]
        )
        winners = ranked.drop_duplicates("at")
        rows = zip(winners["at"], winners["value"], winners["key"], strict=True)
        return {at: (value, by_id[key]) for at, value, key in rows}
