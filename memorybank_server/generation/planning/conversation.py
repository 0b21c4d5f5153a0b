"""A window's turns in order, and what they give grounds for."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from memorybank_server.generation.advice import Turn
from memorybank_server.generation.language import dates
from memorybank_server.generation.language.lexicon import FRAMING_WORDS, FUNCTION_WORDS
from memorybank_server.generation.language.respelling import (
    common_nouns,
    respelled_names,
    restated_numbers,
)
from memorybank_server.generation.language.text import (
    content,
    mentioned_numbers,
    names,
    numbers,
    stems,
)

NEIGHBOURS = 2
_NOT_CLAIMS = FUNCTION_WORDS | FRAMING_WORDS
# What the third person adds, in languages that the lexicon does not cover.
_THE_USER = re.compile(
    r"utilisat(?:eur|rice)|\butente|gebruiker|u[żz]ytkowni\w+|kullanıcı\w*|användare\w*|người dùng"
    r"|пользовател\w+|користувач\w*|المستخدم\w?|המשתמש\w?|उपयोगकर्ता|ユーザー|사용자|ผู้ใช้",
    re.IGNORECASE,
)
_ON_THE_HOUR = re.compile(r"(?<=\d):00(?!\d)")


class Evidence:
    """The words and numbers of one text, worked out only when asked for."""

    def __init__(self, text: str, turn: Turn | None = None) -> None:
        self.text = text
        self.turn = turn

    @cached_property
    def stems(self) -> set[str]:
        return stems(self.text)

    @cached_property
    def numbers(self) -> set[str]:
        return mentioned_numbers(self.text)

    @cached_property
    def implied(self) -> tuple[set[str], set[str]]:
        return dates.implied_by(self.turn) if self.turn else (set(), set())

    @cached_property
    def restated(self) -> set[str]:
        return restated_numbers(self.text)

    def gives_number(self, number: str) -> bool:
        return number in self.numbers or number in self.implied[0] or number in self.restated

    def gives_stem(self, stem: str) -> bool:
        # Compounds hold their parts: "Hund" is in "Schäferhund", "book" in "ebook".
        return (
            stem in self.stems
            or (len(stem) > 3 and stem in self.text.lower())
            or stem in self.implied[1]
        )


def claims(text: str) -> set[str]:
    """The stems that say what a statement is about."""
    return content(text, _NOT_CLAIMS) or content(text)


def is_supported(
    text: str, evidence: Sequence[Evidence], other_names: Callable[[], set[str]] = set
) -> bool:
    """Whether the evidence gives every name and number in the text, and half of its content.

    A name may also be one of `other_names`, but then does not count towards the half.
    """
    if any(text in item.text for item in evidence):
        return True
    claimed, named = claims(_THE_USER.sub(" ", text)), names(text)
    if numbers(text) and not content(text, _NOT_CLAIMS):
        claimed = set()  # "I am 34 years old" claims only its number.
    missing = {stem for stem in claimed | named if not any(e.gives_stem(stem) for e in evidence)}
    if missing & named:
        missing -= respelled_names(text, "\n".join(item.text for item in evidence))
    strange = (missing & named & claimed) - common_nouns(text)
    return (
        (not strange or strange <= other_names())
        and 2 * len(missing & claimed) <= len(claimed)
        and gives_numbers(text, evidence)
    )


def gives_numbers(text: str, evidence: Sequence[Evidence]) -> bool:
    counted = numbers(_ON_THE_HOUR.sub("", text))
    return all(any(item.gives_number(number) for item in evidence) for number in counted)


def touches(text: str, evidence: Sequence[Evidence]) -> bool:
    """Whether the text has any content or number in common with the evidence."""
    claimed, counted = claims(text), numbers(text)
    return any(
        not claimed.isdisjoint(e.stems) or (counted and counted & e.numbers) for e in evidence
    )


def _restates(text: str, said: Evidence) -> bool:
    return bool(numbers(text) & said.restated or claims(text) & respelled_names(text, said.text))


def _is_users_overlap(turn: Turn | None) -> bool:
    return turn is not None and turn.is_context and turn.role == "user"


class Conversation:
    """Knows turns by identity: two events may well have the same text, time and (empty) id."""

    def __init__(self, turns: Iterable[Turn] = ()) -> None:
        self._turns = list(turns)
        self._positions = {id(turn): index for index, turn in enumerate(self._turns)}
        self._evidence = [Evidence(turn.text, turn) for turn in self._turns]

    def position(self, *turns: Turn) -> int:
        """Where the last of the turns stands; -1 if none is in the conversation."""
        return max((self._positions.get(id(turn), -1) for turn in turns), default=-1)

    def fresh(self, turns: Iterable[Turn]) -> tuple[Turn, ...]:
        """Those of the turns that are this window's own, in order."""
        positions = {self.position(turn) for turn in turns if not turn.is_context} - {-1}
        return tuple(self._turns[position] for position in sorted(positions))

    def around(self, sources: Sequence[Turn]) -> list[Evidence]:
        """The sources, then their neighbours."""
        own = [self.position(turn) for turn in sources]
        near = (index + step for index in own for step in range(-NEIGHBOURS, NEIGHBOURS + 1))
        indexes = dict.fromkeys([*own, *near])
        return [self._evidence[index] for index in indexes if 0 <= index < len(self._turns)]

    def supports(self, text: str, sources: Sequence[Turn]) -> bool:
        if any(turn.media or text in turn.text for turn in sources):
            return True
        evidence = self.around(sources)
        # A bare "ok" adopts nothing from its neighbours, but "yes" answers the question before it.
        own = evidence[: len(sources)]
        if not touches(text, own) and not any(_restates(text, item) for item in own):
            if not any(map(self._is_answer, sources)):
                return False
            # What the user said in the overlap may have been deleted since.
            evidence = [item for item in evidence if not _is_users_overlap(item.turn)]
        return is_supported(text, evidence, lambda: self._users_stems)

    @cached_property
    def _users_stems(self) -> set[str]:
        return stems("\n".join(turn.text for turn in self._turns if turn.role == "user"))

    def _is_answer(self, turn: Turn) -> bool:
        position = self.position(turn)
        before = self._turns[max(0, position - 1)]
        return before.role != turn.role and ("?" in before.text or "？" in before.text)
