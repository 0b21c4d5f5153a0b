"""Reads files of one or many JSON values, and says where in them a fault lies."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO, Any, NamedTuple

from memorybank_server.cli.failures import BadInput

STDIN = Path("-")

_DECODER = json.JSONDecoder()
_BETWEEN_VALUES = re.compile(r"[\s\ufeff]*")  # files joined with `cat` keep their marks
_BETWEEN_MEMBERS = re.compile(r"[\s,:]*")


class Node(NamedTuple):
    """A value, with the way to it from the top-level value at `start`."""

    value: Any
    file: str
    text: str
    start: int
    path: tuple[str | int, ...] = ()

    def child(self, step: str | int) -> "Node":
        return Node(self.value[step], self.file, self.text, self.start, (*self.path, step))

    def items(self) -> list["Node"]:
        return [self.child(index) for index in range(len(self.value))]

    def get(self, *keys: str) -> "Node | None":
        """The first of these members that is not null. Case and underscores do not matter."""
        if not isinstance(self.value, dict):
            return None
        present = {_bare(key): key for key, value in self.value.items() if value is not None}
        return next((self.child(present[key]) for key in map(_bare, keys) if key in present), None)

    def error(self, problem: str) -> BadInput:
        return BadInput(f"{self.file}, line {_line(self.text, self._position())}: {problem}")

    def _position(self) -> int:
        # The decoder keeps no positions, so the text is walked again when a fault needs one.
        at = self.start
        for step in self.path:
            at = _skip(_BETWEEN_MEMBERS, self.text, at + 1)
            if isinstance(step, int):
                for _ in range(step):
                    _, at = self._read(at)
            else:
                key, at = self._read(at)
                while key != step:
                    key, at = self._read(self._read(at)[1])
        return at

    def _read(self, at: int) -> tuple[Any, int]:
        value, end = _DECODER.raw_decode(self.text, at)
        return value, _skip(_BETWEEN_MEMBERS, self.text, end)


def file_label(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def open_input(path: Path) -> AbstractContextManager[IO[bytes]]:
    if path == STDIN:
        if sys.stdin.isatty():
            raise BadInput("Name a file, or pipe one to standard input.")
        return nullcontext(sys.stdin.buffer)
    try:
        return path.open("rb")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None


def read_values(path: Path) -> Iterator[Node]:
    with open_input(path) as source:
        return parse_values(source.read(), file_label(path))


def read_object(path: Path) -> Node:
    values = list(read_values(path))
    if len(values) != 1 or not isinstance(values[0].value, dict):
        raise BadInput(f"{file_label(path)}: must hold one JSON object")
    return values[0]


def parse_values(data: bytes, file: str) -> Iterator[Node]:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{file}, line {line}: is not UTF-8; save the file as UTF-8") from None
    end = 0
    while (start := _skip(_BETWEEN_VALUES, text, end)) < len(text):
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            first = _line(text, start)
            within = f", in the value that starts on line {first}" if first < error.lineno else ""
            problem = f"{error.msg.removesuffix(' at')} at column {error.colno}{within}"
            raise BadInput(f"{file}, line {error.lineno}: is not JSON: {problem}") from None
        except (RecursionError, ValueError):
            problem = "is nested too deeply, or holds too long a number"
            raise Node(None, file, text, start).error(problem) from None
        yield Node(value, file, text, start)


def _bare(key: str) -> str:
    return key.lower().replace("_", "")


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
