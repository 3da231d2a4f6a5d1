"""Reads files as an import would, and stores nothing."""

from pydantic import AwareDatetime

from coach.athlete.intake.import_report import Remarked, Unread, shown_name, with_remarks
from coach.athlete.intake.importing import Paths, measures_of, read_batches
from coach.records.activity import Surface
from coach.records.base import Record
from coach.records.profile import Profile
from coach.sources.bundles.findings import Found, Problem


class Inspected(Record):
    file: str
    sport: str
    surface: Surface | None
    start: AwareDatetime | None
    duration_s: float
    elapsed_s: float | None
    distance_m: float | None
    ascent_m: float | None
    avg_hr: float | None
    max_hr: float | None
    avg_power_w: float | None
    weighted_power_w: float | None
    name: str | None
    notes: str | None
    partial: bool


class Inspection(Record):
    activities: tuple[Inspected, ...]
    problems: tuple[Unread, ...]
    remarks: tuple[Remarked, ...]


def inspect_paths(paths: Paths, profile: Profile) -> Inspection:
    activities, problems = [], []
    remarks: tuple[Remarked, ...] = ()
    for batch in read_batches(paths, profile, lambda done, total: None):
        remarks = with_remarks(remarks, batch.findings)
        for finding in batch.findings:
            if isinstance(finding, Found):
                fields = {
                    name: value for name, value in measures_of(finding) if name in Inspected.model_fields
                }
                activities.append(Inspected(file=shown_name(finding.name), **fields))
            elif isinstance(finding, Problem):
                problems.append(Unread(name=shown_name(finding.name), reason=finding.reason))
    return Inspection(activities=tuple(activities), problems=tuple(problems), remarks=remarks)
