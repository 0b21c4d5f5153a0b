"""The few statements that cannot be copied: the model writes them, from the source's words only."""

from collections.abc import Callable, Sequence

from memorybank_server.generation.language.cues import is_negative, signals_change
from memorybank_server.generation.language.text import (
    mentioned_numbers,
    names,
    numbers,
    stems,
    words,
)
from memorybank_server.generation.planning.conversation import claims
from memorybank_server.generation.stepwise.demonstrations import ENGLISH, Language, language_of
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.signs import is_personal, is_question, is_refusal
from memorybank_server.generation.stepwise.wording import as_sentence
from memorybank_server.models.builtin.language import Question

_LONGEST_SOURCE = 300


async def from_answers(asker: Asker, exchanges: Sequence[tuple[str, str]]) -> list[str]:
    """Where no faithful statement comes, the question and the answer are kept side by side."""
    task = "Join the question and its answer into the answerer's own statement."
    sources = [" ".join(exchange) for exchange in exchanges]
    texts = await _write(asker, task, lambda language: language.answers, sources, inflected=0)
    return [
        text
        if text and _gives_details(text, f"a {reply}") and _agrees(text, reply)
        else as_sentence(source)
        for text, source, (_, reply) in zip(texts, sources, exchanges, strict=True)
    ]


async def from_hints(asker: Asker, requests: Sequence[str]) -> list[str]:
    """What each request reveals, or nothing."""
    task = "State all that the request reveals about the person asking, and nothing else."
    texts = await _write(asker, task, lambda language: language.hints, requests, inflected=0)
    return [
        ""
        if is_negative(text) > is_negative(request)
        or (is_question(request) and words(text) == words(request)[: len(words(text))])
        else text
        for text, request in zip(texts, requests, strict=True)
    ]


async def in_third_person(asker: Asker, statements: Sequence[str]) -> list[str]:
    task = 'Rewrite each sentence to be about "the user".'
    texts = await _write(asker, task, lambda each: each.third_person, statements, inflected=1)
    return [
        text
        if text and _gives_details(text, said) and is_negative(text) == is_negative(said)
        else (f'The user said: "{said}"' if is_personal(said) else said)
        for text, said in zip(texts, statements, strict=True)
    ]


async def _write(
    asker: Asker,
    task: str,
    examples: Callable[[Language], Sequence[tuple[str, str]]],
    sources: Sequence[str],
    inflected: int,
) -> list[str]:
    """Empty where the model changes the language, or adds more than `inflected` words."""
    questions = {}
    for source in sources:
        if len(source) <= _LONGEST_SOURCE:
            shown = [*examples(language_of(source) or ENGLISH), (source, "")]
            prompt = task + "".join(f"\n\nText: {text}\nResult: {result}" for text, result in shown)
            questions[source] = Question((prompt.rstrip(),), most_tokens=16 + len(source.encode()))
    written = {}
    for source, answer in zip(questions, await asker.answers([*questions.values()]), strict=True):
        text = answer.text.strip()
        if (
            text
            and not is_question(text)
            and language_of(text) in (None, language_of(source) or ENGLISH)
            and len(claims(text) - stems(source)) <= inflected
            and _gives_details(source, text)
        ):
            written[source] = as_sentence(text)
    return [written.get(source, "") for source in sources]


def _agrees(text: str, reply: str) -> bool:
    return is_negative(text) or signals_change(text) if is_refusal(reply) else not is_negative(text)


def _gives_details(text: str, other: str) -> bool:
    return names(other) <= stems(text) and numbers(other) <= mentioned_numbers(text)
