"""Judges one wording against another: does it repeat it, cover it, or lose something?"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from memorybank_server.generation.language.cues import (
    is_negative,
    signals_change,
    without_change_words,
)
from memorybank_server.generation.language.dates import separate_dates
from memorybank_server.generation.language.text import (
    content,
    mentioned_numbers,
    names,
    numbers,
    stems,
    wording,
)
from memorybank_server.generation.planning.conversation import claims

_WORDS_OF_CHANGE = 3
_REFERENCE = re.compile(r"(?<![\d.,])(?!(?:19|20)\d\d\b)\d{3,}|(?<=[A-Z#])-?\d+")


class _Details(NamedTuple):
    names: set[str]
    numbers: set[str]
    dates: set[str]


def _absent(text: str, other: str) -> _Details:
    """The details of `text` that `other` does not give."""
    rest, dates = separate_dates(text)
    given_stems, given_numbers = stems(other), mentioned_numbers(other)
    return _Details(
        names(rest) - given_stems,
        numbers(rest) - given_numbers,
        (numbers(dates) - given_numbers) | (names(f"on {dates}") - given_stems),
    )


def _references(text: str) -> set[str]:
    """The numbers that may identify something: long ones, and those inside a code."""
    return set(_REFERENCE.findall(separate_dates(text)[0]))


def repeats(new: str, old: str) -> bool:
    """Whether `new` says nothing that `old` does not."""
    return wording(new) == wording(old) or (
        content(new) <= stems(old)
        and not any(_absent(new, old))
        and is_negative(new) == is_negative(old)
        and signals_change(new) == signals_change(old)
    )


def is_mere_echo(new: str, old: str) -> bool:
    """Whether `new` is much the shorter of the two, and shows no sign of a change."""
    return (
        len(claims(new)) + 2 <= len(claims(old))
        and not any(_absent(new, old))
        and is_negative(new) == is_negative(old)
        and not signals_change(new)
    )


def covers(text: str, fact: str, old: str = "") -> bool:
    """Whether `text` has the fact's details, its denial, and half of what it adds to `old`."""
    if fact in text:
        return True
    claimed = claims(without_change_words(fact)) - stems(old)
    return (
        not any(_absent(fact, text))
        and 2 * len(claimed & stems(text)) >= len(claimed)
        and (is_negative(text) or not is_negative(fact) or signals_change(text))
    )


def corrects(text: str, fact: str, old: str) -> bool:
    """Whether `text` is `old` with the detail or the denial that a short fact changes."""
    is_reversed = is_negative(text) == is_negative(fact) != is_negative(old)
    is_swapped = any(_absent(old, text)) and any(_absent(fact, old))
    return (
        (is_reversed or is_swapped)
        and (is_negative(text) or not is_negative(fact))
        and not any(_absent(fact, text))
        # They are the words that tell of the change: "I just turned 34".
        and len(claims(fact) - stems(text) - stems(old)) <= _WORDS_OF_CHANGE
    )


def loses_detail(old: str, text: str, later: Sequence[str]) -> bool:
    """Whether `text` omits a name, number or date of `old` that no later statement overrules."""
    lost = _absent(old, text)
    if not any(lost):
        return False
    news = "\n".join(later)
    fresh = _absent(news, old)
    # A merge draws on the old wording, so it had the chance to keep every detail.
    if (content(text) & content(old)) - stems(news):
        return (
            len(lost.names) > max(len(_absent(text, old).names), signals_change(news))
            or len(lost.numbers) > len(fresh.numbers)
            or bool(lost.dates and not fresh.dates)
        )
    # News of the same order or invoice overrules no amount or name that it does not mention.
    is_follow_up = not _references(old).isdisjoint(_references(news))
    if not is_follow_up and (signals_change(news) or is_negative(news) != is_negative(old)):
        return False
    # Where a writer uses no capitals, any new word may be the new name.
    renamed = fresh.names or (not names(news) and claims(news) - stems(old))
    return bool(
        (lost.names and not renamed)
        or (lost.numbers and not fresh.numbers)
        or (lost.dates and not fresh.dates)
    )
