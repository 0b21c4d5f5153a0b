"""Closed-loop load, with the CPU time that the server and Postgres spend on it."""

import asyncio
import itertools
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import numpy as np
import psutil

_numbers = itertools.count()


@dataclass
class Result:
    per_second: float
    p50_ms: float
    p99_ms: float
    server_us: float = 0
    postgres_us: float = 0

    @classmethod
    def of(cls, latencies, seconds):
        return cls(len(latencies) / seconds, *np.percentile(latencies, [50, 99]) * 1000)


def _family(pid):
    root = psutil.Process(pid)
    return [root, *root.children(recursive=True)]


def _cpu_seconds(pid):
    total = 0
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def resident_mb(pid):
    return sum(process.memory_full_info().pss for process in _family(pid)) / 2**20


@contextmanager
def cpu_used(*pids):
    """Yields a list that afterwards holds each process tree's CPU seconds."""
    before = list(map(_cpu_seconds, pids))
    used = []
    yield used
    used += [_cpu_seconds(pid) - start for pid, start in zip(pids, before, strict=True)]


async def drive(callers, seconds):
    """Keep each caller busy, giving every call a number of its own. Returns the latencies."""
    latencies = []
    end = time.perf_counter() + seconds

    async def keep_calling(call):
        while (start := time.perf_counter()) < end:
            await call(next(_numbers))
            latencies.append(time.perf_counter() - start)

    await asyncio.gather(*map(keep_calling, callers))
    return latencies


async def measure(load, server_pid, postgres_pid, seconds, rounds=3):
    """The median round, after one to warm up. `load` takes seconds and returns latencies."""
    await load(seconds / 2)
    results = []
    for _ in range(rounds):
        with cpu_used(server_pid, postgres_pid) as used:
            start = time.perf_counter()
            latencies = await load(seconds)
            elapsed = time.perf_counter() - start
        result = Result.of(latencies, elapsed)
        result.server_us, result.postgres_us = (1e6 * cpu / len(latencies) for cpu in used)
        results.append(result)
    return sorted(results, key=lambda result: result.per_second)[rounds // 2]
