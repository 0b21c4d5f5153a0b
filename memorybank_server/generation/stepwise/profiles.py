"""Fills profile fields: the model picks a value that the chat offers, and a probe checks it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from memorybank_server.banks.schemas import ProfileField
from memorybank_server.generation.advice import FieldValue, Turn
from memorybank_server.generation.stepwise import questions, wording
from memorybank_server.generation.stepwise.grounds import Ground, Sentence, ground, sentences_of
from memorybank_server.generation.stepwise.probes import Asker, Query
from memorybank_server.generation.stepwise.slots import Offer, Slot, slots

_MOST_ITEMS = 12
_ASSISTANTS_CHARS = 300
_HOPELESS = 0.03
_FITTING = -1.0
_ENOUGH_TO_ADD = 0.4
_ENOUGH_TO_SET = 0.45
_ENOUGH_IN_LONG_CHAT = 0.6
"""A long chat offers more wrong values, and takes more of them back."""
_SHORT_CHAT_LINES = 6
_ENOUGH_IF_PAIRED = 0.1
_CERTAIN = 0.9
_BEYOND_DOUBT = 0.97
_LATER = 0.15


@dataclass(eq=False)
class Search:
    """The hunt for one slot's value, or values, in one chat."""

    slot: Slot
    chat: str
    said: Sequence[Sentence]
    options: Mapping[str, Any]
    found: list["Pick"] = field(default_factory=list)
    listed: list[str] = field(default_factory=list)
    """What the form shows as filled in so far."""
    tried: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Pick:
    search: Search
    option: str
    ground: Ground
    query: Query
    log_probability: float
    odds: float = 0.0


async def values_in(
    asker: Asker, fields: Sequence[ProfileField], turns: Sequence[Turn]
) -> list[FieldValue]:
    spoken = [turn for turn in turns if turn.role == "user" and not turn.is_context]
    if not spoken or not fields:
        return []
    wanted = [(each, slot) for each in fields for slot in slots((each.name,), each.schema)]
    searches = begin((slot for _, slot in wanted), [(turn.role, _shown(turn)) for turn in turns])
    await _run(asker, searches)
    _settle_rivals([pick for search in searches for pick in search.found])
    by_field: dict[ProfileField, list[Pick]] = {}
    for (each, _), search in zip(wanted, searches, strict=True):
        for pick in search.found:
            if _source(pick, turns):
                by_field.setdefault(each, []).append(pick)
    return [
        FieldValue(
            each,
            _assembled(picks),
            " ".join(dict.fromkeys(pick.ground.reason for pick in picks)),
            tuple(dict.fromkeys(filter(None, (_source(pick, turns) for pick in picks)))),
        )
        for each, picks in by_field.items()
    ]


def begin(wanted: Iterable[Slot], lines: Sequence[tuple[str, str]]) -> list[Search]:
    chat, said = questions.chat(lines), sentences_of(lines)
    offer = Offer("\n".join(text for _, text in lines))
    return [Search(slot, chat, said, slot.options(offer)) for slot in wanted]


async def propose(asker: Asker, searches: Sequence[Search]) -> list[Pick]:
    """The likeliest option that each search has not tried, if it has any."""
    asked = {
        search: questions.value_question(search.chat, search.slot, search.listed, options)
        for search in searches
        if (options := _untried(search))
    }
    picks = []
    for search, answer in zip(asked, await asker.answers([*asked.values()]), strict=True):
        if answer.text in search.options:
            found = await ground(asker, search.said, search.slot, answer.text)
            query = questions.holds_query(asked[search], answer, search.slot, found.measures)
            picks.append(Pick(search, answer.text, found, query, answer.log_probability))
    return picks


