"""Finding one scope among many, and the operations that belong to it."""

import json

from google.longrunning.operations_pb2 import ListOperationsRequest

from generated import memory_service_pb2 as api
from tests.support.client import refused, unpack

SCOPES = [{"user_id": "Ann"}, {"user_id": "Anna", "app": "shop"}, {"user_id": 'b"o%'}]


async def test_scopes_are_found_by_text_and_by_pairs(rig):
    for scope in SCOPES:
        await rig.create("I keep bees", scope)

    async def find(**fields):
        found = await rig.api.RetrieveScopes(api.RetrieveScopesRequest(parent=rig.bank, **fields))
        return sorted(entry.scope["user_id"] for entry in found.scopes)

    assert await find(query="aNN") == ["Ann", "Anna"]
    assert await find(query='b"o') == await find(query="%") == ['b"o%']
    assert await find(contains={"user_id": "Ann"}) == ["Ann"]
    assert await find(contains={"app": "shop"}, query="ann") == ["Anna"]
    with refused("query"):
        await find(query="\0")


async def test_operations_name_their_scope_and_are_filtered_by_it(rig):
    for scope in SCOPES:
        await rig.create("I keep bees", scope)

    async def find(text):
        found = await rig.operations.ListOperations(
            ListOperationsRequest(name=rig.bank, filter=text)
        )
        kind = api.CreateMemoryOperationMetadata
        return [dict(unpack(o.metadata, kind).generic_metadata.scope) for o in found.operations]

    for scope in SCOPES:
        assert await find(f"scope={json.dumps(json.dumps(scope))}") == [scope]
    assert await find(f"scope={json.dumps(json.dumps({'app': 'shop'}))}") == []
    assert await find('scope.app="shop"') == [SCOPES[1]]
