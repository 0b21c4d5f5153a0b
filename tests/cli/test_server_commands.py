import socket

import pytest

from memorybank_server.cli.demo import CHANGE_OF_MIND
from memorybank_server.memories.embedding import count_outdated_scopes
from tests.support.model_server import Failure
from tests.support.postgres import execute

STAND_IN = ("--embedding-model", "openai:stand-in")


@pytest.fixture(autouse=True)
def logs_left_alone(monkeypatch):
    for module in ("cli.reembed", "core.logs"):
        monkeypatch.setattr(f"memorybank_server.{module}.configure_logs", lambda level: None)


async def findings(alone, *flags, **options):
    found = await alone.json("doctor", *flags, **options)
    return {each["check"]: f"{each['result']}: {each['message']}" for each in found}


async def test_doctor_creates_nothing_on_a_fresh_machine(alone, tmp_path):
    found = await findings(alone, MEMORYBANK_CACHE_DIR=str(tmp_path / "cache"))
    assert "first start creates it" in found["database"]
    assert "first start downloads it" in found["download"]
    assert found["model"] == "ok: openai:stand-in answers."
    assert found["gRPC port"].endswith("is free.")
    assert not list(tmp_path.iterdir())


async def test_doctor_knows_a_running_server(alone, rig, database_url):
    await rig.create("I keep bees.")
    ports = [url.rpartition(":")[2] for url in (rig.server.grpc_address, rig.server.http_url)]
    flags = ("--database-url", database_url, "--grpc-port", ports[0], "--http-port", ports[1])
    found = await findings(alone, *flags, *STAND_IN, code=1)
    assert "`memorybank reembed openai:stand-in`" in found.pop("vectors")
    assert all(text.startswith("ok") for text in found.values()), found
    assert "Memory Bank is running" in found["gRPC port"]
    assert "Memory Bank is running" in found["HTTP port"]


async def test_doctor_says_how_to_fix_each_failure(alone, models, tmp_path):
    models.failure = Failure(401)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        found = await findings(
            alone,
            *("--http-port", taken.getsockname()[1]),
            *("--database-url", f"postgresql:///none?host={tmp_path}"),
            *("--embedding-model", "nonsense"),
            code=1,
        )
    for check, advice in (
        ("database", "--database-url"),
        ("model", "refused the server's key"),
        ("embedder", "provider:name"),
        ("HTTP port", "--http-port"),
    ):
        assert found[check].startswith("failed") and advice in found[check]


async def test_doctor_leaves_an_empty_database_empty(alone, database_url):
    found = await findings(alone, "--database-url", database_url, *STAND_IN)
    assert "next start applies" in found["tables"]
    assert await execute(database_url, "SELECT to_regclass('memorybank_migrations')") is None


async def test_reembed_checks_the_model_and_then_converts_by_itself(
    alone, start_rig, database_url, models
):
    rig = await start_rig(role="api")
    for number in range(10):
        await rig.create("I keep bees.", scope={"user_id": str(number)})
    command = ("reembed", "openai:stand-in", "--database-url", database_url)
    models.embedding_failure = Failure(401)
    assert "key" in await alone.error(5, *command)
    assert await rig.db.fetchval("SELECT embedding_model FROM deployment") == "builtin"

    models.embedding_failure = None
    assert "Converted 10 scopes" in (await alone(*command)).stdout
    assert await count_outdated_scopes(rig.db) == 0
    assert await rig.db.fetchval("SELECT min(embedding_model) FROM scopes") == "openai:stand-in"


async def test_demo_shows_what_the_server_returned_and_leaves_nothing(alone, models, tmp_path):
    def respond(call):
        if call.kind != "extract":
            return {"actions": [], "profile": {"person.city": "Berlin"}}
        moved = call.question["turns"][0]["text"] == CHANGE_OF_MIND[0][1]
        city = "Berlin" if moved else "Lisbon"
        field = {"field": "person.city", "value": city, "why": f"Said {city}", "turns": [1]}
        return {"facts": [] if moved else ["I am allergic to peanuts."], "profile": [field]}

    models.respond = respond
    unused = f"postgresql:///none?host={tmp_path}"
    out, _ = await alone.process(
        "demo", *STAND_IN, MEMORYBANK_DATABASE_URL=unused, TMPDIR=str(tmp_path)
    )
    assert out.count("- I am allergic to peanuts.") == 2 and "- I work" not in out
    history = out.partition("history of the field city")[2]
    assert history.index("city: Berlin") < history.index("city: Lisbon")
    assert not list(tmp_path.iterdir())
