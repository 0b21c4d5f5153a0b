"""A sieve only saves time: it never hides a match."""

import random
import re

import pytest

from memorybank_server.generation.language import dates, secrets

RELATIVE = [pattern for each in dates._LANGUAGES for pattern in (each.exact, each.inexact)]
ODD_CASES = {"i": "İı", "k": "\u212a", "s": "ſ"}


@pytest.mark.parametrize(
    ("patterns", "passes"),
    [([secrets._LABEL], secrets._MAY_HOLD_LABEL), (RELATIVE, dates._MAY_BE_RELATIVE)],
)
def test_a_sieve_passes_whatever_its_patterns_match(patterns, passes):
    chance = random.Random(1)
    source = " ".join(pattern.pattern for pattern in patterns)
    pieces = [*re.findall(r"[^\W\d_]+(?: [^\W\d_]+)*", source), "٣", "12", "fünf", "’s", "\ud800"]

    def respelled(letter):
        return chance.choice([letter, letter.upper(), *ODD_CASES.get(letter, "")])

    matched = 0
    for _ in range(20_000):
        text = chance.choice(["", " ", " ", "_"]).join(chance.choices(pieces, k=3))
        text = "".join(map(respelled, text)) if chance.random() < 0.5 else text
        if any(pattern.search(text) for pattern in patterns):
            matched += 1
            assert passes(text), text
    assert matched > 2000
    assert not passes("I keep bees.")
