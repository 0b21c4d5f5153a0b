"""Chooses the clauses worth remembering, words them as facts and gives them their topics."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from generated.operation_pb2 import GenerationReport
from memorybank_server.generation.advice import Brief, Fact, Topic, Turn
from memorybank_server.generation.language.cues import forget_request, own_words
from memorybank_server.generation.planning.report import drop
from memorybank_server.generation.stepwise import questions, rewriting, signs, wording
from memorybank_server.generation.stepwise.clauses import Reading
from memorybank_server.generation.stepwise.probes import Asker, Odds, likeliest

_MANAGED = {
    "self": ("USER_PERSONAL_INFO",),
    "like": ("USER_PREFERENCES",),
    "event": ("KEY_CONVERSATION_DETAILS",),
    "rule": ("USER_PREFERENCES", "EXPLICIT_INSTRUCTIONS"),
}
_SECOND_TOPIC = 0.3
_REPEATS_THE_FORGOTTEN = 0.25
"""Stored as a fact, a request to forget would keep what it names."""
_SURE_OF_OUTCOME = 0.7
_SURELY_IDLE = 0.998
_LIKE_AN_EXAMPLE = 0.6
_YIELDS_FACT = 0.6


@dataclass
class _Candidate:
    reading: Reading
    text: str
    kinds: Odds
    is_taught: bool
    """The bank's examples keep statements like this one."""


async def facts_in(
    asker: Asker,
    brief: Brief,
    turns: Sequence[Turn],
    readings: Sequence[Reading],
    report: GenerationReport,
) -> list[tuple[Reading, Fact]]:
    has_user = any(turn.role == "user" for turn in turns)
    has_custom = any(not topic.is_managed for topic in brief.topics)
    candidates = []
    for reading, taught in zip(readings, await _lessons(asker, brief, readings), strict=True):
        is_users = reading.turn.role == "user"
        if is_users or not has_user:
            is_wanted = is_memorable(reading) or (has_custom and is_users and _is_remark(reading))
        else:
            is_wanted = reading.kinds["event"] >= _SURE_OF_OUTCOME
        if is_wanted if taught is None else taught:
            text = reading.clause.statement
            candidates.append(_Candidate(reading, text, reading.kinds, bool(taught)))
        elif is_users and not forget_request(reading.clause.said):
            reason = GenerationReport.OFF_TOPIC if is_wanted else GenerationReport.NOT_A_FACT
            drop(report, reason, reading.clause.said.strip(), [reading.turn])

    await _complete(asker, candidates)
    kept = []
    for candidate, topics in zip(candidates, await _topics(asker, brief, candidates), strict=True):
        if candidate.text and topics:
            kept.append((candidate, topics))
        else:
            reason = GenerationReport.OFF_TOPIC if candidate.text else GenerationReport.NOT_A_FACT
            drop(report, reason, candidate.reading.clause.said.strip(), [candidate.reading.turn])
    await _attribute(asker, brief, [candidate for candidate, _ in kept], has_user)
    return [(c.reading, Fact(c.text, topics, (c.reading.turn,))) for c, topics in kept]


def is_memorable(reading: Reading) -> bool:
    kinds, said = reading.kinds, reading.clause.said
    if _was_asked_for(reading):
        return True
    if reading.odds_of_request >= _REPEATS_THE_FORGOTTEN:
        return False
    idle = sum(kinds[kind] for kind in ("none", "remark", "forget", "unsay", "wipe"))
    if _is_mostly_quoted(said):
        return idle < 0.05
    # Missing what users say of themselves costs more than keeping a little small talk.
    is_own_statement = signs.is_personal(said) and not signs.is_question(said)
    return idle < (0.65 if is_own_statement else 0.5) and not wording.only_leads_in(said)


def _was_asked_for(reading: Reading) -> bool:
    said = reading.clause.said
    is_query = signs.is_question(said) and " that " not in said
    return wording.bare(said)[1] and not is_query and reading.kinds["none"] < 0.9


def _is_remark(reading: Reading) -> bool:
    """No managed topic wants it, but a custom one might."""
    said, opening = reading.clause.said, wording.prose(reading.turn.text)[: reading.clause.end]
    is_doubtful = _is_idle(reading) or _is_mostly_quoted(said)
    return not (is_doubtful or signs.is_question(said) or signs.is_framed(opening))


def _is_idle(reading: Reading) -> bool:
    asks_to_forget = reading.odds_of_request + reading.kinds["wipe"] >= _REPEATS_THE_FORGOTTEN
    return asks_to_forget or reading.kinds["none"] > _SURELY_IDLE


def _is_mostly_quoted(said: str) -> bool:
    return 2 * len(own_words(said)) < len(said)


