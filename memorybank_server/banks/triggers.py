"""The rules that a generation trigger must obey."""

from generated.memory_pb2 import MemoryGenerationTriggerConfig
from memorybank_server.core import limits
from memorybank_server.core.errors import InvalidArgument

_LONGEST_WAIT_DAYS = 365


def check_trigger(config: MemoryGenerationTriggerConfig, path: str) -> None:
    rule = config.generation_rule
    timer = rule.WhichOneof("time_based_condition")
    if timer:
        wait = getattr(rule, timer)
        if wait.nanos or wait.seconds % 60 or not 0 < wait.seconds <= _LONGEST_WAIT_DAYS * 86400:
            raise InvalidArgument(
                f"{path}.generation_rule.{timer}",
                f"must be a multiple of 60 seconds, from 60s to {_LONGEST_WAIT_DAYS} days",
            )
    if rule.event_count < 0:
        raise InvalidArgument(f"{path}.generation_rule.event_count", "must be positive")
    if not rule.HasField("overlap_event_count"):
        return
    field = f"{path}.generation_rule.overlap_event_count"
    if not 0 < rule.overlap_event_count <= limits.PENDING_EVENTS:
        raise InvalidArgument(field, f"must be positive and at most {limits.PENDING_EVENTS}")
    if not timer and not rule.event_count:
        raise InvalidArgument(field, "needs event_count, idle_duration or fixed_interval")
    if 0 < rule.event_count <= rule.overlap_event_count:
        raise InvalidArgument(field, "must be less than event_count")


def rule_column(config: MemoryGenerationTriggerConfig) -> list[int]:
    """A checked trigger as the database keeps it. Empty if it sets no rule."""
    rule = config.generation_rule
    parts = [
        rule.event_count,
        rule.idle_duration.seconds,
        rule.fixed_interval.seconds,
        rule.overlap_event_count,
    ]
    return parts if any(parts) else []
