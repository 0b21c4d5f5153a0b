"""Makes an advisor's changes to a profile safe to apply."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

from generated.operation_pb2 import GenerationReport
from memorybank_server.banks.schemas import ProfileField
from memorybank_server.generation.advice import FieldValue, FieldWrite, Findings, Forget, Plan
from memorybank_server.generation.language.secrets import holds_secret
from memorybank_server.generation.planning.conversation import (
    Conversation,
    Evidence,
    is_supported,
    touches,
)
from memorybank_server.generation.planning.report import drop
from memorybank_server.generation.planning.screening import is_storable, leaves, texts_in

MAX_UNNAMED_REMOVALS = 2
"""A request like "forget where I live" shares no word with its field, but cannot mean many."""


def by_field(values: Sequence[FieldValue]) -> dict[ProfileField, list[FieldValue]]:
    grouped: dict[ProfileField, list[FieldValue]] = {}
    for value in values:
        grouped.setdefault(value.field, []).append(value)
    return grouped


def check_fields(
    proposed: Plan,
    findings: Findings,
    profile: Mapping[ProfileField, Any],
    conversation: Conversation,
    report: GenerationReport,
) -> Plan:
    found = by_field(findings.values)
    plan, forgotten = Plan(), set()
    for forget in findings.forgets:
        asked = {r.field: r for r in proposed.field_removals if r.cause == forget}
        held = {field: [v.value for v in found.get(field, ())] for field in asked}
        unnamed = [f for f in asked if not _names(forget, f, [profile.get(f), *held[f]])]
        if len(unnamed) > MAX_UNNAMED_REMOVALS:
            drop(report, GenerationReport.UNSAFE_CHANGE, "", [forget.source])
            asked = {field: removal for field, removal in asked.items() if field not in unnamed}
        since = conversation.position(forget.source)
        for field, removal in asked.items():
            later = [v for v in found.pop(field, ()) if conversation.position(*v.sources) > since]
            if later:
                found[field] = later
            if field in profile and field not in forgotten:
                plan.field_removals.append(removal)
            forgotten.add(field)
    plan.field_removals = [r for r in plan.field_removals if r.field not in found]

    offers = {w.field: w.value for w in proposed.field_writes if w.field not in forgotten}
    for field, values in found.items():
        parts = [value.value for value in values]
        if field in profile and field not in forgotten:
            parts.insert(0, profile[field])
        options = [field.coerce(offers.get(field)), reduce(_combine, parts)]
        value = next((v for v in options if _is_sound(field, v, parts)), parts[-1])
        plan.field_writes.append(FieldWrite(field, value, tuple(values)))
    for field, offer in offers.items():
        if field in profile and field not in found:
            old, value = profile[field], field.coerce(offer)
            asked_for = any(_names(forget, field, [old]) for forget in findings.forgets)
            if asked_for and value != old and _is_sound(field, value, [old]):
                plan.field_writes.append(FieldWrite(field, value, ()))
    return plan


def _names(forget: Forget, field: ProfileField, values: list[Any]) -> bool:
    about = " ".join([field.name, field.schema.get("description", ""), *texts_in(values)])
    return touches(forget.subject, [Evidence(about)])


def _combine(old: Any, new: Any) -> Any:
    """With no better advice, collections grow and anything else is replaced."""
    if isinstance(old, list) and isinstance(new, list):
        return old + [item for item in new if item not in old]
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _combine(old.get(key), item) for key, item in new.items()}
    return new


def _is_sound(field: ProfileField, value: Any, parts: list[Any]) -> bool:
    """Whether the value fits, and is made of nothing but the old and new values."""
    if value is None or not is_storable(field, value) or any(map(holds_secret, texts_in(value))):
        return False
    evidence = [Evidence("\n".join(texts_in(parts)))]
    return all(is_supported(leaf, evidence) for leaf in leaves(value) if isinstance(leaf, str))
