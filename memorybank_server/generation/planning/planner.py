"""From a conversation, or from facts given directly, to checked changes to one scope."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from generated.operation_pb2 import GenerationReport
from memorybank_server.generation.advice import (
    Advisor,
    Background,
    Brief,
    Fact,
    FactWrite,
    FieldValue,
    FieldWrite,
    Findings,
    Forget,
    Plan,
    Recall,
    Turn,
)
from memorybank_server.generation.language.secrets import mask_turns
from memorybank_server.generation.language.text import wording
from memorybank_server.generation.planning.conversation import Conversation
from memorybank_server.generation.planning.draft import Draft
from memorybank_server.generation.planning.field_safety import by_field, check_fields
from memorybank_server.generation.planning.report import drop
from memorybank_server.generation.planning.safety import FactGuard
from memorybank_server.generation.planning.screening import Screen, without_repeats
from memorybank_server.generation.planning.splitting import size, split_turns
from memorybank_server.models.chat import InputTooLong

BATCH_FINDINGS = 48
BATCH_CHARS = 16_000
_CANDIDATES = 8
_CANDIDATES_TO_FORGET = 20
_SMALLEST_PIECE = 200
_CHARS_ON_THE_LOOP = 50_000

Finding = Fact | Forget | FieldValue
T = TypeVar("T")


async def plan_from_turns(
    advisor: Advisor,
    brief: Brief,
    turns: Sequence[Turn],
    recall: Recall,
    report: GenerationReport,
    *,
    consolidate: bool,
) -> Plan:
    if not brief.topics and not brief.fields:
        return Plan()
    chars = size(turns)
    masked = await _compute(chars, lambda: mask_turns(turns))
    for before, after in zip(turns, masked, strict=True):
        if after is not before and not after.is_context:
            drop(report, GenerationReport.SECRET, "", [after])

    found = Findings()
    read = [turn for turn in masked if turn.is_context]
    unread = (await _compute(chars, lambda: split_turns(masked, advisor.context_chars)))[::-1]
    while unread:
        piece = unread.pop()
        try:
            findings = await advisor.extract(brief, piece, report)
        except InputTooLong:
            if size(piece) < _SMALLEST_PIECE:
                raise
            unread += split_turns(piece, size(piece) * 2 // 3)[::-1]
            continue
        read += [turn for turn in piece if not turn.is_context]
        found.facts += findings.facts
        found.forgets += findings.forgets
        found.values += findings.values
    report.facts_found = len(found.facts) + len(found.forgets) + len(found.values)

    conversation = Conversation(read)
    screened = await _compute(chars, lambda: Screen(brief, conversation, report).findings(found))
    if not consolidate:
        for forget in screened.forgets:
            drop(report, GenerationReport.UNSAFE_CHANGE, "", [forget.source])
        return _as_found(screened)
    return await _consolidate(advisor, brief, screened, conversation, recall, report)


async def plan_from_facts(
    advisor: Advisor,
    brief: Brief,
    facts: Sequence[Fact],
    recall: Recall,
    report: GenerationReport,
    *,
    consolidate: bool,
) -> Plan:
    report.facts_found = len(facts)
    conversation = Conversation()
    screen = Screen(brief, conversation, report)
    findings = Findings(list(filter(None, map(screen.direct_fact, facts))))
    if not consolidate:
        return _as_found(findings)
    return await _consolidate(advisor, brief, findings, conversation, recall, report)


async def _compute(chars: int, work: Callable[[], T]) -> T:
    """A thread costs more than an ordinary window does, but a huge one must not stall the loop."""
    return work() if chars <= _CHARS_ON_THE_LOOP else await asyncio.to_thread(work)


def _as_found(findings: Findings) -> Plan:
    return Plan(
        writes=[FactWrite(fact.text, (fact,)) for fact in findings.facts],
        field_writes=[
            FieldWrite(field, values[-1].value, tuple(values))
            for field, values in by_field(findings.values).items()
        ],
    )


async def _consolidate(
    advisor: Advisor,
    brief: Brief,
    findings: Findings,
    conversation: Conversation,
    recall: Recall,
    report: GenerationReport,
) -> Plan:
    everything: list[Finding] = [
        *without_repeats(findings.facts),
        *findings.values,
        *findings.forgets,
    ]
    if not everything:
        return Plan()
    everything.sort(key=lambda finding: conversation.position(*_sources(finding)))
    count = _CANDIDATES_TO_FORGET if findings.forgets else _CANDIDATES
    draft = Draft(await recall.background(_texts(everything), count))
    waiting = list(_batches(everything))[::-1]
    while waiting:
        items = waiting.pop()
        batch, background = _as_findings(items), draft.background(_texts(items))
        try:
            proposed = await _propose(advisor, brief, batch, background, report)
        except InputTooLong:
            if len(items) == 1:
                raise
            waiting += [items[len(items) // 2 :], items[: len(items) // 2]]
            continue
        facts = FactGuard(batch, background, conversation, report).check(proposed)
        fields = check_fields(proposed, batch, background.profile, conversation, report)
        plan = Plan(facts.writes, facts.removals, fields.field_writes, fields.field_removals)
        _note_idle_forgets(batch, plan, report)
        draft.apply(plan)
        if waiting:
            await asyncio.sleep(0)
    return draft.plan()


async def _propose(
    advisor: Advisor,
    brief: Brief,
    batch: Findings,
    background: Background,
    report: GenerationReport,
) -> Plan:
    """Ask only about what needs judgement. The checks store whatever a plan leaves out."""
    if batch.forgets:
        has_target = background.profile or any(background.similar.values())
        if not (has_target or batch.facts or batch.values):
            return Plan()
        return await advisor.consolidate(brief, batch, background, report)
    similar = background.similar
    all_repeats = all(
        wording(fact.text) in (wording(match.known.text) for match in similar[fact.text])
        for fact in batch.facts
    )
    stands_alone = len(batch.facts) == 1 and not similar[batch.facts[0].text]
    facts = [] if all_repeats or stands_alone else batch.facts
    values = [
        value
        for field, group in by_field(batch.values).items()
        if any(other.value != background.profile.get(field, group[0].value) for other in group)
        for value in group
    ]
    if not facts and not values:
        return Plan()
    return await advisor.consolidate(brief, Findings(facts, [], values), background, report)


def _note_idle_forgets(batch: Findings, plan: Plan, report: GenerationReport) -> None:
    trimmed = any(not write.facts for write in plan.writes) or any(
        not write.extracted for write in plan.field_writes
    )
    causes = [r.cause for r in plan.removals] + [r.cause for r in plan.field_removals]
    for forget in batch.forgets:
        if not trimmed and forget not in causes:
            drop(report, GenerationReport.NOTHING_TO_FORGET, "", [forget.source])


def _batches(findings: Sequence[Finding]) -> Iterator[list[Finding]]:
    batch: list[Finding] = []
    chars = 0
    for finding in findings:
        batch.append(finding)
        chars += len(str(finding.value)) if isinstance(finding, FieldValue) else len(_text(finding))
        if len(batch) == BATCH_FINDINGS or chars >= BATCH_CHARS:
            yield batch
            batch, chars = [], 0
    if batch:
        yield batch


def _as_findings(items: Sequence[Finding]) -> Findings:
    return Findings(
        [item for item in items if isinstance(item, Fact)],
        [item for item in items if isinstance(item, Forget)],
        [item for item in items if isinstance(item, FieldValue)],
    )


def _sources(finding: Finding) -> tuple[Turn, ...]:
    return (finding.source,) if isinstance(finding, Forget) else finding.sources


def _text(finding: Fact | Forget) -> str:
    return finding.text if isinstance(finding, Fact) else finding.subject


def _texts(findings: Sequence[Finding]) -> list[str]:
    return list(dict.fromkeys(_text(item) for item in findings if not isinstance(item, FieldValue)))
