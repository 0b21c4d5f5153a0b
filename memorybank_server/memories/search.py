"""Similarity search: exact, and within one scope."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import numpy as np

from memorybank_server.core.errors import Conflict
from memorybank_server.core.scopes import Scope
from memorybank_server.core.sql import Params
from memorybank_server.db.pool import Database, Row
from memorybank_server.memories.cache import INDEX_COLUMNS, IndexCache, ScopeIndex
from memorybank_server.memories.ranking import RERANK_DEPTH, Hit, reranked
from memorybank_server.memories.rows import MemoryRow, is_live, vector_text
from memorybank_server.models.base import Reranker, Vectors
from memorybank_server.models.catalog import Embedders

Condition = Callable[[Params], str]
"""Writes SQL over `memories m`."""

_SHORTLIST = 1000
_IN_SCOPE = f"FROM memories m WHERE bank_id = $1 AND scope_key = $2 AND {is_live('$3')}"


def only_facts(params: Params) -> str:
    return "m.schema_id IS NULL"


class Ranking(NamedTuple):
    searched: ScopeIndex
    vectors: Vectors
    """One for each query."""
    hits: list[list[Hit]]


@dataclass(frozen=True)
class Search:
    db: Database
    cache: IndexCache
    embedders: Embedders
    reranker: Reranker | None

    async def find(
        self, scope: Scope, query: str, count: int, condition: Condition, now: datetime
    ) -> list[tuple[MemoryRow, float]]:
        """The nearest memories that meet the condition, with their distances."""
        index = await self.cache.current(scope)
        if not index.rows and not index.is_too_large:
            return []
        depth = max(count, RERANK_DEPTH) if self.reranker else count
        index, _, [hits] = await self.rank(index, scope, [query], depth, condition, now)
        if self.reranker and hits:
            texts = [index.row(position).text for position, _ in hits]
            hits = reranked(hits, await self.reranker.relevance(query, texts))
        return [(index.row(position), distance) for position, distance in hits[:count]]

    async def rank(
        self,
        index: ScopeIndex,
        scope: Scope,
        queries: Sequence[str],
        count: int,
        condition: Condition,
        now: datetime,
    ) -> Ranking:
        vectors = await self.embedders.get(index.embedding_model).embed(queries)
        if index.is_too_large:
            index = await self._shortlist(index, scope, vectors, condition, now)
            allowed = None
        elif condition is only_facts:
            allowed = index.live_facts(now)
        else:
            params = Params(scope.bank_id, scope.key, now)
            query = f"SELECT array_agg(id) {_IN_SCOPE} AND {condition(params)}"
            matching = set(await self.db.fetchval(query, *params.values) or ())
            allowed = np.array([row[0] in matching for row in index.rows], bool)
        return Ranking(index, vectors, index.ranks.nearest(queries, vectors, allowed, count))

    async def _shortlist(
        self, index: ScopeIndex, scope: Scope, vectors: Vectors, condition: Condition, now: datetime
    ) -> ScopeIndex:
        """An index of the rows nearest to any query, found by an exact scan in the database."""
        found: dict[str, Row] = {}
        for vector in vectors:
            params = Params(
                scope.bank_id, scope.key, now, vector_text(vector), index.embedding_model
            )
            rows = await self.db.fetch(
                f"""
                SELECT {INDEX_COLUMNS} FROM (
                    SELECT * {_IN_SCOPE} AND {condition(params)} AND $5 = (
                        SELECT embedding_model FROM scopes WHERE bank_id = $1 AND scope_key = $2)
                    ORDER BY embedding <#> $4::text::halfvec LIMIT {_SHORTLIST}
                ) m
                """,
                *params.values,
            )
            found |= {row["id"]: row for row in rows}
        if not found and (await self.cache.current(scope)).epoch != index.epoch:
            raise Conflict("The scope has just moved to another embedding model.")
        return ScopeIndex.empty(index.epoch, index.embedding_model).updated(0, [*found.values()])
