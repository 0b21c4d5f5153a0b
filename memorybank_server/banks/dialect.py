"""Reads OpenAPI schemas and JSON Schemas into one small, self-contained JSON Schema dialect.

In the result `type` is one lower-case name, alternatives (null among them) are under `anyOf`,
and an object that lists its properties admits no others unless it says so.
"""

import math
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import re2

from memorybank_server.core.errors import InvalidArgument

MAX_DEPTH = 16
MAX_NODES = 2000
MAX_CHARS = 200_000
MAX_PATTERN = 500

Schema = dict[str, Any]

_TYPES = ("string", "number", "integer", "boolean", "array", "object", "null")
_TEXTS = ("title", "description", "format", "pattern")
_COUNTS = ("minItems", "maxItems", "minLength", "maxLength", "minProperties", "maxProperties")
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
_UNSUPPORTED = {
    *("not", "if", "contains", "patternProperties", "dependentSchemas", "$dynamicRef"),
    *("unevaluatedItems", "unevaluatedProperties", "$recursiveRef"),
}
# The HTTP SDK passes `additional_properties` through as written, in either spelling.
_SPELLINGS = {
    "ref": "$ref",
    "any_of": "anyOf",
    # With `required` unenforced, a partial value may fit several alternatives.
    "oneOf": "anyOf",
    "additional_properties": "additionalProperties",
    "min_items": "minItems",
    "max_items": "maxItems",
    "min_length": "minLength",
    "max_length": "maxLength",
    "min_properties": "minProperties",
    "max_properties": "maxProperties",
}


@lru_cache(maxsize=256)
def compile_pattern(pattern: str) -> Any:
    """RE2 matches in linear time, so no pattern can run away."""
    options = re2.Options()
    options.log_errors = False
    options.max_mem = 1 << 20
    return re2.compile(pattern, options)


