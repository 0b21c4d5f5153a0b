"""Keeps other sites' pages, open in a browser that can reach this server, away from it."""

import ipaddress
from collections.abc import Callable, Mapping
from functools import lru_cache

from memorybank_server.core.errors import PermissionDenied
from memorybank_server.settings import Settings


class BrowserGuard:
    def __init__(self, settings: Settings, needs_key: Callable[[], bool]) -> None:
        listed = settings.allowed_hosts.lower().split(",")
        self._allowed = {_without_port(host.strip()) for host in listed if host.strip()}
        self._is_local = settings.is_loopback and settings.auth != "sidecar"
        self._needs_key = needs_key

    def check(self, verb: str, headers: Mapping[str, str]) -> None:
        host = headers.get("host", "").lower()
        if not self._answers_to(_without_port(host[:300])):
            raise PermissionDenied(
                f"This server does not answer to the name {host[:100]!r}. "
                "To let it, add the name to --allowed-hosts."
            )
        if _is_from_another_site(verb, host, headers):
            raise PermissionDenied("Pages of other sites may not call this server.")

    def _answers_to(self, name: str) -> bool:
        if _cannot_be_rebound(name):
            return True
        if self._allowed:
            return name in self._allowed or "*" in self._allowed
        return not self._is_local or self._needs_key()


def _is_from_another_site(verb: str, host: str, headers: Mapping[str, str]) -> bool:
    if site := headers.get("sec-fetch-site"):
        follows_link = verb == "GET" and headers.get("sec-fetch-dest") == "document"
        return site not in ("same-origin", "none") and not follows_link
    # Browsers leave that header out over plain HTTP, except to this machine.
    return "origin" in headers and headers["origin"].lower().partition("://")[2] != host


def _without_port(host: str) -> str:
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]


@lru_cache(maxsize=64)
def _cannot_be_rebound(name: str) -> bool:
    """Whether no outside DNS server has a say in where the name leads."""
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name in ("", "localhost") or name.endswith(".localhost")
    return True
