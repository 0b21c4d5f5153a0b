"""Plain words that the command line and the console share."""

import json
from typing import Any

from generated.operation_pb2 import GenerationReport as Report

_DROPPED: dict[int, str] = {
    Report.REASON_UNSPECIFIED: "No reason was recorded.",
    Report.SECRET: "It holds a password, a key or the like.",
    Report.UNSUPPORTED: "The conversation does not say this.",
    Report.OFF_TOPIC: "It fits none of the bank's topics.",
    Report.NOT_A_FACT: "It is a question, a suggestion or small talk.",
    Report.ONLY_IN_OVERLAP: "It comes only from events that were read before.",
    Report.SUPERSEDED: "Something said later replaces it.",
    Report.FORGOTTEN: "The user asked to have it forgotten.",
    Report.NOTHING_TO_FORGET: "The user asked to forget something that is not stored.",
    Report.TOO_LONG: "It is longer than a memory may be.",
    Report.SCHEMA_MISMATCH: "The value does not fit the profile's schema.",
    Report.METADATA_MISMATCH: "The field has other metadata, and an exact match was required.",
    Report.CHANGED_SINCE: "The memory has changed since, and the newer change stands.",
    Report.UNSAFE_CHANGE: "It would have overwritten or deleted a memory without cause.",
}


def drop_reason(reason: int) -> str:
    """Empty for a reason that only a newer server knows."""
    return _DROPPED.get(reason, "")


def counted(number: int, noun: str) -> str:
    plural = noun[:-1] + "ies" if noun.endswith("ry") else noun + "s"
    return f"{number:,} {noun if number == 1 else plural}"


def value_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, sort_keys=True)
