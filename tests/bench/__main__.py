"""`make bench`: prints Markdown tables. All traffic stays on loopback, and each load is timed."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import uvloop

from memorybank_server.db.embedded import embedded_postgres
from tests.bench import builtin, hot_paths, other_calls, scale, timers
from tests.bench.stage import Stage, free_port

PARTS = {
    "ours": hot_paths.run_ours,
    "peers": hot_paths.run_peers,
    "workers": hot_paths.run_workers,
    "scale": scale.run,
    "other": other_calls.run,
    "timers": timers.run,
    "builtin": builtin.run,
}


async def main(parts, seconds):
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory(prefix="memorybank-bench-") as name:
        folder, port = Path(name), free_port()
        async with embedded_postgres(folder / "data") as url:
            pid = int((folder / "data/postgres/postmaster.pid").read_text().split()[0])
            stage = Stage(folder, url, pid, seconds, f"http://127.0.0.1:{port}/v1")
            async with stage.module("instant_model", port):
                for part in parts:
                    await PARTS[part](stage)
                    if "ours" in parts and part == ("peers" if "peers" in parts else "ours"):
                        hot_paths.print_ratios(stage.results)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--seconds", type=float, default=1.5, help="the length of each round")
    arguments = parser.parse_args()
    uvloop.run(main(arguments.only, arguments.seconds))
