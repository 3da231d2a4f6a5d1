"""Importing activity files. A long import commits in steps, and holds no lock while it reads."""

from collections.abc import Iterator
from dataclasses import dataclass

from coach.athlete.context import Athlete, Context, blank_profile
from coach.athlete.intake.import_report import report_of
from coach.athlete.intake.importing import (
    Batch,
    Paths,
    Progress,
    import_paths,
    inspect_paths,
    locale_of,
    read_batches,
    store_batch,
)
from coach.ops import operation
from coach.records.imports import Choices, ImportReport, Inspection, Tally
from coach.records.profile import Profile
from coach.sources.bundles.findings import Problem


@dataclass(frozen=True)
class ImportStep:
    """Files that have been read, and are stored in one commit."""

    batch: Batch
    choices: Choices

    @property
    def is_last(self) -> bool:
        return self.batch.last

    @property
    def is_refusal(self) -> bool:
        """Whether it holds only files that could not be read as activities."""
        return all(isinstance(finding, Problem) for finding in self.batch.findings)

    def store(self, context: Context, so_far: Tally) -> Tally:
        return store_batch(context, self.batch, so_far, self.choices)


@operation("read")
def import_report(context: Context, tally: Tally) -> ImportReport:
    """Sum up what an import added"""
    return report_of(context, tally)


def import_files(athlete: Athlete, paths: Paths, choices: Choices, progress: Progress) -> ImportReport:
    """The whole import, with commits of its own."""
    tally = import_paths(athlete, paths, choices, progress)
    return athlete.transact(lambda context: import_report(context, tally))


def import_steps(
    athlete: Athlete, paths: Paths, choices: Choices, progress: Progress
) -> Iterator[ImportStep]:
    """For a caller that commits each step together with writes of its own. There is always a last step."""
    locale = athlete.transact(lambda context: locale_of(context, context.profile_or_default, choices))
    return (ImportStep(batch, choices) for batch in read_batches(paths, locale, progress))


def inspect_files(athlete: Athlete, paths: Paths, choices: Choices) -> tuple[Inspection, Profile]:
    """What an import would read, and the profile that it would go by. Not even a folder is made."""
    exists = athlete.folder.root.is_dir()
    profile = athlete.transact(lambda context: context.profile_or_default) if exists else blank_profile()
    return inspect_paths(paths, locale_of(athlete.read_only(), profile, choices)), profile
