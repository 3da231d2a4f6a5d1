"""The ways a call to the model can fail, and what the athlete and the owner are told of each."""

from typing import Literal

from coach.records.base import CoachError

Failure = Literal[
    "timeout", "busy", "unreachable", "key", "quota", "setup",
    "rejected", "muddled", "empty", "calls", "budget", "unfit", "blind"
]  # fmt: skip

_UNAVAILABLE = "The language model is not available"
FOR_ATHLETE: dict[Failure, str] = {
    "timeout": "The language model took too long",
    "busy": "The language model is busy",
    "unreachable": "I could not reach the language model",
    "key": _UNAVAILABLE,
    "quota": _UNAVAILABLE,
    "setup": _UNAVAILABLE,
    "rejected": _UNAVAILABLE,
    "unfit": "The language model's words cannot be checked",
    "blind": "The language model cannot see pictures",
    "muddled": "The language model's answer was not usable",
    "empty": "The language model gave no answer",
    "calls": "The language model did not reach an answer",
    "budget": "Today's allowance for the language model is used up",
}
_LOG = "`coachline prompts` shows the details."
FOR_OWNER: dict[Failure, str] = {
    "timeout": "The model timed out. If it is just slow, raise COACHLINE_MODEL_TURN_SECONDS.",
    "busy": "The model provider is overloaded, or is limiting this account's rate.",
    "unreachable": "The model provider cannot be reached. Check the network and COACHLINE_MODEL_URL.",
    "key": "The model provider refused the API key. Set a valid key and restart.",
    "quota": "The model provider says that the account is out of credit. Top it up.",
    "rejected": f"The model provider rejected a request. Check COACHLINE_MODEL and any "
    f"COACHLINE_VERIFIER_MODEL; {_LOG}",
}


class ModelError(CoachError):
    """A call to the model that failed.

    `detail` is for the prompt log. Only that of a `setup` or `unfit` failure is our own text, and shown.
    """

    def __init__(self, failure: Failure, detail: str = "") -> None:
        super().__init__(f"{FOR_ATHLETE[failure]}. Try again later, or use `--provider none`.")
        self.failure = failure
        self.detail = detail

    @property
    def for_athlete(self) -> str:
        return f"{FOR_ATHLETE[self.failure]}, so I'm answering without it."

    @property
    def for_owner(self) -> str | None:
        return self.detail if self.failure in ("setup", "unfit") else FOR_OWNER.get(self.failure)
