"""Turns a plan into writes, leaving alone whatever has changed since the window was sealed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from generated.memory_pb2 import (
    MERGE,
    NATURAL_LANGUAGE_COLLECTION,
    REQUIRE_EXACT_MATCH,
    STRUCTURED_PROFILE,
    Memory,
    MemoryRevision,
)
from generated.memory_service_pb2 import GenerateMemoriesRequest, GenerateMemoriesResponse
from generated.operation_pb2 import GenerationReport
from memorybank_server.banks.bank import Bank
from memorybank_server.core.clock import set_time
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.scopes import Scope
from memorybank_server.generation.advice import (
    FactRemoval,
    FactWrite,
    FieldRemoval,
    FieldWrite,
    Forget,
    Known,
    Plan,
    Turn,
)
from memorybank_server.generation.planning.brief import topic_id
from memorybank_server.generation.planning.report import MAX_NOTES, drop
from memorybank_server.generation.store.targets import Targets
from memorybank_server.memories.lifetimes import Cause, apply_bank_ttl, blank_revision
from memorybank_server.memories.rows import Stored, field_text
from memorybank_server.memories.validation import check_metadata
from memorybank_server.memories.writer import Write, new_memory_id
from memorybank_server.models.base import Vectors

Action = GenerateMemoriesResponse.GeneratedMemory.Action

# An operation and a revision must each fit the 4 MiB that a gRPC client accepts.
_RESPONSE_ENTRIES = 5000
_RESPONSE_CONTENT_BYTES = 2**20
_REVISION_EVENT_IDS = 100
_REVISION_EXTRACTS = 32
WRITES_AT_ONCE = 200

Deletion = tuple[str, MemoryRevision | None]


def texts_to_embed(plan: Plan) -> Iterator[str]:
    for write in plan.writes:
        yield write.text
        yield from (fact.text for fact in write.facts)
    yield from (field_text(write.field.name, write.value) for write in plan.field_writes)


@dataclass
class Application:
    """One plan's way into a scope."""

    scope: Scope
    bank: Bank
    options: GenerateMemoriesRequest
    targets: Targets
    vectors: Mapping[str, Vectors]
    operation: str
    report: GenerationReport
    now: datetime
    response: GenerateMemoriesResponse = field(default_factory=GenerateMemoriesResponse)
    _content_bytes: int = 0
    _writes: list[Write] = field(default_factory=list)
    _deletions: list[Deletion] = field(default_factory=list)

    def batches(self, plan: Plan) -> Iterator[tuple[list[Deletion], list[Write]]]:
        """A huge plan comes in parts, so as neither to stall the loop nor to idle a transaction."""
        for write in plan.writes:
            if len(self._writes) >= WRITES_AT_ONCE:
                yield [], self._writes
                self._writes = []
            self._write_fact(write)
        for removal in plan.removals:
            self._remove_fact(removal)
        for field_write in plan.field_writes:
            self._write_field(field_write)
        for field_removal in plan.field_removals:
            self._remove_field(field_removal)
        yield self._deletions, self._writes

    def _target(self, known: Known | None) -> Stored | None:
        stored = self.targets.memory(known.memory_id) if known else None
        return stored if stored and self._may_touch(stored) else None

    def _write_fact(self, write: FactWrite) -> None:
        sources = [turn for fact in write.facts for turn in fact.sources]
        known = write.replaces
        stored = self._target(known)
        if stored and (not self.targets.is_newer(stored) or stored.row.fact == write.text):
            self._store_fact(write, stored)
        elif known and stored and stored.row.fact == known.text and _replaces_outright(write):
            # The model saw the newer text and found the two at odds, so the newer one stands.
            self._drop(write.text, GenerationReport.CHANGED_SINCE, sources)
        elif known:
            # The merged text is out of date, but what the window itself says may still be true.
            for fact in write.facts:
                if not stored or fact.text != stored.row.fact:
                    self._write_fact(FactWrite(fact.text, (fact,)))
        elif self.targets.was_deleted_since(write.text, self.vectors[write.text]):
            self._drop(write.text, GenerationReport.CHANGED_SINCE, sources)
        else:
            self._store_fact(write, None)

    def _store_fact(self, write: FactWrite, stored: Stored | None) -> None:
        memory = self._draft(stored)
        memory.memory_type = NATURAL_LANGUAGE_COLLECTION
        memory.fact = write.text
        for topic in (topic_id(topic) for fact in write.facts for topic in fact.topics):
            if topic not in memory.topics:
                memory.topics.append(topic)
        revision = _details(turn for fact in write.facts for turn in fact.sources)
        for fact in write.facts[-_REVISION_EXTRACTS:]:
            revision.extracted_memories.add(fact=fact.text)
        self._save(memory, stored, write.text, revision)

    def _remove_fact(self, removal: FactRemoval) -> None:
        cause = removal.cause
        sources = (cause.source,) if isinstance(cause, Forget) else cause.sources
        if stored := self._target(removal.known):
            self._delete(stored, sources)

    def _write_field(self, write: FieldWrite) -> None:
        sources = [turn for value in write.extracted for turn in value.sources]
        text = field_text(write.field.name, write.value)
        stored = self.targets.field(write.field)
        if self.targets.field_changed_since(write.field):
            self._drop(text, GenerationReport.CHANGED_SINCE, sources)
            return
        if stored and stored.end_time:
            self._deletions.append((stored.row.id, None))
            stored = None
        if stored and not self._may_touch(stored):
            self._drop(text, GenerationReport.METADATA_MISMATCH, sources)
            return
        memory = self._draft(stored)
        memory.memory_type = STRUCTURED_PROFILE
        memory.structured_content.schema_id = write.field.schema_id
        memory.structured_content.data.Clear()
        memory.structured_content.data[write.field.name] = write.value
        revision = _details(sources)
        for value in write.extracted[-_REVISION_EXTRACTS:]:
            extracted = revision.extracted_memories.add(context=value.context)
            extracted.structured_data[write.field.name] = value.value
            revision.context = value.context
        self._save(memory, stored, text, revision)

    def _remove_field(self, removal: FieldRemoval) -> None:
        stored = self.targets.field(removal.field)
        if stored and not self._may_touch(stored):
            self._drop(
                removal.field.name, GenerationReport.METADATA_MISMATCH, [removal.cause.source]
            )
        elif stored and not stored.end_time:
            self._delete(stored, [removal.cause.source])

    def _may_touch(self, stored: Stored) -> bool:
        if self.options.metadata_merge_strategy != REQUIRE_EXACT_MATCH:
            return True
        return dict(Memory.FromString(stored.row.body).metadata) == dict(self.options.metadata)

    def _draft(self, stored: Stored | None) -> Memory:
        """The memory with everything but its content."""
        if stored:
            memory = stored.row.render("")
        else:
            memory = Memory(scope=self.scope.pairs)
            set_time(memory.create_time, self.now)
        set_time(memory.update_time, self.now)
        if stored and self.targets.is_newer(stored):
            return memory
        cause: Cause = "generate_updated_ttl" if stored else "generate_created_ttl"
        apply_bank_ttl(memory, self.bank.config, cause, self.now)
        if self.options.metadata:
            self._set_metadata(memory)
        return memory

    def _set_metadata(self, memory: Memory) -> None:
        if self.options.metadata_merge_strategy != MERGE:
            memory.ClearField("metadata")
        try:
            check_metadata({**memory.metadata, **self.options.metadata}, "metadata")
        except InvalidArgument as error:
            self._drop(f"Merged {error}", GenerationReport.TOO_LONG, ())
            return
        for key, value in self.options.metadata.items():
            memory.metadata[key].CopyFrom(value)

    def _kept_revision(self, details: MemoryRevision) -> MemoryRevision | None:
        revision = blank_revision(self.options, self.bank.config, self.operation, self.now)
        if revision is not None:
            revision.MergeFrom(details)
        return revision

    def _save(
        self, memory: Memory, stored: Stored | None, text: str, details: MemoryRevision
    ) -> None:
        memory_id = stored.row.id if stored else new_memory_id()
        memory.name = f"memories/{memory_id}"
        revision = self._kept_revision(details)
        self._writes.append(
            Write(memory_id, memory, stored, self.vectors[text], revision, self.targets.position)
        )
        self._announce(memory, Action.UPDATED if stored else Action.CREATED, stored, text, details)

    def _delete(self, stored: Stored, sources: Iterable[Turn]) -> None:
        # What is deleted is not quoted, since the user may have asked for it to be forgotten.
        if self.targets.is_newer(stored):
            self._drop("", GenerationReport.CHANGED_SINCE, sources)
            return
        details = _details(sources)
        self._deletions.append((stored.row.id, self._kept_revision(details)))
        self._announce(
            Memory(name=f"memories/{stored.row.id}"), Action.DELETED, stored, "", details
        )

    def _announce(
        self,
        memory: Memory,
        action: Action,
        stored: Stored | None,
        text: str,
        details: MemoryRevision,
    ) -> None:
        if len(self.response.generated_memories) >= _RESPONSE_ENTRIES:
            return
        self._content_bytes += memory.ByteSize()
        if self._content_bytes > _RESPONSE_CONTENT_BYTES:
            memory = Memory(name=memory.name)
        generated = self.response.generated_memories.add(memory=memory, action=action)
        if stored and stored.revision_id:
            generated.previous_revision = f"{memory.name}/revisions/{stored.revision_id}"
        if len(self.report.kept) < MAX_NOTES:
            self.report.kept.add(
                fact=text,
                memory=memory.name,
                action=Action.Name(action),
                event_ids=details.event_ids,
            )

    def _drop(self, text: str, reason: GenerationReport.Reason, sources: Iterable[Turn]) -> None:
        drop(self.report, reason, text, sources)


def _replaces_outright(write: FactWrite) -> bool:
    return not write.facts or write.text == write.facts[-1].text


def _details(sources: Iterable[Turn]) -> MemoryRevision:
    """The start of what one revision has of its own."""
    event_ids = dict.fromkeys(turn.event_id for turn in sources if turn.event_id)
    return MemoryRevision(event_ids=list(event_ids)[-_REVISION_EVENT_IDS:])
