import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import uvloop

from tests.chaos.run import FAULTS, run_chaos


def main():
    parser = argparse.ArgumentParser("python -m tests.chaos", description="Load, faults, an audit.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--events", type=int, default=50_000, help="at least this many")
    parser.add_argument("--faults", type=int, default=4, help="how many of each kind")
    parser.add_argument("--seconds", type=float, default=1800, help="fail if it takes longer")
    options = parser.parse_args()
    if min(options.events, options.faults) < 1:
        parser.error("--events and --faults must be at least 1")

    faults = list(FAULTS) * options.faults
    Random(options.seed).shuffle(faults)
    folder = Path(tempfile.mkdtemp(prefix="memorybank-chaos-"))
    print(f"Seed {options.seed}. Logs and data are in {folder}, and stay there on failure.")
    started = time.monotonic()
    try:
        outcome = uvloop.run(
            run_chaos(
                folder,
                seed=options.seed,
                events=options.events,
                faults=faults,
                seconds=options.seconds,
            )
        )
    except TimeoutError:
        sys.exit("FAILED: the work was not finished in time.")
    for name, count in outcome.counts.items():
        print(f"{count:>9,}  {name}")
    print(f"Audit, after {time.monotonic() - started:.0f} s:")
    for kind, found in outcome.findings.items():
        print(f"{len(found):>9,}  {kind}" + (f", such as {found[0]}" if found else ""))
    if outcome.failures:
        sys.exit("FAILED")
    shutil.rmtree(folder)
    print("PASSED")


main()
