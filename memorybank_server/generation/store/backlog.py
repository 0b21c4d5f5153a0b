"""Measures the windows that wait, for the metrics."""

from datetime import datetime

from memorybank_server.core import metrics
from memorybank_server.db.pool import Database


async def measure_backlog(db: Database, now: datetime) -> None:
    [(waiting, parked, oldest)] = await db.fetch(
        """
        SELECT count(*) FILTER (WHERE NOT parked), count(*) FILTER (WHERE parked),
            min(seal_time) FILTER (WHERE NOT parked)
        FROM windows
        """
    )
    metrics.WAITING_WINDOWS.set(waiting)
    metrics.PARKED_WINDOWS.set(parked)
    metrics.OLDEST_WINDOW.set(max((now - oldest).total_seconds(), 0) if oldest else 0)
