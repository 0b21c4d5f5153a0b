"""Fits the probes: `python -m memorybank_server.generation.stepwise.training [PROBE ...]`."""

import argparse
import asyncio
from collections.abc import Sequence

import numpy as np

from generated.operation_pb2 import GenerationReport
from memorybank_server.generation.stepwise import questions
from memorybank_server.generation.stepwise.probes import WEIGHTS, Asker, Probe
from memorybank_server.generation.stepwise.training import chats, examples, regression
from memorybank_server.models.builtin.embedder import BuiltinEmbedder
from memorybank_server.models.builtin.language import LanguageModel

_EXAMPLES = {
    questions.GRAMMAR: examples.grammar,
    questions.CUT: examples.cuts,
    questions.KIND: examples.kinds,
    questions.RELATION: examples.relations,
    questions.FORGETS: examples.forgets,
    questions.FITS: examples.topics,
    questions.GIVEN: chats.slots_given,
}
_NAMES = [probe.name for probe in (*_EXAMPLES, questions.HOLDS)]


async def fit_named(asker: Asker, names: Sequence[str]) -> None:
    for probe, labelled in _EXAMPLES.items():
        if probe.name in names:
            await fit(asker, probe, list(labelled()))
    if questions.HOLDS.name in names:
        await fit(asker, questions.HOLDS, await chats.values(asker))


async def fit(asker: Asker, probe: Probe, labelled: list[examples.Labelled]) -> None:
    blocks = await asker.features(probe, [example.query for example in labelled])
    labels = np.array([probe.labels.index(example.label) for example in labelled])
    lines = np.array([example.line for example in labelled])
    weights = regression.fit(blocks, probe.shares, labels, probe.penalty)
    np.save(WEIGHTS / f"{probe.name}.npy", weights)
    odds = regression.cross_validated(blocks, probe.shares, labels, probe.penalty, lines)
    right = np.mean(odds.argmax(axis=1) == labels)
    print(f"{probe.name}: {len(labels)} examples, {right:.1%} right when held out", flush=True)


async def main(names: Sequence[str]) -> None:
    model, embedder = LanguageModel(), BuiltinEmbedder()
    try:
        await fit_named(Asker(model, embedder, GenerationReport()), names)
    finally:
        await model.close()
        await embedder.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Fits the named probes, or all of them.")
    parser.add_argument("probes", nargs="*", metavar="PROBE", help=", ".join(_NAMES))
    chosen = parser.parse_args().probes
    if unknown := [name for name in chosen if name not in _NAMES]:
        parser.error(f"no probe is called {unknown[0]}: choose from {', '.join(_NAMES)}")
    asyncio.run(main(chosen or _NAMES))
