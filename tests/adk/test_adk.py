"""ADK's real services, runner and server, in an environment of their own."""

import asyncio
import json
import shutil
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
import trustme

from tests.support.client import eventually
from tests.support.model_server import KEY, ModelServer
from tests.support.paths import EXAMPLES
from tests.support.processes import free_ports
from tests.support.programs import client_environment, require_key, run
from tests.support.venvs import adk_python

pytestmark = pytest.mark.full

SCENARIOS = Path(__file__).with_name("scenarios.py")
ANN = {"app_name": "shop", "user_id": "ann"}


@pytest.fixture(scope="module")
def python():
    return adk_python()


@pytest.fixture
async def gemini():
    """Stands in for the agent's own model."""
    async with ModelServer() as models:
        models.respond = lambda call: "Noted."
        yield models


@pytest.fixture
def agents(tmp_path):
    """A copy of the example, since ADK writes into the agents' folder."""
    return shutil.copytree(EXAMPLES / "adk", tmp_path / "agents")


async def remembered(rig, fact, scope=ANN):
    async def is_there():
        return fact in await rig.facts(scope)

    await eventually(is_there)


async def test_a_session_saved_twice_is_read_once(rig, python):
    await run(rig.server, python, SCENARIOS, "saving")
    await remembered(rig, "I sail.")
    assert await rig.facts(ANN) == ["I grow plums.", "I keep bees.", "I own goats.", "I sail."]
    read = [turn.text for window in rig.advisor.windows for turn in window]
    assert read == ["I keep bees.", "I own goats.", "I sail."]


async def test_state_and_events_come_back_as_they_were(rig, python):
    await run(rig.server, python, SCENARIOS, "state")
    assert (await rig.count("sessions"), await rig.count("session_events")) == (2, 0)


async def test_a_runner_recalls_memories_and_profiles_in_a_new_session(rig, python):
    schema = {"type": "OBJECT", "properties": {"hives": {"type": "INTEGER"}}}
    await rig.configure(
        structured_memory_configs=[{"schema_configs": [{"id": "farm", "schema": schema}]}]
    )
    await run(rig.server, python, SCENARIOS, "runner")
    assert await rig.profiles(ANN) == {"farm": {"hives": 3}}


async def test_mistakes_fail_and_never_reach_google(rig, python):
    vertex = {
        "GOOGLE_GENAI_USE_ENTERPRISE": "1",
        "GOOGLE_API_KEY": "not-for-this-server",
        "GOOGLE_CLOUD_PROJECT": "p",
        "GOOGLE_CLOUD_LOCATION": "us",
    }
    await run(rig.server, python, SCENARIOS, "mistakes", **vertex, **await require_key(rig))
    assert (await rig.count("sessions"), await rig.count("streams")) == (1, 0)


async def test_the_example(rig, python, gemini):
    example = (rig.server, python, EXAMPLES / "adk/run.py")
    assert await run(*example, "I am vegetarian.", **gemini.environment) == "Noted.\n"
    await remembered(rig, "I am vegetarian.", {"app_name": "assistant", "user_id": "ann"})
    await run(*example, "What should I cook?", **gemini.environment)
    assert "I am vegetarian." in json.dumps(gemini.calls[-1].body)


async def test_the_https_form(start_rig, python, gemini, tmp_path):
    authority, trusted, identity = trustme.CA(), tmp_path / "ca.pem", tmp_path / "server.pem"
    authority.cert_pem.write_to_path(trusted)
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(identity)
    issued.private_key_pem.write_to_path(tmp_path / "key.pem")
    rig = await start_rig(tls_cert=identity, tls_key=tmp_path / "key.pem")
    variables = gemini.environment | {"MEMORYBANK_ADK_URI": f"memorybank+{rig.server.http_url}/1"}
    example = (rig.server, python, EXAMPLES / "adk/run.py")
    assert "CERTIFICATE_VERIFY_FAILED" in await run(*example, succeeds=False, **variables)
    await run(*example, **variables, SSL_CERT_FILE=str(trusted))
    assert (await rig.count("sessions"), await rig.count("streams")) == (1, 1)


def adk_command(rig, python, command, port, agents, services=("memory", "session")):
    uri = client_environment(rig.server)["MEMORYBANK_ADK_URI"]
    flags = [f"--{service}_service_uri={uri}" for service in services]
    return (python.with_name("adk"), command, "--host=127.0.0.1", f"--port={port}", *flags, agents)


@pytest.mark.parametrize("command", ["web", "api_server"])
async def test_adks_servers_take_the_scheme(rig, python, gemini, agents, command):
    key = await require_key(rig)
    [port] = free_ports(1)
    process = await asyncio.create_subprocess_exec(
        *adk_command(rig, python, command, port, agents),
        env=client_environment(rig.server) | gemini.environment | key,
        stdin=asyncio.subprocess.DEVNULL,
    )
    adk = httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)

    async def is_up():
        assert process.returncode is None
        with suppress(httpx.TransportError):
            return (await adk.get("/list-apps")).is_success

    async def say_in_a_new_session(text):
        session = (await adk.post("/apps/assistant/users/ann/sessions")).raise_for_status().json()
        message = {"role": "user", "parts": [{"text": text}]}
        request = {"appName": "assistant", "userId": "ann", "sessionId": session["id"]}
        (await adk.post("/run", json=request | {"newMessage": message})).raise_for_status()

    async def has_a_memory():
        return await rig.count("memories")

    try:
        await eventually(is_up, 120)
        await say_in_a_new_session("I am vegetarian.")
        await eventually(has_a_memory)
        await say_in_a_new_session("What should I cook?")
    finally:
        await adk.aclose()
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    assert await rig.count("sessions") == 2
    assert "I am vegetarian." in json.dumps(gemini.calls[-1].body)
    # The agent's own calls stayed with the Gemini API, and with its key.
    assert gemini.calls[-1].headers["x-goog-api-key"] == KEY


@pytest.mark.parametrize(
    ("service", "error"),
    [("memory", "Unsupported memory service URI"), ("session", "DatabaseSessionService")],
)
async def test_without_services_py_adk_does_not_start(rig, python, agents, service, error):
    (agents / "services.py").unlink()
    command = adk_command(rig, python, "api_server", 0, agents, [service])
    assert error in await run(rig.server, *command, succeeds=False)
