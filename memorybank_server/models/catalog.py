"""The embedding models in use, each made once."""

from memorybank_server.models.base import Embedder
from memorybank_server.models.providers import ProviderEmbedder
from memorybank_server.settings import BUILTIN


class Embedders:
    def __init__(self) -> None:
        self._made: dict[str, Embedder] = {}

    def get(self, name: str) -> Embedder:
        if name not in self._made:
            self._made[name] = _builtin() if name == BUILTIN else ProviderEmbedder(name)
        return self._made[name]

    async def close(self) -> None:
        for embedder in self._made.values():
            await embedder.close()


def _builtin() -> Embedder:
    from memorybank_server.models.builtin.embedder import BuiltinEmbedder

    return BuiltinEmbedder()
