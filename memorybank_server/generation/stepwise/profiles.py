"""Fills profile fields: values are proposed from what the chat offers, and a probe checks each."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from memorybank_server.banks.schemas import ProfileField
from memorybank_server.generation.advice import FieldValue, Turn
from memorybank_server.generation.stepwise import questions, wording
from memorybank_server.generation.stepwise.grounds import Ground, ground
from memorybank_server.generation.stepwise.probes import Asker, Query
from memorybank_server.generation.stepwise.slots import Offer, Slot, slots

_MOST_ITEMS = 12
_FEW_OPTIONS = 8
_MOST_SHORTENED = 3
_HOPELESS = 0.03
_ENOUGH_TO_ADD = 0.3
_ENOUGH_TO_SET = 0.45
_ENOUGH_IF_FORCED = 0.7
_ENOUGH_IF_DOUBTFUL = 0.8
_CERTAIN = 0.9
_BEYOND_DOUBT = 0.97
_WEIGHT_OF_GIVEN = 0.25
_SHORT_CHAT_LINES = 6
_LONG_CHAT_DOUBT = 0.8


@dataclass(eq=False)
class Search:
    """The hunt for one slot's value, or values, in one chat."""

    slot: Slot
    chat: str
    form: str
    options: Mapping[str, Any]
    found: list["Pick"] = field(default_factory=list)
    listed: list[str] = field(default_factory=list)
    """The items that the model is shown as filled in so far."""
    tried: list[str] = field(default_factory=list)
    rounds: int = 0
    given: float = 0.0
    """The odds that the chat gives the slot any value."""
    is_expected: bool = True
    """Whether the next value that the model writes is its own choice, not a forced second try."""


@dataclass(eq=False)
class Pick:
    search: Search
    option: str
    is_expected: bool = False
    odds: float = 0.0
    ground: Ground | None = None

    @property
    def query(self) -> Query:
        return questions.holds_query(self.search.form, self.search.slot, self.option)


async def values_in(
    asker: Asker, fields: Sequence[ProfileField], turns: Sequence[Turn]
) -> list[FieldValue]:
    spoken = [turn for turn in turns if turn.role == "user" and not turn.is_context]
    if not spoken or not fields:
        return []
    wanted = [(each, slot) for each in fields for slot in slots((each.name,), each.schema)]
    searches = begin([slot for _, slot in wanted], [(turn.role, _shown(turn)) for turn in turns])
    await _run(asker, searches, turns)
    _settle_rivals([pick for search in searches for pick in search.found])
    by_field: dict[ProfileField, dict[Pick, Ground]] = {}
    for (each, _), search in zip(wanted, searches, strict=True):
        for pick in search.found:
            if pick.ground and not pick.ground.turn.is_context:
                by_field.setdefault(each, {})[pick] = pick.ground
    return [
        FieldValue(
            each,
            _assembled([*picks]),
            " ".join(dict.fromkeys(found.reason for found in picks.values())),
            tuple(dict.fromkeys(found.turn for found in picks.values())),
        )
        for each, picks in by_field.items()
    ]


def begin(wanted: Sequence[Slot], lines: Sequence[tuple[str, str]]) -> list[Search]:
    chat, offer = questions.chat(lines), Offer("\n".join(text for _, text in lines))
    form = questions.form(wanted, chat)
    return [Search(slot, chat, form, slot.options(offer)) for slot in wanted]


async def propose(asker: Asker, searches: Sequence[Search]) -> list[Pick]:
    """For each search every option if they are few, or else the likeliest that it has not tried."""
    proposed, asked = [], {}
    for search in searches:
        slot, options = search.slot, _untried(search)
        proposed += [Pick(search, option) for option in _shortened(search)]
        if not slot.is_phrase and 0 < len(options) <= _FEW_OPTIONS:
            proposed += [Pick(search, option) for option in options]
        elif slot.is_numeric and slot.is_copied:
            # It may be given as "twenty", "50k" or "the third".
            asked[search] = questions.number_question(search.chat, slot)
        elif options:
            asked[search] = questions.value_question(search.chat, slot, search.listed, options)
    for search, answer in zip(asked, await asker.answers([*asked.values()]), strict=True):
        if not asked[search].options:
            search.options = {**search.options, **search.slot.options(Offer(answer.text))}
        if answer.text in _untried(search):
            proposed.append(Pick(search, answer.text, search.is_expected))
            search.is_expected = search.slot.is_list and "," in answer.ending
    return proposed


