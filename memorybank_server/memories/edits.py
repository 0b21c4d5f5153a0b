"""Direct writes: create, update, roll back and delete one memory."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from google.longrunning.operations_pb2 import Operation
from google.protobuf.empty_pb2 import Empty
from google.protobuf.field_mask_pb2 import FieldMask
from google.protobuf.message import Message

from generated.memory_pb2 import Memory, MemoryRevision
from generated.memory_service_pb2 import CreateMemoryRequest
from memorybank_server.banks.bank import Bank
from memorybank_server.core.clock import Clock, read_future_time, read_time, read_ttl, set_time
from memorybank_server.core.errors import Conflict, FailedPrecondition, InvalidArgument
from memorybank_server.core.masks import copy_paths, paths_to_update
from memorybank_server.core.scopes import Scope
from memorybank_server.db.pool import Database, Row
from memorybank_server.db.signals import Signals
from memorybank_server.memories.embedding import embed_for_scope
from memorybank_server.memories.lifetimes import (
    apply_bank_ttl,
    blank_revision,
    check_revision_options,
)
from memorybank_server.memories.profiles import vacate_field
from memorybank_server.memories.revisions import find_revision
from memorybank_server.memories.rows import Stored, field_of, find_memory, row_of
from memorybank_server.memories.validation import check_details, settle_content
from memorybank_server.memories.writer import (
    CHANGED,
    LockedScope,
    Write,
    delete_memories,
    new_memory_id,
)
from memorybank_server.models.catalog import Embedders
from memorybank_server.operations.idempotency import request_key
from memorybank_server.operations.render import relative_name, render_operation
from memorybank_server.operations.store import record_finished

_MEMORY_ID = re.compile(r"[a-z]([a-z0-9-]{0,61}[a-z0-9])?")
_CONTENT = ("fact", "structured_content")
_EXPIRY = ("expire_time", "ttl")
_UPDATABLE = (*_CONTENT, *_EXPIRY, "display_name", "description", "context", "metadata", "topics")
_NOT_STORED = (
    "revision_expire_time",
    "revision_ttl",
    "disable_memory_revisions",
    "revision_labels",
)
_FIXED = ("name", "create_time", "update_time", "scope", "memory_type")

Revise = Callable[[Memory, Stored, datetime], None]


@dataclass(frozen=True)
class Editor:
    db: Database
    clock: Clock
    signals: Signals
    embedders: Embedders

    async def create(self, bank: Bank, request: CreateMemoryRequest) -> Operation:
        sent = request.memory
        scope = bank.scope(sent.scope, "memory.scope")
        if request.memory_id and not _MEMORY_ID.fullmatch(request.memory_id):
            raise InvalidArgument(
                "memory_id",
                "must be up to 63 of a-z, 0-9 and -, start with a letter and not end with -",
            )
        _check_sent(sent, self.clock.now())
        memory_id = request.memory_id or new_memory_id()
        memory = Memory(
            name=f"{bank.name}/memories/{memory_id}",
            scope=scope.pairs,
            memory_type=sent.memory_type,
        )
        copy_paths(sent, memory, _UPDATABLE)
        settle_content(memory, bank.config)
        key = request_key(bank.stored.salt, request)
        text = row_of(memory_id, memory).text
        model, [vector] = await embed_for_scope(self.db, self.embedders, scope, [text])

        async with self.db.transaction() as tx:
            locked = await LockedScope.lock(tx, scope)
            locked.require_embedding_model(model)
            if key and (
                first := await tx.fetchrow(
                    "SELECT * FROM recall_request($1, $2, $3)", *scope[:2], key
                )
            ):
                return render_operation(bank.name, first)
            now = self.clock.now()
            if request.memory_id and await tx.fetchval(
                "SELECT true FROM memories WHERE bank_id = $1 AND id = $2", bank.id, memory_id
            ):
                raise InvalidArgument("memory_id", "already exists, or was deleted within 48 hours")
            if not memory.fact and not await vacate_field(locked, memory, now):
                raise InvalidArgument("memory.structured_content", "already exists; update it")
            set_time(memory.create_time, now)
            set_time(memory.update_time, now)
            if not _apply_sent_expiry(memory, now):
                apply_bank_ttl(memory, bank.config, "create_ttl", now)
            operation, revision = await _record(
                locked, bank, "Create", memory_id, memory, sent, now
            )
            await locked.save([Write(memory_id, memory, None, vector, revision, locked.version)])
            if key:
                await tx.execute(
                    "SELECT remember_request($1, $2, $3, $4, $5)",
                    *(bank.id, scope.key, key, operation["id"], now),
                )
        return self._announce(bank, operation)

    async def update(self, bank: Bank, memory_id: str, sent: Memory, mask: FieldMask) -> Operation:
        paths = paths_to_update(sent, mask, _UPDATABLE, (*_FIXED, *_NOT_STORED))
        named = {path.partition(".")[0] for path in paths}
        _check_sent(sent, self.clock.now())

        def revise(memory: Memory, stored: Stored, now: datetime) -> None:
            if sent.scope and dict(sent.scope) != dict(memory.scope):
                raise InvalidArgument("memory.scope", "is immutable")
            if sent.memory_type and sent.memory_type != memory.memory_type:
                raise InvalidArgument("memory.memory_type", "is immutable")
            copy_paths(sent, memory, [path for path in paths if not path.startswith(_EXPIRY)])
            if named.isdisjoint(_EXPIRY):
                apply_bank_ttl(memory, bank.config, "update", now)
            else:
                copy_paths(sent, memory, _EXPIRY)
                _apply_sent_expiry(memory, now)
            if not named.isdisjoint(_CONTENT):
                _settle_new_content(memory, stored, bank)

        return await self._rewrite(bank, memory_id, "Update", revise, sent)

    async def roll_back(self, bank: Bank, memory_id: str, target: str) -> Operation:
        """Add a revision with an earlier one's content, which also restores a deleted memory."""
        revision = await find_revision(self.db, bank, memory_id, target, self.clock.now())
        if not revision.fact and not revision.structured_data:
            raise InvalidArgument("target_revision_id", "is a deletion, so it holds no content")

        def revise(memory: Memory, stored: Stored, now: datetime) -> None:
            memory.fact = revision.fact
            if not revision.fact:
                memory.structured_content.data.CopyFrom(revision.structured_data)
            _settle_new_content(memory, stored, bank)
            if memory.HasField("expire_time") and read_time(memory.expire_time) <= now:
                memory.ClearField("expire_time")
            apply_bank_ttl(memory, bank.config, "create_ttl" if stored.end_time else "update", now)

        return await self._rewrite(bank, memory_id, "Rollback", revise, Memory())

    async def delete(self, bank: Bank, memory_id: str) -> Operation:
        scope, _ = await find_memory(self.db, bank, memory_id, self.clock.now())
        async with self.db.transaction() as tx:
            locked = await LockedScope.lock(tx, scope)
            now = self.clock.now()
            await self._find_locked(locked, bank, memory_id, now)
            operation, revision = await _record(
                locked, bank, "Delete", memory_id, Empty(), Memory(), now
            )
            await delete_memories(tx, bank.id, [memory_id], revision, now)
        return self._announce(bank, operation)

    async def _rewrite(
        self, bank: Bank, memory_id: str, verb: str, revise: Revise, options: Memory
    ) -> Operation:
        def revised(stored: Stored, now: datetime) -> tuple[Memory, str | None]:
            """The new memory, and its text if that needs embedding."""
            memory = stored.row.render(bank.name)
            revise(memory, stored, now)
            set_time(memory.update_time, now)
            text = row_of(memory_id, memory).text
            return memory, text if stored.end_time or text != stored.row.text else None

        # No lock may span a model call, so the change is worked out once before it and again after.
        restoring = verb == "Rollback"
        now = self.clock.now()
        scope, stored = await find_memory(self.db, bank, memory_id, now, or_restorable=restoring)
        model = vector = None
        if embedded := revised(stored, now)[1]:
            model, [vector] = await embed_for_scope(self.db, self.embedders, scope, [embedded])

        async with self.db.transaction() as tx:
            locked = await LockedScope.lock(tx, scope)
            locked.require_embedding_model(model or locked.embedding_model)
            now = self.clock.now()
            stored = await self._find_locked(locked, bank, memory_id, now, or_restorable=restoring)
            memory, text = revised(stored, now)
            if text and text != embedded:
                raise Conflict("The memory changed during the update.")
            if stored.end_time and not memory.fact and not await vacate_field(locked, memory, now):
                raise FailedPrecondition("The profile field has a newer memory; update that one.")
            operation, revision = await _record(locked, bank, verb, memory_id, memory, options, now)
            as_of = locked.version if text else 0
            await locked.save([Write(memory_id, memory, stored, vector, revision, as_of)])
        return self._announce(bank, operation)

    @staticmethod
    async def _find_locked(
        locked: LockedScope, bank: Bank, memory_id: str, now: datetime, or_restorable: bool = False
    ) -> Stored:
        scope, stored = await find_memory(
            locked.tx, bank, memory_id, now, or_restorable=or_restorable
        )
        if scope.key != locked.scope.key:
            raise Conflict("The memory's id was given to another.")
        return stored

    def _announce(self, bank: Bank, operation: Row) -> Operation:
        self.signals.publish(CHANGED, bank.id)
        return render_operation(bank.name, operation)


