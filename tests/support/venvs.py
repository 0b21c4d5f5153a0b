"""Environments for clients that cannot be installed beside the project's own, kept in .tools."""

import hashlib
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

TOOLS = Path(__file__).resolve().parents[2] / ".tools"


def python_with(*requirements):
    """The interpreter of an environment that has these packages. It is built on first use."""
    folder = TOOLS / "venvs" / hashlib.sha256(repr(requirements).encode()).hexdigest()[:12]
    python, finished = folder / "bin" / "python", folder / "requirements.txt"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not finished.exists():
            _uv("venv", "--clear", "--python", sys.executable, folder)
            _uv("pip", "install", "--python", python, *requirements)
            finished.write_text("\n".join(requirements))
    return python


def _uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "-q", "--system-certs", *arguments], check=True)
