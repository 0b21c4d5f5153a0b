"""Runs the `memorybank` command: in this process, which is quick, or in one of its own."""

import asyncio
import json
import os
import sys
from subprocess import DEVNULL, PIPE

from structlog.testing import capture_logs
from typer.testing import CliRunner

from memorybank_server.cli.main import app


class Cli:
    """Keywords are environment variables. The server's address is always given."""

    def __init__(self, address, **variables):
        inherited = {name: None for name in os.environ if name.startswith("MEMORYBANK_")}
        inherited.pop("MEMORYBANK_CACHE_DIR", None)
        self.variables = {**inherited, "MEMORYBANK_SERVER": address, **variables}

    async def __call__(self, *arguments, code=0, input=None, **variables):
        with capture_logs():  # or the test's server would log into the command's output
            result = await asyncio.to_thread(
                CliRunner().invoke,
                *(app, list(map(str, arguments)), input, self.variables | variables),
                catch_exceptions=False,
            )
        assert result.exit_code == code, result.output
        return result

    async def json(self, *arguments, **options):
        return json.loads((await self(*arguments, "--json", **options)).stdout)

    async def error(self, code, *arguments, **options):
        """The one line in which the command fails."""
        result = await self(*arguments, code=code, **options)
        [line] = [line for line in result.stderr.splitlines() if line.startswith("error: ")]
        assert result.stderr.endswith(f"{line}\n")
        return line

    async def start(self, *arguments, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, **variables):
        environment = {**os.environ, **self.variables, **variables}
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "memorybank_server", *map(str, arguments)),
            env={name: value for name, value in environment.items() if value is not None},
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
        )

    async def process(self, *arguments, code=0, **options):
        """Standard output and standard error."""
        process = await self.start(*arguments, **options)
        out, errors = await asyncio.wait_for(process.communicate(), 120)
        assert process.returncode == code, (out, errors)
        return (out or b"").decode(), (errors or b"").decode()
