"""The few statements that cannot be copied: the model writes them, from the source's words only."""

from collections.abc import Sequence

from memorybank_server.generation.conversation import claims
from memorybank_server.generation.cues import is_negative
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.wording import as_sentence, is_question, is_refusal
from memorybank_server.generation.text import mentioned_numbers, names, numbers, stems
from memorybank_server.models.builtin.language import Question

_LONGEST_SOURCE = 400

_ANSWERS = """Join the question and its answer into the answerer's own statement, in their language.

Question: Which town do you live in?
Answer: Split, mostly.
Statement: I live in Split.

Question: Wie heißt deine Tante?
Answer: Vi.
Statement: Meine Tante heißt Vi.

Question: Do you keep any animals?
Answer: Yes, three goats.
Statement: I keep three goats.

Question: Buah apa yang kamu suka?
Answer: Salak.
Statement: Saya suka salak.

Question: Can you swim?
Answer: No.
Statement: I cannot swim.

Question: ¿Qué instrumento tocas?
Answer: El arpa.
Statement: Toco el arpa.

Question: 你学什么专业？
Answer: 历史。
Statement: 我学历史。

Question: And what's your trade?
Answer: beekeeper
Statement: I am a beekeeper.

Question: """

_HINTS = """State only what the request reveals about the person asking, in their language.

Request: Which boots suit my flat feet?
Fact: I have flat feet.

Request: As a beekeeper, when should I order jars?
Fact: I am a beekeeper.

Request: Was koche ich für meine Tante Vi?
Fact: Meine Tante heißt Vi.

Request: Suggest a card for my uncle Bo, who turns 60 in May.
Fact: My uncle Bo turns 60 in May.

Request: Sebagai petani, pupuk apa yang bagus?
Fact: Saya seorang petani.

Request: ¿Qué heno compro para mis tres cabras?
Fact: Tengo tres cabras.

Request: 我的乌龟不吃东西怎么办？
Fact: 我有乌龟。

Request: Is there a pool near my house in Split?
Fact: My house is in Split.

Request: """

_THIRD_PERSON = """Rewrite each sentence to be about "the user", in the same language.

Sentence: I keep goats with my aunt.
Rewritten: The user keeps goats with their aunt.

Sentence: Ich wohne in Split.
Rewritten: Der Nutzer wohnt in Split.

Sentence: My uncle Bo taught me to row.
Rewritten: The user's uncle Bo taught them to row.

Sentence: Saya suka salak.
Rewritten: Pengguna suka salak.

Sentence: Toco el arpa y me gustan los higos.
Rewritten: El usuario toca el arpa y le gustan los higos.

Sentence: 我有乌龟。
Rewritten: 用户有乌龟。

Sentence: Never send me riddles.
Rewritten: Never send the user riddles.

Sentence: I'm 20 and I don't swim.
Rewritten: The user is 20 and doesn't swim.

Sentence: """


async def from_answers(asker: Asker, exchanges: Sequence[tuple[str, str]]) -> list[str]:
    """Where no faithful statement comes, the question and the answer are kept side by side."""
    prompts = [f"{_ANSWERS}{asked}\nAnswer: {reply}\nStatement:" for asked, reply in exchanges]
    texts = await _write(asker, prompts, [" ".join(exchange) for exchange in exchanges])
    return [
        text
        if text and _keeps_details(text, f"- {reply}") and is_negative(text) == is_refusal(reply)
        else f"{asked.strip('¿?？ ')}: {reply}"
        for text, (asked, reply) in zip(texts, exchanges, strict=True)
    ]


async def from_hints(asker: Asker, requests: Sequence[str]) -> list[str]:
    """What each request reveals, or nothing."""
    texts = await _write(asker, [f"{_HINTS}{request}\nFact:" for request in requests], requests)
    return [
        text if is_negative(request) or not is_negative(text) else ""
        for text, request in zip(texts, requests, strict=True)
    ]


async def in_third_person(asker: Asker, statements: Sequence[str]) -> list[str]:
    prompts = [f"{_THIRD_PERSON}{statement}\nRewritten:" for statement in statements]
    texts = await _write(asker, prompts, statements, inflected=1)
    return [
        text
        if text and _keeps_details(text, said) and is_negative(text) == is_negative(said)
        else f'The user said: "{said}"'
        for text, said in zip(texts, statements, strict=True)
    ]


async def _write(
    asker: Asker, prompts: Sequence[str], sources: Sequence[str], inflected: int = 0
) -> list[str]:
    """Empty where the model strays from its source, by more than so many words."""
    questions = {
        index: Question((prompt,), most_tokens=16 + len(source.encode()))
        for index, (prompt, source) in enumerate(zip(prompts, sources, strict=True))
        if len(source) <= _LONGEST_SOURCE
    }
    texts = [""] * len(prompts)
    for index, answer in zip(questions, await asker.answers([*questions.values()]), strict=True):
        text, source = answer.text.strip(), sources[index]
        is_grounded = len(claims(text) - stems(source)) <= inflected and _keeps_details(
            source, text
        )
        if text and is_grounded and not is_question(text):
            texts[index] = as_sentence(text)
    return texts


def _keeps_details(text: str, source: str) -> bool:
    return names(source) <= stems(text) and numbers(source) <= mentioned_numbers(text)
