"""Reads events into turns: the text and media that a model can use."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from generated.content_pb2 import Part
from generated.memory_service_pb2 import IngestionDirectContentsSourceEvent as Event
from generated.operation_pb2 import GenerationReport
from memorybank_server.core.clock import read_time
from memorybank_server.generation.advice import Advisor, Media, Turn
from memorybank_server.generation.planning.report import skip


def read_turns(
    events: Sequence[Event],
    overlap: Sequence[Event],
    zone: ZoneInfo,
    advisor: Advisor,
    report: GenerationReport,
) -> list[Turn]:
    """The overlap as context, then the events. An event with nothing readable gives no turn."""
    report.events_read = len(events)
    report.overlap_events_read = len(overlap)
    turns = []
    for index, event in enumerate([*overlap, *events]):
        is_context = index < len(overlap)
        texts, media = [], []
        for part in event.content.parts:
            if (text := _text(part)) is not None:
                texts.append(text)
            elif is_context:
                continue
            elif (item := _media(part)) and advisor.can_read(item):
                media.append(item)
            else:
                kind = "thought" if part.thought else part.WhichOneof("data") or "unknown"
                reason = "the model cannot read it" if item else "only text and media are read"
                skip(report, event.event_id, kind, reason)
        said = "\n".join(texts).replace("\0", "").strip()
        if said or media:
            turns.append(
                Turn(
                    role="model" if event.content.role == "model" else "user",
                    text=said,
                    time=_local(read_time(event.event_time), zone),
                    event_id=event.event_id,
                    media=tuple(media),
                    is_context=is_context,
                )
            )
    return turns


def _text(part: Part) -> str | None:
    if part.thought:
        return None
    if part.HasField("text"):
        return part.text
    if part.inline_data.mime_type.lower().startswith("text/"):
        return part.inline_data.data.decode("utf-8-sig", errors="replace")
    return None


def _media(part: Part) -> Media | None:
    if part.thought:
        return None
    if part.inline_data.data:
        return Media(_bare(part.inline_data.mime_type), data=part.inline_data.data)
    if part.file_data.file_uri:
        return Media(_bare(part.file_data.mime_type), uri=part.file_data.file_uri)
    return None


def _bare(mime_type: str) -> str:
    return mime_type.partition(";")[0].strip().lower()


def _local(time: datetime, zone: ZoneInfo) -> datetime:
    try:
        return time.astimezone(zone)
    except OverflowError:  # Within hours of the calendar's first or last day.
        return time
