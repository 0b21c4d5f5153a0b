"""Readiness follows the database; liveness follows only the process. Neither follows a model."""

import asyncio
from datetime import UTC, datetime

import structlog
from grpc_health.v1 import health, health_pb2

from memorybank_server.core import metrics
from memorybank_server.core.clock import Clock
from memorybank_server.core.errors import ApiError
from memorybank_server.db.migrate import MIGRATIONS
from memorybank_server.db.pool import Database
from memorybank_server.rpc.methods import SERVICES

log = structlog.get_logger()

LIVENESS = "liveness"
"""The service to name in a gRPC liveness probe."""

_STATUS = health_pb2.HealthCheckResponse
_PROBE_SECONDS = 5


class Health:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._draining = False
        self.is_ready = False
        self.servicer = health.aio.HealthServicer()

    async def start(self) -> None:
        await self.servicer.set(LIVENESS, _STATUS.SERVING)
        await self._publish()
        await self.probe()

    async def probe(self) -> None:
        was_ready = self.is_ready
        await self._report(await self._database_answers() and not self._draining)
        if was_ready and not self.is_ready and not self._draining:
            log.error("the database is unavailable; work pauses until it is back")
        elif self.is_ready and not was_ready:
            log.info("ready")

    async def drain(self) -> None:
        self._draining = True
        await self._report(False)

    async def _report(self, is_ready: bool) -> None:
        # Setting a status wakes every watcher, changed or not.
        if is_ready != self.is_ready:
            self.is_ready = is_ready
            await self._publish()

    async def _publish(self) -> None:
        metrics.READY.set(self.is_ready)
        status = _STATUS.SERVING if self.is_ready else _STATUS.NOT_SERVING
        for service in ("", *SERVICES):
            await self.servicer.set(service, status)

    async def _database_answers(self) -> bool:
        asked_at = datetime.now(UTC)
        try:
            async with asyncio.timeout(_PROBE_SECONDS):
                [(time, schema)] = await self._db.fetch(
                    "SELECT clock_timestamp(), max(number) FROM memorybank_migrations"
                )
        except (ApiError, TimeoutError):
            return False
        self._clock.follow(time, asked_at)
        return bool(schema >= max(MIGRATIONS))
