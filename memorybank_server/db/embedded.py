"""The Postgres that runs as our child when no --database-url is given."""

import asyncio
import fcntl
import os
import re
import socket
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path

import structlog

from memorybank_server.core.errors import StartupError
from memorybank_server.db.cluster import PORT, ROLE, SOCKET_NAME, Cluster
from memorybank_server.db.locks import locked

log = structlog.get_logger()

# Names the folder through which clients reach the socket.
_ADDRESS_FILE = "postgres.address"
# Short enough for a socket address, and the same in a URL and in a list of hosts.
_PLAIN_PATH = re.compile(r"[\w/.-]{1,85}", re.ASCII)
_WATCH_SECONDS = 0.25
_RETRY_SECONDS = 5


@asynccontextmanager
async def embedded_postgres(data_dir: Path) -> AsyncIterator[str]:
    """Run Postgres on `data_dir` and yield its URL, which stays valid if it has to restart."""
    data_dir = data_dir.expanduser().resolve()
    cluster = Cluster(data_dir)
    refusal = (
        f"Another memorybank server is using {data_dir}. Stop it, or choose another --data-dir. "
        "To run several servers on one database, give each the same --database-url."
    )
    async with AsyncExitStack() as stack:
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A server that was just killed needs a moment to let go.
            lock = locked(data_dir / "server.lock", patience=1, refusal=refusal)
            await stack.enter_async_context(lock)
            stack.push_async_callback(cluster.stop)
            await cluster.start()
            host = stack.enter_context(_published(cluster.folder, data_dir / _ADDRESS_FILE))
        except OSError as error:
            raise StartupError(
                f"Cannot keep the database in {data_dir}: {error}. "
                "Give --data-dir a folder that this user owns."
            ) from error
        watcher = asyncio.create_task(_keep_running(cluster))
        try:
            yield _url(host)
        finally:
            watcher.cancel()
            await asyncio.wait([watcher])


def running_url(data_dir: Path) -> str | None:
    """The URL of the database that a server is running on `data_dir`, if one is."""
    with suppress(OSError), socket.socket(socket.AF_UNIX) as probe:
        host = Path((data_dir.expanduser() / _ADDRESS_FILE).read_text())
        probe.connect(str(host / SOCKET_NAME))
        # A copy of a running server's folder names the original's socket.
        if host.samefile(Cluster(data_dir.expanduser()).folder):
            return _url(host)
    return None


def _url(host: Path) -> str:
    return f"postgresql://{ROLE}@/postgres?host={host}&port={PORT}"


@contextmanager
def _published(folder: Path, address_file: Path) -> Iterator[Path]:
    """Give the socket's folder a name that clients can use, and record it."""
    with ExitStack() as stack:
        host = folder
        if not _PLAIN_PATH.fullmatch(str(folder)):
            # Not $TMPDIR, which may be as long as the path we are avoiding.
            private = tempfile.TemporaryDirectory(prefix="memorybank-", dir="/tmp")
            host = Path(stack.enter_context(private), "postgres")
            host.symlink_to(folder)
            # Cleaners of /tmp leave a locked folder alone, however old it is.
            descriptor = os.open(host.parent, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_SH)
        address_file.write_text(str(host))
        stack.callback(address_file.unlink, missing_ok=True)
        yield host


async def _keep_running(cluster: Cluster) -> None:
    while True:
        await asyncio.sleep(_WATCH_SECONDS)
        if cluster.running:
            continue
        log.warning("embedded Postgres stopped; starting it again")
        try:
            await cluster.start()
        except (StartupError, OSError) as error:
            log.error("embedded Postgres did not start", reason=str(error))
            await asyncio.sleep(_RETRY_SECONDS)
