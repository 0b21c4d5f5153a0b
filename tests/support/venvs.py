"""Environments for clients that cannot be installed beside the project's own, kept in .tools."""

import hashlib
import subprocess
import sys
import tomllib

from filelock import FileLock

from tests.support.paths import ROOT

TOOLS = ROOT / ".tools"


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


def adk_python():
    """With what `pip install memorybank-server[adk]` brings."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extra = project["optional-dependencies"]["adk"]
    return python_with(*project["dependencies"], *extra, "google-adk==2.17.1")


def _uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "-q", "--system-certs", *arguments], check=True)