class SchemaReader:
    """Reads one document. The limits count a definition each time it is referred to."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._nodes = 0
        self._chars = 0

    def read(self, raw: Any, path: str, depth: int = 0, refs: tuple[str, ...] = ()) -> Schema:
        self._nodes += 1
        if depth > MAX_DEPTH:
            raise InvalidArgument(path, f"is nested more than {MAX_DEPTH} levels deep")
        if self._nodes > MAX_NODES or self._chars > MAX_CHARS:
            raise InvalidArgument(
                path, f"the schema is over {MAX_NODES} parts or {MAX_CHARS} characters"
            )
        if raw is True:
            return {}
        if not isinstance(raw, dict):
            raise InvalidArgument(path, "must be a schema object")
        raw = {_SPELLINGS.get(key, key): value for key, value in raw.items()}
        if unsupported := sorted(_UNSUPPORTED & raw.keys()):
            raise InvalidArgument(f"{path}.{unsupported[0]}", "is not supported in a profile")

        own = _plain_keywords(raw, path)
        self._chars += len(str(own))
        own |= self._subschemas(raw, path, depth + 1, refs)
        bases = own.pop("allOf", [])
        if "$ref" in raw:
            target = self._resolve(raw["$ref"], f"{path}.ref", refs)
            bases.append(self.read(target, path, depth + 1, (*refs, raw["$ref"])))
        schema = _merge([*bases, own])
        if schema.get("properties"):
            schema.setdefault("additionalProperties", False)
        return _with_types(schema, raw, path)

    def _subschemas(self, raw: Schema, path: str, depth: int, refs: tuple[str, ...]) -> Schema:
        found: Schema = {}
        for key in ("items", "additionalProperties", "propertyNames"):
            if key == "additionalProperties" and raw.get(key) is False:
                found[key] = False
            elif key in raw:
                found[key] = self.read(raw[key], f"{path}.{key}", depth, refs)
        for key in ("anyOf", "allOf", "prefixItems"):
            if key in raw:
                if not isinstance(raw[key], list) or not raw[key]:
                    raise InvalidArgument(f"{path}.{key}", "must be a list of schemas")
                found[key] = [
                    self.read(item, f"{path}.{key}[{index}]", depth, refs)
                    for index, item in enumerate(raw[key])
                ]
        if "properties" in raw:
            if not isinstance(raw["properties"], dict):
                raise InvalidArgument(f"{path}.properties", "must map names to schemas")
            self._chars += sum(map(len, raw["properties"]))
            # Protobuf maps have no order; sorting keeps prompts the same in every process.
            found["properties"] = {
                name: self.read(item, f"{path}.properties.{name}", depth, refs)
                for name, item in sorted(raw["properties"].items())
            }
        return found

    def _resolve(self, ref: Any, path: str, refs: tuple[str, ...]) -> Any:
        if not isinstance(ref, str) or not (ref == "#" or ref.startswith("#/")):
            raise InvalidArgument(path, "must point inside this schema, as in #/defs/Name")
        if ref == "#" or ref in refs:
            raise InvalidArgument(path, "is recursive, which a profile cannot be")
        target = self._document
        for step in ref.split("/")[1:]:
            name = unquote(step).replace("~1", "/").replace("~0", "~")
            if isinstance(target, dict) and name not in target:
                name = {"$defs": "defs", "defs": "$defs"}.get(name, name)
            if not isinstance(target, dict) or name not in target:
                raise InvalidArgument(path, "points to a definition that does not exist")
            target = target[name]
        return target


def _plain_keywords(raw: Schema, path: str) -> Schema:
    schema: Schema = {}
    for key in _TEXTS:
        if key in raw:
            if not isinstance(raw[key], str):
                raise InvalidArgument(f"{path}.{key}", "must be a string")
            schema[key] = raw[key]
    for key in (*_COUNTS, *_BOUNDS):
        if key in raw:
            schema[key] = number = _number(raw[key], f"{path}.{key}")
            if key in _COUNTS and (number < 0 or isinstance(number, float)):
                raise InvalidArgument(f"{path}.{key}", "must be a whole number, 0 or more")
    if schema.get("multipleOf", 1) < 1e-9:
        raise InvalidArgument(f"{path}.multipleOf", "must be positive")
    if raw.get("uniqueItems") is True:
        schema["uniqueItems"] = True
    if "pattern" in schema:
        _check_pattern(schema["pattern"], f"{path}.pattern")
    if "const" in raw or "enum" in raw:
        options = [raw["const"]] if "const" in raw else raw["enum"]
        if not isinstance(options, list) or not options:
            raise InvalidArgument(f"{path}.enum", "must be a list of values")
        # OpenAPI writes a numeric enum's values as strings.
        numeric = str(raw.get("type")).lower() in ("integer", "number")
        schema["enum"] = [
            _number(option, f"{path}.enum") if numeric or isinstance(option, float) else option
            for option in options
        ]
    return schema


def _check_pattern(pattern: str, path: str) -> None:
    if len(pattern) > MAX_PATTERN:
        raise InvalidArgument(path, f"may be at most {MAX_PATTERN} characters")
    try:
        compile_pattern(pattern)
    except re2.error:
        raise InvalidArgument(
            path, "must be a small RE2 expression: no backreferences or lookaround"
        ) from None


def _number(value: Any, path: str) -> int | float:
    """JSON writes a protobuf int64 as a string."""
    try:
        number = float(value)
    except (TypeError, ValueError):
        number = math.nan
    if isinstance(value, bool) or not math.isfinite(number):
        raise InvalidArgument(path, "must be a finite number")
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def _merge(parts: list[Schema]) -> Schema:
    merged: Schema = {}
    for part in parts:
        properties = merged.get("properties", {}) | part.get("properties", {})
        merged |= part | ({"properties": properties} if properties else {})
    return merged


def _with_types(schema: Schema, raw: Schema, path: str) -> Schema:
    given = raw.get("type", [])
    names = [str(name).lower() for name in (given if isinstance(given, list) else [given])]
    if not all(name in _TYPES for name in names):
        raise InvalidArgument(f"{path}.type", f"must be one of {', '.join(_TYPES)}")
    names = list(dict.fromkeys(names))
    nullable = raw.get("nullable") is True or (len(names) > 1 and "null" in names)
    kinds = [name for name in names if name != "null" or not nullable]
    if len(kinds) == 1:
        schema["type"] = kinds[0]
    elif kinds:
        schema.setdefault("anyOf", [{"type": kind} for kind in kinds])
    if not nullable:
        return schema
    notes: Schema = {key: schema.pop(key) for key in ("title", "description") if key in schema}
    return {**notes, "anyOf": [schema, {"type": "null"}]}
