"""BM25 over character n-grams, which needs no stemmer, word list or spaces."""

import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_GRAM = 4
_K1, _B = 1.2, 0.75

_UNSEEN, _BREAK, _LETTER, _SYLLABLE = range(4)
# Filled as characters turn up: classifying all of Unicode would slow every start.
_KINDS = np.zeros(sys.maxunicode + 1, np.uint8)
_MULTIPLIER = np.uint32(0x9E3779B1)


@dataclass(frozen=True, slots=True)
class KeywordIndex:
    terms: NDArray[np.uint32]
    rows: NDArray[np.int32]
    lengths: NDArray[np.float32]

    @classmethod
    def of(cls, texts: Sequence[str]) -> "KeywordIndex":
        padded = [_normalised(text) for text in texts]
        terms, starts = _terms("".join(padded))
        row_at = np.repeat(np.arange(len(texts), dtype=np.uint64), [len(text) for text in padded])
        pairs = _distinct(terms.astype(np.uint64) << 32 | row_at[starts])
        rows = pairs.astype(np.int32)
        lengths = np.bincount(rows, minlength=len(texts)).astype(np.float32)
        return cls((pairs >> 32).astype(np.uint32), rows, lengths)

    def updated(self, keep: NDArray[np.bool_], texts: Sequence[str]) -> "KeywordIndex":
        added = self.of(texts)
        if not keep.any():
            return added
        terms, rows, lengths = self.terms, self.rows, self.lengths[keep]
        if not keep.all():
            kept = keep[rows]
            terms, rows = terms[kept], (np.cumsum(keep, dtype=np.int32) - 1)[rows[kept]]
        places = terms.searchsorted(added.terms, "right")
        return KeywordIndex(
            np.insert(terms, places, added.terms),
            np.insert(rows, places, added.rows + len(lengths)),
            np.concatenate([lengths, added.lengths]),
        )

    @property
    def nbytes(self) -> int:
        return self.terms.nbytes + self.rows.nbytes + self.lengths.nbytes

    def match(self, query: str) -> NDArray[np.float64]:
        terms = _distinct(_terms(_normalised(query))[0])
        count = len(self.lengths)
        if not len(terms):
            return np.ones(count)
        starts, ends = self.terms.searchsorted(terms), self.terms.searchsorted(terms, "right")
        found = ends - starts
        rarity = np.log((count + 1) / (found + 0.5))
        rows = np.concatenate(
            [self.rows[a:b] for a, b in zip(starts.tolist(), ends.tolist(), strict=True)]
        )
        return np.bincount(rows, np.repeat(rarity / rarity.sum(), found), count)


def _normalised(text: str) -> str:
    return f" {unicodedata.normalize('NFKC', text).casefold()} "


def _kind(character: str) -> int:
    if unicodedata.category(character)[0] not in "LMN":
        return _BREAK
    return _SYLLABLE if unicodedata.east_asian_width(character) == "W" else _LETTER


def _terms(text: str) -> tuple[NDArray[np.uint32], NDArray[np.intp]]:
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    kinds = _KINDS.take(codes)
    if not kinds.all():
        for code in np.unique(codes[kinds == _UNSEEN]).tolist():
            _KINDS[code] = _kind(chr(code))
        kinds = _KINDS.take(codes)
    letter = kinds == _LETTER
    spelled = codes * letter
    two = spelled[:-1] * _MULTIPLIER + spelled[1:]
    four = (two[:-2] * _MULTIPLIER + spelled[2:-1]) * _MULTIPLIER + spelled[3:]
    starts = np.flatnonzero(letter[1:-2] & letter[2:-1])
    singles = np.flatnonzero(kinds == _SYLLABLE)
    return np.concatenate([four[starts], codes[singles]]), np.concatenate([starts, singles])


def _distinct(values):  # type: ignore[no-untyped-def]
    values = np.sort(values)
    first = np.ones(len(values), bool)
    first[1:] = values[1:] != values[:-1]
    return values[first]
