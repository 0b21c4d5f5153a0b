"""Postgres, given a translated pattern, must answer as RE2 does."""

# ruff: noqa: SIM905
import random

import pytest
import re2

from memorybank_server.core.patterns import PatternError, postgres_pattern

TEXTS = [
    *["", "a", "b", "A", "ab", "aa", "aab", "abab", "a b", "a\nb", "\n", "a\n", "1", "a1", "_"],
    *["é", "É", "aé", "茶", "😀", "k", "K", "\u212a", "ς", "ǅ", "]", "-", "{", "a{,2}", ".", "\\"],
]
TOKENS = [
    *"aaabbAkéσǆ茶😀1 .....**++??||(()))^$-]{}[\\",
    *r"\b \B \A \z \d \D \w \W \s \S \n \. \\ \x61 \x{e9} \141 \0 \Qa.\E \Q\E \Q".split(),
    *r"[ab] [^a] []a] [^]] [a-z] [^\W1] [[:upper:]] [[:^alpha:]] [à-ü] [\]-] [a[] [^\s\S]".split(),
    *r"\pL \p{Han} \P{Ll} {2} {0} {1,2} {2,} {,2} {01} *? (?i) (?s) (?m) (?U) (?-i)".split(),
    *["(?:", "(?i:", "(?P<n>", "(?<m>", "(a|b)", "(a|)", ".*"],
]


async def matches(connection, pattern, texts):
    query = 'SELECT text FROM unnest($2::text[]) text WHERE text COLLATE "C" ~ $1'
    return [row[0] for row in await connection.fetch(query, postgres_pattern(pattern), texts)]


@pytest.mark.parametrize(
    ("pattern", "hit", "miss"),
    [
        ("tea", "tea", "I like tea"),
        ("tea|coffee", "coffee", "tea pot"),
        (r".*\btea\b.*", "I like tea.", "my team"),
        ("(?i).*ÉCOLE.*", "mon école", "ecole"),
        ("a(?i:b)c", "aBc", "aBC"),
        (r"\p{Han}+", "喝茶", "tea"),
        (r"\d{4}-\d\d", "2026-01", "26-01"),
        ("(?U).+", "喝茶", ""),
        ("[+-[:a:]()]", "a]", "a"),
        (r".*\b(\d[- ]?){15}\d\b.*", "card 1234 5678 9012 3456.", "1234 5678"),
        ("(?s).*b", "a\nb", "b\n"),
        (".{200,}", "x" * 200, "x" * 199),
        (r"\Q***=\E", "***=", "="),
    ],
)
async def test_a_pattern_matches_the_whole_text(connection, pattern, hit, miss):
    assert await matches(connection, pattern, [hit, miss]) == [hit]


@pytest.mark.parametrize(
    "pattern",
    [
        *r"( [a a** (a)\1 (?=a) (?<!a)b \y \C \p{Nope} ***=a (?x)a a{256} (a{30}){30}".split(),
        *[
            r"(a?){100}",
            r"(\b|a)*",
            r"\b.?" * 4,
            r"\ba" * 17,
            "a" * 1001,
            "(" * 30 + ")" * 30,
            r"\pL" * 5,
        ],
    ],
)
def test_invalid_and_costly_patterns_are_refused(pattern):
    with pytest.raises(PatternError):
        postgres_pattern(pattern)


async def test_random_patterns_are_refused_or_agree_with_re2(connection):
    rng = random.Random(1)
    matched = 0
    for _ in range(2000):
        pattern = "".join(rng.choices(TOKENS, k=rng.randint(1, 5)))
        try:
            found = await matches(connection, pattern, TEXTS)
        except PatternError:
            continue
        reference = re2.compile(pattern)
        assert found == [text for text in TEXTS if reference.fullmatch(text)], pattern
        matched += bool(found)
    assert matched > 200
