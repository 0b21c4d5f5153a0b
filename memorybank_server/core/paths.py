"""Where the server keeps its data and its downloads."""

import os
import shutil
from pathlib import Path

import platformdirs

from memorybank_server.core.errors import StartupError

# Root gets the system's folders: its home is closed to the user that Postgres runs as.
_FOLDERS = platformdirs.PlatformDirs("memorybank", use_site_for_root=True)


def default_data_dir() -> Path:
    """The folder for everything that must be kept. It may not exist yet."""
    return _FOLDERS.user_data_path


def default_cache_dir() -> Path:
    return _FOLDERS.user_cache_path


def cache_dir() -> Path:
    """The folder for programs and models, which can be downloaded again. It may not exist yet."""
    chosen = os.environ.get("MEMORYBANK_CACHE_DIR")
    return Path(chosen).expanduser().resolve() if chosen else default_cache_dir()


def require_disk_space(folder: Path, size: int, purpose: str) -> None:
    """Refuse to go on unless `size` bytes fit in `folder`, which need not exist yet."""
    folder = folder.absolute()
    existing = next(path for path in (folder, *folder.parents) if path.exists())
    free = shutil.disk_usage(existing).free
    if free < size:
        raise StartupError(
            f"Too little disk space for {purpose}: {size / 1e6:,.0f} MB is needed in {folder}, "
            f"and {free / 1e6:,.0f} MB is free. Free some space, or choose another disk: "
            "MEMORYBANK_CACHE_DIR moves the downloads and --data-dir moves the data."
        )