def _check_sent(sent: Memory, now: datetime) -> None:
    check_details(sent)
    check_revision_options(sent, "memory.", now)
    if sent.HasField("ttl"):
        read_ttl(sent.ttl, "memory.ttl")
    elif sent.HasField("expire_time"):
        read_future_time(sent.expire_time, "memory.expire_time", now)


def _apply_sent_expiry(memory: Memory, now: datetime) -> bool:
    if memory.HasField("ttl"):
        set_time(memory.expire_time, now + read_ttl(memory.ttl))
    return memory.HasField("expire_time")


def _settle_new_content(memory: Memory, stored: Stored, bank: Bank) -> None:
    if stored.schema_id and not memory.structured_content.schema_id:
        memory.structured_content.schema_id = stored.schema_id
    settle_content(memory, bank.config)
    if stored.schema_id and (stored.schema_id, stored.row.field) != (
        memory.structured_content.schema_id,
        field_of(memory)[0],
    ):
        raise InvalidArgument("memory.structured_content", "its schema and field are immutable")


async def _record(
    locked: LockedScope,
    bank: Bank,
    verb: str,
    memory_id: str,
    response: Message,
    options: Memory,
    now: datetime,
) -> tuple[Row, MemoryRevision | None]:
    """Store the call's operation, and begin the revision that links to it."""
    scope: Scope = locked.scope
    resource = f"memories/{memory_id}"
    operation = await record_finished(
        *(locked.tx, bank.id, f"{verb}Memory", response, now),
        scope_key=scope.key,
        scope=scope.pairs,
        resource=resource,
    )
    revision = blank_revision(options, bank.config, relative_name(operation["id"], resource), now)
    if revision is not None:
        revision.context = options.context
    return operation, revision
