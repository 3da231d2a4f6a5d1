import pytest

from tests.agent.scenes import planned


@pytest.fixture
def runner(tmp_path):
    return planned(tmp_path / "data")
