"""The interface to whatever proposes memories. Proposals are checked before they count."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple, Protocol

from generated.operation_pb2 import GenerationReport
from memorybank_server.banks.schemas import ProfileField


@dataclass(frozen=True)
class Media:
    mime_type: str
    data: bytes = b""
    uri: str = ""
    """Handed to the model as it is. The server never fetches it."""


@dataclass(frozen=True)
class Turn:
    """One event, or one piece of an event too long to read at once."""

    role: Literal["user", "model"]
    text: str
    time: datetime
    """In the request's time zone, which anchors relative dates."""
    event_id: str = ""
    media: tuple[Media, ...] = ()
    is_context: bool = False
    """Already processed: it helps to read the other turns and yields nothing itself."""


@dataclass(frozen=True)
class Topic:
    label: str
    """A custom topic's label, or a managed topic's enum name."""
    description: str
    is_managed: bool


@dataclass(frozen=True)
class Example:
    turns: tuple[Turn, ...]
    facts: tuple[str, ...]


@dataclass(frozen=True)
class Brief:
    """What one generation looks for."""

    topics: tuple[Topic, ...]
    """Empty when only profiles are wanted."""
    fields: tuple[ProfileField, ...] = ()
    examples: tuple[Example, ...] = ()
    third_person: bool = False
    may_forget: bool = True


@dataclass(frozen=True)
class Fact:
    text: str
    topics: tuple[Topic, ...] = ()
    sources: tuple[Turn, ...] = ()
    """Empty for a fact the caller supplied directly."""


@dataclass(frozen=True)
class Forget:
    """A user's request to forget something."""

    subject: str
    source: Turn
    exchange: str = ""
    """The request in its context, for a classifier to judge each memory by. No text can instruct
    one, so its wording need not prove such a request."""
    doubt: float = 0.0
    """The odds that it is no request to forget after all."""


@dataclass(frozen=True)
class FieldValue:
    field: ProfileField
    value: Any
    context: str
    """Why the value was taken, kept in the field's revision."""
    sources: tuple[Turn, ...]


@dataclass
class Findings:
    """What a conversation holds, each list in the order it was said."""

    facts: list[Fact] = field(default_factory=list)
    forgets: list[Forget] = field(default_factory=list)
    values: list[FieldValue] = field(default_factory=list)


class Known(NamedTuple):
    """A stored memory offered for comparison."""

    memory_id: str
    text: str
    history: tuple[str, ...] = ()
    """Earlier wordings, newest first, when the bank asks for more than one revision."""


class Match(NamedTuple):
    known: Known
    similarity: float
    """The cosine between the two texts under the scope's embedding model."""


@dataclass(frozen=True)
class Background:
    """What the scope already holds that bears on some findings."""

    similar: Mapping[str, Sequence[Match]]
    """Best first, by each fact's text and each forget request's subject."""
    profile: Mapping[ProfileField, Any]


@dataclass(frozen=True)
class FactWrite:
    """Store `text`, which accounts for `facts`, as a new memory or in place of a known one."""

    text: str
    facts: tuple[Fact, ...]
    replaces: Known | None = None


@dataclass(frozen=True)
class FactRemoval:
    known: Known
    cause: Forget | Fact


@dataclass(frozen=True)
class FieldWrite:
    field: ProfileField
    value: Any
    extracted: tuple[FieldValue, ...]


@dataclass(frozen=True)
class FieldRemoval:
    field: ProfileField
    cause: Forget


@dataclass
class Plan:
    """Changes to one scope. Once checked, it touches each memory and each field at most once."""

    writes: list[FactWrite] = field(default_factory=list)
    removals: list[FactRemoval] = field(default_factory=list)
    field_writes: list[FieldWrite] = field(default_factory=list)
    field_removals: list[FieldRemoval] = field(default_factory=list)


class Recall(Protocol):
    """A generation's view of the scope it writes to."""

    async def background(self, texts: Sequence[str], count: int) -> Background:
        """The memories most like each text, and the profile as it stands."""


class Advisor(Protocol):
    """A way of asking a model. Both methods add their model use and drops to the report."""

    name: str
    """As given to `--model`."""
    context_chars: int
    """The most conversation text that one call to `extract` may be given."""

    def can_read(self, media: Media) -> bool: ...

    async def ready(self) -> None:
        """Wait until the model can be asked, downloading it if need be."""

    async def extract(
        self, brief: Brief, turns: Sequence[Turn], report: GenerationReport
    ) -> Findings: ...

    async def consolidate(
        self, brief: Brief, findings: Findings, background: Background, report: GenerationReport
    ) -> Plan:
        """Fit the findings to what is known and to each other; later statements win."""

    async def close(self) -> None: ...
