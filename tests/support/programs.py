"""Runs client programs against a test's server, without blocking the loop that serves it."""

import asyncio
import os
import subprocess

from memorybank_server.access.caller import Role
from tests.support.paths import ROOT


def client_environment(server):
    """Ours, less any Google or server setting in it, plus the server's addresses."""
    foreign = ("GOOGLE_", "GEMINI_", "MEMORYBANK_")
    return {name: value for name, value in os.environ.items() if not name.startswith(foreign)} | {
        "MEMORYBANK_SERVER": server.grpc_address,
        "MEMORYBANK_URL": server.http_url,
        "MEMORYBANK_ADK_URI": server.http_url.replace("http:", "memorybank:") + "/1",
        "PYTHONPATH": str(ROOT),
    }


async def require_key(rig):
    """Turn authentication on, and return the variable that holds a key."""
    return {"MEMORYBANK_API_KEY": await rig.new_key(Role.ADMIN)}


async def run(server, *command, succeeds=True, **variables):
    """Returns the program's output or, if it is to fail, its errors."""
    done = await asyncio.to_thread(
        subprocess.run,
        command,
        env=client_environment(server) | variables,
        capture_output=True,
        text=True,
        timeout=180,
    )
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    return done.stdout if succeeds else done.stderr
