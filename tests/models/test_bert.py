import asyncio
import math
import random
import time
from contextlib import asynccontextmanager

import numpy as np
import pytest

from memorybank_server.models.base import ModelUnavailable
from memorybank_server.models.builtin import bert, bert_conversion, embedder, reranker
from memorybank_server.models.builtin.embedder import BuiltinEmbedder
from memorybank_server.models.builtin.reranker import BuiltinReranker
from tests.support.hub import HEADS, LAYERS, WIDTH, WORDS, checkpoint, random_bert

WEIGHTS = random_bert()


@asynccontextmanager
async def closing(model):
    try:
        yield model
    finally:
        await model.close()


@pytest.fixture
def converted(tmp_path, monkeypatch):
    monkeypatch.setenv("MEMORYBANK_CACHE_DIR", str(tmp_path))

    def convert(recipe, converter, weights):
        for name, content in checkpoint(weights).items():
            (tmp_path / name).write_bytes(content)
        recipe.folder.mkdir(parents=True)
        converter(tmp_path, recipe.folder)

    return convert


@pytest.fixture
async def tiny(converted):
    converted(embedder.RECIPE, bert_conversion.convert_embedder, WEIGHTS)
    async with closing(BuiltinEmbedder()) as model:
        yield model


def linear(x, name):
    return x @ WEIGHTS[f"{name}.weight"].T + WEIGHTS[f"{name}.bias"]


def normalize(x, name):
    x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
    return x * WEIGHTS[f"{name}.LayerNorm.weight"] + WEIGHTS[f"{name}.LayerNorm.bias"]


def reference(text, types=0):
    """BERT's token states in plain floating point."""
    ids = [WORDS.index(word) for word in f"[CLS] {text} [SEP]".split()]
    x = (
        WEIGHTS["embeddings.word_embeddings.weight"][ids]
        + WEIGHTS["embeddings.position_embeddings.weight"][: len(ids)]
        + WEIGHTS["embeddings.token_type_embeddings.weight"][types]
    )
    x = normalize(x, "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        query, key, value = (
            linear(x, f"{layer}.attention.self.{part}").reshape(len(ids), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        weights = np.exp(query @ key.swapaxes(1, 2) / math.sqrt(WIDTH / HEADS))
        mixed = (weights / weights.sum(-1, keepdims=True) @ value).swapaxes(0, 1).reshape(x.shape)
        name = f"{layer}.attention.output"
        x = normalize(x + linear(mixed, f"{name}.dense"), name)
        wide = linear(x, f"{layer}.intermediate.dense")
        wide *= (1 + np.vectorize(math.erf)(wide / math.sqrt(2))) / 2
        x = normalize(x + linear(wide, f"{layer}.output.dense"), f"{layer}.output")
    return x


def unit(vector):
    return vector / np.linalg.norm(vector)


def sentences(count, longest):
    chance = random.Random(count)
    return [" ".join(chance.choices(WORDS[3:], k=chance.randint(0, longest))) for _ in range(count)]


async def test_vectors_match_a_plain_bert(tiny):
    texts = sentences(5, 30)
    for text, vector in zip(texts, await tiny.embed(texts), strict=True):
        assert vector @ unit(reference(text).mean(0)) == pytest.approx(1, abs=1e-3)
    assert (await tiny.embed([])).shape == (0, WIDTH)


async def test_a_vector_does_not_depend_on_its_company(tiny):
    texts = sentences(40, 300)
    together, *alone = await asyncio.gather(tiny.embed(texts), *(tiny.embed([t]) for t in texts))
    # The 8-bit kernels round a little differently in a batch.
    assert np.vecdot(together, np.concatenate(alone)).min() > 0.9999


async def test_a_long_text_is_averaged_over_its_pieces(tiny):
    pieces = [f"{word} " * 100 for word in ("w1", "w2", "w3")]
    (vector,) = await tiny.embed(["".join(pieces)])
    expected = unit(sum(reference(piece).sum(0) for piece in pieces))
    assert vector @ expected == pytest.approx(1, abs=1e-3)


async def test_a_query_overtakes_a_big_call_and_outlives_its_cancellation(tiny):
    await tiny.ready()
    big = asyncio.create_task(tiny.embed(["w1 " * 100] * 2000))
    for _ in range(20):
        before = await tiny.embed(["w2"])
    assert not big.done()
    big.cancel()
    assert np.array_equal(await tiny.embed(["w2"]), before)


async def test_a_damaged_folder_says_what_to_do_and_can_be_mended(tiny):
    path = embedder.RECIPE.folder / "model.onnx"
    intact = path.read_bytes()
    path.write_bytes(intact[:100])
    with pytest.raises(ModelUnavailable, match="Delete"):
        await tiny.ready()
    path.write_bytes(intact)
    assert len(await tiny.embed(["w1"])) == 1


async def test_relevance_matches_a_plain_bert(converted):
    named = {name if "classifier" in name else f"bert.{name}": w for name, w in WEIGHTS.items()}
    converted(reranker.RECIPE, bert_conversion.convert_reranker, named)
    first = reference("w1 w2 [SEP] w3", types=[0, 0, 0, 0, 1, 1])[0]
    (logit,) = linear(np.tanh(linear(first, "pooler.dense")), "classifier")
    model = BuiltinReranker()
    short, overlong = await model.relevance("w1 w2", ["w3", "w4 " * 900])
    assert short == pytest.approx(1 / (1 + math.exp(-logit)), abs=0.01)
    assert 0 < overlong < 1
    assert len(await model.relevance("w1", [])) == 0
    await model.close()


@pytest.mark.full
async def test_the_real_embedder_finds_facts_across_languages():
    facts = ["I have a dog.", "I live in Oslo.", "I work as a nurse.", "I love green tea."]
    queries = [
        "Wie heißt mein Hund?",
        "Saya tinggal di mana?",
        "¿En qué trabajo?",
        "我喜欢喝什么？",
    ]
    async with closing(BuiltinEmbedder()) as model:
        vectors = await model.embed(facts)
        assert list((await model.embed(queries) @ vectors.T).argmax(1)) == [0, 1, 2, 3]
        assert (await model.embed(facts[:1]))[0] @ vectors[0] > 0.999


@pytest.mark.full
async def test_the_real_reranker_prefers_the_answer():
    async with closing(BuiltinReranker()) as model:
        answer, other = await model.relevance("Where do I live?", ["I live in Oslo.", "I ski."])
    assert answer > 0.5 > other


async def test_concurrent_queries_share_batches_and_get_their_own_vectors(tiny, monkeypatch):
    texts = [f"w{number} w{number + 1}" for number in range(20)]
    alone = [(await tiny.embed([text]))[0] for text in texts]
    sizes, infer = [], bert._infer

    def slowly(session, rows):
        sizes.append(len(rows))
        time.sleep(0.05)
        return infer(session, rows)

    monkeypatch.setattr(bert, "_infer", slowly)
    together = await asyncio.gather(*(tiny.embed([text]) for text in texts))
    assert np.allclose(np.concatenate(together), alone, atol=0.01)
    assert sum(sizes) == len(texts) > len(sizes)
