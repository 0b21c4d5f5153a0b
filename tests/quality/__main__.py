"""Measures a server's memories, profiles and search through its gRPC API."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

import grpc

from tests.quality import cases, public, runs
from tests.quality.client import Client, OperationFailed
from tests.quality.server import own_server

PUBLIC_SETS = {
    "sgd": (public.SGD_FILE, runs.run_sgd),
    "locomo": (public.LOCOMO_FILE, runs.run_locomo),
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tests.quality",
        description=__doc__,
        epilog=public.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    server = parser.add_mutually_exclusive_group()
    server.add_argument(
        "--target",
        metavar="HOST:PORT",
        help="a running server, without TLS; MEMORYBANK_API_KEY holds its key, if it needs one. "
        "By default one is started, with the model in MEMORYBANK_MODEL",
    )
    server.add_argument("--rerank", action="store_true", help="start the server with the reranker")
    parser.add_argument("--split", choices=cases.SPLITS, default="dev")
    parser.add_argument("--kind", choices=cases.KINDS)
    parser.add_argument("--language", choices=cases.LANGUAGES)
    parser.add_argument("--data", type=Path, metavar="FOLDER", help="holds the two public sets")
    parser.add_argument("--only", choices=["cases", *PUBLIC_SETS])
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    arguments = parser.parse_args()
    if arguments.only in PUBLIC_SETS and not arguments.data:
        parser.error(f"--only {arguments.only} needs --data")
    arguments.sets = [
        name for name in PUBLIC_SETS if arguments.data and arguments.only in (None, name)
    ]
    for name in arguments.sets:
        if not (path := arguments.data / PUBLIC_SETS[name][0]).is_file():
            parser.error(f"{path} is missing; --help gives its shape")
    return arguments


def evaluate(client: Client, arguments: argparse.Namespace) -> dict:
    results = {}
    if arguments.only in (None, "cases"):
        chosen = cases.load(arguments.split, arguments.kind, arguments.language)
        results["cases"] = {"split": arguments.split, **runs.run_cases(client, chosen)}
    for name in arguments.sets:
        file, run = PUBLIC_SETS[name]
        results[name] = run(client, json.loads((arguments.data / file).read_bytes()))
    return results


def describe(results: dict) -> Iterator[str]:
    """Failures first, so that the figures end up on screen."""
    for result in results.values():
        for failure in result.get("failures", []):
            yield f"FAILED {failure['id']} {' '.join(failure.get('tags', []))}"
            yield from (f"  {problem}" for problem in failure["problems"])
            yield from (f"  {k}: {failure[k]}" for k in ("facts", "profile") if failure.get(k))
    yield from _figures(results, "")


def _figures(figures: dict, indent: str) -> Iterator[str]:
    for name, value in figures.items():
        label = indent + name.replace("_", " ")
        if isinstance(value, dict) and "share" in value:
            yield f"{label:<24}{value['share'] or 0:.1%} ({value['count']} of {value['of']})"
        elif isinstance(value, dict):
            yield label
            yield from _figures(value, indent + "  ")
        elif name != "failures":
            yield f"{label:<24}{value}"


def main() -> None:
    arguments = parse_arguments()
    server = nullcontext(arguments.target) if arguments.target else own_server(arguments.rerank)
    with server as target, grpc.insecure_channel(target) as channel:
        try:
            results = evaluate(Client(channel, os.environ.get("MEMORYBANK_API_KEY")), arguments)
        except grpc.RpcError as error:
            sys.exit(f"A call to {target} failed with {error.code().name}: {error.details()}")
        except (OperationFailed, TimeoutError) as error:
            sys.exit(f"An operation on {target} failed: {error}")
    if arguments.json:
        print(json.dumps(results, ensure_ascii=False, indent=2))
    else:
        print("\n".join(describe(results)))


if __name__ == "__main__":
    main()
