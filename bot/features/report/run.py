"""Runs the four phases in order. Code computes each result; a model, if any, only writes about it."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from bot.agent.data_access import may_use_model
from bot.agent.errors import ModelError
from bot.features.report import briefs
from bot.features.report.narrator import AGENTS
from bot.settings import Settings
from coach.athlete.context import Athlete
from coach.ops import report
from coach.records.base import CoachError, Record
from coach.records.report import PhaseName, Report
from coach.store.errors import ConflictError, StorageError

if TYPE_CHECKING:
    from bot.features.report.narrator import Narrator

R = TypeVar("R")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Order:
    """What to report on, and how.

    With `on_model_failure`, a failing provider is told to it and the run goes on with no model.
    """

    period: str = report.DEFAULT_PERIOD
    data_path: Path | None = None
    with_plan: bool = True
    renew_plan: bool = False
    prompts: Mapping[PhaseName, str] = field(default_factory=dict)
    warn: Callable[[str], None] = log.warning
    on_model_failure: Callable[[ModelError], None] | None = None


@dataclass
class _Run:
    order: Order
    progress: Callable[[str], None]
    narrator: "Narrator | None" = None
    commentary: dict[PhaseName, str] = field(default_factory=dict)
    heading: str = ""

    @contextmanager
    def phase(self, name: PhaseName) -> Iterator[None]:
        self.heading = f"Phase {list(AGENTS).index(name) + 1} of {len(AGENTS)}, {name}"
        self.progress(f"{self.heading}.")
        try:
            yield
        except (ConflictError, StorageError):
            # A job is tried again after these, so they keep their type.
            raise
        except ModelError as error:
            cause = f"{error.for_owner} Or use `--provider none`." if error.for_owner else str(error)
            raise CoachError(f"The {name} phase failed. {cause}") from error
        except CoachError as error:
            raise CoachError(f"The {name} phase failed. {error}") from error

    def counter(self, doing: str) -> Callable[[int, int], None]:
        return lambda done, total: self.progress(f"{self.heading}: {doing} file {done:,} of {total:,}.")

    def narrate(self, phase: PhaseName, result: Record, brief: str) -> None:
        try:
            if self.narrator and (text := self.narrator.narrate(phase, result, brief)):
                self.commentary[phase] = text
        except ModelError as error:
            self.narrator = None
            if self.order.on_model_failure:
                self.order.on_model_failure(error)
            elif error.failure == "unfit":
                self.order.warn(error.detail)
            else:
                raise


def make_report(
    athlete: Athlete,
    settings: Settings,
    order: Order,
    progress: Callable[[str], None],
    publish: Callable[[Report], R],
) -> R:
    """Run the phases. `publish` is the end of the last: it turns the report into pages."""
    athlete.transact(lambda context: context.profile)
    run = _Run(order, progress)
    with run.phase("prepare"):
        cautions = report.begin_report(athlete, order.period, order.data_path, run.counter("importing"))
        run.narrator = _narrator(athlete, settings, order)
        preparation = athlete.transact(
            lambda context: report.prepare(context, cautions, run.counter("reading"))
        )
        for caution in preparation.cautions:
            order.warn(caution)
        run.narrate("prepare", preparation, briefs.preparation_brief(preparation))
    with run.phase("analyse"):
        analysis = athlete.transact(lambda context: report.analyse(context, order.period))
        run.narrate("analyse", analysis, briefs.analysis_brief(analysis))
    planning = None
    if order.with_plan:
        with run.phase("plan"):
            planning = athlete.transact(lambda context: report.plan(context, renew=order.renew_plan))
            run.narrate("plan", planning, briefs.planning_brief(planning, analysis))
    with run.phase("report"):
        advice = report.advise(analysis, planning)
        run.narrate("report", advice, briefs.report_brief(advice, analysis))
        results = {"preparation": preparation, "analysis": analysis, "planning": planning, "advice": advice}
        return publish(Report.model_validate(results | {"commentary": run.commentary}))


def _narrator(athlete: Athlete, settings: Settings, order: Order) -> "Narrator | None":
    if not athlete.transact(lambda context: may_use_model(context, settings)):
        return None
    # The tools import every operation, which a run with no model need not wait for.
    from bot.features.report.narrator import Narrator

    return Narrator(athlete, settings, order.prompts, order.warn)
