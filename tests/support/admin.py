"""Short forms of the AdminService calls."""

import asyncio

import orjson

from generated import admin_pb2 as api


class Admin:
    def __init__(self, client, key=None):
        self.bank = client.bank
        self.api = client.admin
        self.metadata = [("x-goog-api-key", key)] if key else []

    async def call(self, method, **fields):
        request = getattr(api, f"{method}Request")(parent=self.bank, **fields)
        return await getattr(self.api, method)(request, metadata=self.metadata)

    async def streams(self, **fields):
        return list((await self.call("ListStreams", **fields)).streams)

    async def windows(self, **fields):
        return list((await self.call("ListWindows", **fields)).windows)

    async def erase(self, scope, **fields):
        return await self.call("EraseScope", scope=scope, **fields)

    async def watch(self, **fields):
        request = api.WatchMemoriesRequest(parent=self.bank, **fields)
        watch = Watch(self.api.WatchMemories(request, metadata=self.metadata))
        assert not (await watch.read()).HasField("change")
        return watch

    async def export(self, **fields):
        request = api.ExportBankRequest(parent=self.bank, **fields)
        chunks = self.api.ExportBank(request, metadata=self.metadata)
        return b"".join([chunk.data async for chunk in chunks])

    async def load(self, *parts, chunk_size=2**16):
        """Import bytes, and dicts as lines."""
        data = b"".join(p if isinstance(p, bytes) else orjson.dumps(p) + b"\n" for p in parts)
        requests = [api.ImportBankRequest(parent=self.bank)] + [
            api.ImportBankRequest(chunk={"data": data[at : at + chunk_size]})
            for at in range(0, len(data), chunk_size)
        ]
        return await self.api.ImportBank(iter(requests), metadata=self.metadata)


class Watch:
    def __init__(self, call):
        self.call = call
        self.cursor = ""

    async def read(self):
        response = await asyncio.wait_for(self.call.read(), 20)
        self.cursor = response.cursor
        return response

    async def changes(self, count):
        return [(await self.read()).change for _ in range(count)]

    async def story(self, count):
        return [(c.Action.Name(c.action), c.memory.fact) for c in await self.changes(count)]


def problems(response):
    return [(problem.line, problem.message) for problem in response.problems]
