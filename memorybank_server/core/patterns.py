"""Translates RE2 regular expressions, as Google's APIs take them, into Postgres's dialect.

RE2 itself checks the syntax and says which characters each class matches, so Postgres sees only
explicit ranges, groups, repeats and anchors, whatever its locale. Neither engine backtracks over
those; what could still run away is Postgres's automaton, so its size is bounded here.
"""

import re
import sys
from array import array
from bisect import insort
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, NamedTuple

import re2
import regex

from memorybank_server.core import limits

_MOST_REPEATS = 255  # Postgres's own limit
_MOST_CHARACTERS = 500  # with every repeat written out
_MOST_ANCHORS = 16
_LONGEST_GAP = 6  # Postgres's compile time soars with this
_MOST_DEPTH = 20
_MOST_UNICODE_CLASSES = 4  # each costs a scan of every code point

_ESCAPE = r"\\(?:[pPx]\{[^}]*\}|[pP].|x..|[0-7]{1,3}|.)"
_NAMED_CLASS = r"\[:\^?[a-z]+:\]|\\[pP](?:\{[^}]*\}|.)|\\[dDsSwW]"
_MEMBER = rf"(?:{_NAMED_CLASS}|(?:{_ESCAPE}|.)(?:-(?:{_ESCAPE}|[^]]))?)"
_BRACKETS = rf"\[\^?+{_MEMBER}(?:(?!\]){_MEMBER})*+\]"
_NUMBER = r"(?:0|[1-9][0-9]{0,8})"
# Before Python 3.11.5, `re` matches possessive groups wrongly.
_TOKEN = regex.compile(
    rf"""
      \\Q(?P<verbatim>.*?)(?:\\E|\Z)
    | \(\?(?P<flags>[imsU-]*)\)
    | (?P<open>\((?:\?(?:P?<[^>]*>|(?P<group_flags>[imsU-]*):))?)
    | (?P<close>\))
    | (?P<bar>\|)
    | (?P<repeat>[*+?]|\{{{_NUMBER}(?:,{_NUMBER}?)?\}})\??
    | (?P<anchor>[$^]|\\[AzbB])
    | (?P<set>{_BRACKETS}|{_ESCAPE}|\.)
    | (?P<literal>.)
    """,
    re.VERBOSE | re.DOTALL,
)
_UNICODE_CLASS = re.compile(r"\\[pP]")
_ANCHORS = {"^": r"\A", "$": r"\Z", r"\A": r"\A", r"\z": r"\Z", r"\b": r"\y", r"\B": r"\Y"}
_REPEATS = {"*": "{0,}", "+": "{1,}", "?": "{0,1}"}
_SURROGATES = range(0xD800, 0xE000)


class PatternError(Exception):
    """Its message completes "the regular expression ...", and never quotes the pattern."""


class _Piece(NamedTuple):
    text: str
    characters: int = 1
    anchors: int = 0
    may_be_empty: bool = False
    gap: int = 0
    """At most this many optional parts and anchors stand in a row."""


@dataclass
class _Group:
    flags: frozenset[str]
    branches: list[list[_Piece]] = field(default_factory=lambda: [[]])

    def close(self) -> _Piece:
        branches = [_sequence(pieces) for pieces in self.branches]
        return _bounded(
            f"(?:{'|'.join(branch.text for branch in branches)})",
            sum(branch.characters for branch in branches),
            sum(branch.anchors for branch in branches),
            any(branch.may_be_empty for branch in branches),
            max(branch.gap for branch in branches),
        )


def postgres_pattern(pattern: str) -> str:
    """For `text COLLATE "C" ~ pattern`: true when RE2 would match the whole text."""
    if len(pattern) > limits.PATTERN_CHARS:
        raise PatternError(f"is longer than {limits.PATTERN_CHARS} characters")
    if len(_UNICODE_CLASS.findall(pattern)) > _MOST_UNICODE_CLASSES:
        raise PatternError(f"has more than {_MOST_UNICODE_CLASSES} Unicode classes")
    _compile(pattern)
    groups = [_Group(frozenset())]
    for token in _TOKEN.finditer(pattern):
        _read(token, groups)
    # Under (?w), ^ and $ match at each line, while \A and \Z keep to the ends of the text.
    return rf"(?w)\A{groups[0].close().text}\Z"


def _read(token: regex.Match[str], groups: list[_Group]) -> None:
    group, text = groups[-1], token[0]
    pieces = group.branches[-1]
    match token.lastgroup:
        case "flags":
            group.flags = _change_flags(group.flags, token["flags"])
        case "open":
            if len(groups) > _MOST_DEPTH:
                raise PatternError(f"is nested more than {_MOST_DEPTH} deep")
            groups.append(_Group(_change_flags(group.flags, token["group_flags"] or "")))
        case "close":
            groups.pop()
            groups[-1].branches[-1].append(group.close())
        case "bar":
            group.branches.append([])
        case "repeat":
            pieces.append(_repeat(pieces.pop(), token["repeat"]))
        case "anchor":
            anchor = text if "m" in group.flags and text in ("^", "$") else _ANCHORS[text]
            pieces.append(_Piece(anchor, characters=0, anchors=1, may_be_empty=True, gap=1))
        case "set":
            pieces.append(_Piece(_character_set(text, group.flags)))
        case kind:
            pieces.extend(_Piece(_literal(letter, group.flags)) for letter in token[kind or 0])


