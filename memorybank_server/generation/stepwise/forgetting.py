"""Finds what a request to forget is about, and which notes it means."""

from collections.abc import Sequence
from itertools import groupby

from memorybank_server.generation.advice import Forget, Turn
from memorybank_server.generation.language.cues import forget_request
from memorybank_server.generation.language.text import sentences, stems
from memorybank_server.generation.stepwise import questions, signs, wording
from memorybank_server.generation.stepwise.clauses import Reading
from memorybank_server.generation.stepwise.probes import Asker

_SURE_TO_FORGET = 0.5
_SURE_OF_ANOTHER = 0.9
_FOR_MOST_WORDS = 0.15
_WEIGHT_OF_DOUBT = 0.5
_RIVALS = 5
_SURE_WITH_CUE = 0.35
_SURE_WITHOUT_CUE = 0.7
_NAMES_SUBJECT = 0.7
_TURNS_POINTED_AT = 2


def requests_in(readings: Sequence[Reading], turns: Sequence[Turn]) -> dict[Reading, Forget]:
    """By its first clause, each run of sentences that asks to forget."""
    found = {}
    for index, turn in enumerate(turns):
        asking = [r for r in readings if r.turn is turn and _asks_to_forget(r)]
        if not asking:
            continue
        text, end = wording.prose(turn.text), 0
        spans = [(end, end := end + len(sentence)) for sentence in sentences(text)]
        by_span = [[r for r in asking if a < r.clause.end and r.clause.start < b] for a, b in spans]
        for is_asking, group in groupby(zip(spans, by_span, strict=True), lambda s: bool(s[1])):
            if is_asking:
                run = list(group)
                request = text[run[0][0][0] : run[-1][0][1]].strip()
                near = turns[max(0, index - _TURNS_POINTED_AT) : index + 1]
                clauses = [reading for _, each in run for reading in each]
                found[clauses[0]] = _forget(request, clauses, near)
    return found


def _asks_to_forget(reading: Reading) -> bool:
    """A request to wipe everything names nothing, and is not followed."""
    least = _SURE_WITH_CUE if forget_request(reading.clause.said) else _SURE_WITHOUT_CUE
    return reading.turn.role == "user" and reading.odds_of_request >= least


def _forget(request: str, clauses: Sequence[Reading], near: Sequence[Turn]) -> Forget:
    """Memories are looked up by the subject, so for "forget that" it holds the turns before."""
    is_named = any(r.kinds["forget"] > _NAMES_SUBJECT for r in clauses)
    is_named &= not any(signs.points_back(r.clause.said) for r in clauses)
    subject = request if is_named else " ".join(wording.in_brief(t.text) for t in reversed(near))
    exchange = questions.exchange([(turn.role, turn.text) for turn in near], request)
    doubt = 1 - max(r.odds_of_request for r in clauses)
    return Forget(subject, near[-1], exchange, doubt)


async def odds_of(asker: Asker, forget: Forget, notes: Sequence[str]) -> list[float]:
    groups = [notes[start : start + _RIVALS] for start in range(0, len(notes), _RIVALS)]
    queries = [
        questions.forgets_query(forget.exchange, n, group) for group in groups for n in group
    ]
    return [each["yes"] for each in await asker.judge(questions.FORGETS, queries)]


async def are_named(asker: Asker, forget: Forget, notes: Sequence[str]) -> list[bool]:
    odds = [each - _WEIGHT_OF_DOUBT * forget.doubt for each in await odds_of(asker, forget, notes)]
    return chosen(questions.request_of(forget.exchange), notes, odds)


def chosen(request: str, notes: Sequence[str], odds: Sequence[float]) -> list[bool]:
    """The notes compete: the best match goes, and any other needs more proof."""
    named = signs.named_by(request)
    shared = [len(named & stems(note)) for note in notes]
    # The probe is easily swayed by a request's tone, and shared words steady it.
    scores = [
        each + _FOR_MOST_WORDS * (0 < count == max(shared))
        for each, count in zip(odds, shared, strict=True)
    ]
    is_sweeping = signs.is_sweeping(request)
    return [
        score >= _SURE_TO_FORGET
        if score == max(scores) or is_sweeping or note.rstrip(".。") in request
        else each >= _SURE_OF_ANOTHER
        for note, each, score in zip(notes, odds, scores, strict=True)
    ]
