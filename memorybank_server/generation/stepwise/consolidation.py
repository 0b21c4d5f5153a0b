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
from memorybank_server.generation.language.respelling import common_nouns
from memorybank_server.generation.language.text import (
    mentioned_numbers,
    names,
    numbers,
    stems,
)
from memorybank_server.generation.planning.conversation import claims
from memorybank_server.generation.planning.merging import loses_detail, repeats
from memorybank_server.generation.stepwise import questions
from memorybank_server.generation.stepwise.clauses import split
from memorybank_server.generation.stepwise.editing import completed, remainders
from memorybank_server.generation.stepwise.forgetting import are_named, odds_of
from memorybank_server.generation.stepwise.probes import Asker, Odds
from memorybank_server.generation.stepwise.signs import is_addition, leaves_unsaid

_OFFERED = 8
_COMPARED = 4
_COMPARED_TO_FORGET = 16
_EARLIER_WORDINGS = 2
_SURE_OF_CHANGE = 0.7
_SURE_OF_CORRECTION = 0.9
_SURE_WITHOUT_WORDS = 0.85
_SUSPECTS_CHANGE = 0.3
_SURE_OF_REPEAT = 0.7
_SUSPECTS_REPEAT = 0.5
_SURE_OF_SAME = 0.9
_SURE_OF_MORE = 0.8
_AS_SURE = 0.02
_UNTOUCHED = 0.3


@dataclass(eq=False)
class _Memory:
    """A stored memory or a new one, as the findings so far leave it."""

    known: Known | None
    parts: list[str]
    """Each says one thing, so that one can change or go while the others stay."""
    facts: list[Fact] = field(default_factory=list)
    is_edited: bool = False
    cause: Fact | Forget | None = None

    def put(self, part: str, texts: Sequence[str], cause: Fact | Forget) -> None:
        self.parts = [text for old in self.parts for text in (texts if old == part else [old])]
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
                rests = remainders(part)
                odds = await odds_of(self._asker, forget, rests)
                memory.put(part, _untouched(rests, odds), forget)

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
        pairs = zip(parts, judged, strict=True)
        ranked = sorted(pairs, key=lambda pair: _rank(fact.text, pair[0][1], pair[1]))
        for (memory, part), odds in ranked:
            if _can_replace(fact.text, part, odds) and await self._has_changed(memory, fact, odds):
                rests = remainders(part)
                touched = [1 - each["apart"] for each in await self._relations(rests, fact.text)]
                texts = [*_untouched(rests, touched), completed(fact.text, part)]
                if loses_detail(part, " ".join(texts), [fact.text]):
                    break  # It would be refused, and a later fact may replace the memory yet.
                memory.facts.append(fact)
                memory.put(part, texts, fact)
                stale = [pair for pair, odds in ranked if odds["changed"] >= _SURE_OF_CHANGE]
                await self._drop_twins(part, stale, fact)
                return
            if _is_repeat(fact.text, part, odds):
                memory.facts.append(fact)
                if _says_all(fact.text, part, odds) and not repeats(fact.text, part):
                    memory.put(part, [fact.text], fact)
                elif not any(repeats(fact.text, each) for each in memory.parts):
                    # No word shows that a collie is a dog, so both wordings are kept.
                    memory.put(part, [part, fact.text], fact)
                return
        self._memories.append(_Memory(None, [fact.text], [fact]))

    async def _drop_twins(
        self, replaced: str, stale: Sequence[tuple[_Memory, str]], fact: Fact
    ) -> None:
        others = [(m, part) for m, part in stale if m.parts == [part] and not m.facts]
        judged = await self._relations([part for _, part in others], replaced)
        for (memory, part), odds in zip(others, judged, strict=True):
            if _repeats(odds):
                memory.put(part, [], fact)

    async def _has_changed(self, memory: _Memory, fact: Fact, odds: Odds) -> bool:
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
        for known in unseen:
            found = await split(self._asker, known.text)
            parts = [clause.statement for clause in found] if len(found) > 1 else [known.text]
            held[known.memory_id] = _Memory(known, parts)
            self._memories.append(held[known.memory_id])
        return [held[known.memory_id] for known in offered]


def _untouched(rests: Sequence[str], odds: Sequence[float]) -> list[str]:
    """The fullest remainder of a statement that a change or a request does not reach, if any."""
    return [rest for rest, each in zip(rests, odds, strict=True) if each < _UNTOUCHED][:1]


def _repeats(odds: Odds) -> bool:
    return odds["same"] + odds["more"] + odds["less"] >= _SURE_OF_REPEAT


def _is_repeat(new: str, old: str, odds: Odds) -> bool:
    """It takes more proof if each has a name or number that the other lacks."""
    seems_so = _repeats(odds) or odds["less"] + odds["same"] >= _SUSPECTS_REPEAT
    is_sure = odds["same"] >= _SURE_OF_SAME
    return is_sure or (seems_so and (_has_details(old, new) or _has_details(new, old)))


def _says_all(new: str, old: str, odds: Odds) -> bool:
    has_words = claims(old) <= stems(new) or odds["more"] >= _SURE_OF_MORE
    return has_words and _has_details(new, old)


def _rank(new: str, old: str, odds: Odds) -> tuple[float, int, float]:
    """Of two that surely change, "my weight" is meant before "my goal weight"."""
    return max(odds["apart"], _AS_SURE), len(claims(old) - stems(new)), odds["apart"]


def _can_replace(new: str, old: str, odds: Odds) -> bool:
    if claims(new) & stems(old):
        return not is_addition(new)
    is_unclear = leaves_unsaid(new) and not (names(new) or numbers(new))
    is_unsure = _SURE_OF_CHANGE <= odds["changed"] < _SURE_WITHOUT_WORDS
    return not (is_unclear or is_unsure or is_addition(new))


def _has_details(text: str, other: str) -> bool:
    named = names(other) - common_nouns(other)
    return named <= stems(text) and numbers(other) <= mentioned_numbers(text)


def _same_turn(one: Fact, other: Fact) -> bool:
    return bool(one.sources and other.sources) and one.sources[-1] is other.sources[-1]
