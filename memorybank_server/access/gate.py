"""Decides who a call is from.

A replica holds every key's hash and polls for changes. So a call costs no round trip, and
unknown keys take no memory.
"""

import asyncio
import time
from collections.abc import Callable, Mapping

import structlog

from memorybank_server.access.caller import ANYONE, Caller
from memorybank_server.access.keys import PREFIX, key_digest, read_callers
from memorybank_server.core.errors import StartupError, Unauthenticated
from memorybank_server.db.pool import Database, DatabaseUnavailable
from memorybank_server.settings import Settings

log = structlog.get_logger()

TRUST_SECONDS = 5
"""How long the keys are trusted without word from the database: the bound on a revocation."""

_LOOK_GAP_SECONDS = 0.1


class Gate:
    def __init__(self, db: Database, settings: Settings) -> None:
        self._db = db
        self._settings = settings
        self._uses_keys = settings.auth in ("auto", "keys")
        self._callers: dict[bytes, Caller] = {}
        self._state: tuple[object, ...] = ()
        self._read_at = self._tried_at = float("-inf")
        self._looking = asyncio.Lock()
        self.needs_key = settings.auth == "keys"
        self.on_change: Callable[[], None] = lambda: None

    async def start(self) -> None:
        """Read the keys, and refuse to be open to a network by accident."""
        settings = self._settings
        await self.refresh()
        if not (
            self.needs_key
            or settings.is_loopback
            or settings.tls_client_ca
            or settings.auth == "sidecar"
        ):
            raise StartupError(
                f"Listening on {settings.host} needs authentication. Create a key with "
                "`memorybank keys create NAME` and leave out --auth, require client certificates "
                "with --tls-client-ca, or pass --auth sidecar if a proxy authenticates every call."
            )
        if self.needs_key and not self._callers:
            log.warning("every call is refused until `memorybank keys create` makes a key")

    async def refresh(self) -> None:
        if self._uses_keys:
            async with self._looking:
                await self._look()

    def recognise(self, headers: Mapping[str, str]) -> Caller | None:
        """The caller, if memory is enough to tell. Otherwise ask `identify`."""
        if self._uses_keys and time.monotonic() - self._read_at > TRUST_SECONDS:
            return None
        return self._find(headers)

    async def identify(self, headers: Mapping[str, str]) -> Caller:
        if caller := self.recognise(headers):
            return caller
        key = _presented(headers)
        now = time.monotonic()
        # The key may be a moment old. Calls share one look, and looks are spaced out.
        if key.startswith(PREFIX) or now - self._read_at > TRUST_SECONDS:
            async with self._looking:
                if self._tried_at < now:
                    await asyncio.sleep(self._tried_at + _LOOK_GAP_SECONDS - time.monotonic())
                    await self._look()
            if self._read_at < now:
                raise DatabaseUnavailable
        if caller := self._find(headers):
            return caller
        raise Unauthenticated(
            "The API key is not known, or has been revoked."
            if key
            else "Send an API key, as x-goog-api-key or as a bearer token."
        )

    def _find(self, headers: Mapping[str, str]) -> Caller | None:
        return self._callers.get(key_digest(_presented(headers))) if self.needs_key else ANYONE

    async def _look(self) -> None:
        self._tried_at = time.monotonic()
        try:
            async with asyncio.timeout(TRUST_SECONDS):
                [row] = await self._db.fetch(
                    "SELECT count(*), count(revoke_time), max(create_time) FROM api_keys"
                )
                if changed := tuple(row) != self._state:
                    self._callers = await read_callers(self._db)
        except TimeoutError:
            raise DatabaseUnavailable from None
        self._state, self._read_at = tuple(row), self._tried_at
        if changed:
            # Never back to open, even if the database is restored to a time before its keys.
            self.needs_key = self.needs_key or row[0] > 0
            self.on_change()


def _presented(headers: Mapping[str, str]) -> str:
    # Google's clients may send a placeholder in one header beside the real key in the other.
    key = headers.get("x-goog-api-key", "")
    if key.startswith(PREFIX):
        return key
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else key
