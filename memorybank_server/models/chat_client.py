"""One round trip to Gemini or Claude, through Pydantic AI. Slow to import: see providers.py."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence

from pydantic_ai import exceptions, messages
from pydantic_ai.direct import model_request
from pydantic_ai.models import Model

from memorybank_server.core.errors import ApiError
from memorybank_server.models.base import ModelOverloaded, ModelRefused, ModelUnavailable
from memorybank_server.models.chat import Attachment, InputTooLong, Reply
from memorybank_server.models.endpoints import Endpoint, http_failure

_ANTHROPIC_REPLY_TOKENS = 8192
# Gateways word this in ways that Pydantic AI does not know.
_TOO_LONG = re.compile(r"context[ _](?:size|length|window)", re.IGNORECASE)

Connection = tuple[Model, Callable[[], Awaitable[None]]]


class ChatClient:
    def __init__(self, name: str, endpoint: Endpoint, seconds: float) -> None:
        self._name = name
        self._provider = endpoint.provider
        self._seconds = seconds
        connect = _google if endpoint.provider == "google" else _anthropic
        self._model, self.close = connect(endpoint, seconds)

    async def ask(self, instructions: str, text: str, attachments: Sequence[Attachment]) -> Reply:
        content = [text, *map(self._attach, attachments)] if attachments else text
        request = messages.ModelRequest(
            [messages.UserPromptPart(content)], instructions=instructions
        )
        try:
            async with asyncio.timeout(self._seconds):
                response = await model_request(self._model, [request], instrument=False)
        except Exception as error:
            # Each SDK fails in its own way on a broken reply, and any of them may quote it.
            raise self._translate(error) from None
        if response.finish_reason == "content_filter":
            raise ModelRefused(f"the content filter of {self._name} blocked the request")
        usage, is_truncated = response.usage, response.finish_reason == "length"
        return Reply(response.text or "", usage.input_tokens, usage.output_tokens, is_truncated)

    def _attach(self, attachment: Attachment) -> messages.UserContent:
        """Only forms that Pydantic AI passes on as they are: it would download some others."""
        kind, uri = attachment.mime_type, attachment.uri
        if not uri:
            return messages.BinaryContent(attachment.data, media_type=kind)
        if self._provider == "google":
            return messages.UploadedFile(uri, provider_name="google", media_type=kind)
        if kind == "application/pdf":
            return messages.DocumentUrl(uri, media_type=kind)
        return messages.ImageUrl(uri, media_type=kind)

    def _translate(self, error: Exception) -> ApiError:
        name = self._name
        match error:
            case (
                exceptions.ModelContextWindowExceededError() | exceptions.OutputTokenLimitExceeded()
            ):
                return InputTooLong(f"the input is too long for {name}")
            case exceptions.ModelRateLimitError() | exceptions.ModelQuotaExceededError():
                return ModelOverloaded(f"{name} is over its rate limit or quota")
            case exceptions.ModelAuthenticationError():
                return ModelUnavailable(f"{name} refused the server's key")
            case exceptions.ModelNotFoundError():
                return http_failure(name, 404)
            case exceptions.ModelHTTPError(status_code=400) if _TOO_LONG.search(str(error.body)):
                return InputTooLong(f"the input is too long for {name}")
            case exceptions.ModelHTTPError():
                return http_failure(name, error.status_code)
            case exceptions.ContentFilterError() | exceptions.ModelRequestRejectedError():
                return ModelRefused(f"{name} rejected the request")
            case TimeoutError():
                return ModelUnavailable(f"{name} did not answer within {self._seconds:g} s")
            # Our own timeout fires first, and one SDK reports a refused connection as its own.
            case exceptions.ModelConnectionError() | exceptions.ModelTimeoutError():
                return ModelUnavailable(f"{name} could not be reached")
        return ModelUnavailable(f"{name} gave a reply that is not valid ({type(error).__name__})")


def _anthropic(endpoint: Endpoint, seconds: float) -> Connection:
    from anthropic import AsyncAnthropic, DefaultAioHttpClient
    from pydantic_ai.models.anthropic import AnthropicModel, AnthropicModelSettings
    from pydantic_ai.providers.anthropic import AnthropicProvider

    client = AsyncAnthropic(
        base_url=endpoint.base_url,
        api_key=endpoint.key,
        timeout=seconds,
        max_retries=0,
        http_client=DefaultAioHttpClient(),
    )
    _ = client.beta.messages
    settings = AnthropicModelSettings(
        max_tokens=_ANTHROPIC_REPLY_TOKENS, anthropic_cache_instructions=True
    )
    provider = AnthropicProvider(anthropic_client=client)
    return AnthropicModel(endpoint.model, provider=provider, settings=settings), client.close


def _google(endpoint: Endpoint, seconds: float) -> Connection:
    import httpx2
    from google.genai.types import HttpRetryOptions
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    client = httpx2.AsyncClient(timeout=seconds)
    provider = GoogleProvider(
        api_key=endpoint.key,
        base_url=endpoint.base_url,
        http_client=client,
        retry_options=HttpRetryOptions(attempts=1),
    )
    return GoogleModel(endpoint.model, provider=provider), client.aclose
