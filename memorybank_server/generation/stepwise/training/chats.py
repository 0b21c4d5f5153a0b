"""Labels the values that the model itself proposes for the example chats, and the given ones."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from typing import Any, NamedTuple

from memorybank_server.generation.stepwise import profiles
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.profiles import Search
from memorybank_server.generation.stepwise.slots import Slot, slots, spoken
from memorybank_server.generation.stepwise.training.examples import Labelled, lines


class _Case(NamedTuple):
    search: Search
    right: list[list[str]]
    """Each item's spellings."""
    wrong: list[str]


async def values(asker: Asker) -> list[Labelled]:
    examples = {}
    for line, cases in enumerate(_chats()):
        trials = {search: case for case in cases for search in _trials(case)}
        for pick in await profiles.propose(asker, list(trials)):
            right = [spelling.lower() for item in trials[pick.search].right for spelling in item]
            label = "yes" if pick.option.lower() in right else "no"
            if pick.ground.is_real:
                examples[pick.query.prompts] = Labelled(line, pick.query, label)
    return list(examples.values())


def _trials(case: _Case) -> Iterator[Search]:
    """Searches held to one given value each, a free one, and one for what is left."""
    items = [spellings[0] for spellings in case.right]
    for index, item in enumerate(items):
        yield replace(case.search, options={item: item}, listed=items[:index])
    for item in case.wrong:
        yield replace(case.search, options={item: item})
    yield case.search
    if items:
        listed = items if case.search.slot.is_list else []
        yield replace(case.search, listed=listed, tried=[s for item in case.right for s in item])


def _chats() -> Iterator[list[_Case]]:
    schema: dict[str, Slot] = {}
    is_open = False
    for entry in lines("profiles.txt"):
        if entry.startswith("field "):
            name, kind, description = map(str.strip, entry.removeprefix("field ").split("|"))
            schema = (schema if is_open else {}) | {name: _slot(name, kind, description)}
            is_open = True
            continue
        is_open = False
        chat, _, given = entry.partition(" =>")
        turns = list(zip(cycle(("user", "model")), chat.split(" // ")))
        pairs = [pair.strip().split("=") for pair in given.split("; ") if pair]
        yield [
            _Case(
                profiles.begin([slot], turns)[0],
                [item for key, value in pairs if key == name for item in _items(slot, value)],
                [_items(slot, value)[0][0] for key, value in pairs if key == f"!{name}"],
            )
            for name, slot in schema.items()
        ]


def _items(slot: Slot, value: str) -> list[list[str]]:
    if not slot.is_copied:
        value = {"True": "yes", "False": "no"}.get(value, spoken(value))
    return [item.split("~") for item in (value.split(",") if slot.is_list else [value])]


def _slot(name: str, kind: str, description: str) -> Slot:
    schema: dict[str, Any] = {"enum": kind.split(",")} if "," in kind else {"type": kind}
    return next(slots(tuple(name.split()), {**schema, "description": description}))
