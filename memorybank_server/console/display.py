"""Template filters: stored values as text for people."""

import json
import re
from collections.abc import Callable
from datetime import UTC, datetime
from difflib import SequenceMatcher
from typing import Any

from generated.memory_pb2 import (
    Memory,
    MemoryGenerationTriggerConfig,
    MemoryMetadataValue,
    MemoryRevision,
    MemoryTopicId,
)
from memorybank_server.console import wording
from memorybank_server.console.forms import duration_text
from memorybank_server.core.names import last_id
from memorybank_server.core.phrases import counted, drop_reason, value_text
from memorybank_server.core.protojson.to_json import to_document

_SPANS = (("year", 365 * 86400), ("day", 86400), ("hour", 3600), ("minute", 60))
# Chinese and Japanese have no spaces, so there each character counts as a word.
_WORD = re.compile(r"\s+|[^\W\u3040-\u9fff]+|.")
_MOST_COMPARED = 1000


def relative_time(stamp: Any) -> str:
    seconds = (stamp.ToDatetime(UTC) - datetime.now(UTC)).total_seconds()
    for unit, size in _SPANS:
        if abs(seconds) >= size * 0.99:
            span = counted(round(abs(seconds) / size), unit)
            return f"in {span}" if seconds > 0 else f"{span} ago"
    return "in under a minute" if seconds > 1 else "just now"


def json_text(value: Any) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False, sort_keys=True)


def field(memory: Memory) -> tuple[str, Any]:
    """The name and value of a profile field."""
    [(name, value)] = to_document(memory.structured_content.data).items()
    return name, value


def content(revision: MemoryRevision) -> str:
    """The fact or the field's value. It also reads an extracted memory."""
    values = to_document(revision.structured_data).values()
    return revision.fact or "".join(map(value_text, values))


def metadata_value(value: MemoryMetadataValue) -> Any:
    [(kind, plain)] = to_document(value).items()
    return {"time": plain} if kind == "timestampValue" else plain


def topic(topic_id: MemoryTopicId) -> str:
    return topic_id.custom_memory_topic_label or wording.TOPICS[topic_id.managed_memory_topic][0]


def trigger_text(rule: MemoryGenerationTriggerConfig.GenerationTriggerRule) -> str:
    conditions = (
        rule.event_count and f"after {counted(rule.event_count, 'event')}",
        rule.idle_duration.seconds and f"after {duration_text(rule.idle_duration.seconds)} idle",
        rule.fixed_interval.seconds and f"every {duration_text(rule.fixed_interval.seconds)}",
    )
    return " or ".join(text for text in conditions if text).capitalize() or "After every call"


def word_changes(before: str, after: str) -> list[tuple[str, str]]:
    """Runs of text, each marked "same", "removed" or "added"."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    runs = [("removed", before), ("added", after)]
    if max(len(old), len(new)) <= _MOST_COMPARED:
        runs = []
        for tag, *span in SequenceMatcher(str.isspace, old, new).get_opcodes():
            gone, come = "".join(old[span[0] : span[1]]), "".join(new[span[2] : span[3]])
            runs += [("same", come)] if tag == "equal" else [("removed", gone), ("added", come)]
    return [run for run in runs if run[1]]


FILTERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        *(relative_time, counted, json_text, value_text, field, content),
        *(metadata_value, topic, word_changes, last_id, trigger_text, drop_reason),
    )
}
