"""Rules most texts out in one pass, where Python would try every word of a list at every letter."""

import re

import re2
import regex

_LAYOUT = re.compile(r"(\\.|\[[^]]*\])|\s+")
_ASSERTION = regex.compile(r"\(\?<?[=!]((?:\\.|[^()\\]|\((?1)\))*)\)|\\b")


class Sieve:
    """The patterns without their assertions, ignoring case, so it passes all that they match."""

    def __init__(self, *patterns: re.Pattern[str] | regex.Pattern[str]) -> None:
        sources = (
            _LAYOUT.sub(r"\1", item.pattern) if item.flags & re.VERBOSE else item.pattern
            for item in patterns
        )
        loose = _ASSERTION.sub("", "|".join(sources)).replace(r"\w", r"\S").replace(r"\d", r"\pN")
        self._any = re2.compile(f"(?i){loose}".encode())

    def passes(self, text: str) -> bool:
        # Python takes these for cases of "i", and RE2 does not.
        plain = text.replace("İ", "i").replace("ı", "i")
        return self._any.search(plain.encode(errors="replace")) is not None
