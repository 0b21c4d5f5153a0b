"""Fits the probes: `python -m memorybank_server.generation.stepwise.training`."""

import asyncio

import numpy as np

from generated.operation_pb2 import GenerationReport
from memorybank_server.generation.stepwise import questions
from memorybank_server.generation.stepwise.probes import WEIGHTS, Asker, Probe
from memorybank_server.generation.stepwise.training import chats, examples, regression
from memorybank_server.models.builtin.embedder import BuiltinEmbedder
from memorybank_server.models.builtin.language import LanguageModel

_SHARES = (1.0, 0.2, 0.07)
"""Of the language model's states, the embedder's vectors and the plain measures."""


async def fit_all(asker: Asker) -> None:
    await fit(asker, questions.GRAMMAR, list(examples.grammar()))
    await fit(asker, questions.KIND, list(examples.kinds()))
    await fit(asker, questions.RELATION, list(examples.relations()))
    await fit(asker, questions.FORGETS, list(examples.forgets()))
    await fit(asker, questions.FITS, list(examples.topics()))
    await fit(asker, questions.HOLDS, await chats.values(asker))


async def fit(asker: Asker, probe: Probe, labelled: list[examples.Labelled]) -> None:
    blocks = await asker.features(probe, [example.query for example in labelled])
    labels = np.array([probe.labels.index(example.label) for example in labelled])
    lines = np.array([example.line for example in labelled])
    np.save(WEIGHTS / f"{probe.name}.npy", regression.fit(blocks, _SHARES, labels, probe.penalty))
    odds = regression.cross_validated(blocks, _SHARES, labels, probe.penalty, lines)
    right = np.mean(odds.argmax(axis=1) == labels)
    print(f"{probe.name}: {len(labels)} examples, {right:.1%} right when held out", flush=True)


async def main() -> None:
    model, embedder = LanguageModel(), BuiltinEmbedder()
    try:
        await fit_all(Asker(model, embedder, GenerationReport()))
    finally:
        await model.close()
        await embedder.close()


if __name__ == "__main__":
    asyncio.run(main())
