"""Fills profile fields: the model picks a value that the chat offers, and a probe checks it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from memorybank_server.banks.schemas import ProfileField
from memorybank_server.generation.advice import FieldValue, Turn
from memorybank_server.generation.stepwise import questions, wording
from memorybank_server.generation.stepwise.probes import Asker, Query
from memorybank_server.generation.stepwise.slots import Offer, Slot, slots
from memorybank_server.generation.text import fold

_MOST_ITEMS = 12
_ASSISTANTS_CHARS = 300
_CONTEXT_CHARS = 300
_HOPELESS = -12.0
SURE_OF_VALUE = 0.5


@dataclass(eq=False)
class Search:
    """The hunt for one slot's value, or values, in one chat."""

    slot: Slot
    chat: str
    options: Mapping[str, Any]
    found: list[str] = field(default_factory=list)


async def values_in(
    asker: Asker, fields: Sequence[ProfileField], turns: Sequence[Turn]
) -> list[FieldValue]:
    spoken = [turn for turn in turns if turn.role == "user" and not turn.is_context]
    if not spoken or not fields:
        return []
    lines = [(turn.role, _shown(turn)) for turn in turns]
    searches = begin([slot for each in fields for slot in slots((each.name,), each.schema)], lines)
    await _run(asker, searches)
    values, remaining = [], iter(searches)
    for each in fields:
        group = [next(remaining) for _ in slots((each.name,), each.schema)]
        if found := [search for search in group if search.found]:
            source = _source(turns, found) or spoken[-1]
            quoted = " ".join(source.text.split())[:_CONTEXT_CHARS]
            context = f"The {'user' if source.role == 'user' else 'assistant'} said: {quoted}"
            values.append(FieldValue(each, _assembled(found), context, (source,)))
    return values


def begin(wanted: Iterable[Slot], lines: Sequence[tuple[str, str]]) -> list[Search]:
    chat, offer = questions.chat(lines), Offer("\n".join(text for _, text in lines))
    return [Search(slot, chat, slot.options(offer)) for slot in wanted]


async def propose(asker: Asker, searches: Sequence[Search]) -> list[tuple[str, float]]:
    """The likeliest option left for each search, and its log probability."""
    asked = [
        questions.value_question(search.chat, search.slot, search.found, _untried(search))
        for search in searches
    ]
    return [(answer.text, answer.log_probability) for answer in await asker.answers(asked)]


def check(search: Search, option: str, log_probability: float) -> Query:
    return questions.holds_query(search.chat, search.slot, option, log_probability)


async def _run(asker: Asker, searches: Sequence[Search]) -> None:
    while searches := [search for search in searches if _untried(search)]:
        proposals = [
            (search, option, score)
            for search, (option, score) in zip(
                searches, await propose(asker, searches), strict=True
            )
            if option in search.options and score > _HOPELESS
        ]
        judged = await asker.judge(questions.HOLDS, [check(*proposal) for proposal in proposals])
        searches = []
        for (search, option, _), odds in zip(proposals, judged, strict=True):
            if odds["yes"] >= SURE_OF_VALUE:
                search.found.append(option)
                if search.slot.is_list and len(search.found) < _MOST_ITEMS:
                    searches.append(search)


def _untried(search: Search) -> list[str]:
    options = list(search.options)
    for taken in map(str.lower, search.found):
        options = [o for o in options if taken not in o.lower() and o.lower() not in taken]
    return options


def _assembled(searches: Sequence[Search]) -> Any:
    root: dict[str, Any] = {}
    for search in searches:
        slot, items = search.slot, [search.options[option] for option in search.found]
        holder = root
        for depth, key in enumerate(slot.path[:-1], 1):
            is_list = depth == slot.list_depth
            holder = holder.setdefault(key, [{}])[0] if is_list else holder.setdefault(key, {})
        if slot.is_joined:
            holder[slot.path[-1]] = ", ".join(items)
        else:
            holder[slot.path[-1]] = items if slot.is_list else items[0]
    return root[searches[0].slot.path[0]]


def _source(turns: Sequence[Turn], searches: Sequence[Search]) -> Turn | None:
    """The last turn that spells out one of the values, the user's if there is one."""
    spellings = [fold(option) for s in searches if s.slot.is_copied for option in s.found]
    holders = [turn for turn in turns if any(each in fold(turn.text) for each in spellings)]
    return max(reversed(holders), key=lambda t: (not t.is_context, t.role == "user"), default=None)


def _shown(turn: Turn) -> str:
    text = " ".join(wording.prose(turn.text).split())
    if (turn.role == "user" and not turn.is_context) or len(text) <= _ASSISTANTS_CHARS:
        return text
    return f"{text[: _ASSISTANTS_CHARS // 2]} … {text[-_ASSISTANTS_CHARS // 2 :]}"
