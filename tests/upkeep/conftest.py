import shutil
from pathlib import Path

import pytest

from tests.chat import Chat
from tests.delivery.conftest import barrier, club, owner, short_waits, teach, telegram  # noqa: F401
from tests.upkeep.lived_in import NOW

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format_1"


@pytest.fixture
def lived(tmp_path):
    """The owner of a copy of the kept data folder."""
    shutil.copytree(FORMAT_1, tmp_path / "data")
    return Chat(tmp_path / "data", NOW)
