"""Logs and counts one call, and lets no exception out of it but ApiError or a cancellation."""

import random
import re
import time
from collections.abc import Mapping
from functools import cache

import structlog
from prometheus_client import Counter, Histogram

from memorybank_server.core import metrics
from memorybank_server.core.errors import ApiError, DeadlineExceeded

log = structlog.get_logger()

_is_request_id = re.compile(r"[ -~]{1,128}").fullmatch


def request_id(headers: Mapping[str, str]) -> str:
    """The caller's own if it is safe to log and send back, else a new one."""
    sent = headers.get("x-request-id")
    return sent if sent and _is_request_id(sent) else random.randbytes(8).hex()


class Record:
    __slots__ = ("_method", "_started", "fields", "request_id")

    def __init__(self, method: str, headers: Mapping[str, str]) -> None:
        self._method = method
        self._started = time.perf_counter()
        self.request_id = request_id(headers)
        self.fields: dict[str, str] = {}
        """More for the log line."""

    def __enter__(self) -> "Record":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        failure = None if error is None else self._for_caller(error)
        code = failure.code_name if failure else "OK" if error is None else "CANCELLED"
        seconds = time.perf_counter() - self._started
        calls, durations = _series(self._method, code)
        calls.inc()
        durations.observe(seconds)
        (log.exception if code == "INTERNAL" else log.info)(
            "call",
            method=self._method,
            code=code,
            ms=int(seconds * 100_000) / 100,
            request_id=self.request_id,
            **self.fields,
        )
        if failure:
            failure.request_id = self.request_id
            if failure is not error:
                raise failure from error

    def _for_caller(self, error: BaseException) -> ApiError | None:
        match error:
            case ApiError():
                return error
            case TimeoutError():
                return DeadlineExceeded("The call took too long.")
            case Exception():
                return ApiError(f"The server failed. Its log has request id {self.request_id}.")
        return None


@cache
def _series(method: str, code: str) -> tuple[Counter, Histogram]:
    return metrics.CALLS.labels(method, code), metrics.CALL_SECONDS.labels(method)
