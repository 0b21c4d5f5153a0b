"""Runs in mem0's own environment. It is a library, so the load comes from threads beside it.

Each line of input names some work, a thread count and seconds; the answer lists the latencies.
"""

import hashlib
import itertools
import json
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import psycopg
from mem0 import Memory

from tests.bench import workload

numbers = itertools.count()


def start(database_url, model_url, history):
    endpoint = {"openai_base_url": model_url, "api_key": "unused"}
    size = workload.DIMENSIONS
    store = {"connection_string": database_url, "embedding_model_dims": size, "hnsw": False}
    memory = Memory.from_config(
        {
            "llm": {"provider": "openai", "config": {"model": "mem0", **endpoint}},
            "embedder": {"provider": "openai", "config": {"embedding_dims": size, **endpoint}},
            "vector_store": {"provider": "pgvector", "config": {**store, "maxconn": 10}},
            "history_db_path": history,
        }
    )
    for size, count in workload.SCOPES.items():
        for number in range(count):
            seed(memory, workload.user(size, number), workload.stored_facts(size, number))
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute("CREATE INDEX ON mem0 ((payload->>'user_id'))")
        connection.execute("VACUUM ANALYZE")
        connection.execute("CHECKPOINT")
    return memory


def seed(memory, user, facts):
    common = {"user_id": user, "created_at": "2026-01-01T00:00:00+00:00"}
    payloads = [
        {"data": f, "text_lemmatized": f, "hash": hashlib.md5(f.encode()).hexdigest(), **common}
        for f in facts
    ]
    vectors = [str(workload.embed(fact).astype(float).round(6).tolist()) for fact in facts]
    memory.vector_store.insert(vectors, payloads, [str(uuid.uuid4()) for _ in facts])


def call(memory, work, size):
    number = next(numbers)
    user = workload.user(size, number % workload.SCOPES[size])
    if work == "search":
        found = memory.search(workload.query(number), filters={"user_id": user}, top_k=10)
        assert len(found["results"]) == 10
    else:
        messages = [{"role": role, "content": text} for role, text in workload.window(number)]
        assert len(memory.add(messages, user_id=user)["results"]) == 4


def run(memory, work, size, threads, seconds):
    end = time.perf_counter() + seconds

    def keep_calling(_):
        latencies = []
        while (started := time.perf_counter()) < end:
            call(memory, work, size)
            latencies.append(time.perf_counter() - started)
        return latencies

    with ThreadPoolExecutor(threads) as pool:
        return list(itertools.chain(*pool.map(keep_calling, range(threads))))


if __name__ == "__main__":
    library = start(*sys.argv[1:])
    for line in sys.stdin:
        print(json.dumps(run(library, *json.loads(line))), flush=True)
