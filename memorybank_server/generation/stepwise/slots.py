"""A profile field as the plain values that it is made of."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from memorybank_server.generation.language.lexicon import NUMBER_WORDS
from memorybank_server.generation.language.text import numbers, words

_LONGEST_DESCRIPTION = 200
_LONGEST_VALUE = 80
_MOST_WORDS = 9
_SHOWN_CHOICES = 12
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff"
_WORD = re.compile(
    rf"[{_UNSPACED}]|[$€£+]?[^\W{_UNSPACED}]+(?:[-.,:/@'’+&][^\W{_UNSPACED}]+)*(?:\+\+|[#%])?"
)
_PHRASE_END = re.compile(
    r"""(?<!\b[A-Z][a-z])(?<!\b[A-Z])\.\s|(?<=[a-z]{2})\.(?=[A-Z])|[!?;:]\s|["“”\[\]\n。！？，；、]"""
)
_SPEAKER = re.compile(
    "i|i['’]?m|i'(?:ve|d|ll)|you|we|we're|saya|aku|kamu|yo|tengo|estoy|ich|bin|我|你"
)
_LINK = re.compile(
    "a|an|my|and|or|but|to|of|in|on|at|for|from|with|as|is|are|was|that|dan|di|ke|dari|yang|y|en|de"
    "|con|para|un|una|und|als|bei|mit|im|ist|ein|eine|[的了和是在]"
)
_LIST_IN_TEXT = re.compile(
    r"(?:\ba )?comma[- ](?:separated|delimited)(?: list)?(?: of)?|separated by commas?"
    r"|(?:\ba )?\blist of\b",
    re.IGNORECASE,
)


@dataclass
class Offer:
    """The values that a text spells out."""

    text: str

    @cached_property
    def phrases(self) -> dict[str, str]:
        found = dict.fromkeys(_spans(self.text))
        hours = {span[:-3] for span in found if re.search(r"\d [ap]m$", span)}
        spans = {span: span for span in found if span not in hours}
        # The model expects capitals where a hurried writer leaves them out.
        return {span[0].upper() + span[1:]: span for span in spans} | spans

    @cached_property
    def items(self) -> dict[str, str]:
        return {shown: span for shown, span in self.phrases.items() if ", " not in span}

    @cached_property
    def numbers(self) -> list[str]:
        spelled = {NUMBER_WORDS[word] for word in words(self.text) if word in NUMBER_WORDS}
        given = numbers(self.text) | spelled | set(_unspaced_numbers(self.text))
        return sorted(number for number in given if len(number) <= _LONGEST_VALUE)


@dataclass(frozen=True)
class Slot:
    path: tuple[str, ...]
    """The field's name, then the keys that lead to the value."""
    description: str
    type: str
    choices: tuple[Any, ...] = ()
    is_list: bool = False
    is_joined: bool = False
    """A list that is kept as one comma-separated string."""
    list_depth: int = 0
    """If part of a list of objects, how much of the path leads to that list."""

    @property
    def name(self) -> str:
        return spoken(" ".join(self.path))

    @property
    def title(self) -> str:
        return f"{self.name} ({self.description})" if self.description else self.name

    @property
    def is_copied(self) -> bool:
        """Whether its values are words of the chat, not choices of the schema."""
        return not self.fixed_options

    @property
    def is_numeric(self) -> bool:
        return self.type in ("integer", "number")

    @property
    def is_phrase(self) -> bool:
        return self.is_copied and not self.is_numeric

    @property
    def is_flag(self) -> bool:
        return self.fixed_options.keys() == {"yes", "no"}

    @property
    def heading(self) -> str:
        """The title, with the answers to choose from if they are few."""
        shown = list(self.fixed_options) if len(self.choices) <= _SHOWN_CHOICES else []
        return f"{self.title} [{', '.join(shown)[:_LONGEST_DESCRIPTION]}]" if shown else self.title

    def options(self, offer: Offer) -> Mapping[str, Any]:
        """The answers that the chat allows, each with the value it stands for."""
        if self.is_numeric and not self.choices:
            return {
                number: float(number) if "." in number else int(number)
                for number in offer.numbers
                if self.type == "number" or "." not in number
            }
        return self.fixed_options or (offer.items if self.is_list else offer.phrases)

    @property
    def fixed_options(self) -> dict[str, Any]:
        if self.type == "boolean":
            return {"yes": True, "no": False}
        names = {"true": "yes", "false": "no"}
        return {names.get(str(c).lower(), spoken(str(c))): c for c in self.choices}


def slots(path: tuple[str, ...], schema: Mapping[str, Any], list_depth: int = 0) -> Iterator[Slot]:
    """Objects without named properties, and lists within lists, have none."""
    schema = _without_null(schema)
    is_list = schema.get("type") == "array"
    item = _without_null(schema.get("items", {})) if is_list else schema
    if item.get("type") == "array" or (is_list and list_depth and "properties" in item):
        return
    if item.get("type") == "object" or "properties" in item:
        for name, part in item.get("properties", {}).items():
            yield from slots((*path, name), part, len(path) if is_list else list_depth)
        return
    description = " ".join((schema.get("description") or item.get("description", "")).split())
    choices = tuple(choice for choice in item.get("enum", ()) if choice is not None)
    kind = item.get("type", "string")
    is_joined = (
        kind == "string" and not (is_list or choices) and bool(_LIST_IN_TEXT.search(description))
    )
    # The model is asked for one item at a time, and talk of commas would make it run on.
    shown = _LIST_IN_TEXT.sub("", description)[:_LONGEST_DESCRIPTION].strip(" .,")
    yield Slot(path, shown, kind, choices, is_list or is_joined, is_joined, list_depth)


def spoken(name: str) -> str:
    return re.sub(r"_|(?<=[a-z])(?=[A-Z][a-z])", " ", name)[:_LONGEST_DESCRIPTION]


def _without_null(schema: Mapping[str, Any]) -> Mapping[str, Any]:
    real = [option for option in schema.get("anyOf", ()) if option.get("type") != "null"]
    if len(real) > 1 and all("enum" in option for option in real):
        return {"enum": [choice for option in real for choice in option["enum"]], **schema}
    return {**real[0], **schema} if real else schema


def _spans(text: str) -> Iterator[str]:
    """Runs of words that name no speaker, and neither begin nor end on a mere link."""
    for phrase in _PHRASE_END.split(text):
        found = list(_WORD.finditer(phrase))
        if len(found) > 1 and found[0][0] == "Soy":  # Spanish for "I am", but elsewhere a bean.
            del found[0]
        for index, first in enumerate(found):
            for last in found[index : index + _MOST_WORDS]:
                if _is_speaker(last[0]) or last.end() - first.start() > _LONGEST_VALUE:
                    break
                if not (_LINK.fullmatch(first[0]) or _LINK.fullmatch(last[0]) or last[0] == "the"):
                    yield phrase[first.start() : last.end()]


def _is_speaker(word: str) -> bool:
    return bool(_SPEAKER.fullmatch(word.lower()))


def _unspaced_numbers(text: str) -> Iterator[str]:
    """Chinese and Japanese numerals from 10 to 99."""
    for tens, ones in re.findall("([二三四五六七八九]?)十([一二三四五六七八九]?)", text):
        yield NUMBER_WORDS.get(tens, "1") + NUMBER_WORDS.get(ones, "0")
