"""The advisor for the built-in model."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from generated.operation_pb2 import GenerationReport
from memorybank_server.generation.advice import (
    Background,
    Brief,
    Fact,
    FieldValue,
    Findings,
    Forget,
    Media,
    Plan,
    Turn,
)
from memorybank_server.generation.planning.report import drop
from memorybank_server.generation.stepwise.clauses import Reading, read
from memorybank_server.generation.stepwise.consolidation import Consolidation
from memorybank_server.generation.stepwise.facts import facts_in
from memorybank_server.generation.stepwise.fields import plan_fields, without_named
from memorybank_server.generation.stepwise.forgetting import are_named, requests_in
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.profiles import values_in
from memorybank_server.models.base import Embedder
from memorybank_server.models.builtin.language import LanguageModel
from memorybank_server.settings import BUILTIN


class StepwiseAdvisor:
    name = BUILTIN
    context_chars = 3000

    def __init__(self, embedder: Embedder, model: LanguageModel | None = None) -> None:
        """The probes were fitted to the built-in embedder's vectors, and work with no other."""
        self._embedder = embedder
        self._model = model or LanguageModel()

    def can_read(self, media: Media) -> bool:
        return False

    async def ready(self) -> None:
        await asyncio.gather(self._embedder.ready(), self._model.ready())

    async def extract(
        self, brief: Brief, turns: Sequence[Turn], report: GenerationReport
    ) -> Findings:
        asker = Asker(self._model, self._embedder, report)
        readings = await read(asker, turns, with_assistant=bool(brief.topics))
        facts = await facts_in(asker, brief, turns, readings, report) if brief.topics else []
        values = await values_in(asker, brief.fields, turns)
        requests = requests_in(readings, turns)
        for first, forget in requests.items() if brief.may_forget else ():
            facts = await _facts_left(
                asker, forget, facts, readings[: readings.index(first)], report
            )
            values = await _values_left(asker, forget, values, turns)
        return Findings([fact for _, fact in facts], [*requests.values()], values)

    async def consolidate(
        self, brief: Brief, findings: Findings, background: Background, report: GenerationReport
    ) -> Plan:
        asker = Asker(self._model, self._embedder, report)
        facts = await Consolidation(asker, background).plan(findings)
        fields = await plan_fields(asker, findings, background.profile)
        return replace(fields, writes=facts.writes, removals=facts.removals)

    async def close(self) -> None:
        await self._model.close()


async def _facts_left(
    asker: Asker,
    forget: Forget,
    facts: Sequence[tuple[Reading, Fact]],
    earlier: Sequence[Reading],
    report: GenerationReport,
) -> list[tuple[Reading, Fact]]:
    before = [pair for pair in facts if pair[0] in earlier]
    named = await are_named(asker, forget, [fact.text for _, fact in before])
    gone = [pair for pair, is_named in zip(before, named, strict=True) if is_named]
    for _, fact in gone:
        drop(report, GenerationReport.FORGOTTEN, "", fact.sources)
    return [pair for pair in facts if pair not in gone]


async def _values_left(
    asker: Asker, forget: Forget, values: Sequence[FieldValue], turns: Sequence[Turn]
) -> list[FieldValue]:
    order = [id(turn) for turn in turns]
    before = [v for v in values if order.index(id(v.sources[-1])) <= order.index(id(forget.source))]
    left = await without_named(asker, forget, [(found.field, found.value) for found in before])
    kept = [
        replace(v, value=rest) for v, rest in zip(before, left, strict=True) if rest is not None
    ]
    return kept + [found for found in values if found not in before]
