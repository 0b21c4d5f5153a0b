"""One Postgres data folder, and the processes that run on it."""

import asyncio
import os
import pwd
import shutil
import signal
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from memorybank_server.core.errors import StartupError
from memorybank_server.core.paths import require_disk_space
from memorybank_server.db.install import POSTGRES_MAJOR, postgres_bin
from memorybank_server.db.locks import locked

ROLE = "memorybank"
PORT = 5432
SOCKET_NAME = f".s.PGSQL.{PORT}"

_LAUNCHER = Path(__file__).with_name("launcher.py")
NEW_CLUSTER_BYTES = 150_000_000
_STOP_SECONDS = 30
_LOG_BYTES = 1_000_000

# Written to postgresql.conf once, so an operator can change them.
_TUNABLE = {
    "max_connections": 200,
    "shared_buffers": "256MB",
    "work_mem": "16MB",
    "random_page_cost": 1.1,
    "jit": "off",
    "timezone": "UTC",
    "log_timezone": "UTC",
    "log_checkpoints": "off",
    # Failed statements and their errors can quote conversation text.
    "log_min_messages": "log",
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
}
# Given on the command line, which outranks every file.
_FIXED = {
    "fsync": "on",
    "synchronous_commit": "on",
    "full_page_writes": "on",
    "listen_addresses": "",
    "port": PORT,
    # The cluster's own folder, by a name that always fits in a socket address.
    "unix_socket_directories": ".",
    "unix_socket_permissions": "0700",
    # Ends a query whose client died, which would otherwise hold up the next start.
    "client_connection_check_interval": "1s",
}
# Line numbers in postmaster.pid.
_PID, _SOCKET_FOLDER, _STATUS = 0, 4, 7


