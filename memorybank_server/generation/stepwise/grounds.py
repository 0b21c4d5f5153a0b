"""Finds the sentence that a profile value rests on, and what its place in the chat shows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from memorybank_server.generation.language.cues import own_words
from memorybank_server.generation.language.text import (
    content,
    fold,
    names,
    numbers,
    sentences,
    stems,
)
from memorybank_server.generation.stepwise import signs, stances, wording
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.slots import Offer, Slot

_QUOTED_CHARS = 300
_MOST_COMPARED = 12
_AS_GOOD = 0.05


@dataclass(frozen=True)
class Sentence:
    line: int
    is_users: bool
    text: str
    before: str
    whole: str
    after: str
    """Its own line, between its neighbours."""


@dataclass(frozen=True)
class Ground:
    sentence: Sentence
    quote: str
    is_real: bool
    """Not supposed, not quoted, and not an offer that the user passed over."""
    is_anothers: bool
    measures: tuple[float, ...]

    @property
    def reason(self) -> str:
        speaker = "user said" if self.sentence.is_users else "user accepted"
        return f"The {speaker}: {self.quote}"


@dataclass(frozen=True)
class _Place:
    sentence: Sentence
    piece: str
    to_title: float
    to_value: float
    to_other_choice: float
    """How like each the embedder finds the piece."""


def sentences_of(lines: Sequence[tuple[str, str]]) -> list[Sentence]:
    texts = ["", *(text for _, text in lines), ""]
    return [
        Sentence(line, role == "user", text.strip(), texts[line], whole, texts[line + 2])
        for line, (role, whole) in enumerate(lines)
        for text in sentences(whole)
    ]


async def ground(asker: Asker, said: Sequence[Sentence], slot: Slot, option: str) -> Ground:
    """The user's clause that spells the value out, else the assistant's, else the most alike."""
    holders = [sentence for sentence in said if _spells(sentence.text, slot, option)]
    users = [sentence for sentence in holders if sentence.is_users]
    pool = users or holders or [sentence for sentence in said if sentence.is_users] or said
    place = await _place(asker, pool, slot, option)
    sentence = place.sentence
    text, is_offer = sentence.text, not sentence.is_users
    lead = text[: text.find(place.piece) + len(place.piece)]
    last_mention = (holders or [sentence])[-1].line
    later = [s.text for s in said if s.is_users and s.line > last_mention]
    is_quoted = bool(users) and all(_is_borrowed(s, option) for s in users)
    is_accepted = is_offer and any(stances.accepts(holder.after) for holder in holders)
    is_reply = is_offer and signs.is_question(sentence.before)
    is_echo = is_offer and slot.is_copied and _echoes(said, sentence, option)
    is_ignored = is_offer and not (is_accepted or is_echo) and (slot.is_copied or is_reply)
    is_supposed = signs.is_supposed(lead) or (not is_offer and stances.asks_what_if(text))
    is_anothers = signs.is_about_others(lead) and not signs.names_others(slot.title)
    measures = (
        bool(users),
        not holders,
        bool(users) and len(users) < len(holders),
        is_offer,
        is_accepted,
        is_reply,
        is_anothers,
        math.log(1 + said[-1].line),
        any(map(stances.revises, later)),
        *_measures(place, slot, option, bool(holders)),
    )
    is_real = not (is_quoted or is_ignored or is_supposed)
    return Ground(sentence, _in_context(sentence, text), is_real, is_anothers, measures)


async def _place(asker: Asker, pool: Sequence[Sentence], slot: Slot, option: str) -> _Place:
    """Of the pieces that fit about as well, the last has the last word."""
    pieces = [(sentence, piece) for sentence in pool for piece in _pieces(sentence.text)]
    spelling = [pair for pair in pieces if _spells(pair[1], slot, option)]
    pieces = spelling[-1:] if spelling and slot.is_copied else spelling or pieces
    others = [choice for choice in slot.fixed_options if choice != option][:_MOST_COMPARED]
    about = await asker.embed([slot.title, *(f"{slot.name}: {each}" for each in (option, *others))])
    likeness = await asker.embed([_in_context(*pair) for pair in pieces]) @ about.T
    fit = likeness[:, 0 if slot.is_flag else 1]
    best = int(np.flatnonzero(fit >= fit.max() - _AS_GOOD)[-1])
    to_title, to_value, *to_others = likeness[best].tolist()
    return _Place(*pieces[best], to_title, to_value, max(to_others, default=to_value))


def _measures(place: _Place, slot: Slot, option: str, is_spelled: bool) -> tuple[float, ...]:
    """A linear probe cannot weigh a sign by the kind of slot, so some come once for each kind."""
    text, is_users = place.sentence.text, place.sentence.is_users
    is_phrase = slot.is_copied and not slot.is_numeric
    is_choice = not (slot.is_copied or slot.is_flag)
    is_opposed = stances.denies(place.piece) != (option == "no")
    is_idle = is_users and stances.asks_in_general(text)
    is_named = bool(content(slot.title) & stems(_in_context(place.sentence, place.piece)))
    return (
        place.to_title,
        place.to_value,
        is_opposed,
        is_named,
        is_users and signs.is_question(text),
        is_users and signs.is_personal(text),
        slot.is_copied and is_idle,
        is_phrase and bool(names(text) & stems(option)),
        is_phrase and text.islower(),
        is_phrase and option.isdigit(),
        is_phrase and content(option) <= stems(slot.title),
        is_phrase and slot.is_list and is_users and _is_coined(option),
        slot.is_flag,
        slot.is_flag * place.to_title,
        slot.is_flag and is_opposed,
        slot.is_flag and is_idle,
        slot.is_flag and is_named,
        is_choice * (not is_spelled) * place.to_value,
        is_choice * (place.to_value - place.to_other_choice),
    )


def _spells(text: str, slot: Slot, option: str) -> bool:
    if option.replace(".", "").isdigit() and not (slot.is_copied and slot.type == "string"):
        return option in Offer(text).numbers
    return option not in ("yes", "no") and fold(option) in fold(text)


def _echoes(said: Sequence[Sentence], offer: Sentence, option: str) -> bool:
    """Whether the assistant only respells the user's figures, as "5:30 pm" for "5:30 tonight"."""
    figures = numbers(option)
    earlier = (sentence for sentence in said if sentence.is_users and sentence.line < offer.line)
    return bool(figures) and any(figures <= numbers(sentence.text) for sentence in earlier)


def _is_borrowed(sentence: Sentence, option: str) -> bool:
    """Whether the value stands in someone else's "I", as in a text to translate."""
    own = own_words(sentence.whole)
    is_left_out = fold(option) in fold(sentence.text) and fold(option) not in fold(own)
    return is_left_out and signs.count_personal(sentence.whole) > signs.count_personal(own)


def _is_coined(option: str) -> bool:
    """One word with a capital inside: a product's name, which the model may never have met."""
    return " " not in option and any(map(str.isupper, option[1:]))


def _pieces(text: str) -> list[str]:
    return [text[start:end] for start, end in wording.pieces(text)] or [text]


def _in_context(sentence: Sentence, part: str) -> str:
    """A brief reply means nothing without its question."""
    is_reply = sentence.is_users and len(sentence.text) < 25 and signs.is_question(sentence.before)
    asked = [*sentences(sentence.before)][-1] if is_reply else ""
    return f"{asked} {part}".strip()[-_QUOTED_CHARS:]
