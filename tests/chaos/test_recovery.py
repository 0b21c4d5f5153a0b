"""One real process on the embedded database."""

from generated import admin_pb2
from tests.support.client import BANK, event, eventually
from tests.support.model_server import Failure, ModelServer, default_reply
from tests.support.processes import Replica


async def test_a_restart_after_kill_9_finishes_pending_and_running_work_once(tmp_path):
    async with ModelServer() as models, Replica(models, tmp_path, lease_seconds=1) as replica:
        client = replica.client
        bees, tea = event("I keep bees", "1"), event("I drink tea", "2")
        barrier = models.hold("extract")
        running = await client.ingest(bees, stream_id="a")
        pending = await client.ingest(tea, stream_id="b", rule={"event_count": 2})
        await barrier.reached()

        await replica.kill()
        await replica.start()
        barrier.release()

        await client.downstream(running)
        assert (await client.ingest(bees, stream_id="a")).done
        last = await client.ingest(tea, event("I play chess", "3"), stream_id="b")
        assert last.name == pending.name
        await client.downstream(pending)
        assert await client.facts() == ["I drink tea", "I keep bees", "I play chess"]
        for memory in await client.memories():
            assert len(await client.revisions(memory.name)) == 1


def moving_house(call):
    if call.kind == "consolidate":
        [old], [new] = call.question["memories"], call.question["new"]
        return {"actions": [{"do": "update", "id": old, "by": [new]}]}
    return default_reply(call)


async def test_windows_held_up_by_an_outage_apply_in_order_by_themselves(tmp_path):
    async with ModelServer() as models, Replica(models, tmp_path) as replica:
        client = replica.client
        models.failure, models.respond = Failure(503), moving_house
        await client.ingest("I live in Oslo")
        await client.ingest("I moved to Rome")

        async def windows():
            request = admin_pb2.ListWindowsRequest(parent=BANK)
            return (await client.admin.ListWindows(request)).windows

        async def has_failed():
            return (await windows())[0].failures

        async def is_done():
            return not await windows()

        await eventually(has_failed, 60)
        models.failure = None
        await eventually(is_done, 60)
        [memory] = await client.memories()
        history = [revision.fact for revision in await client.revisions(memory.name)]
        assert history == ["I moved to Rome", "I live in Oslo"]
