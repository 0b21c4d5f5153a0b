"""Reads of many memories: retrieval within a scope, and listings across a bank."""

from dataclasses import dataclass

import orjson

from generated.memory_pb2 import NATURAL_LANGUAGE_COLLECTION, STRUCTURED_PROFILE, Memory
from generated.memory_service_pb2 import (
    ListMemoriesRequest,
    ListMemoriesResponse,
    MemoryBankScope,
    RetrieveMemoriesRequest,
    RetrieveMemoriesResponse,
    RetrieveProfilesRequest,
    RetrieveProfilesResponse,
    RetrieveScopesRequest,
    RetrieveScopesResponse,
)
from memorybank_server.banks.bank import Bank
from memorybank_server.banks.directory import Banks
from memorybank_server.core import limits
from memorybank_server.core.checks import check_text
from memorybank_server.core.clock import Clock, to_micros
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.filtering import parse_order_by
from memorybank_server.core.paging import Cursor, Page, page_query
from memorybank_server.core.scopes import Scope, check_scope
from memorybank_server.core.sql import Params
from memorybank_server.db.pool import Database
from memorybank_server.memories.filters import memory_condition
from memorybank_server.memories.profiles import Profiles, render_profiles
from memorybank_server.memories.rows import COLUMNS, MemoryRow, is_live
from memorybank_server.memories.search import Condition, Search, only_facts

_DEFAULT_TOP_K = 3
_MOST_TOP_K = 100
# Google's SDK cannot follow a token from this call, so with no page size it gets the whole scope.
_WHOLE_SCOPE = 10_000
# JSON leaves out a zero, which Google's SDK would then give as None.
_LEAST_DISTANCE = 1e-12


