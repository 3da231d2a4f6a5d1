"""A session and its samples as JSON: the original of a workout that came in no file of its own."""

from dataclasses import asdict, fields

import numpy as np
from pydantic import BaseModel, ConfigDict, ValidationError

from coach.analysis.streams import Samples
from coach.language.sports import Kind
from coach.records.base import UnreadableFileError
from coach.sources.draft import Draft

MARK = b'{"coachline_session":1,'
CHANNELS = [field.name for field in fields(Samples) if field.name != "pauses"]


class _Session(BaseModel):
    model_config = ConfigDict(defer_build=True)

    coachline_session: int = 1
    kind: Kind
    start_unix_s: float
    offset_s: float | None
    has_gps: bool | None
    timer_s: float | None
    elapsed_s: float | None
    distance_m: float | None
    ascent_m: float | None
    avg_hr: float | None
    max_hr: float | None
    pauses: list[tuple[float, float]]
    channels: dict[str, list[float | None]]


TOTALS = [name for name in _Session.model_fields if name not in ("coachline_session", "pauses", "channels")]


def session_file(draft: Draft) -> bytes:
    given = {name: values for name, values in asdict(draft.samples).items() if values is not None}
    channels = {name: np.round(given[name], 1).tolist() for name in CHANNELS if name in given}
    totals = {name: getattr(draft, name) for name in TOTALS}
    return _Session(**totals, pauses=given["pauses"], channels=channels).model_dump_json().encode()


def read_session_file(content: bytes) -> list[Draft]:
    try:
        session = _Session.model_validate_json(content)
    except ValidationError:
        raise UnreadableFileError("This saved session is damaged. Import its export again.") from None
    channels = {name: np.array(session.channels.get(name, []), dtype=np.float64) for name in CHANNELS}
    totals = {name: getattr(session, name) for name in TOTALS}
    return [Draft(**totals, samples=Samples(**channels, pauses=session.pauses))]
