"""ADK's own Vertex AI services, aimed at this server.

ADK has no public way to aim them, so this leans on private names. If a release changes one, the
services fail to start: none of them may fall back on a client that calls Google.
"""

import asyncio
import os
from typing import Any

import agentplatform
from google.adk.cli.service_registry import get_service_registry
from google.adk.memory.vertex_ai_memory_bank_service import (
    VertexAiMemoryBankService,
    _background_tasks,
)
from google.adk.sessions.vertex_ai_session_service import VertexAiSessionService

from memorybank_server.adk.address import SCHEMES, parse_uri

_HOOKS = ("_build_api_client", "_get_api_client")
_GOOGLE_SETTINGS = ("_project", "_location", "_express_mode_api_key")


class UnsupportedAdk(RuntimeError):
    def __init__(self) -> None:
        super().__init__(
            "This release of google-adk cannot be aimed at a Memory Bank server of your own. "
            "Upgrade memorybank-server, or install google-adk 2.17."
        )


class _OnOurServer:
    def __init__(self, uri: str, *, api_key: str | None = None) -> None:
        """`uri` is like memorybank://127.0.0.1:8080/1. The key defaults to MEMORYBANK_API_KEY."""
        self._address = parse_uri(uri)
        # Without some key, the SDK would send GOOGLE_API_KEY or look for Google credentials.
        self._api_key = (api_key or os.environ.get("MEMORYBANK_API_KEY", "")).strip() or "none"
        adk: Any = super()
        adk.__init__(agent_engine_id=self._address.bank_id)
        if not all(hasattr(adk, name) for name in _HOOKS) or not all(
            name in vars(self) for name in _GOOGLE_SETTINGS
        ):
            raise UnsupportedAdk
        # Any code in ADK that goes on to build a client of its own now raises.
        for name in _GOOGLE_SETTINGS:
            delattr(self, name)
        try:
            base_url = adk._get_api_client()._api_client._http_options.base_url
        except AttributeError as error:
            raise UnsupportedAdk from error
        if base_url != self._address.base_url:
            raise UnsupportedAdk

    def _build_api_client(self) -> Any:
        return agentplatform.Client(
            api_key=self._api_key,
            http_options={"base_url": self._address.base_url, "api_version": "v1beta1"},
        ).aio


class MemoryBankMemoryService(_OnOurServer, VertexAiMemoryBankService):
    """Memories and profiles, in the scope {app_name, user_id}."""

    async def _add_events_to_memory_via_ingest(self, **arguments: Any) -> None:
        """Wait until the server has the events, though not for it to generate from them.

        ADK sends them in the background and only logs a failure, so a wrong address or a program
        that exits would lose the conversation.
        """
        earlier = _background_tasks.copy()
        await super()._add_events_to_memory_via_ingest(**arguments)
        for task in _background_tasks.copy() - earlier:
            if task.get_loop() is asyncio.get_running_loop():
                await asyncio.shield(task)


class MemoryBankSessionService(_OnOurServer, VertexAiSessionService):
    """Sessions, their events and their state."""


def register_schemes() -> None:
    """Teach ADK's commands our URIs. Call it from `services.py` in the agents' folder."""
    registry = get_service_registry()
    for scheme in SCHEMES:
        registry.register_memory_service(scheme, lambda uri, **_: MemoryBankMemoryService(uri))
        registry.register_session_service(scheme, lambda uri, **_: MemoryBankSessionService(uri))
