"""Resource names. `memoryBanks/1` and `reasoningEngines/1` spell the same bank."""

import re
from functools import lru_cache
from typing import NamedTuple

from memorybank_server.core.errors import InvalidArgument, NotFound

DEFAULT_PLACE = "projects/default/locations/global"
"""Completes a name that came without a project, since Google's clients need the full form."""

_PLACE = r"projects/[^/\s\0]{1,128}/locations/[^/\s\0]{1,128}"
_BANK = rf"(?:({_PLACE})/)?(memoryBanks|reasoningEngines)/([^/\0]{{1,128}})"
_LONG_NAME = 1024


class BankName(NamedTuple):
    place: str | None
    collection: str
    id: int

    def __str__(self) -> str:
        return f"{self.place or DEFAULT_PLACE}/{self.collection}/{self.id}"


def last_id(name: str) -> str:
    return name.rpartition("/")[2]


def parse_place(parent: str, field: str = "parent") -> str | None:
    if parent and not re.fullmatch(_PLACE, parent):
        raise InvalidArgument(field, "must be empty or look like projects/*/locations/*")
    return parent or None


def parse_number(text: str, what: str) -> int:
    """A server-made id. One of another form was never given out."""
    if not re.fullmatch(r"[1-9][0-9]{0,17}", text):
        raise NotFound(f"{what} {text[:128]!r} was not found.")
    return int(text)


def parse_name(name: str, field: str, *collections: str) -> tuple[BankName, tuple[str, ...]]:
    """Split a name into its bank and one id for each collection below the bank."""
    return _parse_name(name[:_LONG_NAME], field, collections)


@lru_cache(maxsize=4096)
def _parse_name(
    name: str, field: str, collections: tuple[str, ...]
) -> tuple[BankName, tuple[str, ...]]:
    below = "".join(rf"/{collection}/([^/\0]{{1,128}})" for collection in collections)
    if not (match := re.fullmatch(_BANK + below, name)):
        shape = "".join(f"/{collection}/*" for collection in collections)
        raise InvalidArgument(
            field, f"must look like [projects/*/locations/*/]memoryBanks/*{shape}"
        )
    place, collection, bank_id, *ids = match.groups()
    return BankName(place, collection, parse_number(bank_id, "Bank")), tuple(ids)
