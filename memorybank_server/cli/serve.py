"""`memorybank serve`."""

from contextlib import suppress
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

    ready, stop = asyncio.Event(), asyncio.Event()

    async def run() -> None:
        from memorybank_server.app import run_server

        async with run_server(settings) as server:
            ready.set()
            print(_welcome(server), flush=True)
            await stop.wait()

    def on_signal() -> None:
        if not ready.is_set() and not stop.is_set():
            running.cancel()  # unwinds whatever has started
        stop.set()

    running = asyncio.create_task(run())
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, on_signal)
    with suppress(asyncio.CancelledError):
        await running


def _welcome(server: "Server") -> str:
    return f"Memory Bank is ready.\n  gRPC     {server.grpc_address}\n"
