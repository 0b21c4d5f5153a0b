"""`memorybank serve`."""

from typing import TYPE_CHECKING

from memorybank_server.cli.flags import with_settings
from memorybank_server.settings import Settings

if TYPE_CHECKING:
    from memorybank_server.app import Server


@with_settings()
def serve(settings: Settings) -> None:
    """Run the server until it is interrupted."""
    import uvloop

    from memorybank_server.core.logs import configure_logs

    configure_logs(settings.log_level)
    uvloop.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    import asyncio
    import signal

    from memorybank_server.app import run_server

    stop = asyncio.Event()
    async with run_server(settings) as server:
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        print(_welcome(server), flush=True)
        await stop.wait()


def _welcome(server: "Server") -> str:
    return f"Memory Bank is ready.\n  gRPC     {server.grpc_address}\n"
