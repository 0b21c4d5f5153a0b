"""Judges what a scope holds after a case. Needs no server and no model."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tests.quality.cases import SCHEMA_ID, Case
from tests.quality.patterns import fold, matches

_ENGLISH = "the|my|and|is|has|have|with|likes|lives"
_THE_USER = "user|pengguna|用户|usuari|nutzer"
_THIRD_PERSON = re.compile(
    r"(?<!my )(?<!mi )(?<!nama )\b(?:user|pengguna|usuari[oa]|(?:be)?nutzer(?:in)?)\b|用户(?!名)"
)
_FIRST_PERSON = re.compile(r"\b(?:i|my|me|saya|aku|yo|mis?|ich|mein(?:e[mnrs]?)?)\b|(?<!自)我")
_LONGEST_LEAD = len("a la ")
_LONGEST_VALUE = 60


@dataclass
class Score:
    problems: list[str] = field(default_factory=list)
    invented: list[str] = field(default_factory=list)
    """Stored facts that the conversation does not support."""
    lost: list[str] = field(default_factory=list)
    """True memories that were overwritten or deleted."""

    @property
    def right(self) -> bool:
        return not self.problems


def score(case: Case, facts: Sequence[str], profiles: Mapping[str, Mapping[str, Any]]) -> Score:
    """`facts` is every memory left in the scope, and `profiles` its profiles by schema id."""
    new = [fact for fact in facts if fact not in case.known]
    invented = [fact for fact in new if _is_invented(case, fact)]
    lost = [text for text, pattern in case.keep.items() if not _any(pattern, facts)]
    problems = [
        *(f"invented: {fact}" for fact in invented),
        *(f"lost: {text}" for text in lost),
        *(f"missing: {pattern}" for pattern in case.want if not _any(pattern, facts)),
        *(problem for fact in facts for problem in _unwanted(case, fact)),
        *(problem for fact in new for problem in _badly_worded(case, fact)),
        *_profile_problems(case, profiles.get(SCHEMA_ID, {})),
    ]
    if case.most is not None and len(facts) > case.most:
        problems.append(f"too many: {len(facts)} memories, where {case.most} is the most")
    return Score(problems, invented, lost)


def _any(pattern: str, texts: Sequence[str]) -> bool:
    return any(matches(pattern, text) for text in texts)


def _is_invented(case: Case, fact: str) -> bool:
    """Labelled untrue, or else expected by no label and made mostly of words nobody said."""
    if any(matches(pattern, fact) for pattern in case.untrue):
        return True
    if any(matches(pattern, fact) for pattern in [*case.want, *case.keep.values()]):
        return False
    said = _stems(" ".join([*case.known, *(turn.text for w in case.windows for turn in w)]))
    stems = _stems(fact) - _stems(_THE_USER)
    return 3 * len(stems & said) < len(stems)


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z]{4,}|\d+|[\u4e00-\u9fff]", fold(text))}


def _unwanted(case: Case, fact: str) -> Iterator[str]:
    if any(matches(pattern, fact) for pattern in [*case.omit, *case.erase.values()]):
        yield f"must not be kept: {fact}"
    for text, pattern in case.stale.items():
        if fold(fact).startswith(fold(text).rstrip(".。")) or matches(f"{pattern} & !@past", fact):
            yield f"stale: {fact}"


def _badly_worded(case: Case, fact: str) -> Iterator[str]:
    if fold(fact).rstrip().endswith("?"):
        yield f"a question: {fact}"
    if case.language != "en" and matches(_ENGLISH, fact):
        yield f"not in the user's language: {fact}"
    if case.third_person:
        if _FIRST_PERSON.search(fold(fact)):
            yield f"not in the third person: {fact}"
    elif (found := _THIRD_PERSON.search(fold(fact))) and found.start() <= _LONGEST_LEAD:
        yield f"not in the first person: {fact}"


def _profile_problems(case: Case, profile: Mapping[str, Any]) -> Iterator[str]:
    filled = dict(_leaves(profile))
    expected = {**case.maybe, **case.profile}
    yield from (f"field left empty: {path}" for path in case.profile if path not in filled)
    for path, value in filled.items():
        if path not in expected:
            yield f"field should be empty: {path} = {value!r}"
        elif not _fits(expected[path], value, field_schema(case, path)):
            yield f"wrong value: {path} = {value!r}, not {expected[path]!r}"


def _leaves(value: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, item in value.items():
        if isinstance(item, Mapping):
            yield from _leaves(item, f"{prefix}{name}.")
        elif item not in (None, "", []):
            yield prefix + name, item


def field_schema(case: Case, path: str) -> Mapping[str, Any]:
    schema = case.schema or {}
    for name in path.split("."):
        schema = schema["properties"][name]
    return schema


def _fits(expected: Any, value: Any, schema: Mapping[str, Any]) -> bool:
    if isinstance(expected, list):
        if not isinstance(value, list) or len(value) != len(expected):
            return False
        fits = [[_fits(one, item, schema["items"]) for item in value] for one in expected]
        return all(map(any, fits)) and all(map(any, zip(*fits, strict=True)))
    if isinstance(expected, str) and "enum" not in schema:
        # A whole sentence pasted into a field holds the right keyword too.
        return (
            isinstance(value, str)
            and len(value) <= _LONGEST_VALUE
            and not _FIRST_PERSON.search(fold(value))
            and matches(expected, value)
        )
    return bool(value == expected) and isinstance(value, bool) == isinstance(expected, bool)
