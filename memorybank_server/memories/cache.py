"""Search indexes of recent scopes. Each use checks the scope's version, so none is ever stale."""

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from memorybank_server.banks.bank import BankMissing
from memorybank_server.core.scopes import Scope
from memorybank_server.core.tasks import Tasks
from memorybank_server.db.pool import Database, Row
from memorybank_server.db.scope_reads import WANTED, ScopeReads
from memorybank_server.db.signals import Signals
from memorybank_server.memories.ranking import Entry, RankIndex
from memorybank_server.memories.rows import COLUMNS, MemoryRow, read_vectors

ERASED = "erased"
"""The signal to drop every cached copy of a bank's data; its subject is the bank's id."""

INDEX_COLUMNS = f"""
    {COLUMNS}, halfvec_send(m.embedding) AS embedding, m.delete_time IS NOT NULL AS is_deleted,
    coalesce(date_part('epoch', m.expire_time), 'infinity') AS expiry
"""
_IDLE_SECONDS = 600
_ROW_OVERHEAD = 300
_BYTES_PER_MEMORY = 4000  # a guess, used only to tell a scope that could never fit
_INLINE_ROWS = 1000  # a larger index is built off the event loop

_VERSION = f"""
    SELECT s.epoch, s.version, s.embedding_model, wanted.number FROM {WANTED}
    JOIN banks b ON b.id = wanted.bank_id
    LEFT JOIN LATERAL (
        SELECT epoch, version, embedding_model FROM scopes
        WHERE bank_id = wanted.bank_id AND scope_key = wanted.scope_key OFFSET 0
    ) s ON true
"""
# One statement, so that the version and the rows come from one snapshot.
_CHANGES = f"""
    SELECT {INDEX_COLUMNS}, s.epoch, s.version, s.embedding_model FROM scopes s
    LEFT JOIN memories m ON m.bank_id = $1 AND m.scope_key = $2
        AND m.version > CASE WHEN s.epoch = $3 THEN $4::bigint ELSE 0 END
        AND (s.epoch = $3 OR m.delete_time IS NULL)
    WHERE s.bank_id = $1 AND s.scope_key = $2 LIMIT $5
"""


@dataclass(frozen=True, eq=False)
class ScopeIndex:
    """A scope's undeleted memories at one version. Never changed, so readers need no lock."""

    epoch: int
    version: int
    embedding_model: str
    rows: list[MemoryRow]
    expiries: NDArray[np.float64]
    sizes: NDArray[np.float64]
    """Each row's bytes."""
    ranks: RankIndex
    is_too_large: bool = False
    """If so it holds no rows, and the database has to shortlist them."""

    @classmethod
    def empty(cls, epoch: int = 0, embedding_model: str = "") -> "ScopeIndex":
        return cls(epoch, 0, embedding_model, [], np.empty(0), np.empty(0), RankIndex.empty())

    def updated(self, version: int, changes: list[Row]) -> "ScopeIndex":
        """With rows of INDEX_COLUMNS added, replaced or removed."""
        if not changes:
            return replace(self, version=version)
        changed = {row["id"] for row in changes}
        keep = np.array([row.id not in changed for row in self.rows], bool)
        added = [row for row in changes if not row["is_deleted"]]
        rows = [MemoryRow.of(row) for row in added]
        vectors = read_vectors([row["embedding"] for row in added]) if added else ()
        entries = [Entry(row.text, vector) for row, vector in zip(rows, vectors, strict=True)]
        sizes = [len(row.body) + len(row.fact or row.value or "") for row in rows]
        return replace(
            self,
            version=version,
            rows=[*compress(self.rows, keep.tolist()), *rows],
            expiries=np.concatenate([self.expiries[keep], [row["expiry"] for row in added]]),
            sizes=np.concatenate([self.sizes[keep], sizes]),
            ranks=self.ranks.updated(keep, entries),
        )

    @cached_property
    def is_fact(self) -> NDArray[np.bool_]:
        return np.array([row.field is None for row in self.rows], bool)

    @cached_property
    def nbytes(self) -> int:
        return self.ranks.nbytes + int(self.sizes.sum()) + _ROW_OVERHEAD * (len(self.rows) + 10)


class IndexCache:
    def __init__(self, db: Database, tasks: Tasks, signals: Signals, most_bytes: int) -> None:
        self._db = db
        self._versions = ScopeReads(db, tasks, _VERSION)
        self._most_bytes = most_bytes
        self._most_rows = most_bytes // 2 // _BYTES_PER_MEMORY
        self._bytes = 0
        self._recent: OrderedDict[tuple[int, bytes], tuple[ScopeIndex, float]] = OrderedDict()
        self._loading: WeakValueDictionary[tuple[int, bytes], asyncio.Lock] = WeakValueDictionary()
        signals.subscribe(ERASED, lambda subject: self._drop_bank(int(subject)))

    async def current(self, scope: Scope) -> ScopeIndex:
        """An index that holds every write acknowledged before this call."""
        key = scope[:2]
        if not (state := await self._versions.read(scope)):
            raise BankMissing(scope.bank_id)
        epoch, version, model, _ = state[0]
        if epoch is None:
            return ScopeIndex.empty()
        if (index := self._use(key, epoch)) and (index.version >= version or index.is_too_large):
            return index
        async with self._loading.setdefault(key, asyncio.Lock()):
            index = self._use(key, epoch)
            if not index or (index.version < version and not index.is_too_large):
                index = await self._catch_up(key, index or ScopeIndex.empty(epoch, model))
                self._keep(key, index)
            return index

    async def drop_idle(self) -> None:
        cutoff = time.monotonic() - _IDLE_SECONDS
        for key in [key for key, (_, used) in self._recent.items() if used < cutoff]:
            self._drop(key)

    async def _catch_up(self, key: tuple[int, bytes], index: ScopeIndex) -> ScopeIndex:
        rows = await self._db.fetch(_CHANGES, *key, index.epoch, index.version, self._most_rows + 1)
        if not rows:
            return ScopeIndex.empty()
        epoch, version, model = rows[0][-3:]
        if epoch != index.epoch:
            index = ScopeIndex.empty(epoch, model)
        changes = [row for row in rows if row["id"] is not None]
        size = len(index.rows) + len(changes)
        if size > self._most_rows:
            return replace(ScopeIndex.empty(epoch, model), is_too_large=True)
        if size > _INLINE_ROWS and changes:
            return await asyncio.to_thread(index.updated, version, changes)
        return index.updated(version, changes)

    def _use(self, key: tuple[int, bytes], epoch: int) -> ScopeIndex | None:
        entry = self._recent.get(key)
        if not entry or entry[0].epoch != epoch:
            return None
        self._recent[key] = (entry[0], time.monotonic())
        self._recent.move_to_end(key)
        return entry[0]

    def _keep(self, key: tuple[int, bytes], index: ScopeIndex) -> None:
        self._drop(key)
        self._recent[key] = (index, time.monotonic())
        self._bytes += index.nbytes
        while self._bytes > self._most_bytes:
            self._drop(next(iter(self._recent)))

    def _drop(self, key: tuple[int, bytes]) -> None:
        if entry := self._recent.pop(key, None):
            self._bytes -= entry[0].nbytes

    def _drop_bank(self, bank_id: int) -> None:
        for key in [key for key in self._recent if key[0] == bank_id]:
            self._drop(key)
