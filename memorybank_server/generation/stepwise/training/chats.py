"""Labels the values that the model itself proposes for the example chats, and the given ones."""

from collections.abc import Iterator
from itertools import chain, cycle, islice
from typing import Any, NamedTuple

from memorybank_server.generation.stepwise import profiles, questions
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.profiles import Pick, Search
from memorybank_server.generation.stepwise.slots import Slot, slots, spoken
from memorybank_server.generation.stepwise.training.examples import Labelled, lines

_CHATS_AT_ONCE = 8


class _Case(NamedTuple):
    search: Search
    right: list[list[str]]
    """Each item's spellings."""
    wrong: list[str]


def slots_given() -> Iterator[Labelled]:
    for line, cases in enumerate(_chats()):
        for search, right, _ in cases:
            query = questions.given_query(search.form, search.slot)
            yield Labelled(line, query, "yes" if right else "no")


async def values(asker: Asker) -> list[Labelled]:
    examples = {}
    chats = enumerate(_chats())
    while batch := list(islice(chats, _CHATS_AT_ONCE)):
        cases = {case.search: (line, case) for line, each in batch for case in each}
        picks, rest = [], []
        for search, (line, case) in cases.items():
            items = [spellings[0] for spellings in case.right]
            picks += [Pick(search, item) for item in items + case.wrong]
            search.tried = [*chain(*case.right)]
            search.listed = items
            # Writing is slow, and half of the chats give it enough mistakes to learn from.
            if line % 2 or (len(search.options) > len(items) and not search.slot.is_phrase):
                rest.append(search)
        for pick in picks + await profiles.propose(asker, rest):
            line, case = cases[pick.search]
            is_right = pick.option.lower() in map(str.lower, chain(*case.right))
            examples[pick.query.prompts] = Labelled(line, pick.query, "yes" if is_right else "no")
    return sorted(examples.values(), key=lambda example: example.line)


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
        searches = profiles.begin([*schema.values()], turns)
        yield [
            _Case(
                search,
                [item for key, value in pairs if key == name for item in _items(slot, value)],
                [_items(slot, value)[0][0] for key, value in pairs if key == f"!{name}"],
            )
            for (name, slot), search in zip(schema.items(), searches, strict=True)
        ]


def _items(slot: Slot, value: str) -> list[list[str]]:
    if not slot.is_copied:
        value = {"True": "yes", "False": "no"}.get(value, spoken(value))
    return [item.split("~") for item in (value.split(",") if slot.is_list else [value])]


def _slot(name: str, kind: str, description: str) -> Slot:
    schema: dict[str, Any] = {"enum": kind.split(",")} if "," in kind else {"type": kind}
    return next(slots(tuple(name.split()), {**schema, "description": description}))
