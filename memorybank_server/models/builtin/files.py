"""Gets a built-in model on disk, without holding up the server."""

import asyncio
import dataclasses
import json
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

import structlog

from memorybank_server.core.paths import cache_dir

log = structlog.get_logger()

FIRST_RETRY_SECONDS = 2.0
LONGEST_RETRY_SECONDS = 120.0
PROGRESS_SECONDS = 15.0


@dataclasses.dataclass(frozen=True)
class Recipe:
    """Where a model comes from and how it is converted."""

    name: str
    """Names the folder. Change it whenever the conversion's output changes."""
    repository: str
    revision: str
    files: tuple[str, ...]
    converter: str
    """`module:function`, called with the folder of downloads and an empty folder to fill."""
    disk_bytes: int
    """The downloads and the converted model together."""

    @property
    def folder(self) -> Path:
        return cache_dir() / "models" / f"{self.name}-{self.revision[:8]}"

    @property
    def downloads(self) -> Path:
        return Path(f"{self.folder}.download")


async def model_folder(recipe: Recipe) -> Path:
    """The converted model's folder. Tries until it exists; cancelling stops the work at once."""
    delay = FIRST_RETRY_SECONDS
    while not recipe.folder.is_dir():
        log.info("installing a built-in model", model=recipe.repository, folder=str(recipe.folder))
        if problem := await _install(recipe):
            log.warning(
                "could not install a built-in model",
                model=recipe.repository,
                problem=problem,
                advice="Check the disk and the way to huggingface.co (HTTPS_PROXY sets a proxy, "
                f"HF_ENDPOINT a mirror), or copy {recipe.folder} from a machine that has it.",
                retry_in_seconds=delay,
            )
            await asyncio.sleep(delay)
            delay = min(2 * delay, LONGEST_RETRY_SECONDS)
        else:
            log.info("installed a built-in model", model=recipe.repository)
    return recipe.folder


async def _install(recipe: Recipe) -> str | None:
    """Says what went wrong, if anything. A child neither holds our GIL nor resists being ended."""
    on_terminal = sys.stderr.isatty()
    child = await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",
        "-m",
        f"{__package__}.install",
        json.dumps(dataclasses.asdict(recipe)),
        stdin=PIPE,
        stdout=PIPE,
        stderr=None if on_terminal else DEVNULL,
        start_new_session=True,
    )
    assert child.stdin and child.stdout
    try:
        while child.returncode is None:
            try:
                await asyncio.wait_for(child.wait(), PROGRESS_SECONDS)
            except TimeoutError:
                if not on_terminal:
                    _log_progress(recipe)
        if child.returncode == 0:
            return None
        reason = (await child.stdout.read()).decode(errors="replace").strip()
        return reason or f"the installer ended with status {child.returncode}; is memory short?"
    finally:
        child.stdin.close()
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()


def _log_progress(recipe: Recipe) -> None:
    with suppress(FileNotFoundError):  # The installer deletes the downloads when it is done.
        size = sum(file.stat().st_size for file in recipe.downloads.iterdir())
        log.info(
            "still installing a built-in model", model=recipe.repository, downloaded_mb=size >> 20
        )
