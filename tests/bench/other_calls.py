"""Every other call, through a stock gRPC client: single calls, and work on a whole bank."""

import statistics
import time

import orjson
from google.longrunning.operations_pb2 import ListOperationsRequest

from generated import admin_pb2 as admin
from generated import memory_service_pb2 as api
from generated.admin_pb2_grpc import AdminServiceStub
from generated.bank_pb2 import MemoryBank
from tests.bench import ours, seed, workload
from tests.bench.stage import heading
from tests.support.client import BANK, result
from tests.support.sessions import Sessions


async def median_ms(call, times=9):
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        await call()
        taken.append(time.perf_counter() - start)
    return statistics.median(taken) * 1000


async def time_calls(server, user):
    """Calls whose cost should follow the scope's size and not the bank's."""
    client, scope = server.client, {"user_id": user}
    extra, sessions = AdminServiceStub(client.channel), Sessions(client)
    memory = await client.create("I keep bees.", scope)
    session = await sessions.create(user_id=user)
    of_user = f'scope.user_id="{user}"'

    def listing(**fields):
        return lambda: client.api.ListMemories(api.ListMemoriesRequest(parent=BANK, **fields))

    def scopes(**fields):
        return lambda: client.api.RetrieveScopes(api.RetrieveScopesRequest(parent=BANK, **fields))

    async def create_and_delete():
        await client.delete((await client.create("I keep goats.", scope)).name)

    calls = {
        "GetMemory": lambda: client.get(memory.name),
        "UpdateMemory": lambda: client.update(memory.name, fact=f"I keep {time.time()} bees."),
        "CreateMemory, then DeleteMemory": create_and_delete,
        "ListMemoryRevisions": lambda: client.revisions(memory.name),
        "RetrieveMemories, a page of 100": lambda: client.retrieve(
            scope, simple_retrieval_params={"page_size": 100}
        ),
        "Search with a filter": lambda: client.search("bees", 10, scope, filter='fact=~".*like.*"'),
        "ListMemories": listing(),
        "ListMemories by update time": listing(order_by="update_time desc"),
        "ListMemories by scope": listing(filter="scope=" + _quoted(_quoted(scope))),
        "ListMemories by scope key": listing(filter=of_user),
        "ListMemories by a pattern that no fact has": listing(filter='fact=~".*zzz.*"'),
        "PurgeMemories of a user, dry run": lambda: client.api.PurgeMemories(
            api.PurgeMemoriesRequest(parent=BANK, filter=of_user)
        ),
        "EraseScope, dry run": lambda: extra.EraseScope(
            admin.EraseScopeRequest(parent=BANK, scope=scope, dry_run=True)
        ),
        "RetrieveScopes": scopes(),
        # The small database has too few scopes to fill the default page.
        "RetrieveScopes, a page of 40": scopes(page_size=40),
        "ListStreams": lambda: extra.ListStreams(admin.ListStreamsRequest(parent=BANK)),
        "ListOperations": lambda: client.operations.ListOperations(
            ListOperationsRequest(name=BANK)
        ),
        "CreateSession": lambda: sessions.create(user_id=user),
        "AppendEvent": lambda: sessions.append(session, "Hello.", delta={"step": 1}),
        "ListEvents": lambda: sessions.events(session),
        "ListSessions of a user": lambda: sessions.page(filter=f'user_id="{user}"'),
    }
    return {
        name: await median_ms(call, 3 if "pattern" in name else 9) for name, call in calls.items()
    }


def _quoted(value):
    return orjson.dumps(value).decode()


async def _time_bulk_work(stage, size):
    """On a bank of ten scopes, each with `size` memories."""
    users = [workload.user(size, number) for number in range(10)]
    async with ours.running(stage) as server:
        await seed.seed(server.url, ((u, workload.stored_facts(size, 0)) for u in users), False)
        client, extra = server.client, AdminServiceStub(server.client.channel)
        timings = await time_calls(server, users[0])
        copy = result(await client.api.CreateMemoryBank(api.CreateMemoryBankRequest()), MemoryBank)
        chunks = []

        async def export():
            async for chunk in extra.ExportBank(admin.ExportBankRequest(parent=BANK)):
                chunks.append(admin.ImportBankRequest(parent=copy.name, chunk={"data": chunk.data}))

        async def import_():
            response = await extra.ImportBank(chunks)
            assert response.memories_created >= 10 * size and not response.problem_count

        async def purge():
            request = api.PurgeMemoriesRequest(
                parent=BANK, filter=f'scope.user_id="{users[1]}"', force=True
            )
            assert (
                result(
                    await client.api.PurgeMemories(request), api.PurgeMemoriesResponse
                ).purge_count
                == size
            )

        async def erase():
            request = admin.EraseScopeRequest(parent=BANK, scope={"user_id": users[2]})
            assert (await extra.EraseScope(request)).memories == size

        work = {
            "ExportBank, ten scopes": export,
            "ImportBank, ten scopes": import_,
            "PurgeMemories, one scope": purge,
            "EraseScope": erase,
            "DeleteMemoryBank, ten scopes": lambda: client.api.DeleteMemoryBank(
                api.DeleteMemoryBankRequest(name=BANK, force=True)
            ),
        }
        return timings | {name: await median_ms(call, 1) for name, call in work.items()}


async def run(stage):
    usual, tenfold = [await _time_bulk_work(stage, size) for size in (200, 2000)]
    heading("Other calls", "Call", "200 a scope, ms", "2,000 a scope, ms")
    for name in usual:
        print(f"| {name} | {usual[name]:,.1f} | {tenfold[name]:,.1f} |")
