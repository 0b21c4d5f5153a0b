"""What the probes are asked. After any change here, fit them again: see `training`."""

import math
import re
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
from memorybank_server.generation.stepwise.wording import bare
from memorybank_server.models.builtin.language import Answer, Question

_QUOTED_CHARS = 400
_QUOTED_BYTES = 1000
"""Two quotes fit the model even at a token a byte."""
_CONTEXT_CHARS = 300
_VALUE_TOKENS = 40
_DATE_NOTE = re.compile(r" ?[(（][^()（）]*\d{4}[^()（）]*[)）](?=\W?$)")

_LAYERS = (14, 16)

GRAMMAR = Probe("grammar", ("clause", "verb", "part"), _LAYERS)
KIND = Probe(
    "kind", ("none", "remark", "self", "like", "event", "rule", "forget", "hint", "answer"), _LAYERS
)
RELATION = Probe("relation", ("apart", "changed", "same", "more", "less"), _LAYERS)
FORGETS = Probe("forgets", ("no", "yes"), _LAYERS)
FITS = Probe("fits", ("no", "yes"), _LAYERS)
# Going through every layer lets it share the cache with the questions that pick the values.
HOLDS = Probe("holds", ("no", "yes"), (*_LAYERS, 24), penalty=0.15, shares=(1.0, 0.05, 0.15))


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
    chat = f"{opening}{_speaker(role)}: {_up_to(text, start, end)}"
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


def forgets_query(request: str, note: str) -> Query:
    return _about(prompts.FORGETS, request, note)


def fits_query(topic: str, note: str) -> Query:
    return _about(prompts.FITS, topic, note)


def chat(lines: Sequence[tuple[str, str]]) -> str:
    return "\n".join(f"{_speaker(role)}: {text}" for role, text in lines)


def value_question(chat: str, slot: Slot, found: Sequence[str], options: Sequence[str]) -> Question:
    so_far = "".join(f'"{item}" (sure), ' for item in found)
    prompt = f'{prompts.FORM}{chat}\n\nForm:\n{slot.heading}: {so_far}"'
    return Question((prompt,), tuple(options), stop='"', most_tokens=_VALUE_TOKENS)


def holds_query(asked: Question, answer: Answer, slot: Slot, measures: Sequence[float]) -> Query:
    """The form just before the value, where it might say "unknown", and just before its mark."""
    (form,) = asked.prompt
    ends = (form.removesuffix(' "').removesuffix(","), f'{form}{answer.text}" (')
    doubt = math.log(0.05 - answer.log_probability)
    return Query(ends, (slot.title, answer.text), (doubt, slot.is_copied, *measures))


def _speaker(role: str) -> str:
    return "User" if role == "user" else "Assistant"


def _about(opening: str, subject: str, note: str) -> Query:
    subject, note = _quoted(subject), _quoted(note)
    named = named_by(subject)
    measures = (
        _share(note, subject),
        len(named & stems(note)) / max(len(named), 1),
        bool(named) and named <= stems(note),
        names_others(subject) != names_others(note),
    )
    return Query((f"{opening}{subject}\nNote: {note}\nAnswer:",), (subject, note), measures)


def _quoted(text: str) -> str:
    return text[:_QUOTED_CHARS].encode()[:_QUOTED_BYTES].decode(errors="ignore")


def _share(text: str, other: str) -> float:
    """How much of the text's content the other has too."""
    own = content(text)
    return len(own & stems(other)) / max(len(own), 1)


def _up_to(text: str, start: int, end: int) -> str:
    """A long turn keeps its opening, which says whose words follow, and then moves in steps."""
    step = _CONTEXT_CHARS // 2
    resume = (start // step - 1) * step
    shown = text[:end] if resume <= step else f"{text[:step]} … {text[resume:end]}"
    return shown.rstrip()[: _CONTEXT_CHARS + step + _QUOTED_CHARS]
