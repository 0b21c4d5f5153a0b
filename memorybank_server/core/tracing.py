"""OpenTelemetry traces. Unless the standard variables ask for them, nothing is even imported."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from memorybank_server.core.errors import ApiError, StartupError

if TYPE_CHECKING:
    from opentelemetry.sdk.trace.export import SpanExporter
    from opentelemetry.trace import Tracer

tracer: "Tracer | None" = None

_current: ContextVar[str | None] = ContextVar("traceparent", default=None)
traceparent = _current.get
"""The W3C context of the span in progress, to store with work that carries it on."""

_NO_SPAN = nullcontext()


def span(name: str, parent: str | None = None, **attributes: Any) -> AbstractContextManager[None]:
    """A span under `parent`, or else under the one in progress."""
    return _span(tracer, name, parent or traceparent(), attributes) if tracer else _NO_SPAN


@contextmanager
def _span(
    tracer: "Tracer", name: str, parent: str | None, attributes: dict[str, Any]
) -> Iterator[None]:
    from opentelemetry import trace
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    propagator = TraceContextTextMapPropagator()
    kind = trace.SpanKind.SERVER if "rpc.method" in attributes else trace.SpanKind.INTERNAL
    started = tracer.start_span(
        name, propagator.extract({"traceparent": parent or ""}), kind, attributes
    )
    carrier: dict[str, str] = {}
    propagator.inject(carrier, trace.set_span_in_context(started))
    # Not reset by token: a stream may be closed from another task than the one that opened it.
    outer = traceparent()
    _current.set(carrier.get("traceparent"))
    try:
        yield
    except Exception as error:
        # Only the kind of error: a message may quote the request.
        described = error.code_name if isinstance(error, ApiError) else type(error).__name__
        started.set_status(trace.StatusCode.ERROR, described)
        raise
    finally:
        _current.set(outer)
        started.end()


@contextmanager
def exporting_traces() -> Iterator[None]:
    """Export over OTLP for the length of the block, if the environment asks for it."""
    global tracer
    default = "otlp" if _otlp_setting("ENDPOINT") else "none"
    if "otlp" not in (os.environ.get("OTEL_TRACES_EXPORTER") or default):
        yield
        return
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    resource = Resource.create()
    if str(resource.attributes["service.name"]).startswith("unknown_service"):
        resource = resource.merge(Resource({"service.name": "memorybank"}))
    # Not the global provider, through which libraries would add spans that quote prompts.
    provider = TracerProvider(resource=resource, shutdown_on_exit=False)
    provider.add_span_processor(BatchSpanProcessor(_exporter()))
    tracer = provider.get_tracer("memorybank")
    try:
        yield
    finally:
        tracer = None
        provider.shutdown()


def _exporter() -> "SpanExporter":
    match _otlp_setting("PROTOCOL") or "http/protobuf":
        case "http/protobuf":
            from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

            return over_http.OTLPSpanExporter()
        case "grpc":
            from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

            return over_grpc.OTLPSpanExporter()
    raise StartupError("OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf or grpc.")


def _otlp_setting(name: str) -> str | None:
    variables = os.environ
    return variables.get(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or variables.get(
        f"OTEL_EXPORTER_OTLP_{name}"
    )
