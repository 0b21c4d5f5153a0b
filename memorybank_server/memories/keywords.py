"""Keyword matching on character n-grams, which needs no stemmer, word list or spaces.

The score is BM25 for short texts: a term counts once, by its rarity in the scope.
"""

import sys
import unicodedata
from collections.abc import Sequence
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

_Integer = TypeVar("_Integer", bound=np.integer)


@dataclass(frozen=True, slots=True, eq=False)
class KeywordIndex:
    """Every (term, row) pair, sorted, as two arrays; and the number of terms in each row."""

    terms: NDArray[np.uint32]
    rows: NDArray[np.int32]
    lengths: NDArray[np.intp]

    @classmethod
    def of(cls, texts: Sequence[str]) -> "KeywordIndex":
        padded = [_normalised(text) for text in texts]
        terms, places = _terms("".join(padded))
        row_at = np.arange(len(texts), dtype=np.uint32).repeat([len(text) for text in padded])
        pairs = _distinct(terms.astype(np.uint64) << 32 | row_at[places])
        rows = pairs.astype(np.int32)
        return cls((pairs >> 32).astype(np.uint32), rows, np.bincount(rows, minlength=len(texts)))

    def updated(self, keep: NDArray[np.bool_], texts: Sequence[str]) -> "KeywordIndex":
        added = self.of(texts)
        if not keep.any():
            return added
        terms, rows, lengths = self.terms, self.rows, self.lengths[keep]
        if not keep.all():
            renumbered = np.where(keep, keep.cumsum(dtype=np.int32) - 1, -1).take(rows)
            kept = renumbered >= 0
            terms, rows = terms[kept], renumbered[kept]
        places = terms.searchsorted(added.terms, "right")
        return KeywordIndex(
            np.insert(terms, places, added.terms),
            np.insert(rows, places, added.rows + len(lengths)),
            np.concatenate([lengths, added.lengths]),
        )

    @property
    def nbytes(self) -> int:
        return self.terms.nbytes + self.rows.nbytes + self.lengths.nbytes

    def match(self, query: str) -> NDArray[np.floating] | None:
        """Each row's share of the score the query could attain, or None if it has no terms."""
        terms = _distinct(_terms(_normalised(query))[0])
        if not len(terms):
            return None
        starts, ends = self.terms.searchsorted(terms), self.terms.searchsorted(terms, "right")
        found = ends - starts
        rarity = np.log((len(self.lengths) + 1) / (found + 0.5))
        spans = zip(starts.tolist(), ends.tolist(), strict=True)
        rows = np.concatenate([self.rows[start:end] for start, end in spans], dtype=np.intp)
        score = np.bincount(rows, rarity.repeat(found), len(self.lengths))
        short = max(len(terms), _SHORT_TEXT_TERMS)
        attainable = np.sqrt(np.maximum(self.lengths, short) * (rarity.sum() ** 2 / short))
        share: NDArray[np.floating] = score / attainable
        return share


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
