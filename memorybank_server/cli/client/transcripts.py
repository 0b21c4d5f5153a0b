"""Reads transcripts into events whose ids are the same on every reading.

A turn's id is a hash of the turn and of all before it. So a conversation that has grown keeps its
earlier ids, and the same words after a different beginning get another.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import blake2b
from typing import Any

from generated.content_pb2 import Content
from generated.memory_service_pb2 import IngestionDirectContentsSourceEvent as Event
from memorybank_server.cli.client.json_files import Node
from memorybank_server.core import limits
from memorybank_server.core.errors import InvalidArgument
from memorybank_server.core.protojson.from_json import fill

LARGEST_EVENT_BYTES = limits.MESSAGE_BYTES - 2**16  # leaves room for the rest of a request

_ROLES = {"user": "user", "human": "user", "model": "model", "assistant": "model", "ai": "model"}
_SKIPPED_ROLES = ("system", "developer", "tool", "function")
_WRAPPERS = ("messages", "contents", "events")
_CONVERSATION_IDS = ("conversation_id", "session_id", "thread_id")
_TIMES = ("event_time", "timestamp", "created_at", "create_time", "created", "time")
_TEXT_TYPES = ("text", "input_text", "output_text")
_DATA_URL = re.compile(r"data:([^;,]+)[^,]*;base64,(.*)", re.DOTALL)
_EPOCH_NUMBER = re.compile(r"\d{9,}(\.\d+)?")
# A shorter id, such as 3 or "m3", is likely to recur in other conversations.
_UNIQUE_ID_CHARS = 16
_KEPT_ID_CHARS = 100


@dataclass
class Transcripts:
    conversations: list[list[Event]] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    """How many of each thing were left out, such as "system message"."""

    def add(self, values: Iterable[Node]) -> None:
        """Read one file's values."""
        openings: Counter[bytes] = Counter()
        for name, messages in _conversations(values):
            if not (events := [event for node in messages if (event := self._event(node))]):
                continue
            # Conversations of one file that open alike are told apart by their order.
            opening = _digest(name.encode(errors="replace"), events[0])
            openings[opening] += 1
            _give_ids(events, opening + str(openings[opening]).encode())
            _fill_times(events)
            self.conversations.append(events)

    def _event(self, message: Node) -> Event | None:
        if not isinstance(message.value, dict):
            raise message.error("a message must be an object with a role and content")
        # An event of the API holds its turn under `content`.
        inner = message.get("content")
        turn = inner if inner and inner.get("parts") else message
        role = _role(turn, message)
        if role in _SKIPPED_ROLES:
            self.skipped[f"{role} message"] += 1
            return None
        body = turn.get("parts", "content", "text")
        if not body and "content" not in turn.value and role == "user":
            raise turn.error('the message has no "content" or "parts"')
        parts = [] if not body else body.items() if isinstance(body.value, list) else [body]
        event = Event(content=Content(role=role))
        for node in parts:
            try:
                if part := self._part(node):
                    fill(event.content, {"parts": [part]})
            except InvalidArgument as error:
                name = error.field.partition(".")[2] or "part"
                raise node.error(f"{name}: {error.problem}") from None
        if not any(part.ByteSize() for part in event.content.parts):
            self.skipped["empty message"] += 1
            return None
        if event.ByteSize() > LARGEST_EVENT_BYTES:
            raise message.error(f"the message is over {limits.MESSAGE_BYTES // 2**20} MiB")
        if own_id := message.get("event_id", "message_id", "id", "uuid"):
            event.event_id = ascii(str(own_id.value))[1:-1]
        if (time := message.get(*_TIMES)) and time.value != "":
            event.event_time.FromDatetime(_time(time))
        return event

    def _part(self, node: Node) -> Any:
        """A part in Gemini's form, or None if it is left out."""
        if isinstance(node.value, str):
            return _text_part(node)
        if not isinstance(node.value, dict):
            raise node.error("content must be text or a list of parts")
        kind, text = node.get("type"), node.get("text")
        if not kind:
            return _text_part(text) if text and not node.value.get("thought") else node.value
        if str(kind.value).lower() in _TEXT_TYPES:
            if not text:
                raise node.error('a text part has no "text"')
            return _text_part(text.get("value") or text)
        image = node.get("image_url")
        if image and (inline := _DATA_URL.fullmatch(str((image.get("url") or image).value))):
            return {"inline_data": {"mime_type": inline[1], "data": inline[2]}}
        self.skipped[f"{str(kind.value)[:40]} part"] += 1
        return None


