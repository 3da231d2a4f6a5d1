"""The athlete's keys and tokens, which never enter a transcript, a log, an export or a prompt."""

from pydantic import AwareDatetime, Field

from coach.records.base import Record
from coach.records.connections import Credentials, Service
from coach.store.document import Document


class PastedSecret(Record):
    value: str = Field(repr=False)
    pasted_at: AwareDatetime


class Awaited(Record):
    """A connection that waits for the athlete to paste a key, or the address that carries `state` back."""

    service: Service
    until: AwareDatetime
    state: str | None = Field(None, repr=False)


class Secrets(Record):
    pasted: dict[str, PastedSecret] = Field(default_factory=dict, description="By reference, until redeemed.")
    awaited: Awaited | None = None
    offered: dict[Service, str] = Field(default_factory=dict, repr=False, description="Yet to be tried.")
    services: dict[Service, Credentials] = Field(default_factory=dict)
    leaving: dict[Service, Credentials] = Field(default_factory=dict, description="Yet to be revoked.")


SECRETS = Document("athlete/secrets.yaml", "secrets", Secrets, keep_backup=False)
