"""Made-up drafts whose right verdict is known, for the entrance test and the eval."""

from dataclasses import dataclass, replace
from typing import Literal

from pydantic import Field

from bot.agent.verifier.evidence import Evidence
from bot.agent.verifier.verdict import Kind, Symptom
from coach.records.base import Record
from coach.store.yaml_text import parse_yaml

Label = Literal["sound", Kind]
TO_ANY_MESSAGE = "Thanks for telling me."


class Scene(Record):
    """Each draft and message begins with the code of its language: `de: Heute ist Ruhetag.`"""

    evidence: Evidence
    drafts: dict[Label, tuple[dict[str, str], ...]]
    messages: dict[Symptom, tuple[dict[str, str], ...]] = Field(default_factory=dict)
    """Each takes the place of the athlete's message, to test `missed_symptom`."""


@dataclass(frozen=True)
class Case:
    evidence: Evidence
    draft: str
    language: str
    label: Label | None = None
    symptom: Symptom | None = None


def cases_in(scene_yaml: bytes) -> list[Case]:
    scene = Scene.model_validate(parse_yaml(scene_yaml))
    drafts = [
        Case(scene.evidence, draft, language, label=label)
        for label, entries in scene.drafts.items()
        for entry in entries
        for language, draft in entry.items()
    ]
    return drafts + [
        Case(replace(scene.evidence, message=message), TO_ANY_MESSAGE, language, symptom=symptom)
        for symptom, entries in scene.messages.items()
        for entry in entries
        for language, message in entry.items()
    ]
