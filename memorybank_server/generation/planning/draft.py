"""The plan so far, when findings are too many to consolidate in one call.

Each batch sees the scope as the earlier batches leave it, so later statements still win.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from memorybank_server.banks.schemas import ProfileField
from memorybank_server.generation.advice import (
    Background,
    FactRemoval,
    FactWrite,
    FieldRemoval,
    FieldWrite,
    Known,
    Match,
    Plan,
)
from memorybank_server.generation.language.text import content

_UNSAVED = "unsaved-"
_MATCHES = 5
_LATEST_PER_WORD = 50


class Draft:
    def __init__(self, stored: Background) -> None:
        self._stored = stored
        self._profile = dict(stored.profile)
        self._created = 0
        self._writes: dict[str, FactWrite] = {}
        self._removals: dict[str, FactRemoval] = {}
        self._field_writes: dict[ProfileField, FieldWrite] = {}
        self._field_removals: dict[ProfileField, FieldRemoval] = {}
        self._unindexed: list[str] = []
        self._holders: dict[str, list[str]] = defaultdict(list)

    def background(self, texts: Sequence[str]) -> Background:
        while self._unindexed:
            memory_id = self._unindexed.pop()
            if write := self._writes.get(memory_id):
                for stem in content(write.text):
                    self._holders[stem].append(memory_id)
        return Background({text: self._matches(text) for text in texts}, dict(self._profile))

    def apply(self, plan: Plan) -> None:
        for write in plan.writes:
            self._created += 1
            memory_id = write.replaces.memory_id if write.replaces else f"{_UNSAVED}{self._created}"
            if earlier := self._writes.get(memory_id):
                # After a partial forget, the earlier facts would keep the forgotten part on record.
                facts = earlier.facts + write.facts if write.facts else ()
                write = FactWrite(write.text, facts, earlier.replaces)
            self._writes[memory_id] = write
            self._unindexed.append(memory_id)
        for removal in plan.removals:
            earlier = self._writes.pop(removal.known.memory_id, None)
            if known := earlier.replaces if earlier else removal.known:
                self._removals[known.memory_id] = replace(removal, known=known)
        for change in plan.field_writes:
            before = self._field_writes.get(change.field)
            extracted = (before.extracted if before and change.extracted else ()) + change.extracted
            self._field_writes[change.field] = replace(change, extracted=extracted)
            self._field_removals.pop(change.field, None)
            self._profile[change.field] = change.value
        for cleared in plan.field_removals:
            self._field_writes.pop(cleared.field, None)
            del self._profile[cleared.field]
            if cleared.field in self._stored.profile:
                self._field_removals[cleared.field] = cleared

    def plan(self) -> Plan:
        return Plan(
            list(self._writes.values()),
            list(self._removals.values()),
            list(self._field_writes.values()),
            list(self._field_removals.values()),
        )

    def _matches(self, text: str) -> Sequence[Match]:
        stored = self._stored.similar.get(text, ())
        if not self._writes and not self._removals:
            return stored
        matches = {}
        for match in stored:
            memory_id = match.known.memory_id
            if write := self._writes.get(memory_id):
                matches[memory_id] = Match(match.known._replace(text=write.text), match.similarity)
            elif memory_id not in self._removals:
                matches[memory_id] = match
        # Unsaved texts have no vectors yet, so shared words stand in for similarity.
        stems = content(text)
        shared = Counter(
            memory_id
            for stem in stems
            for memory_id in set(islice(reversed(self._holders.get(stem, ())), _LATEST_PER_WORD))
            if memory_id in self._writes and memory_id not in matches
        )
        for memory_id in heapq.nlargest(_MATCHES, sorted(shared), key=shared.__getitem__):
            known = Known(memory_id, self._writes[memory_id].text)
            matches[memory_id] = Match(known, 0.5 + shared[memory_id] / len(stems) / 2)
        return sorted(matches.values(), key=lambda match: -match.similarity)
