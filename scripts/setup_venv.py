"""Bring .venv up to date. Usage: setup_venv.py [dev]

Runs before anything is installed, and has to get as far as its version check on an old Python.
"""

import fcntl
import hashlib
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
# Names the project's folder, and exists only while no install is under way or was cut short.
INTACT = VENV / "intact"


def works(*arguments):
    command = [str(PYTHON), *arguments]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return PYTHON.exists() and subprocess.call(command, **quiet) == 0


def holds(path, text):
    return path.exists() and path.read_text() == text


def create_venv():
    version = "{}.{}".format(*sys.version_info)
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Python 3.11 or later is needed, and {sys.executable} is {version}. "
            "Install a newer one and name it, as in: make run PYTHON=python3.13"
        )
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            f"{sys.executable} lacks the venv or ensurepip module. "
            f"On Debian or Ubuntu, run: sudo apt install python{version}-venv"
        )
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(f"Could not create {VENV}. Fix the error above and run make again.")


def install(target):
    if not works("-c", f"import sys, pip.__main__; assert sys.version_info >= {OLDEST_PYTHON}"):
        create_venv()
    command = [str(PYTHON), "-m", "pip", "install", "-qq", "--disable-pip-version-check"]
    if holds(INTACT, str(ROOT)):
        INTACT.unlink()
    else:
        # Pip would trust a half-written package, or a script that names the folder's old place.
        command.append("--ignore-installed")
    print("Installing Python packages into .venv (a minute or two)...", file=sys.stderr)
    if subprocess.call([*command, "-c", "constraints.txt", "-e", target], cwd=str(ROOT)):
        sys.exit("The install failed. Fix the error above and run make again.")
    INTACT.write_text(str(ROOT))


def main():
    dev = sys.argv[1:] == ["dev"]
    stamps = [VENV / "has-runtime", VENV / "has-dev"] if dev else [VENV / "has-runtime"]
    inputs = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    digest = hashlib.sha256(inputs).hexdigest()
    with Path(__file__).open() as lock:
        # Two makes at once take turns.
        fcntl.flock(lock, fcntl.LOCK_EX)
        current = all(holds(stamp, digest) for stamp in stamps)
        if current and holds(INTACT, str(ROOT)) and PYTHON.exists():
            return
        install(".[dev]" if dev else ".")
        for stamp in stamps:
            stamp.write_text(digest)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Interrupted. Run make again to finish setting up.")
