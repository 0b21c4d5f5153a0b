import pytest

from tests.support.cli import Cli
from tests.support.model_server import ModelServer
from tests.support.processes import free_ports


@pytest.fixture
def cli(rig):
    return Cli(rig.server.grpc_address)


@pytest.fixture
async def models():
    async with ModelServer() as server:
        yield server


@pytest.fixture
def alone(models, tmp_path):
    """The command with no server, and with ports, a folder and models of the test's own."""
    grpc_port, http_port = free_ports(2)
    return Cli(
        f"127.0.0.1:{grpc_port}",
        MEMORYBANK_GRPC_PORT=str(grpc_port),
        MEMORYBANK_HTTP_PORT=str(http_port),
        MEMORYBANK_DATA_DIR=str(tmp_path / "data"),
        MEMORYBANK_MODEL="openai:stand-in",
        **models.environment,
    )
