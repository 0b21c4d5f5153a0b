"""What the prompted advisor needs from a chat model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from memorybank_server.models.base import ModelRefused


class InputTooLong(ModelRefused):
    """The input, or the reply it calls for, does not fit the model. Less of it may."""


class MediaRefused(ModelRefused):
    """A request with attachments was rejected. It may pass without them."""


class Attachment(Protocol):
    @property
    def mime_type(self) -> str: ...
    @property
    def data(self) -> bytes: ...
    @property
    def uri(self) -> str: ...


@dataclass(frozen=True)
class Reply:
    text: str
    input_tokens: int = 0
    output_tokens: int = 0
    is_truncated: bool = False


class Chat(Protocol):
    name: str
    context_chars: int

    def can_read(self, attachment: Attachment) -> bool: ...

    async def ready(self) -> None: ...

    async def ask(self, instructions: str, text: str, attachments: Sequence[Attachment]) -> Reply:
        """One round trip, never retried here."""

    async def close(self) -> None: ...
