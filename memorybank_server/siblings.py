"""`--workers N`: more processes on the same ports and database, so that more cores are used."""

import asyncio
import os
import socket
import sys
from contextlib import suppress
from dataclasses import asdict, replace

import structlog

from memorybank_server.core.errors import PortTaken
from memorybank_server.core.tasks import Tasks
from memorybank_server.settings import BUILTIN, Settings, flag, variable

log = structlog.get_logger()


def try_port(settings: Settings, port: int) -> None:
    """Raises OSError if nobody could listen there alone."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    socket.create_server((settings.host, port), family=family).close()


def require_free_ports(settings: Settings) -> None:
    """Ports that may be shared never look taken, so they are first tried without sharing."""
    for name in ("grpc_port", "http_port"):
        port = getattr(settings, name)
        try:
            try_port(settings, port)
        except OSError as error:
            raise PortTaken(settings.address(port), flag(name)) from error


class Siblings:
    def __init__(self) -> None:
        self._tasks = Tasks()
        self._running: set[asyncio.subprocess.Process] = set()
        self._is_stopping = False

    def start(self, settings: Settings) -> None:
        """`settings` has the first process's own ports and database."""
        if BUILTIN in (settings.model, *settings.aliases.values()):
            if settings.role == "worker":
                return
            settings = replace(settings, role="api")  # the first process alone loads the model
        values = asdict(replace(settings, is_sibling=True))
        env = os.environ | {variable(k): str(v) for k, v in values.items() if v is not None}
        for _ in range(settings.workers - 1):
            self._tasks.start(self._keep_running(env))

    def drain(self) -> None:
        self._is_stopping = True
        for process in self._running:
            with suppress(ProcessLookupError):
                process.terminate()

    async def close(self) -> None:
        await self._tasks.close()
        if not self._is_stopping:
            self.drain()
        for process in self._running:
            await process.wait()

    async def _keep_running(self, env: dict[str, str]) -> None:
        while not self._is_stopping:
            # A sibling stops when its input closes, which is how it learns that we were killed.
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "memorybank_server", "serve"),
                env=env,
                stdin=asyncio.subprocess.PIPE,
                start_new_session=True,
            )
            self._running.add(process)
            if self._is_stopping:
                process.terminate()
            code = await process.wait()
            self._running.discard(process)
            if not self._is_stopping:
                log.error("a worker process ended; starting another", exit_code=code)
                await asyncio.sleep(1)
