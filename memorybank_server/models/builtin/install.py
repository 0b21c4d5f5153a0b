"""The child process that downloads and converts one model. It may be killed at any point."""

import hashlib
import json
import os
import pkgutil
import shutil
import sys
import threading
from pathlib import Path

from filelock import FileLock
from huggingface_hub import get_hf_file_metadata, hf_hub_url
from huggingface_hub.file_download import http_get

from memorybank_server.core.paths import require_disk_space
from memorybank_server.models.builtin.files import Recipe

SHA256_HEX_LENGTH = 64


def install(recipe: Recipe) -> None:
    recipe.folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{recipe.folder}.lock"):
        if recipe.folder.is_dir():
            return
        draft = Path(f"{recipe.folder}.draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        recipe.downloads.mkdir(exist_ok=True)
        present = sum(file.stat().st_size for file in recipe.downloads.iterdir())
        require_disk_space(draft, recipe.disk_bytes - present, recipe.repository)
        for name in recipe.files:
            _download(recipe, name)
        pkgutil.resolve_name(recipe.converter)(recipe.downloads, draft)
        for file in draft.iterdir():
            with file.open("rb") as written:
                os.fsync(written)
        # The server may end this process as soon as the folder appears, so tidy up first.
        shutil.rmtree(recipe.downloads)
        draft.rename(recipe.folder)


def _download(recipe: Recipe, name: str) -> None:
    """`hf_hub_download` would start again from nothing after a restart; this carries on."""
    target = recipe.downloads / name
    if target.exists():
        return
    url = hf_hub_url(recipe.repository, name, revision=recipe.revision)
    expected = get_hf_file_metadata(url, token=False)
    partial = Path(f"{target}.partial")
    with partial.open("ab") as file:
        if expected.size is None or file.tell() <= expected.size:
            http_get(
                url,
                file,
                resume_size=file.tell(),
                expected_size=expected.size,
                displayed_filename=recipe.name,
            )
        os.fsync(file)
    if not _is_intact(partial, expected.size, expected.etag or ""):
        partial.unlink()
        raise OSError(f"{name} arrived damaged")
    partial.rename(target)


def _is_intact(path: Path, size: int | None, etag: str) -> bool:
    # The hub tags large files with their SHA-256.
    if len(etag) != SHA256_HEX_LENGTH:
        return size in (None, path.stat().st_size)
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == etag


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        install(Recipe(**json.loads(sys.argv[1])))
    except Exception as error:
        print(f"{type(error).__name__}: {error}"[:500])
        sys.exit(1)
