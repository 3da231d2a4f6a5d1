"""The stored profile, read with the spellings of a profile file as well, since people edit it by hand."""

from dataclasses import replace
from typing import Any

from coach.store.athlete_files import PROFILE


def _respell(fields: dict[str, Any]) -> dict[str, Any] | None:
    # Few profiles need the readers, and every command would pay for importing them.
    from coach.sources.profile_file.fields import respelled

    return respelled(fields)


EDITABLE_PROFILE = replace(PROFILE, respell=_respell)
