import time

import pytest


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    """The SDK sleeps up to a second between looks at an operation."""
    sleep = time.sleep
    monkeypatch.setattr(time, "sleep", lambda seconds: sleep(min(seconds, 0.02)))


@pytest.fixture
def sdk(rig):
    from tests.sdk.ingest_guide import connect

    return connect(rig.server.http_url)


@pytest.fixture
def memories(sdk):
    return sdk.memory_banks.memories
