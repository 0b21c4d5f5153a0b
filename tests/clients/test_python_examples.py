import sys

from tests.support.model_server import ModelServer
from tests.support.paths import EXAMPLES
from tests.support.processes import Replica
from tests.support.programs import require_key, run


async def test_the_grpc_example(rig):
    key = await require_key(rig)
    for _ in range(2):
        output = await run(rig.server, sys.executable, EXAMPLES / "python_grpc.py", **key)
        assert output.splitlines() == ["I am allergic to walnuts.", "I keep bees on my roof."]
    assert len(rig.advisor.windows) == 1


async def test_the_sdk_example(tmp_path, database_url):
    async with (
        ModelServer() as models,
        Replica(models, tmp_path, database_url=database_url) as server,
    ):
        output = await run(server, sys.executable, EXAMPLES / "python_sdk.py")
    assert {"I play the cello.", "home {'city': 'Lisbon'}"} <= set(output.splitlines())
