"""Cuts a stream of bytes into JSON objects, holding only one at a time.

It reads JSON Lines, pretty-printed objects, arrays of objects, and the lists in pages of Google's
API, in any mix. A broken object ends where a line starts another that is indented no deeper.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import orjson
import regex

from memorybank_server.core import limits

# Before Python 3.11.5, `re` matches possessive groups wrongly.
_INDENT = regex.compile(rb"[ \t]*+")
# The last three make up a byte order mark.
_GAP = regex.compile(rb"[ \t\r,\xef\xbb\xbf]*+")
_STRAY_VALUE = regex.compile(rb"[^{\]\n]*+")
_REST_OF_LINE = regex.compile(rb"[^\n]*+")
_STRING_BODY = regex.compile(rb'(?:[^"\\\n]++|\\[^\n])*+')
_TO_NEXT_BRACKET = regex.compile(rb'(?:[^"{}\[\]\n]++|"%s")*+' % _STRING_BODY.pattern)
_LIST_KEY = regex.compile(rb'"(?:memories|retrievedMemories|retrieved_memories)"\s*:\s*\[\Z')
_PAGE_START = b'{"memories":null'


class Record(NamedTuple):
    line: int
    value: dict[str, Any] | None
    fault: str = ""
    """Why there is no value."""


@dataclass
class _Object:
    line: int
    indent: int
    text: bytearray
    depth: int = 1
    in_string: bool = False


@dataclass
class _List:
    line: int
    page: _Object | None


class RecordSplitter:
    def __init__(self) -> None:
        self._line = 1
        self._indent = 0
        self._at_line_start = True
        self._skipping_line = False
        self._faulty_line = 0
        self._object: _Object | None = None
        self._lists: list[_List] = []
        self._held = b""

    def feed(self, chunk: bytes) -> Iterator[Record]:
        data, self._held = self._held + chunk, b""
        at = 0
        while at < len(data):
            if data[at] == ord("\n"):
                at += 1
                self._start_line()
            elif self._at_line_start:
                end = _match_end(_INDENT, data, at)
                self._indent += end - at
                self._at_line_start = (at := end) == len(data)
                if data.startswith(b"{", at) and self._object:
                    yield from self._abandon_object(self._object)
            elif self._skipping_line:
                at = _match_end(_REST_OF_LINE, data, at)
            elif current := self._object:
                at = self._read_object(current, data, at)
                if not current.depth:
                    self._object = None
                    yield _parse(current)
            elif (end := _match_end(_GAP, data, at)) > at:
                at = end
            elif self._read_bracket(data[at : at + 1]):
                at += 1
            else:
                at = _match_end(_STRAY_VALUE, data, at + 1)
                self._skipping_line = not self._lists
                yield from self._fault(self._line, "is not a JSON object in UTF-8")

    def finish(self) -> Iterator[Record]:
        if unclosed := self._object or (self._lists[0] if self._lists else None):
            yield Record(unclosed.line, None, "is not closed before the file ends")

    def _start_line(self) -> None:
        if self._object:
            self._object.in_string = False
            _append(self._object, b"\n")
        # A bad line's bracket must not hold the rest of the file open.
        while self._lists and self._lists[-1].line == self._faulty_line:
            self._lists.pop()
        self._line += 1
        self._indent = 0
        self._at_line_start = True
        self._skipping_line = False

    def _abandon_object(self, current: _Object) -> Iterator[Record]:
        if self._indent <= current.indent:
            self._object = None
            while self._lists and self._lists[-1].line == current.line:
                self._lists.pop()
            yield from self._fault(current.line, "is not valid JSON: it is not closed")

    def _read_bracket(self, bracket: bytes) -> bool:
        """Between objects. False if it is no bracket that may stand here."""
        if bracket == b"{":
            self._object = _Object(self._line, self._indent, bytearray(bracket))
        elif bracket == b"[" and len(self._lists) < limits.IMPORT_LIST_DEPTH:
            self._lists.append(_List(self._line, None))
        elif bracket == b"]" and self._lists:
            self._object = self._lists.pop().page
        else:
            return False
        return True

    def _read_object(self, current: _Object, data: bytes, at: int) -> int:
        end = _match_end(_STRING_BODY if current.in_string else _TO_NEXT_BRACKET, data, at)
        mark = data[end : end + 1]
        if mark == b"\\" and end + 1 == len(data):
            # What it escapes is in the next chunk.
            self._held = mark
            _append(current, data[at:end])
            return len(data)
        if mark in (b"", b"\n"):
            _append(current, data[at:end])
            return end
        _append(current, data[at : end + 1])
        if mark == b'"':
            current.in_string = not current.in_string
        elif mark in b"}]":
            current.depth -= 1
        elif mark == b"[" and self._starts_page(current):
            current.text = bytearray(_PAGE_START)
            self._lists.append(_List(self._line, current))
            self._object = None
        elif mark in b"{[":
            current.depth += 1
        return end + 1

    def _starts_page(self, current: _Object) -> bool:
        has_room = len(self._lists) < limits.IMPORT_LIST_DEPTH
        return current.depth == 1 and has_room and bool(_LIST_KEY.search(current.text[-100:]))

    def _fault(self, line: int, fault: str) -> Iterator[Record]:
        if line != self._faulty_line:
            self._faulty_line = line
            yield Record(line, None, fault)


def _match_end(pattern: regex.Pattern[bytes], data: bytes, at: int) -> int:
    match = pattern.match(data, at)
    return match.end() if match else at


def _append(current: _Object, text: bytes) -> None:
    if len(current.text) <= limits.IMPORT_RECORD_BYTES:
        current.text += text


def _parse(current: _Object) -> Record:
    if len(current.text) > limits.IMPORT_RECORD_BYTES:
        return Record(current.line, None, f"is larger than {limits.IMPORT_RECORD_BYTES} bytes")
    try:
        return Record(current.line, orjson.loads(current.text))
    except orjson.JSONDecodeError as error:
        return Record(current.line, None, f"is not valid JSON: {error.msg}")
