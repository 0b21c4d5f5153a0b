"""In-process models whose answers a test can predict, hold up and break.

Each user sentence is a fact, except `Forget <words>` and `<field> = <JSON>`. A fact replaces a
known one that starts with the same two words.
"""

import asyncio
import json
import re
import zlib

import numpy as np

from memorybank_server.generation.advice import (
    Fact,
    FactRemoval,
    FactWrite,
    FieldRemoval,
    FieldValue,
    Findings,
    Forget,
    Plan,
)


class Barrier:
    """Open until `close`; then callers stop at it, and `reached` tells the test so."""

    def __init__(self):
        self._open = asyncio.Event()
        self._reached = asyncio.Event()
        self._open.set()

    def close(self):
        self._open.clear()
        self._reached.clear()

    def open(self):
        self._open.set()

    async def reached(self):
        await asyncio.wait_for(self._reached.wait(), 20)

    async def pass_through(self):
        self._reached.set()
        await self._open.wait()


class ScriptedAdvisor:
    name = "scripted"
    context_chars = 4000

    def __init__(self):
        self.extracting = Barrier()
        self.consolidating = Barrier()
        self.error = None
        """Raised by every call, or a function from the turns to an error or None."""
        self.windows = []
        self.briefs = []
        self.backgrounds = []

    # It also stands in for the server's table of advisors.
    @property
    def default(self):
        return self

    def for_bank(self, model_name):
        return self

    def can_read(self, media):
        return False

    async def ready(self):
        pass

    async def close(self):
        pass

    async def extract(self, brief, turns, report):
        await self.extracting.pass_through()
        if error := self.error(turns) if callable(self.error) else self.error:
            raise error
        self.windows.append(turns)
        self.briefs.append(brief)
        report.model_calls += 1
        findings = Findings()
        for turn in turns:
            if turn.role == "user" and not turn.is_context:
                for sentence in re.split(r"\n|(?<=\.) ", turn.text):
                    _read(sentence.strip(), turn, brief, findings)
        return findings

    async def consolidate(self, brief, findings, background, report):
        await self.consolidating.pass_through()
        self.backgrounds.append(background)
        report.model_calls += 1
        plan = Plan()
        by_subject = {}
        for fact in findings.facts:
            by_subject.setdefault(_subject(fact.text), []).append(fact)
        for subject, facts in by_subject.items():
            known = (match.known for match in background.similar[facts[-1].text])
            replaced = next((old for old in known if _subject(old.text) == subject), None)
            plan.writes.append(FactWrite(facts[-1].text, tuple(facts), replaced))
        for forget in findings.forgets:
            for match in background.similar[forget.subject]:
                if forget.subject in match.known.text:
                    plan.removals.append(FactRemoval(match.known, forget))
            for field in background.profile:
                if field.name in forget.subject:
                    plan.field_removals.append(FieldRemoval(field, forget))
        return plan


def _subject(text):
    return " ".join(text.split()[:2])


def _read(sentence, turn, brief, findings):
    name, is_field, value = sentence.partition(" = ")
    if sentence.startswith("Forget "):
        findings.forgets.append(Forget(sentence.removeprefix("Forget ").rstrip("."), turn))
    elif is_field:
        for field in brief.fields:
            if field.name == name:
                context = f"The user gave their {name}."
                findings.values.append(FieldValue(field, json.loads(value), context, (turn,)))
    elif sentence and brief.topics:
        findings.facts.append(Fact(sentence, brief.topics[:1], (turn,)))


class WordEmbedder:
    """Hashes words into a vector, so texts are near when they share words."""

    def __init__(self, name="builtin", size=256):
        self.name = name
        self.size = size
        self.embedding = Barrier()
        self.error = None
        self.texts = []

    async def ready(self):
        pass

    async def close(self):
        pass

    async def embed(self, texts):
        await self.embedding.pass_through()
        if self.error:
            raise self.error
        self.texts += texts
        vectors = np.zeros((len(texts), self.size), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            for word in re.findall(r"\w+", text.lower()) or [""]:
                vector[zlib.crc32(word.encode()) % self.size] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class ScriptedEmbedders:
    """Stands in for the server's table of embedders. Each name has a size of its own."""

    def __init__(self):
        self._made = {}

    def get(self, name):
        size = 256 if name == "builtin" else 64 + len(name)
        return self._made.setdefault(name, WordEmbedder(name, size))

    async def close(self):
        pass
