"""Runs a converted Llama on many token sequences at once, evaluating shared beginnings once."""

import json
from collections import OrderedDict
from collections.abc import Sequence
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import onnxruntime

from memorybank_server.models.base import Vectors

_BATCH_TOKENS = 192
# Every layer has its own pool of threads, and more would gain little on batches this small.
_MOST_THREADS = 8


class Llama:
    """The cache is a tree of tokens: each holds one slot, and the least recently used leaf goes."""

    def __init__(self, folder: Path, slots: int, threads: int) -> None:
        config = json.loads((folder / "config.json").read_text())
        self.depth: int = config["num_hidden_layers"]
        self.tokens_evaluated = 0
        self.longest_sequence = slots // 2
        groups = config["num_key_value_heads"]
        size = config["hidden_size"] // config["num_attention_heads"]
        self._frequencies = float(config["rope_theta"]) ** (-np.arange(0, size, 2) / size)
        self._embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        _share_working_memory()
        self._layers = [_load(folder / f"layer{n}.onnx", threads) for n in range(self.depth)]
        self._head = _load(folder / "head.onnx", threads)
        self._cache = np.zeros((self.depth, 2, groups, 1, slots, size), np.float16)
        self._slots = slots
        self._tree: OrderedDict[tuple[int, int], int] = OrderedDict()
        """From a parent's slot and a token to that token's slot, least recently used first."""

    def states(self, sequences: Sequence[Sequence[int]], layers: Sequence[int]) -> Vectors:
        """For each sequence, its last token's state after each of these numbers of layers."""
        found: list[Vectors] = []
        while len(found) < len(sequences):
            paths, new = self._place(sequences[len(found) :], max(layers))
            states: dict[int, Vectors] = {}
            pending = iter(new.items())
            while batch := dict(islice(pending, _BATCH_TOKENS)):
                states.update(zip(batch, self._evaluate(batch, layers), strict=True))
            found.extend(states[path[-1]].copy() for path in paths)
        return np.stack(found)

    def logits(self, sequences: Sequence[Sequence[int]]) -> Vectors:
        """For each sequence, the score of each token that may come next."""
        last = self.states(sequences, [self.depth])[:, 0]
        logits: Vectors = self._head.run(None, {"x": last})[0]
        return logits

    def _place(
        self, sequences: Sequence[Sequence[int]], depth: int
    ) -> tuple[list[list[int]], dict[int, tuple[int, list[int]]]]:
        """Slots for as many sequences as fit, and by slot each token to evaluate, with its path."""
        paths: list[list[int]] = []
        new: dict[int, tuple[int, list[int]]] = {}
        held: set[int] = set()
        for tokens in sequences:
            if len(held) + len(tokens) > self._slots:
                break
            # A run that stops early fills only some layers, so each depth has a tree of its own.
            slot, path, keys = -depth, [], []
            for token in tokens:
                key = (slot, token)
                is_new = key not in self._tree
                if is_new:
                    is_full = len(self._tree) == self._slots
                    self._tree[key] = self._tree.popitem(False)[1] if is_full else len(self._tree)
                self._tree.move_to_end(key)
                slot = self._tree[key]
                path.append(slot)
                keys.append(key)
                if is_new or len(path) == len(tokens):
                    new[slot] = (token, path.copy())
            for key in reversed(keys):  # A parent must outlast its children.
                self._tree.move_to_end(key)
            held.update(path)
            paths.append(path)
        return paths, new

    def _evaluate(self, batch: dict[int, tuple[int, list[int]]], layers: Sequence[int]) -> Vectors:
        slots = list(batch)
        visible = np.zeros((len(batch), self._slots), bool)
        for row, (_, path) in enumerate(batch.values()):
            visible[row, path] = True
        seen = np.setdiff1d(np.flatnonzero(visible.any(axis=0)), slots)
        angles = np.outer([len(path) - 1 for _, path in batch.values()], self._frequencies)
        inputs = {
            "mask": np.where(visible[:, [*seen, *slots]], np.float32(0), np.float32(-1e30)),
            "seen": seen,
            "rows": np.arange(len(batch))[None],
            "cos": np.cos(angles).astype(np.float32),
            "sin": np.sin(angles).astype(np.float32),
        }
        states = [self._embeddings[[token for token, _ in batch.values()]].astype(np.float32)]
        for layer, (keys, values) in zip(self._layers[: max(layers)], self._cache, strict=False):
            keys[:, :, slots], values[:, :, slots], state = layer.run(
                None, {**inputs, "x": states[-1], "keys": keys, "values": values}
            )
            states.append(state)
        self.tokens_evaluated += len(batch)
        return np.stack([states[layer] for layer in layers], axis=1)


@cache
def _share_working_memory() -> None:
    """Each layer would otherwise keep an arena of its own."""
    kind, place = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, onnxruntime.OrtMemType.DEFAULT
    memory = onnxruntime.OrtMemoryInfo("Cpu", kind, 0, place)
    onnxruntime.create_and_register_allocator(memory, onnxruntime.OrtArenaCfg(0, 1, -1, -1))


def _load(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(threads, _MOST_THREADS)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
