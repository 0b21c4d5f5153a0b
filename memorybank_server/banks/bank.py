"""A bank as one call sees it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generated.bank_pb2 import ReasoningEngine
from memorybank_server.access.caller import Caller
from memorybank_server.banks.config import BankConfig
from memorybank_server.core.errors import NotFound
from memorybank_server.core.scopes import Scope, check_scope, scope_key


class BankMissing(NotFound):
    def __init__(self, bank_id: int) -> None:
        super().__init__(f"Bank {bank_id} was not found.")


@dataclass(frozen=True)
class StoredBank:
    """Shared between calls, so never changed."""

    id: int
    place: str | None
    salt: bytes
    version: int
    engine: ReasoningEngine
    config: BankConfig


class Bank(NamedTuple):
    stored: StoredBank
    name: str
    """In full, and spelled as the request spelled it."""
    caller: Caller

    @property
    def id(self) -> int:
        return self.stored.id

    @property
    def config(self) -> BankConfig:
        return self.stored.config

    @property
    def scope_limit(self) -> dict[str, str]:
        """Every query that is not within one `scope()` must require `scope @> scope_limit`."""
        return self.caller.scope_limit

    def scope_filter(self, pairs: Mapping[str, str]) -> dict[str, str]:
        """What scopes must contain, for a call that may narrow itself to some or name none."""
        return self.scope(pairs).pairs if pairs else self.scope_limit

    def scope(self, pairs: Mapping[str, str], field: str = "scope") -> Scope:
        """Check that the scope is valid and that the caller may use it."""
        pairs = {key: pairs[key] for key in pairs}
        check_scope(pairs, field)
        self.caller.require_scope(pairs)
        return Scope(self.stored.id, scope_key(self.stored.salt, pairs), pairs)
