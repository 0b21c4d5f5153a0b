import pytest

from tests.support.sessions import Sessions


@pytest.fixture
def sessions(rig):
    return Sessions(rig)
