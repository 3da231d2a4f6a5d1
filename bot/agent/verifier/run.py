"""The verifier within one run of the model."""

import time
from dataclasses import dataclass, replace
from typing import get_args

from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Request
from bot.agent.meter import Meter, UsedSoFar
from bot.agent.verifier.entrance import require_a_pass
from bot.agent.verifier.evidence import Evidence, Result
from bot.agent.verifier.verdict import Purpose, Symptom, judged, request_for, verdict_in


@dataclass
class Verifier:
    meter: Meter
    evidence: Evidence
    missed_symptom: Symptom = "none"
    """The most urgent that any verdict named."""
    failure: ModelError | None = None
    """Why the latest draft could not be judged."""

    def note(self, result: Result) -> None:
        self.evidence = replace(self.evidence, results=(*self.evidence.results, result))

    def faults(self, draft: str, purpose: Purpose = "reply") -> tuple[str, ...]:
        """Empty only when a verifier that passed its test approves the draft, and code has no objection."""
        verdict, self.failure = None, None
        try:
            self._sit_the_test()
            verdict = verdict_in(self.meter.ask(request_for(draft, self.evidence, purpose), verifying=True))
        except ModelError as failure:
            self.failure = failure
        judgement = judged(draft, self.evidence, verdict)
        self.missed_symptom = max(self.missed_symptom, judgement.missed_symptom, key=get_args(Symptom).index)
        return judgement.faults

    def _sit_the_test(self) -> None:
        """It happens once, so it is paid for but takes none of this message's calls or time."""

        def ask(request: Request) -> Answer:
            return replace(self.meter, used=UsedSoFar(), verdicts=[]).ask(request, verifying=True)

        started = time.monotonic()
        try:
            require_a_pass(self.meter.settings, ask)
        finally:
            self.meter.used.started += time.monotonic() - started
