from typing import Literal

import pytest
from google.protobuf.json_format import ParseDict
from pydantic import BaseModel

from generated.bank_pb2 import StructuredMemoryConfig
from memorybank_server.banks.schemas import ProfileField, profile_fields
from memorybank_server.core.errors import InvalidArgument


def read(**config):
    message = ParseDict({"id": "p", **config}, StructuredMemoryConfig.SchemaConfig())
    return {field.name: field for field in profile_fields(message, "s")}


def field(schema, kind="json_schema", **root):
    return read(**{kind: {"properties": {"x": schema}, **root}})["x"]


@pytest.mark.parametrize(
    ("kind", "schema", "good", "bad"),
    [
        ("schema", {"type": "INTEGER", "minimum": 0}, [0, 7], [-1, 1.5, "1", True, None, 2**60]),
        ("schema", {"type": "INTEGER", "enum": ["1", "2"]}, [1], ["1", 3]),
        ("schema", {"type": "STRING", "enum": ["a"], "nullable": True}, ["a", None], ["b"]),
        ("schema", {"any_of": [{"type": "STRING"}, {"type": "NULL"}]}, ["a", None], [1, "a\0"]),
        (
            "schema",
            {"type": "ARRAY", "items": {"type": "STRING"}, "max_items": 1},
            [["a"]],
            [[1], ["a", "b"]],
        ),
        (
            "schema",
            {"type": "OBJECT", "additional_properties": {"type": "integer"}},
            [{"a": 1}],
            [{"a": "1"}],
        ),
        ("schema", {"type": "STRING", "pattern": "^(a+)+$"}, ["aa"], ["a" * 5000 + "!"]),
        ("json_schema", {"type": ["number", "null"]}, [1.5, None], ["x", float("nan")]),
        ("json_schema", {"type": ["number", "string"]}, [1.5, "x"], [None]),
        ("json_schema", {"const": 3}, [3], [4]),
        ("json_schema", {"allOf": [{"type": "integer"}, {"exclusiveMinimum": 0}]}, [1], [0]),
    ],
)
def test_only_fitting_values_pass(kind, schema, good, bad):
    checked = field(schema, kind)
    assert [value for value in good + bad if checked.fits(value)] == good


def test_nested_models_are_inlined_and_may_be_partial():
    class Address(BaseModel):
        city: str
        floor: int = 1

    class Profile(BaseModel):
        homes: list[Address] | None
        required: Literal["yes"]

    fields = read(json_schema=Profile.model_json_schema())
    assert list(fields) == ["homes", "required"]
    assert fields["homes"].fits([{"floor": 2}])
    assert not fields["homes"].fits([{"colour": "red"}])
    assert "$ref" not in str(fields["homes"].schema)
    assert "default" not in str(fields["homes"].schema)


def test_openapi_references_resolve():
    pet = field({"ref": "#/defs/Pet"}, "schema", defs={"Pet": {"type": "STRING"}})
    assert pet.schema == {"type": "string"}


def test_integers_come_back_from_a_struct():
    members = {"n": {"type": ["integer", "null"]}, "f": {"type": "number"}}
    coerced = field({"type": "array", "items": {"properties": members}}).coerce(
        [{"n": 2.0, "f": 2.0}]
    )
    assert repr(coerced) == "[{'n': 2, 'f': 2.0}]"


def test_a_field_is_known_by_schema_and_name():
    assert {field({"type": "string"})} == {ProfileField("p", "x", {})}


def nested(depth):
    return {"items": nested(depth - 1)} if depth else {}


DOUBLING = {f"d{n}": {"anyOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 9} for n in range(6)} | {"d6": {}}


@pytest.mark.parametrize(
    ("schema", "root", "problem"),
    [
        ({"$ref": "https://example.invalid/schema"}, {}, "inside this schema"),
        ({"$ref": "#"}, {}, "recursive"),
        ({"$ref": "#/$defs/a"}, {"$defs": {"a": {"items": {"$ref": "#/$defs/a"}}}}, "recursive"),
        ({"$ref": "#/$defs/none"}, {}, "does not exist"),
        ({"$ref": "#/$defs/d0"}, {"$defs": DOUBLING}, "over 2000 parts"),
        (nested(20), {}, "levels deep"),
        ({"pattern": r"(a)\1"}, {}, "RE2"),
        ({"type": "text"}, {}, "must be one of"),
        ({"maxLength": -1}, {}, "whole number"),
        ({"minimum": []}, {}, "finite number"),
        ({"enum": []}, {}, "list of values"),
        ({"not": {}}, {}, "not supported"),
        ("string", {}, "schema object"),
    ],
)
def test_a_bad_schema_is_refused_by_path(schema, root, problem):
    with pytest.raises(InvalidArgument, match=problem) as refusal:
        field(schema, **root)
    assert refusal.value.field.startswith("s.json_schema.properties.x")


@pytest.mark.parametrize(
    ("config", "path"),
    [
        ({"id": "Bad_Id"}, "s.id"),
        ({}, "s.schema"),
        ({"schema": {"type": "ARRAY"}}, "s.schema"),
        ({"json_schema": {"type": "object"}}, "s.json_schema"),
    ],
)
def test_a_profile_is_a_named_object(config, path):
    with pytest.raises(InvalidArgument) as refusal:
        read(**config)
    assert refusal.value.field == path
