"""The labels agree with themselves, and cannot be met by doing something trivial."""

from collections import Counter

import pytest

from generated.bank_pb2 import ManagedSemanticMemoryConfig
from generated.memory_pb2 import MemoryTopicId
from memorybank_server.banks.schemas import profile_fields
from tests.quality.cases import KINDS, LANGUAGES, load
from tests.quality.client import bank_config, topic_ids
from tests.quality.patterns import matches
from tests.quality.scoring import field_schema, score


@pytest.fixture(scope="module")
def cases():
    return load("dev") + load("held-out")


def test_a_third_of_each_kind_and_language_is_held_out(cases):
    assert len({case.id for case in cases}) == len(cases) >= 216
    everything = Counter((case.kind, case.language) for case in cases)
    held_out = Counter((case.kind, case.language) for case in load("held-out"))
    assert set(everything) == {(kind, language) for kind in KINDS for language in LANGUAGES}
    assert held_out == {group: round(count / 3) for group, count in everything.items()}


def test_labels_agree_with_themselves(cases):
    for case in cases:
        for text, pattern in (case.keep | case.stale | case.erase).items():
            assert matches(pattern, text), case.id
        problems = score(case, list(case.keep), {}).problems
        assert all(each.startswith(("missing", "field left")) for each in problems), case.id


def test_every_case_makes_a_valid_request(cases):
    for case in cases:
        config = ManagedSemanticMemoryConfig(**bank_config(case))
        assert all(MemoryTopicId(**topic).ListFields() for topic in topic_ids(case))
        times = {turn.time is not None for window in case.windows for turn in window}
        assert times == {False} or (times == {True} and not case.allowed_topics), case.id
        for structured in config.structured_memory_configs:
            fields = profile_fields(structured.schema_configs[0], "schema")
            assert {field.name for field in fields} == set(case.schema["properties"])
        for path, value in (case.profile | case.maybe).items():
            assert value in field_schema(case, path).get("enum", [value]), case.id


@pytest.mark.parametrize("kind", KINDS)
def test_storing_nothing_or_everything_fails_most_cases(cases, kind):
    chosen = [case for case in cases if case.kind == kind]
    idle = parrot = 0
    for case in chosen:
        said = [turn.text for window in case.windows for turn in window if turn.role == "user"]
        idle += score(case, case.known, {}).right
        parrot += score(case, case.known + said, {}).right
    assert max(idle, parrot) < len(chosen) / 2
