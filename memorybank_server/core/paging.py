"""Paging by key, so that writes between pages neither skip nor repeat a row."""

import base64
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from hashlib import blake2b
from typing import NamedTuple, TypeVar

from google.protobuf.message import Message

from memorybank_server.core import limits
from memorybank_server.core.clock import from_micros
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.sql import Params

_R = TypeVar("_R")
_M = TypeVar("_M", bound=Message)


class Cursor(NamedTuple):
    """The sort key of the last row given out: an id or a time in microseconds, and a tie-break."""

    number: int
    text: str = ""

    @property
    def time(self) -> datetime:
        try:
            return from_micros(self.number)
        except OverflowError:
            raise InvalidArgument("page_token", "is damaged") from None

    @property
    def key(self) -> bytes:
        """A tie-break that was written in hexadecimal."""
        try:
            return bytes.fromhex(self.text)
        except ValueError:
            raise InvalidArgument("page_token", "is damaged") from None

    @property
    def id(self) -> int:
        """A tie-break that was written in decimal."""
        if not re.fullmatch(r"[0-9]{1,18}", self.text):
            raise InvalidArgument("page_token", "is damaged")
        return int(self.text)


class Page:
    """One page of a listing. Fetch `limit` rows that follow `after`, and hand them to `fill`."""

    def __init__(
        self, size: int, token: str, query: Sequence[object], *, default: int = 100, most: int = 100
    ) -> None:
        if size < 0:
            raise InvalidArgument("page_size", "must not be negative")
        self._size = min(size, most) or default
        self._query = repr(tuple(query)).encode()
        # The extra row tells whether to issue a token: Google's SDK fails on an empty page.
        self.limit = self._size + 1
        self.after = self._read(token) if token else None

    def by_time(self, column: str, descending: bool, params: Params) -> tuple[str, str]:
        """For rows in the order of a time and then `id`: the page's condition, and that order."""
        beyond, direction = ("<", "DESC") if descending else (">", "ASC")
        condition = "TRUE"
        if self.after:
            last = f"{params.add(self.after.time)}, {params.add(self.after.text)}"
            condition = f"({column}, id) {beyond} ({last})"
        return condition, f"{column} {direction}, id {direction}"

    def fill(
        self, rows: Sequence[_R], render: Callable[[_R], _M], cursor: Callable[[_R], Cursor]
    ) -> tuple[list[_M], str]:
        """The page's items, and the token for the next page if there is one."""
        items: list[_M] = []
        size = 0
        for row in rows[: self._size]:
            item = render(row)
            size += item.ByteSize()
            if items and size > limits.PAGE_BYTES:
                break
            items.append(item)
        if len(items) == len(rows):
            return items, ""
        number, text = cursor(rows[len(items) - 1])
        body = number.to_bytes(8, signed=True) + text.encode()
        return items, base64.urlsafe_b64encode(self._seal(body) + body).decode().rstrip("=")

    def _read(self, token: str) -> Cursor:
        try:
            raw = base64.urlsafe_b64decode(token + "==")
            if raw[:8] == self._seal(raw[8:]):
                return Cursor(int.from_bytes(raw[8:16], signed=True), raw[16:].decode())
        except ValueError:
            pass
        raise InvalidArgument("page_token", "is damaged, or belongs to a different request")

    def _seal(self, body: bytes) -> bytes:
        return blake2b(self._query + body, digest_size=8).digest()


def page_query(rows: str, order: str, size: str, limit: str) -> str:
    """Fetch no more of a listing than fits a page, and one row to show that there is more."""
    return f"""
        SELECT * FROM (
            SELECT *, sum({size}) OVER (
                ORDER BY {order} ROWS BETWEEN UNBOUNDED PRECEDING AND 2 PRECEDING) AS earlier
            FROM ({rows} ORDER BY {order} LIMIT {limit}) listed
        ) measured WHERE coalesce(earlier, 0) <= {limits.PAGE_BYTES} ORDER BY {order}
    """
