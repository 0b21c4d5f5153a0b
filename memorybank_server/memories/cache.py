"""Search indexes of recent scopes. Each use checks the scope's version, so none is ever stale."""

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import compress
from operator import add
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from memorybank_server.banks.bank import BankMissing
from memorybank_server.core.scopes import Scope
from memorybank_server.core.tasks import Tasks
from memorybank_server.db.pool import Database, Row
from memorybank_server.db.scope_reads import WANTED, ScopeReads
from memorybank_server.db.signals import Signals
from memorybank_server.memories.ranking import RankIndex
from memorybank_server.memories.rows import COLUMNS, MemoryRow, read_vectors

ERASED = "erased"
"""The signal to drop every cached copy of a bank's data; its subject is the bank's id."""

# A deleted row has no vector here.
INDEX_COLUMNS = f"""
    {COLUMNS}, CASE WHEN m.delete_time IS NULL THEN halfvec_send(m.embedding) END AS embedding,
    date_part('epoch', m.expire_time) AS expiry
"""
_IDLE_SECONDS = 600
_ROW_OVERHEAD = 300
_BYTES_PER_MEMORY = 4000  # a guess, used only to tell a scope that could never fit
_INLINE_ROWS = 1000  # a larger index is built off the event loop

_VERSION = f"""
    SELECT s.epoch, s.version, wanted.number FROM {WANTED}
    JOIN banks b ON b.id = wanted.bank_id
    LEFT JOIN LATERAL (
        SELECT epoch, version FROM scopes
        WHERE bank_id = wanted.bank_id AND scope_key = wanted.scope_key OFFSET 0
    ) s ON true
"""
# One statement, so that the version and the rows come from one snapshot.
_CHANGES = f"""
    SELECT {INDEX_COLUMNS}, s.epoch, s.version, s.embedding_model FROM banks b
    LEFT JOIN scopes s ON s.bank_id = $1 AND s.scope_key = $2
    LEFT JOIN memories m ON m.bank_id = $1 AND m.scope_key = $2
        AND m.version > CASE WHEN s.epoch = $3 THEN $4::bigint ELSE 0 END
        AND (s.epoch = $3 OR m.delete_time IS NULL)
    WHERE b.id = $1 LIMIT $5
"""
_TRAITS = np.dtype([("expiry", np.float64), ("is_fact", np.bool_), ("size", np.int64)], align=True)


@dataclass(frozen=True, eq=False)
class ScopeIndex:
    """A scope's undeleted memories at one version. Never changed, so readers need no lock."""

    epoch: int
    version: int
    embedding_model: str
    rows: list[tuple[Any, ...]]
    """Plain tuples, which the garbage collector does not walk. Each starts with the id."""
    traits: NDArray[np.void]
    """_TRAITS of each row. The expiry is NaN if there is none, and the size is in bytes."""
    ranks: RankIndex
    is_too_large: bool = False
    """If so it holds no rows, and the database has to shortlist them."""

    @classmethod
    def empty(cls, epoch: int = 0, embedding_model: str = "") -> "ScopeIndex":
        return cls(epoch, 0, embedding_model, [], np.empty(0, _TRAITS), RankIndex.empty())

    def updated(self, version: int, changes: list[Row]) -> "ScopeIndex":
        """With rows of INDEX_COLUMNS added, replaced or removed."""
        if not changes:
            return replace(self, version=version)
        changed = {row[0] for row in changes} if self.rows else set()
        keep = [row[0] not in changed for row in self.rows]
        added = [row for row in changes if row[5]]
        # By column, which leaves the loops to C.
        columns = list(zip(*added, strict=True)) or [()] * 7
        _, bodies, facts, _, _, embeddings, expiries = columns[:7]
        rows = list(zip(*columns[:5], strict=True))
        texts = [fact or MemoryRow(*row).text for fact, row in zip(facts, rows, strict=True)]
        traits = np.empty(len(rows), _TRAITS)
        traits["expiry"] = expiries
        traits["is_fact"] = list(map(bool, facts))
        traits["size"] = list(map(add, map(len, bodies), map(len, texts)))
        kept = np.array(keep, bool)
        return replace(
            self,
            version=version,
            rows=[*compress(self.rows, keep), *rows],
            traits=np.concatenate([self.traits[kept], traits]),
            ranks=self.ranks.updated(kept, texts, read_vectors(embeddings)),
        )

    def row(self, position: int) -> MemoryRow:
        return MemoryRow._make(self.rows[position])

    def live_facts(self, now: datetime) -> NDArray[np.bool_]:
        expired = self.traits["expiry"] <= now.timestamp()
        live: NDArray[np.bool_] = self.traits["is_fact"] & ~expired
        return live

    @cached_property
    def nbytes(self) -> int:
        content = int(self.traits["size"].sum())
        return self.ranks.nbytes + content + _ROW_OVERHEAD * (len(self.rows) + 10)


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

    async def current(self, scope: Scope, *, is_behind: bool = False) -> ScopeIndex:
        """An index that holds every write acknowledged before this call.

        A caller that knows of a recent write says `is_behind`, which saves a round trip.
        """
        key = scope[:2]
        entry = self._recent.get(key)
        # With nothing to check the version of, one statement fetches it and the rows.
        epoch, version = None, 0
        if key in self._loading or (entry and (entry[0].is_too_large or not is_behind)):
            if not (state := await self._versions.read(scope)):
                raise BankMissing(scope.bank_id)
            epoch, version, _ = state[0]
            if epoch is None:
                return ScopeIndex.empty()
            if index := self._use(key, epoch, version):
                return index
        async with self._loading.setdefault(key, asyncio.Lock()):
            return self._use(key, epoch, version) or await self._catch_up(key)

    async def drop_idle(self) -> None:
        cutoff = time.monotonic() - _IDLE_SECONDS
        for key in [key for key, (_, used) in self._recent.items() if used < cutoff]:
            self._drop(key)

    async def _catch_up(self, key: tuple[int, bytes]) -> ScopeIndex:
        entry = self._recent.get(key)
        index = entry[0] if entry and not entry[0].is_too_large else ScopeIndex.empty()
        rows = await self._db.fetch(_CHANGES, *key, index.epoch, index.version, self._most_rows + 1)
        if not rows:
            raise BankMissing(key[0])
        epoch, version, model = rows[0][-3:]
        if epoch is None:
            return ScopeIndex.empty()
        if epoch != index.epoch:
            index = ScopeIndex.empty(epoch, model)
        changes = rows if rows[0]["id"] is not None else []
        size = len(index.rows) + len(changes)
        if size > self._most_rows:
            index = replace(ScopeIndex.empty(epoch, model), is_too_large=True)
        elif size > _INLINE_ROWS and changes:
            index = await asyncio.to_thread(index.updated, version, changes)
        else:
            index = index.updated(version, changes)
        self._keep(key, index)
        return index

    def _use(self, key: tuple[int, bytes], epoch: int | None, version: int) -> ScopeIndex | None:
        """The cached index, if it is known to be recent enough."""
        entry = self._recent.get(key)
        if not entry or (index := entry[0]).epoch != epoch:
            return None
        if index.version < version and not index.is_too_large:
            return None
        self._recent[key] = (index, time.monotonic())
        self._recent.move_to_end(key)
        return index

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
