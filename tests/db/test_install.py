"""Installing Postgres. Only the `full` test downloads; the rest replace the package manager."""

import asyncio
import os
import tempfile
from pathlib import Path

import pytest
import rattler

from memorybank_server.core.errors import StartupError
from memorybank_server.core.paths import require_disk_space
from memorybank_server.db import install
from memorybank_server.db.embedded import embedded_postgres
from tests.support.postgres import execute


@pytest.fixture
def cache(monkeypatch):
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        Path(folder).chmod(0o755)
        cache = Path(folder, "cache").resolve()
        monkeypatch.setenv("MEMORYBANK_CACHE_DIR", str(cache))
        yield cache


@pytest.fixture
def installs(monkeypatch):
    """The packages of each install that was begun."""
    begun = []

    async def solve(_channels, specs, **_):
        return specs

    async def unpack(specs, prefix, **_):
        begun.append(specs)
        (prefix / "bin").mkdir(parents=True)
        await asyncio.sleep(0.1)
        (prefix / "bin/postgres").touch()

    monkeypatch.setattr(rattler, "solve", solve)
    monkeypatch.setattr(rattler, "install", unpack)
    return begun


async def test_parallel_starts_install_the_version_asked_for_once(cache, installs, capsys):
    folders = await asyncio.gather(*(install.postgres_bin(17) for _ in range(3)))
    assert set(folders) == {cache / "postgres-17/bin"}
    assert installs == [["postgresql=17", "pgvector"]]
    assert capsys.readouterr().err.count("Installing Postgres 17") == 1


async def test_an_interrupted_install_heals(cache, installs):
    first = asyncio.create_task(install.postgres_bin())
    while not installs:
        await asyncio.sleep(0)
    first.cancel()
    await asyncio.wait([first])
    assert (await install.postgres_bin() / "postgres").exists()
    assert not list(cache.glob("*.partial"))


async def test_a_failed_download_says_what_to_do(cache, monkeypatch):
    async def offline(*_, **__):
        raise ConnectionError("no route")

    monkeypatch.setattr(rattler, "solve", offline)
    with pytest.raises(StartupError, match=r"no route\n.*--database-url"):
        await install.postgres_bin()


async def test_root_keeps_programs_out_of_a_closed_cache(cache, installs, monkeypatch, tmp_path):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(install, "default_cache_dir", lambda: cache)
    monkeypatch.setenv("MEMORYBANK_CACHE_DIR", str(tmp_path))
    assert (await install.postgres_bin()).is_relative_to(cache)
    cache.chmod(0o700)
    with pytest.raises(StartupError, match="other users cannot enter"):
        await install.postgres_bin()


def test_too_little_disk_is_refused(tmp_path):
    require_disk_space(tmp_path / "not/yet", 1, "a test")
    with pytest.raises(StartupError, match="Too little disk space for a test"):
        require_disk_space(tmp_path / "not/yet", 10**18, "a test")


@pytest.mark.full
async def test_a_first_start_works_under_a_strict_umask(cache):
    umask = os.umask(0o077)
    try:
        async with embedded_postgres(cache.parent / "data") as url:
            await execute(url, "CREATE EXTENSION vector")
            assert await execute(url, "SELECT to_char(now() AT TIME ZONE 'Asia/Tokyo', 'CC')")
    finally:
        os.umask(umask)
    assert (cache / f"postgres-{install.POSTGRES_MAJOR}/bin/postgres").exists()
