"""Profile schemas: one field for each top-level property, and the values that fit it."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from google.protobuf.json_format import MessageToDict

from memorybank_server.banks.dialect import SchemaReader, compile_pattern
from memorybank_server.core.errors import InvalidArgument

if TYPE_CHECKING:
    from jsonschema.protocols import Validator

    from generated.bank_pb2 import StructuredMemoryConfig

MAX_FIELDS = 200
MAX_FIELD_NAME = 128
MAX_VALUE_DEPTH = 16
_PLAIN_TYPES = {"string": str, "integer": int, "number": float, "boolean": bool}
_SCHEMA_ID = re.compile(r"[a-z][a-z0-9-]{0,62}")


@dataclass(frozen=True)
class ProfileField:
    schema_id: str
    name: str
    schema: Mapping[str, Any] = field(compare=False, repr=False)
    """JSON Schema with references inlined, and with no `required`, `default` or `allOf`."""

    def fits(self, value: Any) -> bool:
        return _is_storable(value, MAX_VALUE_DEPTH) and (
            type(value) is self._plain_type or self._validator.is_valid(value)
        )

    def coerce(self, value: Any) -> Any:
        """Restore the integers that a protobuf Struct turned into floats."""
        return _coerce(value, self.schema)

    @cached_property
    def _plain_type(self) -> type | None:
        """Most fields ask only for a type, and every read checks them."""
        is_plain = self.schema.keys() <= {"type", "title", "description"}
        return _PLAIN_TYPES.get(self.schema.get("type", "")) if is_plain else None

    @cached_property
    def _validator(self) -> "Validator":
        return _validator_class()(self.schema)


def profile_fields(
    schema_config: "StructuredMemoryConfig.SchemaConfig", path: str
) -> tuple[ProfileField, ...]:
    """The fields of one schema, by name. `path` names the config in errors."""
    if not _SCHEMA_ID.fullmatch(schema_config.id):
        raise InvalidArgument(
            f"{path}.id", "must be 1 to 63 lowercase letters, digits or hyphens, a letter first"
        )
    given = [name for name in ("schema", "json_schema") if schema_config.HasField(name)]
    if len(given) != 1:
        raise InvalidArgument(f"{path}.schema", "set exactly one of schema and json_schema")
    path = f"{path}.{given[0]}"
    try:
        document = MessageToDict(getattr(schema_config, given[0]))
    except ValueError:
        raise InvalidArgument(path, "holds a number that is not finite") from None
    root = SchemaReader(document).read(document, path)
    if root.get("type", "object") != "object" or not root.get("properties"):
        raise InvalidArgument(path, "must be an object with at least one property")
    properties = root["properties"]
    if len(properties) > MAX_FIELDS:
        raise InvalidArgument(f"{path}.properties", f"may hold at most {MAX_FIELDS} properties")
    if not all(0 < len(name) <= MAX_FIELD_NAME and name.isprintable() for name in properties):
        raise InvalidArgument(
            f"{path}.properties", f"names must be 1 to {MAX_FIELD_NAME} printable characters"
        )
    return tuple(ProfileField(schema_config.id, *item) for item in properties.items())


@cache
def _validator_class() -> "type[Validator]":
    # jsonschema is slow to import, and a server without profiles never needs it.
    from jsonschema import Draft202012Validator, ValidationError, validators

    def pattern(_: Any, expression: str, value: Any, __: Any) -> Iterator[ValidationError]:
        if isinstance(value, str) and not compile_pattern(expression).search(value):
            yield ValidationError("does not match")

    extended: type[Validator] = validators.extend(Draft202012Validator, {"pattern": pattern})  # type: ignore[no-untyped-call]
    return extended


def _is_storable(value: Any, depth: int) -> bool:
    """Whether both Postgres and a protobuf Struct hold the value exactly."""
    match value:
        case None | bool():
            return True
        case str():
            return "\0" not in value
        case int():
            return abs(value) <= 2**53
        case float():
            return math.isfinite(value)
        case list():
            return depth > 0 and all(_is_storable(item, depth - 1) for item in value)
        case dict():
            return _is_storable([*value, *value.values()], depth)
    return False


def _branches(schema: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    return [schema, *(leaf for option in schema.get("anyOf", ()) for leaf in _branches(option))]


def _coerce(value: Any, schema: Mapping[str, Any]) -> Any:
    if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        types = {branch.get("type") for branch in _branches(schema)}
        return value if "number" in types and "integer" not in types else int(value)
    if isinstance(value, list):
        items = {"anyOf": [branch.get("items", {}) for branch in _branches(schema)]}
        return [_coerce(item, items) for item in value]
    if isinstance(value, dict):
        return {key: _coerce(item, _member(schema, key)) for key, item in value.items()}
    return value


def _member(schema: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    options = (
        branch.get("properties", {}).get(key, branch.get("additionalProperties"))
        for branch in _branches(schema)
    )
    return {"anyOf": [option for option in options if isinstance(option, dict)]}
