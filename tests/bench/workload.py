"""The data that every system is given. It is seeded, so each process makes the same."""

import random
import re
import zlib
from functools import cache

import numpy as np

DIMENSIONS = 384
SCOPES = {200: 50, 2000: 10, 20000: 2}
"""How many scopes there are of each size."""

_SYLLABLES = [a + b for a in "bcdfghklmnprstvwz" for b in ("a", "e", "i", "o", "u", "ar", "en")]
_VERBS = ["like", "prefer", "own", "study", "visit", "avoid", "collect", "cook", "teach", "repair"]
_WORDS = ["".join(random.Random(n).choices(_SYLLABLES, k=2 + n % 2)) for n in range(3000)]
# Word frequencies fall off as they do in real text.
_CUMULATIVE = np.cumsum(1 / np.arange(5, len(_WORDS) + 5)).tolist()


def _words(chance, count):
    return " ".join(chance.choices(_WORDS, cum_weights=_CUMULATIVE, k=count))


def user(size, number):
    return f"user-{size}-{number}"


def fact(seed):
    chance = random.Random(seed)
    return f"I {chance.choice(_VERBS)} the {_words(chance, 3)} with my {_words(chance, 3)}"


def stored_facts(size, number):
    return [f"{fact(f'{size}/{number}/{index}')}." for index in range(size)]


def query(number):
    chance = random.Random(f"query {number}")
    return f"What do I {chance.choice(_VERBS)} about the {_words(chance, 3)}?"


def window_facts(number):
    return [f"{fact(f'window {number}/{index}')} for project {number}." for index in range(4)]


def window(number):
    """Ten messages of about 1,470 characters in all, four of which hold a fact."""
    chance = random.Random(f"chat {number}")
    said = [*window_facts(number), "Thanks, that is all."]
    messages = []
    for text in said:
        messages.append(("user", f"{text} Could you look at {_words(chance, 4)}?"))
        messages.append(("assistant", f"Here is what there is to know: {_words(chance, 24)}."))
    return messages


@cache
def _word_vector(word):
    return np.random.default_rng(zlib.crc32(word.encode())).standard_normal(DIMENSIONS, np.float32)


def embed(text):
    vector = sum(map(_word_vector, re.findall(r"[a-z]+", text.lower())), _word_vector(""))
    return vector / np.linalg.norm(vector)
