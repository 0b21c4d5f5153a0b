"""Hints between tasks and between replicas. Listeners also poll, so a lost hint only delays."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Callable

import asyncpg

from memorybank_server.core.tasks import wait_for_event
from memorybank_server.db.pool import CONNECT_SECONDS, DRIVER_ERRORS, Database, DatabaseUnavailable

_CHANNEL = "memorybank"
_HINTS_PER_NOTIFICATION = 100  # a payload holds 8,000 bytes
_GATHER_SECONDS = 0.02
_PING_SECONDS = 10


class Signals:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._origin = secrets.token_hex(8)
        self._listeners: defaultdict[str, list[Callable[[str], object]]] = defaultdict(list)
        self._unsent: set[str] = set()
        self.has_unsent = asyncio.Event()

    def subscribe(self, topic: str, listener: Callable[[str], object]) -> None:
        self._listeners[topic].append(listener)

    def publish(self, topic: str, subject: object = "") -> None:
        """Call this after the commit. A subject is a short id, without spaces."""
        hint = f"{topic}:{subject}"
        self._deliver(hint)
        self._unsent.add(hint)
        self.has_unsent.set()

    async def send(self) -> None:
        """Tell other replicas, outside any transaction: NOTIFY makes commits queue up."""
        hints, self._unsent = list(self._unsent), set()
        for start in range(0, len(hints), _HINTS_PER_NOTIFICATION):
            payload = " ".join([self._origin, *hints[start : start + _HINTS_PER_NOTIFICATION]])
            await self._db.fetch("SELECT pg_notify($1, $2)", _CHANNEL, payload)
        await asyncio.sleep(_GATHER_SECONDS)

    async def listen(self, url: str) -> None:
        """Hear other replicas until the connection is lost."""
        lost = asyncio.Event()
        try:
            connection = await asyncpg.connect(
                url, timeout=CONNECT_SECONDS, command_timeout=_PING_SECONDS
            )
            try:
                connection.add_termination_listener(lambda _: lost.set())
                await connection.add_listener(_CHANNEL, self._on_notification)
                while not lost.is_set():
                    await connection.execute("SELECT")  # a dead peer may never say that it is
                    await wait_for_event(lost, _PING_SECONDS)
            finally:
                connection.terminate()
        except DRIVER_ERRORS as error:
            raise DatabaseUnavailable from error

    def _on_notification(self, connection: object, pid: int, channel: str, payload: object) -> None:
        origin, *hints = str(payload).split(" ")
        if origin != self._origin:
            for hint in hints:
                self._deliver(hint)

    def _deliver(self, hint: str) -> None:
        topic, _, subject = hint.partition(":")
        for listener in self._listeners[topic]:
            listener(subject)