async def _run(asker: Asker, searches: Sequence[Search]) -> None:
    """A list is filled until two picks fail. Any other slot is tried again when in doubt."""
    while picks := await propose(asker, searches):
        judged = await asker.judge(questions.HOLDS, [pick.query for pick in picks])
        searches = []
        for pick, odds in zip(picks, judged, strict=True):
            search = pick.search
            pick.odds = odds["yes"] if pick.ground.is_real else 0.0
            search.tried.append(pick.option)
            if pick.odds >= _enough(pick):
                search.found.append(pick)
            if search.slot.is_list:
                search.listed = [each.option for each in search.found]
                misses = len(search.tried) - len(search.found)
                goes_on = misses < 2 and len(search.found) < _MOST_ITEMS
            else:
                search.found = _final(search.found)
                most_tries = 2 if search.found or search.slot.is_copied else 3
                goes_on = len(search.tried) < most_tries and pick.odds < _CERTAIN
            # A fitting value that does not hold may be hiding one that does.
            if goes_on and (odds["yes"] > _HOPELESS or pick.log_probability > _FITTING):
                searches.append(search)


def _enough(pick: Pick) -> float:
    """An item only joins a list, while any other value may overwrite a true one."""
    if pick.ground.is_anothers:
        return _CERTAIN
    if not pick.search.slot.is_list:
        is_short = pick.search.said[-1].line < _SHORT_CHAT_LINES
        return _ENOUGH_TO_SET if is_short else _ENOUGH_IN_LONG_CHAT
    quote = pick.ground.quote
    is_paired = any(wording.are_paired(quote, item, pick.option) for item in pick.search.listed)
    return _ENOUGH_IF_PAIRED if is_paired else _ENOUGH_TO_ADD


def _final(picks: Sequence[Pick]) -> list[Pick]:
    """Of two values that both hold about as well, the one said later."""
    last = max((pick.ground.sentence.line for pick in picks), default=0)
    return sorted(picks, key=lambda p: p.odds + _LATER * (p.ground.sentence.line == last))[-1:]


def _settle_rivals(picks: Sequence[Pick]) -> None:
    for pick in picks:
        rivals = [other for other in picks if other.option.lower() == pick.option.lower()]
        if pick.search.slot.is_copied and any(_yields(pick, other) for other in rivals):
            pick.search.found.remove(pick)


def _yields(pick: Pick, rival: Pick) -> bool:
    """One phrase seldom answers two fields, and a number belongs to the one that asks for it."""
    is_numeric, is_rival_numeric = pick.search.slot.is_numeric, rival.search.slot.is_numeric
    if is_numeric != is_rival_numeric:
        return is_rival_numeric
    return pick.odds < min(rival.odds, _CERTAIN if is_numeric else _BEYOND_DOUBT)


def _untried(search: Search) -> list[str]:
    if not search.slot.is_copied:
        return [option for option in search.options if option not in search.tried]
    options = list(search.options)
    for tried in map(str.lower, search.tried):
        options = [o for o in options if tried not in o.lower() and o.lower() not in tried]
    return options


def _assembled(picks: Sequence[Pick]) -> Any:
    root: dict[str, Any] = {}
    for pick in picks:
        slot, value = pick.search.slot, pick.search.options[pick.option]
        *parents, last = slot.path
        holder = root
        for depth, key in enumerate(parents, 1):
            is_list = depth == slot.list_depth
            holder = holder.setdefault(key, [{}])[0] if is_list else holder.setdefault(key, {})
        if slot.is_joined and last in holder:
            holder[last] += f", {value}"
        elif slot.is_list and not slot.is_joined:
            holder.setdefault(last, []).append(value)
        else:
            holder[last] = value
    return next(iter(root.values()))


def _source(pick: Pick, turns: Sequence[Turn]) -> Turn | None:
    """The turn that gave or accepted the value, unless it is only context."""
    sentence = pick.ground.sentence
    near = turns[sentence.line : sentence.line + (1 if sentence.is_users else 2)]
    return next((turn for turn in reversed(near) if not turn.is_context), None)


def _shown(turn: Turn) -> str:
    text = " ".join(wording.prose(turn.text).split())
    if (turn.role == "user" and not turn.is_context) or len(text) <= _ASSISTANTS_CHARS:
        return text
    return f"{text[: _ASSISTANTS_CHARS // 2]} … {text[-_ASSISTANTS_CHARS // 2 :]}"
