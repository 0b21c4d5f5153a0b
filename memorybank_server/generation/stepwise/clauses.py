"""Cuts turns into clauses that each say one thing, and finds what kind of thing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise

from memorybank_server.generation.advice import Turn
from memorybank_server.generation.language.cues import own_words
from memorybank_server.generation.language.text import content, sentences
from memorybank_server.generation.stepwise import questions, signs, wording
from memorybank_server.generation.stepwise.probes import Asker, Odds, likeliest

_QUESTION_CHARS = 200
_MIGHT_BE_CUT = 0.23
_WEIGHT_OF_GRAMMAR = 0.35
_LONGEST = 300
_FEW_WORDS = 2
_DOUBT = 0.3
_WEIGHT_ALONE = 0.6
_EDGE_SENTENCES = 3
"""An assistant reports outcomes as it opens or closes a turn. The middle is its answer's body."""


@dataclass
class Clause:
    start: int
    end: int
    said: str
    subject: str = ""
    """Borrowed from the clause before."""

    @property
    def statement(self) -> str:
        return wording.as_sentence(self.subject + wording.bare(self.said)[0])


@dataclass(eq=False)
class Reading:
    turn: Turn
    clause: Clause
    asked: str
    """How the assistant's turn before it ended."""
    kinds: Odds = field(default_factory=dict)

    @property
    def odds_of_request(self) -> float:
        """That it asks to forget something, whether it names that or points at it."""
        return self.kinds["forget"] + self.kinds["unsay"]


async def read(asker: Asker, turns: Sequence[Turn], *, with_assistant: bool) -> list[Reading]:
    texts = [wording.prose(turn.text) for turn in turns]
    fresh = [index for index, turn in enumerate(turns) if not turn.is_context]
    users = [index for index in fresh if turns[index].role == "user"]
    readings, queries = [], []
    for index in fresh if with_assistant else users:
        turn, text = turns[index], texts[index]
        is_reply = index and turn.role == "user" and turns[index - 1].role == "model"
        asked = _ending(texts[index - 1]) if is_reply else ""
        clauses = await split(asker, text, asked) if index in users else _assistants_sentences(text)
        for clause in clauses:
            readings.append(Reading(turn, clause, asked))
            queries.append(questions.kind_query(turn.role, asked, text, clause.start, clause.end))
    for reading, odds in zip(readings, await asker.judge(questions.KIND, queries), strict=True):
        reading.kinds = odds
    await _reconsider(asker, readings)
    return readings


async def _reconsider(asker: Asker, readings: Sequence[Reading]) -> None:
    """A request nearby can drown out a plain statement, so that is judged alone as well."""
    doubted = [
        reading
        for reading in readings
        if reading.turn.role == "user" and reading.kinds["none"] > _DOUBT
        if _may_matter(reading.clause.subject + own_words(said := reading.clause.said))
        if reading.clause.start or wording.bare(said)[0] != said.strip()
        if not signs.is_question(said)
        if not signs.is_framed(wording.prose(reading.turn.text)[: reading.clause.end])
    ]
    judged = await asker.judge(
        questions.KIND, [questions.statement_query(r.clause.statement) for r in doubted]
    )
    for reading, odds in zip(doubted, judged, strict=True):
        reading.kinds = {
            kind: _WEIGHT_ALONE * odds[kind] + (1 - _WEIGHT_ALONE) * reading.kinds[kind]
            for kind in odds
        }


def _may_matter(said: str) -> bool:
    return signs.is_personal(said) or signs.is_standing(said)


async def split(asker: Asker, text: str, asked: str = "") -> list[Clause]:
    pieces = _pieces(text)
    pairs = [(a, b) for a, b in pairwise(pieces) if not wording.ends_sentence(a.said)]
    queries = [questions.cut_query(asked, text, a.start, b.start, b.end) for a, b in pairs]
    judged = await asker.judge(questions.CUT, queries)
    cuts = {piece.start: odds["yes"] for (_, piece), odds in zip(pairs, judged, strict=True)}
    clauses = pieces[:1]
    for piece in pieces[1:]:
        last = clauses[-1]
        is_cut = not wording.refers_back(piece.said, last.said)
        if is_cut and piece.start in cuts:
            is_cut = await _stands_apart(asker, last, piece, cuts[piece.start])
        if is_cut or len(last.said) > _LONGEST:
            clauses.append(piece)
        else:
            clauses[-1] = _joined([last, piece])
    return clauses


async def _stands_apart(asker: Asker, last: Clause, piece: Clause, odds_of_cut: float) -> bool:
    """Within a sentence. The piece is given the subject that it lacks, if the last has one."""
    if wording.only_leads_in(last.said) or odds_of_cut < _MIGHT_BE_CUT:
        return False
    is_statement = not signs.is_request(piece.said) and signs.is_personal(last.said)
    if is_statement and signs.leaves_unsaid(piece.said) and len(content(piece.said)) <= _FEW_WORDS:
        return False
    if wording.has_subject(piece.said):
        return not wording.leans(last.said) or odds_of_cut >= 0.5
    (grammar,) = await asker.judge(questions.GRAMMAR, [questions.grammar_query(piece.said)])
    if _WEIGHT_OF_GRAMMAR * (1 - grammar["part"]) + (1 - _WEIGHT_OF_GRAMMAR) * odds_of_cut < 0.5:
        return False
    is_verb = likeliest(grammar) == "verb" and not wording.opens_on_name(piece.said)
    if not is_verb or signs.is_request(piece.said):
        return True
    # Cut from "My aunt knits", the words "and owns a loom" would seem to be the user's.
    piece.subject = wording.shared_subject(last.subject + last.said)
    return bool(piece.subject) or not signs.is_personal(last.said)


def _assistants_sentences(text: str) -> list[Clause]:
    found = [_joined(sentence) for sentence in _sentences(_pieces(text))]
    edges = found[:_EDGE_SENTENCES] + found[_EDGE_SENTENCES:][-_EDGE_SENTENCES:]
    return [sentence for sentence in edges if not signs.is_question(sentence.said)]


def _pieces(text: str) -> list[Clause]:
    return [Clause(start, end, text[start:end]) for start, end in wording.pieces(text)]


def _sentences(pieces: Sequence[Clause]) -> Iterator[list[Clause]]:
    sentence: list[Clause] = []
    for piece in pieces:
        sentence.append(piece)
        if piece is pieces[-1] or wording.ends_sentence(piece.said):
            yield sentence
            sentence = []


def _joined(pieces: Sequence[Clause]) -> Clause:
    first = pieces[0]
    return Clause(first.start, pieces[-1].end, "".join(p.said for p in pieces), first.subject)


def _ending(text: str) -> str:
    """The last question among the closing sentences, or else the last sentence."""
    closing = list(islice(reversed(list(sentences(text))), _EDGE_SENTENCES)) or [""]
    return next(filter(signs.is_question, closing), closing[0]).strip()[-_QUESTION_CHARS:]
