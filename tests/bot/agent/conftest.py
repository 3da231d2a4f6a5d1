import pytest

from tests.bot.agent.scenes import planned


@pytest.fixture
def runner(tmp_path):
    return planned(tmp_path / "data")
