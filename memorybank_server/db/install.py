"""Installs conda-forge's Postgres and pgvector into the cache, once."""

import asyncio
import os
import shutil
import stat
import sys
from collections.abc import Sequence
from pathlib import Path

from memorybank_server.core.errors import StartupError
from memorybank_server.core.paths import cache_dir, default_cache_dir, require_disk_space
from memorybank_server.db.locks import locked

POSTGRES_MAJOR = 18
"""For new data folders. An existing one keeps the version that made it."""

_INSTALL_BYTES = 500_000_000


async def postgres_bin(major: int = POSTGRES_MAJOR) -> Path:
    """The folder that holds postgres, psql, pg_dump and the rest, installed if need be."""
    cache = cache_dir()
    # Root runs Postgres as another user, who has to reach its programs.
    if os.geteuid() == 0 and _closed_folder(cache):
        cache = default_cache_dir()
        if closed := _closed_folder(cache):
            raise StartupError(
                f"Postgres cannot run as root, and other users cannot enter {closed}. Set "
                "MEMORYBANK_CACHE_DIR to a folder that they can, or run as an ordinary user."
            )
    prefix = cache / f"postgres-{major}"
    if not prefix.exists():
        try:
            await _install_postgres(major, prefix)
        except OSError as error:
            raise StartupError(
                f"Cannot install Postgres in {cache}: {error}. "
                "Set MEMORYBANK_CACHE_DIR to a folder you can write to."
            ) from error
    return prefix / "bin"


async def _install_postgres(major: int, prefix: Path) -> None:
    for folder in reversed(prefix.parents):
        if not folder.exists():
            folder.mkdir(exist_ok=True)
            if os.geteuid() == 0:
                folder.chmod(0o755)
    refusal = f"Another process is still installing {prefix}. Let it finish, or stop it."
    async with locked(prefix.with_suffix(".lock"), patience=1800, refusal=refusal):
        if prefix.exists():
            return
        require_disk_space(prefix, _INSTALL_BYTES, "installing Postgres")
        print(f"Installing Postgres {major} and pgvector in {prefix} (once)...", file=sys.stderr)
        try:
            await install_packages([f"postgresql={major}", "pgvector"], prefix)
        except Exception as error:  # Rattler's errors have no common base.
            raise StartupError(
                f"Cannot install Postgres {major} from conda-forge: {error}\n"
                "Check the network and start again, or give --database-url to use your own "
                "Postgres with pgvector."
            ) from error


async def install_packages(specs: Sequence[str], prefix: Path) -> None:
    """Make `prefix` appear whole, with these conda-forge packages, or not at all."""
    import rattler

    work = prefix.with_name(f"{prefix.name}.partial")
    shutil.rmtree(work, ignore_errors=True)
    staged = work / "prefix"
    records = await rattler.solve(
        ["conda-forge"],
        specs,
        gateway=rattler.Gateway(cache_dir=work / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records,
        staged,
        cache_dir=work / "packages",
        alternative_target_prefix=prefix,
        execute_link_scripts=False,
        show_progress=False,
    )
    await asyncio.to_thread(_publish, staged)
    staged.rename(prefix)
    shutil.rmtree(work)


def _publish(folder: Path) -> None:
    """Make the files readable whatever the umask, and safe from a power cut."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.stat().st_mode & stat.S_IXUSR else 0o644)
    os.sync()


def _closed_folder(path: Path) -> Path | None:
    folders = (folder for folder in (path, *path.parents) if folder.exists())
    return next((each for each in folders if not each.stat().st_mode & stat.S_IXOTH), None)
