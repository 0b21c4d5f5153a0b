"""Keyword patterns: labels that accept any wording of a fact.

`oslo & live|home & !sister` needs "oslo", one of "live" and "home", and no "sister".
Case and accents are ignored. A keyword of up to three letters is a whole word (three letters may
take a plural), one of four starts a word, and a longer one may stand anywhere, as in a German
compound. A number is never part of a longer one. `2024-03-09` and `2024-03` stand for the usual
ways to write that date, and `@not`, `@past` and `@if` for the words below.
"""

import re
import unicodedata
from functools import cache

_NOT = (
    "not|no|never|dont|doesnt|cant|cannot|hate|dislike|avoid|without|stopped|quit|gave up|anymore|"
    "tidak|tak|bukan|nggak|gak|ga|benci|berhenti|不|没|戒|讨厌|"
    "nunca|odio|odia|deje|dejado|nicht|kein|nie|hasse|aufgehort"
)
WORD_SETS = {
    "@not": _NOT,
    "@past": _NOT
    + "|used to|previous|former|before|was|were|had|ex|old|from|instead|left|sold|until|replac|"
    "switched|changed|lived|worked|dropped|cancel|ended|finished|broke up|"
    "dulu|sebelum|dari|mantan|jual|dijual|ganti|以前|之前|曾|原|从|卖|辞|换|改|离开|"
    "antes|anterior|vendi|vivia|trabajaba|era|cambi|en vez|en lugar|"
    "fruher|vorher|zuvor|ehemal|von|war|statt|verkauft|gewechselt|gekundigt",
    "@if": "if|would|might|may|maybe|wish|dream|consider|thinking|someday|kalau|jika|andai|mungkin|"
    "如果|要是|假如|可能|si|quiza|wenn|falls|wurde|vielleicht",
}
_MONTHS = (
    "jan|ene", "feb", "mar", "apr|abr", "may|mai|mei", "jun",
    "jul", "aug|ago|agu", "sep", "oct|okt", "nov", "dec|dic|des|dez",
)  # fmt: skip
_DATE = re.compile(r"(\d{4})-(\d\d)(?:-(\d\d))?")


def fold(text: str) -> str:
    """Removes differences of case, accents, contractions and number punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    text = text.replace("’", "'").replace("n't", " not")
    text = re.sub(r"(?<=\d)[.,](?=\d{3}(?!\d))", "", text)
    return re.sub(r"(?<=\d),(?=\d)", ".", text)


def matches(pattern: str, text: str) -> bool:
    folded = fold(text)
    return all(
        bool(_compile(clause.removeprefix("!")).search(folded)) != clause.startswith("!")
        for clause in pattern.split(" & ")
    )


@cache
def _compile(clause: str) -> re.Pattern[str]:
    words = "|".join(WORD_SETS[word] if word[0] == "@" else word for word in clause.split("|"))
    return re.compile("|".join(_keyword(fold(word)) for word in words.split("|")))


def _keyword(word: str) -> str:
    if date := _DATE.fullmatch(word):
        return _date(*(int(part or 0) for part in date.groups()))
    literal = re.escape(word)
    if word[0].isdigit():
        return rf"(?<!\d){literal}" + (r"(?!\d)" if word[-1].isdigit() else "")
    if len(word) > 4 or not word.isascii():
        return literal
    # Shorter words take no plural: "gas" is not "ga", nor "nos" "no".
    ending = {4: "", 3: "s?(?![a-z])"}.get(len(word), "(?![a-z])")
    return rf"(?<![a-z]){literal}{ending}"


def _date(year: int, month: int, day: int) -> str:
    name = rf"(?:{_MONTHS[month - 1]})[a-z]*\.?"
    m, d = f"0?{month}", f"0?{day}"
    if day:
        forms = [
            f"{year}[-/年] ?{m}[-/月] ?{d}",
            rf"{d}(?:st|nd|rd|th|\.)? (?:of |de )?{name},? (?:del? )?{year}",
            f"{name} {d}(?:st|nd|rd|th)?,? {year}",
            f"(?:{d}[./-]{m}|{m}/{d})[./-]{year}",
        ]
    else:
        forms = [f"{year}[-/年] ?{m}", f"{name},? (?:of |del? )?{year}", f"{m}[./]{year}"]
    return rf"(?<!\d)(?:{'|'.join(forms)})(?!\d)"
