"""The athlete's keys and tokens, which never enter a transcript, a log, an export or a prompt."""

from pydantic import AwareDatetime, Field

from coach.records.base import Record
from coach.store.document import Document


class PastedSecret(Record):
    value: str = Field(repr=False)
    pasted_at: AwareDatetime


class Secrets(Record):
    pasted: dict[str, PastedSecret] = Field(default_factory=dict, description="By reference, until redeemed.")


SECRETS = Document("athlete/secrets.yaml", "secrets", Secrets)
