"""Reads of one scope that share a round trip when they come close together."""

import asyncio
from collections.abc import Callable, Sequence

from memorybank_server.core.scopes import Scope
from memorybank_server.core.tasks import Tasks, let_batch_grow
from memorybank_server.db.pool import Database, Row

# The subqueries hide the batch's size from the planner, which would otherwise plan every call.
WANTED = """
    unnest((SELECT $1::bigint[]), (SELECT $2::bytea[]))
    WITH ORDINALITY wanted (bank_id, scope_key, number)
"""


class ScopeReads:
    """Runs a query that selects from WANTED, with `wanted.number` as its last column.

    A read goes at once unless another is under way. It only ever joins a query not yet sent, so
    it sees every write acknowledged before it.
    """

    def __init__(
        self, db: Database, tasks: Tasks, query: str, more: Callable[[], Sequence[object]] = tuple
    ) -> None:
        self._db = db
        self._tasks = tasks
        self._query = query
        self._more_arguments = more
        self._under_way = 0
        self._gathered: list[tuple[Scope, asyncio.Future[list[Row]]]] = []

    async def read(self, scope: Scope) -> list[Row]:
        if not self._under_way and not self._gathered:
            return await self._fetch([scope])
        if not self._gathered:
            self._tasks.start(self._answer_gathered())
        answer: asyncio.Future[list[Row]] = asyncio.get_running_loop().create_future()
        self._gathered.append((scope, answer))
        return await answer

    async def _answer_gathered(self) -> None:
        await let_batch_grow(self._gathered)
        batch, self._gathered = self._gathered, []
        results: list[list[Row]] = [[] for _ in batch]
        try:
            for row in await self._fetch([scope for scope, _ in batch]):
                results[row[-1] - 1].append(row)
        except Exception as error:
            for _, answer in batch:
                if not answer.done():
                    answer.set_exception(error)
        for (_, answer), rows in zip(batch, results, strict=True):
            if not answer.done():
                answer.set_result(rows)

    async def _fetch(self, scopes: list[Scope]) -> list[Row]:
        self._under_way += 1
        try:
            bank_ids, keys, _ = zip(*scopes, strict=True)
            return await self._db.fetch(self._query, bank_ids, keys, *self._more_arguments())
        finally:
            self._under_way -= 1
