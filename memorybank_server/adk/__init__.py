"""Memory, profiles and sessions for Google's Agent Development Kit. Needs the `adk` extra."""

from memorybank_server.adk.services import (
    MemoryBankMemoryService,
    MemoryBankSessionService,
    register_schemes,
)

__all__ = ["MemoryBankMemoryService", "MemoryBankSessionService", "register_schemes"]
