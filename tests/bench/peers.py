"""mem0 and Hindsight, each in an environment of its own, on the same Postgres and model."""

import asyncio
import json
import subprocess
from functools import partial

import orjson

from tests.bench import workload
from tests.bench.stage import free_port
from tests.bench.wire import HttpConnection, connect
from tests.support.postgres import execute, new_database
from tests.support.venvs import python_with

MEM0 = ("mem0ai==2.2.1", "psycopg[binary,pool]")
HINDSIGHT = ("hindsight-api-slim==1.2.0", "openai<3")


async def measure_mem0(stage):
    python = python_with(*MEM0)
    env = {"MEM0_TELEMETRY": "False", "MEM0_DIR": str(stage.folder / "mem0")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    async with new_database(stage.postgres_url) as url:
        history = stage.folder / "history.db"
        command = [python, "-m", "tests.bench.mem0_driver", url, stage.model_url, history]
        async with stage.process(command, env=env, **pipes) as driver:

            async def load(*arguments):
                print(json.dumps(arguments), file=driver.stdin)
                return json.loads(await asyncio.to_thread(driver.stdout.readline))

            for threads in (1, 4, 16):
                for size in workload.SCOPES:
                    name = f"mem0 search, {size:,} a scope, {threads} at once"
                    await stage.record(name, driver.pid, partial(load, "search", size, threads))
            for threads in (1, 8):
                name = f"mem0 add, {threads} at once"
                await stage.record(name, driver.pid, partial(load, "add", 200, threads))


async def measure_hindsight(stage):
    program = python_with(*HINDSIGHT).with_name("hindsight-api")
    port = free_port()
    async with new_database(stage.postgres_url) as url:
        await execute(url, "CREATE EXTENSION vector")
        async with stage.process([program], port, _hindsight_env(stage, url, port)) as server:
            scopes = workload.SCOPES[200]

            async def post(connection, number, path, body):
                bank = f"/v1/default/banks/{workload.user(200, number % scopes)}"
                return orjson.loads(await connection.post(bank + path, orjson.dumps(body)))

            async def recall(connection, number):
                body = {"query": workload.query(number), "max_tokens": 400}
                # It leaves out weak matches, so a list may be short.
                assert (await post(connection, number, "/memories/recall", body))["results"]

            async def retain(connection, number, text=None):
                text = text or "\n".join(
                    f"{role}: {said}" for role, said in workload.window(number)
                )
                body = {"items": [{"content": text}]}
                assert (await post(connection, number, "/memories", body))["success"]

            seeder = await connect(port, HttpConnection())
            for number in range(scopes):
                await retain(seeder, number, f"Seed 200 {number}")
            for statement in ("VACUUM ANALYZE", "CHECKPOINT"):
                await execute(url, statement)
            for name, call, clients in (("search, 200 a scope", recall, 16), ("add", retain, 8)):
                for count in (1, clients):
                    callers = [
                        partial(call, await connect(port, HttpConnection())) for _ in range(count)
                    ]
                    await stage.measure(f"Hindsight {name}, {count} at once", server.pid, callers)


def _hindsight_env(stage, url, port):
    settings = {
        "HOST": "127.0.0.1",
        "PORT": str(port),
        "DATABASE_URL": url,
        "MCP_ENABLED": "false",
        "LLM_PROVIDER": "openai",
        "LLM_BASE_URL": stage.model_url,
        "LLM_API_KEY": "unused",
        "LLM_MODEL": "hindsight",
        "EMBEDDINGS_PROVIDER": "openai",
        "EMBEDDINGS_OPENAI_BASE_URL": stage.model_url,
        "EMBEDDINGS_OPENAI_API_KEY": "unused",
        "EMBEDDINGS_OPENAI_MODEL": "instant",
        # Its fastest set-up: no reranker, no graph search and no consolidation.
        "RERANKER_PROVIDER": "rrf",
        "ENABLE_GRAPH_RETRIEVAL": "false",
        "ENABLE_OBSERVATIONS": "false",
    }
    offline = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "HF_HUB_OFFLINE": "1"}
    return {f"HINDSIGHT_API_{name}": value for name, value in settings.items()} | offline
