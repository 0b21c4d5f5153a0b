"""Makes an advisor's plan safe to apply. When a change is in doubt, both facts are kept."""

from collections import Counter
from collections.abc import Sequence

from generated.operation_pb2 import GenerationReport
from memorybank_server.core import limits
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
from memorybank_server.generation.language.cues import own_words
from memorybank_server.generation.language.secrets import holds_secret
from memorybank_server.generation.language.text import content, wording
from memorybank_server.generation.planning.conversation import (
    Conversation,
    Evidence,
    is_supported,
    touches,
)
from memorybank_server.generation.planning.merging import (
    corrects,
    covers,
    is_mere_echo,
    loses_detail,
    repeats,
)
from memorybank_server.generation.planning.report import drop

RELATED_SIMILARITY = 0.25
"""Below this cosine, two texts that share no word are taken to be about different things."""
_FAINT_SIMILARITY = 0.1
"""Enough for one memory a request: "forget my faith" is worded unlike the memory it means."""
MAX_REMOVALS_PER_FACT = 3


class FactGuard:
    """Checks the changes to facts that were proposed for one batch of findings."""

    def __init__(
        self,
        findings: Findings,
        background: Background,
        conversation: Conversation,
        report: GenerationReport,
    ) -> None:
        self._findings = findings
        self._similar = background.similar
        self._position = conversation.position
        self._report = report
        self._offered = {
            match.known.memory_id: match.known
            for matches in background.similar.values()
            for match in matches
        }
        self._by_wording = {wording(known.text): known for known in self._offered.values()}
        self._order = {fact.text: index for index, fact in enumerate(findings.facts)}
        self._waiting = {fact.text: fact for fact in findings.facts}
        self._writes: list[FactWrite] = []
        self._updates: dict[str, int] = {}
        self._removals: dict[str, FactRemoval] = {}

    def check(self, proposed: Plan) -> Plan:
        offered = [r for r in proposed.removals if r.known.memory_id in self._offered]
        for removal in offered:
            if isinstance(removal.cause, Forget):
                self._forget(self._offered[removal.known.memory_id], removal.cause)
        for write in proposed.writes:
            self._write(write)
        displaced = Counter[str]()
        for removal in offered:
            if isinstance(removal.cause, Fact):
                displaced[removal.cause.text] += 1
                if displaced[removal.cause.text] <= MAX_REMOVALS_PER_FACT:
                    self._displace(self._offered[removal.known.memory_id], removal.cause)
        for fact in self._waiting.values():
            if any(self._is_forgotten(fact, forget) for forget in self._findings.forgets):
                drop(self._report, GenerationReport.FORGOTTEN, "", fact.sources)
            else:
                self._store(fact)
        return Plan(self._writes, list(self._removals.values()))

    def _forget(self, known: Known, forget: Forget) -> None:
        is_first = all(removal.cause != forget for removal in self._removals.values())
        least = _FAINT_SIMILARITY if is_first else RELATED_SIMILARITY
        if forget in self._findings.forgets and self._is_related(forget.subject, known, least):
            self._removals.setdefault(known.memory_id, FactRemoval(known, forget))
        else:
            self._refuse([forget])

    def _is_forgotten(self, fact: Fact, forget: Forget) -> bool:
        """Whether a fact that the plan leaves out can be what a later request meant."""
        if self._position(forget.source) < self._position(*fact.sources):
            return False
        removed = [r.known for r in self._removals.values() if r.cause == forget]
        return (
            not removed
            or not content(fact.text).isdisjoint(content(forget.subject))
            or any(self._is_related(fact.text, known) for known in removed)
        )

    def _write(self, write: FactWrite) -> None:
        texts = sorted(
            {f.text for f in write.facts} & self._waiting.keys(), key=self._order.__getitem__
        )
        facts = [self._waiting.pop(text) for text in texts]
        known = self._offered.get(write.replaces.memory_id) if write.replaces else None
        text = write.text.replace("\0", "").strip()
        if not facts:
            if known and not write.facts:
                self._trim(known, text)
        elif known and known.memory_id in self._removals:
            self._after_forgetting(known, facts)
        elif write.replaces and not known:
            self._store(*facts)
        else:
            self._merge(text, facts, known)

    def _merge(self, text: str, facts: list[Fact], known: Known | None) -> None:
        said = [fact.text for fact in facts]
        if known is None and said == [text]:
            return self._store(*facts)
        if known and wording(text) in wording(known.text) and repeats(said[-1], known.text):
            text = known.text
        elif known and wording(text) == wording(known.text):
            # The old wording is no answer to a statement that differs from it. But a shorter
            # paraphrase must not wipe out the longer original either.
            text = said[-1]
            if is_mere_echo(text, known.text):
                return self._store(*facts)
        olds = [known.text] if known else []
        sound = (
            0 < len(text) <= limits.FACT_CHARS
            and (text in said or not holds_secret(text))
            and is_supported(text, [Evidence(item) for item in (*said, *olds)])
            and (
                covers(text, said[-1], "".join(olds))
                or any(corrects(text, said[-1], old) for old in olds)
            )
            and not any(loses_detail(old, text, said[i:]) for i, old in enumerate(said[:-1], 1))
        )
        if sound and known:
            sound = not loses_detail(known.text, text, said) and (
                any(map(_is_users_own, facts)) or any(self._is_related(s, known) for s in said)
            )
        if not sound or (known and known.memory_id in self._updates):
            if known and not sound:
                self._refuse(facts)
            return self._store(*facts)
        for fact in facts[:-1]:
            if not covers(text, fact.text):
                drop(self._report, GenerationReport.SUPERSEDED, fact.text, fact.sources)
        return self._add(FactWrite(text, tuple(facts), known))

    def _after_forgetting(self, known: Known, facts: list[Fact]) -> None:
        """The memory goes, so its wording may not live on in a merge."""
        forget = self._removals[known.memory_id].cause
        assert isinstance(forget, Forget)
        for fact in facts:
            since = self._position(*fact.sources) - self._position(forget.source)
            if since > 0 or (since == 0 and not repeats(fact.text, known.text)):
                self._store(fact)
            else:
                drop(self._report, GenerationReport.FORGOTTEN, "", fact.sources)

    def _trim(self, known: Known, text: str) -> None:
        """Forget part of a memory."""
        asked = any(self._is_related(f.subject, known) for f in self._findings.forgets)
        is_part = 0 < len(text) < len(known.text) and is_supported(text, [Evidence(known.text)])
        if asked and is_part and self._is_untouched(known):
            self._add(FactWrite(text, (), known))
        else:
            self._refuse(self._findings.forgets)

    def _displace(self, known: Known, cause: Fact) -> None:
        """Remove a memory that a new fact makes obsolete, only ever with that fact stored."""
        if cause.text not in self._order or not self._is_untouched(known):
            return
        fact = self._findings.facts[self._order[cause.text]]
        if fact.text in self._waiting:
            del self._waiting[fact.text]
            if self._is_related(fact.text, known):
                self._merge(known.text, [fact], known)
            else:
                self._refuse([fact])
                self._store(fact)
            return
        index = next((i for i, write in enumerate(self._writes) if fact in write.facts), None)
        if index is None:
            return
        write = self._writes[index]
        if write.replaces is None and repeats(write.text, known.text):
            self._updates[known.memory_id] = index
            self._writes[index] = FactWrite(known.text, write.facts, known)
        elif (
            _is_users_own(fact)
            and self._is_related(fact.text, known)
            and not loses_detail(known.text, write.text, [f.text for f in write.facts])
        ):
            self._removals[known.memory_id] = FactRemoval(known, fact)
        else:
            self._refuse([fact])

    def _store(self, *facts: Fact) -> None:
        for fact in facts:
            self._add(FactWrite(fact.text, (fact,)))

    def _add(self, write: FactWrite) -> None:
        """Text that a memory already has refreshes that memory, rather than making a second."""
        twin = self._by_wording.get(wording(write.text))
        if twin and write.replaces is None:
            if self._is_untouched(twin):
                write = FactWrite(twin.text, write.facts, twin)
            elif (index := self._updates.get(twin.memory_id)) is not None:
                earlier = self._writes[index]
                if covers(earlier.text, write.text):
                    self._writes[index] = FactWrite(earlier.text, earlier.facts + write.facts, twin)
                    return
        if write.replaces:
            self._updates[write.replaces.memory_id] = len(self._writes)
        self._writes.append(write)

    def _is_untouched(self, known: Known) -> bool:
        return known.memory_id not in self._updates and known.memory_id not in self._removals

    def _is_related(self, text: str, known: Known, least: float = RELATED_SIMILARITY) -> bool:
        return not content(text).isdisjoint(content(known.text)) or any(
            match.known.memory_id == known.memory_id and match.similarity >= least
            for match in self._similar.get(text, ())
        )

    def _refuse(self, causes: Sequence[Fact | Forget]) -> None:
        sources = [
            turn
            for cause in causes
            for turn in (cause.sources if isinstance(cause, Fact) else [cause.source])
        ]
        drop(self._report, GenerationReport.UNSAFE_CHANGE, "", sources)


def _is_users_own(fact: Fact) -> bool:
    """Whether the user said it in their own voice, or the caller supplied it."""
    spoken = [Evidence(own_words(turn.text)) for turn in fact.sources if turn.role == "user"]
    return not fact.sources or touches(fact.text, spoken)
