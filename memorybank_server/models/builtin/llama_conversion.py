"""Converts a SmolLM3 checkpoint to 8-bit ONNX, one file a layer, so that a run can stop early."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from memorybank_server.models.base import Vectors
from memorybank_server.models.builtin.graph import MICROSOFT, Graph, Safetensors

_MIXED_CHANNELS = 64


def convert(downloads: Path, folder: Path) -> None:
    config = json.loads((downloads / "config.json").read_text())
    weights = Safetensors(downloads)
    for index in range(config["num_hidden_layers"]):
        with _graph(folder / f"layer{index}.onnx") as graph:
            _layer(graph, config, weights, index)
    embeddings = weights["model.embed_tokens.weight"]
    np.save(folder / "embeddings.npy", embeddings.astype(np.float16))
    with _graph(folder / "head.onnx") as graph:
        x = graph.input("x", np.float32, ["new", config["hidden_size"]])
        embeddings *= weights["model.norm.weight"]
        logits = _linear(graph, _quantised(graph, _normalised(graph, config, x)), embeddings)
        graph.output(logits, np.float32, ["new", len(embeddings)])
    for name in ("config.json", "tokenizer.json"):
        shutil.copy(downloads / name, folder)


@contextmanager
def _graph(path: Path) -> Iterator[Graph]:
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        graph = Graph(Path(scratch))
        yield graph
        graph.save()
        onnx.save(onnx.load(Path(scratch) / "model.onnx"), path)


def _layer(graph: Graph, config: dict[str, Any], weights: Safetensors, index: int) -> None:
    """New tokens attend to the cache rows `seen`, then to each other, as far as `mask` allows."""
    node = graph.node
    width, heads = config["hidden_size"], config["num_attention_heads"]
    size, groups = width // heads, config["num_key_value_heads"]
    x = graph.input("x", np.float32, ["new", width])
    graph.input("mask", np.float32, ["new", "all"])
    graph.input("seen", np.int64, ["seen"])
    graph.input("rows", np.int64, [1, "new"])
    for table in ("cos", "sin"):
        graph.input(table, np.float32, ["new", size // 2])

    def weight(part: str) -> Vectors:
        return weights[f"model.layers.{index}.{part}.weight"]

    source = _quantised(graph, _normalised(graph, config, x))

    def by_head(part: str, count: int) -> str:
        """By group, head and token. The heads of a group share their keys and values."""
        flat = _linear(graph, source, weight(f"self_attn.{part}") * weight("input_layernorm"))
        split = node("Reshape", flat, np.array([1, -1, count, size]))
        vectors = node("Transpose", split, perm=[0, 2, 1, 3])
        # Despite its name, the setting marks the layers that do use positions.
        if part != "v_proj" and config["no_rope_layers"][index]:
            vectors = node("RotaryEmbedding", vectors, "rows", "cos", "sin", domain=MICROSOFT)
        return node("Reshape", vectors, np.array([groups, count // groups, -1, size]))

    def after_cache(cache: str, vectors: str) -> str:
        graph.input(cache, np.float16, [groups, 1, "slots", size])
        new = node("Cast", vectors, to=onnx.TensorProto.FLOAT16, outputs=[f"new_{cache}"])
        graph.output(new, np.float16, [groups, 1, "new", size])
        joined = node("Concat", node("Gather", cache, "seen", axis=2), new, axis=2)
        return node("Cast", joined, to=onnx.TensorProto.FLOAT)

    queries = by_head("q_proj", heads)
    keys = after_cache("keys", by_head("k_proj", groups))
    values = after_cache("values", by_head("v_proj", groups))
    scores = node("FusedMatMul", queries, keys, transB=1, alpha=size**-0.5, domain=MICROSOFT)
    read = node("MatMul", node("Softmax", node("Add", scores, "mask")), values)
    read = node("Reshape", node("Transpose", read, perm=[2, 0, 1, 3]), np.array([-1, width]))
    x = node("Add", x, _linear(graph, _quantised(graph, read), weight("self_attn.o_proj")))

    source = _quantised(graph, _normalised(graph, config, x))
    gain = weight("post_attention_layernorm")
    gate = _linear(graph, source, weight("mlp.gate_proj") * gain)
    up = _linear(graph, source, weight("mlp.up_proj") * gain)
    inner = node("Mul", node("Mul", gate, node("Sigmoid", gate)), up)
    y = node("Add", x, _linear(graph, _quantised(graph, inner), weight("mlp.down_proj")))
    graph.output(y, np.float32, ["new", width])


def _normalised(graph: Graph, config: dict[str, Any], x: str) -> str:
    """The norm's gain is folded into the weights that follow."""
    ones = np.ones(config["hidden_size"], np.float32)
    return graph.node("SimplifiedLayerNormalization", x, ones, epsilon=config["rms_norm_eps"])


def _mixer() -> Vectors:
    """An orthogonal (Hadamard) matrix that spreads one large value over its neighbours.

    Applied to both sides of a product it changes nothing, but it lets a whole row share one 8-bit
    scale. That allows the plain integer kernel, which is twice as fast as the blockwise one.
    """
    matrix = np.ones((1, 1))
    while len(matrix) < _MIXED_CHANNELS:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]]) / np.sqrt(2)
    return matrix.astype(np.float32)


def _quantised(graph: Graph, x: str) -> tuple[str, str]:
    """Each token's mixed values as bytes around 128, and its scale."""
    node = graph.node
    blocks = node("Reshape", x, np.array([-1, _MIXED_CHANNELS]))
    mixed = node("Reshape", node("MatMul", blocks, _mixer()), node("Shape", x))
    largest = node("ReduceMax", node("Abs", mixed), np.array([1]))
    scale = node("Add", largest, np.array(1e-12, np.float32))
    step, zero = np.array(1 / 127, np.float32), np.array(128, np.uint8)
    return node("QuantizeLinear", node("Div", mixed, scale), step, zero), scale


def _linear(graph: Graph, source: tuple[str, str], weight: Vectors) -> str:
    levels, scale = source
    mixed = (weight.reshape(-1, _MIXED_CHANNELS) @ _mixer()).reshape(weight.shape)
    steps = np.maximum(np.maximum(mixed.max(axis=1), -mixed.min(axis=1)) / 127, np.float32(1e-12))
    mixed /= steps[:, None]
    product = graph.node(
        "MatMulIntegerToFloat",
        levels,
        np.rint(mixed, out=mixed).astype(np.int8).T,
        np.array(1 / 127, np.float32),
        steps,
        np.array(128, np.uint8),
        domain=MICROSOFT,
    )
    return graph.node("Mul", product, scale)
