"""Finds the words that a profile value rests on."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from memorybank_server.generation.advice import Turn
from memorybank_server.generation.language.cues import own_words
from memorybank_server.generation.language.text import fold, sentences
from memorybank_server.generation.stepwise import signs, stances
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.slots import Offer, Slot

_QUOTED_CHARS = 300
_BRIEF_REPLY = 25
_AS_GOOD = 0.05


class Ground(NamedTuple):
    turn: Turn
    """The user's turn that gave or accepted the value."""
    reason: str
    is_doubtful: bool = False
    """It seems to be someone else's, only asked about, or an offer that was passed over."""


async def ground(asker: Asker, turns: Sequence[Turn], slot: Slot, option: str) -> Ground | None:
    """The user's last words that spell it out, else an offer they answered, else the most alike."""
    said = [
        (turn, _with_question(sentence.strip(), turns[index - 1].text if index else ""))
        for index, turn in enumerate(turns)
        if turn.role == "user"
        for sentence in sentences(turn.text)
    ]
    spelling = [t for t in turns if t.role == "user" and _spells(t.text, slot, option)]
    if spelling and all(_is_borrowed(turn.text, option) for turn in spelling):
        return None
    for turn, text in reversed(said):
        if spelling and turn is spelling[-1] and _spells(text, slot, option):
            return _in_users_words(turn, text, slot, option)
    for offer, reply in reversed([*pairwise(turns)]):
        holders = [text for text in sentences(offer.text) if _spells(text, slot, option)]
        if holders and (offer.role, reply.role) == ("model", "user"):
            reason = f"The user accepted: {holders[-1].strip()[-_QUOTED_CHARS:]}"
            return Ground(reply, reason, is_doubtful=not stances.accepts(reply.text))
    if not said or (slot.is_phrase and not spelling):
        return None
    vectors = await asker.embed([f"{slot.title}: {option}", *(text for _, text in said)])
    likeness = vectors[1:] @ vectors[0]
    turn, text = said[np.flatnonzero(likeness >= likeness.max() - _AS_GOOD)[-1]]
    return _in_users_words(turn, text, slot, option)


def _in_users_words(turn: Turn, text: str, slot: Slot, option: str) -> Ground | None:
    *_, own = sentences(text)
    before, spelled, _ = own.lower().rpartition(option.lower())
    lead = before + spelled or own
    if signs.ends_supposed(lead) or stances.asks_what_if(own):
        return None
    is_anothers = signs.is_about_others(lead) and not signs.names_others(slot.title)
    return Ground(turn, f"The user said: {text}", is_anothers or stances.asks_in_general(own))


def _spells(text: str, slot: Slot, option: str) -> bool:
    if option.replace(".", "").isdigit() and not slot.is_phrase:
        return option in Offer(text).numbers
    return not slot.is_flag and fold(option) in fold(text)


def _is_borrowed(text: str, option: str) -> bool:
    """Whether the value stands in someone else's "I", as in a text to translate."""
    own = own_words(text)
    is_left_out = fold(option) in fold(text) and fold(option) not in fold(own)
    return is_left_out and signs.count_personal(text) > signs.count_personal(own)


def _with_question(sentence: str, before: str) -> str:
    """A brief reply means nothing without its question."""
    is_reply = len(sentence) < _BRIEF_REPLY and signs.is_question(before)
    return f"{[*sentences(before)][-1] if is_reply else ''} {sentence}".strip()[-_QUOTED_CHARS:]
