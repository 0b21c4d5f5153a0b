"""Finds the sentence that a profile value rests on, and what its place in the chat shows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from memorybank_server.generation.language.cues import is_negative, own_words
from memorybank_server.generation.language.text import fold, names, sentences, stems
from memorybank_server.generation.stepwise import signs, wording
from memorybank_server.generation.stepwise.probes import Asker
from memorybank_server.generation.stepwise.slots import Offer, Slot

_QUOTED_CHARS = 300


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


def sentences_of(lines: Sequence[tuple[str, str]]) -> list[Sentence]:
    texts = ["", *(text for _, text in lines), ""]
    return [
        Sentence(line, role == "user", text.strip(), texts[line], whole, texts[line + 2])
        for line, (role, whole) in enumerate(lines)
        for text in sentences(whole)
    ]


async def ground(asker: Asker, said: Sequence[Sentence], slot: Slot, option: str) -> Ground:
    """The user's sentence that spells the value out, else the assistant's, else the most alike."""
    holders = [sentence for sentence in said if _spells(sentence.text, slot, option)]
    users = [sentence for sentence in holders if sentence.is_users]
    pool = users or holders or [sentence for sentence in said if sentence.is_users] or said
    texts = [_in_context(sentence) for sentence in pool]
    vectors = await asker.embed([f"{slot.name}: {option}", slot.title, *texts])
    likeness = vectors[2:] @ vectors[:2].T
    best = len(pool) - 1 if holders and slot.is_copied else int(likeness[:, 0].argmax())
    sentence = pool[best]
    text, is_offer = sentence.text, not sentence.is_users
    piece = next((p for p in _pieces(text) if _spells(p, slot, option)), text)
    lead = text[: text.find(piece) + len(piece)]
    last_mention = (holders or [sentence])[-1].line
    later = [s.text for s in said if s.is_users and s.line > last_mention]
    is_quoted = bool(users) and all(_is_borrowed(s, option) for s in users)
    is_accepted = is_offer and any(signs.accepts(holder.after) for holder in holders)
    is_reply = is_offer and signs.is_question(sentence.before)
    is_ignored = is_offer and not is_accepted and (slot.is_copied or is_reply)
    is_anothers = signs.is_about_others(lead) and not signs.names_others(slot.title)
    measures = (
        *likeness[best].tolist(),
        bool(users),
        not holders,
        bool(users) and len(users) < len(holders),
        is_offer,
        is_accepted,
        is_reply,
        not is_offer and signs.is_question(text),
        not is_offer and signs.is_personal(text),
        is_anothers,
        slot.is_copied and bool(names(text) & stems(option)),
        slot.is_list and slot.is_copied and not is_offer and _is_coined(option),
        math.log(1 + said[-1].line),
        is_negative(piece) != (option == "no"),
        any(map(signs.revises, later)),
    )
    is_real = not (is_quoted or is_ignored or signs.is_supposed(lead))
    return Ground(sentence, texts[best], is_real, is_anothers, measures)


def _spells(text: str, slot: Slot, option: str) -> bool:
    if option.replace(".", "").isdigit() and not (slot.is_copied and slot.type == "string"):
        return option in Offer(text).numbers
    return option not in ("yes", "no") and fold(option) in fold(text)


def _is_borrowed(sentence: Sentence, option: str) -> bool:
    """Whether the value stands in someone else's "I", as in a text to translate."""
    own = own_words(sentence.whole)
    is_left_out = fold(option) in fold(sentence.text) and fold(option) not in fold(own)
    return is_left_out and signs.count_personal(sentence.whole) > signs.count_personal(own)


def _is_coined(option: str) -> bool:
    """One word with a capital inside: a product's name, which the model may never have met."""
    return " " not in option and any(map(str.isupper, option[1:]))


def _pieces(text: str) -> list[str]:
    return [text[start:end] for start, end in wording.pieces(text)]


def _in_context(sentence: Sentence) -> str:
    """A brief reply means nothing without its question."""
    is_reply = sentence.is_users and len(sentence.text) < 25 and signs.is_question(sentence.before)
    asked = [*sentences(sentence.before)][-1] if is_reply else ""
    return f"{asked} {sentence.text}".strip()[-_QUOTED_CHARS:]
