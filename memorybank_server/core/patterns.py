"""Translates RE2 regular expressions, as Google's APIs take them, into Postgres's dialect.

RE2 itself checks the syntax and says which characters each class matches, so Postgres sees only
explicit ranges, groups, repeats and anchors, whatever its locale. Neither engine backtracks over
those; what could still run away is Postgres's automaton, so its size is bounded here.
"""

import re
import sys
from array import array
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, NamedTuple

import re2

from memorybank_server.core import limits

_MOST_REPEATS = 255  # Postgres's own limit
_MOST_CHARACTERS = 500  # these three are counted with every repeat written out
_MOST_OPTIONAL = 32
_MOST_ANCHORS = 12
_MOST_DEPTH = 20
_MOST_UNICODE_CLASSES = 4  # each costs a scan of every code point

_ESCAPE = r"\\(?:[pPx]\{[^}]*\}|[pP].|x..|[0-7]{1,3}|.)"
_NUMBER = r"(?:0|[1-9][0-9]{0,8})"
_TOKEN = re.compile(
    rf"""
      \\Q(?P<verbatim>.*?)(?:\\E|\Z)
    | \(\?(?P<flags>[imsU-]*)\)
    | (?P<open>\((?:\?(?:P?<[^>]*>|(?P<group_flags>[imsU-]*):))?)
    | (?P<close>\))
    | (?P<bar>\|)
    | (?P<repeat>[*+?]|\{{{_NUMBER}(?:,{_NUMBER}?)?\}})\??
    | (?P<anchor>[$^]|\\[AzbB])
    | (?P<set>\[\^?+\]?+(?:\[:\^?[a-z]+:\]|\\.|[^]])*+\]|{_ESCAPE}|\.)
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
    characters: int = 0
    optional: int = 0
    anchors: int = 0


@dataclass
class _Group:
    flags: frozenset[str]
    pieces: list[_Piece] = field(default_factory=list)

    def close(self) -> _Piece:
        texts = [piece.text for piece in self.pieces]
        branches = zip(["|", *texts], [*texts, "|"], strict=True)
        empty_branches = sum(pair == ("|", "|") for pair in branches)
        return _bounded(
            f"(?:{''.join(texts)})",
            sum(piece.characters for piece in self.pieces),
            sum(piece.optional for piece in self.pieces) + empty_branches,
            sum(piece.anchors for piece in self.pieces),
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


def _read(token: re.Match[str], groups: list[_Group]) -> None:
    group, text = groups[-1], token[0]
    match token.lastgroup:
        case "flags":
            group.flags = _change_flags(group.flags, token["flags"])
        case "open":
            if len(groups) > _MOST_DEPTH:
                raise PatternError(f"is nested more than {_MOST_DEPTH} deep")
            groups.append(_Group(_change_flags(group.flags, token["group_flags"] or "")))
        case "close":
            groups[-2].pieces.append(group.close())
            groups.pop()
        case "bar":
            group.pieces.append(_Piece("|"))
        case "repeat":
            group.pieces.append(_repeat(group.pieces.pop(), token["repeat"]))
        case "anchor":
            by_line = "m" in group.flags and text in ("^", "$")
            group.pieces.append(_Piece(text if by_line else _ANCHORS[text], anchors=1))
        case "set":
            group.pieces.append(_Piece(_character_set(text, group.flags), characters=1))
        case kind:
            for character in token[kind or 0]:
                group.pieces.append(_Piece(_literal(character, group.flags), characters=1))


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
        piece.optional * copies + (counts[0] == 0),
        piece.anchors,
    )


def _bounded(text: str, characters: int, optional: int, anchors: int) -> _Piece:
    for count, most, what in (
        (characters, _MOST_CHARACTERS, "characters"),
        (optional, _MOST_OPTIONAL, "optional parts"),
        (anchors, _MOST_ANCHORS, "anchors"),
    ):
        if count > most:
            raise PatternError(f"has more than {most} {what}, counting each repeat")
    return _Piece(text, characters, optional, anchors)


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
    runs = map(bytes.decode, _compile(f"(?{''.join(flags)}:{atom})+").findall(probe))
    ranges = "".join(f"{_code(run[0])}-{_code(run[-1])}" for run in runs)
    # Text never holds NUL, so it stands for the empty set.
    return f"[{ranges}]" if ranges else _code("\0")


def _probe(atom: str, any_case: bool) -> bytes:
    """In order, the characters on each side of every point where the set could start or stop."""
    named = [*map(ord, atom), *(int(code, 16) for code in re.findall(r"x\{([0-9a-fA-F]+)\}", atom))]
    edges = [*named, _SURROGATES.start, _SURROGATES.stop, sys.maxunicode]
    points = {point + step for point in edges for step in (-1, 0, 1)}
    points.update(range(0x201))  # the reach of \777, \xff and the ASCII classes
    if any_case:
        points |= _around_cased_characters()
    valid = (point for point in points if 0 < point <= sys.maxunicode and point not in _SURROGATES)
    return "".join(map(chr, sorted(valid))).encode()


@cache
def _around_cased_characters() -> frozenset[int]:
    cased = (point for point in range(0x20000) if chr(point).swapcase() != chr(point))
    titled = (point for point in range(0x2000) if chr(point).istitle())
    return frozenset(point + step for point in (*cased, *titled) for step in (-1, 0, 1))


@cache
def _every_character() -> bytes:
    points = array("I", range(1, _SURROGATES.start))
    points.extend(range(_SURROGATES.stop, sys.maxunicode + 1))
    return points.tobytes().decode("utf-32").encode()
