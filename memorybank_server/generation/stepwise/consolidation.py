"""Fits new facts and requests to forget to what a scope holds. When unsure, both facts stay."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from memorybank_server.generation.advice import (
    Background,
    Fact,
    FactRemoval,
    FactWrite,
    Findings,
    Forget,
    Known,
    Plan,
)
from memorybank_server.generation.language.cues import signals_change
from memorybank_server.generation.language.text import (
    content,
    mentioned_numbers,
    names,
    numbers,
    stem,
    stems,
    words,
)
from memorybank_server.generation.stepwise import questions
from memorybank_server.generation.stepwise.clauses import split
from memorybank_server.generation.stepwise.probes import Asker, Odds
from memorybank_server.generation.stepwise.signs import is_addition, is_sweeping, named_by

_OFFERED = 8
_COMPARED = 4
_COMPARED_TO_FORGET = 16
_EARLIER_WORDINGS = 2
_SURE_OF_CHANGE = 0.7
_SURE_OF_CORRECTION = 0.9
_SUSPECTS_CHANGE = 0.3
_SURE_OF_REPEAT = 0.7
_SURE_TO_FORGET = 0.5
_SURE_TO_FORGET_MORE = 0.95


@dataclass(eq=False)
class _Memory:
    """A stored memory or a new one, as the findings so far leave it."""

    known: Known | None
    parts: list[str]
    """Each says one thing, so that one can change or go while the others stay."""
    facts: list[Fact] = field(default_factory=list)
    is_edited: bool = False
    cause: Fact | Forget | None = None

    def put(self, part: str, text: str, cause: Fact | Forget) -> None:
        self.parts = [text if each == part else each for each in self.parts]
        self.parts = [each for each in self.parts if each]
        self.is_edited, self.cause = True, cause


class Consolidation:
    def __init__(self, asker: Asker, background: Background) -> None:
        self._asker = asker
        self._similar = background.similar
        self._memories: list[_Memory] = []

    async def plan(self, findings: Findings) -> Plan:
        # Facts said before a request to forget have met it already, when they were extracted.
        for forget in findings.forgets:
            await self._forget(forget, await self._offered(forget.subject, _COMPARED_TO_FORGET))
        for fact in findings.facts:
            if not await self._was_retracted(fact, findings.forgets):
                await self._learn(fact)
        plan = Plan()
        for memory in self._memories:
            known = memory.known
            if known and memory.cause and not memory.parts:
                plan.removals.append(FactRemoval(known, memory.cause))
            elif memory.parts and (memory.facts or memory.is_edited):
                text = known.text if known and not memory.is_edited else " ".join(memory.parts)
                plan.writes.append(FactWrite(text, tuple(memory.facts), known))
        return plan

    async def _forget(self, forget: Forget, memories: Sequence[_Memory]) -> None:
        parts = [(memory, part) for memory in memories for part in memory.parts]
        named = await are_named(self._asker, forget, [part for _, part in parts])
        for (memory, part), is_named in zip(parts, named, strict=True):
            if is_named:
                memory.put(part, "", forget)

    async def _was_retracted(self, fact: Fact, forgets: Sequence[Forget]) -> bool:
        """For a long conversation, which is extracted in pieces."""
        for forget in forgets:
            is_later = all(turn.time < forget.source.time for turn in fact.sources)
            if is_later and any(await are_named(self._asker, forget, [fact.text])):
                return True
        return False

    async def _learn(self, fact: Fact) -> None:
        """A fact refreshes or replaces one memory at most, and any that say the same as it did."""
        await self._offered(fact.text, _OFFERED)
        parts = await self._nearest(fact.text)
        judged = await self._relations([part for _, part in parts], fact.text)
        ranked = sorted(zip(parts, judged, strict=True), key=lambda pair: pair[1]["apart"])
        for (memory, part), odds in ranked:
            has_changed = await self._has_changed(memory, fact, odds)
            if text := fact.text if has_changed else _fuller(part, fact.text, odds):
                memory.facts.append(fact)
                if text != part:
                    memory.put(part, text, fact)
                if has_changed:
                    stale = [pair for pair, odds in ranked if odds["changed"] >= _SURE_OF_CHANGE]
                    await self._drop_twins(part, stale, fact)
                return
        self._memories.append(_Memory(None, [fact.text], [fact]))

    async def _drop_twins(
        self, replaced: str, stale: Sequence[tuple[_Memory, str]], fact: Fact
    ) -> None:
        others = [(m, part) for m, part in stale if m.parts == [part] and not m.facts]
        judged = await self._relations([part for _, part in others], replaced)
        for (memory, part), odds in zip(others, judged, strict=True):
            if _repeats(odds):
                memory.put(part, "", fact)

    async def _has_changed(self, memory: _Memory, fact: Fact, odds: Odds) -> bool:
        if is_addition(fact.text):
            return False
        if memory.facts and _same_turn(memory.facts[-1], fact):
            # What is said in one breath holds together, unless the speaker takes it back.
            return odds["changed"] >= _SURE_OF_CORRECTION and signals_change(fact.sources[-1].text)
        if odds["changed"] < _SUSPECTS_CHANGE or odds["changed"] >= _SURE_OF_CHANGE:
            return odds["changed"] >= _SURE_OF_CHANGE
        # A wording such as "It's green now" may hide the subject that an earlier one shows.
        history = memory.known.history if memory.known and len(memory.parts) == 1 else ()
        judged = await self._relations(history[:_EARLIER_WORDINGS], fact.text)
        return any(1 - earlier["apart"] >= _SURE_OF_CHANGE for earlier in judged)

    async def _relations(self, olds: Sequence[str], new: str) -> list[Odds]:
        queries = [questions.relation_query(old, new) for old in olds]
        return await self._asker.judge(questions.RELATION, queries)

    async def _nearest(self, text: str) -> list[tuple[_Memory, str]]:
        parts = [(memory, part) for memory in self._memories for part in memory.parts]
        vectors = await self._asker.embed([text, *(part for _, part in parts)])
        return [parts[index] for index in (-vectors[1:] @ vectors[0]).argsort()[:_COMPARED]]

    async def _offered(self, text: str, most: int) -> list[_Memory]:
        offered = [match.known for match in self._similar.get(text, ())[:most]]
        held = {memory.known.memory_id: memory for memory in self._memories if memory.known}
        unseen = [known for known in offered if known.memory_id not in held]
        clauses = await split(self._asker, [known.text for known in unseen])
        for known, found in zip(unseen, clauses, strict=True):
            parts = [clause.statement for clause in found] if len(found) > 1 else [known.text]
            held[known.memory_id] = _Memory(known, parts)
            self._memories.append(held[known.memory_id])
        return [held[known.memory_id] for known in offered]


async def are_named(asker: Asker, forget: Forget, notes: Sequence[str]) -> list[bool]:
    queries = [questions.forgets_query(forget.subject, note) for note in notes]
    odds = [each["yes"] for each in await asker.judge(questions.FORGETS, queries)]
    # A request for one thing means its best match. Any further one needs more proof.
    further = _SURE_TO_FORGET if is_sweeping(forget.subject) else _SURE_TO_FORGET_MORE
    least = max(_SURE_TO_FORGET, min(further, max(odds, default=0)))
    named = named_by(forget.subject)
    is_just_a_name = bool(named) and named <= names(forget.subject)
    spelled = {word for word in words(forget.subject) if stem(word) in named}
    return [
        each >= least or (is_just_a_name and spelled <= set(words(note)))
        for each, note in zip(odds, notes, strict=True)
    ]


def _repeats(odds: Odds) -> bool:
    return odds["same"] + odds["more"] + odds["less"] >= _SURE_OF_REPEAT


def _fuller(old: str, new: str, odds: Odds) -> str:
    """Of two wordings of one fact, the one that says all that the other does, if either."""
    if not _repeats(odds):
        return ""
    if odds["more"] < max(odds["same"], odds["less"]) and _has_details(old, new):
        is_poorer = len(content(new)) > len(content(old)) and content(old) <= stems(new)
        return new if is_poorer else old
    return new if odds["less"] < 0.5 and _has_details(new, old) else ""


def _has_details(text: str, other: str) -> bool:
    return names(other) <= stems(text) and numbers(other) <= mentioned_numbers(text)


def _same_turn(one: Fact, other: Fact) -> bool:
    return bool(one.sources and other.sources) and one.sources[-1] is other.sources[-1]
