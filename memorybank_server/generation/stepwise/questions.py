"""What the probes are asked. After any change here, fit them again: see `training`."""

import math
import re
import zlib
from collections.abc import Sequence

from memorybank_server.generation.language.cues import (
    forget_request,
    is_negative,
    own_words,
    signals_change,
)
from memorybank_server.generation.language.text import content, stems
from memorybank_server.generation.stepwise import prompts
from memorybank_server.generation.stepwise.probes import Probe, Query
from memorybank_server.generation.stepwise.signs import (
    ends_supposed,
    is_elliptical,
    is_personal,
    is_question,
    is_standing,
    named_by,
    names_others,
)
from memorybank_server.generation.stepwise.slots import Slot
from memorybank_server.generation.stepwise.wording import bare, in_brief, leans
from memorybank_server.models.builtin.language import Question

_QUOTED_CHARS = 400
_QUOTED_BYTES = 1000
"""Keeps a prompt within the model's reach even at a token a byte."""
_CONTEXT_CHARS = 300
_LISTED_CHARS = 100
_VALUE_TOKENS = 40
_NUMBER_TOKENS = 6
_DATE_NOTE = re.compile(r" ?[(（][^()（）]*\d{4}[^()（）]*[)）](?=\W?$)")

_LAYERS = (20, 22)

GRAMMAR = Probe("grammar", ("clause", "verb", "part"), _LAYERS)
CUT = Probe("cut", ("no", "yes"), _LAYERS, penalty=0.02)
KIND = Probe(
    "kind",
    (
        "none",
        "remark",
        "self",
        "like",
        "event",
        "rule",
        "hint",
        "answer",
        "forget",
        "unsay",
        "wipe",
    ),
    _LAYERS,
)
RELATION = Probe("relation", ("apart", "changed", "same", "more", "less"), _LAYERS)
FORGETS = Probe("forgets", ("no", "yes"), _LAYERS)
FITS = Probe("fits", ("no", "yes"), _LAYERS)
GIVEN = Probe("given", ("no", "yes"), _LAYERS, penalty=0.05)
HOLDS = Probe("holds", ("no", "yes"), _LAYERS, penalty=0.07)


def grammar_query(piece: str) -> Query:
    words = bare(piece)[0].strip("¿¡.!?。！？") or piece
    return Query(
        (f"{prompts.GRAMMAR}{words}\nAfter I: I {words}\nGrammatical:",),
        (words,),
        (is_personal(words),),
    )


def kind_query(role: str, before: str, text: str, start: int, end: int) -> Query:
    """`before` is how the assistant's turn ended, if this is the user's reply."""
    clause = text[start:end].strip()[:_QUOTED_CHARS]
    opening = f"Assistant: {before}\n" if before else ""
    chat = f"{opening}{_speaker(role)}: {_around(text, start, end)}"
    measures = (
        role == "user",
        is_question(before),
        is_question(clause),
        is_personal(clause),
        is_standing(clause),
        bare(clause)[1],
        bool(forget_request(clause)),
        ends_supposed(text[:end]),
        own_words(clause).strip() not in own_words(text[:end]),
    )
    return Query((f'{prompts.KIND}{chat}\nPart: "{clause}"\nLabel:',), (clause,), measures)


def cut_query(before: str, text: str, start: int, middle: int, end: int) -> Query:
    """Whether a sentence's two neighbouring pieces can each be kept or dropped alone."""
    first, second = (kind_query("user", before, text, *s) for s in ((start, middle), (middle, end)))
    measures = [
        sign
        for (piece,) in (first.texts[:1], second.texts[:1])
        for sign in (leans(piece), is_personal(piece), is_question(piece), math.log(1 + len(piece)))
    ]
    return Query(first.prompts + second.prompts, measures=tuple(measures))


def statement_query(text: str) -> Query:
    return kind_query("user", "", text, 0, len(text))


def relation_query(old: str, new: str) -> Query:
    old, new = (_DATE_NOTE.sub("", _quoted(text)) for text in (old, new))
    measures = (
        _share(old, new),
        _share(new, old),
        signals_change(new),
        is_negative(old) != is_negative(new),
        names_others(old) != names_others(new),
        is_personal(new),
        is_elliptical(new),
    )
    return Query((f"{prompts.RELATION}{old}\nLater: {new}\nVerdict:",), (old, new), measures)