async def _run(asker: Asker, searches: Sequence[Search], turns: Sequence[Turn]) -> None:
    queries = [questions.given_query(search.form, search.slot) for search in searches]
    given = await asker.judge(questions.GIVEN, queries)
    for search, odds in zip(searches, given, strict=True):
        search.given = odds["yes"]
    searches = [search for search in searches if search.given > _HOPELESS]
    while picks := await propose(asker, searches):
        judged = await asker.judge(questions.HOLDS, [pick.query for pick in picks])
        for pick, odds in zip(picks, judged, strict=True):
            pick.odds = odds["yes"]
            pick.search.tried.append(pick.option)
            if pick.odds > _HOPELESS:
                pick.ground = await ground(asker, turns, pick.search.slot, pick.option)
            if pick.ground and _holds(pick, pick.ground):
                pick.search.found.append(pick)
        searches = [s for s in dict.fromkeys(pick.search for pick in picks) if _goes_on(s)]


def _holds(pick: Pick, found: Ground) -> bool:
    search = pick.search
    if pick.is_expected or not search.slot.is_phrase:
        # An item only joins a list, while any other value may overwrite a true one.
        least = _ENOUGH_TO_ADD if search.slot.is_list and pick.is_expected else _ENOUGH_TO_SET
    elif search.slot.is_list and search.found:
        return pick.odds >= _BEYOND_DOUBT and not found.is_doubtful
    else:
        least = _ENOUGH_IF_FORCED
    # A long chat offers more wrong values, and takes more of them back.
    doubt = _LONG_CHAT_DOUBT * (search.chat.count("\n") >= _SHORT_CHAT_LINES)
    weight = _logit(pick.odds) + _WEIGHT_OF_GIVEN * _logit(search.given) - doubt
    return weight >= _logit(least) and (pick.odds >= _ENOUGH_IF_DOUBTFUL or not found.is_doubtful)


def _logit(odds: float) -> float:
    odds = min(max(odds, 1 - _BEYOND_DOUBT), _BEYOND_DOUBT)
    return math.log(odds / (1 - odds))


def _goes_on(search: Search) -> bool:
    """A list is filled until two picks fail. Any other slot is tried again when in doubt."""
    search.rounds += 1
    if search.slot.is_list:
        search.listed = [each.option for each in search.found]
        return len(search.tried) - len(search.found) < 2 and len(search.found) < _MOST_ITEMS
    search.found = sorted(search.found, key=lambda pick: pick.odds)[-1:]
    most_rounds = 3 if search.given >= _CERTAIN and search.slot.is_phrase else 2
    return search.rounds < most_rounds and not any(pick.odds >= _CERTAIN for pick in search.found)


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
    if not search.slot.is_phrase:
        return [option for option in search.options if option not in search.tried]
    options = list(search.options)
    for tried in map(str.lower, search.tried):
        options = [o for o in options if tried not in o.lower() and o.lower() not in tried]
    return options


def _shortened(search: Search) -> list[str]:
    """The model's usual mistake is to run on past the value."""
    if search.rounds != 1 or search.slot.is_list or not search.slot.is_phrase:
        return []
    words = search.tried[0].split(" ")
    openings = (" ".join(words[:count]) for count in range(1, min(len(words), _MOST_SHORTENED + 1)))
    return [opening for opening in openings if opening in search.options]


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


def _shown(turn: Turn) -> str:
    is_whole = turn.role == "user" and not turn.is_context
    return " ".join(wording.prose(turn.text).split()) if is_whole else wording.in_brief(turn.text)
