"""Logging: JSON lines, or readable ones on a terminal. No line holds what users said."""

import logging
import sys
import traceback

import orjson
import structlog
from structlog.typing import EventDict, Processor

from memorybank_server.core.errors import ApiError


def configure_logs(level: str) -> None:
    # Libraries quote requests and replies at their lower levels.
    logging.basicConfig(level=logging.ERROR)
    on_terminal = sys.stderr.isatty()
    processors: list[Processor] = [
        *([_drop_good_calls] if on_terminal and level != "debug" else []),
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("%H:%M:%S" if on_terminal else "iso", utc=not on_terminal),
        _describe_exception,
        structlog.dev.ConsoleRenderer(sort_keys=False)
        if on_terminal
        else structlog.processors.JSONRenderer(orjson.dumps),
    ]
    structlog.configure(
        processors=processors,
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr)
        if on_terminal
        else structlog.BytesLoggerFactory(sys.stderr.buffer),
        cache_logger_on_first_use=True,
    )


def _drop_good_calls(logger: object, method: str, event: EventDict) -> EventDict:
    """On a terminal they would bury the welcome text, and all else worth reading."""
    if event["event"] == "call" and event["code"] in ("OK", "CANCELLED"):
        raise structlog.DropEvent
    return event


def _describe_exception(logger: object, method: str, event: EventDict) -> EventDict:
    """Log an exception's type and stack, but not its message, which may quote a request."""
    if event.pop("exc_info", None):
        lines: list[str] = []
        error = sys.exception()
        while error:
            message = f": {error}" if isinstance(error, ApiError) else ""
            lines += [
                *traceback.format_tb(error.__traceback__),
                f"{type(error).__name__}{message}\n",
            ]
            error = error.__cause__
        event["exception"] = "".join(lines)
    return event
