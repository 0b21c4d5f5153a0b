"""Finds what a request to forget is about, and which notes it means."""

from collections.abc import Sequence

from memorybank_server.generation.advice import Forget, Turn
from memorybank_server.generation.language.cues import forget_request
from memorybank_server.generation.language.text import names, numbers, stem, stems, words
from memorybank_server.generation.stepwise import questions, signs, wording
from memorybank_server.generation.stepwise.clauses import Reading
from memorybank_server.generation.stepwise.facts import is_memorable
from memorybank_server.generation.stepwise.probes import Asker

_SURE_TO_FORGET = 0.5
_SURE_OF_ANOTHER = 0.9
_SURE_OF_ANOTHER_OF_ALL = 0.7
_SURE_WITHOUT_WORDS = 0.98
_SURE_OF_REQUEST = 0.25
_TURNS_POINTED_AT = 3


def asks_to_forget(reading: Reading) -> bool:
    is_worded_so = reading.turn.role == "user" and bool(forget_request(reading.clause.said))
    return is_worded_so and reading.kinds["forget"] >= _SURE_OF_REQUEST


def subject_of(request: Reading, earlier: Sequence[Reading], turns: Sequence[Turn]) -> str:
    """The request, and for one like "forget that" also what it points at."""
    text = request.clause.statement
    if not signs.points_back(text):
        return text
    for reading in reversed([r for r in earlier if r.turn is request.turn]):
        said = reading.clause.statement
        if asks_to_forget(reading):
            return subject_of(reading, earlier[: earlier.index(reading)], turns)
        # "What I told you about my debts" is no fact, but it names one.
        if signs.recalls(said) and signs.named_by(said) and not wording.only_leads_in(said):
            return f"{text} {said}"
    for turn in turns[[*map(id, turns)].index(id(request.turn)) :: -1][:_TURNS_POINTED_AT]:
        facts = [r.clause.statement for r in earlier if r.turn is turn and is_memorable(r)]
        if turn.role == "user" and (facts or turn.is_context):
            return " ".join([text, *(facts or [turn.text])])
    return f"{text} {request.asked}".strip()


async def odds_of(asker: Asker, forget: Forget, notes: Sequence[str]) -> list[float]:
    queries = [questions.forgets_query(forget.subject, note) for note in notes]
    return [each["yes"] for each in await asker.judge(questions.FORGETS, queries)]


async def are_named(asker: Asker, forget: Forget, notes: Sequence[str]) -> list[bool]:
    return chosen(forget.subject, notes, await odds_of(asker, forget, notes))


def chosen(request: str, notes: Sequence[str], odds: Sequence[float]) -> list[bool]:
    """The notes compete: the best match goes, and any other needs more proof."""
    named = signs.named_by(request)
    shared = [(named & stems(note)) | (numbers(request) & numbers(note)) for note in notes]
    likely = [n for n, each in enumerate(odds) if each >= _SURE_TO_FORGET]
    # Of "my work number" and "my home number", the one with the request's qualifier wins.
    rivals = [n for n in likely if not any(shared[n] < shared[other] for other in likely)]
    best = max(rivals, key=odds.__getitem__, default=None)
    is_sweeping = signs.is_sweeping(request)
    further = _SURE_OF_ANOTHER_OF_ALL if is_sweeping else _SURE_OF_ANOTHER
    # A qualified request that one note matches word for word is about nothing else.
    is_met = len(named) > 1 and any(named <= shared[n] for n in rivals)

    def is_meant(n: int) -> bool:
        if n in rivals:
            return n == best or odds[n] >= further
        return odds[n] >= _SURE_WITHOUT_WORDS and (is_sweeping or not (shared[n] or is_met))

    is_just_a_name = bool(named) and named <= names(request)
    spelled = {word for word in words(request) if stem(word) in named}
    return [
        is_meant(n) or (is_just_a_name and spelled <= set(words(note)))
        for n, note in enumerate(notes)
    ]