@dataclass(frozen=True)
class Reader:
    db: Database
    clock: Clock
    banks: Banks
    search: Search
    profiles: Profiles

    async def retrieve_profiles(
        self, bank: Bank, request: RetrieveProfilesRequest
    ) -> RetrieveProfilesResponse:
        scope = bank.scope(request.scope)
        return render_profiles(await self.profiles.fields(bank, scope))

    async def retrieve(
        self, bank: Bank, request: RetrieveMemoriesRequest
    ) -> RetrieveMemoriesResponse:
        scope = bank.scope(request.scope)
        condition = await self._selection(bank, scope, request)
        if request.HasField("similarity_search_params"):
            return await self._nearest(bank, scope, request.similarity_search_params, condition)

        paging = request.simple_retrieval_params
        groups = [group.SerializeToString(deterministic=True) for group in request.filter_groups]
        query = [scope.key, request.filter, groups, list(request.memory_types)]
        page = Page(paging.page_size, paging.page_token, query, default=_WHOLE_SCOPE)
        memories, token = await self._page(
            bank,
            page,
            lambda params: f"m.scope_key = {params.add(scope.key)} AND {condition(params)}",
        )
        response = RetrieveMemoriesResponse(next_page_token=token)
        for memory in memories:
            response.retrieved_memories.add(memory=memory)
        return response

    async def list_memories(self, bank: Bank, request: ListMemoriesRequest) -> ListMemoriesResponse:
        order = parse_order_by(request.order_by, ("create_time", "update_time"), "create_time desc")
        page = Page(
            request.page_size, request.page_token, [bank.id, request.filter, order], most=1000
        )

        def condition(params: Params) -> str:
            chosen = memory_condition(request.filter, (), params)
            return f"{chosen} AND m.scope @> {params.add(bank.scope_limit)}"

        memories, token = await self._page(bank, page, condition, *order)
        return ListMemoriesResponse(memories=memories, next_page_token=token)

    async def retrieve_scopes(
        self, bank: Bank, request: RetrieveScopesRequest
    ) -> RetrieveScopesResponse:
        """The scopes that hold a memory."""
        check_text(request.query, "query", limits.SCOPE_VALUE_CHARS)
        pairs = dict(sorted(request.contains.items()))
        page = Page(request.page_size, request.page_token, [bank.id, request.query, pairs])
        after = page.after.key if page.after else b""
        params = Params(bank.id, after, bank.scope_limit, self.clock.now(), page.limit)
        chosen = "scope @> $3"
        if pairs:
            check_scope(pairs, "contains")
            chosen += f" AND scope @> {params.add(pairs)}"
        if request.query:
            as_stored = params.add(orjson.dumps(request.query).decode()[1:-1])
            chosen += f" AND strpos(lower(scope::text), lower({as_stored})) > 0"
        rows = await self.db.fetch(
            f"""
            SELECT scope_key, scope FROM scopes s
            WHERE bank_id = $1 AND scope_key > $2 AND {chosen} AND EXISTS (
                SELECT FROM memories m
                WHERE m.bank_id = $1 AND m.scope_key = s.scope_key AND {is_live("$4")} OFFSET 0)
            ORDER BY scope_key LIMIT $5
            """,
            *params.values,
            replan=True,
        )
        scopes, token = page.fill(
            rows,
            lambda row: MemoryBankScope(scope=row["scope"]),
            lambda row: Cursor(0, row["scope_key"].hex()),
        )
        return RetrieveScopesResponse(scopes=scopes, next_page_token=token)

    async def _selection(
        self, bank: Bank, scope: Scope, request: RetrieveMemoriesRequest
    ) -> Condition:
        types = set(request.memory_types) or {NATURAL_LANGUAGE_COLLECTION}
        if not types <= {NATURAL_LANGUAGE_COLLECTION, STRUCTURED_PROFILE}:
            raise InvalidArgument(
                "memory_types", "takes NATURAL_LANGUAGE_COLLECTION and STRUCTURED_PROFILE"
            )
        if not (STRUCTURED_PROFILE in types or request.filter or request.filter_groups):
            return only_facts
        field_ids = []
        if STRUCTURED_PROFILE in types:
            filled = await self.profiles.fields(bank, scope)
            field_ids = [field.memory_id for field in filled]

        def condition(params: Params) -> str:
            facts = only_facts(params) if NATURAL_LANGUAGE_COLLECTION in types else "false"
            chosen = memory_condition(request.filter, request.filter_groups, params)
            return f"({facts} OR m.id = ANY ({params.add(field_ids)})) AND {chosen}"

        condition(Params())  # a bad filter is an error even in an empty scope
        return condition

    async def _nearest(
        self,
        bank: Bank,
        scope: Scope,
        search: RetrieveMemoriesRequest.SimilaritySearchParams,
        condition: Condition,
    ) -> RetrieveMemoriesResponse:
        # Agents search with whatever the user typed, so it is cleaned like event text.
        query = search.search_query.replace("\0", "")
        if not query.strip():
            raise InvalidArgument("similarity_search_params.search_query", "is required")
        check_text(query, "similarity_search_params.search_query", limits.QUERY_CHARS)
        if search.top_k < 0:
            raise InvalidArgument("similarity_search_params.top_k", "must not be negative")
        count = min(search.top_k, _MOST_TOP_K) or _DEFAULT_TOP_K
        response = RetrieveMemoriesResponse()
        for row, distance in await self.search.find(
            scope, query, count, condition, self.clock.now()
        ):
            found = response.retrieved_memories.add(distance=max(distance, _LEAST_DISTANCE))
            row.render(bank.name, found.memory)
        return response

    async def _page(
        self,
        bank: Bank,
        page: Page,
        condition: Condition,
        order: str = "create_time",
        descending: bool = True,
    ) -> tuple[list[Memory], str]:
        params = Params(bank.id, self.clock.now(), page.limit)
        chosen = condition(params)
        unread, ordering = page.by_time(order, descending, params)
        query = page_query(
            f"""
            SELECT {COLUMNS}, m.{order} FROM memories m
            WHERE m.bank_id = $1 AND {is_live("$2")} AND {chosen} AND {unread}
            """,
            order=ordering,
            size="octet_length(body) + octet_length(coalesce(fact, value))",
            limit="$3",
        )
        rows = await self.db.fetch(query, *params.values, replan=True)
        if not rows:
            await self.banks.open_for_server(bank.id)  # tells a deleted bank from an empty one
        return page.fill(
            rows,
            lambda row: MemoryRow.of(row).render(bank.name),
            lambda row: Cursor(to_micros(row[order]), row["id"]),
        )
