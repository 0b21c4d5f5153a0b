"""Walks Google's description of its REST API: all of it is served, or listed here with a reason."""

import json
import re
from functools import cache
from importlib.resources import files

from memorybank_server.core.errors import NotFound
from memorybank_server.core.protojson.from_json import fields_by_key
from memorybank_server.rest.requests import parse_query
from memorybank_server.rest.routes import Router
from tests.rest.methods import METHODS

UNSUPPORTED_METHODS = {
    r"reasoningEngines\.(query|streamQuery|asyncQuery|cancelAsyncQuery|executeCode)$": (
        "runs a hosted agent"
    ),
    r"reasoningEngines\.(a2a|a2aTasks|runtimeRevisions|sandbox\w+|examples|feedbackEntries)\.": (
        "belongs to agent hosting, not to memory"
    ),
    r"reasoningEngines\.(get|set|test)Iam\w+$": "access is by this server's own keys",
    r"reasoningEngines\.sessions\.compact$": "no SDK calls it, and its effect is not documented",
}
UNSUPPORTED_FIELDS = {
    r"^Part\.(toolCall|toolResponse|audioTranscription)$": "dropped: only text and media are read",
    r"Part\.(\w+Metadata|mediaProcessing|mediaResolution)$|^VideoMetadata\.contentLayers$": (
        "dropped: hints on how Gemini should read media"
    ),
}
UNSUPPORTED_PARAMETERS = {
    "callback": "JSONP would let other sites read memories",
    "oauth_token": "an older name for access_token",
    "uploadType": "no method takes an upload",
    "upload_protocol": "no method takes an upload",
}


@cache
def discovery():
    folder = files("googleapiclient") / "discovery_cache" / "documents"
    return json.loads((folder / "aiplatform.v1beta1.json").read_bytes())


def methods_in(resource):
    for method in resource.get("methods", {}).values():
        if re.search(r"\.(memoryBanks|reasoningEngines)\.", method["id"]):
            yield method
    for child in resource.get("resources", {}).values():
        yield from methods_in(child)


def routes():
    """Each of Google's methods, with our route or None."""
    router = Router(METHODS)
    for method in methods_in(discovery()):
        path = "/" + re.sub(r"\{\w+\}", "1", method["flatPath"])
        try:
            yield method, router.find(method["httpMethod"], path)[0]
        except NotFound:
            yield method, None


def gaps(schema_name, descriptor, seen):
    """The fields and enum values of Google's message that ours lacks."""
    if descriptor.full_name.startswith("google.protobuf") or (schema_name, descriptor) in seen:
        return
    seen.add((schema_name, descriptor))
    for key, schema in discovery()["schemas"][schema_name]["properties"].items():
        if not (field := fields_by_key(descriptor).get(key)):
            yield f"{descriptor.name}.{key}"
            continue
        if field.message_type and field.message_type.GetOptions().map_entry:
            field, schema = (
                field.message_type.fields_by_name["value"],
                schema["additionalProperties"],
            )
        else:
            assert field.is_repeated == (schema.get("type") == "array"), field.full_name
        schema = schema.get("items", schema)
        if "$ref" in schema:
            yield from gaps(schema["$ref"], field.message_type, seen)
        for name in schema.get("enum", ()):
            if name not in field.enum_type.values_by_name:
                yield f"{descriptor.name}.{key}={name}"


def assert_listed(found, reasons):
    assert [gap for gap in found if not any(re.search(known, gap) for known in reasons)] == []
    assert [known for known in reasons if not any(re.search(known, gap) for gap in found)] == []


def test_every_method_is_served_or_listed():
    assert_listed([method["id"] for method, route in routes() if not route], UNSUPPORTED_METHODS)


def test_every_field_is_served_or_listed():
    found, seen = [], set()
    for method, route in routes():
        if not route:
            continue
        request = route.method.descriptor.input_type
        for name, parameter in method.get("parameters", {}).items():
            if parameter["location"] == "query" and name not in fields_by_key(request):
                found.append(f"{request.name}.{name}")
        if "request" in method:
            field = request.fields_by_name.get(route.body_field)
            found += gaps(method["request"]["$ref"], field.message_type if field else request, seen)
        found += gaps(method["response"]["$ref"], route.method.descriptor.output_type, seen)
    assert len(seen) > 50
    assert_listed(sorted(set(found)), UNSUPPORTED_FIELDS)


def test_every_system_parameter_is_taken_or_listed():
    query = "&".join(f"{name}=json" for name in discovery()["parameters"])
    assert dict(parse_query(query.encode(), {})).keys() == UNSUPPORTED_PARAMETERS.keys()