def _conversations(values: Iterable[Node]) -> Iterator[tuple[str, list[Node]]]:
    """Each conversation's own name, which may be empty, and its messages."""
    loose: dict[str, list[Node]] = {}
    for node in values:
        wrapped = node.get(*_WRAPPERS)
        if not wrapped and not isinstance(node.value, list):
            name = node.get(*_CONVERSATION_IDS)
            loose.setdefault(str(name.value) if name else "", []).append(node)
            continue
        # Messages that stood alone until here came before this conversation.
        yield from loose.items()
        loose = {}
        if not wrapped:
            if len(node.path) > 2:
                raise node.error("lists are nested too deeply to be conversations")
            yield from _conversations(node.items())
        elif isinstance(wrapped.value, list):
            name = node.get(*_CONVERSATION_IDS, "id")
            yield str(name.value) if name else "", wrapped.items()
        else:
            raise wrapped.error(f'"{wrapped.path[-1]}" must be a list')
    yield from loose.items()


def _role(turn: Node, message: Node) -> str:
    given = turn.get("role") or message.get("role")
    role = str(given.value).strip().lower() if given else ""
    if not role and turn.get("parts"):
        return "user"  # as Gemini reads it
    if not given:
        raise turn.error('expected a message with a "role", or "messages" or "contents"')
    if role not in (*_ROLES, *_SKIPPED_ROLES):
        known = ", ".join((*_ROLES, *_SKIPPED_ROLES))
        raise given.error(f"the role {role[:40]!r} is not one of {known}")
    return _ROLES.get(role, role)


def _text_part(node: Node) -> dict[str, str] | None:
    if not isinstance(node.value, str):
        raise node.error('"text" must be a string')
    if re.search("[\ud800-\udfff]", node.value):
        raise node.error("the text holds half of a surrogate pair, which is no character")
    text = node.value.replace("\r\n", "\n").strip()
    return {"text": text} if text else None


def _time(node: Node) -> datetime:
    text = str(node.value).strip()
    try:
        if _EPOCH_NUMBER.fullmatch(text):
            seconds = float(text)
            while 1e11 < seconds < 1e20:  # milliseconds, or finer still
                seconds /= 1000
            time = datetime.fromtimestamp(seconds, UTC)
        else:
            time = datetime.fromisoformat(text.upper())
        if 1000 < time.year < 9000:
            return time if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError, OSError):
        pass
    raise node.error(
        f"{node.path[-1]}: {text[:40]!r} is neither like 2026-03-01T09:30:00Z nor a Unix time"
    )


def _digest(before: bytes, event: Event) -> bytes:
    return blake2b(before + event.SerializeToString(deterministic=True), digest_size=12).digest()


def _give_ids(events: list[Event], digest: bytes) -> None:
    for event in events:
        # A turn with a unique id is known without its past, so an export may start anywhere.
        digest = _digest(b"" if len(event.event_id) >= _UNIQUE_ID_CHARS else digest, event)
        event.event_id = f"{event.event_id[:_KEPT_ID_CHARS]}#{digest.hex()}".removeprefix("#")


def _fill_times(events: list[Event]) -> None:
    """The server orders turns by time, so one without a time takes its neighbour's."""
    last = next((event for event in events if event.HasField("event_time")), None)
    for event in events:
        if event.HasField("event_time"):
            last = event
        elif last:
            event.event_time.CopyFrom(last.event_time)
