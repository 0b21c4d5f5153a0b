"""Our server, as shipped, and its hot calls over gRPC and REST. Every reply is checked."""

import sys
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache

import grpc
import orjson
from google.longrunning.operations_pb2 import Operation, WaitOperationRequest
from google.protobuf.json_format import MessageToDict

from generated import memory_service_pb2 as api
from tests.bench import seed, workload
from tests.bench.stage import free_port
from tests.bench.wire import GrpcConnection, HttpConnection, connect
from tests.support.client import BANK, Client, result
from tests.support.postgres import new_database

SERVICE = "/google.cloud.aiplatform.v1beta1.MemoryBankService/"
BUSY = 64
"""Calls in flight for the cheap calls. Search has 16 and generation 8, as the peers do."""

_EVENT_TEXT = " ".join(workload.fact(n) for n in range(9))[:300]
_STAMP = "0" * 12


@asynccontextmanager
async def running(stage, *flags, database_url=None):
    async with AsyncExitStack() as stack:
        url = database_url or await stack.enter_async_context(new_database(stage.postgres_url))
        grpc_port, http_port = free_port(), free_port()
        command = [
            *(sys.executable, "-m", "memorybank_server", "serve", "--database-url", url),
            *("--grpc-port", str(grpc_port), "--http-port", str(http_port)),
            *("--model", "openai:ours", "--embedding-model", "openai:instant", *flags),
        ]
        env = {"OPENAI_BASE_URL": stage.model_url, "OPENAI_API_KEY": "unused"}
        process = await stack.enter_async_context(stage.process(command, http_port, env))
        channel = await stack.enter_async_context(
            grpc.aio.insecure_channel(f"127.0.0.1:{grpc_port}")
        )
        await channel.channel_ready()
        yield Ours(stage, process.pid, url, grpc_port, http_port, Client(channel))


class Ours:
    def __init__(self, stage, pid, url, grpc_port, http_port, client):
        self.stage = stage
        self.pid = pid
        self.url = url
        self.grpc_port = grpc_port
        self.http_port = http_port
        self.client = client

    async def add_schema(self):
        configs = [{"schema_configs": [{"id": "profile", "schema": seed.SCHEMA}]}]
        await self.client.configure(structured_memory_configs=configs)

    async def measure(self, name, call, clients, rest=False):
        async with self.callers(call, clients, rest) as callers:
            return await self.stage.measure(name, self.pid, callers)

    @asynccontextmanager
    async def callers(self, call, clients, rest=False):
        if rest:
            connections = [await connect(self.http_port, HttpConnection()) for _ in range(clients)]
            yield [call.over_rest(connection) for connection in connections]
        else:
            # Several connections, as the kernel shares out connections, not calls, among workers.
            groups = [
                [await connect(self.grpc_port, GrpcConnection(path)) for path in call.paths]
                for _ in range(max(1, clients // 8))
            ]
            yield [call.over_grpc(*groups[index % len(groups)]) for index in range(clients)]
            connections = [connection for group in groups for connection in group]
        for connection in connections:
            connection.close()


def _json(request):
    fields = MessageToDict(request)
    del fields["parent"]
    return orjson.dumps(fields)


class Call:
    """One kind of call. `request` makes the call of a given number; `check` judges its reply."""

    def __init__(self, method, verb, variety):
        self.paths = [SERVICE + method]
        self._url = f"/v1beta1/{BANK}/memories:{verb}"
        self._variety = variety
        self._encoded = cache(lambda number: self.request(number).SerializeToString())
        self._encoded_json = cache(lambda number: _json(self.request(number)))

    def body(self, number, rest=False):
        return (self._encoded_json if rest else self._encoded)(number % self._variety)

    def over_grpc(self, connection):
        async def call(number):
            self.check(await connection.call(self.body(number)))

        return call

    def over_rest(self, connection):
        async def call(number):
            self.check_json(await connection.post(self._url, self.body(number, rest=True)))

        return call


class Ingest(Call):
    """Two new 300-byte events a call, under a rule that leaves them pending."""

    def __init__(self, streams):
        super().__init__("IngestEvents", "ingestEvents", 1)
        self._streams = streams

    def request(self, number):
        content = {"role": "user", "parts": [{"text": _EVENT_TEXT}]}
        events = [{"content": content, "event_id": f"e{_STAMP}-{index}"} for index in range(2)]
        return api.IngestEventsRequest(
            parent=BANK,
            scope={"user_id": f"s{_STAMP}"},
            direct_contents_source={"events": events},
            generation_trigger_config={"generation_rule": {"idle_duration": {"seconds": 7200}}},
        )

    def body(self, number, rest=False):
        stamp = _STAMP.encode()
        body = super().body(number, rest).replace(b"e" + stamp, b"e%012d" % number)
        return body.replace(b"s" + stamp, b"s%012d" % (number * 7919 % self._streams))

    def check(self, reply):
        operation = Operation.FromString(reply)
        assert operation.name and not operation.HasField("error")

    def check_json(self, reply):
        assert b"/operations/" in reply and b'"error"' not in reply


class Profiles(Call):
    def __init__(self, users):
        super().__init__("RetrieveProfiles", "retrieveProfiles", len(users))
        self._users = users

    def request(self, number):
        return api.RetrieveProfilesRequest(parent=BANK, scope={"user_id": self._users[number]})

    def check(self, reply):
        profile = api.RetrieveProfilesResponse.FromString(reply).profiles["profile"].profile
        assert len(profile.fields) == len(seed.PROFILE)

    def check_json(self, reply):
        assert orjson.loads(reply)["profiles"]["profile"]["profile"] == seed.PROFILE


class Search(Call):
    def __init__(self, users):
        super().__init__("RetrieveMemories", "retrieve", 50_000)
        self._users = users

    def request(self, number):
        return api.RetrieveMemoriesRequest(
            parent=BANK,
            scope={"user_id": self._users[number * 7919 % len(self._users)]},
            similarity_search_params={"search_query": workload.query(number), "top_k": 10},
        )

    def check(self, reply):
        assert len(api.RetrieveMemoriesResponse.FromString(reply).retrieved_memories) == 10

    def check_json(self, reply):
        assert reply.count(b'"fact"') == 10


class Generate(Call):
    """A 10-message window, waited for until its four memories are committed."""

    def __init__(self, users):
        super().__init__("GenerateMemories", "generate", 2**62)
        self.paths.append("/google.longrunning.Operations/WaitOperation")
        self._users = users

    def request(self, number):
        events = [
            {"content": {"role": "user" if role == "user" else "model", "parts": [{"text": text}]}}
            for role, text in workload.window(number)
        ]
        return api.GenerateMemoriesRequest(
            parent=BANK,
            scope={"user_id": self._users[number % len(self._users)]},
            direct_contents_source={"events": events},
        )

    def over_grpc(self, generate, wait):
        async def call(number):
            name = Operation.FromString(await generate.call(self.body(number))).name
            reply = await wait.call(WaitOperationRequest(name=name).SerializeToString())
            assert len(result(Operation.FromString(reply)).generated_memories) == 4

        return call

    def over_rest(self, connection):
        async def call(number):
            started = await connection.post(self._url, self.body(number, rest=True))
            reply = await connection.post(f"/v1beta1/{orjson.loads(started)['name']}:wait", b"")
            assert len(orjson.loads(reply)["response"]["generatedMemories"]) == 4

        return call


def users(size):
    return [workload.user(size, number) for number in range(workload.SCOPES[size])]
