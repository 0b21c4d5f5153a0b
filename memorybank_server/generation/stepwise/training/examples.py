"""Reads the labelled examples into the queries that the probes are fitted on."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from memorybank_server.generation.stepwise import questions, wording
from memorybank_server.generation.stepwise.probes import Query

_UNSPACED_STOP = re.compile("[，。？！：]$")


class Labelled(NamedTuple):
    line: int
    """Examples from one line are too alike to test one another."""
    query: Query
    label: str


class _Turn(NamedTuple):
    role: str
    before: str
    text: str
    clauses: dict[int, tuple[int, str]]
    """By where each starts: where it ends, and its label."""


def lines(name: str) -> list[str]:
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def grammar() -> Iterator[Labelled]:
    rows = [entry.split(" ", 1) for entry in lines("pieces.txt")]
    labelled = [(piece, label) for label, row in rows for piece in row.split(" | ")]
    for line, (piece, label) in enumerate(labelled):
        yield Labelled(line, questions.grammar_query(piece), label)


def kinds() -> Iterator[Labelled]:
    for line, turn in enumerate(_turns()):
        for start, (end, label) in turn.clauses.items():
            query = questions.kind_query(turn.role, turn.before, turn.text, start, end)
            yield Labelled(line, query, label)


def cuts() -> Iterator[Labelled]:
    """Where nothing is to be kept on either side, it does not matter."""
    for line, turn in enumerate(_turns()):
        kept = [(start, end) for start, (end, label) in turn.clauses.items() if label != "none"]
        for (start, middle), (_, end) in pairwise(wording.pieces(turn.text)):
            matters = turn.role == "user" and any(a <= middle <= b + 1 for a, b in kept)
            if matters and not wording.ends_sentence(turn.text[start:middle]):
                query = questions.cut_query(turn.before, turn.text, start, middle, end)
                yield Labelled(line, query, "yes" if middle in turn.clauses else "no")


def relations() -> Iterator[Labelled]:
    for example in _pairs("pairs.txt", questions.relation_query):
        yield example
        if example.label == "more":
            reverse = questions.relation_query(*reversed(example.query.texts))
            yield Labelled(example.line, reverse, "less")
    yield from _unrelated()


def _unrelated() -> Iterator[Labelled]:
    """Most comparisons in use are between statements that have nothing to do with each other."""
    others, vague = lines("unrelated.txt"), lines("vague.txt")
    for line, entry in enumerate(lines("pairs.txt")):
        old, *later = entry.split(" | ")
        other = others[line % len(others)]
        yield Labelled(line, questions.relation_query(old, other), "apart")
        yield Labelled(line, questions.relation_query(old, vague[line % len(vague)]), "apart")
        if changed := [text.split(" ", 1)[1] for text in later if text.startswith("changed ")]:
            yield Labelled(line, questions.relation_query(other, changed[-1]), "apart")


def forgets() -> Iterator[Labelled]:
    for line, entry in enumerate(lines("forgets.txt")):
        chat, *given = entry.split(" | ")
        labels, notes = zip(*(each.split(" ", 1) for each in given), strict=True)
        for label, note in zip(labels, notes, strict=True):
            yield Labelled(line, questions.forgets_query(_exchange(chat), note, notes), label)


def _exchange(chat: str) -> str:
    texts = re.sub(r"\[\[|]]", "", chat).split(" // ")
    roles = ("user", "model", "user")[-len(texts) :]
    request = chat.rpartition("[[")[2].partition("]]")[0]
    return questions.exchange([*zip(roles, texts, strict=True)], request)


def topics() -> Iterator[Labelled]:
    return _pairs("topics.txt", questions.fits_query)


def _pairs(name: str, query: Callable[[str, str], Query]) -> Iterator[Labelled]:
    for line, entry in enumerate(lines(name)):
        first, *others = entry.split(" | ")
        for other in others:
            label, second = other.split(" ", 1)
            yield Labelled(line, query(first, second), label)


def _turns() -> Iterator[_Turn]:
    for entry in lines("turns.txt"):
        before, _, parts = entry.lstrip("@").rpartition(" => ")
        text, clauses = "", {}
        for part in parts.split(" | "):
            label, clause = part.split(" ", 1)
            clauses[len(text)] = (len(text) + len(clause), label)
            text += clause if _UNSPACED_STOP.search(clause) else f"{clause} "
        yield _Turn("model" if entry.startswith("@") else "user", before, text.strip(), clauses)
