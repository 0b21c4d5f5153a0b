"""Joins new profile values to old ones, and takes out what the user asks to have forgotten."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from memorybank_server.banks.schemas import ProfileField
from memorybank_server.generation.advice import (
    FieldRemoval,
    FieldValue,
    FieldWrite,
    Findings,
    Forget,
    Plan,
)
from memorybank_server.generation.language.text import fold, sentences
from memorybank_server.generation.planning.field_safety import by_field
from memorybank_server.generation.stepwise import questions
from memorybank_server.generation.stepwise.forgetting import are_named
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.slots import Slot, slots, spoken


async def plan_fields(
    asker: Asker, findings: Findings, profile: Mapping[ProfileField, Any]
) -> Plan:
    plan, held, found = Plan(), dict(profile), by_field(findings.values)
    for forget in findings.forgets:
        left = await without_named(asker, forget, list(held.items()))
        for field, rest in zip(list(held), left, strict=True):
            held[field] = rest
            if rest is None:
                del held[field]
                plan.field_removals.append(FieldRemoval(field, forget))
    for field in dict.fromkeys([*held, *found]):
        value = held.get(field)
        for new in found.get(field, ()):
            value = await _merged(asker, new, (field.name,), value, new.value)
        if field in found or value != profile[field]:
            plan.field_writes.append(FieldWrite(field, value, tuple(found.get(field, ()))))
    return plan


async def without_named(
    asker: Asker, forget: Forget, values: Sequence[tuple[ProfileField, Any]]
) -> list[Any]:
    """What is left of each value, or None. They are judged against one another."""
    notes = [note for field, value in values for note in _notes(field, (field.name,), value)]
    named = iter(await are_named(asker, forget, notes))
    return [_pruned(field, (field.name,), value, named) for field, value in values]


def _notes(field: ProfileField, path: tuple[str, ...], value: Any) -> list[str]:
    if isinstance(value, dict):
        return [note for key, part in value.items() for note in _notes(field, (*path, key), part)]
    items = _items(_slot(field, path), value)
    return [f"{spoken(' '.join(path))}: {_told(item)}" for item in items]


def _pruned(field: ProfileField, path: tuple[str, ...], value: Any, named: Iterator[bool]) -> Any:
    """`named` has a verdict for each of the value's notes, in order."""
    if isinstance(value, dict):
        parts = {key: _pruned(field, (*path, key), part, named) for key, part in value.items()}
        return {key: part for key, part in parts.items() if part is not None} or None
    slot = _slot(field, path)
    items = _items(slot, value)
    left = [item for item in items if not next(named)]
    if len(left) == len(items):
        return value
    return _rejoined(slot, left) if left else None


async def _merged(
    asker: Asker, found: FieldValue, path: tuple[str, ...], old: Any, new: Any
) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {
            key: await _merged(asker, found, (*path, key), old.get(key), part)
            for key, part in new.items()
        }
    slot = _slot(found.field, path)
    if old is None or not (isinstance(new, list) or (slot and slot.is_joined)):
        return new
    fresh = _items(slot, new)
    items = await _still_held(asker, found, slot, _items(slot, old), fresh)
    for item in fresh:
        twin = next((n for n, other in enumerate(items) if _is_same(item, other)), None)
        if twin is None:
            items.append(item)
        elif isinstance(item, dict):
            items[twin] = items[twin] | item
    return _rejoined(slot, items)


async def _still_held(
    asker: Asker, found: FieldValue, slot: Slot | None, items: list[Any], fresh: Sequence[Any]
) -> list[Any]:
    """An item goes only if the user names it while saying that it has changed."""
    said = [s for turn in found.sources if turn.role == "user" for s in sentences(turn.text)]
    doubts = [
        (item, sentence)
        for item in items
        for sentence in said
        if isinstance(item, str) and fold(item) in fold(sentence)
        if not any(_is_same(item, other) for other in fresh)
    ]
    name = spoken(slot.path[-1] if slot else found.field.name)
    queries = [
        questions.relation_query(f"{item} is currently among my {name}.", s) for item, s in doubts
    ]
    judged = await asker.judge(questions.RELATION, queries)
    ended = [item for (item, _), odds in zip(doubts, judged, strict=True) if odds["changed"] >= 0.4]
    return [item for item in items if item not in ended]


def _slot(field: ProfileField, path: tuple[str, ...]) -> Slot | None:
    return next((slot for slot in slots((field.name,), field.schema) if slot.path == path), None)


def _items(slot: Slot | None, value: Any) -> list[Any]:
    if slot and slot.is_joined and isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return list(value) if isinstance(value, list) else [value]


def _rejoined(slot: Slot | None, items: list[Any]) -> Any:
    return ", ".join(items) if slot and slot.is_joined else items


def _is_same(one: Any, other: Any) -> bool:
    """Objects are the same thing if they share a key and agree on all that they share."""
    if isinstance(one, dict) and isinstance(other, dict):
        shared = one.keys() & other.keys()
        return bool(shared) and all(_is_same(one[key], other[key]) for key in shared)
    return fold(str(one)) == fold(str(other))


def _told(item: Any) -> str:
    return ", ".join(map(str, item.values())) if isinstance(item, dict) else str(item)
