"""A stored session's splits and laps, and the workout that its recording shows."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from coach.analysis.efficiency import decoupling_pct
from coach.analysis.repeats import are_alike, sets_in
from coach.analysis.splits import RunningTotals, laps_of, swum_splits
from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.recordings import plausible_streams, recording_of
from coach.records.activity import Session
from coach.records.recording import Laps, Streams
from coach.records.splits import Split, Splits, Structure
from coach.records.sports import PLANNED_SPORTS
from coach.records.units import M_PER_FOOT, Units, km_per_unit

SWIM_SPLIT_M, SWIM_SPLIT_YARDS_M = 100.0, 300 * M_PER_FOOT
YARD_POOL_M = 75 * M_PER_FOOT
COMPARED_WITHIN = timedelta(days=180)
# Each earlier session that is tried has its file decoded.
MOST_TRIED = 20


@dataclass(frozen=True, eq=False)
class Recorded:
    """A session with the plausible part of its recording. Its file is decoded once, on first use."""

    context: Context
    session: Session

    @cached_property
    def _contents(self) -> tuple[Streams | None, Laps]:
        recording = recording_of(self.context, self.session.activity)
        streams = plausible_streams(self.context, self.session.activity, recording)
        return streams, recording.read_laps() if recording else Laps()

    @property
    def streams(self) -> Streams | None:
        return self._contents[0]

    @property
    def device_laps(self) -> Laps:
        return self._contents[1]

    @cached_property
    def totals(self) -> RunningTotals | None:
        return RunningTotals(self.streams, self.session.activity) if self.streams else None

    @cached_property
    def laps(self) -> tuple[Split, ...]:
        activity = self.session.activity
        doubted = bool(activity.doubts or {"duration_s", "distance_m"} & {*activity.corrected})
        return laps_of(self._contents[1].laps, self.totals, doubted=doubted)

    def splits(self, units: Units) -> Splits:
        activity, totals, lengths = self.session.activity, self.totals, self._contents[1].lengths
        found = Splits(
            activity_id=activity.id,
            date=self.session.date,
            sport=activity.sport,
            distance_m=activity.distance_m,
            duration_s=activity.duration_s,
            split_m=self._split_m(units),
            laps=self.laps,
            avg_cadence=activity.avg_cadence,
            left_out=activity.doubts,
            garmin_credit=activity.garmin_credit,
        )
        if activity.sport == "swimming" and lengths and activity.distance_m:
            splits = swum_splits(lengths, self.streams, activity.distance_m, found.split_m)
            return found.replace(
                splits=splits,
                halves=swum_splits(lengths, self.streams, activity.distance_m, activity.distance_m / 2),
                rest_s=round(max(activity.duration_s - sum(each.duration_s for each in splits), 0), 1),
            )
        if totals is None:
            return found.replace(no_splits_because="no_recording")
        drift_pct = None if self.structure() else decoupling_pct(totals.streams, activity.sport)
        return found.replace(
            splits=totals.splits(found.split_m),
            halves=totals.halves(),
            drift_pct=None if drift_pct is None else round(drift_pct, 1),
            no_splits_because="no_distance" if totals.along_m is None else None,
        )

    def structure(self) -> Structure | None:
        """The repeats in a run or a ride; None for a steady one."""
        session = self.session
        if session.sport not in PLANNED_SPORTS or session.activity.race or self.totals is None:
            return None
        sets = sets_in(self.totals, self._contents[1].laps)
        return Structure(date=session.date, sport=session.sport, sets=sets) if sets else None

    def last_like(self, structure: Structure) -> Structure | None:
        """The latest earlier session with the same kind of repeats."""
        session = self.session
        earlier = [
            each
            for each in history_of(self.context).between(
                session.date - COMPARED_WITHIN, session.date, session.sport
            )
            if each.activity.start < session.activity.start and each.activity.original
        ]
        # Hard sessions are tried first, since laps can show a workout in one that was not scored as hard.
        tried = sorted(earlier, key=lambda each: each.hard)[-MOST_TRIED:]
        for each in sorted(tried, key=lambda each: each.activity.start, reverse=True):
            found = Recorded(self.context, each).structure()
            if found and are_alike(found.main, structure.main):
                return found
        return None

    def _split_m(self, units: Units) -> float:
        activity, lengths = self.session.activity, self._contents[1].lengths
        if activity.sport != "swimming":
            return 1000 * km_per_unit(units)
        in_yards = units == "imperial"
        if lengths and activity.distance_m:
            in_yards = abs(activity.distance_m / len(lengths) - YARD_POOL_M) < 0.5
        return SWIM_SPLIT_YARDS_M if in_yards else SWIM_SPLIT_M
