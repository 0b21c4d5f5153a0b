"""Prometheus metrics. No label holds anything that a caller chose."""

import os
from functools import partial

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

disable_created_metrics()  # type: ignore[no-untyped-call]

_gauge = partial(Gauge, multiprocess_mode="mostrecent")
_QUICK = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)
_SLOW = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900)

CALLS = Counter("memorybank_calls", "Calls answered or refused.", ["method", "code"])
CALL_SECONDS = Histogram("memorybank_call_seconds", "Time to answer.", ["method"], buckets=_QUICK)
POOL_WAIT = Histogram(
    "memorybank_pool_wait_seconds", "Time to get a database connection.", buckets=_QUICK
)
READY = _gauge("memorybank_ready", "1 while the database answers and the server is not stopping.")

FLUSH_LAG = Histogram(
    "memorybank_flush_lag_seconds", "How late a timer sealed its stream.", buckets=_SLOW
)
WAITING_WINDOWS = _gauge("memorybank_waiting_windows", "Windows sealed and not yet applied.")
OLDEST_WINDOW = _gauge("memorybank_oldest_window_seconds", "The age of the oldest waiting window.")
PARKED_WINDOWS = _gauge(
    "memorybank_parked_windows", "Windows set aside until someone retries them."
)
LOST_LEASES = Counter("memorybank_lost_leases", "Generations dropped for want of their lease.")
GENERATION_SECONDS = Histogram(
    "memorybank_generation_seconds", "Time for one attempt at a window.", ["outcome"], buckets=_SLOW
)
TOKENS = Counter("memorybank_model_tokens", "Tokens of the chat model.", ["direction"])


def render() -> bytes:
    """With --workers, any one process answers for all of them."""
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return generate_latest(registry)
