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
from memorybank_server.generation.language.cues import forget_request
from memorybank_server.generation.planning.report import drop
from memorybank_server.generation.stepwise import signs
from memorybank_server.generation.stepwise.clauses import Reading, read
from memorybank_server.generation.stepwise.consolidation import Consolidation, are_named
from memorybank_server.generation.stepwise.facts import facts_in, is_memorable
from memorybank_server.generation.stepwise.fields import plan_fields, without_named
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.profiles import values_in
from memorybank_server.models.base import Embedder
from memorybank_server.models.builtin.language import LanguageModel
from memorybank_server.settings import BUILTIN

_SURE_OF_REQUEST = 0.25
_TURNS_POINTED_AT = 3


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
        needs_reading = brief.topics or any(forget_request(turn.text) for turn in turns)
        readings = await read(asker, turns) if needs_reading else []
        requests = [reading for reading in readings if _asks_to_forget(reading)]
        others = [reading for reading in readings if reading not in requests]
        facts = await facts_in(asker, brief, turns, others, report) if brief.topics else []
        values = await values_in(asker, brief.fields, turns)
        forgets = []
        for request in requests:
            earlier = readings[: readings.index(request)]
            forget = Forget(_subject(request, earlier, turns), request.turn)
            forgets.append(forget)
            if brief.may_forget:
                facts = await _facts_left(asker, forget, facts, earlier, report)
                values = await _values_left(asker, forget, values, turns)
        return Findings([fact for _, fact in facts], forgets, values)

    async def consolidate(
        self, brief: Brief, findings: Findings, background: Background, report: GenerationReport
    ) -> Plan:
        asker = Asker(self._model, self._embedder, report)
        facts = await Consolidation(asker, background).plan(findings)
        fields = await plan_fields(asker, findings, background.profile)
        return replace(fields, writes=facts.writes, removals=facts.removals)

    async def close(self) -> None:
        await self._model.close()


def _asks_to_forget(reading: Reading) -> bool:
    is_worded_so = reading.turn.role == "user" and bool(forget_request(reading.clause.said))
    return is_worded_so and reading.kinds["forget"] >= _SURE_OF_REQUEST


def _subject(request: Reading, earlier: Sequence[Reading], turns: Sequence[Turn]) -> str:
    """The request, and for a bare "forget that" also what was said just before."""
    text = request.clause.statement
    if signs.named_by(text):
        return text
    for turn in turns[[*map(id, turns)].index(id(request.turn)) :: -1][:_TURNS_POINTED_AT]:
        said = [r.clause.statement for r in earlier if r.turn is turn and is_memorable(r)]
        if turn.role == "user" and (said or turn.is_context):
            return " ".join([text, *(said or [turn.text])])
    return f"{text} {request.asked}".strip()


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
    left = []
    for found in values:
        value = found.value
        if order.index(id(found.sources[-1])) <= order.index(id(forget.source)):
            value = await without_named(asker, forget, found.field, value)
        if value is not None:
            left.append(replace(found, value=value))
    return left
