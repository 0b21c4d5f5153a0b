"""A window's one commit: its memories, their revisions and its operations' result."""

import time
from dataclasses import dataclass
from datetime import datetime, timedelta

from generated.operation_pb2 import GenerationReport
from memorybank_server.banks.bank import Bank
from memorybank_server.core.clock import Clock
from memorybank_server.db.pool import Database, Queryable, Row
from memorybank_server.generation.advice import Plan
from memorybank_server.generation.store.apply import WRITES_AT_ONCE, Application
from memorybank_server.generation.store.queue import Claim
from memorybank_server.generation.store.recall import ScopeRecall
from memorybank_server.generation.store.targets import Targets
from memorybank_server.generation.store.windows import operation_metadata
from memorybank_server.memories.writer import delete_memories, write_rows
from memorybank_server.operations.render import relative_name
from memorybank_server.operations.store import outcome


@dataclass(frozen=True)
class Commit:
    db: Database
    clock: Clock
    claim: Claim
    bank: Bank
    plan: Plan
    recall: ScopeRecall
    started: float
    """By `time.monotonic`."""

    async def run(self, report: GenerationReport) -> Row:
        """The operations that ended, and whether the scope has more windows waiting."""
        return await self._in_one_statement(report) or await self._under_lock(report)

    async def _in_one_statement(self, report: GenerationReport) -> Row | None:
        """Does nothing if the scope has changed since the claim, or the plan needs several."""
        claim, plan = self.claim, self.plan
        if plan.removals or plan.field_removals or len(plan.writes) > WRITES_AT_ONCE:
            return None
        trial = GenerationReport()
        trial.CopyFrom(report)
        application = await self._application(self.db, claim.scope_version, trial)
        (deletions, writes), *more = application.batches(plan)
        if deletions or more:
            return None
        finished = await self.db.fetchrow(
            "SELECT * FROM commit_window($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            *self._ending(application),
            *(claim.fence, claim.scope_version, write_rows(writes)),
        )
        if finished:
            report.CopyFrom(trial)
        return finished

    async def _under_lock(self, report: GenerationReport) -> Row:
        position = self.claim.window["position"]
        async with self.db.transaction() as tx:
            locked = await self.claim.lock(tx)
            locked.require_embedding_model(self.recall.embedding_model or locked.embedding_model)
            application = await self._application(tx, locked.version - 1, report)
            now = application.now
            for deletions, writes in application.batches(self.plan):
                for memory_id, revision in deletions:
                    await delete_memories(tx, self.bank.id, [memory_id], revision, now, position)
                await locked.save(writes)
            [finished] = await tx.fetch(
                "SELECT * FROM finish_window($1, $2, $3, $4, $5, $6)", *self._ending(application)
            )
        return finished

    async def _application(
        self, db: Queryable, version: int, report: GenerationReport
    ) -> Application:
        claim, now = self.claim, self.clock.now()
        position = claim.window["position"]
        targets = await Targets.read(db, claim.scope, self.plan, position, version, now)
        operation = relative_name(claim.window["generate_operation_id"])
        vectors = self.recall.vectors
        return Application(
            claim.scope, self.bank, claim.options, targets, vectors, operation, report, now
        )

    def _ending(self, application: Application) -> tuple[int, bytes, int, bytes, bytes, datetime]:
        report = application.report
        report.duration.FromTimedelta(timedelta(seconds=time.monotonic() - self.started))
        result = outcome(application.response), operation_metadata(report)
        return *self.claim.scope[:2], self.claim.window["id"], *result, application.now
