"""Hosted models. They are checked when made, and their slow imports wait for first use."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

import numpy as np

from memorybank_server.core.errors import StartupError
from memorybank_server.models.base import ModelRefused, Vectors
from memorybank_server.models.chat import Attachment, MediaRefused, Reply
from memorybank_server.models.endpoints import Endpoint, find_endpoint

if TYPE_CHECKING:
    from memorybank_server.models.chat_client import ChatClient
    from memorybank_server.models.completions_client import CompletionsClient
    from memorybank_server.models.embedding_client import EmbeddingClient

CHAT_SECONDS = 300.0
EMBEDDING_SECONDS = 30.0

# Ollama silently drops what exceeds its context, which by default is only 4,096 tokens.
_CONTEXT_CHARS = {"ollama": 4_000, "vllm": 12_000}
_DEFAULT_CONTEXT_CHARS = 24_000
_IMAGES = ("image/png", "image/jpeg", "image/webp", "image/gif")
_PDF = "application/pdf"
_SPEAK_COMPLETIONS = ("openai", "ollama", "vllm")

Client = TypeVar("Client", bound="ChatClient | CompletionsClient | EmbeddingClient")


class _Lazy(Generic[Client]):
    """A client that is made once, in a thread, since its imports take a second or more."""

    def __init__(self, make: Callable[[], Client]) -> None:
        self._make: Callable[[], Client] = make
        self._making: asyncio.Task[Client] | None = None

    async def get(self) -> Client:
        if self._making is None:
            self._making = asyncio.create_task(asyncio.to_thread(self._make))
        return await asyncio.shield(self._making)

    async def close(self) -> None:
        if self._making is not None:
            await (await self.get()).close()


class ProviderChat:
    def __init__(self, name: str, seconds: float = CHAT_SECONDS) -> None:
        self.name = name
        self._endpoint = endpoint = find_endpoint(name)
        self.context_chars = _CONTEXT_CHARS.get(endpoint.provider, _DEFAULT_CONTEXT_CHARS)

        def make() -> "ChatClient | CompletionsClient":
            if endpoint.provider in _SPEAK_COMPLETIONS:
                from memorybank_server.models.completions_client import CompletionsClient

                return CompletionsClient(name, endpoint, seconds)
            from memorybank_server.models.chat_client import ChatClient

            return ChatClient(name, endpoint, seconds)

        self._client = _Lazy(make)

    def can_read(self, attachment: Attachment) -> bool:
        return _can_read(self._endpoint, attachment)

    async def ready(self) -> None:
        await self._client.get()

    async def ask(self, instructions: str, text: str, attachments: Sequence[Attachment]) -> Reply:
        try:
            return await (await self._client.get()).ask(instructions, text, attachments)
        except ModelRefused as error:
            if attachments and type(error) is ModelRefused:
                raise MediaRefused(str(error)) from None
            raise

    async def close(self) -> None:
        await self._client.close()


class ProviderEmbedder:
    def __init__(self, name: str, seconds: float = EMBEDDING_SECONDS) -> None:
        self.name = name
        if name.lower().startswith("anthropic:"):
            raise StartupError("Anthropic has no embedding models. Choose another provider's.")
        endpoint = find_endpoint(name)

        def make() -> "EmbeddingClient":
            from memorybank_server.models.embedding_client import EmbeddingClient

            return EmbeddingClient(name, endpoint, seconds)

        self._client = _Lazy(make)

    async def ready(self) -> None:
        await self._client.get()

    async def embed(self, texts: Sequence[str]) -> Vectors:
        if not texts:
            return np.empty((0, 0), np.float32)
        return await (await self._client.get()).embed(texts)

    async def close(self) -> None:
        await self._client.close()


def _can_read(endpoint: Endpoint, attachment: Attachment) -> bool:
    kind, provider = attachment.mime_type, endpoint.provider
    if attachment.uri:
        # A self-hosted model would fetch a caller's URI from inside the operator's network.
        self_hosted = provider in _SPEAK_COMPLETIONS and not endpoint.is_vendors
        if self_hosted or not attachment.uri.startswith("https://"):
            return False
    match provider:
        case "google":
            return kind == _PDF or kind.startswith(("image/", "audio/", "video/"))
        case "anthropic":
            return kind in (*_IMAGES, _PDF)
        case "openai" if not attachment.uri:
            hears = "audio" in endpoint.model and kind in ("audio/wav", "audio/mpeg")
            return hears or kind in (*_IMAGES, _PDF)
    return kind in _IMAGES
