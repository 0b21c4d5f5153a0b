"""One chat round trip in OpenAI's Chat Completions protocol, which Ollama and vLLM speak too."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from memorybank_server.models.base import ModelRefused, ModelUnavailable
from memorybank_server.models.chat import Attachment, Reply
from memorybank_server.models.endpoints import Endpoint
from memorybank_server.models.http import JsonApi

_AUDIO_FORMATS = {"audio/wav": "wav", "audio/mpeg": "mp3"}
_MOST_TOKENS = 10**8


class CompletionsClient:
    def __init__(self, name: str, endpoint: Endpoint, seconds: float) -> None:
        self._name = name
        self._api = JsonApi(name, endpoint, "/chat/completions", seconds)
        self.close = self._api.close
        self._settings: dict[str, Any] = {"model": endpoint.model, "stream": False}
        # OpenAI's reasoning models refuse a temperature.
        if endpoint.provider != "openai":
            self._settings["temperature"] = 0

    async def ask(self, instructions: str, text: str, attachments: Sequence[Attachment]) -> Reply:
        parts = [{"type": "text", "text": text}, *map(_part, attachments)]
        messages = [
            {"role": "system", "content": instructions},
            {"role": "user", "content": parts if attachments else text},
        ]
        reply = await self._api.post({**self._settings, "messages": messages})
        try:
            return self._read(reply)
        except (LookupError, TypeError, AttributeError):
            raise ModelUnavailable(f"{self._name} gave a reply that is not valid") from None

    def _read(self, reply: Any) -> Reply:
        choice, usage = reply["choices"][0], reply.get("usage") or {}
        message, ending = choice["message"], choice.get("finish_reason")
        if ending == "content_filter" or message.get("refusal"):
            raise ModelRefused(f"the content filter of {self._name} blocked the request")
        if ending == "error":  # A gateway's provider failed part of the way through.
            raise ModelUnavailable(f"{self._name} failed while it answered")
        text = message.get("content") or ""
        if not isinstance(text, str):
            text = "".join(part["text"] for part in text if part["type"] == "text")
        read, written = usage.get("prompt_tokens"), usage.get("completion_tokens")
        return Reply(text, _count(read), _count(written), ending == "length")


def _count(tokens: object) -> int:
    return tokens if isinstance(tokens, int) and 0 < tokens < _MOST_TOKENS else 0


def _part(attachment: Attachment) -> dict[str, Any]:
    kind, data = attachment.mime_type, b64encode(attachment.data).decode()
    if kind in _AUDIO_FORMATS:
        audio = {"data": data, "format": _AUDIO_FORMATS[kind]}
        return {"type": "input_audio", "input_audio": audio}
    url = attachment.uri or f"data:{kind};base64,{data}"
    if kind == "application/pdf":
        return {"type": "file", "file": {"file_data": url, "filename": "attachment.pdf"}}
    return {"type": "image_url", "image_url": {"url": url}}
