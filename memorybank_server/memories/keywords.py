"""Keyword matching on character n-grams, which needs no stemmer, word list or spaces.

The score is BM25 for short texts: a term counts once, by its rarity in the scope.
"""

import sys
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

# About three sentences. Up to here a longer text is no worse a match; past it, chance helps it.
_SHORT_TEXT_TERMS = 200

_UNSEEN, _BREAK, _LETTER, _UNSPACED = range(4)
# The kind of each character, filled as they turn up: classifying them all would slow every start.
_KINDS = np.zeros(sys.maxunicode + 1, np.uint8)
# Besides the wide characters of Chinese, Japanese and Korean.
_UNSPACED_SCRIPTS = ("THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
_HASH_MULTIPLIER = np.uint32(0x9E3779B1)
_NORMALISE_CHARACTERS = 500
_ROW_BITS = 2**32 - 1

_Integer = TypeVar("_Integer", bound=np.integer)


@dataclass(frozen=True, slots=True, eq=False)
class KeywordIndex:
    pairs: NDArray[np.int64]
    """Each term in each row, sorted: the term in the high half, and the row in the low."""
    lengths: NDArray[np.intp]
    """The number of terms in each row."""

    @classmethod
    def of(cls, texts: Sequence[str]) -> "KeywordIndex":
        pairs = _pairs(texts)
        return cls(pairs, np.bincount(pairs & _ROW_BITS, minlength=len(texts)))

    def updated(self, keep: NDArray[np.bool_], texts: Sequence[str]) -> "KeywordIndex":
        added = self.of(texts)
        pairs, lengths = self.pairs, self.lengths[keep]
        if not len(lengths):
            return added
        if len(lengths) < len(keep):
            rows = pairs & _ROW_BITS
            pairs = (pairs - (~keep).cumsum().take(rows))[keep.take(rows)]
        pairs = np.concatenate([pairs, added.pairs + len(lengths)])
        pairs.sort(kind="stable")  # which merges two sorted runs in one pass
        return KeywordIndex(pairs, np.concatenate([lengths, added.lengths]))

    @property
    def nbytes(self) -> int:
        return self.pairs.nbytes + self.lengths.nbytes

    def match(self, queries: Sequence[str]) -> Iterator[NDArray[np.floating] | None]:
        """For each query, each row's share of its best score, or None if it has no terms."""
        asked = _pairs(queries)
        askers = asked & _ROW_BITS
        starts = self.pairs.searchsorted(asked - askers)
        ends = self.pairs.searchsorted(asked | _ROW_BITS)
        found = ends - starts
        rarity = np.log((len(self.lengths) + 1) / (found + 0.5))
        spans: list[list[NDArray[np.int64]]] = [[] for _ in queries]
        for asker, start, end in zip(askers.tolist(), starts.tolist(), ends.tolist(), strict=True):
            spans[asker].append(self.pairs[start:end])
        for asker, holders in enumerate(spans):
            own = askers == asker
            yield self._shares(holders, rarity[own], found[own]) if holders else None

    def _shares(
        self,
        holders: list[NDArray[np.int64]],
        rarity: NDArray[np.floating],
        found: NDArray[np.intp],
    ) -> NDArray[np.floating]:
        rows = np.concatenate(holders)
        rows &= _ROW_BITS
        score = np.bincount(rows, rarity.repeat(found), len(self.lengths))
        short = max(len(holders), _SHORT_TEXT_TERMS)
        attainable = np.sqrt(np.maximum(self.lengths, short) * (rarity.sum() ** 2 / short))
        shares: NDArray[np.floating] = score / attainable
        return shares


def _pairs(texts: Sequence[str]) -> NDArray[np.int64]:
    padded = list(map(_normalised, texts))
    terms, places = _terms("".join(padded))
    pairs = terms.astype(np.int64)
    pairs <<= 32
    if len(texts) > 1:
        pairs |= np.arange(len(texts)).repeat(list(map(len, padded))).take(places)
    return _distinct(pairs)


def _normalised(text: str) -> str:
    if not text.isascii():
        # In pieces, because a long run of combining marks takes quadratic time.
        step = _NORMALISE_CHARACTERS
        pieces = (text[start : start + step] for start in range(0, len(text), step))
        text = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
    # The padding keeps each n-gram inside its own text.
    return f" {text.casefold()}  "


def _kind(character: str) -> int:
    category = unicodedata.category(character)
    if category[0] not in "LMN" and category != "So":
        return _BREAK
    wide = unicodedata.east_asian_width(character) == "W"
    if wide or unicodedata.name(character, "").startswith(_UNSPACED_SCRIPTS):
        return _UNSPACED
    return _BREAK if category == "So" else _LETTER


def _terms(text: str) -> tuple[NDArray[np.uint32], NDArray[np.intp]]:
    """The hash of each term in a padded text, and where it starts.

    Words give their 4-grams, counting the break at either end. Scripts without spaces give each
    character and each pair.
    """
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    kinds = _KINDS.take(codes)
    if np.count_nonzero(kinds) < len(kinds):
        for code in _distinct(codes[kinds == _UNSEEN]).tolist():
            _KINDS[code] = _kind(chr(code))
        kinds = _KINDS.take(codes)

    letter = kinds == _LETTER
    spelled = codes * letter
    first, second, third, fourth = spelled[:-3], spelled[1:-2], spelled[2:-1], spelled[3:]
    # A word of one letter has no fourth character of its own.
    grams = _hash(_hash(_hash(first, second), third), fourth * letter[2:-1])
    (places,) = (letter[1:-2] & (letter[2:-1] | ~letter[:-3])).nonzero()
    if text.isascii():
        return grams[places], places

    unspaced = kinds == _UNSPACED
    (singles,) = unspaced.nonzero()
    (pairs,) = (unspaced[:-1] & unspaced[1:]).nonzero()
    terms = [grams[places], codes[singles], _hash(codes[pairs], codes[pairs + 1])]
    return np.concatenate(terms), np.concatenate([places, singles, pairs])


def _hash(left: NDArray[np.uint32], right: NDArray[np.uint32]) -> NDArray[np.uint32]:
    return left * _HASH_MULTIPLIER + right


def _distinct(values: NDArray[_Integer]) -> NDArray[_Integer]:
    """As np.unique, which is several times slower. Sorts `values` in place."""
    values.sort()
    return np.concatenate([values[:1], values[1:][values[1:] != values[:-1]]])
