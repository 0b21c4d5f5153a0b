"""Who is calling, and what they may reach."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from memorybank_server.core.errors import PermissionDenied


class Role(IntEnum):
    """Each role may do all that the ones below it may."""

    VIEWER = 1
    EDITOR = 2
    ADMIN = 3


@dataclass(frozen=True)
class Caller:
    role: Role
    name: str = ""
    bank_ids: frozenset[int] | None = None
    """None for every bank."""
    scope_limit: dict[str, str] = field(default_factory=dict)
    """The pairs a scope must contain. In SQL: `scope @> $limit`."""

    def require_role(self, role: Role) -> None:
        if self.role < role:
            raise PermissionDenied(f"This call needs a key with the {role.name.lower()} role.")

    def require_bank(self, bank_id: int) -> None:
        if self.bank_ids is not None and bank_id not in self.bank_ids:
            raise PermissionDenied(f"This key may not use bank {bank_id}.")

    def may_use(self, pairs: Mapping[str, str]) -> bool:
        return self.scope_limit.items() <= pairs.items()

    def require_scope(self, pairs: Mapping[str, str]) -> None:
        if self.scope_limit and not self.may_use(pairs):
            raise PermissionDenied("This key may not use this scope.")

    def require_every_scope(self) -> None:
        if self.scope_limit:
            raise PermissionDenied(
                "This call reaches a whole bank, and this key has a scope limit."
            )

    def require_every_bank(self) -> None:
        self.require_every_scope()
        if self.bank_ids is not None:
            raise PermissionDenied("This call needs a key that is not limited to some banks.")


ANYONE = Caller(Role.ADMIN)
"""The caller when authentication is off, and the server itself."""
