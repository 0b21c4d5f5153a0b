"""The built-in reranker: an English cross-encoder that reads a query and a text together."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

from memorybank_server.models.base import Vectors
from memorybank_server.models.builtin.bert import CHECKPOINT_FILES, Bert, Row
from memorybank_server.models.builtin.files import Recipe

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

RECIPE = Recipe(
    name="reranker-1",
    repository="cross-encoder/ms-marco-MiniLM-L6-v2",
    revision="233902d25c440f23af6f7d6e94d2946bac0bee0a",
    files=CHECKPOINT_FILES,
    converter=f"{__package__}.bert_conversion:convert_reranker",
    disk_bytes=140_000_000,
)
PAIR_TOKENS = 512


class BuiltinReranker:
    def __init__(self, recipe: Recipe = RECIPE) -> None:
        self._bert = Bert(recipe)

    async def ready(self) -> None:
        await self._bert.loaded()

    async def relevance(self, query: str, texts: Sequence[str]) -> Vectors:
        tokenizer, _ = await self._bert.loaded()
        rows = await asyncio.to_thread(_pair, tokenizer, query, texts)
        return (await self._bert.run(rows))[:, 0]

    async def close(self) -> None:
        await self._bert.close()


def _pair(tokenizer: "CompiledTokenizer", query: str, texts: Sequence[str]) -> list[Row]:
    from tokenizers import Truncation

    limit = Truncation(max_length=PAIR_TOKENS)
    pairs = (
        tokenizer.encode((query, text), encode_special_tokens=True, padding=None, truncation=limit)
        for text in texts
    )
    return [Row(pair.ids, pair.type_ids) for pair in pairs]