async def _lessons(asker: Asker, brief: Brief, readings: Sequence[Reading]) -> list[bool | None]:
    """For each reading, whether the bank's examples keep the clause most like it, if any is."""
    turns = [(example, turn) for example in brief.examples for turn in example.turns]
    if not turns or not readings:
        return [None] * len(readings)
    shown, roles, is_kept = [], [], []
    for example, turn in turns:
        text = wording.prose(turn.text)
        if pieces := [text[start:end] for start, end in wording.pieces(text)]:
            vectors = await asker.embed([*pieces, *example.facts])
            likeness = vectors[: len(pieces)] @ vectors[len(pieces) :].T
            shown.append(vectors[: len(pieces)])
            roles += [turn.role] * len(pieces)
            is_kept += (likeness.max(axis=1, initial=0) >= _YIELDS_FACT).tolist()
    if not shown:
        return [None] * len(readings)
    likeness = await asker.embed([r.clause.said for r in readings]) @ np.vstack(shown).T
    likeness *= np.array([r.turn.role for r in readings])[:, None] == np.array(roles)
    return [is_kept[row.argmax()] if row.max() >= _LIKE_AN_EXAMPLE else None for row in likeness]


async def _complete(asker: Asker, candidates: Sequence[_Candidate]) -> None:
    """Turns short answers and revealing requests into statements, and judges those afresh."""
    answers: list[_Candidate] = []
    hints = []
    for candidate in candidates:
        reading, kind = candidate.reading, likeliest(candidate.kinds)
        if reading.turn.role != "user" or _was_asked_for(reading):
            continue
        if kind == "answer" and signs.is_question(reading.asked):
            # A question has one answer. Joined to what the user goes on to say, it would invent.
            if next(c for c in candidates if c.reading.turn is reading.turn) is candidate:
                answers.append(candidate)
            elif not signs.is_personal(reading.clause.said):
                candidate.text = ""
        elif kind == "hint" or (signs.is_question(reading.clause.said) and kind != "rule"):
            hints.append(candidate)
    exchanges = [(c.reading.asked, " ".join(c.reading.clause.said.split())) for c in answers]
    texts = await rewriting.from_answers(asker, exchanges)
    texts += await rewriting.from_hints(
        asker, [wording.bare(c.reading.clause.said)[0] for c in hints]
    )
    queries = [questions.statement_query(text) for text in texts]
    judged = await asker.judge(questions.KIND, queries)
    for index, candidate in enumerate([*answers, *hints]):
        kinds = judged[index]
        is_statement = sum(kinds[kind] for kind in _MANAGED) >= 0.5
        candidate.text = texts[index] if is_statement or index < len(answers) else ""
        candidate.kinds = kinds if is_statement else {"self": 1.0}


async def _topics(
    asker: Asker, brief: Brief, candidates: Sequence[_Candidate]
) -> list[tuple[Topic, ...]]:
    custom = [topic for topic in brief.topics if not topic.is_managed]
    queries = [
        questions.fits_query(f"{topic.label.replace('_', ' ')}: {topic.description}", c.text)
        for c in candidates
        for topic in custom
    ]
    judged = iter(await asker.judge(questions.FITS, queries))
    found = []
    for candidate in candidates:
        fit = {topic: next(judged)["yes"] for topic in custom}
        labels = _managed_labels(candidate)
        topics = [t for t in brief.topics if (t.label in labels if t.is_managed else fit[t] >= 0.5)]
        if candidate.is_taught and not topics and custom:
            topics = [max(custom, key=fit.__getitem__)]
        found.append(tuple(topics))
    return found


def _managed_labels(candidate: _Candidate) -> set[str]:
    if not (candidate.is_taught or is_memorable(candidate.reading)):
        return set()
    odds = {kind: candidate.kinds.get(kind, 0.0) for kind in _MANAGED}
    least = min(_SECOND_TOPIC * sum(odds.values()), max(odds.values()))
    labels = {label for kind in odds if odds[kind] >= least for label in _MANAGED[kind]}
    return labels | {"EXPLICIT_INSTRUCTIONS"} if _was_asked_for(candidate.reading) else labels


async def _attribute(
    asker: Asker, brief: Brief, candidates: Sequence[_Candidate], has_user: bool
) -> None:
    """In a memory "I" is the user, so the assistant's words are marked as its own."""
    personal = []
    for candidate in candidates:
        is_outcome = has_user or likeliest(candidate.kinds) == "event"
        if candidate.reading.turn.role == "model" and is_outcome:
            candidate.text = f"Assistant: {candidate.text}"
        elif brief.third_person:
            personal.append(candidate)
    texts = await rewriting.in_third_person(asker, [candidate.text for candidate in personal])
    for candidate, text in zip(personal, texts, strict=True):
        candidate.text = text
