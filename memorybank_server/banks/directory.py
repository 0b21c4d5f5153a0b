"""Finds banks by name, keeping their parsed configuration between calls."""

from generated.bank_pb2 import ReasoningEngine
from memorybank_server.access.caller import ANYONE, Caller
from memorybank_server.banks.bank import Bank, BankMissing, StoredBank
from memorybank_server.banks.config import BankConfig
from memorybank_server.core.errors import NotFound
from memorybank_server.core.names import BankName, parse_name
from memorybank_server.db.pool import Database

_MOST_KEPT = 10_000


class Banks:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._kept: dict[int, StoredBank] = {}

    async def open(self, name: str, caller: Caller, field: str = "parent") -> Bank:
        """The bank with its current configuration."""
        return await self.open_name(parse_name(name, field)[0], caller)

    async def open_name(self, name: BankName, caller: Caller) -> Bank:
        caller.require_bank(name.id)
        return _view(await self._load(name.id), name, caller)

    async def open_kept(self, name: str | BankName, caller: Caller) -> Bank:
        """As `open`, without the round trip.

        The bank may have changed or gone, so the call's own query has to look at its row.
        """
        parsed = parse_name(name, "parent")[0] if isinstance(name, str) else name
        caller.require_bank(parsed.id)
        return _view(self._kept.get(parsed.id) or await self._load(parsed.id), parsed, caller)

    async def open_for_server(self, bank_id: int, version: int | None = None) -> Bank:
        """A caller that has just read the bank's version may save the round trip."""
        kept = self._kept.get(bank_id)
        stored = kept if kept and kept.version == version else await self._load(bank_id)
        return _view(stored, BankName(None, "memoryBanks", bank_id), ANYONE)

    async def _load(self, bank_id: int) -> StoredBank:
        kept = self._kept.get(bank_id)
        row = await self._db.fetchrow(
            """
            SELECT place, salt, version, CASE WHEN version <> $2 THEN body END AS body
            FROM banks WHERE id = $1
            """,
            *(bank_id, kept.version if kept else 0),
        )
        if not row:
            self._kept.pop(bank_id, None)
            raise BankMissing(bank_id)
        if kept and row["body"] is None:
            return kept
        engine = ReasoningEngine.FromString(row["body"])
        config = BankConfig(engine.context_spec.memory_bank_config, "memory_bank_config")
        if len(self._kept) >= _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        stored = StoredBank(bank_id, row["place"], row["salt"], row["version"], engine, config)
        self._kept[bank_id] = stored
        return stored


def _view(stored: StoredBank, name: BankName, caller: Caller) -> Bank:
    if not name.place:
        name = name._replace(place=stored.place)
    elif stored.place and stored.place != name.place:
        raise NotFound(f"Bank {name.id} was not found in {name.place}.")
    return Bank(stored, str(name), caller)
