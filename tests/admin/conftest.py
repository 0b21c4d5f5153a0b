import pytest

from tests.support.admin import Admin


@pytest.fixture
def admin(rig):
    return Admin(rig)


@pytest.fixture
def profile_config():
    schema = {"type": "OBJECT", "properties": {"city": {"type": "STRING"}}}
    configs = [{"schema_configs": [{"id": "person", "schema": schema}]}]
    return {"structured_memory_configs": configs}
