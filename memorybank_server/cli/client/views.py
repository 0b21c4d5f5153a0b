"""Messages as tables, as phrases and as JSON."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from itertools import islice
from typing import Any

from google.protobuf.message import Message

from generated.memory_pb2 import Memory, MemoryRevision
from memorybank_server.cli.output import note, print_json, print_table, say
from memorybank_server.core.names import last_id
from memorybank_server.core.phrases import counted, value_text
from memorybank_server.core.protojson.to_json import to_document

Row = dict[str, object]


def show(message: Message, as_json: bool, sentence: str) -> None:
    if as_json:
        print_json(to_document(message))
    else:
        say(sentence)


def show_list(
    items: Iterable[Any], row: Callable[[Any], Row], what: str, as_json: bool, limit: int = 0
) -> None:
    shown = list(islice(items, limit + 1 if limit else None))
    if has_more := 0 < limit < len(shown):
        shown.pop()
    if as_json:
        print_json([to_document(item) for item in shown])
    elif shown:
        print_table(map(row, shown))
    else:
        note(f"No {what}.")
    if has_more:
        note(f"These are the first {limit}. --limit 0 lists them all.")


def when(time: Any) -> str:
    """In local time, or empty if unset."""
    return f"{datetime.fromtimestamp(time.seconds):%Y-%m-%d %H:%M:%S}" if time.seconds else ""


def scope_text(scope: Mapping[str, str]) -> str:
    return ", ".join(f"{key}={value}" for key, value in sorted(scope.items()))


def rule_text(rule: Any) -> str:
    conditions = {
        counted(rule.event_count, "event"): rule.event_count,
        f"{rule.idle_duration.seconds // 60} min idle": rule.idle_duration.seconds,
        f"every {rule.fixed_interval.seconds // 60} min": rule.fixed_interval.seconds,
    }
    return " or ".join(text for text, is_set in conditions.items() if is_set) or "every call"


def memory_text(memory: Memory) -> str:
    schema_id = memory.structured_content.schema_id
    return memory.fact or _fields_text(memory.structured_content.data, f"{schema_id}.")


def revision_row(revision: MemoryRevision) -> Row:
    return {
        "REVISION": last_id(revision.name),
        "TIME": when(revision.create_time),
        "CONTENT": revision.fact or _fields_text(revision.structured_data) or "(deleted)",
        "WHY": revision.context,
        "OPERATION": last_id(revision.operation),
    }


def profile_rows(profiles: Mapping[str, Any]) -> list[Row]:
    return [
        {"SCHEMA": schema_id, "FIELD": field, "VALUE": value_text(value)}
        for schema_id in sorted(profiles)
        for field, value in sorted(to_document(profiles[schema_id].profile).items())
    ]


def _fields_text(data: Message, prefix: str = "") -> str:
    fields = to_document(data).items()
    return ", ".join(f"{prefix}{field}: {value_text(value)}" for field, value in fields)
