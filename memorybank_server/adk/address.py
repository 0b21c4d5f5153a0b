"""The URI that names a server and one of its banks."""

import re
from typing import NamedTuple

SCHEMES = {"memorybank": "http", "memorybank+https": "https"}

_URI = re.compile(
    r"(?P<scheme>[a-z+]+)://(?P<host>[\w.-]+|\[[0-9a-fA-F:.]+\])(?::(?P<port>[0-9]{1,5}))?"
    r"(?P<prefix>(?:/[\w.~-]+)*)/(?P<bank>[1-9][0-9]*)/?"
)


class Address(NamedTuple):
    base_url: str
    bank_id: str


def parse_uri(uri: str) -> Address:
    match = _URI.fullmatch(uri)
    # The URI is not quoted, since a mistaken one may hold a key.
    if not match or match["scheme"] not in SCHEMES or int(match["port"] or 0) > 65535:
        raise ValueError(
            "The URI must look like memorybank://127.0.0.1:8080/1 or memorybank+https://HOST/1: "
            "the server's HTTP address, then a bank's id. A key goes in MEMORYBANK_API_KEY."
        )
    protocol = SCHEMES[match["scheme"]]
    port = match["port"] or ("8080" if protocol == "http" else "443")
    return Address(f"{protocol}://{match['host']}:{port}{match['prefix']}/", match["bank"])
