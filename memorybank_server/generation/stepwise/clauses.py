"""Cuts turns into clauses that each say one thing, and finds what kind of thing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from memorybank_server.generation.advice import Turn
from memorybank_server.generation.language.cues import forget_request, own_words
from memorybank_server.generation.language.text import sentences
from memorybank_server.generation.stepwise import questions, signs, wording
from memorybank_server.generation.stepwise.probes import Asker, Odds, likeliest

_QUESTION_CHARS = 200
_MIGHT_BE_PART = 0.3
"""A missed cut costs less than a false one."""
_LONGEST_CLAUSE = 300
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


async def read(asker: Asker, turns: Sequence[Turn]) -> list[Reading]:
    texts = [wording.prose(turn.text) for turn in turns]
    fresh = [index for index, turn in enumerate(turns) if not turn.is_context]
    users = [index for index in fresh if turns[index].role == "user"]
    clauses = dict(zip(users, await split(asker, [texts[n] for n in users]), strict=True))
    readings, queries = [], []
    for index in fresh:
        turn, text = turns[index], texts[index]
        is_reply = index and turn.role == "user" and turns[index - 1].role == "model"
        asked = _ending(texts[index - 1]) if is_reply else ""
        for clause in clauses[index] if index in clauses else _assistants_sentences(text):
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
        if _may_matter(own_words(said := reading.clause.said))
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
    return signs.is_personal(said) or signs.is_standing(said) or bool(forget_request(said))


async def split(asker: Asker, texts: Sequence[str]) -> list[list[Clause]]:
    all_pieces = [_pieces(text) for text in texts]
    # A piece that is a whole sentence needs no parsing.
    said = [
        piece.said
        for pieces in all_pieces
        for sentence in _sentences(pieces)
        if len(sentence) > 1
        for piece in sentence
    ]
    grammar = {piece: wording.evident_grammar(piece) or "" for piece in said}
    unclear = [piece for piece, form in grammar.items() if not form]
    judged = await asker.judge(questions.GRAMMAR, [questions.grammar_query(p) for p in unclear])
    for piece, odds in zip(unclear, judged, strict=True):
        form = likeliest(odds)
        is_name = form == "verb" and wording.opens_on_name(piece)
        grammar[piece] = "part" if is_name or odds["part"] >= _MIGHT_BE_PART else form
    return [_clauses(pieces, grammar) for pieces in all_pieces]


def _clauses(pieces: Sequence[Clause], grammar: dict[str, str]) -> list[Clause]:
    clauses: list[Clause] = []
    for sentence in _sentences(pieces):
        is_whole = False
        for piece in sentence:
            form = grammar.get(piece.said, "clause")
            if piece is sentence[0]:
                stands_alone = True
            elif form == "verb" and not signs.is_request(piece.said):
                piece.subject = wording.shared_subject(clauses[-1].subject + clauses[-1].said)
                stands_alone = is_whole and bool(piece.subject)
            else:
                stands_alone = is_whole and form != "part"
            earlier = clauses[-1].said if clauses else ""
            stands_alone &= not (earlier and wording.refers_back(piece.said, earlier))
            if stands_alone or len(earlier) > _LONGEST_CLAUSE:
                clauses.append(piece)
            else:
                clauses[-1] = _joined([clauses[-1], piece])
            is_whole |= form != "part"
    return clauses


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
