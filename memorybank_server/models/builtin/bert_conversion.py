"""Turns a BERT checkpoint into an 8-bit ONNX graph that reads rows of equal length."""

import json
import shutil
from pathlib import Path

import numpy as np

from memorybank_server.models.builtin.graph import MICROSOFT, Graph, Safetensors


def convert_embedder(downloads: Path, folder: Path) -> None:
    """The output is the sum of the row's token states."""
    bert = _Bert(downloads, folder, prefix="")
    bert.graph.node("ReduceSum", bert.encode(), np.array([1]), keepdims=0, outputs=["result"])
    bert.save(width=bert.config["hidden_size"])


def convert_reranker(downloads: Path, folder: Path) -> None:
    """The output is the row's relevance, from 0 to 1."""
    bert = _Bert(downloads, folder, prefix="bert.")
    node = bert.graph.node
    first = node("Gather", bert.encode(), np.array(0), axis=1)
    pooled = node("Tanh", node("Gemm", first, *bert.parameters("pooler.dense"), transB=1))
    head = bert.tensors["classifier.weight"], bert.tensors["classifier.bias"]
    node("Sigmoid", node("Gemm", pooled, *head, transB=1), outputs=["result"])
    bert.save(width=1)


class _Bert:
    def __init__(self, downloads: Path, folder: Path, prefix: str) -> None:
        self.graph = Graph(folder)
        self.tensors = Safetensors(downloads)
        self.config = json.loads((downloads / "config.json").read_bytes())
        self._prefix = prefix
        shutil.copy(downloads / "tokenizer.json", folder)

    def parameters(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        name = self._prefix + name
        return self.tensors[f"{name}.weight"], self.tensors[f"{name}.bias"]

    def encode(self) -> str:
        states = self._embed()
        for layer in range(self.config["num_hidden_layers"]):
            name = f"encoder.layer.{layer}"
            attended = self._attend(states, f"{name}.attention.self")
            states = self._project_and_add(attended, states, f"{name}.attention.output")
            wide = self.graph.linear_8bit(states, *self.parameters(f"{name}.intermediate.dense"))
            states = self._project_and_add(self.graph.node("Gelu", wide), states, f"{name}.output")
        return states

    def save(self, width: int) -> None:
        self.graph.output("result", np.float32, ["rows", width])
        self.graph.save()

    def _embed(self) -> str:
        node = self.graph.node
        parts = []
        for name in ("word", "token_type", "position"):
            ids = self.graph.input(name, np.int64, ["rows", "tokens"])
            # The word table is most of the file, and half precision is plenty for it.
            table = self.tensors[f"{self._prefix}embeddings.{name}_embeddings.weight"]
            found = node("Gather", table.astype(np.float16), ids)
            parts.append(node("CastLike", found, np.zeros(1, np.float32)))
        return self._add_and_normalize(node("Add", *parts[:2]), parts[2], "embeddings")

    def _attend(self, states: str, name: str) -> str:
        projections = [
            self.graph.linear_8bit(states, *self.parameters(f"{name}.{part}"))
            for part in ("query", "key", "value")
        ]
        heads = self.config["num_attention_heads"]
        return self.graph.node(
            "MultiHeadAttention", *projections, domain=MICROSOFT, num_heads=heads
        )

    def _project_and_add(self, x: str, residual: str, name: str) -> str:
        projected = self.graph.linear_8bit(x, *self.parameters(f"{name}.dense"))
        return self._add_and_normalize(projected, residual, name)

    def _add_and_normalize(self, x: str, residual: str, name: str) -> str:
        return self.graph.node(
            "SkipLayerNormalization",
            x,
            residual,
            *self.parameters(f"{name}.LayerNorm"),
            domain=MICROSOFT,
            epsilon=self.config["layer_norm_eps"],
        )
