"""Where a `provider:name` model is reached, from each provider's usual variables."""

import os
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

from memorybank_server.core.errors import ApiError, StartupError
from memorybank_server.models.base import ModelOverloaded, ModelRefused, ModelUnavailable

Provider = Literal["openai", "ollama", "vllm", "google", "anthropic"]

_VARIABLES: dict[Provider, tuple[tuple[str, ...], str, str]] = {
    "openai": (("OPENAI_API_KEY",), "OPENAI_BASE_URL", "https://api.openai.com/v1"),
    "ollama": (("OLLAMA_API_KEY",), "OLLAMA_BASE_URL", "http://localhost:11434/v1"),
    "vllm": (("VLLM_API_KEY",), "VLLM_BASE_URL", ""),
    "google": (
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        "GOOGLE_GEMINI_BASE_URL",
        "https://generativelanguage.googleapis.com",
    ),
    "anthropic": (("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL", "https://api.anthropic.com"),
}
_PROVIDERS: dict[str, Provider] = {name: name for name in _VARIABLES} | {"gemini": "google"}


@dataclass(frozen=True)
class Endpoint:
    provider: Provider
    model: str
    base_url: str = field(repr=False)
    key: str = field(repr=False)
    is_vendors: bool
    """Run by the provider itself, and so outside the operator's network."""
    headers: dict[str, str] = field(repr=False)
    """For a request that the server makes itself, without the provider's library."""


def find_endpoint(name: str) -> Endpoint:
    prefix, _, model = name.partition(":")
    provider = _PROVIDERS.get(prefix.lower())
    if not provider or not model:
        raise StartupError(
            f'The model "{name}" must be "builtin" or provider:name, '
            f"where the provider is one of {', '.join(_PROVIDERS)}."
        )
    key_variables, url_variable, default_url = _VARIABLES[provider]
    key = next(filter(None, (os.environ.get(v, "").strip() for v in key_variables)), "")
    base_url = (os.environ.get(url_variable) or default_url).strip().rstrip("/")
    if not _is_http(base_url):
        raise StartupError(f'The model "{name}" needs {url_variable} set to an http(s) URL.')
    if provider in ("ollama", "vllm") and not urlsplit(base_url).path:
        base_url += "/v1"
    is_vendors = base_url == default_url and provider != "ollama"
    if not key and (is_vendors or provider in ("google", "anthropic")):
        raise StartupError(f'The model "{name}" needs a key. Set {key_variables[0]}.')
    return Endpoint(provider, model, base_url, key, is_vendors, _headers(provider, key))


def http_failure(name: str, status: int) -> ApiError:
    """A provider's error body may quote the conversation or the key, so only the status is told."""
    if status in (402, 429):
        return ModelOverloaded(f"{name} is over its rate limit or quota (HTTP {status})")
    if status in (401, 403):
        return ModelUnavailable(f"{name} refused the server's key (HTTP {status})")
    if status == 404:
        return ModelUnavailable(f"{name} was not found: check its name and base URL (HTTP 404)")
    if status in (400, 413, 422):
        return ModelRefused(f"{name} rejected the request (HTTP {status})")
    return ModelUnavailable(f"{name} failed (HTTP {status})")


def _headers(provider: Provider, key: str) -> dict[str, str]:
    if provider == "google":
        return {"x-goog-api-key": key}
    headers = {"authorization": key and f"Bearer {key}"}
    if provider == "openai":
        headers["openai-organization"] = os.environ.get("OPENAI_ORG_ID", "")
        headers["openai-project"] = os.environ.get("OPENAI_PROJECT_ID", "")
        for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines():
            header, _, value = line.partition(":")
            headers[header.strip().lower()] = value.strip()
    return {header: value for header, value in headers.items() if value}


def _is_http(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