def _sequence(pieces: list[_Piece]) -> _Piece:
    longest = 0 if pieces else 1
    run = 0
    for piece in pieces:
        longest = max(longest, run + piece.gap)
        run = run + piece.gap if piece.may_be_empty else piece.gap
    return _Piece(
        "".join(piece.text for piece in pieces),
        sum(piece.characters for piece in pieces),
        sum(piece.anchors for piece in pieces),
        all(piece.may_be_empty for piece in pieces),
        longest,
    )


def _change_flags(flags: frozenset[str], change: str) -> frozenset[str]:
    on, _, off = change.partition("-")
    return flags.union(on).difference(off)


def _repeat(piece: _Piece, repeat: str) -> _Piece:
    bounds = _REPEATS.get(repeat, repeat)
    counts = [int(count) for count in bounds[1:-1].split(",") if count]
    if counts[-1] > _MOST_REPEATS:
        raise PatternError(f"repeats something more than {_MOST_REPEATS} times")
    if piece.anchors and (counts[-1] > 1 or bounds.endswith(",}")):
        raise PatternError(r"repeats an anchor such as ^ or \b")
    copies = max(counts[-1], 1)
    return _bounded(
        f"(?:{piece.text}){bounds}",
        piece.characters * copies,
        piece.anchors,
        piece.may_be_empty or counts[0] == 0,
        piece.gap * (copies if piece.may_be_empty else min(copies, 2)) + (counts[0] == 0),
    )


def _bounded(text: str, characters: int, anchors: int, may_be_empty: bool, gap: int) -> _Piece:
    for count, most, what in (
        (characters, _MOST_CHARACTERS, "characters, counting each repeat"),
        (anchors, _MOST_ANCHORS, "anchors"),
        (gap, _LONGEST_GAP, "optional parts or anchors in a row"),
    ):
        if count > most:
            raise PatternError(f"has more than {most} {what}")
    return _Piece(text, characters, anchors, may_be_empty, gap)


def _compile(pattern: str) -> Any:
    options = re2.Options()
    options.log_errors = False
    options.max_mem = 1 << 20
    try:
        return re2.compile(pattern.encode(), options)
    except re2.error as error:
        reason = error.args[0].partition(b":")[0].decode()
        raise PatternError(
            f"is not valid RE2 ({reason}); back-references and lookaround are not supported"
        ) from None


def _literal(character: str, flags: frozenset[str]) -> str:
    if "i" in flags:
        return _character_set(rf"\x{{{ord(character):x}}}", flags)
    return _code(character)


def _code(character: str) -> str:
    return rf"\U{ord(character):08x}"


@lru_cache(maxsize=1024)
def _character_set(atom: str, flags: frozenset[str]) -> str:
    """The ranges that a one-character expression matches, found by running it."""
    if atom == r"\C":
        raise PatternError(r"uses \C, which matches bytes")
    probe = _every_character() if _UNICODE_CLASS.search(atom) else _probe(atom, "i" in flags)
    runs = map(bytes.decode, _compile(f"(?{''.join(flags - {'U'})}:{atom})+").findall(probe))
    ranges = "".join(f"{_code(run[0])}-{_code(run[-1])}" for run in runs)
    # Text never holds NUL, so it stands for the empty set.
    return f"[{ranges}]" if ranges else _code("\0")


def _probe(atom: str, any_case: bool) -> bytes:
    """In order, the characters on each side of every point where the set could start or stop."""
    named = [*map(ord, atom), *(int(code, 16) for code in re.findall(r"x\{([0-9a-fA-F]+)\}", atom))]
    characters = _usual_edges(any_case).copy()
    for character in _around(named):
        insort(characters, character)
    return "".join(characters).encode()


@cache
def _usual_edges(any_case: bool) -> list[str]:
    # The first range is the reach of \777, \xff and the ASCII classes.
    edges = [*range(0x200), _SURROGATES.start, _SURROGATES.stop, sys.maxunicode]
    if any_case:
        edges += (ord(c) for c in map(chr, range(0x20000)) if c.lower() != c.upper())
    return sorted(_around(edges))


def _around(edges: list[int]) -> set[str]:
    points = {edge + step for edge in edges for step in (-1, 0, 1)}
    return {chr(p) for p in points if 0 < p <= sys.maxunicode and p not in _SURROGATES}


@cache
def _every_character() -> bytes:
    points = array("I", range(1, _SURROGATES.start))
    points.extend(range(_SURROGATES.stop, sys.maxunicode + 1))
    return points.tobytes().decode("utf-32").encode()