class Cluster:
    """The caller keeps other servers off `data_dir`, and stays on one thread."""

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "postgres"
        self._pid_file = self.folder / "postmaster.pid"
        self._lock = data_dir / "postgres.lock"
        self._log = data_dir / "postgres.log"
        self._log_start = 0
        self._postgres: subprocess.Popen[bytes] | None = None

    @property
    def running(self) -> bool:
        return self._postgres is not None and self._postgres.poll() is None

    async def start(self) -> None:
        """Return once Postgres accepts connections, creating or recovering the cluster first."""
        programs = await postgres_bin(self._major_version())
        async with self._vacated() as lock:
            # A restart must not put an empty database in place of one that has gone missing.
            if self._postgres is None and not self.folder.exists():
                await self._create(programs, lock)
            self._remove_stale_files()
            self._postgres = self._spawn(self.folder, lock, programs / "postgres", *_flags(_FIXED))
        # No deadline: recovery takes as long as it takes.
        while not self._ready(self._postgres.pid):
            if not self.running:
                raise self._failure("Postgres did not start")
            await asyncio.sleep(0.005)

    async def stop(self) -> None:
        if self._postgres is None:
            return
        # Fast shutdown, then immediate shutdown, then force. None loses a commit.
        for request in (signal.SIGINT, signal.SIGQUIT, signal.SIGKILL):
            self._postgres.send_signal(request)
            with suppress(TimeoutError):
                await asyncio.wait_for(_exit_code(self._postgres), _STOP_SECONDS)
                return

    def _major_version(self) -> int:
        if not self.folder.exists():
            return POSTGRES_MAJOR
        try:
            return int((self.folder / "PG_VERSION").read_text())
        except (FileNotFoundError, ValueError):
            raise StartupError(
                f"{self.folder} is not a Postgres data folder: its PG_VERSION is missing or "
                "damaged. Restore it from a backup, or choose another --data-dir."
            ) from None

    @asynccontextmanager
    async def _vacated(self) -> AsyncIterator[int]:
        """Wait out an earlier run: each of its processes inherited this lock."""
        refusal = (
            f"Postgres processes of an earlier run still use {self.folder}. Stop them with "
            f"`kill -INT` (the first line of {self._pid_file} is the main one) and start again."
        )
        async with locked(self._lock, patience=2 * _STOP_SECONDS, refusal=refusal) as lock:
            if self._log.exists() and self._log.stat().st_size > _LOG_BYTES:
                self._log.replace(self._log.with_suffix(".log.old"))
            yield lock

    async def _create(self, programs: Path, lock: int) -> None:
        require_disk_space(self.folder, NEW_CLUSTER_BYTES, "a new database")
        partial = self.folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(mode=0o700)
        initdb = self._spawn(
            partial,
            lock,
            programs / "initdb",
            f"--username={ROLE}",
            "--auth-local=trust",
            "--auth-host=reject",
            "--encoding=UTF8",
            "--locale=C",
            "--locale-provider=builtin",
            "--builtin-locale=C.UTF-8",
            "--no-instructions",
            *_flags(_TUNABLE),
        )
        try:
            if await _exit_code(initdb) != 0:
                raise self._failure("The database could not be created")
        finally:
            initdb.terminate()
            await _exit_code(initdb)
        partial.rename(self.folder)
        _sync_folder(self.folder.parent)

    def _remove_stale_files(self) -> None:
        """After a crash, Postgres refuses to start if any process has its old id."""
        lines = self._pid_lines()
        # One started by hand does not hold our lock, so Postgres has to judge that case itself.
        if len(lines) <= _SOCKET_FOLDER or lines[_SOCKET_FOLDER] in ("", "."):
            self._pid_file.unlink(missing_ok=True)
            (self.folder / f"{SOCKET_NAME}.lock").unlink(missing_ok=True)

    def _pid_lines(self) -> list[str]:
        try:
            return self._pid_file.read_text(errors="replace").splitlines()
        except FileNotFoundError:
            return []

    def _ready(self, pid: int) -> bool:
        lines = self._pid_lines()
        return len(lines) > _STATUS and (lines[_PID], lines[_STATUS].strip()) == (str(pid), "ready")

    def _spawn(
        self, folder: Path, lock: int, program: Path, *arguments: str
    ) -> subprocess.Popen[bytes]:
        uid, gid = _hand_over(folder)
        launcher = [
            sys.executable,
            "-I",
            "-S",
            str(_LAUNCHER),
            str(os.getpid()),
            str(uid),
            str(gid),
        ]
        # The child enters the folder before it gives up root. By this name it then needs no
        # right to the folders above, so they can stay closed to it.
        name = "/proc/self/cwd" if sys.platform == "linux" else str(folder)
        with self._log.open("ab") as log:
            self._log_start = log.tell()
            # The parent-death signal follows the spawning thread, so this stays on the loop's.
            return subprocess.Popen(
                [*launcher, str(program), "-D", name, *arguments],
                cwd=folder,
                env={key: value for key, value in os.environ.items() if key == "LD_LIBRARY_PATH"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lock],
                # Out of reach of Ctrl-C, since the server needs it while it drains.
                start_new_session=True,
            )

    def _failure(self, what: str) -> StartupError:
        lines = self._log.read_bytes()[self._log_start :].decode(errors="replace").splitlines()
        tail = "\n".join(f"  {line}" for line in lines[-12:])
        return StartupError(
            f"{what} in {self.folder}. The end of {self._log}:\n{tail}\n"
            "Fix that and start again, or give --database-url to use your own Postgres."
        )


def _flags(settings: dict[str, object]) -> list[str]:
    return [part for name, value in settings.items() for part in ("-c", f"{name}={value}")]


async def _exit_code(process: subprocess.Popen[bytes]) -> int:
    while (code := process.poll()) is None:
        await asyncio.sleep(0.005)
    return code


def _hand_over(folder: Path) -> tuple[int, int]:
    """The user and group to run as. Postgres refuses root, so root gives its cluster away."""
    if os.geteuid() != 0:
        return os.geteuid(), os.getegid()
    if folder.stat().st_uid == 0:
        account = _unprivileged_account()
        # The folder itself goes last, so that an interrupted hand-over is repeated.
        for path in (*folder.rglob("*"), folder.resolve()):
            os.chown(path, account.pw_uid, account.pw_gid, follow_symlinks=False)
    owner = folder.stat()
    return owner.st_uid, owner.st_gid or _unprivileged_account().pw_gid


def _unprivileged_account() -> pwd.struct_passwd:
    for name in ("memorybank", "nobody"):
        with suppress(KeyError):
            return pwd.getpwnam(name)
    raise StartupError("Postgres cannot run as root. Add a user for it: useradd -r memorybank")


def _sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
