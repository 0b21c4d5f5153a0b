"""Puts a server together, starts it and drains it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial

from memorybank_server.access.gate import Gate
from memorybank_server.access.tls import Certificates
from memorybank_server.banks.directory import Banks
from memorybank_server.console.lazy import lazy_console
from memorybank_server.core.clock import Clock
from memorybank_server.core.paths import default_data_dir
from memorybank_server.core.tasks import Tasks
from memorybank_server.core.tracing import exporting_traces
from memorybank_server.db.embedded import embedded_postgres
from memorybank_server.db.migrate import migrate
from memorybank_server.db.pool import Database, open_database
from memorybank_server.db.signals import Signals
from memorybank_server.generation.advisors import Advisors
from memorybank_server.generation.generator import Generator
from memorybank_server.generation.store.backlog import measure_backlog
from memorybank_server.generation.worker import Worker
from memorybank_server.memories.cache import IndexCache
from memorybank_server.memories.changes import tend_feeds
from memorybank_server.memories.edits import Editor
from memorybank_server.memories.embedding import reembed_some, settle_embedding_model
from memorybank_server.memories.expiry import expire_memories
from memorybank_server.memories.profiles import Profiles
from memorybank_server.memories.reader import Reader
from memorybank_server.memories.search import Search
from memorybank_server.memories.watchers import Watchers
from memorybank_server.models.base import Reranker
from memorybank_server.models.catalog import Embedders
from memorybank_server.operations.store import expire_operations
from memorybank_server.operations.waiters import Waiters
from memorybank_server.rest.guard import BrowserGuard
from memorybank_server.rest.http_server import serve_http
from memorybank_server.rest.site import Site
from memorybank_server.rpc.admin_servicer import AdminServicer
from memorybank_server.rpc.backend import Backend
from memorybank_server.rpc.bank_servicer import BankServicer
from memorybank_server.rpc.dispatcher import Dispatcher
from memorybank_server.rpc.generation_servicer import GenerationServicer
from memorybank_server.rpc.grpc_server import start_grpc
from memorybank_server.rpc.health import Health
from memorybank_server.rpc.memory_servicer import MemoryServicer
from memorybank_server.rpc.methods import method_table
from memorybank_server.rpc.operations_servicer import OperationsServicer
from memorybank_server.rpc.session_servicer import SessionServicer
from memorybank_server.sessions.store import expire_sessions
from memorybank_server.settings import Settings
from memorybank_server.siblings import Siblings, require_free_ports
from memorybank_server.streams.registry import StreamRegistry

_SERVICERS = (
    AdminServicer,
    BankServicer,
    GenerationServicer,
    MemoryServicer,
    OperationsServicer,
    SessionServicer,
)
_GRACE_SECONDS = 10
_POLLS_PER_SWEEP = 10


@dataclass(frozen=True)
class Server:
    grpc_address: str
    http_url: str
    backend: Backend
    dispatcher: Dispatcher


@asynccontextmanager
async def run_server(
    settings: Settings,
    clock: Clock | None = None,
    embedders: Embedders | None = None,
    advisors: Advisors | None = None,
) -> AsyncIterator[Server]:
    """Serve for the length of the block. Parts stop in the reverse of the order they start in."""
    clock = clock or Clock()
    async with AsyncExitStack() as stack:
        if settings.workers > 1 and not settings.is_sibling:
            require_free_ports(settings)
        certificates = None
        if settings.tls_cert and settings.tls_key:
            certificates = Certificates(settings.tls_cert, settings.tls_key, settings.tls_client_ca)
        stack.enter_context(exporting_traces())
        embedders = embedders or Embedders()
        stack.push_async_callback(embedders.close)
        advisors = advisors or Advisors(settings.model, settings.aliases, embedders)
        stack.push_async_callback(advisors.close)
        reranker = _reranker(settings, stack)
        if settings.embedding_model:
            embedders.get(settings.embedding_model)  # a mistyped name must not be recorded

        url = settings.database_url or await stack.enter_async_context(
            embedded_postgres(settings.data_dir or default_data_dir())
        )
        db = await stack.enter_async_context(
            open_database(
                url, size=settings.pool_size, prepared_statements=not settings.transaction_pooler
            )
        )
        await migrate(db)
        gate = Gate(db, settings)
        await gate.start()
        embedder = embedders.get(await settle_embedding_model(db, settings.embedding_model))

        siblings = Siblings()
        stack.push_async_callback(siblings.close)
        tasks = Tasks()
        stack.push_async_callback(tasks.close)
        backend = _backend(settings, db, clock, tasks, embedders, advisors, reranker)
        health = Health(db, clock)
        await health.start()
        _start_upkeep(settings, url, backend, health, tasks)
        tasks.repeat(gate.refresh, min(2 * settings.poll_seconds, 1))
        if certificates:
            tasks.repeat(certificates.reload, 2 * settings.poll_seconds)
        if settings.role != "api":
            _start_worker_upkeep(settings, backend, embedders, tasks)
            backend.worker.start(settings.poll_seconds)
            stack.push_async_callback(backend.worker.stop)

        methods = method_table(servicer(backend) for servicer in _SERVICERS)
        dispatcher = Dispatcher({} if settings.role == "worker" else methods, gate)
        tasks.repeat(dispatcher.end_overdue, 2 * settings.poll_seconds)
        grpc_server, grpc_port = await start_grpc(settings, dispatcher, health, certificates)
        stack.push_async_callback(grpc_server.stop, _GRACE_SECONDS)
        models_loading: list[asyncio.Task[None]] = []
        console = lazy_console(dispatcher, lambda: not all(task.done() for task in models_loading))
        site = Site(dispatcher, health, BrowserGuard(settings, lambda: gate.needs_key), console)
        ssl = certificates.http_context() if certificates else None
        http_url = await stack.enter_async_context(serve_http(settings, site, _GRACE_SECONDS, ssl))

        if not settings.is_sibling:
            http_port = int(http_url.rpartition(":")[2])
            siblings.start(
                replace(settings, database_url=url, grpc_port=grpc_port, http_port=http_port)
            )
        models_loading.append(tasks.start(embedder.ready()))
        if settings.role != "api":
            models_loading.append(tasks.start(advisors.default.ready()))
        try:
            yield Server(settings.address(grpc_port), http_url, backend, dispatcher)
        finally:
            siblings.drain()
            await health.drain()
            await asyncio.sleep(settings.drain_delay)
            backend.waiters.drain()
            backend.watchers.drain()


def _reranker(settings: Settings, stack: AsyncExitStack) -> Reranker | None:
    if not settings.rerank:
        return None
    from memorybank_server.models.builtin.reranker import BuiltinReranker

    reranker = BuiltinReranker()
    stack.push_async_callback(reranker.close)
    return reranker


def _backend(
    settings: Settings,
    db: Database,
    clock: Clock,
    tasks: Tasks,
    embedders: Embedders,
    advisors: Advisors,
    reranker: Reranker | None,
) -> Backend:
    signals = Signals(db)
    banks = Banks(db)
    cache = IndexCache(db, tasks, signals, settings.search_cache_mb * 2**20)
    search = Search(db, cache, embedders, reranker)
    reader = Reader(db, clock, banks, search, Profiles(db, tasks, clock, banks))
    waiters = Waiters(db, signals)
    generator = Generator(db, clock, signals, waiters, reader, advisors)
    return Backend(
        db=db,
        clock=clock,
        signals=signals,
        banks=banks,
        reader=reader,
        editor=Editor(db, clock, signals, embedders),
        streams=StreamRegistry(db, clock, signals, tasks),
        waiters=waiters,
        watchers=Watchers(db, clock, signals),
        worker=Worker(generator, settings.generation_slots, settings.lease_seconds),
    )


def _start_upkeep(
    settings: Settings, url: str, backend: Backend, health: Health, tasks: Tasks
) -> None:
    poll, signals = settings.poll_seconds, backend.signals
    tasks.repeat(health.probe, 2 * poll)
    tasks.repeat(backend.waiters.poll, poll)
    tasks.repeat(backend.watchers.poll, poll, backend.watchers.has_news)
    tasks.repeat(backend.reader.search.cache.drop_idle, 60)
    tasks.repeat(lambda: measure_backlog(backend.db, backend.clock.now()), _POLLS_PER_SWEEP * poll)
    tasks.repeat(signals.send, 60, signals.has_unsent)
    if not settings.transaction_pooler:
        tasks.repeat(partial(signals.listen, url), poll)


def _start_worker_upkeep(
    settings: Settings, backend: Backend, embedders: Embedders, tasks: Tasks
) -> None:
    db, now = backend.db, backend.clock.now
    tasks.repeat(partial(backend.streams.keep_timers, settings.poll_seconds), settings.poll_seconds)
    for sweep in (
        lambda: expire_memories(db, backend.banks, backend.signals, now()),
        lambda: expire_operations(db, now()),
        lambda: expire_sessions(db, now()),
        lambda: tend_feeds(db, now()),
        backend.streams.forget_event_ids,
        partial(reembed_some, db, embedders),
    ):
        tasks.repeat(sweep, _POLLS_PER_SWEEP * settings.poll_seconds)
