"""The embedded Postgres: its settings, its folder, and every way it or its server can die."""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg
import pytest

from memorybank_server.core.errors import StartupError
from memorybank_server.db import cluster
from memorybank_server.db.embedded import embedded_postgres, running_url
from memorybank_server.db.install import POSTGRES_MAJOR, postgres_bin
from tests.support.client import until
from tests.support.postgres import execute

# Stands in for the server. On Ctrl-C it drains, which takes one more query.
SERVER = """
import asyncio, pathlib, signal, sys, asyncpg
from memorybank_server.db.embedded import embedded_postgres

async def serve():
    interrupted = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGINT, interrupted.set)
    async with embedded_postgres(pathlib.Path(sys.argv[1])) as url:
        connection = await asyncpg.connect(url)
        print(url, flush=True)
        await interrupted.wait()
        print(await connection.fetchval("SELECT 'drained' FROM pg_sleep(0.2)"), flush=True)

asyncio.run(serve())
"""


@pytest.fixture(scope="module")
async def template():
    with tempfile.TemporaryDirectory() as folder:
        async with embedded_postgres(Path(folder)) as url:
            await execute(url, "CREATE TABLE notes AS SELECT 'first' AS note")
        Path(folder, "postgres.log").unlink()
        yield Path(folder)


@pytest.fixture
def data_dir(template):
    """A copy of a stopped server's folder, as a restored backup would be, with mode 0700."""
    with tempfile.TemporaryDirectory() as folder:
        yield shutil.copytree(template, Path(folder), dirs_exist_ok=True)


@asynccontextmanager
async def server_process(data_dir):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", SERVER, data_dir, stdout=subprocess.PIPE, start_new_session=True
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def next_line(process):
    return (await asyncio.wait_for(process.stdout.readline(), 60)).decode().strip()


def postgres_pid(data_dir):
    return int((data_dir / "postgres/postmaster.pid").read_text().split()[0])


async def notes(url):
    return await execute(url, "SELECT array_agg(note ORDER BY note) FROM notes")


async def abandon_endless_query(url):
    connection = await asyncpg.connect(url)
    started = asyncio.Event()
    connection.add_log_listener(lambda *_: started.set())
    endless = "DO $$ BEGIN RAISE NOTICE 'started'; LOOP END LOOP; END $$"
    query = asyncio.create_task(connection.execute(endless))
    await started.wait()
    # As a killed client would: terminate() asks Postgres to cancel the query first.
    connection._transport.abort()
    await asyncio.gather(query, return_exceptions=True)


async def start_error(data_dir):
    with pytest.raises(StartupError) as caught:
        async with embedded_postgres(data_dir):
            pass
    return str(caught.value)


async def test_settings_are_durable_and_private(postgres_url):
    expected = {
        "fsync": "on",
        "synchronous_commit": "on",
        "full_page_writes": "on",
        "data_checksums": "on",
        "listen_addresses": "",
        "unix_socket_permissions": "0700",
        "server_encoding": "UTF8",
        "max_connections": "200",
        "jit": "off",
    }
    assert {name: await execute(postgres_url, f"SHOW {name}") for name in expected} == expected


async def test_has_pgvector_and_knows_unicode(database_url):
    await execute(database_url, "CREATE EXTENSION vector")
    assert await execute(database_url, "SELECT '[0,3]'::vector <-> '[4,0]'") == 5
    assert await execute(database_url, "SELECT upper('élan москва')") == "ÉLAN МОСКВА"


async def test_pg_dump_takes_the_url(database_url):
    await execute(database_url, "CREATE TABLE dumped ()")
    assert b"dumped" in subprocess.check_output([await postgres_bin() / "pg_dump", database_url])


async def test_runs_unprivileged_in_a_closed_folder_and_stops_cleanly(data_dir):
    assert running_url(data_dir) is None
    async with embedded_postgres(data_dir) as url:
        assert running_url(data_dir) == url
        assert await notes(url) == ["first"]
        assert (data_dir / "postgres/postmaster.pid").stat().st_uid != 0
        pid = postgres_pid(data_dir)
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
    assert running_url(data_dir) is None
    assert "database system is shut down" in (data_dir / "postgres.log").read_text()
    assert data_dir.stat().st_mode & 0o777 == 0o700
    assert (data_dir / "postgres").stat().st_mode & 0o777 == 0o700


async def test_long_odd_and_relative_paths_work(data_dir, monkeypatch):
    monkeypatch.chdir(data_dir)
    folder = Path("my data, 100% 记忆 & 'more' $HOME?" + "x" * 150, "db")
    async with embedded_postgres(folder) as url:
        assert await execute(url, "SELECT 1") == 1
        assert running_url(data_dir / folder) == url
    assert (folder / "postgres/PG_VERSION").read_text().strip() == str(POSTGRES_MAJOR)


async def test_postgres_variables_of_the_shell_are_ignored(data_dir, monkeypatch):
    for name in ("PGPORT", "PGDATA", "PGHOST", "PGUSER", "PGDATABASE"):
        monkeypatch.setenv(name, "7")
    async with embedded_postgres(data_dir) as url:
        assert await notes(url) == ["first"]


