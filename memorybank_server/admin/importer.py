"""One import: sorts a file's records by kind, and stores them a batch at a time."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from typing import Any

from generated.admin_pb2 import ImportBankResponse
from memorybank_server.admin import import_memories, import_sessions, import_store
from memorybank_server.admin.export import FORMAT_VERSION
from memorybank_server.admin.import_configuration import import_configuration
from memorybank_server.admin.import_fields import Problems, noting
from memorybank_server.admin.json_records import Record, RecordSplitter
from memorybank_server.banks.bank import Bank
from memorybank_server.core.clock import Clock
from memorybank_server.core.errors import (
    Conflict,
    FailedPrecondition,
    InvalidArgument,
)
from memorybank_server.db.pool import Database
from memorybank_server.db.signals import Signals
from memorybank_server.memories.writer import CHANGED
from memorybank_server.models.catalog import Embedders

_SLICE_BYTES = 2**15  # other calls get a turn between slices
_BATCH_ITEMS = 256  # their scopes stay locked until all are stored
_BATCH_BYTES = 4 * 2**20
_ATTEMPTS = 5
_PROBLEMS_SHOWN = 100
# What is left of a page of Google's API once its list is taken out.
_PAGE_KEYS = {"nextPageToken", "next_page_token", "sdk_http_response"}

_Item = import_store.AnyItem | import_sessions.AnyItem


class Importer:
    def __init__(
        self, db: Database, clock: Clock, signals: Signals, embedders: Embedders, bank: Bank
    ) -> None:
        self._db = db
        self._clock = clock
        self._signals = signals
        self._embedders = embedders
        self._bank = bank
        self._splitter = RecordSplitter()
        self._batch: list[tuple[int, _Item]] = []
        self._batch_bytes = 0
        self._counts: Counter[str] = Counter()
        self._problems: Problems = []
        self._unshown_problems = 0
        self._is_configured = False
        self._last_line = 0
        # The history of one that was left out, as when it has expired, is no problem of its own.
        self._last_memory: import_memories.MemoryItem | None = None
        self._last_session: import_sessions.SessionItem | None = None
        self._export_records: int | None = None
        """How many have followed an export's first line. None outside an export."""

    async def feed(self, chunk: bytes) -> None:
        for start in range(0, len(chunk), _SLICE_BYTES):
            piece = chunk[start : start + _SLICE_BYTES]
            self._batch_bytes += len(piece)
            await self._take(self._splitter.feed(piece))
            await asyncio.sleep(0)

    async def finish(self) -> ImportBankResponse:
        await self._take(self._splitter.finish())
        await self._store_batch()
        self._require_no_open_export()
        self._trim_problems()
        response = ImportBankResponse(configuration_applied=self._is_configured)
        for name, count in self._counts.items():
            setattr(response, name, count)
        for line, message in self._problems:
            response.problems.add(line=line, message=message)
        response.problem_count = len(self._problems) + self._unshown_problems
        return response

    async def _take(self, records: Iterable[Record]) -> None:
        for line, value, fault in records:
            if self._export_records is not None:
                self._export_records += 1
            if value is None:
                self._problems.append((line, f"record: {fault}"))
            else:
                with noting(self._problems, line):
                    if item := await self._read(value):
                        self._batch.append((line, item))
            self._last_line = line
            if len(self._batch) >= _BATCH_ITEMS or self._batch_bytes >= _BATCH_BYTES:
                await self._store_batch()
        self._trim_problems()

    async def _read(self, value: dict[str, Any]) -> _Item | None:
        bank, now = self._bank, self._clock.now()
        record = {key: content for key, content in value.items() if content is not None}
        match record:
            case {"export": header}:
                self._start_export(header)
            case {"end": end}:
                self._end_export(end)
            case {"configuration": sent}:
                self._is_configured |= await import_configuration(self._db, bank, sent, now)
            case {"revision": _}:
                return import_memories.read_revision(bank, record, self._last_memory)
            case {"session": sent}:
                self._last_session = import_sessions.read_session(bank, sent)
                return self._last_session
            case {"sessionEvent": _}:
                return import_sessions.read_event(bank, record, self._last_session)
            case {"sharedState": sent}:
                shared = import_sessions.read_shared_state(sent)
                if shared.user_id:
                    scope = bank.scope({"user_id": shared.user_id}, "sharedState")
                    return import_sessions.UserStateItem(bank, scope, shared)
                async with self._db.transaction() as tx:
                    await import_sessions.add_state(tx, bank, b"", shared)
            case _ if record.keys() - _PAGE_KEYS:
                has_history = self._export_records is not None
                sent = record.get("memory", record)
                self._last_memory = import_memories.read_memory(
                    bank, sent, now, has_history=has_history
                )
                return self._last_memory
        return None

    def _start_export(self, header: Any) -> None:
        self._require_no_open_export()
        if not isinstance(header, dict) or header.get("version") != FORMAT_VERSION:
            raise FailedPrecondition(f"This server reads only exports of version {FORMAT_VERSION}.")
        self._export_records = 0

    def _end_export(self, end: Any) -> None:
        read, self._export_records = self._export_records, None
        if read is None:
            raise InvalidArgument("end", "the export's first line is missing")
        if not isinstance(end, dict) or end.get("records") != read - 1:
            raise InvalidArgument("end.records", f"is not {read - 1}; lines were lost or added")

    def _require_no_open_export(self) -> None:
        if self._export_records is not None:
            self._problems.append((self._last_line, "end: is missing; the export is truncated"))

    async def _store_batch(self) -> None:
        items = self._batch
        self._batch, self._batch_bytes = [], 0
        memories = [item for _, item in items if isinstance(item, import_memories.MemoryItem)]
        for attempts_left in reversed(range(_ATTEMPTS)):
            if memories:
                await import_memories.embed_wanted(
                    self._db, self._embedders, self._bank, memories, self._clock.now()
                )
            try:
                await self._store(items)
                return
            except Conflict:
                if not attempts_left:
                    raise

    async def _store(self, items: list[tuple[int, _Item]]) -> None:
        counts: Counter[str] = Counter()
        problems: Problems = []
        now = self._clock.now()
        async with self._db.transaction() as tx:
            locked = await import_store.lock_all(tx, [item.scope for _, item in items])
            history = []
            for line, item in items:
                if isinstance(item, import_store.AnyItem):
                    history.append((line, item))
                else:
                    with noting(problems, line):
                        counts += await item.store(locked[item.scope.key], now)
            store = import_store.MemoryStore(tx, self._bank.id, locked, now, counts, problems)
            await store.store(history)
        self._counts += counts
        self._problems += problems
        self._signals.publish(CHANGED, self._bank.id)

    def _trim_problems(self) -> None:
        self._problems.sort(key=lambda problem: problem[0])
        self._unshown_problems += len(self._problems[_PROBLEMS_SHOWN:])
        del self._problems[_PROBLEMS_SHOWN:]
