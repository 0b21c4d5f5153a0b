"""The built-in embedder: a small model that puts over 50 languages in one space."""

import asyncio
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from memorybank_server.models.base import Vectors
from memorybank_server.models.builtin.bert import CHECKPOINT_FILES, Bert, Row
from memorybank_server.models.builtin.files import Recipe

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

RECIPE = Recipe(
    name="embedder-1",
    repository="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    files=CHECKPOINT_FILES,
    converter=f"{__package__}.bert_conversion:convert_embedder",
    disk_bytes=720_000_000,
)
# The model was trained on 128 tokens, two of which mark the start and the end.
PIECE_TOKENS = 126


class BuiltinEmbedder:
    name = "builtin"

    def __init__(self, recipe: Recipe = RECIPE) -> None:
        self._bert = Bert(recipe)

    async def ready(self) -> None:
        await self._bert.loaded()

    async def embed(self, texts: Sequence[str]) -> Vectors:
        tokenizer, _ = await self._bert.loaded()
        rows, starts = await asyncio.to_thread(_split, tokenizer, texts)
        sums = np.add.reduceat(await self._bert.run(rows), np.array(starts, np.intp))
        vectors: Vectors = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        return vectors

    async def close(self) -> None:
        await self._bert.close()


def _split(tokenizer: "CompiledTokenizer", texts: Sequence[str]) -> tuple[list[Row], list[int]]:
    """Cuts texts into even pieces that fit the model, and says where each text's pieces start."""
    rows: list[Row] = []
    starts = []
    for text in texts:
        starts.append(len(rows))
        first, *body, last = tokenizer.encode(
            text, encode_special_tokens=True, padding=None, truncation=None
        ).ids
        count = max(1, math.ceil(len(body) / PIECE_TOKENS))
        for piece in range(count):
            ids = [
                first,
                *body[len(body) * piece // count : len(body) * (piece + 1) // count],
                last,
            ]
            rows.append(Row(ids, [0] * len(ids)))
    return rows, starts
