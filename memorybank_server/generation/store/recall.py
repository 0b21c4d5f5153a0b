"""What one generation reads from its scope."""

from collections.abc import Iterable, Sequence

from generated.memory_pb2 import REQUIRE_EXACT_MATCH
from generated.memory_service_pb2 import GenerateMemoriesRequest
from memorybank_server.banks.bank import Bank
from memorybank_server.core.errors import Conflict
from memorybank_server.core.scopes import Scope
from memorybank_server.core.sql import Params
from memorybank_server.generation.advice import Background, Known, Match
from memorybank_server.memories.filters import metadata_column
from memorybank_server.memories.reader import Reader
from memorybank_server.memories.revisions import earlier_facts
from memorybank_server.memories.search import Condition, Ranking, only_facts
from memorybank_server.models.base import Vectors


class ScopeRecall:
    """Also keeps the vectors it makes, so that no text is embedded twice."""

    def __init__(
        self, reader: Reader, bank: Bank, scope: Scope, options: GenerateMemoriesRequest
    ) -> None:
        self._reader = reader
        self._search = reader.search
        self._bank = bank
        self._scope = scope
        self._options = options
        self.embedding_model: str | None = None
        self.vectors: dict[str, Vectors] = {}

    async def background(self, texts: Sequence[str], count: int) -> Background:
        reader, now = self._reader, self._reader.clock.now()
        similar = {}
        if texts := list(dict.fromkeys(texts)):
            index = await self._search.cache.current(self._scope, is_behind=True)
            self._use_model(index.embedding_model)
            ranking = await self._search.rank(
                index, self._scope, texts, count, self._candidates(), now
            )
            self.vectors.update(zip(texts, ranking.vectors, strict=True))
            similar = dict(zip(texts, await self._matches(ranking), strict=True))
        filled = []
        if self._bank.config.fields(self._scope.pairs):
            filled = await reader.profiles.fields(self._bank, self._scope)
        return Background(similar, {field: value for _, field, value in filled})

    async def embed(self, texts: Iterable[str]) -> None:
        if missing := [text for text in dict.fromkeys(texts) if text not in self.vectors]:
            model = self.embedding_model or self._use_model(
                (await self._search.cache.current(self._scope)).embedding_model
            )
            vectors = await self._search.embedders.get(model).embed(missing)
            self.vectors.update(zip(missing, vectors, strict=True))

    def _use_model(self, name: str) -> str:
        if not name or self.embedding_model not in (None, name):
            raise Conflict("The scope was erased, or moved to another embedding model.")
        self.embedding_model = name
        return name

    def _candidates(self) -> Condition:
        def same_metadata(params: Params) -> str:
            metadata = params.add(metadata_column(self._options.metadata))
            return f"{only_facts(params)} AND m.metadata = {metadata}"

        exact = self._options.metadata_merge_strategy == REQUIRE_EXACT_MATCH
        return same_metadata if exact else only_facts

    async def _matches(self, ranking: Ranking) -> list[list[Match]]:
        index, queries, hits = ranking
        rows = {at: index.row(at) for at in {position for found in hits for position, _ in found}}
        consolidation = self._bank.config.customization(self._scope.pairs).consolidation_config
        history: dict[str, tuple[str, ...]] = {}
        if (earlier := consolidation.revisions_per_candidate_count - 1) > 0:
            ids = [row.id for row in rows.values()]
            now = self._reader.clock.now()
            history = await earlier_facts(self._reader.db, self._scope, ids, earlier, now)
        known = {at: Known(row.id, row.text, history.get(row.id, ())) for at, row in rows.items()}
        matches = []
        for query, found in zip(queries, hits, strict=True):
            positions = [position for position, _ in found]
            cosines = (index.ranks.vectors[positions] @ query).tolist() if found else []
            matches.append(list(map(Match, [known[at] for at in positions], cosines)))
        return matches
