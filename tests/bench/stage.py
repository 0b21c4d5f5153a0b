"""What one run shares: Postgres, the instant model, the processes it starts, and its results."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tests.bench.measure import Result, drive, measure
from tests.support.processes import ROOT, free_ports


def free_port():
    return free_ports(1)[0]


@dataclass
class Stage:
    folder: Path
    postgres_url: str
    postgres_pid: int
    seconds: float
    model_url: str = ""
    results: dict[str, Result] = field(default_factory=dict)

    @asynccontextmanager
    async def process(self, command, port=None, env=None, **options):
        """Run a program, wait until it listens on the port, and stop it afterwards."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("MEMORYBANK_DATA")}
        environment = {**inherited, "PYTHONPATH": str(ROOT), **(env or {})}
        log = self.folder / f"{time.monotonic_ns()}.log"
        with ExitStack() as stack:
            output = stack.enter_context(log.open("wb"))
            options = {"stdout": output, "stderr": output, **options}
            process = stack.enter_context(subprocess.Popen(command, env=environment, **options))
            stack.callback(process.terminate)
            while port and not _listens(port):
                if process.poll() is not None:
                    sys.exit(f"{command} did not start:\n{log.read_text()[-3000:]}")
                await asyncio.sleep(0.01)
            yield process

    def module(self, name, port):
        return self.process([sys.executable, "-m", f"tests.bench.{name}", str(port)], port)

    async def measure(self, name, pid, callers):
        return await self.record(name, pid, partial(drive, callers))

    async def record(self, name, pid, load):
        result = self.results[name] = await measure(load, pid, self.postgres_pid, self.seconds)
        print(
            f"| {name} | {result.per_second:,.0f} | {result.p50_ms:.2f} | {result.p99_ms:.2f} "
            f"| {result.server_us:,.0f} + {result.postgres_us:,.0f} |",
            flush=True,
        )
        return result


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def heading(title, *columns):
    columns = columns or ("Work", "Calls/s", "p50 ms", "p99 ms", "CPU µs: server + Postgres")
    print(f"\n## {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)
