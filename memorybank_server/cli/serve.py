"""`memorybank serve`."""

import gc
import os
import shutil
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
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
    with ExitStack() as stack:
        if settings.workers > 1 and not settings.is_sibling:
            # The metrics library reads this as it is imported.
            folder = stack.enter_context(TemporaryDirectory(prefix="memorybank-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        uvloop.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    import asyncio
    import signal

    ready, stop = asyncio.Event(), asyncio.Event()

    async def run() -> None:
        from memorybank_server.app import run_server

        async with run_server(settings) as server:
            # Left as it is, the collector keeps walking every module while calls wait.
            gc.freeze()
            gc.set_threshold(20_000)
            ready.set()
            if not settings.is_sibling:
                print(_welcome(server, settings), flush=True)
            await stop.wait()

    def on_signal() -> None:
        if not ready.is_set() and not stop.is_set():
            running.cancel()  # unwinds whatever has started
        stop.set()

    def on_orphaned() -> None:
        loop.remove_reader(sys.stdin)
        on_signal()

    loop = asyncio.get_running_loop()
    running = asyncio.create_task(run())
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, on_signal)
    if settings.is_sibling:
        loop.add_reader(sys.stdin, on_orphaned)
    with suppress(asyncio.CancelledError):
        await running


def _welcome(server: "Server", settings: Settings) -> str:
    if settings.role == "worker":
        return f"Memory Bank's worker is ready. Health and metrics: {server.http_url}"
    # After `make run` the command is in a virtual environment, not on the path.
    command = shutil.which("memorybank") and "memorybank"
    command = command or os.path.relpath(Path(sys.executable).with_name("memorybank"))
    options = "--user ann"
    if server.grpc_address != Settings().address(Settings.grpc_port):
        options += f" --server {server.grpc_address}"
    return f"""
Memory Bank is ready.

  gRPC     {server.grpc_address}
  REST     {server.http_url}/v1beta1
  Console  {server.http_url}/console
  Model    {settings.model}

Try this in another terminal:

  {command} generate {options} "I live in Oslo and I keep bees."
  {command} search {options} "Where is home?"
"""
