"""Install the conda-forge programs listed in tests/tools.txt into .tools/programs."""

import asyncio
import shutil
from pathlib import Path

from memorybank_server.db.install import install_packages

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / ".tools" / "programs"


def main() -> None:
    wanted = (ROOT / "tests" / "tools.txt").read_text()
    installed = PROGRAMS / "tools.txt"
    if installed.exists() and installed.read_text() == wanted:
        return
    specs = [spec for line in wanted.splitlines() if (spec := line.partition("#")[0].strip())]
    print(f"Installing {', '.join(specs)} into .tools/programs...")
    shutil.rmtree(PROGRAMS, ignore_errors=True)
    asyncio.run(install_packages(specs, PROGRAMS))
    installed.write_text(wanted)


if __name__ == "__main__":
    main()
