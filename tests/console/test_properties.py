"""What the console writes into a form, it reads back unchanged."""

import copy

from hypothesis import given, settings
from hypothesis import strategies as st

from memorybank_server.console.display import word_changes
from memorybank_server.console.forms import Form, duration_text, parse_scope, scope_text
from memorybank_server.console.schema_form import KINDS, apply_rows, rows_of

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
TEXT = st.text('ab ,={}"\\\n\r\t猫', max_size=6)
KEYWORDS = st.sampled_from(
    ["type", "properties", "items", "anyOf", "enum", "nullable", "description", "required"]
)
JSON = st.recursive(
    st.sampled_from([None, True, 1, "string", "object", "array", "null", "a\r\nb"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYWORDS, inner, max_size=4),
    max_leaves=12,
)
DOCUMENTS = st.fixed_dictionaries({"properties": st.dictionaries(KEYWORDS, JSON, min_size=1)})


def form_of(document):
    return Form(
        (f"{row.key}.{name}", value.replace("\r\n", "\n"))
        for row in rows_of(document)
        for name, value in row.inputs.items()
    )


@seeded
@given(st.dictionaries(TEXT, TEXT, max_size=3))
def test_scopes(scope):
    assert parse_scope(scope_text(scope)) == scope


@seeded
@given(st.integers(0, 10**6), st.sampled_from([1, 60, 3600]))
def test_lengths_of_time(number, unit):
    assert Form(time=duration_text(number * unit)).seconds("time") == number * unit


@seeded
@given(TEXT, TEXT)
def test_differences_hold_both_texts(before, after):
    runs = word_changes(before, after)
    assert "".join(text for kind, text in runs if kind != "added") == before
    assert "".join(text for kind, text in runs if kind != "removed") == after


@seeded
@given(DOCUMENTS)
def test_an_untouched_simple_view_changes_no_document(document):
    edited = copy.deepcopy(document)
    apply_rows(form_of(document), edited)
    assert edited == document


@seeded
@given(DOCUMENTS, st.sampled_from(list(KINDS)), st.sampled_from(["", "on"]))
def test_a_simple_edit_reads_back(document, kind, nullable):
    edits = {"0.kind": kind, "0.nullable": nullable, "0.description": "New"}
    apply_rows(Form(form_of(document) | edits | {"0.options": "x"}), document)
    assert edits.items() <= form_of(document).items()