async def test_the_log_never_quotes_a_failed_statement(data_dir):
    async with embedded_postgres(data_dir) as url:
        with pytest.raises(asyncpg.DataError):
            await execute(url, "SELECT 'my secret'::int")
    assert "secret" not in (data_dir / "postgres.log").read_text()


async def test_a_second_server_is_told_so(data_dir):
    async with embedded_postgres(data_dir) as url:
        assert "Another memorybank server is using" in await start_error(data_dir)
        assert await notes(running_url(data_dir)) == await notes(url)


async def test_a_copy_of_a_running_folder_is_not_running(data_dir, tmp_path):
    async with embedded_postgres(data_dir):
        shutil.copy(data_dir / "postgres.address", tmp_path)
        (tmp_path / "postgres").mkdir()
        assert running_url(tmp_path) is None


async def test_ctrl_c_reaches_postgres_only_after_the_drain(data_dir):
    async with server_process(data_dir) as server:
        await next_line(server)
        os.killpg(server.pid, signal.SIGINT)
        assert await next_line(server) == "drained"
        assert await server.wait() == 0


async def test_stops_when_the_server_is_killed(data_dir):
    async with server_process(data_dir) as server:
        await next_line(server)
    await until(lambda: "database system is shut down" in (data_dir / "postgres.log").read_text())
    assert running_url(data_dir) is None


@pytest.mark.parametrize("kill_postgres_too", [False, True])
async def test_restarts_at_once_after_a_kill(data_dir, kill_postgres_too):
    async with server_process(data_dir) as server:
        url = await next_line(server)
        await execute(url, "INSERT INTO notes VALUES ('second')")
        await abandon_endless_query(url)
        if kill_postgres_too:
            os.kill(postgres_pid(data_dir), signal.SIGKILL)
    async with embedded_postgres(data_dir) as url:
        assert await notes(url) == ["first", "second"]


async def test_is_restarted_when_it_dies(data_dir):
    async with embedded_postgres(data_dir) as url:
        await execute(url, "INSERT INTO notes VALUES ('second')")
        idle = await asyncpg.connect(url)
        os.kill(postgres_pid(data_dir), signal.SIGKILL)
        await until(lambda: (data_dir / "postgres.log").read_text().count("ready to accept") == 2)
        assert await notes(url) == ["first", "second"]
        await until(idle.is_closed)


async def test_starts_when_another_process_has_the_old_id(data_dir):
    async with embedded_postgres(data_dir):
        lines = (data_dir / "postgres/postmaster.pid").read_text().splitlines()
    owner = (data_dir / "postgres").stat().st_uid
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=owner) as stranger:
        for name in ("postmaster.pid", f"{cluster.SOCKET_NAME}.lock"):
            (data_dir / "postgres" / name).write_text("\n".join([str(stranger.pid), *lines[1:]]))
        async with embedded_postgres(data_dir) as url:
            assert await notes(url) == ["first"]
        assert stranger.poll() is None


async def test_a_postgres_started_by_hand_is_left_alone(data_dir):
    async with embedded_postgres(data_dir):
        lines = (data_dir / "postgres/postmaster.pid").read_text().splitlines()
    owner = (data_dir / "postgres").stat().st_uid
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=owner) as by_hand:
        lines[0], lines[4] = str(by_hand.pid), "/tmp"
        (data_dir / "postgres/postmaster.pid").write_text("\n".join(lines))
        os.chown(data_dir / "postgres/postmaster.pid", owner, -1)
        assert "already exists" in await start_error(data_dir)


async def test_an_interrupted_first_start_heals(data_dir):
    folder = data_dir / "new"
    async with server_process(folder):
        await until((folder / "postgres.partial/global/pg_control").exists)
    assert not (folder / "postgres").exists()
    async with embedded_postgres(folder) as url:
        assert await execute(url, "SELECT 1") == 1


async def test_the_folder_chooses_the_major_version(data_dir, monkeypatch):
    monkeypatch.setattr(cluster, "POSTGRES_MAJOR", POSTGRES_MAJOR + 1)
    async with embedded_postgres(data_dir) as url:
        assert (await execute(url, "SHOW server_version")).startswith(f"{POSTGRES_MAJOR}.")


async def test_a_failure_quotes_the_log(data_dir):
    (data_dir / "postgres/postgresql.auto.conf").write_text("work_mem = 'plenty'")
    message = await start_error(data_dir)
    assert 'invalid value for parameter "work_mem"' in message
    assert "ready to accept" not in message


async def test_a_damaged_folder_is_not_replaced(data_dir):
    (data_dir / "postgres/PG_VERSION").unlink()
    assert "Restore it from a backup" in await start_error(data_dir)
    assert (data_dir / "postgres/base").exists()


async def test_a_file_is_no_data_folder(tmp_path):
    (tmp_path / "file").touch()
    assert "Give --data-dir a folder" in await start_error(tmp_path / "file")
