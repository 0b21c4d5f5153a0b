"""Sentences, words, names and numbers, in any script."""

import re
import unicodedata
from collections.abc import Iterator

import regex

from memorybank_server.generation.language.lexicon import FUNCTION_WORDS, NUMBER_WORDS

# Scripts written without spaces are compared character by character.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_WORD = regex.compile(rf"[{_UNSPACED}]|[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+", regex.V1)
_UNSPACED_CHARACTER = regex.compile(f"[{_UNSPACED}]")
_ASCII_WORD = re.compile(r"[A-Za-z]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_SENTENCE_END = re.compile(r"""[.!?…]["'”’)]{0,2}\s+|[。！？।][”」』]?\s*|\n\s*""")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_ENDING = re.compile(r"(?<=...)(?:ing|ies|nya|ed|es|en|ku|[aeosy])$")
_STEM_LENGTH = 5


def sentences(text: str) -> Iterator[str]:
    """The text in pieces that end where sentences do. Joined, they give it back exactly."""
    start = 0
    for end in _SENTENCE_END.finditer(text):
        yield text[start : end.end()]
        start = end.end()
    if start < len(text):
        yield text[start:]


def fold(text: str) -> str:
    """Without case, accents or width."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", bare).replace("’", "'")


def wording(text: str) -> str:
    """Equal for texts that differ only in case, spacing or a final stop."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).rstrip(".!。")


def words(text: str) -> list[str]:
    return _split(fold(text))


def stem(word: str) -> str:
    """Crude, but it lets most inflections of a word meet, whatever the language."""
    return _ENDING.sub("", word)[:_STEM_LENGTH]


def content(text: str, ignoring: frozenset[str] = FUNCTION_WORDS) -> set[str]:
    """The stems of the words that carry meaning."""
    return {
        stem(word)
        for word in words(text)
        if word not in ignoring and (len(word) > 1 or _UNSPACED_CHARACTER.match(word))
    }


def stems(text: str) -> set[str]:
    return {stem(word) for word in set(words(text))}


def names(text: str) -> set[str]:
    """The stems of capitalised words, leaving out those that merely open a sentence."""
    return {
        stem(folded)
        for sentence in sentences(text)
        for word in _split(sentence)[1:]
        if len(word) > 1 and not word.islower() and word.lower() != word
        if (folded := fold(word)) not in FUNCTION_WORDS
    }


def numbers(text: str) -> set[str]:
    """Numbers written in digits, such that 1,200 is 1200 and 41,90 is 41.9."""
    return {_canonical(number) for number in _NUMBER.findall(text)}


def mentioned_numbers(text: str) -> set[str]:
    """Every number that the text can be read to give, in digits or in words."""
    spelled = {NUMBER_WORDS[word] for word in words(text) if word in NUMBER_WORDS}
    return numbers(text) | numbers(re.sub("[.,]", " ", text)) | spelled


def _split(text: str) -> list[str]:
    return _ASCII_WORD.findall(text) if text.isascii() else _WORD.findall(text)


def _canonical(number: str) -> str:
    *groups, last = re.split("[.,]", "".join(str(unicodedata.digit(c, c)) for c in number))
    if not groups or len(last) == 3:
        return "".join([*groups, last]).lstrip("0") or "0"
    return f"{''.join(groups).lstrip('0') or '0'}.{last}".rstrip("0").rstrip(".")
