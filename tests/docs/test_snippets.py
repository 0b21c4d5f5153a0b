"""Runs each page's snippets in order, against a server of its own with the stand-in model."""

import os
import re
import shlex
import sys
from pathlib import Path

import pytest

from memorybank_server.core.paths import cache_dir
from tests.docs.pages import PAGES, name_of, snippets
from tests.support.model_server import ModelServer
from tests.support.paths import ROOT
from tests.support.processes import Replica
from tests.support.programs import run
from tests.support.venvs import adk_python

BIN = Path(sys.executable).parent
DATA_DIR = "~/.local/share/memorybank"
NEEDS_MORE = re.compile(r"\b(curl|grpcurl|jq|adk)\b")
# These would install, serve, or rewrite the tree. Nor may a snippet reach beyond the test's server.
NOT_FOR_TESTS = re.compile(
    r"\b(make|pip|npm|python3? -m|memorybank (serve|demo|doctor))\b|://(?!/?127\.0\.0\.1:(8080|50051))"
)
NEXT = "--- next snippet ---"
PREAMBLE = """set -euo pipefail
curl() { command curl --silent --show-error --fail-with-body --noproxy '*' "$@"; }
"""


def runs():
    """Each page's snippets, and again its first ones if those need only Python."""
    for page in PAGES:
        chosen = [snippet for snippet in snippets(page) if snippet.is_run]
        needs = [bool(NEEDS_MORE.search(snippet.code)) for snippet in chosen]
        if plain := chosen[: [*needs, True].index(True)]:
            yield pytest.param(plain, id=name_of(page))
        if any(needs):
            yield pytest.param(chosen, id=f"{name_of(page)} in full", marks=pytest.mark.full)


def as_shell(snippet, server):
    """With the default addresses and folders replaced by the server's."""
    code = snippet.code
    for default, ours in {
        "127.0.0.1:8080": server.http_url.removeprefix("http://"),
        "127.0.0.1:50051": server.grpc_address,
        ".venv/bin/": "",
        DATA_DIR: shlex.quote(str(server.settings["data_dir"])),
        "~/.cache/memorybank": shlex.quote(str(cache_dir())),
    }.items():
        code = code.replace(default, ours)
    if snippet.language == "sh":
        return code
    python = adk_python() if "adk" in code else sys.executable
    return shlex.join([str(python), "-c", code]) + "\n"


@pytest.mark.parametrize("chosen", list(runs()))
async def test_a_pages_snippets_run_in_order(chosen, database_url, tmp_path):
    for snippet in chosen:
        assert not NOT_FOR_TESTS.search(snippet.code), "Mark it <!-- not run: REASON -->."
    is_embedded = any(DATA_DIR in snippet.code for snippet in chosen)
    database = {} if is_embedded else {"database_url": database_url}
    (tmp_path / "deploy").symlink_to(ROOT / "deploy")

    async with ModelServer() as models, Replica(models, tmp_path, **database) as server:
        script = f"echo '{NEXT}'\n".join(as_shell(snippet, server) for snippet in chosen)
        output = await run(
            server,
            *("bash", "-c", f"{PREAMBLE}cd {shlex.quote(str(tmp_path))}\n{script}"),
            PATH=f"{BIN}{os.pathsep}{os.environ['PATH']}",
            MEMORYBANK_DATA_DIR=str(server.settings["data_dir"]),
            MEMORYBANK_DATABASE_URL=database.get("database_url", ""),
        )

    for snippet, printed in zip(chosen, output.split(NEXT), strict=True):
        assert snippet.prints in printed, snippet.code