def exchange(lines: Sequence[tuple[str, str]], request: str) -> str:
    """A request to forget, after the turns that end with it, unless it is all there is."""
    is_alone = [text.strip() for _, text in lines] == [request]
    shown = chat([(role, in_brief(text)) for role, text in lines])
    opening = "" if is_alone else shown.encode()[-_QUOTED_BYTES:].decode(errors="ignore") + "\n"
    return f"{opening}Request: {_quoted(request)}"


def request_of(exchange: str) -> str:
    return exchange.rpartition("Request: ")[2]


def forgets_query(exchange: str, note: str, rivals: Sequence[str]) -> Query:
    """Asked of the note alone and among its rivals. The two go wrong in different ways."""
    note, request = _quoted(note), request_of(exchange)
    shuffled = sorted(rivals, key=lambda rival: zlib.crc32(rival.encode()))
    listed = "".join(f"- {rival[:_LISTED_CHARS]}\n" for rival in shuffled)
    named = named_by(request)
    measures = (
        _share(note, request),
        _share(note, exchange),
        len(named & stems(note)) / max(len(named), 1),
        bool(named & stems(note)),
        names_others(request) != names_others(note),
        names_others(note) and not names_others(exchange),
    )
    ending = f"{exchange}\nNote: {note}\nCovered?"
    return Query((prompts.FORGETS + ending, prompts.FORGETS_AMONG + listed + ending), (), measures)


def fits_query(topic: str, note: str) -> Query:
    return Query((f"{prompts.FITS}Topic: {_quoted(topic)}\nNote: {_quoted(note)}\nCovered?",))


def chat(lines: Sequence[tuple[str, str]]) -> str:
    return "\n".join(f"{_speaker(role)}: {text}" for role, text in lines)


def value_question(chat: str, slot: Slot, found: Sequence[str], options: Sequence[str]) -> Question:
    opening = "[" + "".join(f'"{item}", ' for item in found) if slot.is_list else ""
    prompt = f'{prompts.FORM}{chat}\n\nProfile:\n{slot.title}: {opening}"'
    return Question(prompt, tuple(options), stop='"', most_tokens=_VALUE_TOKENS)


def number_question(chat: str, slot: Slot) -> Question:
    return Question(f"{prompts.FORM}{chat}\n\nProfile:\n{slot.title}: ", most_tokens=_NUMBER_TOKENS)


def form(slots: Sequence[Slot], chat: str) -> str:
    """Knowing the other fields, the model is less quick to take a value that is one of theirs."""
    names = ", ".join(slot.name for slot in slots)[:_QUOTED_CHARS]
    return f"{prompts.CHECK}{names}\nChat:\n{chat}\n\n"


def given_query(form: str, slot: Slot) -> Query:
    return Query((f"{form}Field: {slot.heading}\nKnown?",))


def holds_query(form: str, slot: Slot, value: str) -> Query:
    claim = f"{'Includes' if slot.is_list else 'Value'}: {value}"
    ends = (*given_query(form, slot).prompts, f"{form}Field: {slot.heading}\n{claim}\nRight?")
    # A word with a capital inside is a product's name, which the model may never have met.
    is_coined = " " not in value and any(map(str.isupper, value[1:]))
    return Query(ends, measures=(slot.is_list and is_coined,))


def _speaker(role: str) -> str:
    return "User" if role == "user" else "Assistant"


def _quoted(text: str) -> str:
    return text[:_QUOTED_CHARS].encode()[:_QUOTED_BYTES].decode(errors="ignore")


def _share(text: str, other: str) -> float:
    """How much of the text's content the other has too."""
    own = content(text)
    return len(own & stems(other)) / max(len(own), 1)


def _around(text: str, start: int, end: int) -> str:
    """A long turn keeps its opening, which says whose words follow, and then moves in steps."""
    step = _CONTEXT_CHARS
    resume = start // step * step - step // 2
    stop = max(resume + 2 * step, min(end, start + _QUOTED_CHARS))
    return text[:stop] if resume < step else f"{text[: step // 2]} … {text[resume:stop]}"
