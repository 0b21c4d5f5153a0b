"""The product as it is installed, far from the checkout."""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest

from tests.support.client import eventually
from tests.support.paths import ROOT
from tests.support.processes import free_ports

pytestmark = pytest.mark.full

UV = (sys.executable, "-m", "uv", "-q", "--system-certs")
PAGES = ("", "/settings", "/schemas", "/schema", "/streams", "/operations", "/playground")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder, source):
    """Into one environment, so that the dependencies are installed once."""
    environment = folder / "venv"
    if not environment.exists():
        run(*UV, "venv", "--python", sys.executable, environment)
    if source == "wheel":
        run(*UV, "build", "--wheel", "--out-dir", folder / "dist", ROOT)
        [requirement] = (folder / "dist").glob("*.whl")
    else:
        requirement = f"git+{ROOT.as_uri()}"
    run(
        *(*UV, "pip", "install", "--python", environment, "-c", ROOT / "constraints.txt"),
        *("--reinstall-package", "memorybank-server", requirement),
    )
    return environment / "bin" / "memorybank"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("installed")
    yield path
    shutil.rmtree(path)


@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_the_demo_and_the_console_work(source, folder, models, database_url):
    command = await asyncio.to_thread(install, folder, source)
    grpc_port, http_port = free_ports(2)
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("MEMORYBANK_", "PYTHON"))}
    chosen = dict.fromkeys(("MEMORYBANK_MODEL", "MEMORYBANK_EMBEDDING_MODEL"), "openai:stand-in")
    options = {"cwd": folder, "env": inherited | models.environment | chosen}

    shown = await asyncio.to_thread(run, command, "demo", **options)
    assert "- I am allergic to peanuts." in shown and "person  name   Maya" in shown

    server = await asyncio.create_subprocess_exec(
        *(command, "serve", "--database-url", database_url),
        *(f"--grpc-port={grpc_port}", f"--http-port={http_port}"),
        **options,
    )
    try:
        url = f"http://127.0.0.1:{http_port}"
        async with httpx.AsyncClient(base_url=url, trust_env=False, follow_redirects=True) as http:

            async def is_ready():
                assert server.returncode is None
                with suppress(httpx.TransportError):
                    return (await http.get("/readyz")).is_success

            await eventually(is_ready, 120)
            for path in ("/console", *(f"/console/banks/1{page}" for page in PAGES)):
                page = await http.get(path)
                assert page.is_success and "/console/static/" in page.text, path
            for file in (ROOT / "memorybank_server/console/static").iterdir():
                assert (await http.get(f"/console/static/{file.name}")).is_success, file.name
    finally:
        with suppress(ProcessLookupError):
            server.terminate()
        await server.wait()
