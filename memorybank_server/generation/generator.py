"""One attempt at one window: ask the model, then commit everything at once."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import structlog

from generated.operation_pb2 import GenerationReport
from memorybank_server.banks.bank import Bank
from memorybank_server.core import metrics, tracing
from memorybank_server.core.clock import Clock
from memorybank_server.core.errors import ApiError, Conflict
from memorybank_server.db.pool import Database, DatabaseUnavailable
from memorybank_server.db.signals import Signals
from memorybank_server.generation.advice import Advisor, Fact, Plan, Turn
from memorybank_server.generation.advisors import Advisors
from memorybank_server.generation.planning.brief import make_brief, topic_from_id
from memorybank_server.generation.planning.planner import plan_from_facts, plan_from_turns
from memorybank_server.generation.planning.transcript import read_turns
from memorybank_server.generation.store import windows
from memorybank_server.generation.store.apply import texts_to_embed
from memorybank_server.generation.store.commit import Commit
from memorybank_server.generation.store.queue import Claim, LeaseLost, requeue
from memorybank_server.generation.store.recall import ScopeRecall
from memorybank_server.generation.store.requests import read_zone
from memorybank_server.memories.reader import Reader
from memorybank_server.memories.writer import CHANGED
from memorybank_server.models.base import ModelRefused, ModelUnavailable
from memorybank_server.operations.waiters import FINISHED, Waiters

log = structlog.get_logger()

_MOST_UNANSWERED_CLAIMS = 10
_FAILURES_BEFORE_SUSPICION = 10


@dataclass(frozen=True)
class Generator:
    db: Database
    clock: Clock
    signals: Signals
    waiters: Waiters
    reader: Reader
    advisors: Advisors

    async def attempt(self, claim: Claim) -> bool:
        """Apply the window or record its failure. Says whether its scope may have more to do.

        Raises only what is no fault of the window's: a lost lease, a lost race, a database outage.
        """
        report = GenerationReport(attempts=claim.window["failures"] + 1)
        try:
            if claim.window["unanswered_claims"] > _MOST_UNANSWERED_CLAIMS:
                ended = await self._give_up(claim)
            else:
                operations = windows.operation_ids(claim.window)
                with _observed(claim, report), self.waiters.working_on(operations, claim.scope):
                    return await self._generate(claim, report)
        except (LeaseLost, Conflict, DatabaseUnavailable):
            raise
        except ApiError as error:
            ended = await self._fail(claim, error, report)
        except Exception:
            log.exception("generation crashed", operation=claim.window["generate_operation_id"])
            ended = await self._fail(claim, ApiError("Generation failed unexpectedly."), report)
        for operation_id in ended:
            self.signals.publish(FINISHED, operation_id)
        return True

    async def _generate(self, claim: Claim, report: GenerationReport) -> bool:
        bank = await self.reader.banks.open_for_server(claim.scope.bank_id, claim.bank_version)
        advisor = self.advisors.for_bank(bank.config.message.generation_config.model)
        report.model = advisor.name
        await advisor.ready()
        started = time.monotonic()
        recall = ScopeRecall(self.reader, bank, claim.scope, claim.options)
        try:
            with tracing.span("plan", model=advisor.name):
                plan = await _plan(claim, bank, advisor, recall, report)
                await recall.embed(texts_to_embed(plan))
        except ModelUnavailable as error:
            if claim.window["failures"] < _FAILURES_BEFORE_SUSPICION:
                raise
            # Some input always times out or crashes a model, and that looks like an outage.
            greeting = Turn("user", "Hello.", self.clock.now())
            brief = make_brief(bank.config, claim.scope.pairs)
            await advisor.extract(brief, [greeting], report)
            await recall.embed([greeting.text])
            raise ModelRefused(f"The model fails on this input alone: {error}") from error

        with tracing.span("commit"):
            commit = Commit(self.db, self.clock, claim, bank, plan, recall, started)
            ended, has_more = await commit.run(report)
        for operation in ended:
            self.waiters.announce(operation)
        if report.kept:
            self.signals.publish(CHANGED, bank.id)
        log.info(
            "generated",
            operation=claim.window["generate_operation_id"],
            events=report.events_read,
            kept=len(report.kept),
            dropped=len(report.dropped),
            seconds=round(time.monotonic() - started, 3),
        )
        return bool(has_more)

    async def _fail(self, claim: Claim, error: ApiError, report: GenerationReport) -> list[int]:
        report.ClearField("kept")
        async with self.db.transaction() as tx:
            await claim.lock(tx)
            ended = await windows.fail(tx, claim, error, report, self.clock.now())
        log.warning(
            "generation failed",
            operation=claim.window["generate_operation_id"],
            attempt=report.attempts,
            cause=str(error),
        )
        return ended

    async def _give_up(self, claim: Claim) -> list[int]:
        error = ApiError("Every worker that took this window stopped before it finished.")
        async with self.db.transaction() as tx:
            await claim.lock(tx)
            ended = await windows.set_aside(tx, claim.window, error, None, self.clock.now())
            await requeue(tx, claim.scope, self.clock.now())
        return ended


@contextmanager
def _observed(claim: Claim, report: GenerationReport) -> Iterator[None]:
    """Measure an attempt, and trace it under the last call that added to its window."""
    window, started, outcome = claim.window, time.monotonic(), "failed"
    try:
        with tracing.span("generate", window["trace"], operation=window["generate_operation_id"]):
            yield
        outcome = "applied"
    finally:
        metrics.GENERATION_SECONDS.labels(outcome).observe(time.monotonic() - started)
        metrics.TOKENS.labels("input").inc(report.input_tokens)
        metrics.TOKENS.labels("output").inc(report.output_tokens)


async def _plan(
    claim: Claim, bank: Bank, advisor: Advisor, recall: ScopeRecall, report: GenerationReport
) -> Plan:
    options = claim.options
    brief = make_brief(bank.config, claim.scope.pairs, options.allowed_topics)
    consolidate = not options.disable_consolidation
    if direct := options.direct_memories_source.direct_memories:
        facts = [Fact(memory.fact, tuple(map(topic_from_id, memory.topics))) for memory in direct]
        return await plan_from_facts(advisor, brief, facts, recall, report, consolidate=consolidate)
    turns = read_turns(claim.events, claim.overlap(), read_zone(options.time_zone), advisor, report)
    return await plan_from_turns(advisor, brief, turns, recall, report, consolidate=consolidate)
