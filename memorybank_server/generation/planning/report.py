"""Notes in a generation's report on what was left out, and why."""

from collections.abc import Iterable

from generated.operation_pb2 import GenerationReport
from memorybank_server.generation.advice import Turn
from memorybank_server.generation.language.secrets import mask

# The report travels in operation metadata, so it must stay small whatever the input.
MAX_NOTES = 200
_REPORT_BYTES = 2**19
_QUOTED_CHARS = 300
_NEVER_QUOTED = (
    GenerationReport.SECRET,
    GenerationReport.FORGOTTEN,
    GenerationReport.NOTHING_TO_FORGET,
)


def drop(
    report: GenerationReport, reason: GenerationReport.Reason, text: str, sources: Iterable[Turn]
) -> None:
    if len(report.dropped) < MAX_NOTES:
        quoted = "" if reason in _NEVER_QUOTED else mask(text)[:_QUOTED_CHARS].replace("\0", "")
        event_ids = dict.fromkeys(turn.event_id for turn in sources if turn.event_id)
        report.dropped.add(fact=quoted, reason=reason, event_ids=list(event_ids)[:10])


def shorten(report: GenerationReport) -> None:
    while report.ByteSize() > _REPORT_BYTES and (
        report.kept or report.dropped or report.skipped_parts
    ):
        for notes in (report.kept, report.dropped, report.skipped_parts):
            del notes[len(notes) // 2 :]


def skip(report: GenerationReport, event_id: str, kind: str, reason: str) -> None:
    if len(report.skipped_parts) < MAX_NOTES:
        report.skipped_parts.add(event_id=event_id, kind=kind, reason=reason)
