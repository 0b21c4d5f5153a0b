"""Other ways to write a number or a name that a text gives, which a careful writer may choose."""

import difflib
import re
from collections.abc import Iterator
from decimal import Decimal

import regex

from memorybank_server.generation.language.lexicon import FUNCTION_WORDS, NUMBER_WORDS
from memorybank_server.generation.language.text import fold, numbers, stems, words

_POWERS = {
    word: power
    for power, row in {
        2: "hundred ratus hundert 百",
        3: "k thousand grand rb ribu mil tausend mille тыс 千",
        4: "万 萬 만",
        5: "lakh",
        6: "m mm mio million millions millionen millon millones jt juta млн 百万",
        7: "crore 千万",
        8: "亿 億 억",
        9: "b bn billion miliar mrd milliarden",
    }.items()
    for word in row.split()
}
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: int(value) for word, value in NUMBER_WORDS.items() if word not in _POWERS}
_VALUES |= {word: 10 * place for place, word in enumerate(_TENS.split(), 2)}
# Abbreviations scale only digits: the "m" of "I'm" is no million.
_TIMES = {word: 10**power for word, power in _POWERS.items() if len(word.encode()) > 2}
_TIMES |= {"十": 10, "puluh": 10}
_SCALE = "|".join(sorted(_POWERS, key=len, reverse=True))
_SCALED = re.compile(rf"(?<!\d)(\d{{1,9}}(?:[.,]\d{{1,2}})?) ?({_SCALE})(?![a-z])")
_AFTERNOON = re.compile(r"(?<![\d:.])(\d\d?)(?:[:.]\d\d)? ?p\.?m\b")
_CLOCK = re.compile(r"(?<![\d:])(1[3-9]|2[0-3]):\d\d")
_SHORT_YEAR = re.compile(r"'(\d\d)(?!\d)")
_DIGIT_GROUPS = re.compile(r"\d{1,20}(?:[ ()-]{1,2}\d{1,20}){1,8}")

_CAPITALISED_RUN = regex.compile(r"\p{Lu}\p{L}*+(?: \p{Lu}\p{L}*+){0,4}")
_WEEKDAYS = stems("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
_MISTYPED = 0.82
# German capitalises every noun, and these words are followed by common ones.
_GERMAN_NOUN = regex.compile(
    r"\b(?i:(?:k?ein|mein|sein|ihr|unser)(?:e[mnrs]?)?|der|die|das|de[mn]|als|zu[mr])"
    r" (?:\p{Ll}+e[mnrs]? )?(\p{Lu}\p{L}+)"
)


def restated_numbers(text: str) -> set[str]:
    """50000 for "50k", 34 for "thirty-four", 15 for "3pm", 2009 for "'09"."""
    text = fold(text)
    found = {str(value) for value in _spelled(text)}
    for digits, scale in _SCALED.findall(text):
        found.add(str(int(Decimal(digits.replace(",", ".")).scaleb(_POWERS[scale]))))
    found |= {str(int(hour) + 12) for hour in _AFTERNOON.findall(text)}
    found |= {str(int(hour) - 12) for hour in _CLOCK.findall(text)}
    found |= {century + year for year in _SHORT_YEAR.findall(text) for century in ("19", "20")}
    for groups in _DIGIT_GROUPS.findall(text):
        found |= numbers(re.sub(r"\D", "", groups))
    return found


def _spelled(text: str) -> Iterator[int]:
    """The value of each run of number words, as it stands after each word."""
    parts: list[int] = []
    for word in words(text):
        if word in _TIMES:
            # "Two hundred five thousand": a scale multiplies everything smaller before it.
            smaller = sum(part for part in parts if part < _TIMES[word])
            parts = [part for part in parts[-8:] if part >= _TIMES[word]]
            parts.append((smaller or 1) * _TIMES[word])
        elif word in _VALUES:
            parts = [*parts[-8:], _VALUES[word]]
        else:
            parts = []
        if parts:
            yield sum(parts)


def respelled_names(text: str, said: str) -> set[str]:
    """The stems of the names in `text` that `said` abbreviates, spells out or mistypes."""
    spoken = set(words(said)) - FUNCTION_WORDS
    spoken |= {initials for _, initials in _initials(said)}
    found = {
        stem for name, initials in _initials(text) if initials in spoken for stem in stems(name)
    }
    found |= {day for day in _WEEKDAYS if day[:3] in spoken or day[:4] in spoken}
    for name in words(" ".join(_CAPITALISED_RUN.findall(text))):
        alike = [word for word in spoken if len(word) > 4 and word[0] == name[0]]
        if name in spoken or difflib.get_close_matches(name, alike, 1, _MISTYPED):
            found |= stems(name)
    return found


def _initials(text: str) -> Iterator[tuple[str, str]]:
    for run in _CAPITALISED_RUN.findall(text):
        parts = run.split()
        # The first word may be capitalised only because it opens a sentence.
        for name in (run, " ".join(parts[1:])):
            if len(capitals := "".join(filter(str.isupper, name))) > 1:
                yield name, fold(capitals)


def common_nouns(text: str) -> set[str]:
    """The stems of capitalised words that are no names."""
    return stems(" ".join(_GERMAN_NOUN.findall(text)))
