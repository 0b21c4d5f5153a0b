"""The few statements that cannot be copied: the model writes them, from the source's words only."""

from collections.abc import Sequence

from memorybank_server.generation.language.cues import is_negative, signals_change
from memorybank_server.generation.language.text import (
    content,
    mentioned_numbers,
    names,
    numbers,
    stems,
    words,
)
from memorybank_server.generation.planning.conversation import claims
from memorybank_server.generation.stepwise.demonstrations import ANSWERS, HINTS, THIRD_PERSON, Task
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.signs import is_personal, is_question, is_refusal
from memorybank_server.generation.stepwise.wording import as_sentence
from memorybank_server.models.builtin.language import Question

_LONGEST_SOURCE = 300


async def from_answers(asker: Asker, exchanges: Sequence[tuple[str, str]]) -> list[str]:
    """Where no faithful statement comes, the question and the answer are kept side by side."""
    sources = [" ".join(exchange) for exchange in exchanges]
    texts = await _write(asker, ANSWERS, sources)
    return [
        text
        if text and _gives_answer(text, reply) and _agrees(text, reply)
        else as_sentence(source)
        for text, source, (_, reply) in zip(texts, sources, exchanges, strict=True)
    ]


async def from_hints(asker: Asker, requests: Sequence[str]) -> list[str]:
    """What each request reveals, or nothing."""
    texts = await _write(asker, HINTS, requests)
    return [
        ""
        if is_negative(text) > is_negative(request)
        or (is_question(request) and words(text) == words(request))
        else text
        for text, request in zip(texts, requests, strict=True)
    ]


async def in_third_person(asker: Asker, statements: Sequence[str]) -> list[str]:
    texts = await _write(asker, THIRD_PERSON, statements)
    return [
        text
        if text and _gives_details(text, said) and is_negative(text) == is_negative(said)
        else (f'The user said: "{said}"' if is_personal(said) else said)
        for text, said in zip(texts, statements, strict=True)
    ]


async def _write(asker: Asker, task: Task, sources: Sequence[str]) -> list[str]:
    """Empty where the model adds a name, a number or two words."""
    questions = {
        source: Question(task.prompt(source), most_tokens=16 + len(source.encode()))
        for source in sources
        if len(source) <= _LONGEST_SOURCE
    }
    written = {}
    for source, answer in zip(questions, await asker.answers([*questions.values()]), strict=True):
        text = answer.text.strip()
        if (
            text
            and not is_question(text)
            and len(claims(text) - stems(source)) <= 1
            and _gives_details(source, text)
        ):
            written[source] = as_sentence(text)
    return [written.get(source, "") for source in sources]


def _gives_answer(text: str, reply: str) -> bool:
    has_some = is_refusal(reply) or not claims(reply).isdisjoint(stems(text)) or not content(reply)
    return has_some and _gives_details(text, reply)


def _agrees(text: str, reply: str) -> bool:
    if not is_refusal(reply):
        return not is_negative(text)
    # "No, a tandem" denies the question only to give another answer.
    rest = reply.partition(" ")[2]
    gives_another = bool(claims(rest)) and claims(rest) <= stems(text) and not is_negative(rest)
    return is_negative(text) or signals_change(text) or gives_another


def _gives_details(text: str, other: str) -> bool:
    return names(other) <= stems(text) and numbers(other) <= mentioned_numbers(text)
