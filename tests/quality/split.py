"""Deals new cases into the two splits: `python -m tests.quality.split NEW.yaml`.

A seeded third of each kind and language is held out. Cases already dealt never move.
"""

import random
import sys
from itertools import product
from pathlib import Path

import yaml

from tests.quality.cases import KINDS, LANGUAGES, read_yaml, split_folder

SEED = 1


def deal(entries: list[dict]) -> None:
    shuffler = random.Random(SEED)
    for kind, language in product(KINDS, LANGUAGES):
        group = [each for each in entries if (each["kind"], each["language"]) == (kind, language)]
        held_out = shuffler.sample(group, round(len(group) / 3))
        for entry in group:
            path = split_folder("held-out" if entry in held_out else "dev") / f"{kind}.yaml"
            path.parent.mkdir(exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                yaml.safe_dump(
                    [entry],
                    file,
                    allow_unicode=True,
                    sort_keys=False,
                    default_flow_style=None,
                    width=1000,
                )


if __name__ == "__main__":
    deal(read_yaml(Path(sys.argv[1])))
