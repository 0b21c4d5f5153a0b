"""The Simple view of a schema: a row for each field.

The JSON document is the truth. A row changes only the keywords behind the inputs that were edited,
so the rest survives, in JSON Schema and in OpenAPI form alike.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from memorybank_server.console.forms import Form
from memorybank_server.core.errors import InvalidArgument

Node = dict[str, Any]

KINDS = {
    "string": "Text",
    "choice": "Choice",
    "integer": "Whole number",
    "number": "Number",
    "boolean": "Yes or no",
    "list": "List of text",
    "object": "Group",
    "objects": "List of groups",
}
_OF_ANY_KIND = ("title", "description", "nullable")
_NAME_LISTS = ("required", "propertyOrdering")


class Row(NamedTuple):
    key: str
    """Its position in the document, such as "2.0", which prefixes the names of its inputs."""
    depth: int
    inputs: dict[str, str]
    extras: list[str]
    """Keywords that only the JSON view edits."""


def fits_simple_view(document: Any) -> bool:
    return isinstance(document, dict) and isinstance(document.get("properties", {}), dict)


def rows_of(holder: Node, prefix: str = "") -> Iterator[Row]:
    for index, (name, node) in enumerate(holder.get("properties", {}).items()):
        key = f"{prefix}{index}"
        yield Row(key, key.count("."), _inputs(name, node), _extras(node))
        if group := _group(node):
            yield from rows_of(group, f"{key}.")


def apply_rows(form: Form, document: Node) -> None:
    """Make the form's edits, then its `step`: "add:" or "drop:", and a row's key."""
    _Editor(form, document.get("type") == "OBJECT").apply(document, "")


class _Editor:
    def __init__(self, form: Form, is_openapi: bool) -> None:
        self._form = form
        self._is_openapi = is_openapi

    def apply(self, holder: Node, prefix: str) -> None:
        properties: Node = {}
        renamed: dict[str, str | None] = {}
        for index, (old_name, node) in enumerate(holder.get("properties", {}).items()):
            key = f"{prefix}{index}"
            if self._form["step"] == f"drop:{key}":
                renamed[old_name] = None
                continue
            shown = _inputs(old_name, node)
            typed = Form({name: self._form[f"{key}.{name}"] for name in shown})
            name = typed["name"].strip() if typed.differs(shown, "name") else old_name
            if name in properties:
                problem = "is used by two fields" if name else "is needed before adding another"
                raise InvalidArgument(f"{key}.name", problem)
            properties[name] = self._edited(node, typed, shown)
            if group := _group(properties[name]):
                self.apply(group, f"{key}.")
            renamed[old_name] = name
        if self._form["step"] == f"add:{prefix.rstrip('.')}":
            properties.setdefault("", self._blank("string"))
        if properties or "properties" in holder:
            holder["properties"] = properties
        for keyword in _NAME_LISTS:
            if isinstance(holder.get(keyword), list):
                names = (renamed.get(str(name), name) for name in holder[keyword])
                holder[keyword] = [name for name in names if name is not None]

    def _edited(self, node: Any, typed: Form, shown: dict[str, str]) -> Any:
        if not typed.differs(shown, "kind", "options", "nullable", "description"):
            return node
        node = node if isinstance(node, dict) else {}
        core = _core(node)
        if typed.differs(shown, "kind") and typed["kind"] in KINDS:
            self._change_kind(core, shown["kind"], typed["kind"])
        if typed["kind"] == "choice" and typed.differs(shown, "options", "kind"):
            core["enum"] = [line.strip() for line in typed["options"].split("\n") if line.strip()]
        if _is_nullable(node) != bool(typed["nullable"]):
            node = self._nullable(node) if typed["nullable"] else _not_nullable(node)
        if typed.differs(shown, "description"):
            node["description"] = typed["description"]
            if not typed["description"]:
                del node["description"]
        return node

    def _change_kind(self, core: Node, old: str, new: str) -> None:
        group = _group(core)
        kept = {keyword: core[keyword] for keyword in _OF_ANY_KIND if keyword in core}
        if {old, new} in ({"string", "choice"}, {"integer", "number"}):
            kept = {word: value for word, value in core.items() if word not in ("type", "enum")}
        fresh = self._blank(new)
        if group and (new_group := _group(fresh)):
            new_group["properties"] = group.get("properties", {})
        core.clear()
        core |= fresh | kept

    def _blank(self, kind: str) -> Node:
        if kind in ("list", "objects"):
            items = self._blank("string" if kind == "list" else "object")
            return self._blank("array") | {"items": items}
        name = "string" if kind == "choice" else kind
        return {"type": name.upper() if self._is_openapi else name}

    def _nullable(self, node: Node) -> Node:
        if self._is_openapi:
            return node | {"nullable": True}
        notes = {word: node.pop(word) for word in ("title", "description") if word in node}
        return notes | {"anyOf": [node, {"type": "null"}]}


def _not_nullable(node: Node) -> Node:
    core = _core(node)
    merged = core if core is node else core | {k: v for k, v in node.items() if k != "anyOf"}
    merged.pop("nullable", None)
    if isinstance(merged.get("type"), list):
        names = [name for name in merged["type"] if name != "null"]
        merged["type"] = names[0] if len(names) == 1 else names
    return merged


def _core(node: Node) -> Node:
    """The schema itself or, if it is "this or null", the this."""
    match node.get("anyOf"):
        case [dict() as real, {"type": "null" | "NULL"}] | [
            {"type": "null" | "NULL"},
            dict() as real,
        ]:
            return real
    return node


def _is_nullable(node: Node) -> bool:
    is_listed = isinstance(node.get("type"), list) and "null" in node["type"]
    return is_listed or node.get("nullable") is True or _core(node) is not node


def _type(node: Any) -> str:
    given = node.get("type") if isinstance(node, dict) else None
    names = [name for name in given if name != "null"] if isinstance(given, list) else [given]
    return str(names[0]).lower() if len(names) == 1 else ""


def _kind(node: Any) -> str:
    """One of KINDS, or "other"."""
    core = _core(node) if isinstance(node, dict) else {}
    name = _type(core)
    if "enum" in core:
        is_plain = isinstance(core["enum"], list) and all(
            isinstance(option, str) and option and option.isprintable() for option in core["enum"]
        )
        return "choice" if name == "string" and is_plain else "other"
    if name == "array":
        item = core.get("items")
        is_wrapped = isinstance(item, dict) and _core(item) is not item
        listed = "other" if is_wrapped else _kind(item)
        return {"string": "list", "object": "objects"}.get(listed, "other")
    if name == "object":
        return name if fits_simple_view(core) else "other"
    return name if name in ("string", "integer", "number", "boolean") else "other"


def _group(node: Any) -> Node | None:
    """The object whose properties are shown under this field."""
    kind = _kind(node)
    if kind not in ("object", "objects"):
        return None
    group: Node = _core(node) if kind == "object" else _core(node)["items"]
    return group


def _inputs(name: str, node: Any) -> dict[str, str]:
    node = node if isinstance(node, dict) else {}
    kind = _kind(node)
    return {
        "name": name,
        "kind": kind,
        "description": str(node.get("description", "")),
        "options": "\n".join(_core(node)["enum"]) if kind == "choice" else "",
        "nullable": "on" if _is_nullable(node) else "",
    }


def _extras(node: Any) -> list[str]:
    if not isinstance(node, dict):
        return []
    shown = {*_OF_ANY_KIND, "type"}
    if _kind(node) != "other":
        shown |= {"enum", "items", "properties"}
    keywords = {*node, *_core(node)} - ({"anyOf"} if _core(node) is not node else set())
    return sorted(keywords - shown)
